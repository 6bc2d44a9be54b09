"""The last games, each one press from another try."""

from __future__ import annotations

from micropython import const

from pyramid.core.deals import days  # noqa: F401 (or `game_words` would load it for each row)
from pyramid.core.ledger import FREE, PACK
from pyramid.core.play import history
from pyramid.ui.drawing.theme import HAZE
from pyramid.ui.drawing.words import INFINITY, count_words, game_words
from pyramid.ui.screens.menu import Menu

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.core.play.history import Entry
    from pyramid.ui.screen import Stage


class History(Menu):
    name = "history"
    visible = 7
    _refused: Entry | None = None

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._entries = history.entries(self.session)
        retry = self._choose
        self.options = [(_title(entry), retry) for entry in self._entries]

    def value(self, index: int) -> str:
        entry = self._entries[index]
        result = "Won" if entry.won else "%d/28" % entry.cleared
        return "%s\t%s\t%d" % (entry.rules.passes or INFINITY, result, entry.score)

    def remark(self, index: int) -> str:
        entry = self._entries[index]
        if entry is self._refused:
            return "Only the last deck is kept"
        passes = entry.rules.passes
        words = count_words(passes, "pass", "passes") if passes else "Unlimited"
        words += ", open" if entry.rules.open else ", classic"
        return words + ", with help" if entry.helped else words

    def draw(self) -> None:
        scene = self.scene
        paper = self.paper
        if not self.options:
            paper.heading("History")
            y = scene.layout.height // 2 - scene.layout.line
            scene.set(1, [paper.centred("Your last 20 games will be here", y, HAZE)])
            return
        paper.heading("History", "Passes\tCards\tScore")
        self.draw_rows(paper.caption_y)
        if not scene.layout.tall:
            deal = self._entries[self.choice].deal
            words = "Deal %d" % deal if deal else "A typed deck"
            scene.set(3, [scene.text(words, paper.margin, paper.caption_y, HAZE)])

    def _choose(self) -> None:
        entry = self._entries[self.choice]
        if entry.can_retry:
            self.stage.start(history.retry, self.session, entry)
        else:
            self._refused = entry


def _title(entry: Entry) -> str:
    if entry.mode not in (FREE, PACK):
        return game_words(entry.mode, entry.number)
    return "#%d" % entry.deal if entry.deal else "Typed deck"
