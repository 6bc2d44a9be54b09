"""Full-screen sheets with a title and rows, which hide the cards."""

from __future__ import annotations

from micropython import const

from pyramid.ui.drawing.scene import fill
from pyramid.ui.drawing.theme import AMBER, CORAL, GOLD, HAZE, IVORY, NIGHT, SLATE
from pyramid.ui.drawing.words import LEFT_SIGN, RIGHT_SIGN
from pyramid.ui.platform import LEFT, RIGHT, START, A, B
from pyramid.ui.screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Unpack

    from pyramid.ui.drawing.scene import Item
    from pyramid.ui.screen import Arguments, Stage


class Sheet(Screen):
    problem = ""  # for the footer, until the next press

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        layout = self.scene.layout
        self.margin = layout.width // 32
        self.top = layout.height // 8
        self.pitch = layout.height * 11 // 120
        self.inset = (self.pitch - layout.line) // 2 + 1
        self.confirming = False  # `confirm` waits for a second press; `footer` says so
        self._was_confirming = False  # it did so before this press

    def press(self, button: int, repeats: int) -> None:
        if not repeats:
            self._was_confirming = self.confirming
            self.confirming = False
            self.problem = ""
        if button not in (B, START):
            self.act(button, repeats)
        elif not repeats:
            self.leave()

    def act(self, button: int, repeats: int) -> None:
        """A press that does not leave the sheet."""

    def leave(self) -> None:
        self.stage.back()

    def confirm(self, action: Callable[[], None]) -> None:
        """Do something that ends the game in progress, once it has been asked for twice running."""
        if self._was_confirming or not self.session.in_progress():
            action()
        else:
            self.confirming = True

    def launch(
        self, action: Callable[[Unpack[Arguments]], None], *arguments: Unpack[Arguments]
    ) -> None:
        """Start a game, asking first if that would end one."""
        self.confirm(lambda: self.stage.start(action, *arguments))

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
        y += self.inset
        items.append(text(label, self.margin, y, NIGHT if lit else IVORY))
        if value:
            items.append(text(value, width - self.margin, y, NIGHT if lit else GOLD, 2))
        return items

    def footer(self, words: str, colour: int = HAZE) -> Item:
        layout = self.scene.layout
        y = layout.height - layout.line - 2 * layout.unit
        return self.centred(self.warning() or words, y, CORAL if self.warning() else colour)

    def warning(self) -> str:
        return "This ends your game. A again" if self.confirming else self.problem

    def centred(self, words: str, y: int, colour: int) -> Item:
        return self.scene.text(words, self.scene.layout.width // 2, y, colour, 1)

    def frame(self, tile: Item, colour: int) -> Item:
        """A fill that shows as a rim round a tile."""
        left, top, right, bottom, _, _, _ = tile
        rim = self.scene.layout.unit
        return fill(left - rim, top - rim, right - left + 2 * rim, bottom - top + 2 * rim, colour)


class Book(Sheet):
    """A sheet of pages, which left and right, or A, turn."""

    page = 0
    pages = 1

    def act(self, button: int, repeats: int) -> None:
        if button in (LEFT, RIGHT, A) and not repeats:
            self.page = (self.page + (-1 if button == LEFT else 1)) % self.pages
            self.scene.clear()

    def title(self, words: str) -> None:
        self.heading(words, "%s%d/%d%s" % (LEFT_SIGN, self.page + 1, self.pages, RIGHT_SIGN))


class Notice(Sheet):
    """Says that a file of deals cannot be read, and what mends it."""

    name = "notice"

    def __init__(self, stage: Stage, problem: str = "") -> None:
        super().__init__(stage)
        self.fault = problem

    def act(self, button: int, repeats: int) -> None:
        if button == A and not repeats:
            self.leave()

    def draw(self) -> None:
        self.heading("Cannot go on")
        lines = (self.fault, "", "Your save and stars are safe.", "Install the game again.")
        items = [self.footer("B goes back")]
        for i, line in enumerate(lines):
            items.append(self.centred(line, self.top + (2 + i) * self.pitch, IVORY if i else CORAL))
        self.scene.set(1, items)
