"""The table's message on a phone: words that hide no card, and choices under the thumb."""

from __future__ import annotations

from micropython import const

from pyramid.ui.drawing.scene import fill
from pyramid.ui.drawing.theme import GOLD, NIGHT
from pyramid.ui.tall.layout import FINGER, MESSAGE
from pyramid.ui.tall.widgets import button, choices, lines, plate

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.ui.drawing.scene import Item, Scene
    from pyramid.ui.table.state import TableState


def table_message(scene: Scene, state: TableState) -> list[Item]:
    """Its items, of which the first is its box."""
    layout = scene.layout
    title, colour = state.message()
    items = []
    if title:
        rows = title.split("\n")
        width = max([scene.art.measure(row) for row in rows]) + 32
        x, y = (layout.width - width) // 2, layout.height - MESSAGE
        if state.can_finish and not state.note:
            items = button(scene, fill(x - 20, y - 4, width + 40, FINGER + 14, 0), title, True)
            items.insert(0, fill(x - 11, y + 1, width + 22, FINGER, GOLD))
        else:
            height = layout.lead * len(rows) + 14
            y += 54 - height
            items = plate(x, y, width, height, NIGHT) + lines(scene, title, colour, y + height // 2)
    return items + choices(scene, state.options, state.choice)
