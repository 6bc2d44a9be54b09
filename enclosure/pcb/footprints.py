"""Each kind of part's pads, outline and bulk, seen from its own side of the board with y up."""

import itertools
from typing import NamedTuple

from enclosure import dimensions as d
from enclosure.dimensions import PITCH, Display, Feather, Point, Rect
from enclosure.plane import Modules, centred, grown, pads

Line = tuple[Point, ...]


class Pad(NamedTuple):
    number: str
    name: str
    at: Point
    drill: float = 1.0
    size: Point = (1.7, 1.7)


class Footprint(NamedTuple):
    name: str
    pads: tuple[Pad, ...]
    body: Rect
    silk: tuple[Line, ...] = ()
    height: float = 0  # above the board, for the parts that the case has no model of
    round: bool = False

    def pad(self, name: str) -> Pad:
        return next(pad for pad in self.pads if pad.name == name)

    @property
    def courtyard(self) -> Rect:
        rects = [self.body, *(centred(pad.at, *pad.size) for pad in self.pads)]
        x0, y0, x1, y1 = zip(*rects, strict=True)
        return grown((min(x0), min(y0), max(x1), max(y1)), 0.1)


def frame(rect: Rect) -> Line:
    x0, y0, x1, y1 = rect
    return (x0, y0), (x1, y0), (x1, y1), (x0, y1), (x0, y0)


def _pair(pitch: float, drill: float, size: float) -> tuple[Pad, ...]:
    return tuple(
        Pad(n, n, (x * pitch / 2, 0), drill, (size, size)) for n, x in (("1", -1), ("2", 1))
    )


_MODULES = Modules((0, 0), (0, 0))

FEATHER = Footprint(
    "Feather_parts_down",
    tuple(
        Pad(str(n), name, _MODULES.on_feather(at))
        for n, (name, at) in enumerate(pads(*Feather.ROWS), 1)
    ),
    _MODULES.feather_rect((0, 0, *Feather.SIZE)),
)
DISPLAY = Footprint(
    "Adafruit_4311",
    tuple(
        Pad(str(n), name, _MODULES.on_display(at))
        for n, (name, at) in enumerate(pads(Display.ROW), 1)
    ),
    _MODULES.display_rect((0, 0, *Display.SIZE)),
)
# The two legs of each row are one piece of metal. Turned a quarter, the switch does not go in.
TACT = Footprint(
    "Tact_6x6",
    tuple(
        Pad(n, n + side, (x * d.Tact.HOLES[0] / 2, y * d.Tact.HOLES[1] / 2), 1.1, (1.9, 1.9))
        for (n, y), (side, x) in itertools.product((("1", 1), ("2", -1)), (("L", -1), ("R", 1)))
    ),
    centred((0, 0), d.Tact.BODY, d.Tact.BODY),
    tuple(
        line for s in (-1, 1) for line in (((-2, 3 * s), (2, 3 * s)), ((3.2 * s, -1), (3.2 * s, 1)))
    ),
)
PIEZO = Footprint("Piezo_12mm", _pair(5.0, 1.0, 1.9), centred((0, 0), d.PIEZO, d.PIEZO), round=True)
RESISTOR = Footprint(
    "Resistor_quarter_watt",
    _pair(4 * PITCH, 0.8, 1.6),
    centred((0, 0), *d.RESISTOR),
    (frame(centred((0, 0), 7.8, 2.3)),),
    d.RESISTOR[1] + 0.3,
)
CAPACITOR = Footprint(
    "Capacitor_2.54mm",
    _pair(PITCH, 0.8, 1.6),
    centred((0, 0), 4.6, 2.6),
    (frame(centred((0, 0), 4.8, 2.4)),),
    6.0,
)
# It lies on its round side, so that its name can be read and it cannot go in backward unseen.
TO92 = Footprint(
    "TO-92_flat_face_up",
    tuple(
        Pad(str(n + 1), pin, ((n - 1) * PITCH, 0), 0.8, (1.6, 1.6)) for n, pin in enumerate("SGD")
    ),
    (-2.6, 2.2, 2.6, 7.4),
    (frame((-2.6, 2.2, 2.6, 7.4)), *(((x * 1.27, 2.2), (x * 2.1, 1.1)) for x in (-1, 0, 1))),
    4.2,
)
# Bourns MF-R050: 7.9 wide, 3.1 thick and 13.7 tall, so it lies down. The bend takes 1 mm more.
_FUSE_BODY = (-3.95, 1.2, 3.95, 14.7)
FUSE = Footprint(
    "Bourns_MF-R050_lying", _pair(5.1, 0.8, 1.6), _FUSE_BODY, (frame(_FUSE_BODY),), 3.1 + 0.3
)
# The knob points to +x, and joins the middle pin to the pin that it is slid toward.
_LENGTH, _, _DEPTH = d.BOARD_SLIDE.body
SLIDE = Footprint(
    "CK_OS102011MA1QN1",
    (
        *(Pad(str(n), str(n), (0, 4 - 2.0 * n), 0.9, (2.0, 1.5)) for n in (1, 2, 3)),
        *(Pad("", "lug", (0, y), 1.5, (2.2, 2.2)) for y in (-4.1, 4.1)),
    ),
    centred((0, 0), _DEPTH, _LENGTH),
    (((-_DEPTH / 2, -_LENGTH / 2), (-_DEPTH / 2, _LENGTH / 2)),),
)
# As on the Feather: with the mouth pointing up, plus is on the right.
JST = Footprint(
    "JST_S2B-PH-K",
    (Pad("1", "+", (1, 0), 0.8, (1.3, 1.8)), Pad("2", "-", (-1, 0), 0.8, (1.3, 1.8))),
    (-2.95, -1.35, 2.95, 6.25),
    (((-2, 6.3), (-3, 6.3), (-3, -1.4), (3, -1.4), (3, 6.3), (2, 6.3)),),
    4.8,
)
