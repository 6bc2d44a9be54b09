"""A region of the journey: its introduction, and its ten levels under its own sky."""

from __future__ import annotations

from micropython import const

from pyramid.core.deals.levels import PER_REGION, read_level, read_region
from pyramid.core.ledger import JOURNEY
from pyramid.ui.drawing.scene import fill
from pyramid.ui.drawing.theme import GOLD, HAZE, IVORY, NIGHT, SLATE, rgb
from pyramid.ui.drawing.words import count_words
from pyramid.ui.journey import nile
from pyramid.ui.journey.nile import STAR_SIGN
from pyramid.ui.platform import DOWN, LEFT, RIGHT, SELECT, UP
from pyramid.ui.screens.sheet import Sheet

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.ui.drawing.scene import Item
    from pyramid.ui.screen import Stage

_ACROSS = const(5)
_FAINT = rgb(0x504878)


class Region(Sheet):
    name = "place"

    def __init__(self, stage: Stage, number: int) -> None:
        super().__init__(stage)
        self._number = number
        self._levels = nile.levels_at(number)
        stars = self._stars = nile.stars_at(self.session, number)
        self.choice = stars.index(min(stars))
        here = self.session.level in self._levels
        if here and not self.session.game.is_won():
            self.choice = self.session.level - self._levels[0]
        try:
            region = read_region(self.session.dealer.folder, number)
            self._words = [region.name, region.idea] + region.story
        except ValueError as error:
            self._words = ["", str(error)]
        self.telling = not (here or any(stars))

    def act(self, button: int, repeats: int) -> None:
        level = self._levels[self.choice]
        if self.telling or button == SELECT:
            if not repeats:
                self.telling = not self.telling
                self.scene.clear()
        elif button in (LEFT, RIGHT):
            self.choice = (self.choice + (1 if button == RIGHT else -1)) % PER_REGION
        elif button in (UP, DOWN):
            self.choice = (self.choice + _ACROSS) % PER_REGION
        elif repeats:
            return
        elif level == self.session.level and not self.session.game.is_won():
            self.stage.resume()
        else:
            self.launch(self.session.start, JOURNEY, level)

    def draw(self) -> None:
        scene = self.scene
        if not scene.layers[1]:
            scene.set_scenery(self._number)
            scene.set(1, self._story() if self.telling else self._board())
        if not self.telling:
            scene.set(
                2,
                [self.frame(self.spot(self.choice), GOLD)]
                + self._level(self.choice, True)
                + self._caption(),
            )

    def _story(self) -> list[Item]:
        scene = self.scene
        layout = scene.layout
        pitch = layout.line + layout.unit
        top = layout.height // 5
        items = nile.headline(scene, self._words[0])
        items.append(fill(0, top, layout.width, 4 * pitch + 5 * layout.unit, NIGHT))
        for i, line in enumerate(self._words[2:]):
            items.append(self.centred(line, top + 3 * layout.unit + i * pitch, IVORY))
        return items + nile.plinth(scene, self._words[1], "", GOLD) + [self.footer("A goes ashore")]

    def _board(self) -> list[Item]:
        scene = self.scene
        layout = scene.layout
        band = self.top - 2 * layout.unit
        y = (band - layout.line) // 2 + 1
        tally = "%d/30%s" % (sum(self._stars), STAR_SIGN)
        items = [
            fill(0, 0, layout.width, band, NIGHT),
            scene.text(self._words[0], self.margin, y, GOLD),
            scene.text(tally, layout.width - self.margin, y, HAZE, 2),
        ]
        for index in range(PER_REGION):
            items += self._level(index, False)
        return items

    def spot(self, index: int, colour: int = NIGHT) -> Item:
        layout = self.scene.layout
        unit = layout.unit
        width = layout.width // _ACROSS
        height = 2 * layout.line + 7 * unit
        row, column = divmod(index, _ACROSS)
        x, y = column * width + 2 * unit, self.top + 2 * unit + row * height
        return fill(x, y, width - 4 * unit, height - 4 * unit, colour)

    def _level(self, index: int, lit: bool) -> list[Item]:
        text = self.scene.text
        layout = self.scene.layout
        tile = self.spot(index, SLATE if lit else NIGHT)
        x, y = (tile[0] + tile[2]) // 2, tile[1] + 2 * layout.unit
        stars = text(3 * STAR_SIGN, x, y + layout.line, _FAINT, 1)
        return [
            tile,
            text(str(self._levels[index]), x, y, GOLD if lit else IVORY, 1),
            stars,
            text(self._stars[index] * STAR_SIGN, stars[0], stars[1], GOLD),
        ]

    def _caption(self) -> list[Item]:
        """The lit level's rules and par, and what its next star takes."""
        try:
            level = read_level(self.session.dealer.folder, self._levels[self.choice])
        except ValueError as error:
            self.problem = str(error)
            return nile.plinth(self.scene, "Your stars are safe") + [self.footer("")]
        passes = level.rules.passes
        rules = count_words(passes, "pass", "passes") if passes else "No pass limit"
        if level.move_limit:
            rules = "Limit %d moves" % level.move_limit
        elif level.rules.open:
            rules = "Open, " + rules
        stars = self._stars[self.choice]
        goal = ("Win it", "Win without help", "Win unaided in par", "Nothing left to prove")
        words = goal[stars] + (" for " + STAR_SIGN * (stars + 1) if stars < 3 else "")
        par = nile.par_words(self.session, level.number)
        return nile.plinth(self.scene, rules, par) + [self.footer(words)]
