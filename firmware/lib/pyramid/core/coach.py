"""The coach: can this game still be won, with which move, and where was it lost?"""

from pyramid.core.coach_plan import next_pair, pairs_of
from pyramid.core.coach_search import Search
from pyramid.core.game import MAX_MOVES, Game
from pyramid.core.rules import DRAW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

UNKNOWN = 0
WINNABLE = 1
LOST = 2

_LONGEST_WIN = 800  # moves: a whole pass for each of 28 removals, and the removals


class Coach:
    """Answers one question at a time about a game, a slice of work for each call of `think`."""

    def __init__(self, slots: int = 1021, slices: int = 5000) -> None:
        self._search = Search(slots)
        self._slices = slices
        self._job: Iterator[None] | None = None
        self.outlook = UNKNOWN
        self.busy = self.never_winnable = False
        self.safe_moves = self.losing_move = -1

    def start(self, game: Game, line: list[int] | None = None) -> None:
        """Follow a new deal or new rules. `line` wins from the deal, if such a line is known."""
        self._game = game
        self._packed = self._plan = pairs_of(line or [], game.ranks)
        kings = [0, 0]
        for place in range(52):
            if game.ranks[place] == 13:
                kings[place // 28] |= 1 << place % 28
        self._kings = (kings[0], kings[1])
        self._search.forget()
        self._pose(None)

    def ask(self) -> None:
        """Ask whether the present position can be won."""
        self._pose(self._judge())
        if self._on_plan(self._game):
            self.outlook = WINNABLE
            self.cancel()

    def ask_rewind(self) -> None:
        """Ask for the last position that could be won."""
        self._pose(self._rewind())

    def cancel(self) -> None:
        self._job = None
        self.busy = False

    def think(self) -> None:
        """Do one slice of the work, if there is any."""
        if self._job:
            self._left -= 1
            if next(self._job, True) or self._left <= 0:
                self.cancel()

    def hint(self) -> int:
        """The next move of a win if one is known, else a sensible guess; -1 if there is no move."""
        game = self._game
        move = game.finishing_move()
        if move >= 0 or not game.pyramid:
            return move
        removals = game.removals()
        for move in removals:
            if move & 63 == move >> 6:
                return move
        if self._on_plan(game):
            return self._pair if self._pair in removals else game.turn()
        if removals:
            return removals[0]
        return -1 if game.moves >= MAX_MOVES or game.is_stuck() else game.turn()

    def _pose(self, job: "Iterator[None] | None") -> None:
        self._job = job
        self._left = self._slices
        self.busy = job is not None
        self.outlook = UNKNOWN
        self.never_winnable = False
        self.safe_moves = self.losing_move = -1

    def _on_plan(self, at: Game) -> bool:
        self._pair = next_pair(self._plan, at, self._kings, at.moves)
        if self._pair < 0 and self._plan is not self._packed:
            self._pair = next_pair(self._packed, at, self._kings, at.moves)
            if self._pair >= 0:
                self._plan = self._packed
        return self._pair >= 0

    def _solve(self, at: Game) -> "Iterator[None]":
        yield from self._search.run(at, self._kings)
        if self._search.plan is not None:
            self._plan = pairs_of(at.log, at.ranks) + self._search.plan

    def _judge(self) -> "Iterator[None]":
        yield from self._solve(self._game)
        if self._search.plan is None:
            self.outlook = LOST
        elif self._on_plan(self._game):
            self.outlook = WINNABLE

    def _rewind(self) -> "Iterator[None]":
        game = self._game
        past = Game(game.deal, game.passes, game.open_rules)
        for entry in game.log + [game.moves << 12 | DRAW]:
            while game.passes and past.moves < entry >> 12:
                yield
                past.apply(past.turn())
            past.moves = entry >> 12
            yield
            if self._on_plan(past):
                self.safe_moves = past.moves
            if entry & 0xFFF < DRAW:
                past.apply(entry & 0xFFF)
        move = -1
        while not self._on_plan(past):
            yield from self._solve(past)
            if self._search.plan is not None:
                break
            self.outlook = LOST
            if not game.passes:
                past.moves = (past.log[-1] >> 12) + 1 if past.log else 0
            move = past.undo()
            if move < 0:
                self.never_winnable = True
                return
        self.safe_moves = min(past.moves, MAX_MOVES - _LONGEST_WIN)
        if self.safe_moves == past.moves:
            self.losing_move = move
            if move < 0:
                self.outlook = WINNABLE
