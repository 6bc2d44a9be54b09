"""Statistics: a page for each rules and pass setting."""

from __future__ import annotations

from micropython import const

from pyramid.core.deals.pack import grade_counts
from pyramid.core.ledger import PASS_SETTINGS
from pyramid.core.play import free
from pyramid.ui.drawing.scene import fill
from pyramid.ui.drawing.theme import GOLD, SLATE
from pyramid.ui.drawing.words import GRADE_WORDS, time_words
from pyramid.ui.screens.sheet import Book

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.ui.screen import Stage


class Statistics(Book):
    name = "statistics"
    pages = 6

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        rules = self.session.game.rules
        if rules.passes not in PASS_SETTINGS:  # a level's rules, which free play does not offer
            rules = self.session.rules()
        self.page = PASS_SETTINGS.index(rules.passes) + 3 * rules.open

    def draw(self) -> None:
        session = self.session
        passes = PASS_SETTINGS[self.page % 3]
        words = ("1 pass", "3 passes", "Unlimited")[self.page % 3]
        self.title(words + (", open" if self.page > 2 else ", classic"))
        figures = free.statistics(session, passes, self.page // 3)
        played, won, unaided, streak, best, seconds, moves, score = figures
        share = 100 * won // (played or 1)
        items = self.row(0, "Won / played", "%d / %d (%d%%)" % (won, played, share))
        items += self.row(1, "Unaided / with help", "%d / %d" % (unaided, won - unaided))
        items += self.row(2, "Streak / best", "%d / %d" % (streak, best))
        items += self.row(3, "Best score", str(score or "-"))
        items += self.row(4, "Best time", time_words(seconds) if seconds else "-")
        items += self.row(5, "Fewest moves", str(moves or "-"))
        layout = self.scene.layout
        x = layout.width * 9 // 32
        length = layout.width * 10 // 32
        for grade, count in enumerate(grade_counts(session.dealer.folder, passes)):
            beaten = min(free.beaten(session, passes, grade), count)
            y = self.top + (6 + grade) * self.pitch + self.pitch // 3
            items.append(fill(x, y, length, self.pitch // 3, SLATE))
            if beaten:
                items.append(fill(x, y, max(1, length * beaten // count), self.pitch // 3, GOLD))
            items += self.row(6 + grade, GRADE_WORDS[1 + grade], "%d/%d" % (beaten, count))
        self.scene.set(1, items)
