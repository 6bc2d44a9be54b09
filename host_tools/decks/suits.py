"""Refuses to supply suits to a text that has its own, in some form that was not read."""

import re
from collections import Counter
from collections.abc import Sequence

from host_tools.decks.cards import Reading
from host_tools.decks.text import DeckError
from host_tools.decks.words import Line

_WORD = re.compile(r"[^\W\d_]+(?:['\u2019]\w+)?|[^\w\s\0-\x7f]")
_SUIT = re.compile(r"(?:suit|club|diamond|heart|spade)s?|[cdhs]|(?P<run>[cdhs]{4,})")


def check_suits(lines: Sequence[Line], reading: Reading) -> None:
    """A title may name a suit or two. Four of them, or a word for each card, are the cards' own."""
    if reading.suited:
        return
    words = [(word, line.number) for line in lines for word in _WORD.findall(line.text.lower())]
    suits = [
        (word, number)
        for word, number in words
        if (match := _SUIT.fullmatch(word))
        for _ in match["run"] or "1"
    ]
    if len(suits) < (min(4, len(reading.cards)) or 13):
        suits = _other_names(words, reading)
    if suits:
        raise DeckError(
            f"The cards seem to have suits ({suits[0][0][:24]!r} on line {suits[0][1]}), in a form "
            "that cannot be read. Write each suit beside its rank, as c, d, h, s, a sign or an "
            "English name; or leave the suits out."
        )


def _other_names(words: list[tuple[str, int]], reading: Reading) -> list[tuple[str, int]]:
    """Four words that between them stand once for each card are suits, in whatever language."""
    ranks = {card.text.lower() for card in reading.cards} | set("atjqkx")
    counts = Counter(word for word, _ in words if word not in ranks)
    names = dict([each for each in counts.most_common() if 1 < each[1] <= 13][:4])
    if len(names) < 4 or sum(names.values()) not in (len(reading.cards), 52):
        return []
    return [each for each in words if each[0] in names]
