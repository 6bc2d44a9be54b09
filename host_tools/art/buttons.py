"""The icons on the tall layout's buttons, drawn once as dots."""

from PIL import Image

from host_tools.art.pen import spread, trace
from pyramid.ui.tall.widgets import ICON

_PEN = 3
# Undo, hint, tracker, menu and back.
_DRAWINGS = """
    ..#..... ..####.. ........ ........ ...#....
    .#...... .#....#. ###..### ######## ..#.....
    ######.. .#....#. #.#..#.# ........ .#......
    .#....#. .#....#. #.#..#.# ........ ########
    ..#....# ..#..#.. #.#..#.# ######## .#......
    .......# ..####.. ###..### ........ ..#.....
    ......#. ........ ........ ........ ...#....
    ...###.. ...##... ######## ######## ........
"""


def button_icons() -> list[Image.Image]:
    """In the order of their sprites: each bright, and then dim."""
    places = spread(8, ICON - _PEN)
    drawings = zip(*map(str.split, _DRAWINGS.strip().splitlines()), strict=True)
    undo, *others = [trace(list(rows), places, places, _PEN) for rows in drawings]
    icons = []
    for mask in (undo, undo.transpose(Image.Transpose.FLIP_LEFT_RIGHT), *others):
        for colour in ("#fff6e0", "#6c6498"):
            icons.append(Image.new("RGBA", mask.size))
            icons[-1].paste(colour, (0, 0), mask)
    return icons
