"""Options that several commands share."""

from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from host_tools.system import paths
from host_tools.system.errors import UserError
from pyramid.core.cards import MAX_DEAL
from pyramid.core.rules import UNLIMITED

MAX_PASSES = 999_999_999
ANY_PASSES = range(1, MAX_PASSES + 1)  # what the solver takes


class Rules(StrEnum):
    CLASSIC = "classic"
    OPEN = "open"


JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
Jobs = Annotated[
    int | None, typer.Option(min=1, metavar="J", help="Cores to use.", show_default="all")
]
Port = Annotated[
    str | None,
    typer.Option("--port", metavar="PORT", help="The board's serial port, if there are several."),
]
Drive = Annotated[
    Path | None,
    typer.Option("--drive", metavar="DIR", help="The board's drive, where it is mounted."),
]
State = Annotated[
    Path | None,
    typer.Option("--state", metavar="DIR", help="Not a board: the game of `play --state DIR`."),
]
Pc = Annotated[bool, typer.Option("--pc", help="Not a board: the game of `pyramid play`.")]
Packs = Annotated[
    list[Path] | None,
    typer.Option("--pack", metavar="FILE", help="A pack of your own; one for each pass setting."),
]


def check_one_circuitpython(uf2: Path | None, download: bool) -> None:
    if uf2 and download:
        raise UserError("--uf2 and --download both give CircuitPython. Leave one out.")


def game_folder(board: object, state: Path | None, pc: bool) -> Path | None:
    """Where the PC's game is, or None if a board is meant."""
    if sum(map(bool, (board, state, pc))) > 1:
        raise UserError("A board, --state and --pc each name a game. Give one of them.")
    return paths.data_dir() if pc else state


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
