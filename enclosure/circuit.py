"""The circuit: every wire, from the firmware's board profile, and the Perma-Proto's layout.

A Perma-Proto hole is named as on the board, by row and column: "F7". "-7" is column 7 of the
blue rail below row A, which is ground.
"""

from typing import NamedTuple

from enclosure import dimensions as d
from enclosure.dimensions import PITCH, Point, Proto
from pyramid.hardware import boards
from pyramid.ui.platform import BUTTONS

BOARDS = ("feather", "pico")
DISPLAY_PADS = {
    "sck": "SCK",
    "mosi": "MOSI",
    "cs": "CS",
    "dc": "DC",
    "reset": "RST",
    "backlight": "BL",
}

# The hole that takes each wire from the microcontroller or from another part.
HOLES = {
    "up": "F7",
    "down": "E7",
    "left": "H3",
    "right": "H13",
    "a": "F28",
    "b": "H22",
    "select": "E14",
    "start": "E20",
    "piezo": "F15",
    "divider middle": "C25",
    "divider top": "B29",
    "ground": "-8",
    "display ground": "-3",
    "switch ground": "-30",
}
# Short wires on the printed side, which take one side of everything to ground.
LINKS = (
    ("A5", "-5"),
    ("A11", "-11"),
    ("A17", "-17"),
    ("A24", "-24"),
    ("F9", "G11"),
    ("E9", "D11"),
    ("F17", "E17"),
    ("E16", "D17"),
    ("E18", "C17"),
    ("F26", "G24"),
)
PIEZO_PINS = ("I15", "I17")
RESISTORS = (("D25", "D29"), ("B25", "-26"))


class Wire(NamedTuple):
    pin: str  # on the microcontroller board
    part: str
    pad: str


def hole(name: str) -> Point:
    x = (int(name[1:]) - (Proto.COLUMNS + 1) / 2) * PITCH
    if name[0] == "-":
        return x, Proto.GROUND_RAIL
    row = Proto.ROWS.index(name[0]) - 4.5
    return x, row * PITCH + (Proto.FIRST_ROW - PITCH / 2) * (1 if row > 0 else -1)


def all_holes() -> list[str]:
    return [f"{row}{n + 1}" for row in Proto.ROWS + "-" for n in range(Proto.COLUMNS)]


def legs(button: str) -> list[str]:
    """The four holes under a switch: the left two, then the right two, each pair joined inside."""
    (x, y), (across, along) = d.SWITCHES[button], d.Tact.LEGS
    names = {tuple(round(v, 2) for v in hole(name)): name for name in all_holes()}
    return [
        names[round(x + i * across / 2, 2), round(y + j * along / 2, 2)]
        for i in (-1, 1)
        for j in (1, -1)
    ]


def soldered_holes() -> list[str]:
    pairs = (*LINKS, *RESISTORS, PIEZO_PINS)
    switches = [leg for button in d.SWITCHES for leg in legs(button)]
    return [*switches, *HOLES.values(), *(name for pair in pairs for name in pair)]


def wires(board: str) -> list[Wire]:
    """Every wire that leaves the microcontroller board."""
    profile = boards.PROFILES[board]
    feather = board == "feather"
    result = [Wire("3V" if feather else "3V3", "display", "VIN")]
    for signal, pin in zip(boards.PANEL_PINS, profile.panel or (), strict=True):
        if pin:
            result.append(Wire(pin, "display", DISPLAY_PADS[signal]))
    result += [Wire(p, "button", name) for name, p in zip(BUTTONS, profile.buttons, strict=True)]
    if profile.speaker:
        result.append(Wire(profile.speaker, "piezo", "piezo"))
    if feather and profile.battery:  # a Pico has its divider on the board
        result.append(Wire("BAT", "divider", "divider top"))
        result.append(Wire(profile.battery[0], "divider", "divider middle"))
    result.append(Wire("EN" if feather else "3V3_EN", "power switch", "middle pin"))
    result.append(Wire("GND", "ground", "ground"))
    return result
