"""How to play. The words are in the art file."""

from __future__ import annotations

from micropython import const

from pyramid.core.ledger import LESSON
from pyramid.ui.drawing.theme import FREE, GOLD
from pyramid.ui.drawing.words import LEFT_SIGN, RIGHT_SIGN
from pyramid.ui.platform import SELECT
from pyramid.ui.prompts import says
from pyramid.ui.screens.sheet import Book

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.ui.drawing.scene import Item

_CONTROLS = const(3)  # the page. Its version for a player who taps comes after the last.
_READING = const(34)  # the pitch of the lines, on a phone


class Help(Book):
    name = "help"
    foot_button = SELECT

    def act(self, button: int, repeats: int) -> None:
        if button == SELECT:
            self.session.set(LESSON, 1)
            self.stage.resume()
        else:
            super().act(button, repeats)

    def draw(self) -> None:
        art = self.scene.art
        paper = self.paper
        page, count = art.page(self.choice)
        self.pages = count - 1
        if self.choice == _CONTROLS:
            page = says(self.stage, page, art.page(self.pages)[0])
        lines = page.split("\n")
        self.title(lines.pop(0))
        rows = paper.fit(9, _READING)
        if self.scene.layout.tall:
            paper.margin = 56  # which centres the lines
        # The first two pages begin with a picture, and their words stand under it.
        first = (6, 4, 0)[min(self.choice, 2)]
        above = (rows - 9 - 2 * (rows > 9)) // 2
        y = paper.spot(above)[1]
        items = self._pairs(y) if self.choice == 0 else self._piles(y) if self.choice == 1 else []
        for i, line in enumerate(lines):
            label, _, value = line.partition("\t")
            items += paper.line(above + first + i, label, value)
        paper.action = ""
        if not self.choice:
            items += paper.footer(
                says(self.stage, "For a lesson, press {select}"), "Take the lesson"
            )
        self.scene.set(1, items)

    def _pairs(self, y: int) -> list[Item]:
        card = self.scene.card
        layout = self.scene.layout
        items = []
        for i in range(7):
            x = layout.left + i * layout.card_w
            items.append(card(4 * (i if i < 6 else 12) + 3, FREE, x, y))
            if i < 6:
                items.append(card(4 * (11 - i) + 2, FREE, x, y + layout.card_h))
        return items

    def _piles(self, y: int) -> list[Item]:
        scene = self.scene
        layout = scene.layout
        middle = layout.width // 2
        reach = layout.card_w + 3 * layout.unit
        words_y = y + (layout.card_h - layout.line) // 2
        return [
            scene.back(middle - layout.card_w - layout.unit, y),
            scene.card(18, FREE, middle + layout.unit, y),
            scene.text("Stock" + RIGHT_SIGN, middle - reach, words_y, GOLD, 2),
            scene.text(LEFT_SIGN + "Waste", middle + reach, words_y, GOLD),
        ]
