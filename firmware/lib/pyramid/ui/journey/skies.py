"""The skies and card backs that finished regions earn for free play."""

from __future__ import annotations

from micropython import const

from pyramid.core.deals.levels import REGIONS
from pyramid.core.ledger import PRIZES, SCENERY
from pyramid.ui import catalog
from pyramid.ui.drawing.theme import GOLD, HAZE, IVORY
from pyramid.ui.journey import nile
from pyramid.ui.platform import A
from pyramid.ui.prompts import says
from pyramid.ui.screens.menu import Offer
from pyramid.ui.screens.sheet import Book
from pyramid.ui.sound import REFUSE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.ui.screen import Stage


class Skies(Book):
    name = "skies"
    pages = REGIONS + 1

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.choice = self.session.get(SCENERY)

    def act(self, button: int, repeats: int) -> None:
        if button != A or repeats:
            super().act(button, repeats)
        elif self._levels_left():
            self.stage.sound.play(REFUSE)
        else:
            self.session.set(SCENERY, self.choice)

    def draw(self) -> None:
        scene = self.scene
        paper = self.paper
        region = self.choice
        name = nile.name_of(self.session, region) if region else "The desert"
        scene.set(0, nile.showcase(paper, region, name))
        left = self._levels_left()
        action = ""
        if left:
            title, colour, words = "Not earned yet", HAZE, "Win %d more of its levels" % left
        elif region == self.session.get(SCENERY):
            title, colour, words = "In use", GOLD, "Free play has this sky"
        else:
            title, colour, words = "Yours", IVORY, says(self.stage, "{a} uses it for free play")
            action = "Use in free play"
            title *= not scene.layout.tall  # where a button takes its place
        items = paper.plinth(title, None if scene.layout.tall else "", colour)
        items += paper.pager("%d/%d" % (region + 1, self.pages), paper.caption_y)
        scene.set(1, items + paper.footer(words, action))

    def _levels_left(self) -> int:
        return nile.stars_at(self.session, self.choice).count(0) if self.choice else 0


class Prize(Offer):
    """A region has been finished: its sky and card back are handed over."""

    name = "prize"

    def __init__(self, stage: Stage, region: int) -> None:
        super().__init__(stage)
        self._number = region
        self.options = (("Sail on", self._sail), ("Use in free play", self._take))
        self.session.set(PRIZES, self.session.get(PRIZES) & ~(1 << region - 1))

    def draw(self) -> None:
        scene = self.scene
        if not scene.layers[0]:
            name = nile.name_of(self.session, self._number)
            scene.set(0, nile.showcase(self.paper, self._number, name))
        in_use = self.session.get(SCENERY) == self._number
        words = "Free play has this sky" if in_use else "Its sky and cards are yours!"
        scene.set(1, self.panel(words))

    def _sail(self) -> None:
        """The way back from there does not lead here again."""
        self.stage.back()
        self.stage.open(catalog.journey_map)
        if self._number == REGIONS:
            self.stage.open(catalog.ending)

    def _take(self) -> None:
        self.session.set(SCENERY, self._number)
        self.choice = 0
