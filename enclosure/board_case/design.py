"""The circuit board's case as a whole, and the checks that only it needs."""

from collections.abc import Iterator

from enclosure import dimensions as d
from enclosure.assembly import Assembly, Design
from enclosure.board_case import bought, shells
from enclosure.board_case.layout import BoardLayout
from enclosure.checks.contact import obstacles
from enclosure.dimensions import AIR, Feather
from enclosure.meshes import box, rod, shared_volume
from enclosure.plane import centre, centred
from enclosure.printed import FACE_DOWN, UPRIGHT, Recipe

ON_THE_BOARD = ("board", "feather", "feather header", "piezo", "slide switch", "small parts")


def charge_light_shows(case: Assembly[BoardLayout]) -> Iterator[str]:
    at = case.at
    pipe = rod(at.on_feather(Feather.CHARGE_LIGHT), d.LIGHT_PIPE / 2, -1, at.feather_face - 1)
    for other in obstacles(pipe, case.solids):
        yield f"{other} hides the charge light"


def lens_fits(case: Assembly[BoardLayout]) -> Iterator[str]:
    """A sheet as thick as the rebate is deep lies clear of everything, and cannot come out."""
    at, depth = case.at, case.at.p.lens_rebate
    if depth:
        lens = box(centred(centre(at.window), *d.LENS), at.ceiling, at.ceiling + depth)
        for other in obstacles(lens, case.solids):
            yield f"the lens meets {other}"
        held = shared_volume(lens.translate((0, 0, depth)), case.solids["front"]) / depth
        if held < sum(d.LENS):  # half a millimetre all round
            yield "the lens can fall out"


def lead_leaves_the_bay(case: Assembly[BoardLayout]) -> Iterator[str]:
    """Unbent, from anywhere on half of the cell's end. Turning the cell over suits the rest."""
    at, across = case.at, d.CELL_LEAD[1]
    _, corner, end, _ = centred(at.cell_centre, *d.CELL)
    run = 2 * across
    ways = {
        "end": (end, corner, end + run, at.cell_centre[1] + across / 2),
        "corner": (end - across, corner - run, end + run, corner),
    }
    for name, way in ways.items():
        room = box(way, at.floor, at.floor + across)
        for other in obstacles(room, case.without("cell", "battery lead")):
            yield f"{other} pinches a lead that leaves the cell's {name}"


def _plays(at: BoardLayout) -> dict[str, tuple[float, float]]:
    headroom = at.board_back - at.bay_top + at.p.cell_swelling
    return {"cell": (d.BAY_MARGIN + 0.1, headroom + AIR)}


DESIGN = Design(
    layout=BoardLayout,
    shells={
        "front": Recipe(shells.front, FACE_DOWN, shells.front_engraving),
        "back": Recipe(shells.back, UPRIGHT, shells.back_engraving),
    },
    bought=bought.parts,
    in_the_back=("back", "cell"),
    cell_cover="board",
    # Once the display is soldered, its screws are reached through the board.
    driven_among={"display": ("front", "display", *ON_THE_BOARD, "joints")},
    lowered=(*ON_THE_BOARD, "display", "slider"),
    unplugged=(-7, 0, 0),
    plays=_plays,
    checks=(charge_light_shows, lens_fits, lead_leaves_the_bay),
)
