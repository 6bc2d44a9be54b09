"""A solid model of every bought part, in its place, with its solder joints and the wire runs."""

import math
from typing import NamedTuple

from manifold3d import Manifold

from enclosure import circuit
from enclosure import dimensions as d
from enclosure.dimensions import Display, Feather, Point, Proto, Slide, Tact
from enclosure.layout import Layout, Screw, centre, centred, grown
from enclosure.meshes import bar, box, cone, rod, tube, union

WIRE = 0.8  # 30 AWG, silicone


class Piece(NamedTuple):
    """The share of a part that is of one material."""

    material: str
    solid: Manifold


def bought(at: Layout) -> dict[str, list[Piece]]:
    parts = {
        "feather": _feather(at),
        "display": _display(at),
        "proto": _proto(at),
        "cell": [Piece("foil", cell(at))],
        "slide switch": slide_switch(at),
        "piezo": [Piece("black", _piezo(at))],
        "battery lead": _battery_lead(at),
        "wires": _wires(at),
    }
    for name, xy in d.SWITCHES.items():
        parts[f"switch {name}"] = [
            Piece("steel", switch_body(at, xy)),
            Piece("black", plunger(at, xy)),
        ]
    return parts | {s.name: [Piece("steel", screw(s))] for s in at.screws}


def cell(at: Layout, swelling: float = 0) -> Manifold:
    top = at.floor + at.p.cell_thickness + swelling
    return box(centred(d.BAY_CENTRE, *d.CELL), at.floor, top, 1)


def switch_body(at: Layout, xy: Point) -> Manifold:
    body = box(centred(xy, Tact.BODY, Tact.BODY), at.proto_face, at.proto_face + Tact.BODY_HEIGHT)
    legs = (
        box(centred((xy[0] + side * 2.25, xy[1]), 0.7, 7.9), at.proto_face, at.proto_face + 1.8)
        for side in (-1, 1)
    )
    return union([body, *legs])


def plunger(at: Layout, xy: Point, pressed: float = 0) -> Manifold:
    top = at.proto_face + at.p.switch_height - pressed
    return rod(xy, Tact.PLUNGER / 2, at.proto_face + Tact.BODY_HEIGHT, top)


def slide_switch(at: Layout, knob: float = 0) -> list[Piece]:
    length, thickness, depth = Slide.BODY
    axis, x = (at.slide_y, at.seam), at.slide_face
    return [
        Piece("steel", bar(axis, (length, thickness), 0, x - depth, x)),
        Piece("tin", bar(axis, Slide.PINS, 0, x - depth - at.p.slide_pin_length, x - depth)),
        Piece(
            "black",
            bar((at.slide_y + knob, at.seam), (Slide.KNOB,) * 2, 0, x, x + Slide.KNOB_HEIGHT),
        ),
    ]


def screw(s: Screw) -> Manifold:
    """The shank is drawn at the thread's root, since the thread itself cuts into its boss."""
    thread, radius = s.thread, s.thread.head / 2
    shank = rod(s.at, thread.pilot / 2 - 0.05, s.seat, s.tip)
    if thread.countersunk:
        crown, neck = s.seat, s.seat + s.direction * thread.head_height
        rim = neck - s.direction * (thread.head - thread.diameter) / 2
        head = rod(s.at, radius, crown, rim) + cone(s.at, rim, neck, radius, thread.diameter / 2)
    else:
        crown = s.seat - s.direction * thread.head_height
        head = rod(s.at, radius, crown, s.seat)
    slots = [centred(s.at, radius * 1.1, 0.5), centred(s.at, 0.5, radius * 1.1)]
    return head + shank - union(box(slot, crown - 0.8, crown + 0.8) for slot in slots)


def plug(at: Layout) -> Manifold:
    """The part of a seated USB-C plug that is outside the socket."""
    mouth, y = at.on_feather((Feather.USB[0], centre(Feather.USB)[1]))
    axis = (y, at.feather_face - at.p.usb_height / 2)
    body = mouth - d.PLUG_STANDOFF
    size = (at.p.plug_width, at.p.plug_height)
    return bar(axis, size, 1.0, body - 25, body) + bar(axis, (8.25, 2.4), 1.1, body, mouth)


def _row(start: Point, names: str) -> list[Point]:
    return [(start[0] + n * d.PITCH, start[1]) for n in range(len(names.split()))]


def _joints(at: Layout, places: list[Point], z0: float, z1: float) -> Piece:
    """Solder on both sides of a board, since a wire may enter from either."""
    height = at.p.joint_height
    cones = [
        cone(xy, z, z + side * height, d.JOINT_RADIUS, 0.45)
        for xy in places
        for z, side in ((z0, -1), (z1, 1))
    ]
    return Piece("tin", union(cones))


def _board(rect: d.Rect, z0: float, z1: float, holes: list[Point], hole: float) -> Manifold:
    drilled = union(rod(xy, hole / 2, z0 - 1, z1 + 1) for xy in holes)
    return box(rect, z0, z1, d.BOARD_CORNER) - drilled


def _feather(at: Layout) -> list[Piece]:
    face, back = at.feather_face, at.feather_back

    def part(rect: d.Rect, height: float) -> Manifold:
        return box(at.feather_rect(rect), face - height, face)

    holes = [at.on_feather(xy) for xy in Feather.HOLES]
    board = _board(at.feather_rect((0, 0, *Feather.SIZE)), face, back, holes, Feather.HOLE)
    x0, y0, x1, y1 = at.feather_rect(Feather.USB)
    axis = ((y0 + y1) / 2, face - at.p.usb_height / 2)
    usb = bar(axis, (y1 - y0, at.p.usb_height), 1.2, x0, x1)
    usb -= bar(axis, (8.34, 2.56), 1.1, x0 - 1, x1 - 1) - bar(axis, (6.7, 0.7), 0, x0 + 1, x1)
    if at.p.bootsel_on_top:
        bootsel = centred(Feather.BOOTSEL_TOP, 2.8, 4.6)
    else:
        x, y = Feather.BOOTSEL_SIDE
        bootsel = (x - 1.4, y - 2.3, Feather.BOOTSEL_TIP, y + 2.3)
    buttons = (centred(Feather.RESET, 4.6, 2.8), bootsel)
    pads = [at.on_feather(xy) for row in Feather.ROWS for xy in _row(*row)]
    return [
        Piece("black board", board),
        Piece("steel", union([usb, *(part(rect, Feather.BUTTON_HEIGHT) for rect in buttons)])),
        Piece("black", part(Feather.SMALL_PARTS, Feather.SMALL_PARTS_HEIGHT)),
        Piece("black", part(Feather.STEMMA, Feather.STEMMA_HEIGHT)),
        Piece("black", part(Feather.BATTERY_SOCKET, at.p.battery_socket_height)),
        _joints(at, pads, face, back),
    ]


def _display(at: Layout) -> list[Piece]:
    face, back = at.display_face, at.display_back

    def part(rect: d.Rect, height: float) -> Manifold:
        return box(at.display_rect(rect), back - height, back)

    holes = [at.on_display(xy) for xy in Display.HOLES]
    board = _board(at.display_rect((0, 0, *Display.SIZE)), back, face, holes, Display.HOLE)
    return [
        Piece("blue board", board),
        Piece("glass", box(at.display_rect(Display.PANEL), face, face + Display.PANEL_HEIGHT)),
        Piece("steel", part(Display.CARD_SOCKET, Display.CARD_SOCKET_HEIGHT)),
        Piece("white", part(Display.RIBBON_SOCKET, at.p.ribbon_socket_height)),
        Piece("black", part(Display.SMALL_PARTS, Display.SMALL_PARTS_HEIGHT)),
        _joints(at, [at.on_display(xy) for xy in _row(*Display.ROW)], back, face),
    ]


def _proto(at: Layout) -> list[Piece]:
    back, face = at.proto_back, at.proto_face
    board = _board(centred((0, 0), *Proto.SIZE), back, face, list(Proto.HOLES), Proto.HOLE)
    joints = _joints(at, [circuit.hole(name) for name in circuit.soldered_holes()], back, face)
    # Only the wires are soldered on the printed side.
    wired = union(rod(circuit.hole(name), 1.1, face, face + 3) for name in circuit.HOLES.values())
    solder = joints.solid ^ (box(centred((0, 0), *Proto.SIZE), back - 3, back) + wired)

    def lying(ends: tuple[str, str], diameter: float, length: float = math.inf) -> Manifold:
        (x0, y0), (x1, y1) = map(circuit.hole, ends)
        trim = max(0.0, (1 - (length - diameter) / math.dist((x0, y0), (x1, y1))) / 2)
        z = face + diameter / 2
        path = [(x0 + (x1 - x0) * t, y0 + (y1 - y0) * t, z) for t in (trim, 1 - trim)]
        return tube(path, diameter)

    length, diameter = d.RESISTOR
    return [
        Piece("white", board),
        Piece("tin", solder + union(lying(ends, 0.5) for ends in circuit.RESISTORS)),
        Piece("black", union(lying(ends, WIRE) for ends in circuit.LINKS)),
        Piece("resistor", union(lying(ends, diameter, length) for ends in circuit.RESISTORS)),
    ]


def _piezo(at: Layout) -> Manifold:
    top = at.proto_face + at.p.piezo_height
    can = rod(d.PIEZO_CENTRE, d.PIEZO / 2, at.proto_face, top)
    return can - rod(d.PIEZO_CENTRE, 1, top - 1, top + 1)


def _battery_lead(at: Layout) -> list[Piece]:
    x0, y, x1, _ = at.feather_rect(Feather.BATTERY_SOCKET)
    z = at.feather_face - at.p.battery_socket_height / 2
    housing = box((x0 + 1, y - 3, x1 - 1, y), z - 2.2, z + 2.2)
    x, notch, low = (x0 + x1) / 2, sum(at.lead_notch) / 2, at.floor + 2
    edge = grown(at.bay, -d.BAY_MARGIN)[3]
    path = [(x, y - 4.3, z), (x, y - 9, low), (notch, edge + 7, low), (notch, edge + 1.3, low)]
    return [Piece("white", housing), Piece("red", tube(path, 2.6))]


def _wires(at: Layout) -> list[Piece]:
    """The room that each bundle needs, along the way that the guide gives for it."""
    gate_x, gate_y = at.wire_gate
    low = at.floor + 1.4
    under_feather = (gate_x, at.on_feather((0, Feather.SIZE[1] / 2))[1], low)
    path = [(gate_x, at.bay[3] + 3.2, at.lid_top - 1), (gate_x, gate_y, low), under_feather]
    buttons = [tube(path, 3 * WIRE).translate((side * 1.2, 0, 0)) for side in (-1, 1)]  # 7 each

    # The display's wires lie side by side to pass through the slot below the Feather.
    header_x, header_y = at.on_display((Display.SIZE[0] / 2, Display.ROW[0][1]))
    slot_y = Proto.SIZE[1] / 2 + d.WIRE_SLOT / 2
    high = at.feather_back + at.p.joint_height + 0.6
    ribbon = [
        tube([(x, header_y, high), (x, slot_y, high), (x, slot_y, low), under_feather], WIRE)
        for x in (header_x + 10 + n * WIRE for n in range(8))
    ]

    # The power switch's pair crosses over the BOOTSEL channel.
    pins = at.slide_face - Slide.BODY[2] - max(at.p.slide_pin_length, 2.5) - 1.2
    over = at.seam + d.PINHOLE + d.RIB + 1.0
    power = [(pins, at.slide_y, at.seam), (pins, at.slide_y - 3, over), (pins, 30.0, over)]
    power += [(pins, 28.0, low), (4.0, 24.5, low), (gate_x + 2, 26.0, low)]
    return [
        Piece("yellow", union(buttons)),
        Piece("green", union(ribbon)),
        Piece("red", tube(power, 2 * WIRE)),
    ]
