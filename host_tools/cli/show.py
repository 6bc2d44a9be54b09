"""Decks and lines as text for people. A deck that is shown can be read again."""

from collections.abc import Iterator

from host_tools.decks.checks import listing
from host_tools.decks.layout import table_lines
from host_tools.decks.piles import row_of
from pyramid.core.cards import RANKS, card_name
from pyramid.core.cover import ABOVE, BENEATH
from pyramid.core.rules import DRAW, RECYCLE, Position, places


def card_names(cards: bytes | bytearray) -> list[str]:
    return [card_name(card) for card in cards]


def deck_lines(cards: bytes | bytearray) -> Iterator[str]:
    return table_lines(Position(cards))


def passes_text(passes: int) -> str:
    return "1 pass" if passes == 1 else f"{passes or 'unlimited'} passes"


def rules_text(passes: int, open_rules: bool) -> str:
    return f"{'open' if open_rules else 'classic'} rules, {passes_text(passes)}"


def move_lines(position: Position, line: list[int]) -> Iterator[str]:
    """Numbered moves in plain words, played on `position`."""
    for number, move in enumerate(line, 1):
        yield f"{number:3}. {_in_words(position, move)}"
        position.apply(move)


def partners_text(position: Position, stranded: list[int]) -> str:
    """Why these pyramid cards, all of one rank, cannot each get a partner."""
    cards = listing(_card_at(position, place) for place in stranded)
    partners = [p for p in range(52) if position.holds(p) and position.pairs(p, stranded[0])]
    rank = RANKS[12 - position.ranks[stranded[0]]].replace("T", "10")
    if not partners:
        return f"No {rank} is left for {cards}."
    if len(stranded) == 1:
        left = listing(_card_at(position, place) for place in partners)
        lie = "partner, {}, lies" if len(partners) == 1 else "partners, {}, lie"
        return f"{cards} can never be paired: its only {lie.format(left)} above or beneath it."
    in_reach = [
        _card_at(position, partner)
        for partner in partners
        if partner >= 28 or any(not (ABOVE[partner] | BENEATH[partner]) >> p & 1 for p in stranded)
    ]
    others = " The rest lie above or beneath them." if len(in_reach) < len(partners) else ""
    return f"{cards} cannot each get a partner: they have only {listing(in_reach)}.{others}"


def _in_words(position: Position, move: int) -> str:
    if move == DRAW:
        return f"Draw {card_name(position.cards[position.stock_top()])}"
    if move == RECYCLE:
        return f"Recycle the waste to start pass {position.pass_number + 1}"
    cards = [_card_at(position, place) for place in reversed(places(move))]
    return f"Remove the king {cards[0]}" if len(cards) == 1 else f"Pair {' with '.join(cards)}"


def _card_at(position: Position, place: int) -> str:
    if place < 28:
        where = f"row {row_of(place)}"
    else:
        where = "waste" if place == position.waste_top() else "stock"
    return f"{card_name(position.cards[place])} ({where})"
