"""Small signs: the lamp, the battery, and the journey's stars and lock."""

from PIL import Image, ImageDraw, ImageOps

from host_tools.art.cards import GOLD, INK, RED, Sheet, cross
from host_tools.art.marks import WHITE, star_points
from pyramid.ui.drawing.layout import Layout

GREEN = "#38d868"
_DIM = "#6058a0"
_LOCK = "..###.. .#...#. .#...#. ####### ###.### ###.### #######"


def lamp(layout: Layout, outlook: int) -> Image.Image:
    """Dots while it is unknown, a tick while the game can be won, a cross once it is lost."""
    sheet = Sheet(layout)
    unit = sheet.unit
    radius = 4 * unit + 1
    sheet.draw.circle((radius, radius), radius, (_DIM, GREEN, RED)[outlook], INK)
    if outlook == 0:
        for x in (radius - 2 * unit, radius, radius + 2 * unit):
            sheet.draw.rectangle((x, radius, x + unit - 1, radius + unit - 1), WHITE)
    elif outlook == 1:
        path = ((-2, 0), (-1, 2), (2, -2))
        sheet.draw.line([(radius + x * unit, radius + y * unit) for x, y in path], INK, unit)
    else:
        cross(sheet.draw, radius, radius, 2 * unit, WHITE, 2 * unit - 1)
    return sheet.image


def battery(layout: Layout, bars: int) -> Image.Image:
    """Empty to full in four steps; the fifth is charging."""
    small = Sheet(layout)
    colour = "#bcb0dc" if bars else "#ff5848"
    small.draw.rectangle((0, 0, 8, 5), None, colour)
    small.draw.line((9, 2, 9, 3), colour)
    if bars == 4:
        small.draw.line(((1, 3), (4, 1), (4, 4), (7, 2)), GOLD)
    for bar in range(bars % 4):
        small.draw.line((2 + 2 * bar, 2, 2 + 2 * bar, 3), GREEN if bars > 1 else GOLD)
    sheet = Sheet(layout)
    icon = ImageOps.scale(small.image.crop((0, 0, 10, 6)), sheet.unit, Image.Resampling.NEAREST)
    sheet.image.paste(icon, (sheet.width - icon.width, sheet.unit))
    return sheet.image


def star(size: int, gold: bool) -> Image.Image:
    """One that has been earned is solid gold. One that has not is a dim outline."""
    image = Image.new("RGBA", (size, size))
    draw = ImageDraw.Draw(image)
    middle = (size - 1) // 2
    points = star_points(middle, middle + size // 16, middle)
    draw.polygon(points, GOLD if gold else "#1a1840")
    if gold:
        for i in range(0, 10, 2):
            draw.polygon(((middle, middle + size // 16), points[i], points[i - 1]), "#ffe890")
    draw.polygon(points, None, "#8c4a28" if gold else _DIM)
    return image


def lock(layout: Layout) -> Image.Image:
    return _dots(_LOCK, "#bcb0dc", layout.unit)


def _dots(drawing: str, colour: str, size: int) -> Image.Image:
    image = Image.new("RGBA", (7, 7))
    for y, row in enumerate(drawing.split()):
        ImageDraw.Draw(image).point([(x, y) for x, key in enumerate(row) if key == "#"], colour)
    return ImageOps.scale(image, size, Image.Resampling.NEAREST)
