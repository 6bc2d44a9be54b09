"""What easy, medium and hard mean: how many games of a deal the simulated player wins."""

GAMES = 100
WINS = (range(60, GAMES + 1), range(15, 60), range(15))  # of an easy, a medium and a hard deal


def wins(deal: int, cards: bytes | bytearray, passes: int, open_rules: bool = False) -> int:
    """The player's dice are seeded with the deal number, so the count never varies."""
    import numpy as np

    from host_tools.packs.player import count_wins

    ranks = np.frombuffer(cards, np.uint8).astype(np.int64) // 4 + 1
    return count_wins(ranks, passes, open_rules, deal, GAMES)


def grade_of(won: int) -> int:
    """An index into `pyramid.core.deals.pack.GRADES`."""
    return next(grade for grade, counts in enumerate(WINS) if won in counts)
