"""The font at each screen's size, as the rectangles that the firmware fills."""

from __future__ import annotations

from array import array

from PIL import Image

from host_tools.art.glyphs import LETTERS, NARROW_LETTERS
from host_tools.art.landmarks import sign_masks
from host_tools.art.pen import rectangles, spread, suit_mask, trace

# For each screen width: the pen, the span of a glyph 1 to 7 dots wide, and where its rows fall.
_SIZES = {
    160: (1, (0, 1, 2, 3, 4, 5, 6), [0, 1, 2, 3, 4, 5, 6, 7, 8]),
    240: (2, (0, 1, 3, 4, 6, 7, 9), [0, 1, 3, 4, 6, 8, 9, 11, 12]),
    320: (2, (0, 2, 4, 5, 8, 9, 10), [0, 1, 3, 5, 7, 9, 10, 12, 13]),
    390: (2, (0, 2, 4, 6, 8, 10, 12), [0, 1, 3, 5, 7, 9, 10, 12, 13]),
}
_SPACER = 0x0B  # between the tracker's ranks
_SPACER_WIDTHS = {160: 0, 240: 1, 320: 3, 390: 3}
_STAND_IN = 0x7F


def glyph_masks(screen_width: int) -> dict[int, Image.Image]:
    pen, spans, ys = _SIZES[screen_width]
    masks = {}
    for name, rows in LETTERS.items():
        dots = len(rows[0])
        span = spans[dots - 1] + (pen - 1) * (name == " ")
        masks[ord(name)] = trace(rows, spread(dots, span) if dots > 1 else [span], ys, pen)
    for name, rows in NARROW_LETTERS.items() if screen_width == 240 else ():
        masks[ord(name)] = trace(rows, list(range(len(rows[0]))), list(range(len(rows))), 1)
    for code in range(ord(" "), _STAND_IN):
        masks.setdefault(code, masks[_STAND_IN])
    masks[_SPACER] = Image.new("1", (_SPACER_WIDTHS[screen_width], 1))
    for suit in range(4):
        masks[1 + suit] = suit_mask(suit, 7 if pen == 1 else 11)
    return masks | sign_masks(large=pen > 1)


def font_tables(screen_width: int) -> tuple[array[int], bytes, array[int]]:
    """Where each glyph's strokes start, each glyph's advance, and the strokes."""
    masks = glyph_masks(screen_width)
    starts = array("H")
    advances = bytearray(128)
    strokes = array("H")
    for code in range(128):
        starts.append(len(strokes))
        if code in masks:
            advances[code] = masks[code].width + 1
            for x1, y1, x2, y2 in rectangles(masks[code]):
                strokes.append(x1 << 12 | y1 << 8 | x2 << 4 | y2)
    starts.append(len(strokes))
    return starts, bytes(advances), strokes
