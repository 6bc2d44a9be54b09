"""A full-screen sheet with a title and rows, which hides the cards."""

from __future__ import annotations

from pyramid.ui.platform import DOWN, LEFT, RIGHT, START, UP, A, B
from pyramid.ui.scene import fill
from pyramid.ui.screen import Screen
from pyramid.ui.theme import AMBER, GOLD, HAZE, IVORY, NIGHT, SLATE
from pyramid.ui.words import LEFT_SIGN, RIGHT_SIGN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pyramid.ui.app import App
    from pyramid.ui.scene import Item


class Sheet(Screen):
    def __init__(self, app: App, back: Callable[[], None]) -> None:
        super().__init__(app)
        self.back = back
        layout = app.scene.layout
        self.margin = layout.width // 32
        self.top = layout.height // 8
        self.pitch = layout.height * 11 // 120
        self.inset = (self.pitch - layout.line) // 2 + 1

    def press(self, button: int, repeats: int) -> None:
        if button in (B, START):
            if not repeats:
                self.back()
        elif button in (UP, DOWN) and self.options:
            self.step_choice(1 if button == DOWN else -1)
        else:
            self.act(button, repeats)

    def act(self, button: int, repeats: int) -> None:
        """A press that neither leaves the sheet nor moves between its rows."""

    def heading(self, title: str, aside: str = "") -> None:
        layout = self.scene.layout
        width = layout.width
        band = self.top - 2 * layout.unit
        y = (band - layout.line) // 2 + 1
        paper = [
            fill(0, 0, width, layout.height, NIGHT),
            fill(0, 0, width, band, SLATE),
            fill(0, band - 1, width, 1, AMBER),
            self.scene.text(title, self.margin, y, GOLD),
            self.scene.text(aside, width - self.margin, y, HAZE, 2),
        ]
        self.scene.set(0, paper)

    def row(self, index: int, label: str | bytes, value: str = "", lit: bool = False) -> list[Item]:
        text = self.scene.text
        width = self.scene.layout.width
        y = self.top + index * self.pitch
        items = [fill(0, y, width, self.pitch, GOLD)] if lit else []
        items.append(text(label, self.margin, y + self.inset, NIGHT if lit else IVORY))
        if value:
            items.append(
                text(value, width - self.margin, y + self.inset, NIGHT if lit else GOLD, 2)
            )
        return items

    def footer(self, words: str) -> Item:
        layout = self.scene.layout
        y = layout.height - layout.line - 2 * layout.unit
        return self.scene.text(words, layout.width // 2, y, HAZE, 1)


class Book(Sheet):
    """Pages that left and right, or A, turn."""

    page = 0
    pages = 1

    def act(self, button: int, repeats: int) -> None:
        if button in (LEFT, RIGHT, A) and not repeats:
            self.page = (self.page + (-1 if button == LEFT else 1)) % self.pages
            self.scene.clear()

    def title(self, words: str) -> None:
        self.heading(words, "%s%d/%d%s" % (LEFT_SIGN, self.page + 1, self.pages, RIGHT_SIGN))
