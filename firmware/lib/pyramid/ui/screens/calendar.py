"""The daily deals: a month of days, with those that were won, and the streak."""

from __future__ import annotations

from micropython import const

from pyramid.core.deals.days import date_of, day_of, day_words, month_words, weekday
from pyramid.core.ledger import DAILY
from pyramid.core.play import daily
from pyramid.ui.drawing.scene import fill
from pyramid.ui.drawing.theme import CORAL, GOLD, HAZE, IVORY, NIGHT, SLATE, rgb
from pyramid.ui.drawing.words import GRADE_WORDS, LEFT_SIGN, RIGHT_SIGN
from pyramid.ui.platform import DOWN, LEFT, RIGHT, SELECT, UP
from pyramid.ui.screens.sheet import Sheet

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.ui.drawing.scene import Item
    from pyramid.ui.screen import Stage

_FIRST_DAY = const(-739616)  # of the year 1
_LAST_DAY = const(2912442)  # of the year 9999
_FAINT = rgb(0x5C5488)


class Calendar(Sheet):
    """Its `choice` is a day."""

    name = "calendar"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        session = self.session
        today = stage.today()
        self._has_clock = today >= 0
        if not self._has_clock:
            today = session.number if self._on_table(session.number) else daily.next_day(session)
        self._today = self.choice = min(today, _LAST_DAY)
        self._streak = daily.streak(session, today)
        self.by_month = False
        self.first = self.end = 0  # the month that is drawn

    def act(self, button: int, repeats: int) -> None:
        day = self.choice
        step = -1 if button in (LEFT, UP) else 1
        if button in (LEFT, RIGHT) and self.by_month:
            self.jump(step)
        elif button in (UP, DOWN) and self.by_month:
            self.jump(12 * step)
        elif button in (LEFT, RIGHT, UP, DOWN):
            self._select(day + step * (7 if button in (UP, DOWN) else 1))
        elif repeats:
            return
        elif button == SELECT or self.by_month:
            self.by_month = not self.by_month
        elif self._on_table(day):
            self.stage.resume()
        elif not self._is_to_come(day):
            self.launch(self.session.start, DAILY, day)

    def draw(self) -> None:
        scene = self.scene
        day = self.choice
        if not (scene.layers[0] and self.first <= day < self.end):
            self._draw_month()
        items = [self.frame(self.spot(day, 0), IVORY)] + self._day(day, True)
        y = scene.layout.height - 2 * scene.layout.line - 3 * scene.layout.unit
        streak = "Streak %d, best %d" % self._streak
        items.append(scene.text(streak, self.margin, y, GOLD))
        grade = GRADE_WORDS[1 + daily.WEEK[weekday(day)]]
        items.append(scene.text(grade, scene.layout.width - self.margin, y, IVORY, 2))
        scene.set(2, items + [self.footer(self._message())])

    def _message(self) -> str:
        day = self.choice
        if self.by_month:
            return "Arrows: month, year. A: done"
        if self._is_to_come(day):
            return "Come back on " + day_words(day)
        if self._on_table(day):
            return "A goes back to this game"
        if self._has_clock and day == self._today:
            won = daily.is_won(self.session, day)
            return "Won! A new deal tomorrow" if won else "A plays today's deal"
        return "A plays, Select: other months"

    def _draw_month(self) -> None:
        scene = self.scene
        year, month, _ = date_of(self.choice)
        self.first, self.end = day_of(year, month, 1), day_of(year, month + 1, 1)
        scene.clear()
        aside = "%s %s %d %s" % (LEFT_SIGN, month_words(month), year, RIGHT_SIGN)
        self.heading("Daily deal", aside)
        items = []
        for column, letter in enumerate("MTWTFSS"):
            left, _, right, _, _, _, _ = self.spot(self.first - weekday(self.first) + column, 0)
            items.append(scene.text(letter, (left + right) // 2, self.top, HAZE, 1))
        for day in range(self.first, self.end):
            items += self._day(day, False)
        scene.set(1, items)

    def _day(self, day: int, lit: bool) -> list[Item]:
        """Gold if it was won. Today's number is coral until then."""
        won = daily.is_won(self.session, day)
        cell = self.spot(day, GOLD if won else SLATE if lit or day == self._today else NIGHT)
        colour = _FAINT if self._is_to_come(day) else CORAL if day == self._today else IVORY
        y = (cell[1] + cell[3] - self.scene.layout.line) // 2 + self.scene.layout.unit
        number = str(day - self.first + 1)
        text = self.scene.text(number, (cell[0] + cell[2]) // 2, y, NIGHT if won else colour, 1)
        return [cell, text] if cell[5] != NIGHT else [text]

    def spot(self, day: int, colour: int) -> Item:
        layout = self.scene.layout
        week, column = divmod(day - self.first + weekday(self.first), 7)
        width, height = layout.card_w, layout.height * 13 // 128
        x = layout.left + column * width + layout.unit
        y = self.top + layout.line + 2 * layout.unit + week * height
        return fill(x, y, width - 2 * layout.unit, height - 2 * layout.unit, colour)

    def jump(self, months: int) -> None:
        year, month, date = date_of(self.choice)
        month += months
        self._select(min(day_of(year, month, date), day_of(year, month + 1, 0)))

    def _select(self, day: int) -> None:
        day = max(_FIRST_DAY, min(day, _LAST_DAY))
        self.confirming = self.confirming and day == self.choice
        self.choice = day

    def _is_to_come(self, day: int) -> bool:
        return self._has_clock and day > self._today

    def _on_table(self, day: int) -> bool:
        session = self.session
        return session.mode == DAILY and session.number == day and not session.game.is_won()
