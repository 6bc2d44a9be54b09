"""Reads JSON as JSON, and writes each table that it holds as the line that a person would type."""

import json
import re
import reprlib
from collections.abc import Iterator
from itertools import islice
from typing import Any

from host_tools.decks.cards import MOST_OF_A_DECK, read_cards
from host_tools.decks.layout import GAP
from host_tools.decks.piles import ANY_PILE
from host_tools.decks.text import MAX_LINE_CHARACTERS, numbered_lines
from host_tools.decks.words import split_line

_RANK_KEYS = ("rank", "face", "value", "number")  # a value may be a score, so it comes late
_ANSWER_KEYS = ("moves", "why")  # of `solve --json`, which name cards again
_PILE = re.compile(rf"{ANY_PILE}|row ?\d|cards|deck", re.IGNORECASE)
_DEEPEST = 6


def typed_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines to read, with their numbers. JSON may stand below a title, or line by line."""
    opening = re.search(r"^[ \t]*[\[{]", text, re.MULTILINE)
    start, end = opening.start() if opening else len(text), max(map(text.rfind, "]}")) + 1
    document = None if re.match(r".*[^\s;,`]", text[end:]) else _parsed(text[start:end])
    if not document:
        for number, line in numbered_lines(text):
            table = _parsed(line.rstrip(", ")) if line[0] in "[{" and "{" in line else None
            yield number, _line(table) if table else line
        return
    tables, first = _tables(document), text.count("\n", 0, start) + 1
    # A deck is known by its line if it has one to itself, and else by its place in the list.
    own = [number for number, line in numbered_lines(text[start:end], first) if len(line) >= 52]
    places = range(1, len(tables) + 1) if len(tables) > 1 else [first]
    yield from numbered_lines(text[:start])
    yield from zip(own if len(own) == len(tables) > 1 else places, map(_line, tables), strict=True)
    yield from numbered_lines(text[end:], text.count("\n", 0, end) + 1)


def _parsed(text: str) -> Any:  # noqa: ANN401
    try:
        return json.loads(re.sub(r",(?=\s*[\]}])", "", text))  # people leave a last comma
    except (ValueError, RecursionError):
        return None


def _tables(document: Any) -> list[Any]:  # noqa: ANN401
    """The decks of a list, which may stand under a key; or else the document as one table."""
    facts = dict(islice(document.items(), 20)) if isinstance(document, dict) else {}
    for key, value in facts.items():
        if _is_list_of_decks(value):
            shared = {k: reprlib.repr(v) for k, v in facts.items() if k != key and v is not False}
            return [shared | {"deck": deck} for deck in value]
    return document if _is_list_of_decks(document) else [document]


def _is_list_of_decks(value: object) -> bool:
    firsts = map(_line, value[:3] if isinstance(value, list) else ())
    lines = (split_line(1, line[:MAX_LINE_CHARACTERS]) for line in firsts)
    return any(len(read_cards([line]).cards) >= MOST_OF_A_DECK for line in lines)


def _line(table: object) -> str:
    """What is no card becomes a comment, where words about order and suits still count."""
    notes: list[str] = []
    cards = " ".join(islice(_words(table, notes, 0), MAX_LINE_CHARACTERS))
    return (f"{cards} # notes; {'; '.join(notes)}" if notes else cards).replace("\n", " / ")


def _words(value: object, notes: list[str], depth: int) -> Iterator[str]:
    if depth > _DEEPEST:
        yield "?"
    elif isinstance(value, list):
        for item in value:
            yield from _words(item, notes, depth + 1)
        yield "/"  # as between rows
    elif isinstance(value, dict):
        items = islice(value.items(), MAX_LINE_CHARACTERS)
        facts = {key.replace("_", " "): fact for key, fact in items if fact is not False}
        yield from _card(facts) or _parts(facts, notes, depth + 1)
    else:
        yield GAP if value is None else str(value)


def _card(facts: dict[str, Any]) -> list[str]:
    """An object that is one card, and its pile if it names one. Quotes keep it together."""
    known = {key.lower(): str(fact) for key, fact in facts.items()}
    pile = [f"{fact}:" for fact in known.values() if _PILE.fullmatch(fact)]
    if "suit" in known:
        rank = next((known[key] for key in _RANK_KEYS if key in known), "?")
        return [*pile, f"`{rank} suit={known['suit']}`"]
    if any(_holds_cards(*item) for item in facts.items()):
        return []
    return ["`", *(f"({key})" if fact is True else str(fact) for key, fact in facts.items()), "`"]


def _parts(facts: dict[str, Any], notes: list[str], depth: int) -> Iterator[str]:
    is_whole = isinstance(facts.get("cards"), list) and len(facts["cards"]) == 52
    for key, fact in facts.items():
        if key == "pass":
            yield f"Pass {fact}"
        elif key in _ANSWER_KEYS:
            continue
        elif key == "cards" if is_whole else _holds_cards(key, fact):
            yield f"{key}:"
            yield from _words(fact, notes, depth)
        else:
            notes.append(f"{key} {fact}"[:200].removesuffix(" True"))


def _holds_cards(key: str, fact: object) -> bool:
    if isinstance(fact, dict):
        return bool(_PILE.fullmatch(key)) or any(isinstance(each, list) for each in fact.values())
    return isinstance(fact, list) or (isinstance(fact, str) and bool(_PILE.fullmatch(key)))
