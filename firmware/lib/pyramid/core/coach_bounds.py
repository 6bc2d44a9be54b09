"""Two ways to see that a position is lost without playing it out.

A *class* is two ranks that pair. Its *need* is how many pairs it must make inside the pyramid,
because the talon holds too few partners; `need` has four bits for each of the six classes.
A *time* is `32 * recycles left + 31 - talon index`, so it runs down as the stock turns.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# fmt: off
# For each pyramid place, a bit for every card that has to leave before it ...
BENEATH = (
    0xFFFFFFE, 0x7EFBDD8, 0xFDF7BB0, 0x3E79CC0, 0x7CF3980, 0xF9E7300, 0x1E38C00, 0x3C71800,
    0x78E3000, 0xF1C6000, 0xE18000, 0x1C30000, 0x3860000, 0x70C0000, 0xE180000, 0x600000,
    0xC00000, 0x1800000, 0x3000000, 0x6000000, 0xC000000, 0, 0, 0, 0, 0, 0, 0,
)
# ... and for itself and every card that has to wait for it.
ABOVE = (
    0x1, 0x3, 0x5, 0xB, 0x17, 0x25, 0x4B, 0x9F, 0x137, 0x225, 0x44B, 0x8DF, 0x11BF, 0x2337,
    0x4225, 0x844B, 0x10CDF, 0x219FF, 0x433BF, 0x86337, 0x104225, 0x20844B, 0x418CDF, 0x831DFF,
    0x1063BFF, 0x20C73BF, 0x4186337, 0x8104225,
)
# PLACE[(1 << n) % 37] is n. The chip has no faster way to number a bit.
PLACE = (
    0, 0, 1, 26, 2, 23, 27, 0, 3, 16, 24, 0, 0, 11, 0, 13, 4, 7, 17, 0, 25, 22, 0, 15, 0, 10, 12,
    6, 0, 21, 14, 9, 5, 20, 8, 19, 18,
)
# fmt: on


class Bounds:
    """What the order of one deal's cards rules out."""

    def __init__(self) -> None:
        self.in_pyramid = [0] * 14  # by rank, a bit for each of its partners; at 0, the kings
        self.in_talon = [0] * 14
        self._cards = [0] * 127  # recent answers of `match`: the cards, and need << 1 | answer
        self._answers = [0] * 127
        self._stack = [0] * 45

    def learn(self, ranks: bytes) -> "Iterator[int]":
        """Index a deal."""
        self._ranks = ranks
        in_pyramid = self.in_pyramid
        for rank in range(14):
            in_pyramid[rank] = self.in_talon[rank] = 0
        for i in range(127):
            self._answers[i] = 0
        self._pairs = []  # (both cards, they and all beneath them, their class's bits), low first
        yield 10
        for a in range(51, -1, -1):
            rank = ranks[a]
            if a >= 28:
                self.in_talon[13 - rank] |= 1 << a - 28
            else:
                in_pyramid[13 - rank] |= 1 << a
                others = in_pyramid[rank] & ~BENEATH[a]
                while others:
                    bit = others & -others
                    others ^= bit
                    both = bit | 1 << a
                    gone = both | BENEATH[a] | BENEATH[PLACE[bit % 37]]
                    self._pairs.append((both, gone, 7 << 4 * min(rank, 13 - rank) - 4))
                    yield 1
            yield 1

    def matched(self, cards: int, need: int) -> int:
        """1 if these pyramid cards can meet the need, 0 if not, -1 if `match` has yet to tell."""
        if not need:
            return 1
        i = (cards + need) % 127
        if self._cards[i] == cards and self._answers[i] >> 1 == need:
            return self._answers[i] & 1
        return -1

    def match(self, cards: int, need: int) -> "Iterator[int]":
        """Look for the needed pairs in some order, for `matched` to answer.

        Every other card has a partner in the talon, so this decides a game of unlimited passes.
        """
        pairs = self._pairs
        total = len(pairs)
        stack = self._stack
        depth = n = 0
        while True:
            if not n:
                found = self.matched(cards, need)
                short = need
                if found < 0:
                    found = 0
                    for both, _, field in pairs:
                        if cards & both == both:
                            short &= ~field
                if short or found:
                    n = total
            while n < total and not found:
                both, gone, field = pairs[n]
                n += 1
                if need & field and cards & both == both:
                    stack[depth] = cards
                    stack[depth + 1] = need
                    stack[depth + 2] = n
                    depth += 3
                    cards &= ~gone
                    need -= field & -field
                    n = 0
                    break
            else:
                i = (cards + need) % 127
                self._cards[i] = cards
                self._answers[i] = need << 1 | found
                if not depth:
                    return
                depth -= 3
                cards = stack[depth]
                need = stack[depth + 1]
                n = stack[depth + 2]
            yield 2 + total // 6

    def tighten(self, due: bytearray, a: int, pyramid: int, talon: int, open_rules: bool) -> int:
        """Raise `due[a]`, the time that must be left when card `a` goes. Returns the work done.

        Called from the apex down, since a card is due no later than those that wait for it.
        """
        if not pyramid >> a & 1:
            due[a] = 0
            return 0
        ranks = self._ranks
        in_pyramid = self.in_pyramid
        rank = ranks[a]
        time = due[a]
        work = 1
        if rank < 13:
            best = 127
            spare = pyramid & ~ABOVE[a]
            others = spare & in_pyramid[rank] & ~BENEATH[a]
            while others:
                bit = others & -others
                others ^= bit
                best = min(best, due[PLACE[bit % 37]])
            partners = talon & self.in_talon[rank]
            if partners and best > time:
                # Take the last partner that comes up in time. The stock may turn on past it as
                # long as each card that buries it could be dug off again: by a spare card, or
                # under open rules by one of the `pairing` talon cards.
                pairing = talon & -(partners & -partners) if open_rules else 0
                end = time | 31
                last = min(end - time, 23)
                if partners & (2 << last) - 1:
                    partners &= (2 << last) - 1
                else:
                    end += 32
                    last = 23
                while partners & partners - 1:
                    partners &= partners - 1
                i = PLACE[partners % 37]
                while i < last:
                    if talon >> i & 2:
                        rank = ranks[29 + i]
                        others = spare & in_pyramid[rank]
                        if not (others or pairing & self.in_talon[rank]):
                            break
                        spare ^= others & -others
                    i += 1
                    work += 1
                best = min(best, end - i)
            time = due[a] = max(time, best)
        if a < 21:
            left = PLACE[(BENEATH[a] & -BENEATH[a]) % 37]
            due[left] = max(due[left], time)
            due[left + 1] = max(due[left + 1], time)
        return 2 + work // 3
