"""Shows the win: steps through a winning line on a copy of the game, forwards and back."""

from __future__ import annotations

from micropython import const

from pyramid.ui.drawing.panel import option_boxes
from pyramid.ui.drawing.theme import GOLD
from pyramid.ui.drawing.words import LEFT_SIGN, RIGHT_SIGN, move_words
from pyramid.ui.platform import LEFT, RIGHT, SELECT, START, A, B
from pyramid.ui.prompts import says
from pyramid.ui.screen import Screen
from pyramid.ui.table.message import PANEL, show_message
from pyramid.ui.table.motion import Motion
from pyramid.ui.table.state import TableState
from pyramid.ui.table.view import TableView

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pyramid.core.game import Game
    from pyramid.ui.screen import Stage, Target


class Replay(Screen):
    name = "replay"

    def __init__(self, stage: Stage, game: Game, first: int, line: list[int]) -> None:
        """The line begins after the game's `first` moves."""
        super().__init__(stage)
        self._game = game
        self._line = line
        self._start = first
        self._state = TableState()
        self._announce()
        self._view = TableView(self.session, self.scene, self._state)
        self._motion = Motion(stage, self._view)

    def press(self, button: int, repeats: int) -> None:
        if button in (B, START):
            self.stage.resume()
        elif button in (RIGHT, A, LEFT, SELECT):
            self.turn(1 if button in (RIGHT, A) else -1)

    def turn(self, by: int) -> None:
        game = self._game
        if by > 0 and not game.is_won():
            move = self._line[game.moves - self._start]
            game.apply(move)
            self._announce()
            self._motion.effects().play([move], False)
        elif by < 0 and game.moves > self._start:
            game.unapply()
            self._announce()
            self._motion.effects().undo(self._line[game.moves - self._start])

    def tick(self, ms: int) -> bool:
        if self._motion.is_moving():
            self._motion.tick(ms)
            self.stage.refresh()
        return self._motion.is_moving()

    def draw(self) -> None:
        self._view.draw()
        if self.scene.layout.tall:
            from pyramid.ui.tall.message import table_message

            self.scene.set(PANEL, table_message(self.scene, self._state))
        else:
            show_message(self.scene, self._state)

    def targets(self) -> Iterator[Target]:
        height = self.scene.layout.height
        back, forth, leave = option_boxes(self.scene, self._state.options, height)
        yield "Previous", back, None, LEFT
        yield "Next", forth, None, RIGHT
        yield "Leave", leave, None, B

    def _announce(self) -> None:
        """On a board it has one line, which hides no card: the move is the label that steps on."""
        game = self._game
        state = self._state
        state.reset(game)
        done = game.moves - self._start
        words = "Won in %d moves" % game.moves
        if not game.is_won():
            state.hint = self._line[done]
            words = "%d/%d: %s" % (done + 1, len(self._line), move_words(game, state.hint))
        state.choice = -1
        forth = words + RIGHT_SIGN
        if self.scene.layout.tall:
            state.tell(words, GOLD)
            state.choice = 1
            forth = "Next " + RIGHT_SIGN
        labels = LEFT_SIGN + "Back", forth, says(self.stage, "{b}: leave", "Leave")
        state.options = [(label, self.stage.refresh) for label in labels]
