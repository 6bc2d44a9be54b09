"""Why a game is lost. The coach borrows this, and the PC's `solve` uses it too."""

from pyramid.core.cover import ABOVE, BENEATH
from pyramid.core.rules import Position


class Reason:
    """`places` are the pyramid cards worth marking, and `kind` says what they show.

    "partners": they cannot each get a partner of their own.
    "order": every card has a partner, yet no number of passes wins. Some of these must pair among
    themselves, and those pairs cover one another.
    "passes": more draws would win. The places are the free cards if the game is stuck, else none.
    """

    def __init__(self, kind: str, places: list[int]) -> None:
        self.kind = kind
        self.places = places


def missing_partners(position: Position) -> list[int]:
    """A smallest set of pyramid places that cannot each get a partner of their own; else empty.

    They are of one rank. A partner may be anywhere in the stock or the waste, or in the pyramid
    but neither above nor beneath the card. Of sets of one size, the highest is given.
    """
    in_pyramid: list[list[int]] = [[] for _ in range(14)]  # places, by rank
    in_talon = [0] * 14  # counts, by rank
    for place, rank in enumerate(position.ranks):
        if position.holds(place):
            if place < 28:
                in_pyramid[rank].append(place)
            else:
                in_talon[rank] += 1
    found = []
    for rank in range(1, 13):
        cards, spare = in_pyramid[rank], in_talon[13 - rank]
        if len(cards) > spare:
            for chosen in _subsets(cards):
                partners = [p for p in in_pyramid[13 - rank] if _could_meet(p, chosen)]
                if len(partners) + spare < len(chosen):
                    found.append((len(chosen), chosen))
    return min(found)[1] if found else []


def _subsets(cards: list[int]) -> list[list[int]]:
    subsets: list[list[int]] = [[]]
    for card in cards:
        subsets += [subset + [card] for subset in subsets]
    return subsets


def _could_meet(place: int, cards: list[int]) -> bool:
    """Whether a place can be free at the same time as one of these."""
    in_line = ABOVE[place] | BENEATH[place]
    return any(not in_line >> card & 1 for card in cards)
