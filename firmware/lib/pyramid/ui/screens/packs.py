"""The shelf: the player's packs, with free play at their head."""

from __future__ import annotations

from micropython import const

from pyramid.core.deals.shelf import shelved
from pyramid.core.ledger import FREE, PACK
from pyramid.core.play import packs
from pyramid.ui.drawing.theme import HAZE
from pyramid.ui.screens.menu import Menu

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.core.deals.shelf import Shelved
    from pyramid.ui.screen import Stage

_BLOCKS = const(16)  # of each pack are checked here, some 1,300 deals; the rest as they are dealt
_MOST_ROWS = const(24)


class Packs(Menu):
    name = "packs"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        session = self.session
        self._rows = [("Free play", "", "The game's own deals", 0)]  # label, value, remark, key
        for entry in shelved(session.dealer.shelf, _BLOCKS):
            if len(self._rows) < _MOST_ROWS:
                self._rows.append(self._row(entry))
        for index, row in enumerate(self._rows):
            if session.pack and row[3] == session.number:
                self.choice = index
        action = self._choose
        self.options = [(row[0], action) for row in self._rows]

    def value(self, index: int) -> str:
        return self._rows[index][1]

    def remark(self, index: int) -> str:
        return self._rows[index][2]

    def draw(self) -> None:
        paper = self.paper
        paper.heading("Packs")
        self.draw_rows()
        if len(self._rows) == 1:
            way = "pyramid pack add FILE"
            if self.stage.platform.board == "web":
                way = "the page's Packs button"
            y = paper.spot(3)[1]
            first = paper.centred("The shelf is empty. Fill it with", y, HAZE)
            self.scene.set(2, [first, paper.centred(way, y + self.scene.layout.lead, HAZE)])

    def _row(self, entry: Shelved) -> tuple[str, str, str, int]:
        if entry.key:
            value = packs.tally(self.session, entry)
            remark = packs.rules_words(entry.rules)
        elif "newer" in entry.problem:
            value, remark = "too new", "Update the game, or it is damaged"
        else:
            value, remark = entry.problem, "Copy it again"
            if value == "truncated":
                remark = "Too large for the drive?"
            elif value == "one too many":
                remark = "The shelf holds 12 packs"
        art = self.scene.art
        room = self.scene.layout.width - 3 * self.paper.margin - art.measure(value)
        return art.fit(entry.name, room), value, remark, entry.key

    def _choose(self) -> None:
        session = self.session
        key = self._rows[self.choice][3]
        is_free = session.mode == FREE and not session.game.is_won()
        if packs.is_in_play(session, key) if self.choice else is_free:
            self.stage.resume()
        elif key or not self.choice:
            self.stage.start(session.start, PACK if key else FREE, key)
