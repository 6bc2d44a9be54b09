"""Reads a game under way: a pyramid with gaps, and a labelled stock and waste."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from host_tools.decks.cards import GAP_WORD, GONE, Card, Reading, pile_below
from host_tools.decks.checks import doubled_cards, line_lengths, stray_fault, unknown_cards
from host_tools.decks.order import Piles
from host_tools.decks.piles import ROWS, Pile
from host_tools.decks.text import DeckError
from host_tools.decks.words import Line, Word

_FACE_DOWN = re.compile(r"x+|\*+", re.I)  # what these mean in the stock or the waste
_ABOUT_PASSES = re.compile(r"\b(?:passes|redeals?|recycles?|rounds?|cycles?)\b", re.I)
_FORM = (
    "Type every row of the pyramid with __ for each removed card, "
    'then "Stock:" and "Waste:" with their cards, top first.'
)


def is_under_way(lines: Sequence[Line], reading: Reading) -> bool:
    """Whether the text is meant as a position. A deck that is merely short is not."""
    if any(card.pile is Pile.WASTE for card in reading.cards):
        return True
    if len(reading.cards) >= 52 or not any(reading.cards or line.marks for line in lines):
        return False
    if any(line.pile is Pile.WASTE and len(_words(line)) < 2 for line in lines):
        return True
    with_cards = {card.line for card in reading.cards}
    marks = [gap.text for line in lines if line.number in with_cards for gap in _gaps(line)]
    # Marks between nearly all the cards are separators.
    if len(reading.cards) < 50 and 0 < len(marks) < len(reading.cards) - 10:
        return True
    if any(mark.startswith("_") for mark in marks):
        return True
    pyramids = (_pyramid_of(slots) for slots in _ways_to_read(lines, reading))
    return any(_fitted(slots) and any(slot.rank == GONE for slot in slots) for slots in pyramids)


def slots_of(lines: Sequence[Line], reading: Reading) -> list[Card]:
    """The cards and gaps, read in the first way that makes a pyramid, if any does."""
    ways = _ways_to_read(lines, reading)
    fitting = (way for way in ways if _fitted(_pyramid_of(way)) is not None)
    return next(fitting, None) or next(_ways_to_read(lines, reading))


def typed_piles(lines: list[Line], reading: Reading, slots: list[Card]) -> tuple[Piles, list[int]]:
    """Each pile's cards as they were typed, and the places of the pyramid's."""
    _check_words(lines, reading)
    pyramid = _fitted(_pyramid_of(slots))
    if pyramid is None:
        raise _misfit(_pyramid_of(slots))
    _check_labels(lines, slots)
    if faults := list(doubled_cards(reading.cards, reading.suited, _where)):
        raise DeckError(" ".join([*faults, "Check the table against the cards."]))
    places = [place for place, slot in enumerate(pyramid) if slot.rank != GONE]
    piles = {pile: [s for s in slots if s.pile is pile and s.rank != GONE] for pile in Pile}
    return piles | {Pile.PYRAMID: [pyramid[place] for place in places]}, places


def _check_words(lines: Sequence[Line], reading: Reading) -> None:
    with_cards = {card.line for card in reading.cards}
    notes = {line.number for line in lines if line.label and not line.pile} - with_cards
    for line in lines:
        if line.words and _ABOUT_PASSES.search(line.label):
            raise DeckError(f'Line {line.number} counts passes. Write it as "Pass 2 of 3".')
    for stray in reading.strays:
        if stray.line in notes or GAP_WORD.fullmatch(stray.text):
            continue
        if _could_be_a_card(stray.text, stray.at_edge):
            raise DeckError(f"{stray_fault(stray, reading.suited)} {_FORM}")


def _could_be_a_card(word: str, at_edge: bool) -> bool:
    """A whole deck proves that a word at the edge of a line is no card. A position cannot."""
    short = len(word) <= 2 and word.isalnum() and word.lower() not in ("no", "is", "in", "of", "my")
    return short or not at_edge


def _where(cards: Sequence[Card], at: int) -> str:
    return f"a {(cards[at].pile or Pile.PYRAMID).value} card on line {cards[at].line}"


def _words(line: Line) -> list[Word]:
    return [word for word in line.words if not GAP_WORD.fullmatch(word.text)]


def _gaps(line: Line) -> list[Word]:
    """All on a line that may stand for a removed card."""
    words = [word for word in line.words if GAP_WORD.fullmatch(word.text)]
    return sorted([*line.marks, *words], key=attrgetter("at"))


def _ways_to_read(lines: Sequence[Line], reading: Reading) -> Iterator[list[Card]]:
    """The cards with gaps among them, for each choice of the marks that are gaps.

    Dashes and dots also serve as separators, bullets and rules, and `____` may be two gaps.
    """
    marks = sorted({gap.text for line in lines for gap in _gaps(line)}, key=lambda m: (-len(m), m))
    yield _slots(lines, reading, {mark: 1 for mark in marks if len(mark) < 3 or mark.isalpha()})
    yield _slots(lines, reading, dict.fromkeys(marks, 1))
    for mark in marks[:12]:
        yield _slots(lines, reading, {mark: 1})
    for sign in sorted({mark[0] for mark in marks})[:12]:
        for width in (2, 1):
            runs = {mark: len(mark) // width for mark in marks if set(mark) == {sign}}
            yield _slots(lines, reading, runs)


def _slots(lines: Sequence[Line], reading: Reading, gaps_in: dict[str, int]) -> list[Card]:
    """`gaps_in` gives the number of gaps that each mark stands for."""
    cards = {line: list(run) for line, run in groupby(reading.cards, attrgetter("line"))}
    slots: list[Card] = []
    pile = None
    for line in lines:
        row = cards.get(line.number, [])
        if row or not _words(line):
            taken = {card.word for card in row}
            gaps = [
                Card(GONE, None, line.number, gap.pile or pile, gap.group, gap.at, gap.text)
                for gap in _gaps(line)
                if gap in line.marks or gap.at not in taken
                for _ in range(gaps_in.get(gap.text, 0))
            ]
            slots += sorted(gaps + row, key=attrgetter("word"))
        pile = pile_below(line, row) or pile
    # The piles may stand first, where the pyramid's shape shows that they do.
    if not _pyramid_of(slots) and line_lengths(slots)[-7:] == ROWS:
        slots[-28:] = [slot._replace(pile=Pile.PYRAMID) for slot in slots[-28:]]
    return slots


def _pyramid_of(slots: list[Card]) -> list[Card]:
    return [slot for slot in slots if slot.pile in (None, Pile.PYRAMID)]


def _fitted(slots: list[Card]) -> list[Card] | None:
    """The pyramid's places, if that is what these are. Rows that are all gone may be left out."""
    with_cards = {slot.line for slot in slots if slot.rank != GONE}
    rows = [slot for slot in slots if slot.line in with_cards]
    if line_lengths(rows) == ROWS[: len(with_cards)] and slots:
        return rows
    lengths = line_lengths(slots)
    in_rows = len(lengths) == 7 and lengths != ROWS and len(set(lengths[:-1])) > 1
    return slots if len(slots) == 28 and not in_rows else None


def _misfit(slots: list[Card]) -> DeckError:
    lengths = line_lengths(slots)
    if len(slots) > 28 and (lengths[:7] == ROWS or lengths[0] == 28):
        if slots[28].rank != GONE or len(lengths) > 7:
            return DeckError(f"The cards from line {slots[28].line} on have no label. {_FORM}")
    elif lengths[:2] == ROWS[:2]:
        row = next(row for row, length in enumerate(lengths, 1) if length != row)
        return DeckError(
            f"Row {row} of the pyramid, on line {slots[sum(lengths[: row - 1])].line}, must "
            f"have {row} cards and gaps, but has {lengths[row - 1]}. {_FORM}"
        )
    if lengths[:3] == [7, 6, 5]:
        return DeckError(f"Rows of 7, 6, ... 1 are ambiguous: start from the apex. {_FORM}")
    return DeckError(f"The pyramid has {len(slots)} cards and gaps, not 28. {_FORM}")


def _check_labels(lines: Sequence[Line], slots: list[Card]) -> None:
    """Cards under another heading, such as "Removed:", must not join the pile above them."""
    by_line = {line: list(run) for line, run in groupby(slots, attrgetter("line"))}
    other_heading, waste_labels = False, 0
    for line in lines:
        row = [
            slot for slot in by_line.get(line.number, []) if slot.pile in (Pile.STOCK, Pile.WASTE)
        ]
        if any(slot.rank == GONE and _FACE_DOWN.fullmatch(slot.text) for slot in row):
            raise unknown_cards([(s.text, s.line) for s in row if _FACE_DOWN.fullmatch(s.text)])
        cards = [slot for slot in row if slot.rank != GONE]
        words = _words(line)
        if line.pile:
            other_heading = False
        elif line.label or (words and not (cards and cards[0].word <= words[0].at)):
            other_heading = other_heading or not line.statements
        waste_labels += any(line.words[card.word].pile is Pile.WASTE for card in cards)
        strangers = any(line.words[card.word].under_other_label for card in cards)
        if cards and (other_heading or strangers or waste_labels > 1):
            raise DeckError(
                f"It is not clear which pile the cards on line {line.number} are in. "
                f"Leave out cards that were removed. {_FORM}"
            )
