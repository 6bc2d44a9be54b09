"""Picking a deal on a phone, upright or not: a number, and a keypad."""

from __future__ import annotations

from micropython import const

from pyramid.ui.drawing.scene import fill
from pyramid.ui.drawing.theme import GOLD, HAZE
from pyramid.ui.screens.deal import Deal
from pyramid.ui.tall.widgets import button

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pyramid.ui.screen import Action, Target

_KEYS = ("1", "2", "3", "4", "5", "6", "7", "8", "9", "Clear", "0", "Delete")


class Keypad(Deal):
    def draw(self) -> None:
        scene = self.scene
        tall = scene.layout.tall
        self.paper.heading("Pick a deal")
        keys = list(self.offers())
        y = (self.paper.top + keys[0][1][1]) // 2 - (26 if tall else 14)
        number = "%d" % self.number() if self.number() else "-"
        colour = GOLD if self.number() else HAZE
        items = [scene.text(number, scene.layout.width // 2, y, colour, 1, 4 if tall else 2)]
        for label, box, _, _ in keys:
            items += button(scene, box, label, False, 2 if tall and len(label) == 1 else 1)
        scene.set(1, items + self.footer())

    def offers(self) -> Iterator[Target]:
        layout = self.scene.layout
        width = (layout.width - 12) // 3
        foot = layout.height - (layout.bar + 24 if layout.tall else layout.bar + 6)
        height = min((foot - self.paper.top) // 5, 92)
        for i, label in enumerate(_KEYS):
            box = fill(6 + i % 3 * width, foot - (4 - i // 3) * height, width, height, 0)
            yield label, box, None, self._typing(label)

    def _typing(self, label: str) -> Action:
        def press() -> None:
            for _ in range(len(self.digits) if label == "Clear" else 1):
                self.type(int(label) if label.isdigit() else -1)

        return press
