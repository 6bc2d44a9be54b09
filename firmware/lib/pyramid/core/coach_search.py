"""The coach's search: depth first, in slices."""

from array import array

from pyramid.core.coach_plan import BENEATH
from pyramid.core.rules import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Search:
    def __init__(self, slots: int) -> None:
        self._table = array("i", bytes(12 * slots))
        self._slots = slots
        self._stale = False
        self.plan: list[int] | None = None

    def forget(self) -> None:
        self._stale = True

    def run(self, at: Position, kings: tuple[int, int]) -> "Iterator[None]":
        """Yield after each slice; leave the pairs of a win in `plan`, or None if there is none."""
        table = self._table
        ranks = at.ranks
        state = (
            at.pyramid & ~kings[0],
            at.talon & ~kings[1],
            at.drawn,
            at.passes - at.pass_number if at.passes else 99,
        )
        if self._stale:
            for i in range(self._slots):
                table[3 * i] = 0
                if not i & 255:
                    yield
            self._stale = False
        stack: list[tuple[int, int, int, int, list[int]]] = []
        plan: list[int] = []
        self.plan = None
        while state[0]:
            yield
            p, t, drawn, left = state
            while drawn and not t >> drawn - 1 & 1:
                drawn -= 1
            i = (p ^ t * 31) % self._slots * 3
            moves = []
            if table[i] != p or table[i + 1] != t or table[i + 2] < left * 32 - drawn:
                free = [a for a in range(28) if p >> a & 1 and not p & BENEATH[a]]
                moves = [
                    a | b << 6 for a in free for b in free if a < b and ranks[a] + ranks[b] == 13
                ]
                order = [b for b in range(28, 52) if t >> b - 28 & 1]
                late = []
                for n, b in enumerate(order):
                    found = [a | b << 6 for a in free if ranks[a] + ranks[b] == 13]
                    if (
                        at.open_rules
                        and n + 1 < len(order)
                        and ranks[b] + ranks[order[n + 1]] == 13
                    ):
                        found.append(b | order[n + 1] << 6)
                    if b - 27 >= drawn:
                        moves += found
                    elif left:
                        late += found
                moves += late
            stack.append((p, t, drawn, left, moves))
            plan.append(0)
            while not moves:
                i = (p ^ t * 31) % self._slots * 3
                table[i], table[i + 1], table[i + 2] = p, t, left * 32 - drawn
                stack.pop()
                plan.pop()
                if not stack:
                    return
                p, t, drawn, left, moves = stack[-1]
            plan[-1] = move = moves.pop(0)
            for place in (move >> 6, move & 63):
                if place < 28:
                    p ^= 1 << place
                else:
                    t ^= 1 << place - 28
            if move >> 6 >= 28:
                place = (move & 63 if move & 63 >= 28 else move >> 6) - 28
                if place + 1 < drawn and at.passes:
                    left -= 1
                drawn = place
            state = (p, t, drawn, left)
        self.plan = plan
