"""What easy, medium and hard mean: how many games of a deal the simulated player wins."""

GAMES = 100
EASY_WINS = 60  # this many or more is easy
MEDIUM_WINS = 15  # fewer is hard


def wins(deal: int, cards: bytes | bytearray, passes: int) -> int:
    """The player's dice are seeded with the deal number, so the count never varies."""
    import numpy as np

    from host_tools.packs.player import count_wins

    ranks = np.frombuffer(cards, np.uint8).astype(np.int64) // 4 + 1
    return count_wins(ranks, passes, deal, GAMES)


def grade_of(won: int) -> int:
    """An index into `pyramid.core.pack.GRADES`."""
    return 0 if won >= EASY_WINS else 1 if won >= MEDIUM_WINS else 2
