"""Finds the cards among the words of a deck, in whichever notation it is typed."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from host_tools.decks.words import Line, Pile, Word
from pyramid.core.cards import RANKS, SUITS

_RANK_OF = {name.lower(): rank for rank, name in enumerate(RANKS)}
_RANK_OF |= {f"{rank + 1:0{width}}": rank for rank in range(13) for width in (1, 2)} | {"0": 9}
_RANK = "(?P<rank>1[0-3]|0[1-9]|[0-9atjqk])"


class Notation(NamedTuple):
    card: re.Pattern[str]
    suited: bool

    def read(self, word: str) -> list[tuple[int, int]]:
        """The rank and suit of each card that a word is made of; none unless it is all cards."""
        matches = list(self.card.finditer(word.lower()))
        if sum(len(match[0]) for match in matches) != len(word):
            return []
        return [
            (_RANK_OF[m["rank"]], SUITS.index(m["suit"]) if self.suited else 0) for m in matches
        ]


_SUITED = [
    Notation(re.compile(f"{_RANK}(?P<suit>[cdhs])"), True),
    Notation(re.compile(f"(?P<suit>[cdhs]){_RANK}"), True),
]
# `12` may be a queen, or an ace and a two. Each way of reading finds more cards than the last, so
# at most one of them can come to 52.
_UNSUITED = [
    Notation(re.compile(f"(?P<rank>{whole}[0-9atjqk])"), False)
    for whole in ("^(?:1[1-3]|0[1-9])$|10|", "10|", "")
]


class Card(NamedTuple):
    rank: int
    suit: int
    line: int
    pile: Pile | None
    group: int
    word: int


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
        return _read(lines, notation)
    first = _read(lines, _UNSUITED[0])
    readings = (_read(lines, each) for each in _UNSUITED[1:] if len(first.cards) < 52)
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
                Card(rank, suit, line.number, word.pile or pile, word.group, index)
                for index, word in enumerate(line.words)
                for rank, suit in found[index]
            )
        if line.pile is not Pile.WASTE or not line.words:  # "No waste" is no heading
            pile = line.pile or pile
    return reading


def _is_prose(words: list[Word], found: list[list[tuple[int, int]]], suited: bool) -> bool:
    """Titles hold look-alikes: the `As` of "As dealt today", the `5` of "5 May"."""
    plain = sum(
        len(word.text) > 2 and (suited or not word.text.isdecimal())
        for word, cards in zip(words, found, strict=True)
        if not cards
    )
    if not suited:
        return bool(plain) and sum(map(bool, found)) <= 2 * plain and sum(map(len, found)) < 20
    cards = sum(map(len, found))
    return cards <= 2 and plain > cards


def _strays(line: Line, found: list[list[tuple[int, int]]]) -> Iterator[Stray]:
    held = [index for index, cards in enumerate(found) if cards]
    remark = False
    for index, word in enumerate(line.words):
        if found[index]:
            continue
        before = not held or index < held[0]
        remark = remark or (not before and index > held[-1] and len(word.text) > 2)
        yield Stray(word.text, line.number, (before or remark) and word.text.lower() != "joker")
