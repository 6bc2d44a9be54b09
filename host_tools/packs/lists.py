"""Reads the deal numbers of `pack build --deals`: typed, or as `pack list` prints them."""

import json
import re
import sys
from collections.abc import Iterable, Iterator

from host_tools.system.errors import UserError
from host_tools.system.text import decode
from pyramid.core.cards import MAX_DEAL

MOST_DEALS = 1_000_000
MOST_BYTES = 64_000_000

_LISTED = re.compile(r"\s*(\d+) +(?:easy|medium|hard) ")  # a row of `pack list`
_DASH = re.compile(r"(?<=\d) ?(?:[-\u2013]|\.\.) ?(?=\d)")
_BETWEEN = re.compile(r"(?:[\s,;|\"#]|\bdeals?\b:?)+", re.IGNORECASE)
_RANGE = re.compile(r"([1-9][0-9]{0,8})(?:-([1-9][0-9]{0,8}))?")
_SPACE = re.compile(r"\s*")


def read_deals(sources: Iterable[str]) -> list[int]:
    """Each once, in order. A source is a list, or `-` for standard input."""
    deals: set[int] = set()
    for source in sources:
        for span in _spans(_standard_input() if source == "-" else source):
            deals.update(span[: MOST_DEALS + 1])
            if len(deals) > MOST_DEALS:
                raise UserError(
                    f"--deals takes at most {MOST_DEALS:,} deals. For more, use --count."
                )
    if not deals:
        raise UserError("--deals names no deal. Give numbers, such as 6,617,100-200.")
    return sorted(deals)


def _standard_input() -> str:
    data = sys.stdin.buffer.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise UserError(f"A list of deals is at most {MOST_BYTES // 10**6} MB. Give numbers alone.")
    return decode(data)


def _spans(text: str) -> Iterator[range]:
    text = text.strip()
    if text.startswith(("{", "[")):
        yield from _from_json(text)
        return
    for number, line in enumerate(text.splitlines()):
        if listed := _LISTED.match(line):
            yield _span(listed[1])
        elif number or re.search(r"\d", line) or line == text:  # else it is a title
            yield from map(_span, filter(None, _BETWEEN.split(_DASH.sub("-", line))))


def _from_json(text: str) -> Iterator[range]:
    """Values one after another, on a line each or spread out. Each is a deal or a list of them."""
    at, decoder = 0, json.JSONDecoder()
    while at < len(text):
        try:
            value, at = decoder.raw_decode(text, at)
        except (ValueError, RecursionError) as error:
            raise UserError(f"The list of deals starts as JSON, but is not: {error}.") from None
        for item in value if isinstance(value, list) else [value]:
            if isinstance(item, dict) and "deal" not in item:
                raise UserError('An object in the list has no "deal". Pipe `pack list --json`.')
            yield _span(str(item["deal"] if isinstance(item, dict) else item))
        space = _SPACE.match(text, at)
        at = space.end() if space else at


def _span(word: str) -> range:
    found = _RANGE.fullmatch(word)
    if not found:
        raise UserError(
            f"{word[:40]!r} in --deals is no deal. Deals are numbered 1 to {MAX_DEAL}, with no "
            "separator between thousands, as in 6,617,100-200."
        )
    first, last = int(found[1]), int(found[2] or found[1])
    if first > last:
        raise UserError(f"{word} in --deals runs backwards. Write it as {last}-{first}.")
    return range(first, last + 1)
