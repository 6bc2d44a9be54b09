"""Every part has room and stays put, and nothing threatens the cell."""

import itertools
from collections.abc import Iterator

from manifold3d import Manifold

from enclosure import bought
from enclosure import dimensions as d
from enclosure.assembly import Assembly
from enclosure.checks.contact import TOUCH, collides, obstacles
from enclosure.layout import Screw
from enclosure.meshes import box, rod, shared_volume, union


def nothing_overlaps(case: Assembly) -> Iterator[str]:
    for (name, solid), (other_name, other) in itertools.combinations(case.solids.items(), 2):
        volume = shared_volume(solid, other)
        if volume > TOUCH:
            x, y, z = (solid ^ other).bounding_box()[:3]
            yield f"{name} overlaps {other_name} by {volume:.2f} mm3 at {x:.1f}, {y:.1f}, {z:.1f}"


def parts_are_held(case: Assembly) -> Iterator[str]:
    """Nudged any way by more than its play, each part meets the case or a screw."""
    at = case.at
    holders = {n: s for n, s in case.solids.items() if n in case.printed or "screw" in n}
    loose = at.p.clearance + 0.1
    plays = {
        "feather": (0.6, 0.1),
        "display": (0.6, 0.1),
        "proto": (0.5, 0.1),
        "lid": (0.6, 0.1),
        "back": (loose, 0.1),
        "cell": (d.BAY_MARGIN + 0.1, at.p.cell_swelling + 0.1),
        "slide switch": (loose, loose),
    }
    for name, (sideways, upward) in plays.items():
        others = {n: s for n, s in holders.items() if n != name}
        for axis, sign in itertools.product(range(3), (-1, 1)):
            step = sign * (upward if axis == 2 else sideways)
            x, y, z = (step * (axis == i) for i in range(3))
            if not obstacles(case.solids[name].translate((x, y, z)), others):
                yield f"{name} is loose along {'xyz'[axis]}"
    left, bottom, _, top = at.display_rect((0, 0, *d.Display.SIZE))
    end = case.solids["display"] ^ box((left, bottom, left + 5, top), 0, at.face)
    for step, way in ((-0.3, "backward"), (0.1, "forward")):
        if not collides(end.translate((0, 0, step)), case.solids["front"]):
            yield f"no ledge keeps the display's header end from moving {way}"


def screws_hold(case: Assembly) -> Iterator[str]:
    for screw in case.at.screws:
        shell = case.solids[screw.into]
        length = _engagement(screw, shell)
        if length < screw.thread.min_engagement:
            yield f"{screw.name} engages only {length:.1f} mm"
        if collides(case.solids[screw.name], shell):
            yield f"{screw.name} bottoms out"
        # Somewhere in the next 2 mm, solid plastic must close the hole.
        ahead = rod(screw.at, 0.5, screw.tip, screw.tip + screw.direction * 2)
        skin = shared_volume(ahead, shell) / ahead.volume() * 2
        if skin < d.MIN_WALL:
            yield f"{screw.name} breaks through: {skin:.1f} mm of plastic lies beyond its tip"
        _, _, low, _, _, high = case.solids[screw.name].bounding_box()
        if low < 0 or high > case.at.face:
            yield f"{screw.name} stands proud of the case"


def _engagement(screw: Screw, shell: Manifold) -> float:
    """The length over which plastic fills the crests of the thread."""
    crest = screw.thread.diameter / 2
    ends = (screw.seat, screw.tip)
    ring = rod(screw.at, crest, *ends) - rod(screw.at, crest - 0.08, *ends)
    return shared_volume(ring, shell) / float(ring.volume()) * screw.length


def cell_is_safe(case: Assembly) -> Iterator[str]:
    at = case.at
    swollen = bought.cell(at, at.p.cell_swelling)
    for name in obstacles(swollen, case.without("cell")):
        yield f"a swollen cell presses on {name}"
    for name, solid in case.solids.items():
        metal = "screw" in name or name in ("proto", "feather", "display")
        if metal and solid.min_gap(swollen, 2) < d.MIN_WALL:
            yield f"{name} comes within {d.MIN_WALL:g} mm of the cell"
    # Seen from the face, plastic covers all of the cell before the Perma-Proto begins.
    above = box(at.outside, at.floor + at.p.cell_thickness, at.proto_back)
    cover = union([case.solids["lid"], case.solids["back"]]) ^ above
    bare = (swollen.project() - cover.project()).area()
    if bare > 0.01:
        yield f"{bare:.0f} mm2 of the cell lies open to solder joints"
