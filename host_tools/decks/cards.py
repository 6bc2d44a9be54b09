"""Finds the cards among the words of a deck, in whichever notation it is typed."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from host_tools.decks.piles import Pile
from host_tools.decks.words import Line, Word
from pyramid.core.cards import RANKS, SUITS

_RANK_OF = {name.lower(): rank for rank, name in enumerate(RANKS)}
_RANK_OF |= {f"{rank + 1:0{width}}": rank for rank in range(13) for width in (1, 2)}
_RANK_OF |= {"0": 9, "x": 9}
_RANK = "(?P<rank>1[0-3]|0[1-9]|[0-9atjqkx])"

MOST_OF_A_DECK = 32  # cards: more than a pyramid, or its last row and the stock
GONE = -1
"""The rank of a gap in the pyramid."""
GAP_WORD = re.compile(r"x+|00|gone|empty|blank|none|nil|null|[□▢☐░∅\xd7]+", re.IGNORECASE)


class Notation(NamedTuple):
    card: re.Pattern[str]
    suited: bool

    def read(self, word: str) -> list[tuple[int, int | None]]:
        """The rank and suit of each card that a word is made of; none unless it is all cards."""
        matches = list(self.card.finditer(word.lower()))
        if sum(len(match[0]) for match in matches) != len(word):
            return []
        return [
            (_RANK_OF[m["rank"]], SUITS.index(m["suit"]) if self.suited else None) for m in matches
        ]


_SUITED = [
    Notation(re.compile(f"{_RANK}(?P<suit>[cdhs])"), True),
    Notation(re.compile(f"(?P<suit>[cdhs]){_RANK}"), True),
]
# `12` may be a queen, or an ace and a two. Each way of reading finds more cards than the last, so
# at most one of them can come to 52.
_WHOLE_NUMBERS = ("^(?:1[1-3]|0[1-9])$|10|", "10|", "")
_UNSUITED, _UNSUITED_WITH_X = (
    [Notation(re.compile(f"(?P<rank>{whole}[0-9atjqk{x}])"), False) for whole in _WHOLE_NUMBERS]
    for x in ("", "x")
)


class Card(NamedTuple):
    rank: int
    suit: int | None
    line: int
    pile: Pile | None
    group: int
    word: int
    text: str  # of its word

    @property
    def name(self) -> str:
        if self.rank == GONE:
            return "__"
        return RANKS[self.rank] + ("" if self.suit is None else SUITS[self.suit])


def card_numbers(cards: Sequence[Card]) -> list[int]:
    """As in `core.cards`. Without suits, each rank gets c, d, h, s in order."""
    ranks = [card.rank for card in cards]
    return [
        4 * card.rank + (ranks[:at].count(card.rank) if card.suit is None else card.suit)
        for at, card in enumerate(cards)
    ]


class Stray(NamedTuple):
    """A word that is no card. One at the edge of a line may be a remark, if the deck is whole."""

    text: str
    line: int
    at_edge: bool


class Reading(NamedTuple):
    cards: list[Card]
    suited: bool
    strays: list[Stray]
    prose: list[int]  # the numbers of the lines that were taken for titles or notes


def read_cards(lines: Sequence[Line]) -> Reading:
    words = [word.text for line in lines for word in line.words]
    suited, notation = max(
        ((sum(len(each.read(word)) for word in words), each) for each in _SUITED),
        key=lambda found: found[0],
    )
    if suited >= 20 or suited > sum(len(_UNSUITED[0].read(word)) for word in words):
        reading = _read(lines, notation)
        # A deck that is whole without them has no X for a ten: "XD" is then part of a note.
        others = [card for card in reading.cards if card.rank != 9 or "x" not in card.text.lower()]
        return reading._replace(cards=others) if len(others) == 52 else reading
    ranks = _read_ranks(lines, _UNSUITED)
    # A lone X is a ten only where tens are written in no other way. Else it is a slip, or a gap.
    with_x = _read_ranks(lines, _UNSUITED_WITH_X) if "x" in "".join(words).lower() else ranks
    tens = [card.text.lower() for card in with_x.cards if card.rank == 9]
    return with_x if sum("x" in ten for ten in tens) == len(tens) <= 4 else ranks


def _read_ranks(lines: Sequence[Line], notations: list[Notation]) -> Reading:
    first = _read(lines, notations[0])
    readings = (_read(lines, each) for each in notations[1:] if len(first.cards) < 52)
    return next((reading for reading in readings if len(reading.cards) == 52), first)


def _read(lines: Sequence[Line], notation: Notation) -> Reading:
    reading = Reading([], notation.suited, [], [])
    pile = None
    for line in lines:
        found = [notation.read(word.text) for word in line.words]
        if _is_prose(line.words, found, notation.suited):
            reading.prose.append(line.number)
        else:
            reading.strays.extend(_strays(line, found))
            reading.cards.extend(
                Card(rank, suit, line.number, word.pile or pile, word.group, index, word.text)
                for index, word in enumerate(line.words)
                for rank, suit in found[index]
            )
        pile = pile_below(line, reading.cards[-1:]) or pile
    return reading


def pile_below(line: Line, cards_so_far: Sequence[Card]) -> Pile | None:
    """The label of a line that holds for those below it. "No waste" is no heading."""
    listed = any(card.line == line.number and card.pile is line.pile for card in cards_so_far)
    return line.pile if line.pile is not Pile.WASTE or listed or not line.words else None


def _is_prose(words: list[Word], found: list[list[tuple[int, int | None]]], suited: bool) -> bool:
    """Titles hold look-alikes: the `As` of "As dealt today", the `5` of "5 May"."""
    pairs = list(zip(words, found, strict=True))
    if any(found) and all(cards or GAP_WORD.fullmatch(w.text) for w, cards in pairs):
        return False
    plain = sum(
        len(word.text) > 2 and (suited or not word.text.isdecimal())
        for word, cards in pairs
        if not cards
    )
    if not suited:
        return bool(plain) and sum(map(bool, found)) <= 2 * plain and sum(map(len, found)) < 20
    cards = sum(map(len, found))
    return cards <= 2 and plain > cards


def _strays(line: Line, found: list[list[tuple[int, int | None]]]) -> Iterator[Stray]:
    held = [index for index, cards in enumerate(found) if cards]
    remark = False
    for index, word in enumerate(line.words):
        if found[index]:
            continue
        before = not held or index < held[0]
        remark = remark or (not before and index > held[-1] and len(word.text) > 2)
        yield Stray(word.text, line.number, (before or remark) and word.text.lower() != "joker")
