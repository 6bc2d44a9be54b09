"""A table as text: what `solve` shows, and reads again."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby

from host_tools.decks.cards import Card
from host_tools.decks.piles import ROWS, Pile
from host_tools.decks.text import DeckError
from pyramid.core.cards import card_name
from pyramid.core.rules import Position

GAP = "__"
_MOST_SHOWN = 80


def is_fresh(position: Position) -> bool:
    """Whether it is a whole deck, as dealt."""
    whole = position.pyramid.bit_count() + position.talon.bit_count() == 52
    return whole and not position.drawn and position.pass_number == 1


def pile_names(position: Position) -> tuple[list[str | None], list[str], list[str]]:
    """The pyramid, with None for a removed card, then the stock and the waste, each top first."""
    names = [card_name(c) if position.holds(p) else None for p, c in enumerate(position.cards)]
    split = 28 + position.drawn
    return names[:28], list(filter(None, names[split:])), list(filter(None, names[28:split]))[::-1]


def table_lines(position: Position) -> Iterator[str]:
    pyramid, stock, waste = pile_names(position)
    yield from map(_centred, _in_rows([name or GAP for name in pyramid]))
    yield ""
    yield "Stock (top first): " + (" ".join(stock) or "empty")
    if not is_fresh(position):
        yield "Waste (top first): " + (" ".join(waste) or "empty")
        yield f"Pass {position.pass_number}"


@contextmanager
def shown_if_refused(cards: Sequence[Card]) -> Iterator[None]:
    try:
        yield
    except DeckError as error:
        error.read = list(_as_read(cards))
        raise


def _as_read(cards: Sequence[Card]) -> Iterator[str]:
    """Cards that make no table, in the order and as far as possible the rows that they came in."""
    for pile, run in groupby(cards[:_MOST_SHOWN], lambda card: card.pile or Pile.PYRAMID):
        typed = [[card.name for card in row] for _, row in groupby(run, lambda card: card.line)]
        names = [name for row in typed for name in row]
        if pile is Pile.PYRAMID:
            rows = typed if 3 <= len(typed) <= 9 else _in_rows(names)
            yield from map(_centred, rows[:7])
            yield from (f"Then: {' '.join(row)}" for row in rows[7:])
        else:
            yield f"{pile.value.title()}: {' '.join(names)}"
    if len(cards) > _MOST_SHOWN:
        yield f"and {len(cards) - _MOST_SHOWN:,} more"


def _in_rows(names: list[str]) -> list[list[str]]:
    rows = [names[row * (row - 1) // 2 : row * (row + 1) // 2] for row in ROWS]
    return list(filter(None, [*rows, names[28:]]))


def _centred(row: list[str]) -> str:
    if len(row) > 9:
        return " ".join(row)
    return "  " * (7 - len(row)) + "  ".join(name.rjust(2) for name in row)
