"""A sheet that is a list to choose from. One that is longer than the screen scrolls."""

from __future__ import annotations

from micropython import const

from pyramid.ui.drawing.panel import panel
from pyramid.ui.drawing.scene import fill
from pyramid.ui.drawing.theme import CORAL, HAZE, IVORY, SLATE
from pyramid.ui.platform import DOWN, LEFT, RIGHT, UP, A
from pyramid.ui.screens.sheet import Sheet

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.ui.drawing.scene import Item
    from pyramid.ui.screen import Options


class Menu(Sheet):
    options: Options = ()  # each row's label, and what A does there
    visible = 9  # rows at a time; 8 leave room for a footer
    first = 0  # the top row in sight

    def act(self, button: int, repeats: int) -> None:
        if not self.options:
            return
        if button in (UP, DOWN):
            self.choice = (self.choice + (1 if button == DOWN else -1)) % len(self.options)
        elif button == A and not repeats:
            self.options[self.choice][1]()

    def value(self, index: int) -> str:
        """What stands at the right of a row."""
        return ""

    def rows(self) -> list[Item]:
        """The rows in sight. They move a screenful at a time, since each move repaints them all."""
        count = len(self.options)
        visible = min(self.visible, count)
        if not self.first <= self.choice < self.first + visible:
            self.first = self.choice // self.visible * self.visible
        first = self.first = min(self.first, count - visible)
        items = []
        for i in range(first, first + visible):
            items += self.row(i - first, self.options[i][0], self.value(i), i == self.choice)
        if count > visible:
            layout = self.scene.layout
            width = 2 * layout.unit
            x = layout.width - width
            length = visible * self.pitch
            items.append(fill(x, self.top, width, length, SLATE))
            y = self.top + length * first // count
            items.append(fill(x, y, width, length * visible // count + 1, HAZE))
        return items


class Offer(Menu):
    """Its options stand side by side, in a panel."""

    def act(self, button: int, repeats: int) -> None:
        super().act(DOWN if button == RIGHT else UP if button == LEFT else button, repeats)

    def panel(self, words: str) -> list[Item]:
        colour = CORAL if self.warning() else IVORY
        return panel(self.scene, self.warning() or words, colour, self.options, self.choice)
