"""What is wired to the emulated chip, as GPIO numbers, taken from the firmware's own profiles."""

import functools
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path

from host_tools.emulator.uf2 import PICO, build_of
from host_tools.system.errors import UserError
from pyramid.hardware.boards import MODELS, PANEL_PINS, PROFILES, Profile, candidates
from pyramid.ui.platform import BUTTONS

LAYOUTS = tuple(candidates(PICO))


@dataclass(frozen=True)
class Glass:
    """How a screen is made. By default it is an IPS panel on an ST7789."""

    memory: tuple[int, int] = (240, 320)  # the controller's columns and rows
    origin: tuple[int, int] = (0, 0)  # the first of each that the glass shows
    ips: bool = True  # it shows true colours only with inversion on
    bgr: bool = False  # its red and blue filters are exchanged
    columns_reversed: bool = False
    rows_reversed: bool = False
    top_hertz: int = 62_500_000  # above this clock, pixels arrive as noise
    lit_low: bool = False  # its backlight


# As Adafruit's drivers describe them.
ILI9341 = Glass(ips=False, bgr=True, rows_reversed=True, top_hertz=40_000_000)
ST7735_BLACK_TAB = Glass((128, 160), ips=False, top_hertz=32_000_000)
ST7735_RED_TAB = replace(ST7735_BLACK_TAB, bgr=True)
ST7735_GREEN_TAB = replace(ST7735_RED_TAB, memory=(132, 162), origin=(2, 1))


@dataclass(frozen=True)
class Wiring:
    width: int
    height: int
    rotation: int
    panel: dict[str, int]
    buttons: dict[str, int]  # each one's GPIO, or with `shifter` its bit
    shifter: list[int]  # clock, data and latch, or empty
    stick: list[int]  # x and y, or empty
    speaker: int | None
    battery: tuple[int, int, float] | None  # the GPIO, its divider, and the volts lost before that
    usb: int | None  # the GPIO that senses it
    held_off: bool = True  # a resistor keeps the backlight off while its pin floats
    glass: Glass = field(default_factory=Glass)


def definition(board_id: str) -> str:
    """The text that circuitpython-stubs has for a board's `board` module."""
    try:
        stubs = distribution("circuitpython-stubs")
    except PackageNotFoundError:
        raise UserError(
            "The boards' pin names are missing: they come with the package circuitpython-stubs. "
            "Install this project with its `emulator` extra, as `make setup` does."
        ) from None
    return Path(str(stubs.locate_file(f"board_definitions/{board_id}/__init__.pyi"))).read_text(
        "utf-8"
    )


@functools.cache
def gpios_of(board_id: str) -> dict[str, int]:
    pins = re.findall(r"^(\w+): microcontroller\.Pin +# GPIO(\d+)", definition(board_id), re.M)
    return {name: int(gpio) for name, gpio in pins}


def layout_for(board_id: str, asked: str | None = None) -> str:
    """The profile to run on a board: the one asked for if it fits, or else the board's first."""
    fitting = candidates(board_id)
    if asked and asked not in fitting:
        raise UserError(
            f"The image is for the {MODELS[board_id].title}, so --board takes "
            f"{' or '.join(fitting)} here, not {asked!r}. Another board needs its own image."
        )
    return asked or fitting[0]


def layout_of_image(uf2: Path | str, asked: str | None = None) -> str:
    return layout_for(build_of(Path(uf2)).model.board_id, asked)


def wiring_of(layout: str | None, board_id: str = PICO) -> Wiring:
    return wire(PROFILES[layout_for(board_id, layout)], gpios_of(board_id))


def wire(profile: Profile, gpios: Mapping[str, int]) -> Wiring:
    """`gpios` gives the number for each of the profile's pin names."""
    panel = zip(PANEL_PINS, profile.panel or profile.display or (), strict=True)
    if profile.shifter:
        buttons = {name: bit for bit, name in enumerate(profile.buttons)}
    else:
        buttons = {name: gpios[pin] for name, pin in zip(BUTTONS, profile.buttons, strict=True)}
    cell = profile.battery
    return Wiring(
        *profile.size,
        rotation=profile.rotation,
        panel={role: gpios[pin] for role, pin in panel if pin},
        buttons=buttons,
        shifter=[gpios[pin] for pin in profile.shifter or ()],
        stick=[gpios[pin] for pin in profile.stick or ()],
        speaker=gpios[profile.speaker] if profile.speaker else None,
        battery=(gpios[cell[0]], cell[1], cell[2] / 1000) if cell else None,
        usb=gpios[profile.usb] if profile.usb else None,
    )
