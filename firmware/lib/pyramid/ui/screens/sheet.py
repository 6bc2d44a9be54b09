"""Full-screen sheets, which hide the cards. Their `paper` draws for them."""

from __future__ import annotations

from micropython import const

from pyramid.core import Borrowed
from pyramid.ui.drawing.panel import option_boxes, panel
from pyramid.ui.drawing.scene import NOTHING, fill
from pyramid.ui.drawing.theme import CORAL, IVORY
from pyramid.ui.platform import LEFT, RIGHT, START, TAPS, A, B
from pyramid.ui.screen import Screen
from pyramid.ui.screens.paper import Paper

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pyramid.ui.screen import Option, Options, Stage, Target

_QUESTION = const(4)  # its layer
_GUARD_MS = const(400)  # an A that comes sooner than this is the second half of a double press


class Sheet(Screen):
    _answers: Options = ()  # to the question, while one is up. A says yes, and all else no.
    _guard_ms = 0
    foot_button = A  # what a tap on the footer's action presses

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.by_touch = stage.platform.controls == TAPS
        self.paper: Paper
        if self.scene.layout.tall:
            from pyramid.ui.tall.paper import TallPaper

            self.paper = TallPaper(self.scene, self.by_touch)
        else:
            self.paper = Paper(self.scene)

    def press(self, button: int, repeats: int) -> None:
        if self._answers and (repeats or (button == A and self._guard_ms)):
            return
        answers = self._answers
        self.dismiss()
        if answers and button == A:
            answers[1][1]()
        elif button not in (B, START):
            self.act(button, repeats)
        elif not repeats:
            self.leave()

    def tick(self, ms: int) -> bool:
        if self._guard_ms:
            self._guard_ms = max(0, self._guard_ms - min(ms, 50))  # a long step was spent painting
        return bool(self._guard_ms)

    def act(self, button: int, repeats: int) -> None:
        """A press that does not leave the sheet."""

    def leave(self) -> None:
        self.stage.back()

    def ask(self, question: str, yes: Option) -> None:
        with Borrowed():
            from pyramid.ui.prompts import says
        no = says(self.stage, "{b}: stay", "Stay here"), self.dismiss
        self._answers = no, (says(self.stage, "{a}: ") + yes[0], yes[1])
        self._guard_ms = _GUARD_MS
        items = panel(self.scene, question, CORAL, self._answers, 0 if self.by_touch else 1)
        self.scene.set(_QUESTION, items)

    def dismiss(self) -> None:
        if self._answers:
            self._answers = ()
            self.scene.set(_QUESTION, [])

    def is_asking(self) -> bool:
        return bool(self._answers)

    def targets(self) -> Iterator[Target]:
        paper = self.paper
        if self._answers:
            layout = self.scene.layout
            no, yes = option_boxes(self.scene, self._answers, layout.height)
            yield self._answers[0][0], no, None, self.dismiss
            yield self._answers[1][0], yes, None, A
            yield "", fill(0, 0, layout.width, layout.plinth, 0), None, self.dismiss
            return
        if paper.arrows:
            yield "Previous", paper.arrows[0], None, lambda: self.turn(-1)
            yield "Next", paper.arrows[1], None, lambda: self.turn(1)
        if paper.back is not NOTHING:
            yield "Back", paper.back, None, B
        yield from self.offers()
        if paper.action:
            yield paper.action, paper.foot, None, self.foot_button

    def offers(self) -> Iterator[Target]:
        """Its own targets. Those that the paper drew are known already."""
        yield from ()


class Book(Sheet):
    """A sheet of pages, which left and right, or A, turn. Its `choice` is the page."""

    pages = 1

    def act(self, button: int, repeats: int) -> None:
        if button in (LEFT, RIGHT, A) and not repeats:
            self.turn(-1 if button == LEFT else 1)

    def turn(self, by: int) -> None:
        self.choice = (self.choice + by) % self.pages
        self.scene.clear()

    def title(self, words: str) -> None:
        self.paper.heading(words)
        self.scene.set(2, self.paper.pager("%d/%d" % (self.choice + 1, self.pages)))


class Notice(Sheet):
    """Says that a file of deals cannot be read, and what mends it: its second line, if any."""

    name = "notice"

    def __init__(self, stage: Stage, problem: str = "") -> None:
        super().__init__(stage)
        self.fault = problem

    def act(self, button: int, repeats: int) -> None:
        if button == A and not repeats:
            self.leave()

    def draw(self) -> None:
        with Borrowed():
            from pyramid.ui.prompts import says
        paper = self.paper
        paper.heading("Cannot go on")
        fault, _, remedy = self.fault.partition("\n")
        lines = (fault, "", "Your save and stars are safe.", remedy or "Install the game again.")
        items = paper.footer(says(self.stage, "{b} goes back"), "Go back")
        for i, line in enumerate(lines):
            items.append(paper.centred(line, paper.spot(2 + i)[1], IVORY if i else CORAL))
        self.scene.set(1, items)
