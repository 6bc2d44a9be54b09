"""A bitmap one card wide, in which the screen is composed a tile at a time.

displayio's own compositor takes 5 us a pixel, and a whole frame does not fit in memory. Tiles go
straight to the panel instead. On the RP2040 a pixel costs 0.06 us to flood, 0.2 us to read from
the file, 0.7 us to fill or `arrayblit`, and 1.4 us to `blit`, so each is used only where the one
before will not do. Text, fills and the backdrop allocate nothing: the clock ticks while idle.
"""

from __future__ import annotations

from array import array

from micropython import const

from pyramid.ui.drawing import theme

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.ui.drawing.art import Art
    from pyramid.ui.drawing.layout import Layout
    from pyramid.ui.platform import Platform

SCRATCH_ROWS = const(21)
_SUIT_INKS = (0, theme.IVORY, theme.RED, theme.RED, theme.IVORY)  # by their codes in the font


class Canvas:
    """Drawing is in screen coordinates, and is cut to `left`, `top`, `right` and `bottom`."""

    def __init__(self, platform: Platform, art: Art, layout: Layout) -> None:
        self.width = width = layout.card_w
        self.height = height = layout.card_h + layout.lift
        self._art = art
        self._bitmap, self.pixels = platform.bitmap(width, height)
        self._scratch, self._spare = platform.bitmap(width, SCRATCH_ROWS)
        self._tools = platform.bitmap_tools()
        self.layout = layout
        self.set_scenery(0)

    def set_scenery(self, number: int) -> None:
        art = self._art
        self.scenery = number
        self._lists = first = number * (len(art.lists) // theme.SCENERIES)
        art.file.seek(art.pool + 2 * art.lists[first])
        self._sky = array("H", art.file.read(2 * (art.lists[first + 1] - art.lists[first])))

    def begin(self, x: int, y: int, bottom: int) -> None:
        self.x = self.left = x
        self.y = self.top = y
        self.right = x + self.width
        self.bottom = bottom

    def flood(self, colour: int) -> None:
        self._bitmap.fill(colour)

    def fill(self, colour: int) -> None:
        x = self.x
        y = self.y
        self._tools.fill_region(
            self._bitmap, self.left - x, self.top - y, self.right - x, self.bottom - y, colour
        )

    def backdrop(self) -> None:
        """The sky and the landscape, over the whole tile."""
        sky = self._sky
        fill = self._tools.fill_region
        bitmap = self._bitmap
        width = self.width
        y = self.y + self.layout.crop
        rows = self.bottom - self.y
        i = 0
        while sky[i] <= y:
            i += 2
        bitmap.fill(sky[i + 1])
        top = sky[i] - y
        while top < rows:
            i += 2
            end = sky[i] - y
            fill(bitmap, 0, top, width, end if end < rows else rows, sky[i + 1])
            top = end
        y = self.layout.skyline
        if self.bottom > y:
            column = self.x // width
            self._rectangles(2 + column, 0, y)
            if self.x % width:
                self._rectangles(3 + column, 0, y)

    def sprite(self, index: int, x: int, y: int) -> None:
        art = self._art
        sprites = art.sprites
        index *= 5
        y += sprites[index + 4]
        top = y if y > self.top else self.top
        bottom = y + sprites[index + 2]
        if bottom > self.bottom:
            bottom = self.bottom
        if top >= bottom:
            return
        x += sprites[index + 3]
        width = sprites[index + 1]
        left = x if x > self.left else self.left
        right = x + width if x + width < self.right else self.right
        if left >= right:
            return
        art.file.seek(art.pool + 2 * (sprites[index] + (top - y) * width))
        spare = self._spare
        top -= self.y
        bottom -= self.y
        x1 = left - self.x
        whole = right - left == width
        most = len(spare) // width if whole else SCRATCH_ROWS
        while top < bottom:
            rows = bottom - top if bottom - top < most else most
            # `blit` alone can cut rows short. It needs them spread out to the scratch's width.
            packed = spare if whole or width == self.width else spare[-rows * width :]
            art.file.readinto(packed, 2 * rows * width)
            if whole:
                self._tools.arrayblit(
                    self._bitmap, spare, x1, top, x1 + width, top + rows, theme.CLEAR
                )
            else:
                if packed is not spare:
                    self._tools.arrayblit(self._scratch, packed, 0, 0, width, rows)
                self._tools.blit(
                    self._bitmap,
                    self._scratch,
                    x1,
                    top,
                    x1=left - x,
                    y1=0,
                    x2=right - x,
                    y2=rows,
                    skip_source_index=theme.CLEAR,
                )
            top += rows

    def card(self, card: int, body: int, x: int, y: int, fills: bool) -> None:
        """A card that `fills` the tile is read straight into it."""
        if fills:
            art = self._art
            art.file.seek(art.pool + 2 * (art.sprites[5 * body] + (self.y - y) * self.width))
            art.file.readinto(self.pixels, 2 * self.width * (self.bottom - self.y))
        else:
            self.sprite(body, x, y)
        if body < theme.BACK:
            rank = card >> 2
            suit = card & 3
            self.sprite(theme.RANK + rank + (13 if 0 < suit < 3 else 0), x, y)
            self.sprite(theme.SUIT + suit, x, y)
            if not body & 1:
                self.sprite(theme.PIP + suit if rank < 10 else theme.COURT + rank - 10, x, y)
        elif body == theme.BACK:
            self._rectangles(1, x, y)

    def text(self, text: bytes, colour: int, scale: int, x: int, y: int) -> None:
        art = self._art
        strokes = art.strokes
        fill = self._tools.fill_region
        width = self.width
        rows = self.bottom - self.y
        x -= self.x
        y -= self.y
        for code in text:
            after = x + art.advances[code] * scale
            if after > 0:
                i = art.glyphs[code]
                end = art.glyphs[code + 1]
                ink = colour if code > 4 else _SUIT_INKS[code]
                while i < end:
                    stroke = strokes[i]
                    x1 = x + (stroke >> 12) * scale
                    y1 = y + (stroke >> 8 & 15) * scale
                    x2 = x + (stroke >> 4 & 15) * scale
                    y2 = y + (stroke & 15) * scale
                    if x2 > 0 and y2 > 0 and x1 < width and y1 < rows:
                        fill(
                            self._bitmap,
                            x1 if x1 > 0 else 0,
                            y1 if y1 > 0 else 0,
                            x2 if x2 < width else width,
                            y2 if y2 < rows else rows,
                            ink,
                        )
                    i += 1
                if after >= width:
                    return
            x = after

    def _rectangles(self, number: int, x: int, y: int) -> None:
        """One of the scenery's lists, with its origin at x, y."""
        art = self._art
        number += self._lists
        end = art.lists[number + 1] - art.lists[number]
        if not end:
            return
        words = self._spare
        art.file.seek(art.pool + 2 * art.lists[number])
        art.file.readinto(words, 2 * end)
        fill = self._tools.fill_region
        left = self.left - x
        top = self.top - y
        right = self.right - x
        bottom = self.bottom - y
        x -= self.x
        y -= self.y
        for i in range(0, end, 4):
            y2 = words[i] & 255
            if y2 > top:
                y1 = words[i] >> 8
                if y1 >= bottom:
                    return
                x1 = words[i + 1]
                x2 = words[i + 2]
                if x1 < right and x2 > left:
                    fill(
                        self._bitmap,
                        x + (x1 if x1 > left else left),
                        y + (y1 if y1 > top else top),
                        x + (x2 if x2 < right else right),
                        y + (y2 if y2 < bottom else bottom),
                        words[i + 3],
                    )
