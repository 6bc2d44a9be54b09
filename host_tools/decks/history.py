"""Makes a position of piles that a real game could have left, or says why none could."""

from collections import Counter
from functools import cache
from itertools import combinations

from host_tools.decks.cards import card_numbers
from host_tools.decks.checks import listing
from host_tools.decks.order import Piles
from host_tools.decks.piles import Pile, row_of
from host_tools.decks.text import DeckError
from pyramid.core.cards import RANKS, card_name
from pyramid.core.rules import Position, Rules, free_mask

_WHOLE_PYRAMID = (1 << 28) - 1
_KING = 12


def real_position(piles: Piles, places: list[int], rules: Rules) -> Position:
    """`piles` are top first, and `places` are those of the pyramid's cards."""
    pyramid, stock, waste = (piles[pile] for pile in (Pile.PYRAMID, Pile.STOCK, Pile.WASTE))
    numbers = card_numbers(pyramid + stock + waste)
    gone = sorted(set(range(52)) - set(numbers))
    left_talon = 24 - len(stock) - len(waste)
    if left_talon < 0:
        raise DeckError(
            f"The stock and the waste hold {24 - left_talon} cards, but a game deals them only 24. "
            "Check which cards belong to the pyramid."
        )
    _check_gaps(dict(zip(places, (card.name for card in pyramid), strict=True)))
    _check_partners(gone, suited=all(card.suit is not None for card in pyramid + stock + waste))
    mask = sum(1 << place for place in places)
    _check_pairs(sum(card >> 2 != _KING for card in gone) // 2, mask, left_talon, rules)

    # Where the removed cards lay is not known, and makes no difference.
    in_pyramid, in_talon = iter(numbers), numbers[len(pyramid) :]
    cards = [next(in_pyramid) if place in places else gone.pop() for place in range(28)]
    cards += gone + in_talon[len(stock) :][::-1] + in_talon[: len(stock)]
    position = Position(bytes(cards), rules=rules)
    position.pyramid = mask
    position.talon &= -1 << left_talon
    position.drawn = left_talon + len(waste)
    return position


def _check_gaps(names: dict[int, str]) -> None:
    for place in sorted(set(range(21)) - set(names)):
        row = row_of(place)
        if covers := [names[each] for each in (place + row, place + row + 1) if each in names]:
            raise DeckError(
                f"Card {place - row * (row - 1) // 2 + 1} of row {row} is gone, but it is still "
                f"covered by {listing(covers)}, so it was never free. Check where the gaps are."
            )


def _check_partners(gone: list[int], suited: bool) -> None:
    counts = Counter(card >> 2 for card in gone)

    def named(rank: int) -> str:
        names = [card_name(card) for card in gone if card >> 2 == rank]
        if not names:
            return f"no {RANKS[rank]}"
        return listing(names) if suited else f"{len(names)} of rank {RANKS[rank]}"

    uneven = [
        sorted((rank, 11 - rank), key=lambda each: -counts[each])
        for rank in range(6)
        if counts[rank] != counts[11 - rank]
    ]
    if uneven:
        missing = "; ".join(
            f"{named(more)}, but {'only ' if counts[fewer] else ''}{named(fewer)}"
            for more, fewer in uneven
        )
        raise DeckError(
            f"Cards leave in pairs that add up to 13, and the missing ones do not pair off: "
            f"{missing}. Look for a card that is mistyped or left out, and list the whole waste."
        )


def _check_pairs(pairs: int, pyramid: int, left_talon: int, rules: Rules) -> None:
    left_pyramid = 28 - pyramid.bit_count()
    if pairs > left_pyramid and not rules.open:
        raise DeckError(
            f"More pairs are gone ({pairs}) than pyramid cards ({left_pyramid}), but under classic "
            "rules every pair takes one. List the whole stock and waste, or add --rules open."
        )

    @cache
    def can_pair(cards: int, needed: int) -> bool:
        """Whether `needed` pairs can be made on the way from `cards` down to `pyramid`."""
        if needed <= 0 or 2 * needed > (cards ^ pyramid).bit_count():
            return needed <= 0
        free = [1 << at for at in range(28) if (free_mask(cards) & ~pyramid) >> at & 1][::-1]
        return any(can_pair(cards ^ a ^ b, needed - 1) for a, b in combinations(free, 2)) or any(
            can_pair(cards ^ a, needed) for a in free
        )

    if not can_pair(_WHOLE_PYRAMID, pairs - left_talon):
        raise DeckError(
            "Too few cards are gone from the stock and the waste for these gaps: a pyramid card "
            "would have had to pair with one that covered it. Check the gaps and both piles."
        )
