"""Tells one deck from a batch of them, and reads either."""

import json
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from host_tools.decks.cards import Reading, read_cards
from host_tools.decks.checks import NO_CARDS, is_plain_deck, whole_deck
from host_tools.decks.text import DeckError, numbered_lines
from host_tools.decks.words import Line, split_line
from pyramid.core.cards import card_name

MAX_LINE_CHARACTERS = 4000
# These bound one deck with its notes, and what stands before the second deck of a batch.
MAX_DECK_LINES = 300
MAX_DECK_CHARACTERS = 20_000

_DECK_LINE_CARDS = 32  # more than a pyramid, or its last row and the stock
_TITLE_RANKS = 8  # the digits of a date
_CARD_OF = {card_name(card).lower(): card for card in range(52)}


class Entry(NamedTuple):
    """A line of a batch: its cards, or what is wrong with it, or neither if it is a title."""

    line: int
    cards: bytes | None = None
    error: str | None = None


def is_batch(text: str) -> bool:
    """Whether two lines are each most of a deck, or one is a whole deck and others hold cards."""
    long, whole, short, characters = 0, False, False, 0
    for number, line in islice(numbered_lines(text), MAX_DECK_LINES):
        if len(line) > MAX_LINE_CHARACTERS:
            short = True
            continue
        reading = read_cards([_split(number, line)])
        count = len(reading.cards)
        if reading.suited:
            long += count >= _DECK_LINE_CARDS
            short = short or (0 < count != 52 and not _could_be_title(reading))
        elif _TITLE_RANKS < count <= 60:  # more is what a header of column numbers comes to
            long += count >= _DECK_LINE_CARDS
            short = short or count != 52
        whole = whole or count == 52
        if long > 1 or (whole and short):
            return True
        characters += len(line)
        if characters > MAX_DECK_CHARACTERS:
            break
    return False


def read_deck(text: str) -> bytes:
    """The cards of one deck, in the order of `deal_cards`."""
    typed = list(islice(numbered_lines(text), MAX_DECK_LINES + 1))
    if len(typed) > MAX_DECK_LINES or sum(len(line) for _, line in typed) > MAX_DECK_CHARACTERS:
        raise DeckError(
            "This is too long for one deck, and is not a batch. "
            "Give the 52 cards of one deck, or many decks with each on a line of its own."
        )
    lines = [_split(*line) for line in typed]
    reading = read_cards(lines)
    # A title such as "As played" or "Deck 1" seems to hold cards. A whole deck below it settles it.
    for titles in range(1, 4) if len(reading.cards) > 52 else ():
        if not _could_be_title(read_cards(lines[titles - 1 : titles])):
            break
        if is_plain_deck(below := read_cards(lines[titles:])):
            return whole_deck(below)
    return whole_deck(reading)


def _could_be_title(line: Reading) -> bool:
    if line.suited:
        return len(line.cards) <= min(2, len(line.strays) + len(line.prose))
    return len(line.cards) <= _TITLE_RANKS or len(line.cards) > 60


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
