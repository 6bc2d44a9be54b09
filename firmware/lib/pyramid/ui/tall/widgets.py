"""The tall layout's buttons and panels. Each is given its target, and draws within that."""

from __future__ import annotations

from micropython import const

from pyramid.ui.drawing.panel import option_boxes
from pyramid.ui.drawing.scene import SPRITE, fill
from pyramid.ui.drawing.theme import AMBER, GOLD, IVORY, LOCK, NIGHT, SLATE, rgb

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.ui.drawing.panel import Labelled
    from pyramid.ui.drawing.scene import Item, Scene

# Sprites. Each is followed by a dim one.
UNDO_ICON, REDO_ICON, HINT_ICON, TRACKER_ICON, MENU_ICON, BACK_ICON = range(LOCK + 1, LOCK + 13, 2)
ICON = 24  # pixels square
CORNER = fill(2, 2, 58, 56, 0)  # the target at the top left: the menu, or the way back
DIM = rgb(0x6C6498)
GAP = 4  # between a target's edge and its button
_DEEP = rgb(0x0C0A1E)
_STEPS = ((5, 0, 1), (3, 1, 1), (2, 2, 1), (1, 3, 2))  # of a round corner: x, y and rows


def plate(x: int, y: int, width: int, height: int, colour: int) -> list[Item]:
    """A fill with round corners."""
    items = [fill(x, y + 5, width, height - 10, colour)]
    for inset, down, rows in _STEPS:
        items.append(fill(x + inset, y + down, width - 2 * inset, rows, colour))
        items.append(fill(x + inset, y + height - down - rows, width - 2 * inset, rows, colour))
    return items


def key(box: Item, colour: int = SLATE) -> list[Item]:
    """A blank button, with a lip at its foot."""
    x, y = box[0] + GAP, box[1] + GAP - 1
    width, height = box[2] - x - GAP, box[3] - y - GAP
    lip = plate(x, y + height - 8, width, 10, AMBER if colour == GOLD else _DEEP)
    return lip + plate(x, y, width, height - 1, colour)


def button(scene: Scene, box: Item, label: str, lit: bool = False, scale: int = 1) -> list[Item]:
    x, y = (box[0] + box[2]) // 2, (box[1] + box[3]) // 2 - 7 * scale
    words = scene.text(label, x, y, NIGHT if lit else IVORY, 1, scale)
    return key(box, GOLD if lit else SLATE) + [words]


def icon(sprite: int, middle: int, top: int) -> Item:
    return (middle - ICON // 2, top, middle + ICON // 2, top + ICON, SPRITE, sprite, 0)


def corner(sprite: int) -> list[Item]:
    return key(CORNER) + [icon(sprite, 31, 16)]


def choices(scene: Scene, options: Labelled, choice: int) -> list[Item]:
    """A row of buttons along the foot of the screen."""
    items = []
    for i, box in enumerate(option_boxes(scene, options, scene.layout.height)):
        items += button(scene, box, options[i][0], i == choice)
    return items


def lines(scene: Scene, title: str, colour: int, middle: int) -> list[Item]:
    """Centred on a height. The first has the colour."""
    layout = scene.layout
    texts = title.split("\n")
    y = middle - len(texts) * layout.lead // 2 + 4
    return [
        scene.text(text, layout.width // 2, y + i * layout.lead, IVORY if i else colour, 1)
        for i, text in enumerate(texts)
    ]


def tall_panel(scene: Scene, title: str, colour: int, options: Labelled, choice: int) -> list[Item]:
    layout = scene.layout
    top = layout.plinth
    items = [fill(0, top, layout.width, layout.height - top, NIGHT)]
    items.append(fill(0, top, layout.width, 1, GOLD))
    items += lines(scene, title, colour, (top + layout.height - layout.bar) // 2)
    return items + choices(scene, options, choice)
