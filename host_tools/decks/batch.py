"""Tells a batch, with a deck on each line, from one table, and reads it."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from host_tools.decks.cards import MOST_OF_A_DECK, Reading, read_cards
from host_tools.decks.checks import NO_CARDS
from host_tools.decks.from_json import typed_lines
from host_tools.decks.piles import StockOrder
from host_tools.decks.positions import is_under_way
from host_tools.decks.reader import TITLE_RANKS, could_be_title, deck_of
from host_tools.decks.text import MAX_DECK_LENGTH, MAX_DECK_LINES, MAX_LINE_CHARACTERS, DeckError
from host_tools.decks.words import Line, split_line
from pyramid.core.cards import card_name

_MOST_HEADINGS = 20
_CARD_OF = {card_name(card).lower(): card for card in range(52)}


class Entry(NamedTuple):
    """A line of a batch: its cards, or what is wrong with it, or neither if it is a title."""

    line: int
    cards: bytes | None = None
    error: DeckError | None = None


def is_batch(text: str) -> bool:
    """Whether two lines are each most of a deck, or one is a whole deck and others hold cards."""
    long, whole, short, characters = 0, False, False, 0
    for number, line in islice(typed_lines(text), MAX_DECK_LINES):
        if len(line) > MAX_LINE_CHARACTERS:
            short = True
            continue
        reading = read_cards([split_line(number, line)])
        count = len(reading.cards)
        if reading.suited:
            long += count >= MOST_OF_A_DECK
            short = short or (0 < count != 52 and not could_be_title(reading))
        elif TITLE_RANKS < count <= 60:  # more is what a header of column numbers comes to
            long += count >= MOST_OF_A_DECK
            short = short or count != 52
        whole = whole or count == 52
        if long > 1 or (whole and short):
            return True
        characters += len(line)
        if characters > MAX_DECK_LENGTH:
            break
    return False


def read_batch(text: str, stock_order: StockOrder | None = None) -> Iterator[Entry]:
    """An entry for each line that is not blank, a comment or a label.

    What a line without cards says about order holds for the decks below it.
    """
    started = False
    headings: list[Line] = []
    heading_is_last = False
    for number, typed in typed_lines(text):
        cards = None if headings or stock_order else _plain_deck(typed)
        try:
            if not cards:
                line = split_line(number, typed)
                reading = read_cards([line])
                if line.statements and not reading.cards:
                    headings = [*headings[-_MOST_HEADINGS:], line] if heading_is_last else [line]
                    heading_is_last = True
                    continue
                heading_is_last = heading_is_last and not reading.cards
                cards = _batch_line(headings, line, reading, stock_order)
        except DeckError as error:
            titled = not started and str(error).startswith(NO_CARDS)
            yield Entry(number, error=None if titled else error)
        if cards:
            started = True
            yield Entry(number, cards)
    if heading_is_last and started:
        late = "This gives an order, but no deck follows. Move it above the decks, or delete it."
        yield Entry(headings[0].number, error=DeckError(late))


def _plain_deck(line: str) -> bytes | None:
    """A short cut for our own notation, which keeps reading quicker than solving."""
    cards = [_CARD_OF.get(word, 52) for word in line.lower().split(None, 52)]
    return bytes(cards) if len(cards) == 52 == len(set(cards) - {52}) else None


def _batch_line(
    headings: list[Line], line: Line, reading: Reading, stock_order: StockOrder | None
) -> bytes | None:
    numbers = [word.text for word in line.words]
    if not numbers or numbers in ([str(n + first) for n in range(52)] for first in (0, 1)):
        return None
    if reading.cards and line.pile and is_under_way([line], reading):
        raise DeckError("This is a game under way. Put it in a file of its own.")
    return deck_of([*headings, line], reading, stock_order)
