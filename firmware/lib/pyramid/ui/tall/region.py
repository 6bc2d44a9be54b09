"""A region on a phone: its levels in two columns, each with its par."""

from __future__ import annotations

from micropython import const

from pyramid.core.deals.levels import PER_REGION
from pyramid.ui.drawing.scene import fill
from pyramid.ui.drawing.theme import GOLD, HAZE, IVORY, NIGHT, SLATE
from pyramid.ui.journey import nile
from pyramid.ui.journey.region import Region
from pyramid.ui.tall.layout import FINGER, HORIZON
from pyramid.ui.tall.widgets import button

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.ui.drawing.scene import Item


class TallRegion(Region):
    across = 2

    def spot(self, index: int, colour: int = NIGHT) -> Item:
        """They leave the landscape in sight, where there is room."""
        layout = self.scene.layout
        top = self.paper.top + 8
        width = (layout.width - 12) // self.across
        height = max((layout.height - HORIZON - 90 - top) * self.across // PER_REGION, FINGER + 14)
        row, column = divmod(index, self.across)
        return fill(11 + column * width, top + row * height, width - 10, height - 10, colour)

    def tile(self, index: int, lit: bool) -> list[Item]:
        text = self.scene.text
        tile = self.spot(index, SLATE if lit else NIGHT)
        level = self._levels[index]
        left, middle = tile[0], (tile[1] + tile[3]) // 2
        items = self.paper.tile(tile)
        items.append(text(str(level), left + 32, middle - 12, GOLD if lit else IVORY, 1, 2))
        par = nile.par_words(self.session, level)
        if par.startswith("Par"):  # else the caption says what is wrong
            items.append(text(par, left + 120, middle + 4, HAZE, 1))
        return items + self.star_items(index, left + 120, middle - 16)

    def story_box(self) -> Item:
        layout = self.scene.layout
        return fill(layout.width - 106, layout.plinth - 56, 100, 54, 0)

    def _board(self) -> list[Item]:
        return super()._board() + button(self.scene, self.story_box(), "Story")
