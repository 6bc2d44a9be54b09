"""The coach: can this game still be won, with which move, and where was it lost?

Work is counted in steps of about 0.1 ms of an RP2040's time. No clock is read, so the same
questions get the same answers after the same number of slices on every machine.
"""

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

_SLICE = 36  # a slice ends with the step that brings it to this much work


class Coach:
    """Answers one question at a time about a game, which it never changes."""

    def __init__(self, budget: int = 110_000) -> None:
        """`budget` is the work that a question may take before the answer is UNKNOWN."""
        self._search = Search()
        self._budget = budget
        self._pose(None)

    def start(self, game: Game, line: list[int] | None = None) -> None:
        """Follow a new deal or new rules. `line` wins from the deal, if such a line is known."""
        if game.passes > 4:
            raise ValueError("the coach counts up to 4 passes")
        self._game = game
        self._packed = self._plan = pairs_of(line or [], game.ranks)
        self._pyramid = self._talon = -1  # masks that leave out the kings
        place = -1
        for _ in range(4):
            place = game.ranks.find(bytes([13]), place + 1)
            if place < 28:
                self._pyramid ^= 1 << place
            else:
                self._talon ^= 1 << place - 28
        self._lost_log: list[int] | None = None  # with _lost_moves, a history proven lost
        self._lost_moves = 0
        self._searching: tuple[int, int, int] | None = None
        self._pose(None)

    def ask(self) -> None:
        """Ask whether the present position can be won. The answer comes in `outlook`."""
        outlook = self._known(self._game)
        self._pose(None if outlook else self._judge())
        self.outlook = outlook

    def ask_rewind(self) -> None:
        """Ask for `safe_moves`, `losing_move` and `never_winnable`."""
        self._pose(self._rewind())

    def cancel(self) -> None:
        """Drop the question. What the search has learned is kept."""
        self._job: Iterator[int] | None = None
        self.busy = False

    def think(self) -> None:
        """Do one slice of the work, if there is any."""
        if self._job:
            spent = 0
            for work in self._job:
                spent += work
                if spent >= _SLICE:
                    return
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
        if self._known(game) == WINNABLE:
            return self._pair if self._pair in removals else game.turn()
        if removals:
            return min(removals)  # which spares the talon if it can
        return -1 if game.moves >= MAX_MOVES or game.is_stuck() else game.turn()

    def _pose(self, job: "Iterator[int] | None") -> None:
        self._job = job
        self._left = self._budget
        self.busy = job is not None
        self.outlook = UNKNOWN
        self.never_winnable = False
        self.safe_moves = self.losing_move = -1

    def _known(self, game: Game) -> int:
        """The verdict as far as it takes no search."""
        log = self._lost_log
        if log is not None and game.moves >= self._lost_moves:
            n = len(log)
            if game.log[:n] == log and (
                n == len(game.log) or game.log[n] >> 12 >= self._lost_moves
            ):
                return LOST
        pyramid = game.pyramid & self._pyramid
        talon = game.talon & self._talon
        self._pair = next_pair(self._plan, game, pyramid, talon)
        if self._pair < 0 and self._plan is not self._packed:
            self._pair = next_pair(self._packed, game, pyramid, talon)
            if self._pair >= 0:
                self._plan = self._packed
        return WINNABLE if self._pair >= 0 or game.finishing_move() >= 0 else UNKNOWN

    def _solve(self, game: Game, reserve: int) -> "Iterator[int]":
        """Search until `_known` knows, or only `reserve` is left of the budget."""
        search = self._search
        log = game.log[:]
        moves = game.moves
        recycles = game.passes - game.pass_number if game.passes else 0
        position = (game.pyramid, game.talon, 32 * recycles + 31 - max(game.waste_top() - 28, 0))
        if not self._searching:
            yield from search.learn(game)
        if position != self._searching:
            self._searching = position
            self._run = search.run(*position)
        for work in self._run:
            self._left -= work
            if self._left < reserve:
                return
            yield work
        if search.plan is not None:
            # With the history in front, the plan also serves after any number of undos.
            yield _SLICE
            self._plan = pairs_of(log, game.ranks) + search.plan
        elif search.lost:
            self._lost_log = log
            self._lost_moves = moves
        yield 30

    def _judge(self) -> "Iterator[int]":
        yield from self._solve(self._game, 0)
        self.outlook = self._known(self._game)

    def _rewind(self) -> "Iterator[int]":
        """Step back from the present: each proof of a loss is most of the next one."""
        game = self._game
        log = game.log + [game.moves << 12 | DRAW]
        past = Game(game.deal, game.passes, game.open_rules)
        yield _SLICE
        for entry in log:
            turns = (entry >> 12) - past.moves
            if not game.passes:  # whole rounds of the talon change nothing
                turns %= bin(past.talon).count("1") + 1
            for _ in range(turns):
                past.apply(past.turn())
                yield 3
            past.moves = entry >> 12
            if entry & 0xFFF < DRAW:
                past.apply(entry & 0xFFF)
            yield 4

        move = -1
        verdict = UNKNOWN
        while True:
            yield 30
            later = verdict
            verdict = self._known(past)
            if not verdict and self._left > 0:
                # One hard position must not use up what could prove an earlier, easier one.
                spare = max(self._left - (self._budget >> 2), self._budget >> 5)
                yield from self._solve(past, self._left - spare)
                verdict = self._known(past)
            if verdict == LOST or move < 0:
                self.outlook = verdict
            if verdict == WINNABLE:
                self.safe_moves = past.moves
                self.losing_move = move if later == LOST else -1
                return
            if not past.moves:
                self.never_winnable = verdict == LOST
                return
            if not game.passes:  # only a removal can lose
                past.moves = (past.log[-1] >> 12) + 1 if past.log else 1
            move = past.undo()
