"""Decks and lines as text for people. A deck that is shown can be read again."""

from collections.abc import Iterator

from pyramid.core.cards import card_name
from pyramid.core.rules import DRAW, RECYCLE, Position


def card_names(cards: bytes | bytearray) -> list[str]:
    return [card_name(card) for card in cards]


def deck_lines(cards: bytes | bytearray) -> Iterator[str]:
    names = card_names(cards)
    for row in range(7):
        first = row * (row + 1) // 2
        yield "  " * (6 - row) + "  ".join(names[first : first + row + 1])
    yield ""
    yield "Stock (top first): " + " ".join(names[28:])


def passes_text(passes: int) -> str:
    return "1 pass" if passes == 1 else f"{passes or 'unlimited'} passes"


def move_lines(position: Position, line: list[int]) -> Iterator[str]:
    """Numbered moves in plain words, played on `position`."""
    for number, move in enumerate(line, 1):
        yield f"{number:3}. {_in_words(position, move)}"
        position.apply(move)


def _in_words(position: Position, move: int) -> str:
    if move == DRAW:
        return f"Draw {card_name(position.cards[position.stock_top()])}"
    if move == RECYCLE:
        return f"Recycle the waste to start pass {position.pass_number + 1}"
    low, high = move & 63, move >> 6
    if low == high:
        return f"Remove the king {_card_at(position, low)}"
    return f"Pair {_card_at(position, high)} with {_card_at(position, low)}"


def _card_at(position: Position, place: int) -> str:
    if place < 28:
        where = f"row {next(row for row in range(8) if place < row * (row + 1) // 2)}"
    else:
        where = "waste" if place == position.waste_top() else "stock"
    return f"{card_name(position.cards[place])} ({where})"
