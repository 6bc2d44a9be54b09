"""Options that several commands share."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated

import typer

from host_tools.system.errors import UserError
from pyramid.core.cards import MAX_DEAL
from pyramid.core.rules import UNLIMITED

MAX_PASSES = 999_999_999
ANY_PASSES = range(1, MAX_PASSES + 1)  # what the solver takes


class Rules(StrEnum):
    CLASSIC = "classic"
    OPEN = "open"


JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]


def parse_passes(text: str, counts: Sequence[int] = (1, 3)) -> int:
    """One of `counts`, or unlimited. By default they are the handheld's settings."""
    word = text.strip().lower()
    if word == "unlimited":
        return UNLIMITED
    count = int(word) if word.isdecimal() and len(word) <= len(str(MAX_PASSES)) else 0
    if count in counts:
        return count
    choices = ", ".join(map(str, counts)) if len(counts) < 9 else f"1 to {counts[-1]:,},"
    raise UserError(f"--passes takes {choices} or unlimited, not {text[:40]!r}.")


def check_deal(number: int) -> int:
    if not 1 <= number <= MAX_DEAL:
        raise UserError(f"There is no deal {number}: deals are numbered 1 to {MAX_DEAL:,}.")
    return number
