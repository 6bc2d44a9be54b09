"""How a sheet looks on a board's screen: its heading, rows and footer. A phone has `tall.paper`.

It notes where it drew what can be tapped, for the sheet's targets.
"""

from __future__ import annotations

from micropython import const

from pyramid.ui.drawing.scene import fill
from pyramid.ui.drawing.theme import AMBER, GOLD, HAZE, IVORY, NIGHT, SLATE
from pyramid.ui.drawing.words import LEFT_SIGN, RIGHT_SIGN

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.ui.drawing.scene import Item, Scene


class Paper:
    shift = 0  # pixels of the first row that have been scrolled out of sight
    arrows: tuple[Item, ...] = ()  # the pager's two
    action = ""  # the label of what `foot` does

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        layout = scene.layout
        self.margin = layout.width // 32
        self.top = layout.height // 8
        self.pitch = layout.height * 11 // 120
        self.back = fill(0, 0, layout.width, self.top, 0)
        rows = layout.line + 3 * layout.unit
        self.foot = fill(0, layout.height - rows, layout.width, rows, 0)
        self.title_y = (self.top - 2 * layout.unit - layout.line) // 2 + 1
        self.caption_y = layout.plinth + 2 * layout.unit + 1  # the line above the footer

    def fit(self, rows: int, pitch: int = 0) -> int:
        """Share the sheet among so many rows, if there is room to spare. Returns how many show."""
        return rows

    def heading(self, title: str, aside: str = "") -> None:
        layout = self.scene.layout
        self.scene.set(
            0, [fill(0, 0, layout.width, layout.height, NIGHT)] + self.band(title, aside)
        )

    def band(self, title: str, aside: str) -> list[Item]:
        layout = self.scene.layout
        rows = self.top - 2 * layout.unit
        return [
            fill(0, 0, layout.width, rows, SLATE),
            fill(0, rows - 1, layout.width, 1, AMBER),
            self.scene.text(title, self.margin, self.title_y, GOLD),
        ] + self.columns(aside, self.title_y, HAZE)

    def pager(self, words: str, y: int = 0, signs: str = LEFT_SIGN + RIGHT_SIGN) -> list[Item]:
        """Words between two arrows, at the right of a line. By default that is the heading."""
        layout = self.scene.layout
        y = y or self.title_y
        text = self.scene.text(signs[0] + words + signs[1], layout.width - self.margin, y, HAZE, 2)
        left, middle = text[0] - layout.line, (text[0] + text[2]) // 2
        top, rows = y - 2 * layout.unit, layout.line + 3 * layout.unit
        self.arrows = (
            fill(left, top, middle - left, rows, 0),
            fill(middle, top, layout.width - middle, rows, 0),
        )
        if y == self.title_y:
            self.back = fill(0, 0, left, self.top, 0)
        return [text]

    def spot(self, index: int) -> Item:
        y = self.top + index * self.pitch - self.shift
        return fill(0, y, self.scene.layout.width, self.pitch, GOLD)

    def line(self, index: int, label: str, value: str = "", lit: bool = False) -> list[Item]:
        """A row that is only to be read. Tabs part its value into columns."""
        spot = self.spot(index)
        y = spot[1] + (self.pitch - self.scene.layout.line) // 2 + 1
        items = [spot] if lit else []
        items.append(self.scene.text(label, self.margin, y, NIGHT if lit else IVORY))
        return items + self.columns(value, y, NIGHT if lit else GOLD)

    def row(self, index: int, label: str, value: str, lit: bool, remark: str) -> list[Item]:
        """One that can be chosen. There is room for the lit row's remark alone, in the footer."""
        return self.line(index, label, value, lit) + (self.footer(remark) if lit and remark else [])

    def columns(self, value: str, y: int, colour: int) -> list[Item]:
        width = self.scene.layout.width
        cells = value.split("\t") if value else []
        x = width - self.margin - (len(cells) - 1) * (width * 7 // 32)
        return [
            self.scene.text(cell, x + i * (width * 7 // 32), y, colour, 2)
            for i, cell in enumerate(cells)
        ]

    def footer(self, words: str, action: str = "", colour: int = HAZE) -> list[Item]:
        """With an `action`, it can be tapped. That is its label where there are no words."""
        self.action = action
        y = self.foot[1] + self.scene.layout.unit
        return [self.centred(words or action, y, colour if words else GOLD)]

    def plinth(self, words: str, aside: str | None = None, colour: int = IVORY) -> list[Item]:
        """A band along the bottom: a line, centred unless it has an aside, and a footer's room."""
        layout = self.scene.layout
        y = layout.plinth
        items = [fill(0, y, layout.width, layout.height - y, NIGHT)]
        items.append(fill(0, y, layout.width, 1, GOLD))
        if aside is None:
            return items + [self.centred(words, self.caption_y, colour)]
        items.append(self.scene.text(words, self.margin, self.caption_y, colour))
        return items + self.columns(aside, self.caption_y, GOLD)

    def centred(self, words: str, y: int, colour: int) -> Item:
        return self.scene.text(words, self.scene.layout.width // 2, y, colour, 1)

    def tile(self, box: Item) -> list[Item]:
        return [box]

    def frame(self, tile: Item, colour: int) -> list[Item]:
        """What shows as a rim round a tile."""
        left, top, right, bottom, _, _, _ = tile
        rim = self.scene.layout.unit
        width, height = right - left + 2 * rim, bottom - top + 2 * rim
        return self.tile(fill(left - rim, top - rim, width, height, colour))

    def corner(self) -> list[Item]:
        """What shows the way back, on a sheet that has no heading."""
        return []
