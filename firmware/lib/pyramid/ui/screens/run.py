"""A run: what it is, how the last one ended, and the best five."""

from __future__ import annotations

from micropython import const

from pyramid.core.ledger import RUN
from pyramid.core.play import history
from pyramid.ui.drawing.theme import HAZE, IVORY
from pyramid.ui.drawing.words import count_words
from pyramid.ui.screens.menu import Offer

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.ui.screen import Stage

_RANKS = ("1st", "2nd", "3rd", "4th", "5th")


class Run(Offer):
    name = "run"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._offer()

    def draw(self) -> None:
        session = self.session
        scene = self.scene
        rank = history.run_rank(session)
        words = "No undo and no coach"
        title = "Run"
        lines = "Board after board on one score,", "ever harder, until you are stuck."
        if session.mode == RUN:
            points = count_words(session.banked() + session.score(), "point", "points")
            cleared = session.game.cleared()
            where = "Ended on board" if session.run_over else "Board"
            lines = points, "%s %d, at %d of 28" % (where, session.number, cleared)
        if session.run_over:
            title = "Run over"
            words = "Your best run!" if rank == 1 else "In your top five!" if rank else "Once more?"
        paper = self.paper
        paper.heading(title, "Top five")
        paper.fit(8)
        items = []
        for i, line in enumerate(lines):
            y = paper.spot(1)[1] + (i - 1) * min(paper.pitch, 28) + 2 * scene.layout.unit
            items.append(paper.centred(line, y, HAZE if i and session.mode == RUN else IVORY))
        top = history.top_runs(session)
        for i in range(5):
            label, points = _RANKS[i], "-"
            if i < len(top):
                label += "   " + count_words(top[i][1], "board", "boards")
                points = str(top[i][0])
            items += paper.line(i + 2, label, points, i + 1 == rank)
        scene.set(1, items + self.panel(words))

    def _end(self) -> None:
        self.session.end_run()
        self.choice = 0
        self._offer()

    def _offer(self) -> None:
        session = self.session
        start = "New run", lambda: self.stage.start(session.start, RUN, 1)
        if session.mode != RUN:
            self.options = (start, ("Not now", self.leave))
        elif session.run_over:
            self.options = (start, ("Free play", lambda: self.stage.start(session.new_game)))
        else:
            end = "End run", lambda: self.stage.end_game(self._end)
            self.options = (("Go on", self.stage.resume), end)
