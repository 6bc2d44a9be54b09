"""Every named dimension, in millimetres. Each build's layout derives the rest.

`Parameters` are the figures that differ between printers or that no maker's file confirms.
The constants are measurements from the makers' board and CAD files, and the design's own choices.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from typing import NamedTuple

from host_tools.system.errors import UserError

Point = tuple[float, float]
Point3 = tuple[float, float, float]
Rect = tuple[float, float, float, float]  # x0, y0, x1, y1


class Range(NamedTuple):
    low: float
    high: float
    meaning: str
    measure: bool  # worth a pair of calipers before printing


def _vary(default: float, low: float, high: float, meaning: str, measure: bool = False) -> float:
    return field(default=default, metadata={"range": Range(low, high, meaning, measure)})


@dataclass(frozen=True)
class Parameters:
    clearance: float = _vary(0.25, 0.15, 0.4, "Gap on each side of a part that slides or drops in")
    wall: float = _vary(1.8, 1.6, 2.4, "Thickness of the shells")
    pilot_extra: float = _vary(0.1, 0.0, 0.2, "Added to the diameter of holes that screws tap")
    rest_gap: float = _vary(0.15, 0.05, 0.25, "Gap between a button and its switch, at rest")
    switch_height: float = _vary(5.0, 4.3, 7.3, "Tact switch, board to top of plunger", True)
    switch_travel: float = _vary(0.25, 0.15, 0.5, "Tact switch, stroke to the click", True)
    piezo_height: float = _vary(6.5, 3.0, 8.0, "Piezo, without its pins", True)
    feather_thickness: float = _vary(1.6, 1.4, 1.8, "Feather, bare board", True)
    proto_thickness: float = _vary(1.6, 1.4, 1.8, "Circuit board or Perma-Proto, bare", True)
    battery_socket_height: float = _vary(6.0, 5.0, 7.0, "Feather's battery socket", True)
    usb_height: float = _vary(3.26, 3.1, 3.5, "Feather's USB-C socket", True)
    ribbon_socket_height: float = _vary(2.0, 1.0, 3.0, "Ribbon socket behind the display", True)
    slide_pin_length: float = _vary(4.0, 2.0, 6.0, "Slide switch's pins, as trimmed", True)
    cell_thickness: float = _vary(4.75, 4.0, 6.0, "Cell, at its thickest", True)
    cell_swelling: float = _vary(1.0, 0.6, 1.5, "Free room over the cell")
    plug_width: float = _vary(12.4, 10.0, 14.0, "USB-C plug's moulded body, across", True)
    plug_height: float = _vary(6.5, 5.5, 7.5, "USB-C plug's moulded body, thickness", True)
    joint_height: float = _vary(1.8, 1.2, 2.2, "A trimmed solder joint, above its board")
    bootsel_on_top: float = _vary(
        0, 0, 1, "1 if BOOTSEL is pressed from above (early boards)", True
    )
    knob_height: float = _vary(2.4, 2.0, 2.8, "Slide switch, board to middle of knob", True)
    lens_rebate: float = _vary(0.6, 0.0, 0.6, "Depth of the seat for a clear lens; 0 for none")

    def __post_init__(self) -> None:
        for name, limits in RANGES.items():
            value = getattr(self, name)
            if not limits.low <= value <= limits.high:
                raise UserError(
                    f"{name} = {value:g} is outside the range that the case is checked for. "
                    f"Give a value from {limits.low:g} to {limits.high:g}."
                )
        if self.bootsel_on_top not in (0, 1):
            raise UserError("bootsel_on_top is a yes or a no. Give 1 or 0.")

    @classmethod
    def parse(cls, settings: Iterable[str]) -> "Parameters":
        """Parameters from words such as `wall=2`."""
        values = {}
        for setting in settings:
            name, _, text = setting.partition("=")
            if name not in RANGES:
                raise UserError(f"No parameter is named {name!r}. Use one of: {', '.join(RANGES)}.")
            try:
                values[name] = float(text)
            except ValueError:
                example = f"{name}={getattr(cls(), name):g}"
                raise UserError(f"{setting!r} needs a number, as in {example}.") from None
        return cls(**values)


RANGES: dict[str, Range] = {f.name: f.metadata["range"] for f in fields(Parameters)}

PITCH = 2.54
BOARD_CORNER = 2.54
JOINT_RADIUS = 1.05


class Feather:
    """Adafruit 4884, seen from its components, USB on the left, origin bottom left."""

    SIZE = (50.8, 22.86)
    HOLES = ((2.54, 2.54), (2.54, 20.32), (48.26, 2.54), (48.26, 20.32))
    HOLE = 2.5
    USB: Rect = (-1.21, 6.96, 6.14, 15.9)
    BATTERY_SOCKET: Rect = (6.92, 14.8, 14.92, 22.3)
    RESET = (11.81, 6.41)
    CHARGE_LIGHT = (1.78, 5.4)
    BOOTSEL_SIDE = (49.15, 15.3)
    BOOTSEL_TOP = (49.02, 15.24)
    # Each row of pads: where it starts, and its names from left to right.
    ROWS = (
        ((6.35, 1.27), "RST 3V 3V GND A0 A1 A2 A3 D24 D25 SCK MOSI MISO RX TX D4"),
        ((16.51, 21.65), "BAT EN USB D13 D12 D11 D10 D9 D6 D5 SCL SDA"),
    )
    # Envelopes, since a board file has no heights.
    SMALL_PARTS: Rect = (5.0, 3.0, 45.8, 19.6)
    SMALL_PARTS_HEIGHT = 1.6
    STEMMA: Rect = (46.0, 5.2, 50.4, 11.4)
    STEMMA_HEIGHT = 3.0
    BUTTON_HEIGHT = 1.9
    BOOTSEL_AXIS = 0.9  # the side button's centre, above the board
    BOOTSEL_TIP = 51.3


class Display:
    """Adafruit 4311, seen from the glass, portrait, header at the bottom, origin bottom left."""

    SIZE = (35.56, 59.055)
    THICKNESS = 1.57
    HOLES = ((2.54, 56.515), (33.02, 56.515))
    HOLE = 2.5
    PANEL: Rect = (0.415, 4.85, 35.015, 53.79)  # with its folded flex
    PANEL_HEIGHT = 2.63
    GLASS: Rect = (1.715, 9.14, 33.915, 53.04)
    ACTIVE = (30.6, 40.8)
    ACTIVE_CENTRE = (17.77, 31.69)
    ROW = ((5.08, 2.54), "VIN 3V GND SCK MISO MOSI CS RST DC SDCS BL")
    CARD_SOCKET: Rect = (10.6, 42.7, 24.8, 58.0)
    CARD_SOCKET_HEIGHT = 1.9
    RIBBON_SOCKET: Rect = (0.8, 22.2, 5.4, 36.0)
    SMALL_PARTS: Rect = (3.0, 7.0, 31.0, 42.0)
    SMALL_PARTS_HEIGHT = 1.75


class Proto:
    """Adafruit 1609, seen from its printed side, origin at the centre."""

    SIZE = (81.28, 50.8)
    HOLES = ((-36.83, 0.0), (36.83, 0.0))
    HOLE = 3.2
    COLUMNS = 30
    ROWS = "ABCDEFGHIJ"
    FIRST_ROW = 3.81  # rows E and F, from the centre line
    GROUND_RAIL = -19.05  # the blue rail below row A
    RAILS = (-21.59, -19.05, 19.05, 21.59)


class Tact:
    BODY = 6.0
    BODY_HEIGHT = 3.6
    PLUNGER = 3.5
    SHORT = 4.3  # the other common height, for which a second set of controls is made
    HOLES = (6.5, 4.5)  # the legs are joined along the longer span
    LEGS = (5.08, 7.62)  # as sprung into a Perma-Proto


class Slide(NamedTuple):
    """A slide switch, whose knob is square."""

    body: Point3  # length along the travel, thickness, and depth behind the knob
    knob: float
    knob_length: float
    travel: float


PANEL_SLIDE = Slide((11.7, 4.0, 6.3), 2.0, 1.7, 2.4)  # Adafruit 805
PANEL_SLIDE_PINS = (7.0, 2.0)  # three pins with their wires: an envelope
BOARD_SLIDE = Slide((8.6, 4.8, 4.4), 2.0, 4.0, 2.0)  # C&K OS102011MA1QN1
CELL = (36.0, 29.0)
CELL_LEAD = (100.0, 2.6)  # length, and across both wires: allowances, since no drawing gives them
PIEZO = 12.2
RESISTOR = (6.5, 2.5)
HEADER_SPACER = 2.54
BATTERY_PLUG = (6.0, 4.4, 3.0)  # width, height, and how far it stands out of its socket
PLUG_STANDOFF = 0.45  # from a USB-C socket's mouth to the body of a seated plug
PAPER_CLIP = 1.0
WIRE = 0.8  # 30 AWG, silicone


class Thread(NamedTuple):
    name: str
    diameter: float
    pilot: float
    head: float
    head_height: float
    countersunk: bool
    min_engagement: float


M2 = Thread("M2", 2.0, 1.6, 4.0, 1.6, False, 3.0)
M3 = Thread("M3", 3.0, 2.5, 5.6, 1.65, True, 4.5)
M2_LENGTH = 5
M3_LENGTHS = (12, 14, 16, 18, 20)

DPAD_REACH = 10.16
DIRECTIONS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}
CAPS = ("a", "b", "select", "start")


class Controls(NamedTuple):
    """Where a build has its d-pad, its caps and its piezo."""

    dpad: Point
    caps: dict[str, Point]
    piezo: Point

    @property
    def switches(self) -> dict[str, Point]:
        x, y = self.dpad
        arms = {n: (x + i * DPAD_REACH, y + j * DPAD_REACH) for n, (i, j) in DIRECTIONS.items()}
        return arms | self.caps


PROTO_CONTROLS = Controls(
    (-19.05, 0.0),
    {"a": (29.21, 10.16), "b": (19.05, 0.0), "select": (-1.27, -10.16), "start": (8.89, -10.16)},
    (1.27, 11.43),
)


class Board:
    """The circuit board, seen by the player: x from its middle, y from the d-pad's.

    No parameter moves any of this, so one board fits every case.
    """

    OUTLINE: Rect = (-38.5, -19.0, 38.5, 74.0)
    CORNER = 4.0
    THICKNESS = 1.6
    HOLES = ((-34.7, -15.0), (34.7, -15.0), (-34.7, 70.0), (34.7, 70.0))
    HOLE = 3.2
    CONTROLS = Controls(
        (-22.0, 0.0),
        {"a": (29.0, 4.0), "b": (17.5, -4.0), "select": (-5.5, -11.5), "start": (5.5, -11.5)},
        (2.0, 5.0),
    )
    FEATHER_ORIGIN = (-40.2, 38.4)
    DISPLAY_ORIGIN = (-Display.ACTIVE_CENTRE[1], 74.5)
    SLIDE_Y = 33.0
    CELL_CENTRE = (-3.0, 57.0)
    # The Feather's parts face the board, and its tall ones pass through. In its own coordinates:
    USB_CUTOUT: Rect = (-5.0, 3.2, 15.25, 24.5)
    STEMMA_CUTOUT: Rect = (45.5, 4.7, 51.6, 17.8)
    DRIVER_HOLE = 5.6  # a screwdriver reaches the display's screws through the board


# What the print is held to.
MIN_WALL = 1.0
RIB = 1.2
LAYER = 0.2
MAX_BRIDGE = 3.0
ENGRAVING = 0.4

# The design's choices.
AIR = 0.3  # between parts that must not touch, whatever the printer
INNER_CORNER = 6.0
FRONT_ROUNDING = 4.0
BACK_ROUNDING = 5.0
LIP_HEIGHT = 1.5
WINDOW_MARGIN = 0.5
BAY_MARGIN = 1.0
DPAD_ARM = (12.8, 8.4)  # reach and width
DPAD_FLARE = 1.15
PIVOT_RADIUS = 2.2
ROUND_CAP = 9.0
PILL_CAP = (7.0, 4.2)
CAP_FLANGE = 0.9
CAP_RISE = 1.8  # above the face
PINHOLE = 1.7
LENS = (44.0, 35.0)
LIGHT_PIPE = 1.75  # a piece of clear filament
