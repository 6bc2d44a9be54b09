"""The daily deals: a month of days, with those that were won, and the streak."""

from __future__ import annotations

from micropython import const

from pyramid.core import Borrowed
from pyramid.core.deals.days import date_of, day_of, day_words, month_words, weekday
from pyramid.core.ledger import DAILY
from pyramid.ui.drawing.scene import fill
from pyramid.ui.drawing.theme import CORAL, GOLD, HAZE, IVORY, NIGHT, SLATE, rgb
from pyramid.ui.drawing.words import GRADE_WORDS
from pyramid.ui.platform import DOWN, LEFT, RIGHT, SELECT, UP, A
from pyramid.ui.prompts import says
from pyramid.ui.screens.sheet import Sheet

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pyramid.ui.drawing.scene import Item
    from pyramid.ui.screen import Stage, Target

_FIRST_DAY = const(-739616)  # of the year 1
_LAST_DAY = const(2912442)  # of the year 9999
_FAINT = rgb(0x5C5488)


class Calendar(Sheet):
    """Its `choice` is a day. While it is `toggled`, the d-pad goes by months and years.

    It only borrows `daily`, or a full month would crowd a question.
    """

    name = "calendar"

    def __init__(self, stage: Stage) -> None:
        with Borrowed():
            from pyramid.core.play import daily
        super().__init__(stage)
        session = self.session
        self._grades = daily.WEEK
        today = stage.platform.today()
        self._has_clock = today >= 0
        if not self._has_clock:
            today = session.number
            if not session.is_playing(DAILY, today):
                today = daily.next_day(session)
        self._today = self.choice = min(today, _LAST_DAY)
        self.first = self.end = 0  # the month that is drawn

    def tick(self, ms: int) -> bool:
        if self._has_clock and self.stage.platform.today() != self._today:  # it is past midnight
            yesterday = self._today
            self._today = self.stage.platform.today()
            if self.choice == yesterday:
                self.choice = self._today
            self.dismiss()
            self.scene.clear()
            self.stage.refresh()
        return super().tick(ms)

    def act(self, button: int, repeats: int) -> None:
        day = self.choice
        step = -1 if button in (LEFT, UP) else 1
        if button in (LEFT, RIGHT) and self.toggled:
            self.turn(step)
        elif button in (UP, DOWN) and self.toggled:
            self.turn(12 * step)
        elif button in (LEFT, RIGHT, UP, DOWN):
            self._select(day + step * (7 if button in (UP, DOWN) else 1))
        elif repeats:
            return
        elif button == SELECT or self.toggled:
            self.toggled = not self.toggled
        elif self.session.is_playing(DAILY, day):
            self.stage.resume()
        elif not self._is_to_come(day):
            self.stage.start(self.session.start, DAILY, day)

    def draw(self) -> None:
        scene = self.scene
        paper = self.paper
        day = self.choice
        if not (scene.layers[0] and self.first <= day < self.end):
            self._draw_month()
        items = paper.frame(self._cell(day, 0), IVORY) + self._day(day, True)
        streak = "Streak %d, best %d" % self._streak
        items.append(scene.text(streak, paper.margin, paper.caption_y, GOLD))
        items += paper.columns(GRADE_WORDS[1 + self._grades[weekday(day)]], paper.caption_y, IVORY)
        scene.set(2, items + paper.footer(self._message()))

    def offers(self) -> Iterator[Target]:
        for day in range(self.first, self.end):
            yield day_words(day), self._cell(day, 0, 0), day, self._tapped

    def turn(self, by: int) -> None:
        """By months."""
        year, month, date = date_of(self.choice)
        month += by
        self._select(min(day_of(year, month, date), day_of(year, month + 1, 0)))

    def _tapped(self) -> None:
        self.toggled = False
        self.act(A, 0)

    def _message(self) -> str:
        day = self.choice
        words = "{a} plays. {select}: months", "Tap a day to play it"
        if self.toggled:
            words = "Month, year, then {a}", ""
        elif self._is_to_come(day):
            return "Come back on " + day_words(day)
        elif self.session.is_playing(DAILY, day):
            words = "{a} goes back to this game", "Tap it to go on playing"
        elif self._has_clock and day == self._today:
            if self._won[day - self.first]:
                return "Won! A new deal tomorrow"
            words = "{a} plays today's deal", "Tap today to play it"
        return says(self.stage, *words)

    def _draw_month(self) -> None:
        scene = self.scene
        year, month, _ = date_of(self.choice)
        self.first, self.end = day_of(year, month, 1), day_of(year, month + 1, 1)
        scene.clear()
        self._read_wins()
        self.paper.heading("Daily deal")
        items = self.paper.pager(" %s %d " % (month_words(month), year))
        y = self.paper.top + scene.layout.lead - scene.layout.line
        for column, letter in enumerate("MTWTFSS"):
            cell = self._cell(self.first - weekday(self.first) + column, 0)
            items.append(scene.text(letter, (cell[0] + cell[2]) // 2, y, HAZE, 1))
        for day in range(self.first, self.end):
            items += self._day(day, False)
        scene.set(1, items)

    def _read_wins(self) -> None:
        with Borrowed():
            from pyramid.core.play import daily
        self._won = bytes([daily.is_won(self.session, day) for day in range(self.first, self.end)])
        self._streak = daily.streak(self.session, self._today)

    def _day(self, day: int, lit: bool) -> list[Item]:
        """Gold if it was won. Today's number is coral until then."""
        layout = self.scene.layout
        won = self._won[day - self.first]
        raised = lit or day == self._today or (layout.tall and not self._is_to_come(day))
        cell = self._cell(day, GOLD if won else SLATE if raised else NIGHT)
        colour = _FAINT if self._is_to_come(day) else CORAL if day == self._today else IVORY
        y = (cell[1] + cell[3] - layout.line) // 2 + min(layout.unit, 2)
        number = str(day - self.first + 1)
        text = self.scene.text(number, (cell[0] + cell[2]) // 2, y, NIGHT if won else colour, 1)
        return (self.paper.tile(cell) if won or raised else []) + [text]

    def _cell(self, day: int, colour: int, gaps: int = 1) -> Item:
        layout = self.scene.layout
        week, column = divmod(day - self.first + weekday(self.first), 7)
        top = self.paper.top + layout.lead + 2 * layout.unit
        width, height = layout.card_w, (layout.plinth + 2 * layout.unit - top) // 6
        gap = gaps * layout.unit
        x, y = layout.left + column * width, top - layout.unit + week * height
        return fill(x + gap, y + gap, width - 2 * gap, height - 2 * gap, colour)

    def _select(self, day: int) -> None:
        self.choice = max(_FIRST_DAY, min(day, _LAST_DAY))

    def _is_to_come(self, day: int) -> bool:
        return self._has_clock and day > self._today
