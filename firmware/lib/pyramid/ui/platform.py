"""What the game asks of the machine that it runs on: a board, or a PC standing in for one."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from abc import abstractmethod
    from typing import Any

BUTTONS = ("up", "down", "left", "right", "a", "b", "select", "start")
UP, DOWN, LEFT, RIGHT, A, B, SELECT, START = range(8)
# Left-handed, the d-pad and the other four trade places: up with Start, left with B, and so on.
SWAPPED = (START, SELECT, B, A, RIGHT, LEFT, DOWN, UP)
PRESSED = 8  # added to a button's index in BUTTONS when it goes down
BACKLIGHT_PERCENTS = (12, 25, 45, 70, 100)  # for each setting of the brightness
CHARGING = 101  # in place of the battery's percent
# What the player has: the machine's own buttons, or on a PC or a phone, one of the others.
OWN, GAMEPAD, KEYS, TAPS = range(4)


class SetupError(Exception):
    """Something that the owner can put right. The message says how."""


def ticks_diff(later: int, earlier: int) -> int:
    """Milliseconds between two ticks, across the wrap at 2^29."""
    return ((later - earlier & 0x1FFFFFFF) ^ 0x10000000) - 0x10000000


if TYPE_CHECKING:

    class Platform:
        """A machine has all of these. It is only a type, since the chip would keep its code.

        No method that the idle loop calls (ticks, button, show, listen, battery) may allocate.
        """

        board: str  # the profile's name
        width: int
        height: int
        root: str  # the folder that holds art/ and packs/, ending in a separator
        shelf: str  # the folder of the player's packs, likewise, or "" if that is packs/
        nvm: Any  # indexed and sliced like microcontroller.nvm
        nvm_appends: bool  # a write onto 0xFF bytes costs no erase (RP2); else each write erases
        ram: Any  # like nvm, but it outlives only a restart; None if there is none
        has_volume: bool  # it has a speaker
        controls: int  # OWN, or one of the others
        labels: tuple[str, str]  # of its own Select and Start

        @abstractmethod
        def ticks(self) -> int:
            """Milliseconds, wrapping at 2^29."""

        @abstractmethod
        def button(self) -> int:
            """The oldest button event not yet taken, or -1."""

        @abstractmethod
        def show(self, x: int, y: int, width: int, height: int, pixels: memoryview) -> None:
            """Put a rectangle of big-endian RGB565 pixels on the screen, row by row."""

        @abstractmethod
        def open(self, path: str) -> Any:  # noqa: ANN401
            """A file to read, whose `readinto` takes a count of bytes, as CircuitPython's does."""

        @abstractmethod
        def bitmap(self, width: int, height: int) -> tuple[Any, memoryview]:
            """A 16-bit bitmap, and a view of its pixels."""

        @abstractmethod
        def bitmap_tools(self) -> Any:  # noqa: ANN401
            """What draws on those: `arrayblit`, `blit` and `fill_region`, as in bitmaptools."""

        @abstractmethod
        def collect_garbage(self) -> None:
            """Collect garbage now, so that it need not happen in the middle of a move."""

        @abstractmethod
        def backlight(self, percent: int) -> None:
            """Set the brightness. At 0 the panel may sleep, keeping its picture."""

        @abstractmethod
        def tone(self, hertz: int) -> None:
            """Start a tone without waiting for it; 0 is silence."""

        @abstractmethod
        def volume(self, quiet: bool) -> None:
            """Set how loud the tones that follow are."""

        @abstractmethod
        def amplifier(self, on: bool) -> None:
            """Say whether tones may come, for an amplifier that is too slow to start with each."""

        @abstractmethod
        def battery(self) -> int:
            """The charge in percent, or CHARGING, or -1 where it cannot be sensed."""

        @abstractmethod
        def today(self) -> int:
            """The date, in days since 2026 began, or -1 where there is no clock."""

        @abstractmethod
        def shut_down(self) -> None:
            """The battery is empty and the game is saved: say so, and switch off."""

        @abstractmethod
        def listen(self) -> str | None:
            """A whole request from the console, if one has come, less its `@pyr ` and line end."""

        @abstractmethod
        def say(self, line: str, end: str = "\r\n") -> None:
            """Write a line to the console, or with no `end`, a part of one."""

        @abstractmethod
        def reset(self) -> None:
            """Restart the machine, as after a power cut."""

else:
    Platform = object
