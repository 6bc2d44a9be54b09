"""Saves the battery while the screen is dark. It is borrowed then, and the game has been saved."""

from __future__ import annotations

import os
import time

import digitalio
import displayio
import keypad
import microcontroller
from micropython import const
from supervisor import runtime, ticks_ms

from pyramid.core import Borrowed
from pyramid.ui.platform import PRESSED, ticks_diff

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

DEEP_SLEEP_MS = 300_000  # of darkness
_DOZING_HERTZ = const(60_000_000)  # enough for USB
_SLOWEST_HERTZ = const(25_000_000)
_NAP_MS = const(48)  # shorter than a press
_NOTICE_SECONDS = const(5)
# CLK_PERI_CTRL, which chooses the clock of the SPI ports.
_CLOCK_REGISTERS = {"rp2040": 0x40008048, "rp2350": 0x40010048}
_ENABLED = const(0x08)  # a bit of its second byte
_SOURCE = const(0xE0)  # bits of its first; 0 is the processor's clock


def _clock_register() -> Any:  # noqa: ANN401
    """None on other chips."""
    address = _CLOCK_REGISTERS.get(os.uname().sysname.lower()[:6])
    if not address:
        return None
    from memorymap import AddressRange

    return AddressRange(start=address, length=4)


def spi_runs_from_the_cpu() -> bool:
    register = _clock_register()
    return register is not None and not register[0:4][0] & _SOURCE


class SlowClock:
    """Lowers the RP2's clock and puts it back. Other chips keep theirs."""

    def __init__(self, hertz: int) -> None:
        self._register = _clock_register()
        self._hertz = 0 if self._register is None else microcontroller.cpu.frequency
        if self._hertz:
            self._source = bytes(self._register[0:4])
            microcontroller.cpu.frequency = hertz

    def restore(self) -> None:
        """A change of frequency leaves the SPI ports at 48 MHz, and the screen 2.6 times slower."""
        if not self._hertz:
            return
        microcontroller.cpu.frequency = self._hertz
        # Their source may only be changed while their clock is stopped.
        for control in (self._register[0:4], self._source):
            stopped = bytearray(control)
            stopped[1] &= ~_ENABLED
            self._register[0:4] = stopped
        self._register[0:4] = self._source


class Doze:
    """A slow clock, and buttons that are looked at seldom: keypad would wake the chip each ms."""

    def __init__(self, device: Any, hertz: int = _DOZING_HERTZ) -> None:  # noqa: ANN401
        self._device = device
        self._began = ticks_ms()
        self._clock = SlowClock(hertz)
        self._pins = [] if device.has_button() else _take_buttons(device)
        self._lines = [_pulled(pin, digitalio.Pull.UP) for pin in self._pins]

    def wait(self, ms: int) -> None:
        """As Device.wait. A press ends the doze; without one it passes into deep sleep."""
        device = self._device
        if runtime.usb_connected:
            self._began = ticks_ms()  # a PC gives power, and may want the console
        elif self._lines and ticks_diff(ticks_ms(), self._began) >= DEEP_SLEEP_MS:
            switch_off(device)
        while ms > 0 and not device.has_input():
            if self.is_pressed():
                self.end()
                return
            time.sleep((_NAP_MS if ms > _NAP_MS else ms) / 1000)
            ms -= _NAP_MS

    def is_pressed(self) -> bool:
        for line in self._lines:
            if not line.value:
                return True
        return not self._lines and bool(self._device.has_button())

    def end(self) -> None:
        """Give the buttons back to keypad, and the game the press of one that is down.

        keypad.reset() would report it too, but not on CircuitPython 9.1.0 to 9.2.0.
        """
        device = self._device
        buttons = device.buttons
        device.doze = None
        for pin, line in zip(self._pins, self._lines):
            if not line.value:
                device.event = PRESSED + buttons.options["pins"].index(pin)
            line.deinit()
        if self._lines:
            buttons.keys = keypad.Keys(**buttons.options)
            buttons.keys.events.clear()
        self._clock.restore()


def shut_down(device: Any) -> None:  # noqa: ANN401
    """Say that the battery is empty, if anybody is looking, and switch off."""
    if not device.doze:
        device.tone(0)
        advice = 'Not a lithium cell? Set PYRAMID_BATTERY to "none".'
        with Borrowed():
            from pyramid.hardware.notice import show_notice
        show_notice(device, "Battery empty", "Your game is saved. Charge the battery.", advice)
        time.sleep(_NOTICE_SECONDS)
    switch_off(device)


def switch_off(device: Any) -> None:  # noqa: ANN401
    """Sleep as deeply as the board can. It never returns: a button starts the game afresh."""
    if device.doze:
        device.doze.end()
    device.amplifier(False)
    device.backlight(0)
    while device.button() >= 0:
        pass
    release_panel(device)
    if device.boot and device.boot in device.buttons.options["pins"]:
        device.buttons.options["pins"].remove(device.boot)  # it would start the bootloader
    light = device.panel_pins[-1]
    # Every pin floats in deep sleep, and a display's own resistor may then light it.
    held_low = [pin for pin in device.panel_pins if pin and _can_be_held_low(pin)]
    if not light or (light in held_low and not device.dark):
        _sleep_deeply(device, held_low)
    if light:
        dark = digitalio.DigitalInOut(light)
        dark.switch_to_output(bool(device.dark))
    doze = Doze(device, _SLOWEST_HERTZ)
    while not doze.is_pressed():
        time.sleep(_NAP_MS / 1000)
    microcontroller.reset()


def _sleep_deeply(device: Any, held_low: list[Any]) -> None:  # noqa: ANN401
    """Returns only where there is no deep sleep, as on the RP2350."""
    try:
        import alarm
    except ImportError:
        return
    pins = _take_buttons(device)
    alarms = [alarm.pin.PinAlarm(pin, value=False, pull=True) for pin in pins]
    if pins:  # an alarm is the only way to keep a pull on a pin; these never go off
        alarms += [alarm.pin.PinAlarm(pin, value=True, pull=True) for pin in held_low]
    alarm.exit_and_deep_sleep_until_alarms(*alarms)


def _take_buttons(device: Any) -> list[Any]:  # noqa: ANN401
    """Stop keypad, and return the pins that can wake the board: not that of a jammed button.

    Buttons behind a shift register have no pins, and stay with keypad.
    """
    buttons = device.buttons
    if not buttons or "pins" not in buttons.options:
        return []
    buttons.keys.deinit()
    pins = buttons.options["pins"]
    return [pin for pin in pins if _level(pin, digitalio.Pull.UP)] or list(pins)


def release_panel(device: Any) -> None:  # noqa: ANN401
    displayio.release_displays()
    for part in (device.spi, device.light):
        if part:
            part.deinit()
    device.send = device.display = device.spi = device.light = None


def _pulled(pin: microcontroller.Pin, pull: digitalio.Pull) -> digitalio.DigitalInOut:
    line = digitalio.DigitalInOut(pin)
    line.pull = pull
    return line


def _level(pin: microcontroller.Pin, pull: digitalio.Pull) -> bool:
    line = _pulled(pin, pull)
    time.sleep(0.001)  # for the wire to follow
    level = line.value
    line.deinit()
    return level


def _can_be_held_low(pin: microcontroller.Pin) -> bool:
    try:
        return not _level(pin, digitalio.Pull.DOWN)
    except ValueError:  # a bus that the board shares with other parts keeps its pins
        return False
