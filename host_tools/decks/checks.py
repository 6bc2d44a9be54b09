"""Makes a deck of the cards that were read, or says exactly what stands in the way."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from host_tools.decks.cards import Card, Reading, Stray
from host_tools.decks.piles import ROWS, Pile, row_of
from host_tools.decks.text import DeckError
from host_tools.decks.words import Line
from pyramid.core.cards import RANKS, card_name

ORDER = "Type the pyramid from its apex, in rows of 1, 2, ... 7, then the stock from its top."
NO_CARDS = f"There are no cards. A deck is 52 cards, such as 7d, 10h or K. {ORDER}"

_ROW_MARKS = ((), ("group",), ("word",))  # a row may end with its line, a slash or a space
_LISTED = 8  # a message names this many faults of a kind, and counts the rest
_UNKNOWN = re.compile(r"\?+|\?[cdhs]|(?:10|\w)\?|\U0001f0a0+|unknown", re.IGNORECASE)


def whole_deck(reading: Reading) -> list[Card]:
    """The pyramid from its apex, then the stock as it was typed."""
    if not reading.cards:
        unread = [stray_fault(stray, False) for stray in reading.strays[:1]]
        raise DeckError(" ".join([NO_CARDS, *unread]))
    cards = _stock_last(reading.cards)
    faults = list(_card_faults(cards, reading.suited))
    strays = [stray for stray in reading.strays if faults or not stray.at_edge]
    if strays or faults:
        # Words among the cards come before what may be only a row's number or a title.
        strays.sort(key=lambda stray: stray.at_edge)
        faults[:0] = [stray_fault(stray, reading.suited) for stray in strays[:3]]
        if len(cards) < 52 and reading.prose:
            faults.append(f"Read as text, not cards: line {listing(map(str, reading.prose))}.")
        raise DeckError(" ".join([*faults, _remedy(len(cards), bool(strays))]))
    _check_layout(cards)
    return cards


def check_known(lines: Sequence[Line], reading: Reading) -> None:
    """Unknown cards are the obstacle, whatever else follows from them."""
    unknown = [
        (word.text, line.number)
        for line in lines
        for word in line.words
        if _UNKNOWN.fullmatch(word.text)
        if line.number not in reading.prose or line.pile or _UNKNOWN.fullmatch(line.words[-1].text)
    ]
    if unknown:
        raise unknown_cards(unknown)


def unknown_cards(found: list[tuple[str, int]]) -> DeckError:
    """`found` has the text and the line of each."""
    count = "1 card is" if len(found) == 1 else f"{len(found)} cards are"
    lines = listing(map(str, sorted({line for _, line in found})))
    if all(len(text) > 1 and text.count("?") == 1 == text[::-1].find("?") + 1 for text, _ in found):
        remedy = "Type the suits as letters, or save the file as UTF-8 if they were signs."
    else:
        remedy = "Go through the stock once, note each card, then undo or restart."
    return DeckError(
        f"{count} unknown ({found[0][0][:8]!r} on line {lines}). The solver must know every card "
        f"to find a win, and guesses none. {remedy}"
    )


def is_plain_deck(reading: Reading) -> bool:
    """Whether it is 52 cards on one line or in the pyramid's rows, with no room for another."""
    lengths = line_lengths(reading.cards)
    return sum(lengths) == 52 and (len(lengths) == 1 or lengths[:7] == ROWS)


def line_lengths(cards: Sequence[Card], *fields: str) -> list[int]:
    return [len(list(run)) for _, run in groupby(cards, attrgetter("line", *fields))]


def _stock_last(cards: list[Card]) -> list[Card]:
    """The stock may stand first, where its label or the pyramid's shape shows that it does."""
    labelled = cards[0].pile is Pile.STOCK and cards[-1].pile is Pile.PYRAMID
    if labelled:
        return sorted(cards, key=lambda card: card.pile is Pile.STOCK)
    if len(cards) != 52:
        return cards
    headed = cards[23].pile is None and cards[24].pile is Pile.PYRAMID
    if headed or any(line_lengths(cards[23:], *by) == [1, *ROWS] for by in _ROW_MARKS):
        return cards[24:] + cards[:24]
    return cards


def stray_fault(stray: Stray, suited: bool) -> str:
    shown = repr(stray.text if len(stray.text) <= 24 else stray.text[:21] + "...")
    if suited and stray.text.upper() in (*RANKS, "10"):
        return f"{shown} on line {stray.line} has no suit, though the other cards do."
    return f"{shown} on line {stray.line} is not a card."


def _card_faults(cards: list[Card], suited: bool) -> Iterator[str]:
    if len(cards) != 52:
        yield f"There {'is 1 card' if len(cards) == 1 else f'are {len(cards)} cards'}, not 52."
    if len(cards) > 80:
        return
    yield from doubled_cards(cards, suited, _place)
    if missing := list((_deck(suited) - Counter(card.name for card in cards)).elements()):
        listed = listing(missing) if suited else f"Of the ranks, {listing(missing)}"
        yield f"{listed} {'is' if len(missing) == 1 else 'are'} missing."


def doubled_cards(
    cards: Sequence[Card], suited: bool, place: Callable[[Sequence[Card], int], str]
) -> Iterator[str]:
    typed = Counter(card.name for card in cards)
    for name in list(typed - _deck(suited))[:_LISTED]:
        places = (place(cards, at) for at, card in enumerate(cards) if card.name == name)
        times = "twice" if typed[name] == 2 else f"{typed[name]} times"
        yield f"{name} stands {times}: as {listing(places)}."


def _deck(suited: bool) -> Counter[str]:
    return Counter(map(card_name, range(52)) if suited else RANKS * 4)


def _place(cards: Sequence[Card], at: int) -> str:
    where = f"pyramid row {row_of(at)}" if at < 28 else f"stock card {at - 27}"
    return f"card {at + 1} (line {cards[at].line}, {where})"


def listing(names: Iterable[str]) -> str:
    shown = list(names)
    if len(shown) > _LISTED + 1:
        shown[_LISTED:] = [f"{len(shown) - _LISTED} more"]
    return " and ".join(filter(None, (", ".join(shown[:-1]), shown[-1])))


def _remedy(count: int, strays: bool) -> str:
    if count > 80:
        return "To solve several decks, put each on a line of its own."
    if strays:
        return (
            "A card is a rank (A, 2-10, J, Q, K) and a suit (c, d, h, s); a remark starts with #."
        )
    remedy = "Check the deck against the cards: it must hold all 52, each once."
    if count < 52:
        remedy += ' For a game under way, put __ for each removed card and add a "Waste:" line.'
    return remedy


def _check_layout(cards: list[Card]) -> None:
    """Refuse a whole deck whose rows or labels suggest an order other than ours."""
    for by in _ROW_MARKS:
        lengths = line_lengths(cards, *by)
        for at in range(len(lengths)):
            if lengths[at : at + 6] in ([7, 6, 5, 4, 3, 2], [8, 7, 6, 5, 4, 3]):
                raise DeckError(
                    "Rows of 7, 6, ... 1 cards are ambiguous: they may be the pyramid's rows from "
                    f"the bottom, or its diagonals, as some solvers list them. {ORDER}"
                )
        _check_rows(cards, lengths)
    stock = [at for at, card in enumerate(cards) if card.pile is Pile.STOCK]
    if stock and len(stock) < 52 and stock != list(range(28, 52)):
        raise DeckError(
            f"The stock, from line {cards[stock[0]].line}, has {len(stock)} cards. It must have 24 "
            f"and stand apart from the pyramid's 28. {ORDER}"
        )
    if line_lengths(cards) == [24, 28] and not stock:
        raise DeckError(
            "A line of 24 cards and then one of 28 are ambiguous: the first may be the stock. "
            f'If it is, put "Stock:" and "Pyramid:" before them. {ORDER}'
        )


def _check_rows(cards: list[Card], lengths: list[int]) -> None:
    """A pyramid typed in rows must have every row right, or cards would shift unnoticed."""
    wrong = [row for row, length in zip(ROWS, lengths, strict=False) if length != row]
    if len(lengths) < 7 or not 0 < len(wrong) <= 3 or (wrong == [7] and lengths[6] == 31):
        return
    row = wrong[0]
    line = cards[sum(lengths[: row - 1])].line
    raise DeckError(
        f"Row {row} of the pyramid, on line {line}, has {lengths[row - 1]} cards instead of {row}. "
        + ORDER
    )
