"""What lies over the cards: the cursor, badges and sparks."""

import math

from PIL import Image

from host_tools.art.cards import GOLD, INK, RED, Sheet, cross
from pyramid.ui.drawing.layout import Layout

WHITE = "#ffffff"
CURSOR = "#00b8ff"


def cursor(layout: Layout) -> Image.Image:
    """A heavy frame, with a pointer at its foot."""
    sheet = Sheet(layout)
    size, x, foot = 2 + 2 * sheet.unit + sheet.unit // 2, sheet.width // 2, sheet.height - 1
    sheet.frame(0, None, CURSOR, min(1 + sheet.unit + (sheet.width > 40), 4))
    if sheet.unit > 1:
        sheet.frame(0, None, "#a0f0ff")
    for colour, reach in (("#083880", size + 1), (CURSOR, size)):
        for row in range(reach):
            y = foot - sheet.unit - row
            sheet.draw.line((x - reach + row, y, x + reach - 1 - row, y), colour)
    sheet.draw.line((x - size - 1, foot - sheet.unit, x + size, foot - sheet.unit), CURSOR)
    return sheet.image


def badge(layout: Layout, hint: bool) -> Image.Image:
    """A star for a hint, or a cross for the move that lost.

    It is under the rank, where a stock that lies under its face-up card still shows.
    """
    sheet = Sheet(layout)
    colour = "#0c9840" if hint else RED
    if layout.tall:  # where no cursor may be shown
        sheet.frame(0, None, colour, 3)
    radius = sheet.width * 9 // 44
    x, y = radius, layout.head + radius - 2 * (sheet.width == 44)
    sheet.draw.circle((x, y), radius, colour, INK if sheet.unit > 1 else None)
    if hint:
        sheet.draw.polygon(star_points(x, y, radius - sheet.unit + 0.4), "#ffe860")
    else:
        cross(sheet.draw, x, y, radius * 2 // 5, WHITE, min(2 * sheet.unit - 1, 3))
    return sheet.image


def star_points(x: int, y: int, reach: float) -> list[tuple[int, int]]:
    points = [(reach * (1, 0.45)[i % 2], i * math.pi / 5) for i in range(10)]
    return [(x + round(r * math.sin(a)), y - round(r * math.cos(a))) for r, a in points]


def spark(layout: Layout, frame: int) -> Image.Image:
    """A flash, and a ring of glints that spreads from it."""
    sheet = Sheet(layout)
    middle = sheet.width // 2
    if not frame:
        _twinkle(sheet, middle, middle, middle * 2 // 3, WHITE)
        return sheet.image
    size = (4 - frame) * sheet.unit - 1
    reach = (middle - size - 1) * (frame + 3) // 5
    for i in range(8):
        x, y = (middle + round(reach * f(i * math.pi / 4)) for f in (math.cos, math.sin))
        _twinkle(sheet, x, y, size, (GOLD, WHITE)[i % 2])
    return sheet.image


def _twinkle(sheet: Sheet, x: int, y: int, reach: int, colour: str) -> None:
    for dx in range(-reach, reach + 1):
        for dy in range(-reach, reach + 1):
            if abs(dx) ** 0.6 + abs(dy) ** 0.6 <= reach**0.6 + 0.01:
                sheet.draw.point((x + dx, y + dy), colour)
