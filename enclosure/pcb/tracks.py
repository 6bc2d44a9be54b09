"""The routing. Ground is a plane on both sides, and only BAT needs a via.

The display's lines stay on the front, over unbroken ground, and slip between the Feather's pads to
reach its header in order. Elsewhere the front mostly runs east and the back south. The lanes suit
today's pins: after a change to the profile, the design rule check shows which must move.
"""

import math
from collections.abc import Mapping
from typing import NamedTuple

from enclosure import signals
from enclosure.dimensions import Board, Point
from enclosure.pcb.design import Part, switch

FRONT, BACK = "F.Cu", "B.Cu"
SIGNAL, POWER = 0.25, 0.8
# These tie the two ground planes together. None is over the cell or under the d-pad's pivot.
STITCHES = (
    *((x, -16.5) for x in (-28.0, -14.0, 0.0, 14.0, 27.0)),
    *((-35.5, y) for y in (-8.0, 8.0, 40.0, 61.0)),
    *((-27.0, 5.5), (-14.0, 7.0), (-13.0, -6.3), (-12.0, -11.0), (-2.0, -4.0), (8.5, -3.0)),
    *((12.0, 5.0), (24.5, -2.5), (30.0, -8.0), (35.5, 12.0), (31.0, 12.0), (-2.5, 12.5)),
    *((-22.5, 22.0), (-10.0, 21.2), (-19.3, 28.5), (1.5, 29.0), (-1.8, 21.2), (16.0, 25.0)),
    *((-20.0, 39.6), (-4.0, 39.6), (6.0, 39.6), (16.0, 39.6), (-25.0, 71.5)),
    *((-25.0, 41.3), (22.0, 49.0), (22.0, 65.0)),
)
# By net. BAT goes to the back to pass the channel in which a paper clip presses BOOTSEL.
VIAS = {"BAT": (12.3, 19.65)}


class Route(NamedTuple):
    """From pad to pad in straight runs that alternate between upright and level.

    Each of `lanes` is the y or x at which a run ends. Corners are cut at 45 degrees.
    """

    start: str
    end: str
    lanes: tuple[float, ...] = ()
    layer: str = FRONT
    width: float = SIGNAL
    level_first: bool = False
    sweep: float = 1.0  # how much of the last corner is cut


class Track(NamedTuple):
    net: str
    layer: str
    width: float
    points: list[Point]

    @property
    def length(self) -> float:
        return sum(map(math.dist, self.points, self.points[1:]))


def tracks(parts: Mapping[str, Part]) -> list[Track]:
    pin = {signal: f"U1.{name}" for signal, name in signals.pins("feather").items()}
    return [_lay(route, parts) for route in (*_display(pin), *_controls(pin), *_power(pin))]


def _display(pin: Mapping[str, str]) -> list[Route]:
    return [
        Route(pin["sck"], "U2.SCK", sweep=19),
        Route(pin["mosi"], "U2.MOSI", (35.6, -9.72), sweep=17),
        Route(pin["cs"], "U2.CS", sweep=15),
        Route(pin["reset"], "U2.RST", (35.0, -12.26), sweep=12.7),
        Route(pin["dc"], "U2.DC", sweep=10.3),
        Route(pin["backlight"], "U2.BL", (34.4, -14.8), sweep=5.4),
        Route("U2.BL", "R6.1", layer=BACK),
        Route("U1.3V", "U2.VIN", width=POWER),
        Route("U1.3V", "U1.3V'", width=POWER),
    ]


def _controls(pin: Mapping[str, str]) -> list[Route]:
    sw = {button: switch(button) for button in Board.CONTROLS.switches}
    return [
        Route(pin["up"], f"{sw['up']}.1R", (18.6, -17.34), BACK, sweep=1.41),
        Route(pin["right"], f"{sw['right']}.1R", (), BACK),
        Route(pin["left"], f"{sw['left']}.1L", (-4.6,), BACK, sweep=2.35),
        Route(pin["down"], f"{sw['down']}.1R", (14.0, -5.0, -7.91), BACK, sweep=2),
        Route(pin["a"], f"{sw['a']}.1L", (14.9, 12.5, 6.25), sweep=3),
        Route(pin["b"], f"{sw['b']}.1L", (14.2, 10.0), sweep=4.25),
        Route(pin["start"], f"{sw['start']}.1L", (26.0, 0.44, 13.0, 1.6), BACK),
        Route(
            pin["select"], f"{sw['select']}.1L", (26.7, 2.98, -3.0, 5.5, -11.5), BACK, sweep=2.25
        ),
        Route(pin["piezo"], "BZ1.2", (19.5, 6.0), BACK, sweep=1.5),
        *(Route(f"{ref}.1L", f"{ref}.1R") for ref in sw.values()),
    ]


def _power(pin: Mapping[str, str]) -> list[Route]:
    return [
        Route("J1.+", "F1.1", (), BACK, POWER, level_first=True, sweep=3),
        Route("F1.2", "Q1.S", width=POWER),
        Route("F1.2", "R5.2"),
        Route("U1.BAT", "via.BAT", width=POWER),
        Route("via.BAT", "R1.2", (21.65, 22.2), BACK, POWER),
        Route("R1.2", "Q1.D", width=POWER, level_first=True),
        Route("R5.1", "Q1.G", level_first=True, sweep=0),
        Route("Q1.G", "SW9.1"),
        Route("Q2.D", "SW9.1", (33.0,), BACK, level_first=True),
        Route("U1.EN", "SW9.3", (18.75, 13.7, 21.4, 33.0)),
        Route("U1.USB", "Q2.G", (18.15, 15.5)),
        Route("Q2.G", "R3.2", (29.3,), BACK, level_first=True),
        Route(pin["battery"], "C1.1", (33.2, 3.0, 35.5)),
        Route("C1.1", "R2.1", level_first=True, sweep=1.1),
        Route("R2.1", "R1.1"),
        Route(pin["usb"], "R3.1", (32.6, 3.7, 34.9, 12.2)),
        Route("R3.1", "R4.1"),
    ]


def _lay(route: Route, parts: Mapping[str, Part]) -> Track:
    (start, net), (end, _) = _pad(route.start, parts), _pad(route.end, parts)
    points, axis = [start], int(not route.level_first)
    for lane in (*route.lanes, None, None):
        x, y = points[-1]
        to = end[axis] if lane is None else lane
        if (point := (x, to) if axis else (to, y)) != (x, y):
            points.append(point)
        axis = 1 - axis
    return Track(net, route.layer, route.width, _mitred(points, route.sweep))


def _pad(name: str, parts: Mapping[str, Part]) -> tuple[Point, str]:
    """A pad's or a via's place and net. A prime picks the second of two pads with one name."""
    ref, pad = name.rstrip("'").split(".")
    if ref == "via":
        return VIAS[pad], pad
    same = [p for p in parts[ref].footprint.pads if p.name == pad]
    return parts[ref].place(same[name.endswith("'")].at), parts[ref].nets[pad]


def _mitred(points: list[Point], sweep: float) -> list[Point]:
    result, last = [points[0]], len(points) - 2
    for n in range(1, last + 1):
        corner, after = points[n], points[n + 1]
        room = math.dist(corner, after) / (1 if n == last else 2)
        cut = min(sweep if n == last else 1.0, math.dist(result[-1], corner), room)
        for x, y in (points[n - 1], after):
            share = cut / math.dist(corner, (x, y))
            result.append(
                (corner[0] + (x - corner[0]) * share, corner[1] + (y - corner[1]) * share)
            )
    rounded = [(round(x, 4), round(y, 4)) for x, y in (*result, points[-1])]
    return list(dict.fromkeys(rounded))
