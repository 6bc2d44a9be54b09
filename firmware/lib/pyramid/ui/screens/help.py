"""How to play. The words are in the art file."""

from __future__ import annotations

from micropython import const

from pyramid.core.ledger import LESSON
from pyramid.ui.drawing.theme import BACK, FREE, GOLD, HAZE
from pyramid.ui.drawing.words import LEFT_SIGN, RIGHT_SIGN
from pyramid.ui.platform import SELECT
from pyramid.ui.screens.sheet import Book

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.ui.drawing.scene import Item


class Help(Book):
    name = "help"

    def act(self, button: int, repeats: int) -> None:
        if button == SELECT:
            self.session.set(LESSON, 1)
            self.stage.resume()
        else:
            super().act(button, repeats)

    def draw(self) -> None:
        page, self.pages = self.scene.art.page(self.page)
        lines = page.split(b"\n")
        self.title(lines.pop(0).decode())
        # The first two pages begin with a picture, and their words stand at the bottom.
        items = self._pairs() if self.page == 0 else self._piles() if self.page == 1 else []
        first = 9 - len(lines) if items else 0
        for i, line in enumerate(lines):
            label, _, value = line.partition(b"\t")
            items += self.row(first + i, label, value.decode())
        self.scene.set(1, items)

    def _pairs(self) -> list[Item]:
        card = self.scene.card
        layout = self.scene.layout
        items = []
        for i in range(7):
            x = layout.left + i * layout.card_w
            items.append(card(4 * (i if i < 6 else 12) + 3, FREE, x, self.top))
            if i < 6:
                items.append(card(4 * (11 - i) + 2, FREE, x, self.top + layout.card_h))
        return items

    def _piles(self) -> list[Item]:
        scene = self.scene
        layout = scene.layout
        middle = layout.width // 2
        reach = layout.card_w + 3 * layout.unit
        y = self.top + layout.card_h // 2 - layout.line
        return [
            scene.sprite(BACK, middle - layout.card_w - layout.unit, self.top),
            scene.card(18, FREE, middle + layout.unit, self.top),
            scene.text("Stock" + RIGHT_SIGN, middle - reach, y, GOLD, 2),
            scene.text(LEFT_SIGN + "Waste", middle + reach, y, GOLD),
            scene.text("top left", middle - reach, y + layout.line, HAZE, 2),
            scene.text("beside it", middle + reach, y + layout.line, HAZE),
        ]
