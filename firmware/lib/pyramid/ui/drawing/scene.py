"""What is on the screen, as layers of items. Replacing a layer repaints only what differs.

An item is `(left, top, right, bottom, kind, what, how)`.
"""

from __future__ import annotations

from micropython import const

from pyramid.ui.drawing.art import Art, letters
from pyramid.ui.drawing.canvas import Canvas
from pyramid.ui.drawing.layout import Layout
from pyramid.ui.drawing.theme import BACK, SCENERIES

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pyramid.ui.platform import Platform

    Item = tuple[int, int, int, int, int, Any, int]
    Show = Callable[[int, int, int, int, memoryview], None]

# What each kind holds: a colour; a sprite; a card and its body; a text and its colour.
FILL = const(0)
SPRITE = const(1)
CARD = const(2)
TEXT = const(3)  # and one more for each step up in its scale
NOTHING = (0, 0, 0, 0, FILL, 0, 0)
_LAYERS = const(6)
_NEAR = const(48)  # the items in a band of the table
_FEW = const(16)
_THIN = const(4)  # a fill with no more rows than this is not worth a tile of its own


def fill(x: int, y: int, width: int, height: int, colour: int) -> Item:
    return (x, y, x + width, y + height, FILL, colour, 0)


class Scene:
    def __init__(self, platform: Platform) -> None:
        layout: Layout
        if platform.height > platform.width:
            from pyramid.ui.tall.layout import TallLayout

            layout = TallLayout(platform.width, platform.height)
        else:
            layout = Layout(platform.width, platform.height)
        self.layout = layout
        self.art = Art(platform, layout.height + layout.crop)
        self._canvas = Canvas(platform, self.art, layout)
        self._opaque = (FILL,) if layout.tall else (FILL, CARD)  # its cards have round corners
        pixels = self._canvas.pixels
        # Bytes in which nothing outlasts a tile. The site has no `cast`, and no need of them.
        self.spare = pixels.cast("B") if hasattr(pixels, "cast") else None
        self._show: Show = platform.show
        # Slicing allocates, and the clock's line is painted while idle.
        self._line = pixels[: layout.card_w * layout.line]
        self._near: list[Item] = [NOTHING] * _NEAR  # reused, so that painting need not allocate
        self.layers: list[list[Item]] = []
        self.dirty: list[Item] = []
        self.clear()

    def sprite(self, index: int, x: int, y: int) -> Item:
        """A sprite that belongs to the card at x, y."""
        return (x, y, x + self.layout.card_w, y + self.layout.card_h, SPRITE, index, 0)

    def card(self, card: int, body: int, x: int, y: int) -> Item:
        return (x, y, x + self.layout.card_w, y + self.layout.card_h, CARD, card, body)

    def back(self, x: int, y: int) -> Item:
        """A card face down, in the scenery's design."""
        return self.card(0, BACK, x, y)

    def text(
        self,
        text: str | bytes | bytearray,
        x: int,
        y: int,
        colour: int,
        align: int = 0,
        scale: int = 1,
    ) -> Item:
        """`align` is how many halves of the text lie left of x."""
        if isinstance(text, str):
            text = letters(text)
        width = self.art.measure(text) * scale
        x -= width * align // 2
        return (x, y, x + width, y + self.layout.line * scale, TEXT + scale - 1, text, colour)

    def set_scenery(self, number: int) -> None:
        """Choose the backdrop and the card back: a region of the journey, or else the desert."""
        if not 0 < number < SCENERIES:
            number = 0
        if number != self._canvas.scenery:
            self._canvas.set_scenery(number)
            self.touch_all()

    def clear(self) -> None:
        self._forget_near()
        self.layers = [[] for _ in range(_LAYERS)]
        self.touch_all()

    def touch_all(self, bands: list[Item] | None = None) -> None:
        """Mark the whole screen for painting, in bands so that buttons are read between them."""
        layout = self.layout
        rows = self._canvas.height
        self.dirty = bands or [
            fill(0, y, layout.width, rows, 0) for y in range(0, layout.height, rows)
        ]
        self._all_dirty = True

    def set(self, layer: int, items: list[Item]) -> None:
        old = self.layers[layer]
        self.layers[layer] = items
        if len(old) > _FEW:
            self._forget_near()
        for item in items:
            if item not in old:
                self.touch(item)
        for item in old:
            if item not in items:
                self.touch(item)

    def put(self, layer: int, index: int, item: Item) -> None:
        """Replace one item, which is quicker than to compare a whole layer."""
        items = self.layers[layer]
        if item != items[index]:
            self.touch(item)
            self.touch(items[index])
            items[index] = item

    def touch(self, box: Item) -> None:
        """Mark an item's box for painting. Boxes that meet in one row or column are joined."""
        if self._all_dirty or box is NOTHING:
            return
        dirty = self.dirty
        left, top, right, bottom, _, _, _ = box
        for i in range(len(dirty)):
            x1, y1, x2, y2, _, _, _ = dirty[i]
            if left <= x2 and right >= x1 and top < y2 and bottom > y1:
                if left >= x1 and right <= x2 and top >= y1 and bottom <= y2:
                    return
                if (left == x1 and right == x2) or (top == y1 and bottom == y2):
                    joined = min(left, x1), min(top, y1), max(right, x2), max(bottom, y2), 0, 0, 0
                    dirty[i] = joined
                    return
        dirty.append(box)

    def paint_next(self) -> None:
        self._all_dirty = False
        self.paint(self.dirty.pop(0), self._show)

    def paint(self, box: Item, show: Show) -> None:
        """Tiles run on from the box's left edge, so a box that starts at a card cuts none."""
        layout = self.layout
        width = layout.card_w
        last = layout.width - width
        x, top, right, bottom, _, _, _ = box
        if top < 0:
            top = 0
        if bottom > layout.height:
            bottom = layout.height
        if right > layout.width:
            right = layout.width
        if right - x < width:  # a number before its word: leave the word out of the tile
            x = right - width if right > width else 0
        count = self._gather(x if x < last else last, top, x - (x - right) // width * width, bottom)
        while x < right:
            left = 0 if x < 0 else x if x < last else last
            y = top
            while y < bottom:
                rows = self._compose(count, left, y, bottom) - y
                pixels = self._line if rows == layout.line else self._canvas.pixels[: width * rows]
                show(left, y, width, rows, pixels)
                y += rows
            x += width

    def _forget_near(self) -> None:
        """Or it would keep all the old items in the heap."""
        near = self._near
        for i in range(len(near)):
            if near[i] is NOTHING:
                break
            near[i] = NOTHING

    def _gather(self, left: int, top: int, right: int, bottom: int) -> int:
        """Put the items that reach into a box at the head of `_near`, and count them."""
        near = self._near
        count = 0
        for layer in self.layers:
            for item in layer:
                if item[1] < bottom and item[3] > top and item[0] < right and item[2] > left:
                    if count == len(near):
                        near.append(item)
                    near[count] = item
                    count += 1
        return count

    def _compose(self, count: int, left: int, top: int, limit: int) -> int:
        """Draw a tile, and return its bottom.

        Drawing starts at the last opaque item that spans the tile. The tile ends where that one
        does, or where another begins.
        """
        canvas = self._canvas
        near = self._near
        right = left + canvas.width
        if limit > top + canvas.height:
            limit = top + canvas.height
        bottom = limit
        base = -1
        for i in range(count):
            item = near[i]
            if item[0] <= left and item[2] >= right:
                _, y, _, y2, kind, _, _ = item
                if kind in self._opaque and y2 > top and y2 - y > _THIN:
                    if y <= top:
                        base = i
                        bottom = y2 if y2 < limit else limit
                    elif y < bottom:
                        bottom = y
        canvas.begin(left, top, bottom)
        if base < 0:
            canvas.backdrop()
        for i in range(base if base > 0 else 0, count):
            item = near[i]
            if item[0] >= right or item[2] <= left or item[1] >= bottom or item[3] <= top:
                continue
            x, y, x2, y2, kind, what, how = item
            canvas.left = x if x > left else left
            canvas.top = y if y > top else top
            canvas.right = x2 if x2 < right else right
            canvas.bottom = y2 if y2 < bottom else bottom
            if kind == CARD:
                canvas.card(what, how, x, y, i == base)
            elif kind == SPRITE:
                canvas.sprite(what, x, y)
            elif kind != FILL:
                canvas.text(what, how, kind - TEXT + 1, x, y)
            elif i == base:
                canvas.flood(what)
            else:
                canvas.fill(what)
        return bottom
