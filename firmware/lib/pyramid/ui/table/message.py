"""Puts the table's message and choices on the screen. It stays while the coach has the heap."""

from __future__ import annotations

from micropython import const

from pyramid.core import Borrowed
from pyramid.ui.drawing.panel import panel

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.ui.drawing.scene import Scene
    from pyramid.ui.table.state import TableState

PANEL = const(4)  # its layer


def show_message(scene: Scene, state: TableState) -> None:
    title, colour = state.message()
    options = state.options
    bottom = state.floor
    shown = title, colour, options, state.choice, bottom
    if shown == state.shown:
        return
    # One line at the foot of the screen hides nothing. On the tracker, it could hide a star.
    if title and (options or "\n" in title or (bottom and state.hint >= 0)):
        with Borrowed():
            from pyramid.ui.table.placing import find_room
        title, bottom = find_room(scene.layout, state, title)
    items = panel(scene, title, colour, options, state.choice, bottom) if title or options else []
    scene.set(PANEL, items)
    state.shown = shown
