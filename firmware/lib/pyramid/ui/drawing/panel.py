"""A message across the screen, and perhaps a row of choices under it."""

from __future__ import annotations

from micropython import const

from pyramid.ui.drawing.scene import fill
from pyramid.ui.drawing.theme import GOLD, IVORY, NIGHT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pyramid.ui.drawing.scene import Item, Scene

    Labelled = Sequence[tuple[str, object]]


def panel(
    scene: Scene, title: str, colour: int, options: Labelled, choice: int, bottom: int = 0
) -> list[Item]:
    """Its items, of which the first is its box. It stands at the foot of the screen by default."""
    layout = scene.layout
    if layout.tall:
        from pyramid.ui.tall.widgets import tall_panel

        return tall_panel(scene, title, colour, options, choice)
    unit = layout.unit
    row = layout.line + unit
    lines = title.split("\n") if title else []
    bottom = bottom or layout.height
    y = bottom - row * (len(lines) + bool(options)) - unit
    x = 0
    if len(lines) == 1 and not options:
        # A tab as wide as an odd number of cards: it hides less, and is quicker to take down.
        cards = (scene.art.measure(title) + 4 * unit) // layout.card_w + 1 | 1
        x = (layout.width - cards * layout.card_w) // 2 if cards < 7 else 0
    width = layout.width - 2 * x
    items = [fill(x, y, width, bottom - y, NIGHT), fill(x, y, width, 1, GOLD)]
    if bottom < layout.height:
        items.append(fill(x, bottom - 1, width, 1, GOLD))
    for line in lines:
        items.append(scene.text(line, layout.width // 2, y + 1 + unit, colour, 1))
        colour = IVORY
        y += row
    for i, box in enumerate(option_boxes(scene, options, bottom)):
        if i == choice:
            items.append(box)
        colour = NIGHT if i == choice else IVORY
        items.append(scene.text(options[i][0], (box[0] + box[2]) // 2, box[1] + unit, colour, 1))
    return items


def option_boxes(scene: Scene, options: Labelled, bottom: int) -> list[Item]:
    """They share the screen's width, each by the length of its label."""
    layout = scene.layout
    widths = [scene.art.measure(label) for label, _ in options]
    spare = layout.width - sum(widths)
    boxes = []
    x = 0
    for i, width in enumerate(widths):
        width += (spare + i) // len(widths)
        boxes.append(fill(x, bottom - layout.bar, width, layout.bar, GOLD))
        x += width
    return boxes
