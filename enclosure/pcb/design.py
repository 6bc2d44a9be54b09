"""The board's parts: what each is, where it sits, and the net on each of its pads.

The Feather's nets come from the firmware's `feather` profile, and the places from the dimensions
that the case is built around. docs/build-design.md explains the circuit.
"""

import math
from collections.abc import Mapping
from typing import NamedTuple

from enclosure import dimensions as d
from enclosure import signals
from enclosure.dimensions import Board, Point, Rect
from enclosure.pcb import footprints as f
from enclosure.plane import Modules, spanning

TITLE = "Pyramid Solitaire handheld"
REVISION = "2"
GROUND = "GND"
MODULES = Modules(Board.FEATHER_ORIGIN, Board.DISPLAY_ORIGIN)


class Part(NamedTuple):
    value: str
    footprint: f.Footprint
    at: Point
    nets: Mapping[str, str]  # by the pad's name; a pad that is left out is unconnected
    turn: int = 0  # degrees anticlockwise, as the player sees it
    behind: bool = False

    def place(self, point: Point) -> Point:
        """From the footprint's coordinates to the board's."""
        x, y = point[0], -point[1] if self.behind else point[1]
        cos, sin = math.cos(math.radians(self.turn)), math.sin(math.radians(self.turn))
        return round(self.at[0] + x * cos - y * sin, 4), round(self.at[1] + x * sin + y * cos, 4)

    def pad(self, name: str) -> Point:
        return self.place(self.footprint.pad(name).at)

    @property
    def body(self) -> Rect:
        return spanning(self.place(self.footprint.body[:2]), self.place(self.footprint.body[2:]))


def switch(button: str) -> str:
    return f"SW{list(Board.CONTROLS.switches).index(button) + 1}"


def parts() -> dict[str, Part]:
    """By reference."""
    return _modules() | _controls() | _sensing() | _power()


def _net(signal: str) -> str:
    return {"battery": "BAT_SENSE", "usb": "USB_SENSE"}.get(signal, signal.upper())


def _modules() -> dict[str, Part]:
    feather = {"3V": "3V3", "GND": GROUND, "BAT": "BAT", "EN": "EN", "USB": "USB"}
    feather |= {pin: _net(signal) for signal, pin in signals.pins("feather").items()}
    display = {"VIN": "3V3", "GND": GROUND}
    display |= {pad: _net(signal) for signal, pad in signals.DISPLAY_PADS.items()}
    return {
        "U1": Part("Feather RP2040", f.FEATHER, Board.FEATHER_ORIGIN, feather),
        "U2": Part("2.0in ST7789", f.DISPLAY, Board.DISPLAY_ORIGIN, display),
        "R6": _resistor(signals.BACKLIGHT_PULL_DOWN, (-35.0, 49.1), "BACKLIGHT", GROUND, 90),
    }


def _controls() -> dict[str, Part]:
    result = {}
    for button, at in Board.CONTROLS.switches.items():
        nets = {"1L": _net(button), "1R": _net(button), "2L": GROUND, "2R": GROUND}
        # These two are reached from below.
        turn = 180 * (button in ("left", "select"))
        result[switch(button)] = Part(button.capitalize(), f.TACT, at, nets, turn)
    piezo = Part("Piezo", f.PIEZO, Board.CONTROLS.piezo, {"1": GROUND, "2": "PIEZO"})
    return result | {"BZ1": piezo}


def _sensing() -> dict[str, Part]:
    return {
        "R1": _resistor("100k", (22.2, 33.6), "BAT_SENSE", "BAT"),
        "R2": _resistor("100k", (22.2, 36.6), "BAT_SENSE", GROUND),
        "C1": Part("100n", f.CAPACITOR, (13.9, 34.23), {"1": "BAT_SENSE", "2": GROUND}, 270),
        "R3": _resistor("100k", (22.2, 30.6), "USB_SENSE", "USB"),
        "R4": _resistor("150k", (22.2, 27.6), "USB_SENSE", GROUND),
    }


def _power() -> dict[str, Part]:
    """Q1 joins the cell to the Feather while the switch, or USB through Q2, grounds its gate."""
    slide = (Board.OUTLINE[2] - d.BOARD_SLIDE.body[2] / 2, Board.SLIDE_Y)
    return {
        "J1": Part("Cell", f.JST, (36.8, 57.4), {"+": "CELL", "-": GROUND}, 270, behind=True),
        "F1": Part("MF-R050", f.FUSE, (31.65, 51.4), {"1": "CELL", "2": "FUSED"}),
        "Q1": Part("LP0701", f.TO92, (32.2, 49.0), {"S": "FUSED", "G": "GATE", "D": "BAT"}, 180),
        "Q2": Part("2N7000", f.TO92, (20.0, 16.0), {"S": GROUND, "G": "USB", "D": "GATE"}, 270),
        "R5": _resistor("100k", (37.1, 46.32), "GATE", "FUSED", 90),
        "SW9": Part("Power", f.SLIDE, slide, {"1": "GATE", "2": GROUND, "3": "EN"}),
    }


def _resistor(value: str, at: Point, first: str, second: str, turn: int = 0) -> Part:
    return Part(value, f.RESISTOR, at, {"1": first, "2": second}, turn)


def joints() -> int:
    """The modules' headers are soldered at both ends."""
    return sum(len(p.footprint.pads) * (1 + ref.startswith("U")) for ref, p in parts().items())
