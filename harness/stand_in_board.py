"""Runs on the emulated Pico before the game, and makes it pass for another board."""

from __future__ import annotations

import sys

import busdisplay
import busio
import displayio
import fourwire
import microcontroller
import pwmio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Module:
    pass


class AudioOut:
    """RP2 has no audioio. This plays a looped square wave's pitch by PWM, where it can be heard."""

    def __init__(self, pin: microcontroller.Pin) -> None:
        self._out = pwmio.PWMOut(pin, frequency=440, variable_frequency=True)

    @property
    def playing(self) -> bool:
        return self._out.duty_cycle > 0

    def play(self, sample: Any, loop: bool) -> None:  # noqa: ANN401
        self._out.frequency = sample.sample_rate // 4
        self._out.duty_cycle = 0x8000

    def stop(self) -> None:
        self._out.duty_cycle = 0


def pretend(
    board_id: str,
    gpios: dict[str, int],
    size: tuple[int, int],
    display: tuple[str, ...] | None,
    madctl: int,
) -> None:
    board: Any = Module()
    audio: Any = Module()
    sys.modules.update(board=board, audioio=audio)
    board.board_id = board_id
    pins = microcontroller.pin  # type: ignore[attr-defined]
    for name, gpio in gpios.items():
        setattr(board, name, getattr(pins, f"GPIO{gpio}"))
    audio.AudioOut = AudioOut
    if display:
        displayio.release_displays()  # the last run's, after a reload
        sck, mosi, select, command, reset, light = [getattr(board, name) for name in display]
        bus = fourwire.FourWire(
            busio.SPI(sck, mosi),
            command=command,
            chip_select=select,
            reset=reset,
            baudrate=60_000_000,
        )
        setup = bytes([0x36, 1, madctl, 0x3A, 1, 5, 0x21, 0, 0x11, 0x80, 120, 0x29, 0])
        board.DISPLAY = busdisplay.BusDisplay(
            bus, setup, width=size[0], height=size[1], backlight_pin=light
        )
