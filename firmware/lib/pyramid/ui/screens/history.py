"""The last games, each one press from another try."""

from __future__ import annotations

from micropython import const

from pyramid.core.deals import days  # noqa: F401 (or `game_words` would load it for each row)
from pyramid.core.ledger import FREE
from pyramid.core.play import history
from pyramid.ui.drawing.theme import GOLD, HAZE, NIGHT
from pyramid.ui.drawing.words import INFINITY, count_words, game_words
from pyramid.ui.screens.menu import Menu

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.core.play.history import Entry
    from pyramid.ui.drawing.scene import Item
    from pyramid.ui.screen import Stage


class History(Menu):
    name = "history"
    visible = 7

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._entries = history.entries(self.session)
        retry = self._choose
        self.options = [(_title(entry), retry) for entry in self._entries]

    def value(self, index: int) -> str:
        return str(self._entries[index].score)

    def rows(self) -> list[Item]:
        """Between a game and its score stand its passes, "o" for open rules, and its result."""
        items = super().rows()
        text = self.scene.text
        width = self.scene.layout.width
        for row, entry in enumerate(self._entries[self.first : self.first + self.visible]):
            lit = self.first + row == self.choice
            y = self.top + row * self.pitch + self.inset
            rules = "%s%s" % (entry.rules.passes or INFINITY, "o" if entry.rules.open else "")
            items.append(text(rules, width * 7 // 16, y, NIGHT if lit else HAZE))
            result = "Won" if entry.won else "%d/28" % entry.cleared
            colour = NIGHT if lit else GOLD if entry.won else HAZE
            items.append(text(result, width * 3 // 4, y, colour, 2))
        return items

    def draw(self) -> None:
        scene = self.scene
        layout = scene.layout
        self.heading("History", "A tries again" if self.options else "")
        if not self.options:
            y = layout.height // 2 - layout.line
            scene.set(1, [self.centred("Your last 20 games will be here", y, HAZE)])
            return
        entry = self._entries[self.choice]
        passes = entry.rules.passes
        rules = count_words(passes, "pass", "passes") if passes else "Unlimited"
        rules += ", open" if entry.rules.open else ", classic"
        deal = "Deal %d" % entry.deal if entry.deal else "A typed deck"
        if entry.helped:
            deal += ", with help"
        y = layout.height - 2 * layout.line - 3 * layout.unit
        details = [self.centred(deal, y, HAZE), self.footer(rules)]
        scene.set(1, self.rows() + details)

    def _choose(self) -> None:
        entry = self._entries[self.choice]
        if entry.can_retry:
            self.launch(history.retry, self.session, entry)
        else:
            self.problem = "Only the last deck is kept"


def _title(entry: Entry) -> str:
    if entry.mode != FREE:
        return game_words(entry.mode, entry.number)
    return "#%d" % entry.deal if entry.deal else "Typed deck"
