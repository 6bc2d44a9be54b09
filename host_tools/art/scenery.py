"""Turns a place into the lists that the firmware fills: sky bands, a card back and a landscape.

Rectangles take a tenth of the room that pixels would, which is what lets thirteen places fit.
"""

from PIL import Image, ImageColor, ImageDraw

from host_tools.art.land import HORIZON, Land
from host_tools.art.places import Place
from pyramid.ui.drawing.layout import Layout
from pyramid.ui.drawing.theme import rgb
from pyramid.ui.tall import layout as tall

Rectangle = tuple[int, int, int, int, int]  # x1, y1, x2, y2, colour

_BANDS = 13
_GROUND = (HORIZON, 0.875, 0.945)
_TALL_LAND = 136  # dots. A phone has a board's landscape, under more sky and over more ground.
_CLEAR = (0, 0, 0, 0)


def lists(place: Place, layout: Layout) -> list[list[int]]:
    """The words of each list, in the order that `pyramid.ui.drawing.art` describes."""
    height = layout.height // layout.unit
    land = _TALL_LAND if layout.tall else height
    above = (
        (layout.height - tall.HORIZON) // layout.unit - int(land * HORIZON) if layout.tall else 0
    )
    rows = sky(place, height, above, land)
    colours = [_word(colour) for colour in rows for _ in range(layout.unit)]
    bands = [
        (y + 1, colour) for y, colour in enumerate(colours) if colours[y + 1 :][:1] != [colour]
    ]
    picture = _landscape(place, layout, rows[above : above + land])
    skyline = layout.skyline - above * layout.unit
    if picture.crop((0, 0, layout.width, skyline)).getbbox():
        raise ValueError(f"{place.paint.__name__} reaches above the skyline")
    columns = [
        _rectangles(picture.crop((left, skyline, left + layout.card_w, picture.height)), left, 0)
        for left in range(0, layout.width, layout.card_w)
    ]
    shapes = [_back(place, layout), *columns]
    return [[*sum(bands, ())], *map(_words, shapes)]


def _words(rectangles: list[Rectangle]) -> list[int]:
    return [word for x1, y1, x2, y2, ink in rectangles for word in (y1 << 8 | y2, x1, x2, ink)]


def sky(place: Place, height: int, above: int, land: int) -> list[tuple[int, ...]]:
    """Each row's colour: bands, the lower ones woven together by a stray line, then the ground.

    The landscape takes `land` of the rows, and has `above` over it.
    """
    stops = [ImageColor.getrgb(colour) for colour in place.sky.split()]
    shades = []
    for band in range(_BANDS):
        index, part = divmod(band * (len(stops) - 1), _BANDS - 1)
        pairs = zip(stops[index], stops[min(index + 1, len(stops) - 1)], strict=True)
        shades.append(tuple(a + (b - a) * part // (_BANDS - 1) for a, b in pairs))
    horizon = above + int(land * HORIZON)
    bands = [int(_BANDS * (y / horizon) ** 1.35) for y in range(horizon)]
    for y in range(horizon // 2, horizon - 1):
        if bands[y + 1] == bands[y - 3] + 1 == bands[y] + 1 and bands[y] % 2:
            bands[y - 1] += 1
    rows: list[tuple[int, ...]] = [shades[band] for band in bands]
    for share, colour in zip(_GROUND, place.ground.split(), strict=True):
        top = above + int(land * share)
        rows[top:] = [ImageColor.getrgb(colour)] * (height - top)
    return rows


def _landscape(place: Place, layout: Layout, rows: list[tuple[int, ...]]) -> Image.Image:
    """What differs from the sky. It is drawn in dots of a unit, which keeps the rectangles few."""
    land = Land(layout.width // layout.unit, len(rows), *place.stone.split())
    place.paint(land)
    if not place.river:
        land.dunes(zip(_GROUND, place.ground.split(), strict=True))
    image = land.image
    for y, colour in enumerate(rows):
        for x in range(image.width):
            if image.getpixel((x, y)) == (*colour, 255):
                image.putpixel((x, y), _CLEAR)
    return image.resize((layout.width, len(rows) * layout.unit), Image.Resampling.NEAREST)


def _back(place: Place, layout: Layout) -> list[Rectangle]:
    """A field inside the back's white edge, with a thin border and the place's emblem."""
    if not place.emblem:
        return []
    field, trim, accent = place.back.split()
    width, height, edge = layout.card_w, layout.card_h, 1 + layout.unit
    image = Image.new("RGBA", (width, height))
    draw = ImageDraw.Draw(image)
    inset = edge + layout.unit
    draw.rectangle((inset, inset, width - 1 - inset, height - 1 - inset), None, trim)
    rows = [half + half[::-1] for half in place.emblem.split()]
    dot = {22: 1, 34: 2, 44: 3, 54: 3}[width]
    left, top = (width - dot * len(rows[0])) // 2, (height - dot * len(rows)) // 2
    for y, row in enumerate(rows):
        for x, key in enumerate(row):
            if key != ".":
                x1, y1 = left + dot * x, top + dot * y
                image.paste(trim if key == "#" else accent, (x1, y1, x1 + dot, y1 + dot))
    ground = (edge, edge, width - edge, height - edge, _word(ImageColor.getrgb(field)))
    return [ground, *_rectangles(image, 0, 0)]


def _rectangles(image: Image.Image, left: int, top: int) -> list[Rectangle]:
    """Rectangles that do not overlap and make up a picture, from the top down."""
    data = image.tobytes()
    todo = {
        (at // 4 % image.width, at // 4 // image.width): data[at : at + 3]
        for at in range(0, len(data), 4)
        if data[at + 3]
    }
    found = []
    for (x, y), colour in list(todo.items()):
        if (x, y) not in todo:
            continue
        choices = []
        right, bottom = image.width, y
        while todo.get((x, bottom)) == colour:
            right = next((i for i in range(x, right) if todo.get((i, bottom)) != colour), right)
            bottom += 1
            choices.append(((right - x) * (bottom - y), right, bottom))
        _, right, bottom = max(choices)
        for j in range(y, bottom):
            for i in range(x, right):
                del todo[i, j]
        found.append((left + x, top + y, left + right, top + bottom, _word(tuple(colour))))
    return found


def _word(colour: tuple[int, ...]) -> int:
    return rgb(int.from_bytes(bytes(colour)))
