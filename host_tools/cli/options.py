"""Options that several commands share."""

from enum import StrEnum
from typing import Annotated

import typer

from host_tools.system.errors import UserError
from pyramid.core.cards import MAX_DEAL
from pyramid.core.rules import UNLIMITED

MAX_PASSES = 999_999_999


class Rules(StrEnum):
    CLASSIC = "classic"
    OPEN = "open"


JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]


def parse_passes(text: str, *, any_count: bool = False) -> int:
    """The handheld plays 1, 3 or unlimited passes; the solver takes any count."""
    word = text.strip().lower()
    if word == "unlimited":
        return UNLIMITED
    count = int(word) if word.isdecimal() and len(word) <= len(str(MAX_PASSES)) else 0
    if count in (1, 3) or (any_count and count):
        return count
    choices = f"1 to {MAX_PASSES:,}, or unlimited" if any_count else "1, 3 or unlimited"
    raise UserError(f"--passes takes {choices}, not {text[:40]!r}.")


def check_deal(number: int) -> int:
    if not 1 <= number <= MAX_DEAL:
        raise UserError(f"There is no deal {number}: deals are numbered 1 to {MAX_DEAL:,}.")
    return number
