"""A region of the journey: its introduction, and its ten levels under its own sky."""

from __future__ import annotations

from micropython import const

from pyramid.core.deals.levels import PER_REGION, read_level, read_region
from pyramid.core.ledger import JOURNEY, LAMP
from pyramid.ui.drawing.scene import fill
from pyramid.ui.drawing.theme import CORAL, GOLD, HAZE, IVORY, NIGHT, SLATE, rgb
from pyramid.ui.drawing.words import STAR_SIGN, count_words
from pyramid.ui.journey import nile
from pyramid.ui.platform import DOWN, LEFT, RIGHT, SELECT, UP, A
from pyramid.ui.prompts import says
from pyramid.ui.screens.sheet import Sheet

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pyramid.ui.drawing.scene import Item
    from pyramid.ui.screen import Stage, Target

_FAINT = rgb(0x504878)


class Region(Sheet):
    """Its levels, or while it is `toggled`, its story."""

    name = "place"
    across = 5  # levels in a row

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
        self.toggled = not (here or any(stars))

    def act(self, button: int, repeats: int) -> None:
        level = self._levels[self.choice]
        if self.toggled or button == SELECT:
            if not repeats:
                self.toggled = not self.toggled
                self.scene.clear()
        elif button in (LEFT, RIGHT):
            self.choice = (self.choice + (1 if button == RIGHT else -1)) % PER_REGION
        elif button in (UP, DOWN):
            step = self.across if button == DOWN else -self.across
            self.choice = (self.choice + step) % PER_REGION
        elif repeats:
            return
        elif level == self.session.level and not self.session.game.is_won():
            self.stage.resume()
        else:
            self.stage.start(self.session.start, JOURNEY, level)

    def draw(self) -> None:
        scene = self.scene
        if not scene.layers[1]:
            scene.set_scenery(self._number)
            scene.set(1, self._story() if self.toggled else self._board())
        if not self.toggled:
            frame = self.paper.frame(self.spot(self.choice), GOLD)
            scene.set(2, frame + self.tile(self.choice, True) + self._caption())

    def offers(self) -> Iterator[Target]:
        if self.toggled:
            layout = self.scene.layout
            top = self.paper.top
            yield "Read on", fill(0, top, layout.width, layout.plinth - top, 0), None, A
            return
        for index, level in enumerate(self._levels):
            yield "Level %d" % level, self.spot(index), index, A
        yield "Story", self.story_box(), None, SELECT

    def story_box(self) -> Item:
        """The landscape, under the levels."""
        layout = self.scene.layout
        top = self.spot(PER_REGION - 1)[3] + layout.unit
        return fill(0, top, layout.width, layout.plinth - top, 0)

    def _story(self) -> list[Item]:
        paper = self.paper
        layout = self.scene.layout
        pitch = layout.lead + layout.unit
        top = layout.height // (4 if layout.tall else 5)
        items = nile.headline(paper, self._words[0])
        items.append(fill(0, top, layout.width, 4 * pitch + 5 * layout.unit, NIGHT))
        y = top + 3 * layout.unit + (layout.lead - layout.line) // 2
        for i, line in enumerate(self._words[2:]):
            items.append(paper.centred(line, y + i * pitch, IVORY))
        items += paper.plinth(self._words[1], None, GOLD)
        return items + paper.footer(says(self.stage, "{a} goes ashore"), "Go ashore")

    def _board(self) -> list[Item]:
        items = self.paper.band(self._words[0], "%d/30%s" % (sum(self._stars), STAR_SIGN))
        for index in range(PER_REGION):
            items += self.tile(index, False)
        return items

    def spot(self, index: int, colour: int = NIGHT) -> Item:
        layout = self.scene.layout
        unit = layout.unit
        width = layout.width // self.across
        height = 2 * layout.line + 7 * unit
        row, column = divmod(index, self.across)
        x, y = column * width + 2 * unit, self.paper.top + 2 * unit + row * height
        return fill(x, y, width - 4 * unit, height - 4 * unit, colour)

    def tile(self, index: int, lit: bool) -> list[Item]:
        layout = self.scene.layout
        tile = self.spot(index, SLATE if lit else NIGHT)
        x, y = (tile[0] + tile[2]) // 2, tile[1] + 2 * layout.unit
        number = self.scene.text(str(self._levels[index]), x, y, GOLD if lit else IVORY, 1)
        return [tile, number] + self.star_items(index, x, y + layout.line)

    def star_items(self, index: int, middle: int, y: int) -> list[Item]:
        dim = self.scene.text(3 * STAR_SIGN, middle, y, _FAINT, 1)
        return [dim, self.scene.text(self._stars[index] * STAR_SIGN, dim[0], y, GOLD)]

    def _caption(self) -> list[Item]:
        """The lit level's rules and par, and what its next star takes."""
        paper = self.paper
        try:
            level = read_level(self.session.dealer.folder, self._levels[self.choice])
        except ValueError as error:
            return paper.plinth("Your stars are safe") + paper.footer(str(error), "", CORAL)
        passes = level.rules.passes
        rules = count_words(passes, "pass", "passes") if passes else "No pass limit"
        if level.move_limit:
            rules = "Limit %d moves" % level.move_limit
        elif level.rules.open:
            rules = "Open, " + rules
        stars = self._stars[self.choice]
        goal = ("Win it", "Win without help", "Win unaided in par", "Nothing left to prove")
        words, colour = goal[stars] + (" for " + STAR_SIGN * (stars + 1) if stars < 3 else ""), HAZE
        if self.session.get(LAMP):
            words, colour = nile.LAMP_WARNING, CORAL
        items = paper.plinth(rules, nile.par_words(self.session, level.number))
        return items + paper.footer(words, "Play level %d" % level.number, colour)
