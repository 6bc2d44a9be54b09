"""Statistics, how to play, and picking a deal by its number."""

from __future__ import annotations

from pyramid.core import ledger as at
from pyramid.ui.platform import DOWN, LEFT, RIGHT, UP, A
from pyramid.ui.scene import fill
from pyramid.ui.sheet import Sheet
from pyramid.ui.theme import FREE, GOLD, HAZE, IVORY, NIGHT, SLATE
from pyramid.ui.words import (
    DOWN_SIGN,
    GRADE_WORDS,
    LEFT_SIGN,
    RIGHT_SIGN,
    UP_SIGN,
    time_words,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pyramid.ui.app import App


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


class Statistics(Book):
    name = "statistics"
    pages = 6

    def __init__(self, app: App, back: Callable[[], None]) -> None:
        super().__init__(app, back)
        game = app.session.game
        self.page = at.PASS_SETTINGS.index(game.passes) + 3 * game.open_rules

    def draw(self) -> None:
        values = self.session.values
        passes = at.PASS_SETTINGS[self.page % 3]
        words = ("1 pass", "3 passes", "Unlimited")[self.page % 3]
        self.title(words + (", open" if self.page > 2 else ", classic"))
        row = at.stats_row(passes, self.page // 3)
        played, won, unaided, streak, best, seconds, moves = values[row : row + 7]
        items = self.row(0, "Played", str(played))
        items += self.row(1, "Won", "%d (%d%%)" % (won, 100 * won // (played or 1)))
        items += self.row(2, "Unaided / with help", "%d / %d" % (unaided, won - unaided))
        items += self.row(3, "Streak / best", "%d / %d" % (streak, best))
        items += self.row(4, "Best time", time_words(seconds) if won else "-")
        items += self.row(5, "Fewest moves", str(moves) if won else "-")
        layout = self.scene.layout
        x = layout.width * 9 // 32
        length = layout.width * 10 // 32
        for grade, count in enumerate(self.session.dealer.counts(passes)):
            beaten = min(values[at.pack_row(passes) + at.BEATEN + grade], count)
            y = self.top + (6 + grade) * self.pitch + self.pitch // 3
            items.append(fill(x, y, length, self.pitch // 3, SLATE))
            if beaten:
                items.append(fill(x, y, max(1, length * beaten // count), self.pitch // 3, GOLD))
            items += self.row(6 + grade, GRADE_WORDS[1 + grade], "%d/%d" % (beaten, count))
        self.scene.set(1, items)


class Help(Book):
    name = "help"

    def draw(self) -> None:
        scene = self.scene
        layout = scene.layout
        pages = scene.art.pages()
        self.pages = len(pages)
        lines = pages[self.page].split(b"\n")
        self.title(lines.pop(0).decode())
        items = []
        first = 0
        if not self.page:
            for i in range(7):
                x = layout.left + i * layout.card_w
                items.append(scene.card(4 * (i if i < 6 else 12) + 3, FREE, x, self.top))
                if i < 6:
                    items.append(scene.card(4 * (11 - i) + 2, FREE, x, self.top + layout.card_h))
            first = 9 - len(lines)
        for i, line in enumerate(lines):
            label, _, value = line.partition(b"\t")
            items += self.row(first + i, label, value.decode())
        scene.set(1, items)


class DealPicker(Sheet):
    name = "deal"

    def __init__(self, app: App, back: Callable[[], None]) -> None:
        super().__init__(app, back)
        self.digits = bytearray(("%09d" % app.session.game.deal).encode())
        self.choice = 8

    def act(self, button: int, repeats: int) -> None:
        if button in (LEFT, RIGHT):
            self.choice = (self.choice + (1 if button == RIGHT else -1)) % 9
        elif button in (UP, DOWN):
            digit = self.digits[self.choice] - 48
            self.digits[self.choice] = 48 + (digit + (1 if button == UP else -1)) % 10
        elif button == A and self._number():
            self.app.new_game(self._number())

    def draw(self) -> None:
        scene = self.scene
        layout = scene.layout
        self.heading("Pick a deal")
        pitch = layout.width // 11
        y = layout.height // 2 - layout.line
        items = []
        for i in range(9):
            x = self.left_of(i)
            lit = i == self.choice
            height = 2 * layout.line + layout.unit
            items.append(fill(x, y - 2 * layout.unit, pitch - 2, height, GOLD if lit else SLATE))
            x += pitch // 2 - 1
            items.append(scene.text(chr(self.digits[i]), x, y, NIGHT if lit else IVORY, 1, 2))
            if lit:
                items.append(scene.text(UP_SIGN, x, y - layout.line - 2 * layout.unit, HAZE, 1))
                items.append(scene.text(DOWN_SIGN, x, y + height, HAZE, 1))
        items.append(
            self.footer("A deals it, B goes back" if self._number() else "Deals start at 1")
        )
        scene.set(1, items)

    def left_of(self, digit: int) -> int:
        width = self.scene.layout.width
        pitch = width // 11
        return (width - 10 * pitch) // 2 + digit * pitch + digit // 3 * pitch // 2

    def _number(self) -> int:
        return int(self.digits.decode().lstrip("0") or "0")
