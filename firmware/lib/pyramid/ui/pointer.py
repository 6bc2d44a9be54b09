"""The mouse, as the presses that a click stands for. Only the PC's window sends clicks."""

from __future__ import annotations

from pyramid.ui.platform import DOWN, LEFT, PRESSED, RIGHT, UP, A, B
from pyramid.ui.screen import bar_widths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pyramid.ui.app import App


def point(app: App, x: int, y: int, dropped: bool) -> None:
    """A click at a pixel, or the end of a drag, which only ever completes a pair."""
    if not app.wake():
        return
    table = app.table
    if app.screen is table and not table.options:
        stop = _stop_at(app, x, y)
        if stop < 0 or (dropped and not table.pairs_with_selected(stop)):
            return
        table.cursor = stop
        button = A
    elif dropped:
        return
    elif app.screen.name != "table":
        button = _on_sheet(app.screen, x, y)
    else:
        button = _on_bar(app, x, y)
    if button >= 0:
        app.event(button + PRESSED)
        app.event(button)


def _stop_at(app: App, x: int, y: int) -> int:
    layout = app.scene.layout
    for stop in reversed(app.table.stops):
        left, top = app.table.spot(stop)
        if 0 <= x - left < layout.card_w and 0 <= y - top < layout.card_h:
            return stop
    return -1


def _on_bar(app: App, x: int, y: int) -> int:
    layout = app.scene.layout
    if y >= layout.height - layout.line - 2 * layout.unit:
        for choice, width in enumerate(bar_widths(app.scene, app.screen.options)):
            x -= width
            if x < 0:
                app.screen.choice = choice
                return A
    return -1


def _on_sheet(sheet: Any, x: int, y: int) -> int:  # noqa: ANN401
    """Sheets are told apart by what they have, since their classes come and go."""
    layout = sheet.scene.layout
    row = (y - sheet.top) // sheet.pitch
    if row < 0:
        return RIGHT if hasattr(sheet, "pages") and x > layout.width * 2 // 3 else B
    if hasattr(sheet, "pages"):
        return LEFT if x < layout.width // 3 else RIGHT
    if hasattr(sheet, "digits"):
        if row >= 8:
            return A
        sheet.choice = max([0] + [i for i in range(9) if sheet.left_of(i) <= x])
        return UP if y < layout.height // 2 else DOWN
    if row >= len(sheet.options):
        return -1
    sheet.choice = row
    return A
