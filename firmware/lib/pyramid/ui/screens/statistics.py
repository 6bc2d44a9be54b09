"""Statistics: a page of free play for each rules and pass setting, and one of the other modes."""

from __future__ import annotations

from micropython import const

from pyramid.core import Borrowed
from pyramid.core.deals.dealing import progress
from pyramid.core.ledger import FREE, PASS_SETTINGS
from pyramid.core.play import free
from pyramid.ui.drawing.scene import fill
from pyramid.ui.drawing.theme import GOLD, SLATE
from pyramid.ui.drawing.words import GRADE_WORDS, time_words
from pyramid.ui.screens.sheet import Book

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.ui.drawing.scene import Item
    from pyramid.ui.screen import Stage

_MORE = const(6)  # the last page


class Statistics(Book):
    name = "statistics"
    pages = _MORE + 1

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        rules = self.session.game.rules
        self.choice = _MORE
        if self.session.mode == FREE and rules.passes in PASS_SETTINGS:
            self.choice = PASS_SETTINGS.index(rules.passes) + 3 * rules.open
        self.paper.fit(9)

    def draw(self) -> None:
        self.scene.set(1, self._more() if self.choice == _MORE else self._free_play())

    def _free_play(self) -> list[Item]:
        session = self.session
        line = self.paper.line
        open_rules, column = divmod(self.choice, 3)
        passes = PASS_SETTINGS[column]
        words = ("1 pass", "3 passes", "Unlimited")[column]
        self.title(words + (", open" if open_rules else ", classic"))
        figures = free.statistics(session, passes, open_rules)
        played, won, unaided, streak, best, seconds, moves, score = figures
        share = 100 * won // (played or 1)
        items = line(0, "Won / played", "%d / %d (%d%%)" % (won, played, share))
        items += line(1, "Unaided / with help", "%d / %d" % (unaided, won - unaided))
        items += line(2, "Streak / best", "%d / %d" % (streak, best))
        items += line(3, "Best score", str(score or "-"))
        items += line(4, "Best time", time_words(seconds) if seconds else "-")
        items += line(5, "Fewest moves", str(moves or "-"))
        for grade, counts in enumerate(progress(session, passes)):
            items += self._bar(6 + grade, GRADE_WORDS[1 + grade], *counts)
        return items

    def _more(self) -> list[Item]:
        with Borrowed():
            from pyramid.core.deals.levels import LEVELS, PER_REGION, REGIONS
            from pyramid.core.play import daily, history
        session = self.session
        line = self.paper.line
        self.title("Journey, days, runs")
        stars = bytes([session.stars(level + 1) for level in range(LEVELS)])
        places = [all(stars[at : at + PER_REGION]) for at in range(0, LEVELS, PER_REGION)]
        items = self._bar(0, "Levels", sum([star > 0 for star in stars]), LEVELS)
        items += self._bar(1, "Stars", sum(stars), 3 * LEVELS)
        items += self._bar(2, "Places", sum(places), REGIONS)
        today = self.stage.platform.today()
        streak = daily.streak(session, today if today >= 0 else daily.next_day(session))
        items += line(4, "Daily deals won", str(daily.days_won(session)))
        items += line(5, "Streak / best", "%d / %d" % streak)
        runs = history.top_runs(session)
        items += line(7, "Best run", str(runs[0][0]) if runs else "-")
        return items + line(8, "Boards won in it", str(runs[0][1]) if runs else "-")

    def _bar(self, index: int, label: str, done: int, count: int) -> list[Item]:
        layout = self.scene.layout
        x, length = layout.width * 9 // 32, layout.width * 10 // 32
        rows = layout.line // 2
        y = self.paper.spot(index)[1] + (self.paper.pitch - rows) // 2
        items = [fill(x, y, length, rows, SLATE)]
        if done:
            items.append(fill(x, y, max(1, length * done // count), rows, GOLD))
        return items + self.paper.line(index, label, "%d/%d" % (done, count))
