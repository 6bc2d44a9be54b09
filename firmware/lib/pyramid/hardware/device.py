"""The platform on a real board. wiring.py attaches its parts; any that is missing does nothing."""

from __future__ import annotations

import gc
import time
from struct import pack_into

import bitmaptools
import displayio
import microcontroller
import usb_cdc
from micropython import const
from supervisor import runtime, ticks_ms

from pyramid.core import Borrowed
from pyramid.ui.platform import CHARGING, OWN, Platform, ticks_diff

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from pyramid.hardware.buttons import Buttons
    from pyramid.hardware.sleep import Doze


_BRISK_MS = const(20)  # a wait up to this long means that somebody is playing
# CircuitPython 10 spins for half a millisecond at the end of each sleep, so short naps cost power.
_BRISK_NAP_MS = const(2)
_NAP_MS = const(7)
_LOUD = const(0x8000)  # duty cycles
_QUIET = const(0x1000)


class Device(Platform):
    root = "/"
    shelf = ""
    controls = OWN
    has_volume = False
    nvm_appends = True
    ram: Any = None
    left = 0  # where the glass begins in the panel's memory
    top = 0
    send: Any = None  # the panel's bus
    spi: Any = None
    display: Any = None  # board.DISPLAY, which owns its backlight
    light: Any = None
    dark = 0  # its duty cycle when it is off
    buttons: Buttons | None = None
    boot: Any = None  # the pin of a button that is also BOOTSEL
    speaker: Any = None
    enable: Any = None  # the amplifier's pin
    cell: tuple[Any, int, int, int] | None = None  # a profile's `battery`, with its AnalogIn
    charger = False
    usb: Any = None  # the pin that senses it
    doze: Doze | None = None  # while the screen is dark

    def __init__(self) -> None:
        self.port: Any = usb_cdc.console  # None if boot.py has turned it off
        if self.port is not None:
            self.port.write_timeout = 0.5
        self._pending = b""
        self._stalled = False
        self.event = -1  # a button's, until the game takes it
        self._duty = _LOUD
        self._awake = True

    def attach_panel(self, bus: Any, setup: list[bytes], pins: list[Any]) -> None:  # noqa: ANN401
        """A panel with `setup` commands has just been reset. `wake` sends them."""
        self.send = bus.send
        self.panel_pins = pins  # in the order of boards.PANEL_PINS
        self._setup = setup
        self._awake = not setup
        self._switched = ticks_ms()
        self._span = bytearray(4)
        self._columns = -1

    def wake(self, awake: bool = True) -> None:
        """Take the panel out of sleep, or put it in. It keeps its picture."""
        if awake and self.doze:
            self.doze.end()
        if awake == self._awake:
            return
        # It needs 120 ms since its reset or its last switch. At start-up the imports take longer.
        while 0 <= ticks_diff(ticks_ms(), self._switched) < 120:
            time.sleep(0.005)
        self.send(0x11 if awake else 0x10, b"")
        self._awake = awake
        self._switched = ticks_ms()
        time.sleep(0.006)
        while self._setup:
            command = self._setup.pop(0)
            self.send(command[0], command[1:])

    def wait(self, ms: int) -> None:
        """Sleep for `ms`, or until a button or the console has something."""
        resting = ms > _BRISK_MS
        if resting and not self._awake and not self.doze:
            with Borrowed():
                from pyramid.hardware.sleep import Doze
            self.doze = Doze(self)
        if self.doze:
            self.doze.wait(ms)
            return
        buttons = self.buttons
        port = self.port
        if self.has_input() or self.has_button():
            return
        if resting and buttons and port is not None and not buttons.stick:
            # Most of a battery is spent here, so nothing is called that is written in Python.
            events = buttons.keys.events
            sleep = time.sleep
            for _ in range(ms // _NAP_MS):
                sleep(_NAP_MS / 1000)
                if events or port.in_waiting:
                    return
            sleep(ms % _NAP_MS / 1000)
            return
        while ms > 0 and not self.has_input() and not self.has_button():
            time.sleep((_BRISK_NAP_MS if ms > _BRISK_NAP_MS else ms) / 1000)
            ms -= _BRISK_NAP_MS

    def ticks(self) -> int:
        return ticks_ms()

    def button(self) -> int:
        if self.doze or not self.has_button():
            return -1
        event = self.event
        self.event = -1
        return event

    def has_button(self) -> bool:
        if self.event < 0 and self.buttons:
            self.event = self.buttons.poll()
        return self.event >= 0

    def show(self, x: int, y: int, width: int, height: int, pixels: memoryview) -> None:
        send = self.send
        span = self._span
        if x << 9 | width != self._columns:
            self._columns = x << 9 | width
            x += self.left
            pack_into(">HH", span, 0, x, x + width - 1)
            send(0x2A, span)
        y += self.top
        pack_into(">HH", span, 0, y, y + height - 1)
        send(0x2B, span)
        send(0x2C, pixels)

    def open(self, path: str) -> Any:  # noqa: ANN401
        return open(path, "rb")

    def bitmap(self, width: int, height: int) -> tuple[Any, memoryview]:
        bitmap: Any = displayio.Bitmap(width, height, 65535)
        return bitmap, memoryview(bitmap)

    def bitmap_tools(self) -> Any:  # noqa: ANN401
        return bitmaptools

    def collect_garbage(self) -> None:
        gc.collect()

    def today(self) -> int:
        return -1

    def backlight(self, percent: int) -> None:
        if percent:
            self.wake()
        if self.display:
            self.display.brightness = percent / 100
        elif self.light:
            self.light.duty_cycle = percent * 65535 // 100 ^ self.dark
        if not percent:
            self.wake(False)

    def tone(self, hertz: int) -> None:
        if self.speaker:
            if hertz:
                self.amplifier(True)
                self.speaker.frequency = hertz
            self.speaker.duty_cycle = self._duty if hertz else 0

    def volume(self, quiet: bool) -> None:
        self._duty = _QUIET if quiet else _LOUD

    def amplifier(self, on: bool) -> None:
        if self.enable:
            self.enable.value = on

    def battery(self) -> int:
        if not self.cell:
            return -1
        sense, divider, lost, empty = self.cell
        total = 0
        for _ in range(16):
            total += sense.value
        millivolts = ((total >> 4) * 3300 >> 16) * divider + lost
        no_cell = millivolts >= 4450  # USB's voltage has taken its place
        if self.charger and (no_cell or runtime.usb_connected or (self.usb and self.usb.value)):
            return CHARGING
        if no_cell or millivolts < 2000:
            return -1
        return max(0, min(100, (millivolts - empty) * 100 // (4100 - empty)))

    def shut_down(self) -> None:
        with Borrowed():
            from pyramid.hardware.sleep import shut_down
        shut_down(self)

    def has_input(self) -> bool:
        return self.port is not None and (self.port.in_waiting > 0 or b"\n" in self._pending)

    def listen(self) -> str | None:
        """The console goes past stdin and print(), which would wait for ever on a full buffer.

        Ctrl-C is handled below this level, so it still stops the program.
        """
        if not self.has_input():
            return None
        pending = self._pending
        if b"\n" not in pending:
            pending += (self.port.read(self.port.in_waiting) or b"").replace(b"\r", b"\n")
        while b"\n" in pending:
            line, pending = pending.split(b"\n", 1)
            start = line.rfind(b"@pyr ")
            if start >= 0 and len(line) - start <= 256 and max(line[start:]) < 127:
                self._pending = pending.lstrip()
                return str(line[start + 5 :], "ascii")
        self._pending = pending[-256:]  # a longer request loses its mark, and so is ignored
        return None

    def say(self, line: str, end: str = "\r\n") -> None:
        """After one wait in vain, lines are dropped until the host has read what it was sent."""
        port = self.port
        if port is None or not port.connected or (self._stalled and port.out_waiting):
            return
        if self._stalled:
            port.write(b"\r\n")  # end the line that was cut short
        self._stalled = (port.write(line) or 0) < len(line)
        if end and not self._stalled:
            self._stalled = port.write(end) != len(end)

    def reset(self) -> None:
        time.sleep(0.1)  # for the last reply to reach the host
        microcontroller.reset()
