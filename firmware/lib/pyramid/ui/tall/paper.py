"""How a sheet looks on a phone. What can be tapped is a button, and what turns pages is below."""

from __future__ import annotations

from micropython import const

from pyramid.ui.drawing.scene import fill
from pyramid.ui.drawing.theme import AMBER, GOLD, GREEN, HAZE, IVORY, NIGHT, SLATE, UMBER
from pyramid.ui.drawing.words import LEFT_SIGN, RIGHT_SIGN
from pyramid.ui.screens.paper import Paper
from pyramid.ui.tall import widgets
from pyramid.ui.tall.layout import FINGER

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.ui.drawing.scene import Item, Scene

_BAND = const(62)
_OVER_ROWS = const(3)  # the layer of the heading, under which a list scrolls
_ARROW = const(96)
_ROOMIEST = const(112)


class TallPaper(Paper):
    def __init__(self, scene: Scene, by_touch: bool) -> None:
        super().__init__(scene)
        layout = scene.layout
        self._by_touch = by_touch  # so no row is lit
        self.margin = 22
        self.top = _BAND + 6
        self.pitch = FINGER
        self.back = widgets.CORNER
        self.foot = fill(6, layout.height - layout.bar, layout.width - 12, layout.bar, 0)
        self.title_y = 24
        self.caption_y = layout.plinth + 14

    def fit(self, rows: int, pitch: int = 0) -> int:
        room = self.scene.layout.height - self.scene.layout.bar - self.top
        self.pitch = pitch or max(FINGER, min(room // rows, _ROOMIEST))
        return room // self.pitch

    def heading(self, title: str, aside: str = "") -> None:
        layout = self.scene.layout
        self.scene.set(0, [fill(0, 0, layout.width, layout.height, NIGHT)])
        self.scene.set(_OVER_ROWS, self.band(title, aside))

    def band(self, title: str, aside: str) -> list[Item]:
        width = self.scene.layout.width
        asides = self.columns(aside, self.title_y, HAZE)
        text = self.scene.text(title, 68, 18, GOLD, 0, 2)
        if text[2] + 8 > (asides[0][0] if asides else width):
            text = self.scene.text(title, 68, self.title_y, GOLD)
        items = [fill(0, 0, width, self.top, NIGHT), fill(0, _BAND, width, 1, AMBER), text]
        return items + asides + self.corner()

    def pager(self, words: str, y: int = 0, signs: str = LEFT_SIGN + RIGHT_SIGN) -> list[Item]:
        scene = self.scene
        width, bar = scene.layout.width, scene.layout.bar
        y = scene.layout.height - bar
        self.arrows = fill(6, y, _ARROW, bar, 0), fill(width - 6 - _ARROW, y, _ARROW, bar, 0)
        items = [fill(0, y, width, bar, NIGHT), self.centred(words.strip(), y + 26, IVORY)]
        for box, sign in zip(self.arrows, signs):
            items += widgets.button(scene, box, sign, False, 2)
        return items

    def spot(self, index: int) -> Item:
        y = self.top + index * self.pitch - self.shift
        return fill(6, y, self.scene.layout.width - 12, self.pitch, GOLD)

    def line(self, index: int, label: str, value: str = "", lit: bool = False) -> list[Item]:
        """A rule leads the eye across to the value."""
        left, _, right, bottom = self.spot(index)[:4]
        rule = [fill(left + 10, bottom - 1, right - left - 20, 1, SLATE)] if value else []
        return rule + super().line(index, label, value, lit)

    def row(self, index: int, label: str, value: str, lit: bool, remark: str) -> list[Item]:
        scene = self.scene
        lit = lit and not self._by_touch
        spot = self.spot(index)
        middle = spot[1] + self.pitch // 2
        scale = 2 if self.pitch >= (80 if remark else 64) else 1
        y = middle - 7 * scale - (11 if remark else 0)
        items = widgets.key(spot, GOLD if lit else SLATE)
        items.append(scene.text(label, self.margin, y, NIGHT if lit else IVORY, 0, scale))
        if remark:
            items.append(
                scene.text(remark, self.margin, y + 14 * scale + 6, UMBER if lit else HAZE)
            )
        if value in ("Off", "On"):
            return items + self._switch(value == "On", middle)
        return items + self.columns(value, y + 8 * (scale - 1), NIGHT if lit else GOLD)

    def footer(self, words: str, action: str = "", colour: int = HAZE) -> list[Item]:
        """The action is a button. It stands above a pager, which is to be drawn first."""
        layout = self.scene.layout
        self.action = action
        y = layout.height - layout.bar * (1 + bool(self.arrows))
        self.foot = fill(6, y, layout.width - 12, layout.bar, 0)
        if not action:
            return [self.centred(words, self.caption_y + 26, colour)]
        above = self.centred(words, y - 20, colour)
        return widgets.button(self.scene, self.foot, action, True) + [above]

    def tile(self, box: Item) -> list[Item]:
        return widgets.plate(box[0], box[1], box[2] - box[0], box[3] - box[1], box[5])

    def corner(self) -> list[Item]:
        return widgets.corner(widgets.BACK_ICON)

    def _switch(self, on: bool, middle: int) -> list[Item]:
        x = self.scene.layout.width - self.margin - 46
        track = widgets.plate(x, middle - 14, 46, 26, GREEN if on else NIGHT)
        knob = widgets.plate(x + 3 + 20 * on, middle - 11, 20, 20, NIGHT if on else widgets.DIM)
        return track + knob
