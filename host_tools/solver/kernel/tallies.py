"""A tally counts cards by rank in one integer, four bits a rank, so all ranks are added at once.

Ace to six take the low half. Queen down to seven take the high half, each opposite its partner.
Kings are not counted. A *pair tally* has the low half alone, and counts A+Q, 2+J, ... 6+7.
"""

from host_tools.solver.kernel.compiling import compiled

GUARDS = 0x0088888800888888
"""The top bit of each count. Counts stay below it, so it can catch a subtraction's borrow."""


@compiled
def one(rank: int) -> int:
    """The tally of a single card; nothing for a king, or for the rank 0 that would pair with it."""
    if rank == 0 or rank == 13:
        return 0
    return 1 << (4 * (rank - 1) if rank < 7 else 32 + 4 * (12 - rank))


@compiled
def partners(tally: int) -> int:
    """The tally of the cards that would pair with these."""
    return (tally & 0xFFFFFF) << 32 | tally >> 32


@compiled
def excess(a: int, b: int) -> int:
    """Rank by rank, `max(a - b, 0)`."""
    difference = (a | GUARDS) - b
    kept = difference & GUARDS
    return difference & (kept - (kept >> 3))


@compiled
def pairs_needed(cards: int, supply: int) -> int:
    """The pairs that pyramid `cards` must form together when the talon can take only `supply`."""
    left_over = excess(cards, supply)
    high = left_over >> 32
    return high + excess(left_over & 0xFFFFFF, high)


@compiled
def total(pairs: int) -> int:
    """The sum of a pair tally."""
    return ((pairs & 0x0F0F0F) + (pairs >> 4 & 0x0F0F0F)) * 0x010101 >> 16 & 0xFF
