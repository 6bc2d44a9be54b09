"""Where everything sits, derived from the dimensions.

Seen by the player, x runs right and y up from the Perma-Proto's centre, and z runs from the
outside of the back (0) to the face. The display's header and the USB socket are on the left.
The Feather's components face the back, so that a pin can reach its reset button.
"""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from enclosure import dimensions as d
from enclosure.dimensions import AIR, RIB, Display, Feather, Point, Proto, Rect, Slide


class Screw(NamedTuple):
    name: str
    thread: d.Thread
    length: float
    at: Point
    seat: float  # z that the length is measured from: under a pan head, atop a countersunk one
    direction: int  # +1 if it points to the face
    into: str  # the shell that it taps

    @property
    def tip(self) -> float:
        return self.seat + self.direction * self.length


def centred(at: Point, width: float, height: float) -> Rect:
    return at[0] - width / 2, at[1] - height / 2, at[0] + width / 2, at[1] + height / 2


def grown(rect: Rect, by: float) -> Rect:
    return rect[0] - by, rect[1] - by, rect[2] + by, rect[3] + by


def centre(rect: Rect) -> Point:
    return (rect[0] + rect[2]) / 2, (rect[1] + rect[3]) / 2


def spanning(a: Point, b: Point) -> Rect:
    return min(a[0], b[0]), min(a[1], b[1]), max(a[0], b[0]), max(a[1], b[1])


@dataclass
class Layout:
    p: d.Parameters

    def __post_init__(self) -> None:
        self._size_controls()
        self._stack_depths()
        self._place_boards()
        self._place_openings()

    def _size_controls(self) -> None:
        p = self.p
        # The shells allow for any rest gap, so that tuning it means reprinting only the controls.
        self.rest_gap, self.widest_gap = p.rest_gap, d.RANGES["rest_gap"].high
        slope = (self.widest_gap + p.switch_travel) / d.DPAD_REACH
        self.dpad_gap = p.clearance + 0.1
        # Pressing one arm lifts the other, whose flare must not meet the shell first.
        lift = (d.DPAD_ARM[0] + d.DPAD_FLARE) * slope
        self.dpad_drop = max(0.0, lift + 0.05 - self.dpad_gap)
        self.dpad_flare = d.DPAD_FLARE
        self.cap_flange = d.CAP_FLANGE
        self.cap_centres = dict(d.CAPS)

    def _stack_depths(self) -> None:
        p = self.p
        self.floor = p.wall
        self.feather_face = self.floor + p.battery_socket_height + AIR
        self.feather_back = self.feather_face + p.feather_thickness
        # The shells part through the USB socket, so neither has to bridge an opening.
        self.seam = self.feather_face - p.usb_height / 2
        self.bay_top = self.floor + p.cell_thickness + p.cell_swelling
        self.lid_top = self.bay_top + RIB
        self.proto_back = self.lid_top + max(p.joint_height, d.M2.head_height) + AIR
        self.proto_face = self.proto_back + p.proto_thickness

        # The display's bosses keep its glass clear of the shell and swallow a whole screw.
        skin = d.MIN_WALL + 0.05
        bite = d.M2_LENGTH - Display.THICKNESS + 0.2
        standoff = max(Display.PANEL_HEIGHT + AIR, bite + skin - p.wall)
        behind = max(Display.CARD_SOCKET_HEIGHT, p.ribbon_socket_height, p.joint_height)
        display = standoff + Display.THICKNESS + behind + AIR
        dpad = self.widest_gap + d.MIN_WALL + d.DPAD_FLARE + self.dpad_drop
        self.ceiling = max(
            self.proto_face + max(p.switch_height + dpad, p.piezo_height + AIR, display),
            self.feather_back + p.joint_height + 1.2 + display,  # wires run between the two
        )
        self.face = self.ceiling + p.wall
        self.display_face = self.ceiling - standoff
        self.display_back = self.display_face - Display.THICKNESS
        self.plunger_top = self.proto_face + p.switch_height
        self.pivot_tip = self.proto_face
        self.collar_bottom = self.plunger_top

        reach = self.proto_face + d.M3.min_engagement + 0.5
        self.case_screw = next(n for n in d.M3_LENGTHS if reach - n <= 2.6)
        self.case_screw_seat = max(0.6, reach - self.case_screw)
        self.pilot_overrun = 0.2

    def _place_boards(self) -> None:
        p = self.p
        # The Perma-Proto's corners are tighter than the case's, which sets the margin.
        margin = (d.INNER_CORNER - d.BOARD_CORNER) * (1 - math.sqrt(0.5)) + p.clearance
        right, bottom = Proto.SIZE[0] / 2 + margin, -Proto.SIZE[1] / 2 - margin
        feather_top = Proto.SIZE[1] / 2 + d.WIRE_SLOT + Feather.SIZE[1]
        self.feather_origin = (-right + p.clearance, feather_top)
        self.display_origin = (-Display.ACTIVE_CENTRE[1], d.DISPLAY_BOTTOM + Display.SIZE[0])

        self.pillar_radius = (d.M3.diameter + 0.4) / 2 + RIB
        self.bore_radius = d.M3.head / 2 + 0.2
        screw_x = Proto.HOLES[1][0]
        screw_y = feather_top + self.pillar_radius + AIR
        self.corner_screws = ((-screw_x, screw_y), (screw_x, screw_y))
        self.inside: Rect = (-right, bottom, right, screw_y + d.INNER_CORNER)
        self.outside = grown(self.inside, p.wall)
        # The back's rounding stops short of the screw heads.
        flat = self.outside[2] - screw_x - self.bore_radius - d.MIN_WALL - 0.5
        self.back_rounding = min(d.BACK_ROUNDING, flat / (2 - math.sqrt(2)))
        self.lip_gap = p.clearance

        self.bay = grown(centred(d.BAY_CENTRE, *d.CELL), d.BAY_MARGIN)
        # The lid's screws lie under the Perma-Proto's bare centre line, outside the bay.
        ear = self.bay[2] + RIB + d.M2.head / 2 + 0.8
        self.lid_screws = ((-ear, 0.0), (ear, 0.0))
        self.lead_notch = (self.bay[0] + 1.5, self.bay[0] + 6.5)
        self.ledge_reach = 1.2
        self.wire_gate = (-8.0, 19.0)
        # Both shells pinch the Perma-Proto here, along its edges, where nothing is soldered.
        edge = Proto.SIZE[1] / 2
        self.proto_feet: list[Rect] = [
            (x - 1, bottom - 0.5, x + 1, -edge + 2.0) for x in (-30.0, -10.0, 10.0, 30.0)
        ]
        self.proto_feet += [
            spanning((side * 35.5, edge - 3.0), (side * (right + 0.5), edge - 1.0))
            for side in (-1, 1)
        ]

    def _place_openings(self) -> None:
        p = self.p
        height, width = Display.ACTIVE
        active = centred(self.on_display(Display.ACTIVE_CENTRE), width, height)
        self.window = grown(active, d.WINDOW_MARGIN)
        self.usb_y = self.on_feather(centre(Feather.USB))[1]
        self.plug_recess = (p.plug_width + 2 * p.clearance, p.plug_height + 2 * p.clearance)
        self.reset = self.on_feather(Feather.RESET)
        bootsel = Feather.BOOTSEL_TOP if p.bootsel_on_top else Feather.BOOTSEL_SIDE
        self.bootsel = self.on_feather(bootsel)

        # The power switch lies on the seam in the right wall, behind a printed slider.
        self.knob_socket = Slide.KNOB + 2 * p.clearance
        self.slider_nub = self.knob_socket + 2 * RIB
        self.slider_flange = self.slider_nub + Slide.TRAVEL + 2 * p.clearance + 2.2
        self.slider_travel = Slide.TRAVEL
        self.slide_face = self.inside[2] - RIB - 2 * p.clearance
        self.slide_y = self.corner_screws[1][1] - 9.4
        self.grille = (0.0, d.PIEZO_CENTRE[1])

    def on_feather(self, at: Point) -> Point:
        return self.feather_origin[0] + at[0], self.feather_origin[1] - at[1]

    def on_display(self, at: Point) -> Point:
        return self.display_origin[0] + at[1], self.display_origin[1] - at[0]

    def feather_rect(self, rect: Rect) -> Rect:
        return spanning(self.on_feather(rect[:2]), self.on_feather(rect[2:]))

    def display_rect(self, rect: Rect) -> Rect:
        return spanning(self.on_display(rect[:2]), self.on_display(rect[2:]))

    def pilot_radius(self, thread: d.Thread) -> float:
        return (thread.pilot + self.p.pilot_extra) / 2

    @property
    def size(self) -> d.Point3:
        x0, y0, x1, y1 = self.outside
        return x1 - x0, y1 - y0, self.face

    @cached_property
    def screws(self) -> list[Screw]:
        feather = [self.on_feather(hole) for hole in Feather.HOLES]
        display = [self.on_display(hole) for hole in Display.HOLES]
        case = (*Proto.HOLES, *self.corner_screws)
        groups = (
            ("feather", d.M2, d.M2_LENGTH, feather, self.feather_back, -1, "back"),
            ("display", d.M2, d.M2_LENGTH, display, self.display_back, 1, "front"),
            ("lid", d.M2, d.M2_LENGTH, self.lid_screws, self.lid_top, -1, "back"),
            ("case", d.M3, self.case_screw, case, self.case_screw_seat, 1, "front"),
        )
        return [
            Screw(f"{name} screw {n}", thread, length, at, seat, direction, into)
            for name, thread, length, places, seat, direction, into in groups
            for n, at in enumerate(places, 1)
        ]
