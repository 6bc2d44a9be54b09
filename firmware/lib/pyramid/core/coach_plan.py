"""Plans: winning lines boiled down to their pairs.

Kings leave when they can and the stock turns until the next pair shows, so neither needs storing.
One plan therefore serves every position from which its remaining pairs can still be made in time.
"""

from pyramid.core.game import MAX_MOVES
from pyramid.core.rules import Position

# For each pyramid place, a bit for every card that has to leave before it.
BENEATH = (
    0xFFFFFFE, 0x7EFBDD8, 0xFDF7BB0, 0x3E79CC0, 0x7CF3980, 0xF9E7300, 0x1E38C00, 0x3C71800,
    0x78E3000, 0xF1C6000, 0xE18000, 0x1C30000, 0x3860000, 0x70C0000, 0xE180000, 0x600000,
    0xC00000, 0x1800000, 0x3000000, 0x6000000, 0xC000000, 0, 0, 0, 0, 0, 0, 0,
)  # fmt: skip


def pairs_of(moves: list[int], ranks: bytes) -> list[int]:
    """The pairs among some moves, or among the entries of a game's log."""
    return [
        m & 0xFFF
        for m in moves
        if m & 63 < m >> 6 & 63 < 52 and ranks[m & 63] + ranks[m >> 6 & 63] == 13
    ]


def next_pair(plan: list[int], at: Position, kings: tuple[int, int], moves: int) -> int:
    """The pair to make next if the plan wins from here (0 if only kings are left), else -1."""
    pyramid = at.pyramid & ~kings[0]
    talon = at.talon & ~kings[1]
    drawn = at.drawn
    recycles = first = 0
    for pair in plan:
        if not pyramid:
            break
        a = pair & 63
        b = pair >> 6
        if b < 28:
            both = 1 << a | 1 << b
            if not pyramid & both:
                continue
            if pyramid & (both | BENEATH[a] | BENEATH[b]) != both:
                return -1
            pyramid ^= both
        else:
            b -= 28
            if a < 28:
                if not pyramid >> a & 1:
                    continue
                if pyramid & BENEATH[a] or not talon >> b & 1:
                    return -1
                pyramid ^= 1 << a
                a = b
            else:
                a -= 28
                if not at.open_rules or talon & (2 << b) - (1 << a) != 1 << a | 1 << b:
                    continue
            if talon & (1 << drawn) - 1 >= 2 << a:
                recycles += 1
            talon &= ~(1 << a | 1 << b)
            drawn = a
        first = first or pair
    if pyramid or (at.passes and at.pass_number + recycles > at.passes):
        return -1
    if (
        moves
        + 25 * recycles
        + 24
        - at.drawn
        + bin(at.pyramid).count("1")
        + bin(at.talon).count("1")
        > MAX_MOVES
    ):
        return -1
    return first
