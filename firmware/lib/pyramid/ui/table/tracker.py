"""The tracker: the stock and the waste as far as they have been seen, and the ranks left.

It is borrowed. It lies over the table, so that drawing can go on while it is open.
"""

from __future__ import annotations

from micropython import const

from pyramid.ui.drawing.scene import NOTHING, fill
from pyramid.ui.drawing.theme import AMBER, GOLD, HAZE, IVORY, NIGHT, SLATE
from pyramid.ui.drawing.words import rank_words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pyramid.core.game import Game
    from pyramid.ui.drawing.scene import Item, Scene

_ACROSS = const(12)
_COUNTS = (b":0", b":1", b":2", b":3", b":4")
_UPPER_PLACES = const(10)  # the top four rows, which a tracker at the bottom leaves in sight


def update(items: list[Item], scene: Scene, game: Game, seen: int) -> None:
    """Fill the list, or replace what has changed in it: two of them would not fit a small heap."""
    for index, item in enumerate(_items(scene, game, seen)):
        if index == len(items):
            items.append(NOTHING)
        if item != items[index]:
            scene.touch(item)
            scene.touch(items[index])
            items[index] = item


def _items(scene: Scene, game: Game, seen: int) -> Iterator[Item]:
    """Each card keeps its slot, in dealt order. It lies where it hides the fewest cards."""
    layout = scene.layout
    unit = layout.unit
    pitch = layout.line + unit
    height = 5 * pitch + 3 * unit
    top = 0 if game.pyramid >> _UPPER_PLACES else layout.height - height
    yield fill(0, top, layout.width, height, NIGHT)
    yield fill(0, top or height - 1, layout.width, 1, GOLD)
    slot = layout.width // _ACROSS
    left = (layout.width - _ACROSS * slot + unit) // 2
    y = top + 1 + unit
    yield scene.text("Waste", left, y, AMBER)
    yield scene.text("Stock", layout.width - left, y, IVORY, 2)
    yield scene.text("Cards seen", layout.width // 2, y, HAZE, 1)
    waste_top = game.waste_top()
    ranks = [rank_words(rank).encode() for rank in range(14)]  # each made once, to spare the heap
    for i in range(24):
        place = 28 + i
        x = left + i % _ACROSS * slot
        y = top + unit + (1 + i // _ACROSS) * pitch
        paper = GOLD if place == waste_top else AMBER if place < waste_top else IVORY
        paper = paper if i < seen else SLATE
        held = game.holds(place)
        yield fill(x, y, slot - unit, layout.line, paper) if held else NOTHING
        x += (slot - unit + 1) // 2
        words = ranks[game.ranks[place]]
        yield scene.text(words, x, y + unit, NIGHT, 1) if held and i < seen else NOTHING
    counts = bytearray(14)
    for place in range(52):
        counts[game.ranks[place]] += game.holds(place)
    for rank in range(1, 14):  # each over its partner
        column = 6 if rank == 13 else min(rank, 13 - rank) - 1
        x = column * layout.width // 7 + layout.width // 12
        y = top + 3 * unit + (3 + (6 < rank < 13)) * pitch
        count = counts[rank]
        yield scene.text(ranks[rank], x, y, IVORY if count else SLATE, 2)
        yield scene.text(_COUNTS[count], x + unit, y, GOLD if count else SLATE)
