"""Picking a deal by its number."""

from __future__ import annotations

from micropython import const

from pyramid.ui.drawing.scene import fill
from pyramid.ui.drawing.theme import GOLD, HAZE, IVORY, NIGHT, SLATE
from pyramid.ui.drawing.words import DOWN_SIGN, UP_SIGN
from pyramid.ui.platform import DOWN, LEFT, RIGHT, UP, A
from pyramid.ui.prompts import says
from pyramid.ui.screens.sheet import Sheet

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pyramid.ui.drawing.scene import Item
    from pyramid.ui.screen import Stage, Target


class Deal(Sheet):
    name = "deal"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.digits = bytearray(("%09d" % self.session.game.deal).encode())
        self.choice = 8
        self._typed = False

    def act(self, button: int, repeats: int) -> None:
        if button in (LEFT, RIGHT):
            self.choice = (self.choice + (1 if button == RIGHT else -1)) % 9
        elif button in (UP, DOWN):
            digit = self.digits[self.choice] - 48
            self.digits[self.choice] = 48 + (digit + (1 if button == UP else -1)) % 10
        elif button == A and self.number() and not repeats:
            self.stage.start(self.session.new_game, self.number())

    def draw(self) -> None:
        scene = self.scene
        layout = scene.layout
        self.paper.heading("Pick a deal")
        pitch = layout.width // 11
        y = layout.height // 2 - layout.line
        items = []
        for i in range(9):
            x = self._left_of(i)
            lit = i == self.choice
            height = 2 * layout.line + layout.unit
            items.append(fill(x, y - 2 * layout.unit, pitch - 2, height, GOLD if lit else SLATE))
            x += pitch // 2 - 1
            items.append(scene.text(chr(self.digits[i]), x, y, NIGHT if lit else IVORY, 1, 2))
            if lit:
                items.append(scene.text(UP_SIGN, x, y - layout.line - 2 * layout.unit, HAZE, 1))
                items.append(scene.text(DOWN_SIGN, x, y + height, HAZE, 1))
        scene.set(1, items + self.footer())

    def footer(self) -> list[Item]:
        if not self.number():
            return self.paper.footer("Deals start at 1")
        return self.paper.footer(says(self.stage, "{a} deals it, {b} goes back"), "Deal it")

    def offers(self) -> Iterator[Target]:
        layout = self.scene.layout
        pitch = layout.width // 11
        middle, reach = layout.height // 2, 3 * layout.line
        for i in range(9):
            x = self._left_of(i)
            yield "Digit %d up" % (i + 1), fill(x, middle - reach, pitch, reach, 0), i, UP
            yield "Digit %d down" % (i + 1), fill(x, middle, pitch, reach, 0), i, DOWN

    def type(self, digit: int) -> None:
        """A digit, or with -1 a backspace. The first one starts a new number."""
        typed = self.number() if self._typed else 0
        typed = typed // 10 if digit < 0 else typed % 100_000_000 * 10 + digit
        self.digits = bytearray(("%09d" % typed).encode())
        self.choice = 8
        self._typed = True
        self.dismiss()

    def _left_of(self, digit: int) -> int:
        width = self.scene.layout.width
        pitch = width // 11
        return (width - 10 * pitch) // 2 + digit * pitch + digit // 3 * pitch // 2

    def number(self) -> int:
        return int(self.digits.decode().lstrip("0") or "0")
