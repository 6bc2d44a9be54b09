"""Cards: bodies, ranks, suits and courts. Each is drawn where it belongs on a clear card."""

from dataclasses import dataclass

from PIL import Image, ImageDraw

from host_tools.art.glyphs import COURTS, RANKS
from host_tools.art.pen import spread, suit_mask, trace
from pyramid.ui.drawing.layout import Layout

INK = "#1c1830"
RED = "#c8182c"
GOLD = "#ffc840"
LAPIS = "#27449c"
TEAL = "#18a8a0"
_FAINT = "#8478a8"
_SHADOW = "#30203c"
_COURT_COLOURS = {
    "I": INK,
    "G": "#e8a820",
    "L": LAPIS,
    "T": TEAL,
    "S": "#c87c48",
    "R": RED,
    "W": "#ffffff",
}


@dataclass(frozen=True)
class Measures:
    pen: int
    rank: tuple[int, int]  # the span of the pen's path
    ten: tuple[int, ...]  # where the ten's columns fall
    inset: int
    suit: int
    pip: int
    court: int  # its width


_MEASURES = {
    22: Measures(2, (6, 9), (0, 1, 2, 3, 4, 5, 6, 7, 8), 2, 7, 11, 14),
    34: Measures(3, (10, 14), (0, 1, 3, 5, 6, 8, 9, 11, 12), 3, 11, 19, 28),
    44: Measures(4, (12, 17), (0, 2, 4, 6, 8, 10, 12, 14, 16), 4, 15, 23, 28),
    54: Measures(4, (15, 21), (0, 2, 5, 7, 10, 12, 15, 18, 20), 4, 19, 33, 46),
}


class Sheet:
    """A clear, card-sized picture to draw on."""

    def __init__(self, layout: Layout) -> None:
        self.width, self.height, self.unit = layout.card_w, layout.card_h, layout.unit
        self.image = Image.new("RGBA", (self.width, self.height))
        self.draw = ImageDraw.Draw(self.image)

    def frame(self, inset: int, fill: str | None, outline: str | None, width: int = 1) -> None:
        box = (inset, inset, self.width - 1 - inset, self.height - 1 - inset)
        self.draw.rounded_rectangle(box, max(2 * self.unit - inset, 0), fill, outline, width)


def _blank(layout: Layout, corners: str) -> Sheet:
    """A board's cards are opaque, even in their corners, so that nothing behind them is drawn."""
    sheet = Sheet(layout)
    if not layout.tall:
        sheet.image.paste(corners, (0, 0, sheet.width, sheet.height))
    return sheet


def body(layout: Layout, paper: str, shade: str, edge: str) -> Image.Image:
    sheet = _blank(layout, _SHADOW)
    sheet.frame(0, shade, edge)
    box = (1, 1, sheet.width - 2, sheet.height - 2 - sheet.unit)
    sheet.draw.rounded_rectangle(box, 2 * sheet.unit - 1, paper)
    return sheet.image


def doomed(layout: Layout) -> Image.Image:
    """The top of a card, pink, within a hazard's stripes. The rank and the suit go over it."""
    sheet = Sheet(layout)
    width, height = sheet.width, layout.head
    rim = 1 + (sheet.unit > 1) + (sheet.width > 40)
    for y in range(height):
        for x in range(width):
            inside = rim <= x < width - rim and rim <= y < height - rim
            stripe = "#f03010" if (x + y) // (2 * rim) % 2 else INK
            sheet.draw.point((x, y), "#ffd0d8" if inside else stripe)
    return sheet.image


def back(layout: Layout) -> Image.Image:
    """Carnelian and gold: a sun over a pyramid. Other sceneries paint over its field."""
    sheet = _blank(layout, _SHADOW)
    unit, width, height = sheet.unit, sheet.width, sheet.height
    sheet.frame(0, "#fff6e0", INK)
    sheet.frame(1 + unit, "#901c34", None)
    sheet.frame(1 + 2 * unit, None, "#e8a820")
    middle, half, ground = width // 2, width * 3 // 11, height * 11 // 16
    for row in range(half + 1):
        y = ground - row
        sheet.draw.line((middle - 1 - half + row + 1, y, middle - 1, y), GOLD)
        sheet.draw.line((middle, y, middle + half - row - 1, y), "#c87820")
    sun = width // 9
    top = ground - half - unit - 2 * sun
    sheet.draw.ellipse((middle - sun, top, middle + sun - 1, top + 2 * sun - 1), "#ffe8a0")
    for i in (1, 2) if unit > 1 else (1,):
        y = ground + 1 + i * (1 + unit) - (unit < 2)
        sheet.draw.line((middle - half + 2 * i, y, middle + half - 1 - 2 * i, y), TEAL)
    return sheet.image


def slot(layout: Layout) -> Image.Image:
    sheet = Sheet(layout)
    sheet.frame(0, None, _FAINT)
    return sheet.image


def stock_sign(layout: Layout, recycles: bool) -> Image.Image:
    """What the empty stock shows: a ring that invites a recycle, or a cross."""
    sheet = Sheet(layout)
    x, y, radius, pen = sheet.width // 2, sheet.height // 2, sheet.width * 3 // 11, sheet.unit + 1
    if recycles:
        box = (x - radius, y - radius, x + radius - 1, y + radius - 1)
        sheet.draw.arc(box, 0, 280, GOLD, pen)
        tip, size = y - radius + pen // 2, pen + sheet.unit
        sheet.draw.polygon(((x + 1, tip - size), (x + 1, tip + size), (x + 1 + size, tip)), GOLD)
    else:
        cross(sheet.draw, x, y, radius * 2 // 3, _FAINT, pen)
    return sheet.image


def cross(draw: ImageDraw.ImageDraw, x: int, y: int, reach: int, colour: str, pen: int) -> None:
    for i in range(-reach, reach + 1):
        for side in (-1, 1):
            left, top = x + i - pen // 2, y + side * i
            draw.rectangle((left, top, left + pen - 1, top), colour)


def rank(layout: Layout, name: str, colour: str) -> Image.Image:
    sheet, measures = Sheet(layout), _MEASURES[layout.card_w]
    rows = RANKS[name]
    xs = list(measures.ten) if name == "T" else spread(len(rows[0]), measures.rank[0])
    mask = trace(rows, xs, spread(len(rows), measures.rank[1]), measures.pen)
    sheet.image.paste(
        colour, (measures.inset + (name != "T"), measures.inset + (sheet.unit != 2)), mask
    )
    return sheet.image


def suit(layout: Layout, index: int, large: bool) -> Image.Image:
    """The small sign beside the rank, or the large one that only a free card shows."""
    sheet, measures = Sheet(layout), _MEASURES[layout.card_w]
    size = measures.pip if large else measures.suit
    corner = (sheet.width - measures.inset - size, measures.inset + 1 + sheet.unit)
    if large:
        corner = (
            (sheet.width - size + 1) // 2,
            sheet.height - size - measures.inset - sheet.unit // 2 - 3 * layout.tall,
        )
    sheet.image.paste(RED if index in (1, 2) else INK, corner, suit_mask(index, size))
    return sheet.image


def court(layout: Layout, name: str) -> Image.Image:
    sheet, width = Sheet(layout), _MEASURES[layout.card_w].court
    rows = [half + half[::-1] for half in COURTS[name]]
    while len(rows[0]) < width:
        rows = _doubled(rows)
    height = len(rows) * width // len(rows[0])
    left = (sheet.width - width) // 2
    top = sheet.height - height - (1 if sheet.width < 40 else 1 + sheet.unit)
    for y in range(height):
        for x in range(width):
            mirrored = min(x, width - 1 - x)
            key = rows[y * len(rows) // height][mirrored * len(rows[0]) // width]
            if key != ".":
                sheet.draw.point((left + x, top + y), _COURT_COLOURS[key])
    return sheet.image


def _doubled(rows: list[str]) -> list[str]:
    """Twice the size, with its steps smoothed (the EPX rule)."""

    def at(x: int, y: int) -> str:
        return rows[y][x] if 0 <= y < len(rows) and 0 <= x < len(rows[0]) else "."

    def quarter(x: int, y: int, dx: int, dy: int) -> str:
        beside = at(x + dx, y)
        slopes = beside == at(x, y + dy) and beside not in (at(x - dx, y), at(x, y - dy))
        return beside if slopes else at(x, y)

    return [
        "".join(quarter(x, y, dx, dy) for x in range(len(rows[0])) for dx in (-1, 1))
        for y in range(len(rows))
        for dy in (-1, 1)
    ]
