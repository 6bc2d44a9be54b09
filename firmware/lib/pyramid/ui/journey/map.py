"""The map: the Nile winds north from Abu Simbel, past every region, to the player's pyramid."""

from __future__ import annotations

from micropython import const

from pyramid.core import Borrowed
from pyramid.core.deals import levels
from pyramid.core.ledger import PRIZES
from pyramid.ui import catalog
from pyramid.ui.drawing.scene import TEXT, fill
from pyramid.ui.drawing.theme import GOLD, HAZE, IVORY, LOCK, NIGHT, rgb
from pyramid.ui.drawing.words import STAR_SIGN
from pyramid.ui.platform import DOWN, LEFT, RIGHT, UP, A
from pyramid.ui.screens.sheet import Notice
from pyramid.ui.sound import REFUSE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pyramid.ui.drawing.scene import Item
    from pyramid.ui.screen import Stage, Target

SUMMIT = const(12)  # the stop after the last region
_PYRAMID_CODE = const(0x11)  # in the font
_BOAT_CODE = const(0x12)
_FIRST_LANDMARK_CODE = const(0x14)
_SIGN_ROWS = const(13)

# The map is drawn for 160x128 and stretched. Each stop is the x and y of the river beside it.
_STOPS = (
    (24, 89), (57, 91), (90, 89), (123, 91),
    (124, 60), (93, 62), (62, 60), (31, 62),
    (31, 33), (60, 31), (89, 33), (118, 31), (147, 33),
)  # fmt: skip
# What joins the reaches, as the stop that it leads to, then x, y, width and height.
_BENDS = (
    (0, 0, 91, 8, 4),
    (4, 138, 89, 10, 4), (4, 145, 84, 6, 7), (4, 149, 68, 5, 19), (4, 146, 64, 6, 6),
    (4, 139, 62, 10, 4),
    (8, 8, 58, 7, 6), (8, 5, 41, 5, 19), (8, 8, 35, 7, 8),
)  # fmt: skip
_DUNES = ((3, 22, 9), (70, 48, 16), (102, 77, 12), (36, 77, 12), (138, 48, 18), (138, 102, 14))

_SAND = rgb(0x4A3048)
_DUNE = rgb(0x6A4450)
_FIELDS = (rgb(0x385450), rgb(0x348850))  # ahead, and where the way is open
_WATER = (rgb(0x346098), rgb(0x40A8E0))
_FAINT = rgb(0x84688C)


class Map(Notice):
    """It is only a notice if the journey's file cannot be read."""

    name = "map"
    stops: tuple[tuple[int, int], ...] = _STOPS
    westward: tuple[int, ...] = (4, 5, 6, 7)  # the stops on reaches that flow from right to left

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        from pyramid.ui.journey.nile import stars_at  # here, so that the map does not hold it

        self._stars = [bytes(stars_at(self.session, stop + 1)) for stop in range(SUMMIT)]
        self._tally = sum([sum(stars) for stars in self._stars])
        try:
            self._gates = bytes([self._read(stop).gate for stop in range(SUMMIT)])
        except ValueError as error:
            self.fault = str(error)
            return
        self.choice = self._next_stop()

    def act(self, button: int, repeats: int) -> None:
        choice = self.choice
        x, y = self.stops[choice]
        if self.fault:
            super().act(button, repeats)
        elif button in (LEFT, RIGHT):
            onward = (button == RIGHT) != (choice in self.westward)
            self.choice = max(0, min(choice + (1 if onward else -1), SUMMIT))
        elif button in (UP, DOWN):
            self.choice = self._nearest(x, y + (30 if button == DOWN else -30))
        elif button == A and not repeats:
            if not self._is_open(choice):
                self.stage.sound.play(REFUSE)
            elif choice == SUMMIT:
                self.stage.open(catalog.ending)
            elif self._has_prize(choice):
                self.stage.open(catalog.prize, choice + 1)
            else:
                self.stage.open(catalog.region, choice + 1)

    def draw(self) -> None:
        scene = self.scene
        if self.fault:
            super().draw()
            return
        if not scene.layers[0]:
            self.paper.heading("The Nile", "%d%s" % (self._tally, STAR_SIGN))
            scene.set(1, self._land())
        x, y = self.stops[self.choice]
        x += 17 if self.choice in self.westward else -16
        boat = self._sign(_BOAT_CODE, x, y + 6, IVORY)
        try:
            scene.set(2, [boat, self._landmark(self.choice, True)] + self._caption())
        except ValueError as error:  # the file has changed since the map was opened
            self.fault = str(error)
            scene.clear()
            super().draw()

    def offers(self) -> Iterator[Target]:
        with Borrowed():
            from pyramid.ui.journey.nile import name_of
        for stop, (x, y) in enumerate(() if self.fault else self.stops):
            box = self._spot(x - 14, y - 15, min(29, 174 - x), 28)
            yield name_of(self.session, stop + 1), box, stop, A

    def river(self) -> list[tuple[int, int, int, int, int]]:
        """Its pieces, as the stop that each leads to, then x, y, width and height."""
        return [(stop, x - 18, y, 36, 4) for stop, (x, y) in enumerate(_STOPS)] + list(_BENDS)

    def _has_prize(self, stop: int) -> bool:
        return bool(self.session.get(PRIZES) >> stop & 1)

    def _nearest(self, x: int, y: int) -> int:
        distances = [abs(x - across) + 2 * abs(y - down) for across, down in self.stops]
        return distances.index(min(distances))

    def _read(self, stop: int) -> levels.Region:
        return levels.read_region(self.session.dealer.folder, stop + 1)

    def _next_stop(self) -> int:
        """The nearest open region with a level to win, from the one being played onward."""
        here = max(0, levels.region_of(self.session.level) - 1)
        for stop in list(range(here, SUMMIT)) + list(range(here)):
            if self._is_open(stop) and not all(self._stars[stop]):
                return stop
        return SUMMIT if self._is_open(SUMMIT) else here

    def _is_open(self, stop: int) -> bool:
        if stop == SUMMIT:
            return all(self._stars[-1])
        return self._tally >= self._gates[stop]

    def _caption(self) -> list[Item]:
        stop = self.choice
        if stop == SUMMIT:
            name, aside = "Your pyramid", "%d/%d" % (self._tally, 3 * levels.LEVELS)
            words = "A stone for every level" if self._is_open(stop) else "Finish Giza to raise it"
        else:
            region = self._read(stop)
            name, aside, words = region.name, "%d/30" % sum(self._stars[stop]), region.idea
            if self._has_prize(stop):
                words = "Your prize waits here"
            if not self._is_open(stop):
                aside = "Opens at %d" % region.gate
                words = "Earn %d%s more" % (region.gate - self._tally, STAR_SIGN)
        items = self.paper.plinth(name, aside + STAR_SIGN)
        return items + self.paper.footer(words, "Go ashore" if self._is_open(stop) else "")

    def _land(self) -> list[Item]:
        layout = self.scene.layout
        top = self.paper.top - 2 * layout.unit
        items = [fill(0, top, layout.width, layout.height - top, _SAND)]
        items += [self._spot(x, y, width, 1, _DUNE) for x, y, width in _DUNES]
        river = self.river()
        for spread, colours in ((2, _FIELDS), (0, _WATER)):
            for stop, x, y, width, height in river:
                colour = colours[self._is_open(stop)]
                size = width + 2 * spread, height + 2 * spread
                items.append(self._spot(x - spread, y - spread, size[0], size[1], colour))
        for stop in range(SUMMIT + 1):
            items.append(self._landmark(stop, False))
            if stop < SUMMIT and self._is_open(max(0, stop - 1)):
                items += self._milestone(stop)
        return items

    def _milestone(self, stop: int) -> list[Item]:
        """A region's stars, or a lock on the next region to open."""
        scene = self.scene
        unit, line = scene.layout.unit, scene.layout.line
        x, y, _, _, _, _, _ = self._spot(self.stops[stop][0], self.stops[stop][1] + 4)
        if not self._is_open(stop):
            return [scene.sprite(LOCK, x - line // 2, y)]
        stars = sum(self._stars[stop])
        label = scene.text("%d%s" % (stars, STAR_SIGN), x, y + unit, GOLD if stars else HAZE, 1)
        return [fill(label[0] - unit, y, label[2] - label[0] + 2 * unit, line, NIGHT), label]

    def _landmark(self, stop: int, lit: bool) -> Item:
        """Gold once its region is finished, and dim until it opens."""
        colour = GOLD if all(self._stars[min(stop, SUMMIT - 1)]) else IVORY
        if not self._is_open(stop):
            colour = HAZE if lit else _FAINT
        code = _FIRST_LANDMARK_CODE + stop if stop < SUMMIT else _PYRAMID_CODE
        return self._sign(code, self.stops[stop][0], self.stops[stop][1] - 1, colour)

    def _sign(self, code: int, middle: int, ground: int, colour: int) -> Item:
        """A glyph that is taller than a line."""
        scale = self.scene.layout.unit
        width = (self.scene.art.advances[code] - 1) * scale
        x, y, _, _, _, _, _ = self._spot(middle, ground)
        x -= width // 2
        return (x, y - _SIGN_ROWS * scale, x + width, y, TEXT + scale - 1, bytes([code]), colour)

    def _spot(self, x: int, y: int, width: int = 0, height: int = 0, colour: int = 0) -> Item:
        layout = self.scene.layout
        left, top = x * layout.width // 160, y * layout.height // 128
        right, bottom = (x + width) * layout.width // 160, (y + height) * layout.height // 128
        return fill(left, top, right - left, bottom - top, colour)
