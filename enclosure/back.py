"""The back shell, a shallow tray for the Feather and the cell, and the lid of the cell's bay."""

from build123d import Solid

from enclosure import dimensions as d
from enclosure.dimensions import AIR, RIB, Feather, Point, Proto
from enclosure.layout import Layout, centred, grown
from enclosure.openings import cradle, pilots, seam_openings
from enclosure.shapes import block, combine, lettering, pillow, post, stack, turned

STANDOFF = 2.1


def back(at: Layout) -> Solid:
    add = [*_feather_mounts(at), *_bay(at), *_pillars(at), *_wire_guides(at)]
    left, bottom, right, top = cradle(at)
    add.append(block((left, bottom, right - 1, top), at.floor, at.seam))
    cut = [*seam_openings(at), *pilots(at, "back"), *_screw_holes(at)]
    for xy in _pinholes(at):
        guide_top = at.feather_face - Feather.BUTTON_HEIGHT - 1.3
        add.append(post(xy, d.PINHOLE / 2 + RIB, at.floor, guide_top))
        cut.append(post(xy, d.PINHOLE / 2, -1, guide_top + 0.1))
    if not at.p.bootsel_on_top:
        tip = at.on_feather((Feather.BOOTSEL_TIP, 0))[0]
        rib = (tip + 1.5, bottom, left - at.p.clearance, bottom + d.PINHOLE + 2 * RIB)
        add.append(block(rib, at.floor, at.seam + d.PINHOLE + RIB))
    return combine(_tray(at), add, cut)


def back_engraving(at: Layout) -> list[Solid]:
    right = at.outside[2] - at.back_rounding
    labels = [
        ("RESET", (at.reset[0] + 9.0, at.reset[1])),
        ("ON", (right - 2.8, at.slide_y + 2.6)),
        ("OFF", (right - 3.6, at.slide_y - 2.6)),
    ]
    x, y = at.bootsel
    labels.append(("BOOT", (x + 8.0, y) if at.p.bootsel_on_top else (right - 5.2, y)))
    return [c for text, xy in labels for c in lettering(text, 2.7, xy, 0, facing=-1)]


def lid(at: Layout) -> Solid:
    """It keeps solder joints off the cell. Its studs, over the bay's walls, prop up the buttons."""
    plate = block(grown(at.bay, RIB), at.bay_top, at.lid_top, RIB)
    add, cut = [], []
    for x, y in at.lid_screws:
        side = 1 if x > 0 else -1
        add.append(block(centred((x - side * 2, y), 9.4, 5.4), at.bay_top, at.lid_top, 2.7))
        stud = centred((side * (at.bay[2] + RIB - 1.5), y), 3, 3)
        add.append(block(stud, at.lid_top, at.proto_back))
        cut.append(post((x, y), d.M2.diameter / 2 + 0.2, at.bay_top - 1, at.lid_top + 1))
    return combine(plate, add, cut)


def _tray(at: Layout) -> Solid:
    """Its wall is thick enough to carry the lip that the front shell fits over."""
    outer = pillow(at.outside, d.INNER_CORNER + at.p.wall, 0, at.seam, at.back_rounding)
    top = at.seam + d.LIP_HEIGHT
    lip = block(grown(at.inside, -at.lip_gap), at.seam, top, d.INNER_CORNER - at.lip_gap)
    inset = -at.lip_gap - RIB
    levels = [(at.floor, inset - 1), (at.floor + 1, inset), (top + 1, inset)]
    feather = grown(at.feather_rect((0, 0, *Feather.SIZE)), AIR)
    cut = [stack(at.inside, d.INNER_CORNER, levels)]
    cut += [block(rect, at.seam, top + 1) for rect in (feather, grown(cradle(at), at.p.clearance))]
    return combine(outer, [lip], cut)


def _pinholes(at: Layout) -> list[Point]:
    return [at.reset, at.bootsel] if at.p.bootsel_on_top else [at.reset]


def _feather_mounts(at: Layout) -> list[Solid]:
    return [
        post(at.on_feather(hole), STANDOFF, at.floor, at.feather_face) for hole in Feather.HOLES
    ]


def _bay(at: Layout) -> list[Solid]:
    walls = block(grown(at.bay, RIB), at.floor, at.bay_top, RIB)
    x0, x1 = at.lead_notch
    notch = (x0, at.bay[3] - 1, x1, at.bay[3] + RIB + 1)
    walls = combine(walls, cut=[block(r, at.floor - 1, at.bay_top + 1) for r in (at.bay, notch)])
    bosses = []
    for x, y in at.lid_screws:
        inner, outer = at.bay[2] + RIB / 2, abs(x) + 2.7
        middle = (inner + outer) / 2 * (1 if x > 0 else -1)
        bosses.append(block(centred((middle, y), outer - inner, 5.4), at.floor, at.bay_top, 1))
    return [walls, *bosses]


def _pillars(at: Layout) -> list[Solid]:
    """The case screws pass through these: two clamp the Perma-Proto, two meet the front."""
    shoulder = at.case_screw_seat + 0.6
    wide, narrow = at.bore_radius + RIB, at.pillar_radius
    base = [(at.floor, wide), (max(shoulder, at.floor + 0.1), wide)]
    base.append((base[1][0] + wide - narrow, narrow))
    pillars = [turned(xy, [*base, (at.proto_back, narrow)]) for xy in Proto.HOLES]
    pillars += [turned(xy, [*base, (at.seam, narrow)]) for xy in at.corner_screws]
    # The feet keep inside the front shell's wall, which comes down around them.
    x0, y0, x1, y1 = grown(at.inside, -at.lip_gap)
    for left, bottom, right, top in at.proto_feet:
        foot = (max(left, x0), max(bottom, y0), min(right, x1), min(top, y1))
        pillars.append(block(foot, at.floor, at.proto_back))
    return pillars


def _screw_holes(at: Layout) -> list[Solid]:
    shaft = at.pillar_radius - RIB
    cone = at.case_screw_seat + d.M3.head_height - (d.M3.head - d.M3.diameter) / 2
    start = cone - (at.bore_radius - d.M3.head / 2) + 0.04  # the mesh's facets cut inside the cone
    levels = [
        (-1, at.bore_radius),
        (start, at.bore_radius),
        (start + at.bore_radius - shaft, shaft),
        (at.proto_face + 1, shaft),
    ]
    return [turned(screw.at, levels) for screw in at.screws if screw.thread is d.M3]


def _wire_guides(at: Layout) -> list[Solid]:
    """A gate that gathers the wires from the front shell, clear of the seam and the screws."""
    x, y = at.wire_gate
    return [block(centred((x + side * 4.5, y), 2, 6), at.floor, at.lid_top, 1) for side in (-1, 1)]
