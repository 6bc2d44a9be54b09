"""Shows the win: steps through a winning line on a copy of the game, forwards and back."""

from __future__ import annotations

from micropython import const

from pyramid.ui.drawing.theme import GOLD
from pyramid.ui.drawing.words import LEFT_SIGN, RIGHT_SIGN, move_words
from pyramid.ui.platform import LEFT, RIGHT, SELECT, START, A, B
from pyramid.ui.screen import Screen
from pyramid.ui.table.motion import Motion
from pyramid.ui.table.state import TableState, stops_in
from pyramid.ui.table.view import TableView

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.core.game import Game
    from pyramid.ui.screen import Stage


class Replay(Screen):
    name = "replay"

    def __init__(self, stage: Stage, game: Game, line: list[int]) -> None:
        super().__init__(stage)
        self._game = game
        self._line = line
        self._start = game.moves
        self._state = TableState()
        self._announce()
        self._view = TableView(self.session, self.scene, self._state)
        self._motion = Motion(stage, self._view)

    def press(self, button: int, repeats: int) -> None:
        game = self._game
        if button in (B, START):
            self.stage.resume()
        elif button in (RIGHT, A) and not game.is_won():
            move = self._line[game.moves - self._start]
            game.apply(move)
            self._announce()
            self._motion.play([move], False)
        elif button in (LEFT, SELECT) and game.moves > self._start:
            game.unapply()
            self._announce()
            self._motion.undo(self._line[game.moves - self._start])

    def tick(self, ms: int) -> bool:
        if self._motion.is_moving():
            self._motion.tick(ms)
            self.stage.refresh()
        return self._motion.is_moving()

    def draw(self) -> None:
        self._view.draw()

    def _announce(self) -> None:
        game = self._game
        state = self._state
        state.reset(game)
        done = game.moves - self._start
        words = "That wins, in %d moves" % game.moves
        if not game.is_won():
            state.hint = self._line[done]
            state.cursor = stops_in(game, state.hint)[0]
            words = "%d of %d: %s" % (done + 1, len(self._line), move_words(game, state.hint))
        state.tell("%s\n%sBack     Next%s     B: leave" % (words, LEFT_SIGN, RIGHT_SIGN), GOLD)
