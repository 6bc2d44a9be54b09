"""The skies and card backs that finished regions earn for free play."""

from __future__ import annotations

from micropython import const

from pyramid.core.deals.levels import REGIONS
from pyramid.core.ledger import SCENERY
from pyramid.ui import catalog
from pyramid.ui.drawing.theme import GOLD, HAZE, IVORY
from pyramid.ui.drawing.words import LEFT_SIGN, RIGHT_SIGN
from pyramid.ui.journey import nile
from pyramid.ui.platform import LEFT, RIGHT, A
from pyramid.ui.screens.menu import Offer
from pyramid.ui.screens.sheet import Sheet
from pyramid.ui.sound import REFUSE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.ui.screen import Stage


class Skies(Sheet):
    name = "skies"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.choice = self.session.get(SCENERY)

    def act(self, button: int, repeats: int) -> None:
        if repeats:
            return
        if button in (LEFT, RIGHT):
            self.choice = (self.choice + (1 if button == RIGHT else -1)) % (REGIONS + 1)
        elif button == A and self._levels_left():
            self.stage.sound.play(REFUSE)
        elif button == A:
            self.session.set(SCENERY, self.choice)

    def draw(self) -> None:
        scene = self.scene
        region = self.choice
        name = nile.name_of(self.session, region) if region else "The desert"
        scene.set(0, nile.showcase(scene, region, name))
        left = self._levels_left()
        if left:
            title, colour, words = "Not earned yet", HAZE, "Win %d more of its levels" % left
        elif region == self.session.get(SCENERY):
            title, colour, words = "In use", GOLD, "Free play has this sky"
        else:
            title, colour, words = "Yours", IVORY, "A uses it for free play"
        page = "%s%d/%d%s" % (LEFT_SIGN, region + 1, REGIONS + 1, RIGHT_SIGN)
        scene.set(1, nile.plinth(scene, title, page, colour) + [self.footer(words)])

    def _levels_left(self) -> int:
        return nile.stars_at(self.session, self.choice).count(0) if self.choice else 0


class Prize(Offer):
    """A region has been finished: its sky and card back are handed over."""

    name = "prize"

    def __init__(self, stage: Stage, region: int) -> None:
        super().__init__(stage)
        self._number = region
        onward = catalog.ending if region == REGIONS else catalog.journey_map
        self.options = (("Sail on", lambda: stage.open(onward)), ("Use in free play", self._take))

    def draw(self) -> None:
        scene = self.scene
        if not scene.layers[0]:
            name = nile.name_of(self.session, self._number)
            scene.set(0, nile.showcase(scene, self._number, name))
        in_use = self.session.get(SCENERY) == self._number
        words = "Free play has this sky" if in_use else "Its sky and cards are yours!"
        scene.set(1, self.panel(words))

    def _take(self) -> None:
        self.session.set(SCENERY, self._number)
        self.choice = 0
