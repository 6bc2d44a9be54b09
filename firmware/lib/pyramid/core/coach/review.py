"""Looks back on a game: where it was lost, and why."""

from __future__ import annotations

from micropython import const

from pyramid.core import Borrowed
from pyramid.core.coach.plan import LOST, WINNABLE
from pyramid.core.game import MAX_MOVES
from pyramid.core.rules import DRAW, free_mask

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from pyramid.core.coach import Coach
    from pyramid.core.coach.order import Order
    from pyramid.core.coach.plan import Findings
    from pyramid.core.game import Game

_LOADING = const(36)  # steps
_LEAP = const(8)  # moves
_GLANCE = const(300)  # the steps allowed for the position that a leap lands on


class Review:
    """Works out one of the coach's longer answers, and leaves it with the coach."""

    def __init__(self, coach: Coach, findings: Findings) -> None:
        self._coach = coach
        self._findings = findings

    def rewind(self, game: Game, budget: int) -> Iterator[int]:
        """Step back from the present, since each proof of a loss is most of the next one."""
        answer = self._coach
        findings = self._findings
        past = game.copy()
        yield 10
        left = budget
        move = -1  # the one played from `past`, if that is proven to lose
        while True:
            yield 10
            verdict = findings.verdict(past)
            if not verdict and left > 0:
                # One hard position must not use up what could prove an earlier, easier one.
                allowance = max(left - budget // 4, budget // 32)
                left -= yield from self._coach._decide(past, allowance)
                verdict = findings.verdict(past)
            if verdict == LOST or past.moves == game.moves:
                answer.outlook = verdict
            if verdict == WINNABLE or not past.moves:
                break
            if verdict == LOST and past.moves == game.moves:
                yield from self._leap_back(past)
            move = _step_back(past, verdict)

        if verdict == LOST:
            yield from self.why(past)
            answer.never_winnable = True
        elif verdict == WINNABLE:
            if move >= 0:
                past.apply(move)
                yield from self.why(past)
                past.undo()
                answer.better_move = _better_move(past, findings, move)
            answer.safe_game = past
            answer.safe_moves = past.moves
            answer.losing_move = move

    def _leap_back(self, lost: Game) -> Iterator[int]:
        """Undo several moves at a time, for as long as the game is plainly lost all the same."""
        while lost.rules.passes and lost.moves > _LEAP:
            undone = [lost.undo() for _ in range(_LEAP)]
            yield 2 * _LEAP
            if not self._findings.verdict(lost):
                yield from self._coach._decide(lost, _GLANCE)
            if self._findings.verdict(lost) != LOST:
                while undone:
                    lost.apply(undone.pop())
                return

    def why(self, lost: Game) -> Iterator[int]:
        with Borrowed():
            from pyramid.core import why
        yield _LOADING
        kind, places = "partners", why.missing_partners(lost)
        yield _LOADING
        if not places:
            order = yield from self._coach._borrow_order()
            cards = yield from _clashing_cards(order, lost)
            kind = "order" if cards else "passes"
            if not cards and lost.is_stuck():
                cards = free_mask(lost.pyramid)
            places = [place for place in range(28) if cards >> place & 1]
        self._coach.reason = why.Reason(kind, places)


def _clashing_cards(order: Order, game: Game) -> Generator[int, None, int]:
    """If no order of moves gives every card a partner, the cards to blame; else 0.

    They are those that could make the pairs needed within the pyramid, for couples of ranks that
    are impossible together, and of which none can be left out.
    """
    yield from order.learn(game.ranks)
    need = order.need(order.balance(game))
    yield 12
    if (yield from order.work_out(game.pyramid, need)):
        return 0
    for shift in range(0, 24, 4):
        less = need & ~(15 << shift)
        if not (yield from order.work_out(game.pyramid, less)):
            need = less
    cards = 0
    for both, _, couple_bits in order.pairs:
        if need & couple_bits and game.pyramid & both == both:
            cards |= both
    return cards


def _step_back(past: Game, verdict: int) -> int:
    """Go back past the last move that could have lost. Returns it if it did, else -1."""
    if past.rules.passes or past.move_limit:
        move = past.undo()
        return move if verdict == LOST else -1
    # With unlimited passes, turning the stock loses nothing until the moves run out.
    if not past.log:
        past.restart()
        return -1
    was_out_of_moves = past.moves >= MAX_MOVES
    last = (past.log[-1] >> 12) + 1
    skips_turns = past.moves > last
    past.moves = last
    move = past.undo()
    if was_out_of_moves and skips_turns:
        past.apply(move)
        return -1
    return move if verdict == LOST else -1


def _better_move(safe: Game, findings: Findings, losing_move: int) -> int:
    """The move that makes the difference, rather than a king that could as well be taken later."""
    findings.verdict(safe)
    if findings.pair > 0 and safe.is_legal(findings.pair):
        return findings.pair
    next_move = findings.next_move(safe)
    if losing_move < DRAW and findings.pair >> 6 >= 28 and safe.play(safe.turn()):
        still_winnable = findings.verdict(safe) == WINNABLE
        turn = safe.undo()
        if still_winnable:
            return turn
    return next_move
