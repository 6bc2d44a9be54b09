"""The PC's end of the line protocol in docs/protocol.md, whatever carries it."""

import base64
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from host_tools.system.errors import UserError

MARK = "@pyr "
_STOPPED = "Pyramid stopped: "
_FRAME = re.compile(r'"[\w./]+"\D+\d+')  # of a traceback, in any of CircuitPython's languages
_MOST_LINES = 60


class Stopped(UserError):
    """The game has met an error. The text is the board's own, with its traceback."""

    def __init__(self, message: str, traceback: Sequence[str]) -> None:
        lines = [message, *traceback]
        super().__init__("\n".join("".join(filter(str.isprintable, line)) for line in lines))


@dataclass
class Reply:
    value: dict[str, Any] = field(default_factory=dict)
    bulk: list[str] = field(default_factory=list)
    printed: list[str] = field(default_factory=list)  # the last lines that were no reply

    def take(self, line: str, request_id: str) -> bool:
        """Take in one console line; True once the reply is whole."""
        _, mark, text = line.partition(f"{MARK}{request_id} ")
        if not mark:
            if line.startswith(_STOPPED):  # whatever it was asked has died with it
                raise Stopped(line, self.traceback())
            if MARK not in line:
                self.printed = [*self.printed[-_MOST_LINES:], line.rstrip()]
            return False
        if text.startswith("+"):
            self.bulk.append(text[1:].strip())
            return False
        try:
            self.value = json.loads(text)
        except ValueError:
            raise UserError("The game's reply was garbled on the line. Try again.") from None
        if "traceback" in self.value:
            raise Stopped(self.value["error"], self.value["traceback"])
        if "error" in self.value:
            raise UserError(self.value["error"])
        return True

    def traceback(self) -> list[str]:
        """What was printed from the heading of a traceback on."""
        frames = [index for index, line in enumerate(self.printed) if _FRAME.search(line)]
        return self.printed[max(frames[0] - 1, 0) :] if frames else []


class Link(Protocol):
    """A running game: in this process, on the emulated chip or on a board."""

    def request(self, command: str) -> Reply:
        """Send a command and wait for its reply. A refusal or a dead line is a UserError."""

    def power(self) -> None:
        """Cut the power, or reset a real board, and return once the game answers again."""

    def close(self) -> None: ...


class Handheld(Link, Protocol):
    """A game that a window can show."""

    width: int
    height: int

    def set_button(self, name: str, down: bool) -> None: ...

    def send(self, command: str) -> None:
        """Send a command without waiting for its reply."""

    def advance(self, ms: int) -> None:
        """Let the game run for `ms` of its own time."""

    def picture(self) -> bytes:
        """What the panel shows, as big-endian RGB565."""

    def backlight_percent(self) -> int: ...

    def tone_hertz(self) -> int: ...

    def is_quiet(self) -> bool:
        """Whether the tone is a soft one."""


def read_screen(link: Link) -> tuple[int, int, bytes]:
    """The screen's width, height and big-endian RGB565 pixels, as the game draws them."""
    reply = link.request("shot")
    width, height = reply.value["width"], reply.value["height"]
    pixels = bytearray(2 * width * height)
    try:
        for line in reply.bulk:
            *numbers, data = line.split()
            x, y, columns, rows = map(int, numbers)
            paste(pixels, width, (x, y, columns, rows), base64.b64decode(data, validate=True))
    except ValueError:
        raise UserError("The picture was garbled on the line. Try again.") from None
    return width, height, bytes(pixels)


def paste(screen: bytearray, width: int, box: tuple[int, int, int, int], data: bytes) -> None:
    """Copy a rectangle `(x, y, columns, rows)` of 16-bit pixels into a screen `width` wide."""
    x, y, columns, rows = box
    inside = x >= 0 and y >= 0 and x + columns <= width and 2 * (y + rows) * width <= len(screen)
    if not inside or len(data) != 2 * columns * rows:
        raise ValueError(f"{len(data)} bytes at {box} do not fit the screen")
    for row in range(rows):
        start = 2 * ((y + row) * width + x)
        screen[start : start + 2 * columns] = data[2 * row * columns : 2 * (row + 1) * columns]
