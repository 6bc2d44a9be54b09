"""The board's half of `selftest --buttons` and `wire`, on the game's own hardware layer."""

import time

import board
import digitalio
import microcontroller
import pwmio

from pyramid.hardware import settings, wiring
from pyramid.hardware.device import Device
from pyramid.hardware.notice import show_notice
from pyramid.ui.platform import PRESSED, ticks_diff

device = Device()
held: set[int] = set()
lines: dict[str, digitalio.DigitalInOut] = {}


def begin() -> dict[str, object]:
    """The wiring in use, with whatever settings.toml changes in it."""
    wiring.connect(device)
    assert device.buttons
    device.buttons.keys.reset()  # or keypad would never report a key that is down already
    device.wake()
    device.backlight(100)
    return settings.choose(board.board_id)[1].__dict__


def try_screen(keys: dict[str, str]) -> None:
    """Set the screen up as if settings.toml held these keys. No other pin is touched."""
    from pyramid.hardware.sleep import release_panel

    release_panel(device)
    chosen = settings.Settings(board.board_id, keys)
    chosen.check()
    wiring.attach(device, chosen.profile, True)
    device.backlight(100)


def is_pin(name: str) -> bool:
    return isinstance(getattr(board, name, None), microcontroller.Pin)


def is_among(name: str, others: list[str]) -> bool:
    """A pin may have several names."""
    return getattr(board, name.upper(), 0) in [getattr(board, other.upper(), 1) for other in others]


def listen() -> None:
    """Make each free pin an input, with its pull-up."""
    for name in sorted(dir(board), key=lambda name: (name[:2] != "GP", len(name), name)):
        if is_pin(name):
            try:
                lines[name] = digitalio.DigitalInOut(getattr(board, name))
                lines[name].pull = digitalio.Pull.UP
            except ValueError:  # it is in use, if only under another name
                pass


def low_pins(ms: int, known: list[str] | None) -> list[str]:
    """The pins that are low after `ms`, or as soon as they have settled to other than `known`."""
    start = since = device.ticks()
    last = known
    while True:
        low = sorted([name for name, line in lines.items() if not line.value])
        now = device.ticks()
        if low != last:
            last, since = low, now
        changed = known is not None and low != known and ticks_diff(now, since) >= 30
        if changed or ticks_diff(now, start) >= ms:
            return low
        time.sleep(0.005)


def try_speaker(name: str) -> bool:
    while lines:
        lines.popitem()[1].deinit()
    try:
        device.speaker = pwmio.PWMOut(getattr(board, name), variable_frequency=True)
    except (ValueError, RuntimeError):
        return False
    beep()
    device.speaker.deinit()
    return True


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


def card() -> None:
    """Words on a dark ground, four bars above them, and a line round the edge."""
    say("This way up", "")
    width, height = device.width, device.height
    for index, colour in enumerate((b"\xf8\x00", b"\x07\xe0", b"\x00\x1f", b"\xff\xff")):
        fill(width * (index + 1) // 6, height // 8, width // 7, height // 5, colour)
    for x, y, across in ((0, 0, True), (0, height - 1, True), (0, 0, False), (width - 1, 0, False)):
        fill(x, y, width if across else 1, 1 if across else height, b"\xff\xff")


def beep() -> None:
    say("Speaker", "Three rising notes.")
    for hertz in (1047, 1319, 1568):
        device.tone(hertz)
        time.sleep(0.25)
    device.tone(0)
