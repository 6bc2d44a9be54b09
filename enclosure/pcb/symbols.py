"""Schematic symbols, on a grid of 1.27 mm with y up. Pins are named as their footprint's pads."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from enclosure.dimensions import Point
from enclosure.pcb import footprints as f

LEFT, RIGHT, UP, DOWN = (-1, 0), (1, 0), (0, 1), (0, -1)


class Pin(NamedTuple):
    name: str
    at: Point  # where a wire meets it
    outward: tuple[int, int]
    kind: str = "passive"
    number: str = ""  # if its name does not tell


class Symbol(NamedTuple):
    name: str
    pins: tuple[Pin, ...]
    lines: tuple[f.Line, ...]
    circles: tuple[tuple[Point, float], ...] = ()
    caption: Point = (2, 1)  # where its reference and value begin
    boxed: bool = False  # a module, which shows its pins' names


def _module(name: str, columns: Sequence[Sequence[f.Pad]], kinds: Mapping[str, str]) -> Symbol:
    pins: list[Pin] = []
    for side, column in zip((LEFT, RIGHT), columns, strict=False):
        for row, pad in enumerate(column):
            repeated = any(pin.name == pad.name for pin in pins)
            kind = "passive" if repeated else kinds.get(pad.name, kinds[""])
            pins.append(Pin(pad.name, (10 * side[0], -2 * row), side, kind, pad.number))
    box = f.frame((-8, -2 * len(columns[0]), 8, 2))
    return Symbol(name, tuple(pins), (box,), caption=(-8, 5.5), boxed=True)


FEATHER = _module(
    "Feather_RP2040",
    (f.FEATHER.pads[:16], f.FEATHER.pads[16:]),
    {"": "bidirectional", "BAT": "passive", "EN": "input", "RST": "input"}
    | dict.fromkeys(("3V", "GND", "USB"), "power_out"),
)
DISPLAY = _module(
    "Adafruit_4311",
    (f.DISPLAY.pads,),
    {"": "input", "VIN": "power_in", "GND": "power_in", "3V": "power_out", "MISO": "output"},
)
_UPRIGHT = (Pin("1", (0, 4), UP), Pin("2", (0, -4), DOWN))
RESISTOR = Symbol("R", _UPRIGHT, (f.frame((-0.8, -2, 0.8, 2)),))
FUSE = Symbol(
    "Polyfuse",
    (Pin("1", (-4, 0), LEFT), Pin("2", (4, 0), RIGHT)),
    (f.frame((-2, -0.6, 2, 0.6)), ((-2, -1.3), (-1.2, -1.3), (1.2, 1.3), (2, 1.3))),
    caption=(-3, 5),
)
CAPACITOR = Symbol(
    "C",
    _UPRIGHT,
    tuple(
        line for s in (-1, 1) for line in (((-1.6, s / 2), (1.6, s / 2)), ((0, s / 2), (0, 2 * s)))
    ),
    caption=(2.5, 1),
)
PIEZO = Symbol(
    "Piezo",
    _UPRIGHT,
    (
        f.frame((-1.6, -0.5, 1.6, 0.5)),
        *(((-1.2, s), (1.2, s), (0, s), (0, 2 * s)) for s in (-1, 1)),
    ),
    caption=(2.5, 1),
)
TACT = Symbol(
    "Button",
    (Pin("1L", (0, 4), UP), Pin("2L", (0, -4), DOWN)),
    (((-1, -2), (-1, 2)), ((-1, 0), (-2.2, 0))),
    (((0, 1.6), 0.4), ((0, -1.6), 0.4)),
    (1.2, 1),
)
SLIDE = Symbol(
    "SPDT",
    (Pin("1", (-2, 4), UP), Pin("2", (0, -4), DOWN), Pin("3", (2, 4), UP)),
    (((0.15, -1.25), (1.6, 1.3)),),
    (((-2, 1.6), 0.4), ((2, 1.6), 0.4), ((0, -1.6), 0.4)),
    (3, -1),
)
JST = Symbol(
    "Socket",
    (Pin("+", (0, 4), UP), Pin("-", (0, -4), DOWN)),
    (
        *(((-w, y), (w, y), (0, y), (0, 4 * y)) for w, y in ((1.8, 0.5), (0.9, -0.5))),
        ((0.8, 1.5), (1.6, 1.5), (1.2, 1.5), (1.2, 1.1), (1.2, 1.9)),
    ),
    caption=(-6.5, 1),
)
GROUND = Symbol("GND", (), (((0, 0), (0, -1), (1, -1), (0, -2), (-1, -1), (0, -1)),))
_MOSFET = (
    ((-2, 0), (0.2, 0), (0.2, 1.5), (0.2, -1.5)),
    *(((0.6, y - 0.4), (0.6, y + 0.4)) for y in (-1.4, 0, 1.4)),
    ((0.6, 1.4), (2, 1.4), (2, 2)),
    ((0.6, -1.4), (2, -1.4), (2, 0), (0.6, 0)),
    ((2, -1.4), (2, -2)),
)
N_MOSFET = Symbol(
    "NMOS",
    (Pin("S", (2, -4), DOWN), Pin("G", (-4, 0), LEFT, "input"), Pin("D", (2, 4), UP)),
    (*_MOSFET, ((1.5, 0.35), (0.7, 0), (1.5, -0.35))),
    (((1.2, 0), 2.3),),
    (4.2, 1),
)
# On its side, with the gate below and the source on the left.
P_MOSFET = Symbol(
    "PMOS",
    (Pin("S", (-4, 2), LEFT), Pin("G", (0, -4), DOWN, "input"), Pin("D", (4, 2), RIGHT)),
    tuple(
        tuple((y, x) for x, y in line) for line in (*_MOSFET, ((1.1, 0.35), (1.9, 0), (1.1, -0.35)))
    ),
    (((0, 1.2), 2.3),),
    (-2.5, 7),
)
