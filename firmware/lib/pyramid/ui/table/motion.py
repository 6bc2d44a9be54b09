"""Shows moves as they happen, with their tunes. The game itself is already past them.

An effect is a generator that sets the moving items for the time `_ms`, and yields. So it takes the
same time at any frame rate, and can be dropped at any frame.
"""

from __future__ import annotations

from micropython import const

from pyramid.core import Borrowed
from pyramid.core.ledger import STILL
from pyramid.core.rules import DRAW, places
from pyramid.ui.drawing.layout import ALL_DEALT, ROWS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pyramid.core.game import Game
    from pyramid.ui.screen import Stage
    from pyramid.ui.table.effects import Effects
    from pyramid.ui.table.view import TableView

_FRAME_MS = const(20)
_LONGEST_STEP_MS = const(40)  # more than this was spent on something other than showing

_DEAL = (24, 523, 0, 587, 0, 659, 0, 784, 0, 880, 0, 1047)
_DRAW = (12, 784)
_RECYCLE = (30, 784, 659, 523, 784)
_UNDO = (25, 880, 659)
_KING = (35, 784, 1175, 1568)
_PAIR = (1047, 1175, 1319, 1568, 1760, 2093)  # a run of pairs climbs this scale
_ROW = (45, 1047, 1319, 1568, 2093, 2637, 2637)
_STUCK = (110, 466, 440, 294)


class Motion:
    _effect: Iterator[None] | None

    def __init__(self, stage: Stage, view: TableView) -> None:
        self._state = view.state
        self._view = view
        self._scene = stage.scene
        self._sound = stage.sound
        self._session = stage.session
        self._ms = self._due = 0
        self._loaded: Effects | None = None
        if not stage.starved:  # else they wait for a move, and leave their room to others meanwhile
            self._effects()
        self._end()

    def is_moving(self) -> bool:
        return self._effect is not None

    def stop(self) -> None:
        """Cut it short: the table is drawn as it stands."""
        if self._effect:
            self._end()

    def tick(self, ms: int) -> None:
        self._ms += min(ms, _LONGEST_STEP_MS)
        if self._effect and self._ms >= self._due:
            self._next_frame()

    def deal(self) -> None:
        self._start(self._dealing(), _DEAL)

    def play(self, moves: list[int], got_stuck: bool) -> None:
        """Show moves that have just been made. Only the first may be a turn of the stock."""
        tune = _STUCK if got_stuck else self._tune(self._state.game, moves[-1])
        if len(moves) > 1 and not self._session.get(STILL):
            self._start(self._sweeping(moves, tune), ())
        else:
            self._start(self._playing(self._state.game, moves[0], True), tune)

    def undo(self, move: int) -> None:
        """Show a move that has just been taken back."""
        self._start(self._undoing(move), _UNDO)

    def _start(self, effect: Iterator[None], tune: tuple[int, ...]) -> None:
        self._end()
        self._sound.play(tune)
        if not self._session.get(STILL):
            self._effect = effect
            self._ms = 0
            self._next_frame()

    def _end(self) -> None:
        self._effect = None
        self._view.settle()
        self.hold(())

    def _next_frame(self) -> None:
        assert self._effect
        self._state.stale = True
        try:
            next(self._effect)
        except StopIteration:
            self._end()
        self._due = self._ms + _FRAME_MS

    def hold(self, piles: tuple[int, ...]) -> None:
        self._view.held = piles
        self._state.moved = self._state.stale = True

    def during(self, ms: int) -> Iterator[int]:
        """The progress, of 256, at each frame of the next `ms`. What is over goes to the next."""
        while self._ms < ms:
            yield self._ms * 256 // ms
        self._ms -= ms

    def _tune(self, game: Game, move: int) -> tuple[int, ...]:
        if move >= DRAW:
            return _DRAW if move == DRAW else _RECYCLE
        if self.cleared_row(game, move) >= 0:
            return _ROW
        if game.is_king(move & 63):
            return _KING
        hertz = _PAIR[min(self.pairs_running(game), len(_PAIR)) - 1]
        return (35, hertz, hertz * 3 // 2)

    def _dealing(self) -> Iterator[None]:
        """Each row is laid face down as the one before it turns over."""
        self._scene.touch_all()  # with no cards to line up with, tall tiles are quicker
        for row in range(2, ALL_DEALT):
            self._view.dealt = row
            self.hold(())
            self._ms = 0
            for _ in self.during(8 + 4 * row):
                yield

    def _effects(self) -> Effects:
        if not self._loaded:
            with Borrowed(not self._session.tight):
                from pyramid.ui.table.effects import Effects
            self._loaded = Effects(self, self._scene, self._view)
        return self._loaded

    def _playing(self, game: Game, move: int, lingers: bool) -> Iterator[None]:
        show = self._effects()
        yield from show.removing(game, move, lingers) if move < DRAW else show.turning(game, move)

    def _undoing(self, move: int) -> Iterator[None]:
        show, game = self._effects(), self._state.game
        yield from show.returning(game, move) if move < DRAW else show.turning(game, move, False)

    def _sweeping(self, moves: list[int], last_tune: tuple[int, ...]) -> Iterator[None]:
        """Several moves, one after another."""
        game = self._state.game
        for left in range(len(moves) - 1, -1, -1):
            move = moves[-1 - left]
            self._view.earlier = earlier = self.taken_back(game, left)
            self._sound.play(self._tune(earlier, move) if left else last_tune)
            yield from self._playing(earlier, move, not left)

    def cleared_row(self, game: Game, move: int) -> int:
        """The row whose last card a removal has just taken, or -1."""
        rows = [ROWS[place] for place in places(move) if place < 28]
        return rows[-1] if rows and not game.pyramid >> rows[-1] * (rows[-1] + 1) // 2 else -1

    def pairs_running(self, game: Game) -> int:
        """How many pairs have been taken since the stock was last turned."""
        pairs = 0
        for back in range(1, len(game.log) + 1):
            if game.log[-back] >> 12 != game.moves - back:
                break
            pairs += not game.is_king(game.log[-back] & 63)
        return pairs

    def taken_back(self, game: Game, moves: int) -> Game:
        earlier = game.copy()
        for _ in range(moves):
            earlier.unapply()
        return earlier
