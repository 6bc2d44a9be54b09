"""Tells one deck from a batch of them, and reads either."""

import json
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from host_tools.decks.cards import read_cards
from host_tools.decks.checks import NO_CARDS, whole_deck
from host_tools.decks.text import DeckError, numbered_lines
from host_tools.decks.words import Line, split_line
from pyramid.core.cards import card_name

MAX_LINE_CHARACTERS = 4000
MAX_DECK_LINES = 300  # of one deck with its notes, or before the second deck of a batch

_DECK_LINE_CARDS = 32  # more than a pyramid, or its last row and the stock
_CARD_OF = {card_name(card).lower(): card for card in range(52)}


class Entry(NamedTuple):
    """A line of a batch: its cards, or what is wrong with it, or neither if it is a title."""

    line: int
    cards: bytes | None = None
    error: str | None = None


def is_batch(text: str) -> bool:
    """Whether two lines are each most of a deck, or one is a whole deck and others hold cards."""
    long, whole, short = 0, False, False
    for number, line in islice(numbered_lines(text), MAX_DECK_LINES):
        if len(line) > MAX_LINE_CHARACTERS:
            short = True
            continue
        reading = read_cards([_split(number, line)])
        count = len(reading.cards)
        # Ranks alone are also what a header of column numbers looks like.
        long += count >= _DECK_LINE_CARDS and (reading.suited or count <= 60)
        whole = whole or count == 52
        short = short or (0 < count != 52 and (reading.suited or 8 < count <= 60))
        if long > 1 or (whole and short):
            return True
    return False


def read_deck(text: str) -> bytes:
    """The cards of one deck, in the order of `deal_cards`."""
    lines = list(islice(numbered_lines(text), MAX_DECK_LINES + 1))
    if len(lines) > MAX_DECK_LINES or sum(len(line) for _, line in lines) > 5 * MAX_LINE_CHARACTERS:
        raise DeckError(
            "This is too long for one deck, and is not a batch. "
            "Give the 52 cards of one deck, or many decks with each on a line of its own."
        )
    return whole_deck(read_cards([_split(*line) for line in lines]))


def read_batch(text: str) -> Iterator[Entry]:
    """An entry for each line that is not blank, a comment or a label."""
    started = False
    for number, line in numbered_lines(text):
        try:
            cards = _plain_deck(line) or _batch_line(number, line)
        except DeckError as error:
            titled = not started and str(error).startswith(NO_CARDS)
            yield Entry(number, error=None if titled else str(error))
        else:
            if cards:
                started = True
                yield Entry(number, cards)


def _plain_deck(line: str) -> bytes | None:
    """A short cut for our own notation, which keeps reading quicker than solving."""
    cards = [_CARD_OF.get(word, 52) for word in line.lower().split(None, 52)]
    return bytes(cards) if len(cards) == 52 == len(set(cards) - {52}) else None


def _batch_line(number: int, text: str) -> bytes | None:
    line = _split(number, text)
    numbers = [word.text for word in line.words]
    if not numbers or numbers in ([str(n + first) for n in range(52)] for first in (0, 1)):
        return None
    return whole_deck(read_cards([line]))


def _split(number: int, text: str) -> Line:
    if len(text) > MAX_LINE_CHARACTERS:
        raise DeckError(
            f"Line {number} is too long: the limit is {MAX_LINE_CHARACTERS:,} characters. "
            "Put each deck on a line of its own."
        )
    return split_line(number, _json_cards(text) or text)


def _json_cards(text: str) -> str | None:
    """The cards of a line that `deal --json` or `solve --json` printed."""
    try:
        return " ".join(json.loads(text)["cards"]) if text.startswith("{") else None
    except (ValueError, KeyError, TypeError, RecursionError):
        return None
