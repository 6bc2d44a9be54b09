"""A sheet that is a list to choose from. One that is longer than the screen scrolls."""

from __future__ import annotations

from micropython import const

from pyramid.ui.drawing.panel import option_boxes, panel
from pyramid.ui.drawing.scene import fill
from pyramid.ui.drawing.theme import HAZE, IVORY, SLATE
from pyramid.ui.drawing.words import DOWN_SIGN, UP_SIGN
from pyramid.ui.platform import DOWN, LEFT, RIGHT, UP, A
from pyramid.ui.screens.sheet import Sheet

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pyramid.ui.drawing.scene import Item
    from pyramid.ui.screen import Options, Target

_TWO_LINES = const(62)  # a row's pitch, on a phone


class Menu(Sheet):
    options: Options = ()  # each row's label, and what A does there
    visible = 8  # rows at a time, on a board
    _scrolled = 0  # pixels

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

    def remark(self, index: int) -> str:
        return ""

    def draw_rows(self, pager_y: int = 0) -> None:
        """Buttons move the rows a screenful at a time, since each move repaints them all."""
        paper = self.paper
        count = len(self.options)
        visible = self.visible = min(paper.fit(self.visible, _TWO_LINES), count)
        if not 0 <= self.choice - self._scrolled // paper.pitch < visible + bool(paper.shift):
            self._scrolled = min(self.choice // visible * visible, count - visible) * paper.pitch
        first = self._scrolled // paper.pitch
        if self.scene.layout.tall:
            paper.shift = self._scrolled % paper.pitch
        items = []
        for i in self._in_sight():
            label = self.options[i][0]
            items += paper.row(i - first, label, self.value(i), i == self.choice, self.remark(i))
        self.scene.set(1, items)
        if count > visible:
            layout = self.scene.layout
            x = layout.width - 2 * layout.unit
            length = visible * paper.pitch
            y = paper.top + length * self._scrolled // (count * paper.pitch)
            items = [fill(x, paper.top, 2 * layout.unit, length, SLATE)]
            items.append(fill(x, y, 2 * layout.unit, length * visible // count + 1, HAZE))
            words = "%d-%d/%d" % (first + 1, first + visible, count)
            self.scene.set(2, items + paper.pager(words, pager_y, UP_SIGN + DOWN_SIGN))

    def offers(self) -> Iterator[Target]:
        paper = self.paper
        layout = self.scene.layout
        if paper.arrows and not layout.tall:
            bar = self.scene.layers[2][0]
            x = layout.width - paper.margin
            yield "More", fill(x, bar[1], paper.margin, bar[3] - bar[1], 0), None, self._more
        yield "", fill(0, 0, layout.width, paper.top, 0), None, None
        if paper.arrows and layout.tall:
            yield "", self.scene.layers[2][2], None, None
        first = self._scrolled // paper.pitch
        for i in self._in_sight():
            yield self.options[i][0], paper.spot(i - first), i, A

    def turn(self, by: int) -> None:
        self.scroll(by * self.visible * self.paper.pitch)

    def scroll(self, pixels: int) -> bool:
        pitch = self.paper.pitch
        most = (len(self.options) - self.visible) * pitch
        self._scrolled = max(0, min(self._scrolled + pixels, most))
        first = self._scrolled // pitch
        self.choice = max(first, min(self.choice, first + self.visible - 1))
        return True

    def _more(self) -> None:
        self.turn(1 if self._in_sight()[-1] < len(self.options) - 1 else -len(self.options))

    def _in_sight(self) -> range:
        """On a phone, parts of rows show too."""
        paper = self.paper
        layout = self.scene.layout
        first = self._scrolled // paper.pitch
        end = first + self.visible
        while layout.tall and paper.spot(end - first)[1] < layout.height - layout.bar:
            end += 1
        return range(first, min(end, len(self.options)))


class Offer(Sheet):
    """Its options stand side by side, in a panel."""

    options: Options

    def act(self, button: int, repeats: int) -> None:
        if button <= RIGHT:
            self.choice = (self.choice + (-1 if button in (UP, LEFT) else 1)) % len(self.options)
        elif button == A and not repeats:
            self.options[self.choice][1]()

    def panel(self, words: str) -> list[Item]:
        return panel(self.scene, words, IVORY, self.options, self.choice)

    def offers(self) -> Iterator[Target]:
        boxes = option_boxes(self.scene, self.options, self.scene.layout.height)
        for choice, box in enumerate(boxes):
            yield self.options[choice][0], box, choice, A
