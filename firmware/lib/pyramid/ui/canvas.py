"""A bitmap one card wide, in which the screen is composed a tile at a time.

displayio's own compositor takes 5 us a pixel, and a whole frame does not fit in memory. Tiles go
straight to the panel instead. Drawing allocates nothing.
"""

from __future__ import annotations

from pyramid.ui.theme import CLEAR, COURT, COVERED, PIP, RANK, SUIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pyramid.ui.art import Art
    from pyramid.ui.platform import Platform

_SCRATCH_ROWS = 24


class Canvas:
    """Drawing is in screen coordinates, and is cut to `left`, `top`, `right` and `bottom`."""

    def __init__(self, platform: Platform, art: Art, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self._art = art
        self._bitmap, pixels = platform.bitmap(width, height)
        self._rows = [pixels[: rows * width] for rows in range(height + 1)]
        self._scratch, pixels = platform.bitmap(width, _SCRATCH_ROWS)
        self._scratch_rows = [pixels[: rows * width] for rows in range(_SCRATCH_ROWS + 1)]
        tools = platform.bitmap_tools()
        self._blit = tools.blit
        self._fill = tools.fill_region
        self.x = self.y = self.left = self.top = self.right = self.bottom = 0

    def begin(self, x: int, y: int, rows: int) -> memoryview:
        """Move to a tile, and return its pixels."""
        self.x = self.left = x
        self.y = self.top = y
        self.right = x + self.width
        self.bottom = y + rows
        return self._rows[rows]

    def flood(self, colour: int) -> None:
        self._bitmap.fill(colour)

    def backdrop(self) -> None:
        art = self._art
        width = self.width
        art.file.seek(art.atlas + 2 * width * self.y)
        art.file.readinto(self._rows[self.bottom - self.y])
        sprites = art.sprites
        index = art.scenery[self.x // width]
        end = art.scenery[(self.right - 1) // width + 1]
        while index < end:
            y = sprites[6 * index + 5]
            if y < self.bottom and y + sprites[6 * index + 3] > self.y:
                self.sprite(index, 0, 0)
            index += 1

    def fill(self, colour: int) -> None:
        x = self.x
        y = self.y
        self._fill(
            self._bitmap, self.left - x, self.top - y, self.right - x, self.bottom - y, colour
        )

    def sprite(self, index: int, x: int, y: int) -> None:
        art = self._art
        sprites = art.sprites
        index *= 6
        y += sprites[index + 5]
        top = y if y > self.top else self.top
        bottom = y + sprites[index + 3]
        if bottom > self.bottom:
            bottom = self.bottom
        if top >= bottom:
            return
        x += sprites[index + 4]
        left = x if x > self.left else self.left
        right = x + sprites[index + 2]
        if right > self.right:
            right = self.right
        if left >= right:
            return
        art.file.seek(art.atlas + 2 * self.width * (sprites[index + 1] + top - y))
        x = sprites[index] - x  # from the screen's columns to the atlas's
        while top < bottom:
            y = bottom - top if bottom - top < _SCRATCH_ROWS else _SCRATCH_ROWS
            art.file.readinto(self._scratch_rows[y])
            self._blit(
                self._bitmap,
                self._scratch,
                left - self.x,
                top - self.y,
                x1=left + x,
                y1=0,
                x2=right + x,
                y2=y,
                skip_source_index=CLEAR,
            )
            top += y

    def card(self, card: int, body: int, x: int, y: int) -> None:
        rank = card >> 2
        suit = card & 3
        self.sprite(body, x, y)
        self.sprite(RANK + rank + (13 if 0 < suit < 3 else 0), x, y)
        self.sprite(SUIT + suit, x, y)
        if body != COVERED:
            self.sprite(PIP + suit if rank < 10 else COURT + rank - 10, x, y)

    def text(self, text: bytes, colour: int, scale: int, x: int, y: int) -> None:
        art = self._art
        strokes = art.strokes
        width = self.width
        rows = self.bottom - self.y
        x -= self.x
        y -= self.y
        for code in text:
            after = x + art.advances[code] * scale
            if after > 0:
                i = art.glyphs[code]
                end = art.glyphs[code + 1]
                while i < end:
                    x1 = x + strokes[i] * scale
                    y1 = y + strokes[i + 1] * scale
                    x2 = x + strokes[i + 2] * scale
                    y2 = y + strokes[i + 3] * scale
                    if x2 > 0 and y2 > 0 and x1 < width and y1 < rows:
                        self._fill(
                            self._bitmap,
                            x1 if x1 > 0 else 0,
                            y1 if y1 > 0 else 0,
                            x2 if x2 < width else width,
                            y2 if y2 < rows else rows,
                            colour,
                        )
                    i += 4
                if after >= width:
                    return
            x = after
