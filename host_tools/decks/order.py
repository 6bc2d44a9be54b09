"""Puts the stock and the waste top first, as the text says that they run, or refuses it."""

import re
from collections.abc import Sequence

from host_tools.decks.cards import Card
from host_tools.decks.piles import Pile, StockOrder
from host_tools.decks.statements import BACK, ON, Meaning, Statement
from host_tools.decks.text import DeckError
from host_tools.decks.words import Line

Piles = dict[Pile, list[Card]]
Senses = dict[Pile | None, bool | None]
"""Each pile that is meant, and whether its top is last. None for what cannot be told."""

_REMEDY = (
    "Type the pyramid from its apex, each row from left to right, and label a pile as "
    '"Stock (top first):" or "Stock (top last):". If the words are not about order, delete them.'
)


def top_first(piles: Piles, lines: Sequence[Line], stock_order: StockOrder | None) -> Piles:
    """`piles` are as they were typed. `stock_order` is for a text that does not say."""
    turned: dict[Pile, tuple[bool, str]] = {}
    if stock_order:
        turned[Pile.STOCK] = stock_order is StockOrder.TOP_LAST, f"--stock-order {stock_order}"
    heading = None  # a label that no card has followed yet
    for line in lines:
        here = [pile for pile in piles if any(card.line == line.number for card in piles[pile])]
        beside = None if len(here) > 1 else here[0] if here else heading
        for said in line.statements:
            source = f"{said.text[:60]!r} on line {line.number}"
            is_pointer = said.meaning.is_pointer
            senses = _pointed_at(said, line, piles) if is_pointer else _senses(said, beside)
            for pile, top_last in senses.items():
                if pile and len(piles[pile]) < 2:
                    continue
                if top_last is None or (top_last and pile in (None, Pile.PYRAMID)):
                    raise DeckError(f"{source} gives an order that cannot be followed. {_REMEDY}")
                if pile and turned.setdefault(pile, (top_last, source))[0] != top_last:
                    raise DeckError(
                        f"{turned[pile][1]} and {source} disagree about the order of the "
                        f"{pile.value}. Keep the one that is right."
                    )
        heading = None if here else line.pile or heading
    backwards = [pile for pile, (top_last, _) in turned.items() if top_last]
    return {pile: cards[::-1] if pile in backwards else cards for pile, cards in piles.items()}


def _senses(said: Statement, beside: Pile | None) -> Senses:
    meant: Sequence[Pile | None] = said.piles
    return {pile: said.meaning.top_last(pile) for pile in meant or [said.label or beside]}


def _pointed_at(said: Statement, line: Line, piles: Piles) -> Senses:
    """What follows from "top" or "bottom" beside a card, which must be at an end of its pile."""
    pile_of = {card: pile for pile in said.piles or Pile for card in piles[pile]}
    cards = sorted(pile_of, key=lambda card: (card.line, card.word))
    on_line = [card for card in cards if card.line == line.number]
    if said.card:
        near = [card for card in cards if card.text.lower() == said.card.lower()]
    else:
        cards = on_line or cards
        at = sum((card.line, card.word) < (line.number, said.word) for card in cards)
        before, after = cards[:at][-1:], cards[at:][:1]
        if re.search(f"(:|{ON})$", said.text):
            near = after
        else:
            near = before if re.search(BACK, said.text) else before + after
    is_top = said.meaning is Meaning.TOP_HERE
    senses: Senses = {}
    for card in near:
        pile = pile_of[card]
        is_first = card is piles[pile][0]
        if is_first or pile is Pile.PYRAMID or (card is piles[pile][-1] and said.text[-1] != ":"):
            # On a line of its own it may mark the foot of a column, but not the end of a row.
            in_rows = len({each.line for each in piles[pile]}) < len(piles[pile])
            is_loose = in_rows and not (on_line or said.card or pile is Pile.PYRAMID)
            senses[pile] = None if is_loose and is_top != is_first else is_top != is_first
    if len(senses) > 1 and senses.get(Pile.PYRAMID):  # it stands between the pyramid and a pile
        del senses[Pile.PYRAMID]
    is_unclear = (cards and not senses) or (len(senses) > 1 and any(senses.values()))
    return {None: None} if is_unclear else senses
