"""The shelf: the player's packs, with free play at their head."""

from __future__ import annotations

from micropython import const

from pyramid.core.ledger import FREE, PACK
from pyramid.ui.drawing.theme import HAZE
from pyramid.ui.screens.menu import Menu

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.core.play.packs import Listed
    from pyramid.ui.screen import Stage


class Packs(Menu):
    name = "packs"

    def __init__(self, stage: Stage, rows: list[Listed]) -> None:
        super().__init__(stage)
        session = self.session
        art = self.scene.art
        room = self.scene.layout.width - 3 * self.paper.margin
        action = self._choose
        self._rows = rows
        rows.insert(0, ("Free play", "", "The game's own deals", 0))
        self.options = options = []
        for index, (name, value, remark, key) in enumerate(rows):
            if not remark:
                value, remark = _advice(value)
            if session.pack and key == session.number:
                self.choice = index
            rows[index] = "", value, remark, key  # so that only what fits of the name is kept
            options.append((art.fit(name, room - art.measure(value)), action))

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

    def _choose(self) -> None:
        session = self.session
        key = self._rows[self.choice][3]
        mode = PACK if self.choice else FREE
        if session.is_playing(mode, key):
            if key and not session.pack:  # it has been off the shelf
                session.resume()
            self.stage.resume()
        elif key or mode == FREE:
            self.stage.start(session.start, mode, key)


def _advice(problem: str) -> tuple[str, str]:
    """A problem in few words, and what lies behind it or mends it."""
    if "newer" in problem:
        return "too new", "Update the game, or it is damaged"
    if problem == "truncated":
        return problem, "Too large for the drive?"
    return problem, "The shelf holds 12 packs" if problem == "one too many" else "Copy it again"
