"""The shells around the circuit board."""

from build123d import Solid

from enclosure import back as every_back
from enclosure import dimensions as d
from enclosure import front as every_front
from enclosure.board_case.layout import BoardLayout
from enclosure.dimensions import AIR, RIB, Board, Feather
from enclosure.shapes import block, combine, post

PROP = 1.8  # radius


def front(at: BoardLayout) -> Solid:
    guide = [] if at.p.bootsel_on_top else [_bootsel_guide(at)]
    rebate = (
        [block(at.lens, at.ceiling - 0.01, at.ceiling + at.lens_rebate)] if at.lens_rebate else []
    )
    return every_front.front(at, guide, rebate)


def front_engraving(at: BoardLayout) -> list[Solid]:
    return every_front.engraving(at, (0, 29.0), 5.5)


def back(at: BoardLayout) -> Solid:
    """A prop stands behind each switch, so that the board does not give under a thumb."""
    add = [every_back.bay_walls(at, at.lead_notch)]
    add += [post(xy, PROP, at.floor, at.board_back) for xy in at.props]
    # The charge light's tube ends below the USB socket, and the wall above it is thinned.
    top = at.seam - at.p.usb_height / 2 - at.p.clearance - RIB
    x, y = at.light
    reach = at.light_radius + RIB
    add.append(post(at.light, reach, at.floor, top))
    cut = [
        block(at.bay, at.cell_floor, at.floor + 0.1),
        post(at.light, at.light_radius, -1, top + 1),
        block((at.inside[0], at.usb_y, x + reach, y + reach), top, at.seam + 0.1),
    ]
    return every_back.back(at, add, cut)


def back_engraving(at: BoardLayout) -> list[Solid]:
    return every_back.engraving(at, ("CHARGE", (at.light[0] + 6.6, at.light[1] + 4.2)))


def _bootsel_guide(at: BoardLayout) -> Solid:
    """A rib with a groove, which the board closes into a channel for a paper clip."""
    x0, x1 = at.on_feather((Feather.BOOTSEL_TIP, 0))[0] + 1.5, Board.OUTLINE[2]
    y, half = at.bootsel[1], d.PINHOLE / 2
    rib = block((x0, y - half - RIB, x1, y + half + RIB), at.board_face + AIR, at.ceiling)
    groove = block((x0 - 1, y - half, x1 + 1, y + half), at.board_face, at.seam + d.PINHOLE)
    return combine(rib, cut=[groove])
