"""The front shell. It prints face down and carries the display, the controls and their board."""

from build123d import Solid

from enclosure import dimensions as d
from enclosure.controls import cap_opening, collar, dpad_opening
from enclosure.dimensions import RIB, Display, Proto
from enclosure.layout import Layout, centre, centred, spanning
from enclosure.openings import cradle, pilots, seam_openings
from enclosure.shapes import block, combine, lettering, pillow, post, prism, stack


def front(at: Layout) -> Solid:
    outer = pillow(at.outside, d.INNER_CORNER + at.p.wall, at.face, at.seam, d.FRONT_ROUNDING)
    levels = [(at.seam - 1, 0), (at.ceiling - 1.4, 0), (at.ceiling, -1.4)]
    shell = combine(outer, cut=[stack(at.inside, d.INNER_CORNER, levels)])
    add = [*_display_mounts(at), *_proto_mounts(at), block(cradle(at), at.seam, at.ceiling)]
    add += [collar(at, name) for name in d.CAPS]
    cut = [_window(at), dpad_opening(at), *_grille(at), *seam_openings(at), *pilots(at, "front")]
    cut += [cap_opening(at, name) for name in d.CAPS]
    shaft = at.pillar_radius - RIB
    cut += [post(xy, shaft, at.seam - 1, at.proto_face) for xy in at.corner_screws]
    return combine(shell, add, cut)


def front_engraving(at: Layout) -> list[Solid]:
    (select_x, y), (start_x, _) = at.cap_centres["select"], at.cap_centres["start"]
    cutters = lettering("SELECT", 2.7, (select_x - 2.9, y - 5.0), at.face)
    cutters += lettering("START", 2.7, (start_x + 2.0, y - 5.0), at.face)
    cutters += lettering("PYRAMID", 4.0, (0, at.outside[1] + 6.6), at.face)
    # Seven courses of a pyramid, like the game's seven rows, pass behind the screen.
    inner = at.window[2] + 3.0
    for row in range(7):
        y = centre(at.window)[1] + (3 - row) * 4.2
        length = 2.4 + row * 2.0
        for side in (-1, 1):
            course = centred((side * (inner + length / 2), y), length, 1.0)
            cutters.append(block(course, at.face - d.ENGRAVING, at.face + 1))
    return cutters


def _window(at: Layout) -> Solid:
    """It flares outward, so that the shell hides nothing from a slanting eye."""
    land = at.ceiling + d.MIN_WALL
    levels = [(at.ceiling - 0.1, 0), (land, 0), (at.face + 0.1, at.face + 0.1 - land)]
    return stack(at.window, 0.6, levels)


def _grille(at: Layout) -> list[Solid]:
    x, y = at.grille
    return [
        post((x + (n - row / 2) * 2.8, y + 3.0 - row * 2.45), 0.75, at.ceiling - 1, at.face + 1)
        for row in range(3)
        for n in range(row + 1)
    ]


def _display_mounts(at: Layout) -> list[Solid]:
    """Two bosses, and for the end without holes a shelf in front and a sloping ledge behind."""
    mounts = [post(at.on_display(hole), 2.3, at.display_face, at.ceiling) for hole in Display.HOLES]
    left, bottom, _, top = at.display_rect((0, 0, *Display.SIZE))
    mounts.append(block((left - RIB, bottom, left + 1.2, top), at.display_face, at.ceiling))
    # The slope meets the board's rear edge, so that it holds without play and prints unsupported.
    wall, gap, reach = left - at.p.clearance, at.p.clearance, at.ledge_reach
    touch = at.display_back - 0.05
    nose = touch - reach
    profile = [
        (wall, at.ceiling),
        (wall, touch + gap),
        (left + reach, nose),
        (left + reach, nose - d.MIN_WALL),
        (wall - 2, nose - d.MIN_WALL),
        (wall - 2, at.ceiling),
    ]
    mounts.append(prism(profile, Proto.SIZE[1] / 2 + 1, top - 6))
    return mounts


def _proto_mounts(at: Layout) -> list[Solid]:
    """The case screws' bosses, and feet that stop the Perma-Proto from rocking about them."""
    x, wall = Proto.HOLES[1][0], at.inside[2] + 0.5
    mounts = [post(xy, 2.6, at.proto_face, at.ceiling) for xy in Proto.HOLES]
    webs = [spanning((side * x, -2), (side * wall, 2)) for side in (-1, 1)]
    mounts += [post(xy, at.pillar_radius, at.seam, at.ceiling) for xy in at.corner_screws]
    return mounts + [block(foot, at.proto_face, at.ceiling) for foot in webs + at.proto_feet]
