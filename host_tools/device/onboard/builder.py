"""The board's half of `selftest --buttons`, on the game's own hardware layer and wiring."""

import time

import board

from pyramid.hardware import settings, wiring
from pyramid.hardware.device import Device
from pyramid.hardware.notice import show_notice
from pyramid.ui.platform import PRESSED, ticks_diff

device = Device()
held: set[int] = set()


def begin() -> dict[str, object]:
    """The wiring in use, with whatever settings.toml changes in it."""
    wiring.connect(device)
    assert device.buttons
    device.buttons.keys.reset()  # or keypad would never report a key that is down already
    device.wake()
    device.backlight(100)
    return settings.choose(board.board_id)[1].__dict__


def presses(ms: int, first_only: bool) -> list[int]:
    """The buttons that go down within `ms`, or soon after the first does."""
    found = []
    start = device.ticks()
    while ticks_diff(device.ticks(), start) < ms:
        event = device.button()
        if event >= PRESSED:
            found.append(event - PRESSED)
            held.add(event - PRESSED)
            if first_only:  # one that is shorted to it follows at once
                start, ms, first_only = device.ticks(), 40, False
        elif event >= 0:
            held.discard(event)
        else:
            time.sleep(0.005)
    return found


def still_held(ms: int) -> list[int]:
    presses(ms, False)
    return sorted(held)


def say(title: str, text: str) -> None:
    show_notice(device, title, text, "")


def fill(x: int, y: int, width: int, height: int, colour: bytes) -> None:
    row = memoryview(colour * width)
    for line in range(y, y + height):
        device.show(x, line, width, 1, row)


def edges() -> None:
    say("This way up", "A white line should run along all four edges.")
    width, height = device.width, device.height
    for x, y, across in ((0, 0, True), (0, height - 1, True), (0, 0, False), (width - 1, 0, False)):
        fill(x, y, width if across else 1, 1 if across else height, b"\xff\xff")


def colours() -> None:
    quarter = device.width // 4
    for index, colour in enumerate((b"\xf8\x00", b"\x07\xe0", b"\x00\x1f", b"\xff\xff")):
        fill(index * quarter, 0, quarter, device.height, colour)


def beep() -> None:
    say("Speaker", "Three rising notes.")
    for hertz in (1047, 1319, 1568):
        device.tone(hertz)
        time.sleep(0.25)
    device.tone(0)
