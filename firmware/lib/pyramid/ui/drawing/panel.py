"""A message along the bottom of the screen, and perhaps a row of choices under it."""

from __future__ import annotations

from micropython import const

from pyramid.ui.drawing.scene import fill
from pyramid.ui.drawing.theme import GOLD, IVORY, NIGHT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pyramid.ui.drawing.scene import Item, Scene

    Labelled = Sequence[tuple[str, object]]


def panel(scene: Scene, title: str, colour: int, options: Labelled, choice: int) -> list[Item]:
    """Its items. With a title of one line, it leaves every rank in sight."""
    layout = scene.layout
    unit = layout.unit
    row = layout.line + unit
    lines = title.split("\n")
    y = layout.height - row * (len(lines) + bool(options)) - unit
    x = 0
    if len(lines) == 1 and not options:
        # A tab as wide as an odd number of cards: it hides less, and is quicker to take down.
        cards = (scene.art.measure(title.encode()) + 4 * unit) // layout.card_w + 1 | 1
        x = (layout.width - cards * layout.card_w) // 2 if cards < 7 else 0
    width = layout.width - 2 * x
    items = [fill(x, y, width, layout.height - y, NIGHT), fill(x, y, width, 1, GOLD)]
    for line in lines:
        items.append(scene.text(line, layout.width // 2, y + 1 + unit, colour, 1))
        colour = IVORY
        y += row
    x = 0
    y = layout.height - row
    for i, width in enumerate(option_widths(scene, options)):
        if i == choice:
            items.append(fill(x, y, width, row, GOLD))
        colour = NIGHT if i == choice else IVORY
        items.append(scene.text(options[i][0], x + width // 2, y + unit, colour, 1))
        x += width
    return items


def option_widths(scene: Scene, options: Labelled) -> list[int]:
    widths = [scene.art.measure(label.encode()) for label, _ in options]
    spare = scene.layout.width - sum(widths)
    return [width + (spare + i) // len(widths) for i, width in enumerate(widths)]
