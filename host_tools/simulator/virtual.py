"""A `Platform` with queues for its buttons and console, and a clock that moves when it is told to.

It needs the standard library alone, since the browser runs it too. A subclass adds the pixels.
"""

import io
from collections import deque
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from pyramid.core.deals.days import day_of
from pyramid.ui.platform import BUTTONS, OWN, PRESSED, Platform

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from _typeshed import ReadableBuffer

TICKS_AT_POWER_ON = (1 << 29) - 65_536  # as on a board, whose ticks first wrap after a minute


class _File(io.BytesIO):
    def readinto(self, buffer: "ReadableBuffer", count: int | None = None) -> int:
        return super().readinto(memoryview(buffer).cast("B")[:count])


class VirtualPlatform(Platform):
    nvm_appends = True
    has_volume = True
    controls = OWN
    labels = ("Select", "Start")

    def __init__(self, board: str, size: tuple[int, int], root: Path, nvm: object) -> None:
        self.board = board
        self.width, self.height = size
        self.root = f"{root}/"
        self.nvm = nvm
        self.ms = TICKS_AT_POWER_ON
        self.events: deque[int] = deque()
        self.heard: deque[str] = deque()
        self.said: deque[str] = deque()
        self._line = ""
        self.percent = self.hertz = 0
        self.quiet = False
        self.charge = -1
        self.date: date | None = None  # in place of the PC's

    def set_button(self, name: str, down: bool) -> None:
        self.events.append(BUTTONS.index(name) + PRESSED * down)

    def send(self, request: str) -> None:
        """Put a request on the console, and drop whatever was said before it."""
        self.said.clear()
        self.heard.append(request)

    def replies(self, step: "Callable[[], int]") -> "Iterator[str]":
        """The lines that the game says from now on, for which it is run as far as it takes."""
        while True:
            self.ms += step()
            while self.said:
                yield self.said.popleft()

    def ticks(self) -> int:
        return self.ms % (1 << 29)

    def button(self) -> int:
        return self.events.popleft() if self.events else -1

    def open(self, path: str) -> _File:
        return _File(Path(path).read_bytes())

    def collect_garbage(self) -> None:
        """A PC has memory to spare."""

    def backlight(self, percent: int) -> None:
        self.percent = percent

    def tone(self, hertz: int) -> None:
        self.hertz = hertz if self.has_volume else 0

    def volume(self, quiet: bool) -> None:
        self.quiet = quiet

    def amplifier(self, on: bool) -> None:
        """Its speaker is always ready."""

    def shut_down(self) -> None:
        """It has no battery to spare."""

    def reset(self) -> None:
        """Whoever runs it makes a new one."""

    def battery(self) -> int:
        return self.charge

    def today(self) -> int:
        day = self.date or date.today()
        return day_of(day.year, day.month, day.day)

    def listen(self) -> str | None:
        return self.heard.popleft() if self.heard else None

    def say(self, line: str, end: str = "\r\n") -> None:
        self._line += line
        if end:
            self.said.append(self._line)
            self._line = ""
