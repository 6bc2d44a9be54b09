"""Packs a screen's art into the file that `pyramid.ui.drawing.art` reads."""

import struct
import zlib
from array import array

from PIL import Image

from host_tools.art import cards, icons, marks, scenery
from host_tools.art.buttons import button_icons
from host_tools.art.font import font_tables
from host_tools.art.help_pages import PAGES
from host_tools.art.places import PLACES
from pyramid.core.cards import RANKS
from pyramid.ui.drawing import theme
from pyramid.ui.drawing.art import HEADER, MAGIC, PAGE_BYTES, WIDE_BYTES
from pyramid.ui.drawing.canvas import SCRATCH_ROWS
from pyramid.ui.drawing.layout import SIZES, Layout
from pyramid.ui.tall.layout import TALLEST, WIDTH, TallLayout
from pyramid.ui.tall.widgets import UNDO_ICON

ART_SIZES = (*SIZES, (WIDTH, TALLEST))


def layout_of(width: int, height: int) -> Layout:
    return TallLayout(width, height) if height > width else Layout(width, height)


def build(width: int, height: int) -> bytes:
    layout = layout_of(width, height)
    pool = array("H")
    sprites, lists = (array("I" if layout.tall else "H") for _ in range(2))
    for image in _sprites(layout):
        box = image.getbbox() or (0, 0, 1, 1)
        piece = image.crop(box)
        sprites.extend((len(pool), *piece.size, *box[:2]))
        pool.extend(_pixels(piece))
    for place in PLACES:
        for words in scenery.lists(place, layout):
            if len(words) > SCRATCH_ROWS * layout.card_w:
                raise ValueError(f"{place.paint.__name__} has too many rectangles in one column")
            lists.append(len(pool))
            pool.extend(words)
        lists.append(len(pool))
    starts, advances, strokes = font_tables(width)
    tables = [_little(sprites), _little(lists), _little(starts), advances, _little(strokes)]
    sections = [*tables, b"".join(map(_page, PAGES))]
    content = b"".join(sections) + _little(pool)
    size = struct.calcsize(HEADER) + len(content)
    if (size > WIDE_BYTES) != layout.tall:
        raise ValueError(f"the firmware would misread the tables of a file of {size:,} bytes")
    check = zlib.crc32(b"".join(tables))
    return struct.pack(HEADER, MAGIC, size, check, *map(len, sections)) + content


def _page(text: str) -> bytes:
    if len(text) > PAGE_BYTES:
        raise ValueError(f"a help page has more than {PAGE_BYTES} letters: {text}")
    return text.encode("ascii").ljust(PAGE_BYTES)


def _sprites(layout: Layout) -> list[Image.Image]:
    groups = {
        theme.FREE: [cards.body(layout, "#fffcf0", "#d8c8a8", cards.INK)],
        theme.COVERED: [cards.body(layout, "#d8b888", "#b89468", "#6c4838")],
        theme.SELECTED: [cards.body(layout, "#ffe040", "#e8a020", cards.INK)],
        theme.DOOMED: [cards.doomed(layout)],
        theme.BACK: [cards.back(layout)],
        theme.SLOT: [cards.slot(layout)],
        theme.RECYCLE_SIGN: [cards.stock_sign(layout, True)],
        theme.SPENT_SIGN: [cards.stock_sign(layout, False)],
        theme.CURSOR: [marks.cursor(layout)],
        theme.HINT: [marks.badge(layout, True)],
        theme.AVOID: [marks.badge(layout, False)],
        theme.SPARK: [marks.spark(layout, frame) for frame in range(3)],
        theme.OUTLOOK: [icons.lamp(layout, outlook) for outlook in range(3)],
        theme.BATTERY: [icons.battery(layout, bars) for bars in range(5)],
        theme.BIG_STAR: [icons.star(layout.card_w, gold) for gold in (False, True)],
        theme.LOCK: [icons.lock(layout)],
        theme.RANK: [cards.rank(layout, r, ink) for ink in (cards.INK, cards.RED) for r in RANKS],
        theme.SUIT: [cards.suit(layout, index, False) for index in range(4)],
        theme.PIP: [cards.suit(layout, index, True) for index in range(4)],
        theme.COURT: [cards.court(layout, name) for name in "JQK"],
        UNDO_ICON: button_icons() if layout.tall else [],
    }
    numbered = {
        first + i: image for first, group in groups.items() for i, image in enumerate(group)
    }
    return [numbered[index] for index in range(len(numbered))]


def _pixels(image: Image.Image) -> list[int]:
    data = image.tobytes()
    colours = (data[at : at + 4] for at in range(0, len(data), 4))
    return [theme.rgb(int.from_bytes(c[:3])) if c[3] else theme.CLEAR for c in colours]


def _little(numbers: "array[int]") -> bytes:
    return struct.pack(f"<{len(numbers)}{numbers.typecode}", *numbers)
