"""The coach: can this game still be won, with which move, where was it lost, and why?

Only what every move needs stays in the heap. The rest is borrowed when a question calls for it.
Its generators yield the work done since the last yield, in *steps* of about 0.1 ms of an RP2040's
time. No clock is read, so the same questions get the same answers after the same number of slices
on every machine that has room for the whole memo.
"""

from __future__ import annotations

from micropython import const

from pyramid.core import Borrowed
from pyramid.core.coach.plan import LOST, UNKNOWN, WINNABLE, Findings, is_short_of_moves
from pyramid.core.game import MAX_MOVES
from pyramid.core.rules import places

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from pyramid.core.coach.order import Order
    from pyramid.core.coach.search import Search
    from pyramid.core.game import Game
    from pyramid.core.why import Reason

    __all__ = ["LOST", "UNKNOWN", "WINNABLE", "Coach"]

_SLICE = const(20)  # a slice ends with the step that brings it to this much work


class Coach:
    """Answers one question at a time about a game, which it never changes."""

    def __init__(self, budget: int = 110_000) -> None:
        """`budget` is the work that a question may take before the answer is UNKNOWN."""
        self._order: Order | None = None
        self._search: Search | None = None
        self._budget = budget
        self._pose(None)

    def start(self, game: Game, line: list[int] | None = None, lost: bool = False) -> None:
        """Follow a new deal or new rules.

        `line` wins from the deal, if such a line is known. `lost` says that none can.
        """
        if game.rules.passes > 4:
            raise ValueError("the coach counts up to 4 passes")
        self._game = game
        self._findings = Findings(game, line or [])
        if lost:
            self._findings.note_loss([], 0)
        self._pose(None)

    def ask(self) -> None:
        """Ask whether the present position can be won. The answer comes in `outlook`."""
        outlook = self._findings.verdict(self._game)
        self._pose(None if outlook else self._judge())
        self.outlook = outlook

    def ask_why(self) -> None:
        """Ask for the `outlook` and, if that is LOST, the `reason`."""
        self._pose(self._review(False))
        self.outlook = self._findings.verdict(self._game)

    def ask_rewind(self) -> None:
        """Ask for `safe_moves`, `losing_move`, `better_move`, `never_winnable` and `reason`."""
        self._pose(self._review(True))

    def cancel(self) -> None:
        """Drop the question. What the search has learned is kept."""
        self._job: Iterator[int] | None = None
        self.busy = False

    def release(self) -> None:
        """Drop the question and give back the search's heap. Answers and known wins are kept."""
        self.cancel()
        self._order = self._search = None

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
        """The next move of a win if one is known, else a sensible guess.

        -1 if there is no move, or if the best guess is to undo.
        """
        game = self._game
        if game.is_won():
            return -1
        findings = self._findings
        verdict = findings.verdict(game)
        if verdict == WINNABLE:
            return findings.next_move(game)
        removals = game.removals()
        if removals:
            kings = [move for move in removals if len(places(move)) == 1]
            guess = kings[0] if kings else min(removals)  # which spares the talon if it can
        elif game.moves >= MAX_MOVES or game.is_stuck():
            return -1
        else:
            guess = game.turn()
        # A guess must not lead to where the next hint is to take it back.
        futile = is_short_of_moves(game) or findings.led_to_loss(game, guess)
        return -1 if futile and verdict == UNKNOWN and game.moves else guess

    def winning_line(self) -> list[int]:
        """Every move of a known win, else none. After a rewind it starts at `safe_moves`."""
        start = self.safe_game or self._game
        with Borrowed():
            from pyramid.core.coach.lines import winning_line
        return winning_line(start, self._findings, self.better_move)

    def _pose(self, job: Iterator[int] | None) -> None:
        self._job = job
        self.busy = job is not None
        self.outlook = UNKNOWN
        self.never_winnable = False
        self.safe_moves = self.losing_move = self.better_move = -1
        self.safe_game: Game | None = None
        self.reason: Reason | None = None

    def _judge(self) -> Iterator[int]:
        yield from self._decide(self._game, self._budget)
        self.outlook = self._findings.verdict(self._game)

    def _review(self, rewind: bool) -> Iterator[int]:
        if not (rewind or self.outlook):
            yield from self._judge()
        if rewind or self.outlook == LOST:
            with Borrowed():
                from pyramid.core.coach.review import Review
            review = Review(self, self._findings)
            yield _SLICE
            yield from review.rewind(self._game, self._budget) if rewind else review.why(self._game)

    def _decide(self, game: Game, allowance: int) -> Generator[int, None, int]:
        """Add a position's verdict to the findings, if the allowance suffices. Returns the work."""
        findings = self._findings
        spent = 0
        if not findings.has_plan(game, counting=False):
            search = yield from self._borrow_search()
            spent = yield from search.decide(game, findings, allowance)
        if is_short_of_moves(game) and not findings.verdict(game):
            with Borrowed():
                from pyramid.core.coach.lines import count_moves
            yield _SLICE
            spent += yield from count_moves(game, findings)
        return spent

    def _borrow_order(self) -> Generator[int, None, Order]:
        if not self._order:
            with Borrowed():
                from pyramid.core.coach.order import Order
            self._order = Order()
            yield _SLICE
        return self._order

    def _borrow_search(self) -> Generator[int, None, Search]:
        """A piece to a slice, so that a press never waits for more than one."""
        if not self._search:
            order = yield from self._borrow_order()
            with Borrowed():
                from pyramid.core.coach.ways import Ways
            yield _SLICE
            with Borrowed():
                from pyramid.core.coach.search import Search
            yield _SLICE
            with Borrowed():
                from pyramid.core.coach.memo import Memo
            yield _SLICE
            memo = Memo()  # after all the code, as it takes what heap is left
            yield _SLICE
            self._search = Search(order, Ways(), memo)
            yield _SLICE
        return self._search
