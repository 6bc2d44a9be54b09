"""Reads one table: a whole deck, or a game under way."""

from collections.abc import Iterator, Sequence
from itertools import islice

from host_tools.decks.cards import Reading, card_numbers, read_cards
from host_tools.decks.checks import check_known, is_plain_deck, whole_deck
from host_tools.decks.from_json import typed_lines
from host_tools.decks.given import Given, in_pass
from host_tools.decks.history import real_position
from host_tools.decks.layout import is_fresh, shown_if_refused
from host_tools.decks.order import top_first
from host_tools.decks.piles import Pile, StockOrder
from host_tools.decks.positions import is_under_way, slots_of, typed_piles
from host_tools.decks.suits import check_suits
from host_tools.decks.text import MAX_DECK_LENGTH, MAX_DECK_LINES, DeckError
from host_tools.decks.words import Line, split_line
from pyramid.core.rules import Position

TITLE_RANKS = 8  # the digits of a date


def read_deck(text: str, stock_order: StockOrder | None = None) -> bytes:
    """The cards of one whole deck, in the order of `deal_cards`."""
    position = read_position(text, Given(stock_order, open_rules=True))
    if not is_fresh(position):
        raise DeckError(
            "This is a game under way, which only `solve` takes. "
            "Type the deal as it was before the first move."
        )
    return bytes(position.cards)


def read_position(text: str, given: Given) -> Position:
    typed = list(islice(typed_lines(text), MAX_DECK_LINES + 1))
    if len(typed) > MAX_DECK_LINES or sum(len(line) for _, line in typed) > MAX_DECK_LENGTH:
        raise DeckError(
            "This is too long for one deck, and is not a batch. "
            "Give the 52 cards of one deck, or many decks with each on a line of its own."
        )
    lines = [split_line(*line) for line in typed]
    reading = read_cards(lines)
    if is_under_way(lines, reading):
        position = _under_way_below_titles(lines, given)
        return in_pass(position, [line for line in lines if line.pass_], given)
    # A title such as "As played" or "Deck 1" seems to hold cards. A whole deck below it settles it.
    for titles in _title_counts(lines) if len(reading.cards) > 52 else ():
        if is_plain_deck(below := read_cards(lines[titles:])):
            reading = below
            break
    position = Position(deck_of(lines, reading, given.stock_order), rules=given.rules)
    # Beside a whole deck, "won in pass 2" is a note.
    said = [line for line in lines if line.pass_ and (line.pass_.alone or line.pile is Pile.WASTE)]
    return in_pass(position, said, given)


def deck_of(lines: Sequence[Line], reading: Reading, stock_order: StockOrder | None) -> bytes:
    with shown_if_refused(reading.cards):
        check_suits(lines, reading)
        if len(reading.cards) < 52:
            check_known(lines, reading)
        cards = whole_deck(reading)
        typed = {Pile.PYRAMID: cards[:28], Pile.STOCK: cards[28:], Pile.WASTE: []}
        return bytes(card_numbers(cards[:28] + top_first(typed, lines, stock_order)[Pile.STOCK]))


def _under_way_below_titles(lines: list[Line], given: Given) -> Position:
    """The first reading that a real game could give, with up to three lines taken for titles."""
    for titles in (0, *_title_counts(lines)):
        try:
            return _under_way(lines, titles, given)
        except DeckError as error:
            refusal = error
        if titles < len(lines) and _is_apex(lines[titles]):
            break
    raise refusal


def _under_way(lines: list[Line], titles: int, given: Given) -> Position:
    table = lines[titles:]
    reading = read_cards(table)
    with shown_if_refused(reading.cards):
        check_suits(lines, reading)
        check_known(table, reading)
    slots = slots_of(table, reading)
    with shown_if_refused(slots):
        piles, places = typed_piles(table, reading, slots)
        return real_position(top_first(piles, lines, given.stock_order), places, given.rules)


def _title_counts(lines: list[Line]) -> Iterator[int]:
    """Each number of lines, up to three, that may be titles at the top."""
    for count, line in enumerate(lines[:3], 1):
        if not could_be_title(read_cards([line])):
            break
        yield count


def _is_apex(line: Line) -> bool:
    """Whether it is one card and no other words, which would pass for a title."""
    reading = read_cards([line])
    return len(reading.cards) == 1 and not (reading.strays or (line.label and not line.pile))


def could_be_title(line: Reading) -> bool:
    if line.suited:
        return len(line.cards) <= min(2, len(line.strays) + len(line.prose))
    return len(line.cards) <= TITLE_RANKS or len(line.cards) > 60
