"""The tracker: a strip of the waste and the stock in dealt order, as far as they have been seen.

The table keeps this code while it is up. It is a few long texts, since 24 tiles would not fit.
"""

from __future__ import annotations

from micropython import const

from pyramid.core.cards import RANKS
from pyramid.ui.drawing.scene import fill
from pyramid.ui.drawing.theme import AMBER, GOLD, HAZE, IVORY, NIGHT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.core.game import Game
    from pyramid.ui.drawing.scene import Item, Scene

# In the font.
_TEN = "\x08"
_SPACER = "\x0b"
_UNSEEN = "\x0c"


def strip(scene: Scene, game: Game, seen: int) -> list[Item]:
    """Its items, of which the first is its box."""
    layout = scene.layout
    waste_top = game.waste_top()
    gap = _SPACER * (1 + (bin(game.talon).count("1") <= 18))
    parts = ["", "", "", ""]  # the waste, its top, the stock, and what has not been seen
    for place in range(28, 52):
        if game.holds(place):
            part = 3 if place >= 28 + seen else (place >= waste_top) + (place > waste_top)
            rank = RANKS[game.ranks[place] - 1].replace("T", _TEN)
            parts[part] += (_UNSEEN if part == 3 else rank) + gap
    y = layout.height - layout.bar
    items = [fill(0, y, layout.width, layout.bar, NIGHT)]
    x = layout.width // 40
    for ranks, colour in zip(parts, (AMBER, NIGHT, IVORY, HAZE)):
        if ranks:
            text = scene.text(ranks[: -len(gap)], x, y + layout.unit, colour)
            if colour == NIGHT:
                width = text[2] - x + 2 * layout.unit
                items.append(fill(x - layout.unit, y, width, layout.bar, GOLD))
            items.append(text)
            x += scene.art.measure(ranks) + 1
    return items
