"""The coach's search: depth first over pairs, with draws folded into the pair that they reach.

Kings leave at once, and an earlier time (see coach_bounds) is never worse than a later one, so the
table keeps, for each set of cards, the earliest time at which it is known to be lost.
"""

from pyramid.core.coach_bounds import PLACE, Bounds
from pyramid.core.rules import Position, removal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# A position's slot is the sum of its cards' weights, modulo SLOTS. The first 29 weights number the
# pyramid's 1,430 shapes, with and without the first talon card, from 0 to 2,859. The slot holds
# the other 23 talon bits, so slot and contents together name one position: no two can be confused.
SLOTS = 2861
WEIGHTS = (
    1, 7, 1, 27, 6, 1, 75, 20, 5, 1, 165, 48, 14, 4, 1, 297, 90, 28, 9, 3, 1, 429, 132, 42, 14, 5,
    2, 1, 1430, 1706, 2596, 1560, 1953, 1672, 2445, 2351, 2398, 2765, 2208, 1860, 1623, 2430, 1489,
    2229, 2317, 2675, 1435, 2856, 2343, 1976, 1899, 2641,
)  # fmt: skip
PATIENCE = 40  # positions searched beneath one before its deadlines are worth working out afresh
GLANCE = 600  # the work in a short try
_DONE = 0x3FFFFFFF


class Search:
    """Its generators yield the work done since the last yield, in steps of about 0.1 ms."""

    def __init__(self) -> None:
        self.table = [0] * SLOTS  # talon >> 1 << 7 | time
        self.bounds = Bounds()
        self.plan: list[int] | None = None
        self.lost = False
        self._frames = [[0] * 13 for _ in range(25)]
        self._dues = [bytearray(28) for _ in range(26)]

    def learn(self, game: Position) -> "Iterator[int]":
        """Forget the last deal and index this one."""
        self._ranks = game.ranks
        self._endless = not game.passes
        # A pair within the talon only ever saves passes.
        self._open_rules = game.open_rules and not self._endless
        blank = [0] * 64
        for i in range(64, SLOTS + 64, 64):
            i = min(i, SLOTS)
            self.table[i - 64 : i] = blank
            yield 1
        yield from self.bounds.learn(game.ranks)

    def _survey(self, pyramid: int, talon: int) -> tuple[int, int, int]:
        """A position's slot, its need, and the pyramid cards of the classes that have a need."""
        slot = tight = 0
        need = 0x777777  # plus 7, so that a class's fourth bit says whether it has a need
        for a in range(52):
            if pyramid >> a & 1 if a < 28 else talon >> a - 28 & 1:
                slot += WEIGHTS[a]
                rank = self._ranks[a]
                if a < 28 and rank < 7:
                    need += 1 << 4 * rank - 4
                elif a >= 28 and rank >= 7:
                    need -= 1 << 48 - 4 * rank
        for rank in range(1, 7):
            if need >> 4 * rank - 1 & 1:
                tight |= self.bounds.in_pyramid[rank] | self.bounds.in_pyramid[13 - rank]
        return slot, need, tight

    def run(self, pyramid: int, talon: int, time: int) -> "Iterator[int]":
        """Leave the pairs of a win in `plan`, or set `lost`."""
        self.plan = None
        self.lost = False
        talon &= ~self.bounds.in_talon[0]
        # A long search is often sunk in a losing first move, while another one wins easily.
        # So each of the next few gets a short try before the search goes on to the end.
        for skip in range(7):
            left = GLANCE if skip else 5 * GLANCE
            for work in self._descend(pyramid, talon, time, skip):
                yield work
                left -= work
                if left < 0:
                    break
            if self.lost or self.plan is not None:
                return
        yield from self._descend(pyramid, talon, time, 0)

    def _descend(self, pyramid: int, talon: int, time: int, skip: int) -> "Iterator[int]":
        """Search, leaving out the first `skip` moves; with any left out, a failure proves nothing.

        One long loop, because on the chip a call costs as much as trying a move. A position's moves
        come in laps: 0 for pairs in the pyramid, then the rest of this pass, then the next pass.
        `wanted` holds the talon cards for later laps, `todo` this lap's cards, `b` the one being
        tried and `cards` its partners. A move must leave a time of at least `limit`.
        """
        table = self.table
        ranks = self._ranks
        bounds = self.bounds
        in_pyramid = bounds.in_pyramid
        in_talon = bounds.in_talon
        frames = self._frames
        weights = WEIGHTS
        place = PLACE
        slots = SLOTS
        open_rules = self._open_rules
        endless = self._endless
        kings = in_pyramid[0]
        whole = not skip

        slot, need, tight = self._survey(pyramid, talon)
        yield 12

        moved = tight
        depth = dues = count = work = free = b = 0
        due = self._dues[0]
        while True:
            # A position has been reached. See what moves it has.
            todo = cards = wanted = lap = ripe = 0
            limit = 1
            if moved & tight:
                bit = need & 0x888888  # `short` is the need, with a surplus counted as none
                short = (need & bit - (bit >> 3)) + (bit >> 3)
                limit = bounds.matched(pyramid & tight, short)
                if limit < 0:
                    yield from bounds.match(pyramid & tight, short)
                    limit = bounds.matched(pyramid & tight, short)
            if limit:
                while True:  # free_mask, in place, until no king is free
                    bit = pyramid | pyramid >> 1
                    free = pyramid & ~(
                        bit >> 1 & 1 | bit >> 2 & 6 | bit >> 3 & 0x38 | bit >> 4 & 0x3C0
                        | bit >> 5 & 0x7C00 | bit >> 6 & 0x1F8000
                    )  # fmt: skip
                    bit = free & kings
                    if not bit:
                        break
                    bit &= -bit
                    pyramid ^= bit
                    slot -= weights[place[bit % 37]]
                if not pyramid:
                    self.plan = [removal(f[12] & 63, f[12] >> 6) for f in frames[:depth]]
                    return
                if endless:
                    time |= 64
                while ~time & 31 and not talon >> (~time & 31) & 1:
                    time += 1  # back to the waste's top card
                # Moves that an earlier visit, with less time, has tried need no second try.
                bit = table[slot % slots] - (talon >> 1 << 7)
                if 0 < bit < 128:
                    limit = bit + 1
                cards = free
                while cards:
                    bit = cards & -cards
                    cards ^= bit
                    b = place[bit % 37]
                    if due[b] > limit:
                        limit = due[b]
                    b = ranks[b]
                    wanted |= in_talon[b]
                    if cards & in_pyramid[b]:
                        todo |= bit
                wanted = talon if open_rules else talon & wanted
                if limit > time:
                    time = limit - 1
                    todo = wanted = 0
                count += 1
                if depth:
                    ripe = count + PATIENCE
            else:
                time = 127
            work += 3

            # Find the next move that is not known to lose, backing up when there is none.
            while True:
                if cards:
                    bit = cards & -cards
                    cards ^= bit
                    a = place[bit % 37]
                    if bit == 0x10000000:  # the talon card after b
                        a = talon & -(1 << b - 27)
                        a = 28 + place[(a & -a) % 37]
                    left = talon
                    then = time
                    if lap:
                        left ^= 1 << b - 28
                        then = lap - b
                        if a > 27:
                            left ^= 1 << a - 28
                    there = slot - weights[a] - weights[b]
                    if not then <= table[there % slots] - (left >> 1 << 7) < 128:
                        if not skip:
                            break
                        skip -= 1
                elif todo:
                    if count > ripe and not endless:
                        ripe = _DONE  # this position now has deadlines of its own
                        dues += 1
                        old = due
                        due = self._dues[dues]
                        for a in range(28):
                            due[a] = old[a]
                        for a in range(28):
                            yield bounds.tighten(due, a, pyramid, talon, open_rules)
                        limit = max(limit, max(due))
                        time = max(time, limit - 1)
                    bit = todo & -todo
                    todo ^= bit
                    b = place[bit % 37]
                    if lap:
                        b += 28
                        cards = free & in_pyramid[ranks[b]]
                        if open_rules:
                            bit = talon & -(bit << 1)
                            if bit & -bit & in_talon[ranks[b]]:
                                cards |= 0x10000000
                    else:
                        cards = free & in_pyramid[ranks[b]] & -bit
                    if (lap - b if lap else time) < limit:
                        cards = todo = wanted = 0
                    work += 1
                elif wanted:
                    if lap:
                        lap -= 32
                        todo = wanted
                    else:
                        lap = (time | 31) + 28  # less a card's place, the time when it shows
                        todo = wanted & -(1 << (~time & 31))
                    wanted ^= todo
                else:
                    if depth or whole:
                        table[slot % slots] = talon >> 1 << 7 | time
                    if not depth:
                        self.lost = whole
                        return
                    if ripe == _DONE:
                        dues -= 1
                        due = self._dues[dues]
                    depth -= 1
                    (
                        pyramid, talon, time, slot, need, free, todo, cards, wanted, lap, limit,
                        ripe, b,
                    ) = frames[depth]  # fmt: skip
                    b >>= 6
                if work > 12:
                    yield work
                    work = 0

            frame = frames[depth]
            depth += 1
            frame[0] = pyramid
            frame[1] = talon
            frame[2] = time
            frame[3] = slot
            frame[4] = need
            frame[5] = free
            frame[6] = todo
            frame[7] = cards
            frame[8] = wanted
            frame[9] = lap
            frame[10] = limit
            frame[11] = ripe
            frame[12] = a | b << 6
            talon = left
            time = then
            slot = there
            moved = bit
            if a > 27 or not lap:  # both from the talon adds to the need; neither, meets it
                rank = min(ranks[a], ranks[b])
                bit = 1 << 4 * rank - 4
                if lap:
                    need += bit
                    moved = 0
                    if need & bit << 3:
                        moved = in_pyramid[rank] | in_pyramid[13 - rank]
                        tight |= moved
                    continue
                need -= bit
                moved |= 1 << b
            pyramid ^= moved
