"""The journey's end. Its 120 levels are the stones of a pyramid of 15 courses, which rises while
the regions' skies pass again. Each stone is as bright as its level's stars."""

from __future__ import annotations

from micropython import const

from pyramid.core.deals.levels import LEVELS, PER_REGION, REGIONS
from pyramid.core.ledger import STILL
from pyramid.ui.drawing.scene import fill
from pyramid.ui.drawing.theme import AMBER, GOLD, IVORY, SLATE, SPARK, UMBER, rgb
from pyramid.ui.drawing.words import STAR_SIGN
from pyramid.ui.journey import nile
from pyramid.ui.platform import A
from pyramid.ui.screens.sheet import Sheet

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pyramid.ui.drawing.scene import Item
    from pyramid.ui.screen import Stage, Target

_COURSES = const(15)
_LAST_FRAME = const(150)  # a frame for each stone, then sparks
_FRAME_MS = const(80)
_FANFARE = (130, 587, 740, 880, 1175, 0, 1109, 1175, 1245, 1175, 1109, 932, 1109, 1175, 1175, 1175)
_STONES = (SLATE, rgb(0xA86030), AMBER, GOLD)  # by stars


class Ending(Sheet):
    name = "ending"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._frame = _LAST_FRAME if self.session.get(STILL) else 1
        self._ms = self._count = self._stars = 0
        self._name = ""

    def act(self, button: int, repeats: int) -> None:
        if repeats:
            return
        if self._frame >= LEVELS and button == A:
            self.leave()
        elif self._frame < LEVELS:
            self._frame = LEVELS
            self.stage.sound.play(_FANFARE)

    def tick(self, ms: int) -> bool:
        if self._frame == _LAST_FRAME:
            return False
        self._ms += ms
        if self._ms >= _FRAME_MS and not self.scene.dirty:
            self._ms = 0
            self._frame += 1
            self.stage.refresh()
            if self._frame <= LEVELS:
                tap = 20, 440 + 6 * self._frame
                self.stage.sound.play(_FANFARE if self._frame == LEVELS else tap)
        return True

    def draw(self) -> None:
        scene = self.scene
        layout = scene.layout
        frame = self._frame
        region = min((frame - 1) // PER_REGION + 1, REGIONS)
        scene.set_scenery(region)
        while self._count < min(frame, LEVELS):
            self._lay_stone()
        stars = "%d%s" % (self._stars, STAR_SIGN)
        if frame < LEVELS:
            if frame % PER_REGION == 1:
                self._name = nile.name_of(self.session, region)
            title, words, footer = self._name, "Level %d" % frame, "A stone for every level"
        elif self._stars == 3 * LEVELS:
            title, words = "Pharaoh!", "Every stone is gold"
            footer = "The Nile has no more to teach"
        else:
            title, words = "Journey's end", "Your pyramid stands"
            footer = "Three stars gild a stone"
        items = nile.headline(self.paper, title) + self.paper.plinth(words, stars)
        scene.set(3, items + self.paper.footer(footer, "Skip" if frame < LEVELS else "Sail on"))
        sparks = []
        for born in range(max(frame - 2, LEVELS), min(frame + 1, _LAST_FRAME - 2)):
            x = born * 37 % 100 * (layout.width - layout.card_w) // 100
            y = born * 61 % 100 * layout.height // 200
            sparks.append(scene.sprite(SPARK + frame - born, x, y))
        scene.set(5, sparks)

    def offers(self) -> Iterator[Target]:
        yield "", fill(0, 0, self.scene.layout.width, self.paper.foot[1], 0), None, A

    def _lay_stone(self) -> None:
        """The next stone, on the mortar of its course. Layers grow in place: they are long.

        The stones take two, since a full heap has no hole for one list of them all.
        """
        scene = self.scene
        layout = scene.layout
        course, along = 0, self._count
        while along >= _COURSES - course:
            along -= _COURSES - course
            course += 1
        self._count += 1
        stars = self.session.stars(self._count)
        self._stars += stars
        width, height = layout.width // 20, min(layout.height // 24, layout.width // 19)
        x = (layout.width - (_COURSES - course) * width) // 2
        y = layout.plinth - (course + 1) * height
        mortar: Item = fill(x, y, (along + 1) * width + 1, height, UMBER)
        scene.layers[0][course:] = [mortar]
        x += along * width
        colour = IVORY if self._count == LEVELS and stars == 3 else _STONES[stars]
        scene.layers[1 + self._count % 2].append(fill(x + 1, y, width - 1, height - 1, colour))
        scene.touch(fill(x, y, width + 1, height, 0))
