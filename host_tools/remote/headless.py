"""Headless play: a line of input, a line of JSON."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

from host_tools.remote.link import Link
from host_tools.system.errors import UserError
from pyramid.ui.platform import BUTTONS

MAX_LINE_BYTES = 10_000

_COMMANDS = ("hint", "undo", "redo", "rewind", "finish", "tracker", "show_win", "power")
_POINTING = ("touch", "press", "slide", "lift", "drag", "drop")
_WORDS = {
    **dict.fromkeys((*BUTTONS, *_COMMANDS, "targets"), 1),
    **dict.fromkeys(("wait", "wheel"), 2),
    **dict.fromkeys(("hold", *_POINTING), 3),
}
_FORMS = (
    f"{', '.join((*BUTTONS, *_COMMANDS))}, hold BUTTON MS, wait MS, targets, touch X Y "
    "or shot FILE.png"
)


def play(link: Link, script: BinaryIO, shoot: Callable[[Path], None]) -> None:
    """Print the state, and again after each line. A line that is wrong ends the run."""
    print(json.dumps(link.request("state").value), flush=True)
    for number, line in enumerate(iter(lambda: script.readline(MAX_LINE_BYTES + 1), b""), 1):
        try:
            if len(line) > MAX_LINE_BYTES:
                raise UserError(f"It is too long: the limit is {MAX_LINE_BYTES:,} bytes.")
            text = line.decode("utf-8-sig", "replace").strip()
            state = link.request(_prepare(link, text, shoot)).value
        except UserError as error:
            raise UserError(f"line {number}: {error}") from None
        print(json.dumps(state), flush=True)


def _prepare(link: Link, line: str, shoot: Callable[[Path], None]) -> str:
    """Do the PC's share of a line, and return the command that is left for the game."""
    words = line.lower().split()
    if not words or line.startswith("#"):
        return "state"
    if words[0] == "shot" and len(words) > 1:
        shoot(Path(line.split(maxsplit=1)[1]))
        return "state"
    if _WORDS.get(words[0]) != len(words) or len(line) > 60 or not line.isascii():
        raise UserError(f"{line[:60]!r} is not understood. A line is {_FORMS}.")
    if words == ["power"]:
        link.power()
        return "state"
    return " ".join(words)
