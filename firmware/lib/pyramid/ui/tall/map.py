"""The map on a phone: the Nile in five reaches, with each place's name."""

from __future__ import annotations

from micropython import const

from pyramid.ui.drawing.scene import fill
from pyramid.ui.drawing.theme import HAZE, IVORY
from pyramid.ui.journey.map import SUMMIT, Map
from pyramid.ui.journey.nile import name_of

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.ui.drawing.scene import Item

# It is drawn 160 across, and stretched. The reaches are 30 apart, from the bottom up.
_ACROSS = (36, 80, 124)
_DOWN = const(156)


class TallMap(Map):
    stops = tuple(
        [(_ACROSS[2 - i % 3 if i // 3 % 2 else i % 3], 140 - i // 3 * 30) for i in range(SUMMIT)]
        + [(80, 20)]
    )
    westward = (3, 4, 5, 9, 10, 11)

    def river(self) -> list[tuple[int, int, int, int, int]]:
        pieces = [(0, 0, 140, 14, 3), (SUMMIT, 14, 20, 44, 3)]
        for stop, (x, y) in enumerate(self.stops):
            pieces.append((stop, x - 22, y, 44, 3))
            if stop and not stop % 3:  # a bend leads up to it, at the right or at the left
                near, far = (144, 149) if stop % 2 else (9, 5)
                pieces += [(stop, near, y + 1, 7, 4), (stop, near, y + 28, 7, 4)]
                pieces.append((stop, far, y + 3, 6, 27))
        return pieces

    def _land(self) -> list[Item]:
        items = super()._land()
        for stop, (x, y) in enumerate(self.stops):
            left, top, _, bank = self._spot(x, y, 0, 6)[:4]
            colour = IVORY if self._is_open(stop) else HAZE
            name = name_of(self.session, stop + 1)
            items.append(self.scene.text(name, left, max(bank, top + 17), colour, 1))
        return items

    def _milestone(self, stop: int) -> list[Item]:
        """It floats on the river, which leaves the bank to the name."""
        _, top, _, bottom = self._spot(0, self.stops[stop][1], 0, 4)[:4]
        up = bottom - top + (1 if self._is_open(stop) else 5)
        return [
            (x1, y1 - up, x2, y2 - up, kind, what, colour)
            for x1, y1, x2, y2, kind, what, colour in super()._milestone(stop)
        ]

    def _spot(self, x: int, y: int, width: int = 0, height: int = 0, colour: int = 0) -> Item:
        layout = self.scene.layout
        rows = layout.plinth - self.paper.top
        left, top = x * layout.width // 160, y * rows // _DOWN
        right, bottom = (x + width) * layout.width // 160, (y + height) * rows // _DOWN
        return fill(left, self.paper.top + top, right - left, bottom - top, colour)
