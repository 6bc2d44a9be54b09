"""Eyes, plugs, pins, sound and screwdrivers reach what they need to."""

import math
from collections.abc import Iterator

from manifold3d import Manifold

from enclosure import bought
from enclosure import dimensions as d
from enclosure.assembly import Assembly
from enclosure.checks.contact import collides, obstacles
from enclosure.dimensions import Display, Feather
from enclosure.layout import centre, centred, grown
from enclosure.meshes import bar, box, rod, union

VIEWING_ANGLE = 15  # degrees off the axis, from any side
SCREWDRIVER = 5.0  # diameter
IN_THE_BACK = ("back", "feather", "cell", "lid", "battery lead")


def window_shows_the_picture(case: Assembly) -> Iterator[str]:
    at = case.at
    active = at.display_rect(centred(Display.ACTIVE_CENTRE, *Display.ACTIVE))
    glass = at.display_face + Display.PANEL_HEIGHT
    spread = 10 * math.tan(math.radians(VIEWING_ANGLE))
    far = box(grown(active, spread), glass + 10, glass + 10.01, spread)
    sight = Manifold.batch_hull([box(active, glass, glass + 0.01), far])
    for name in obstacles(sight, case.without("display")):
        yield f"{name} hides part of the picture"
    around = box(grown(active, 2.5), at.ceiling, at.face).project()
    opening = around - case.solids["front"].slice(at.ceiling + 0.1)
    if math.dist(centre(opening.bounds()), centre(active)) > 0.05:
        yield "the window is not centred on the picture"
    if (opening - box(at.display_rect(Display.GLASS), 0, 1).project()).area() > 0.01:
        yield "the window shows more than the glass"


def plug_fits(case: Assembly) -> Iterator[str]:
    for name in obstacles(bought.plug(case.at), case.solids):
        yield f"a USB-C plug meets {name} before it is home"


def openings_reach(case: Assembly) -> Iterator[str]:
    at = case.at
    radius, button = d.PAPER_CLIP / 2, at.feather_face - Feather.BUTTON_HEIGHT
    pins = {"reset": rod(at.on_feather(Feather.RESET), radius, -5, button)}
    if at.p.bootsel_on_top:
        pins["BOOTSEL"] = rod(at.on_feather(Feather.BOOTSEL_TOP), radius, -5, button)
    else:
        x, y = at.on_feather((Feather.BOOTSEL_TIP, Feather.BOOTSEL_SIDE[1]))
        axis = (y, at.feather_face - Feather.BOOTSEL_AXIS)
        pins["BOOTSEL"] = bar(axis, (d.PAPER_CLIP,) * 2, radius - 0.01, x, at.outside[2] + 5)
    for name, pin in pins.items():
        for other in obstacles(pin, case.solids):
            yield f"a paper clip meets {other} on its way to {name}"
    over = rod(d.PIEZO_CENTRE, d.PIEZO / 2, at.proto_face + at.p.piezo_height, at.face)
    vents = (over.project() - (case.solids["front"] ^ over).project()).area()
    if vents < 8:
        yield f"only {vents:.1f} mm2 is open over the piezo"


def goes_together(case: Assembly) -> Iterator[str]:
    """Each screw can be driven when its turn comes, and the loaded halves close straight."""
    present = {
        "display": ("front", "display"),
        "feather": ("back", "feather"),
        "lid": IN_THE_BACK,
        "case": tuple(case.solids),
    }
    for screw in case.at.screws:
        crown = screw.seat
        if not screw.thread.countersunk:
            crown -= screw.direction * screw.thread.head_height
        driver = rod(screw.at, SCREWDRIVER / 2, crown, crown - screw.direction * 60)
        fitted = {name: case.solids[name] for name in present[screw.name.split()[0]]}
        for other in obstacles(driver, fitted):
            yield f"{other} is in the screwdriver's way at {screw.name}"
    # The display swings away from its bosses about its header end, then slides from the ledge.
    x, z = case.at.display_origin[0], case.at.display_face
    tilted = case.solids["display"].translate((-x, 0, -z)).rotate((0, 4, 0))
    for slide, lift in ((0.1, 0.0), (1.0, 0.0), (2.0, 0.0), (2.0, 2.0), (2.0, 6.0)):
        if collides(tilted.translate((x + slide, 0, z - lift)), case.solids["front"]):
            yield "the display cannot be slid under its ledge"
    back = union(case.solids[name] for name in IN_THE_BACK)
    front = {n: s for n, s in case.without(*IN_THE_BACK, "wires").items() if "screw" not in n}
    for lift in (0.7, 1.5, 3, 6):
        for other in obstacles(back.translate((0, 0, -lift)), front):
            yield f"the halves catch on {other} when {lift:g} mm apart"
    for lift in (1, 2.5, 5, 8, 12):
        for name in ("proto", "slide switch", "slider"):
            if collides(case.solids[name].translate((0, 0, -lift)), case.solids["front"]):
                yield f"{name} cannot be lowered into the front shell"
