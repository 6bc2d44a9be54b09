"""The console's commands for a mouse, a finger and a keyboard's digits.

A board has none of them, so all the code for them is here, and is borrowed.
"""

from __future__ import annotations

from micropython import const

from pyramid.ui import catalog
from pyramid.ui.drawing.layout import STOCK
from pyramid.ui.drawing.panel import option_widths
from pyramid.ui.drawing.theme import SELECTED
from pyramid.ui.drawing.words import card_words
from pyramid.ui.platform import DOWN, LEFT, PRESSED, RIGHT, SELECT, UP, A, B
from pyramid.ui.remote.console import number
from pyramid.ui.screen import FINISH
from pyramid.ui.table.state import place_at

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pyramid.ui.app import App
    from pyramid.ui.drawing.scene import Scene
    from pyramid.ui.journey.map import Map
    from pyramid.ui.journey.region import Region
    from pyramid.ui.navigator import Navigator
    from pyramid.ui.screen import Options, Screen
    from pyramid.ui.screens.calendar import Calendar
    from pyramid.ui.screens.deal import Deal
    from pyramid.ui.screens.menu import Menu, Offer
    from pyramid.ui.screens.pause import Pause
    from pyramid.ui.screens.sheet import Book, Sheet
    from pyramid.ui.screens.victory import Victory
    from pyramid.ui.table.state import TableState


_BOTTOM_ROW = const(8)


def obey(app: App, command: str, words: list[str]) -> None:
    navigator = app.navigator
    if command == "type":  # a digit of a deal's number, or with none, a backspace
        digit = number(" ".join(words), 0, 9) if words else -1
        if app.power.wake():
            _type(navigator, digit)
        return
    if len(words) != 2:
        raise ValueError("Write it as: %s X Y" % command)
    x, y = number(words[0], 0, 999), number(words[1], 0, 999)
    if command == "drag":
        if navigator.on_table():
            _drag(app.scene, navigator.state, x, y)
    elif app.power.wake():
        button = _click(navigator, x, y, command == "drop")
        if button >= 0:
            app.buttons.event(button + PRESSED)
            app.buttons.event(button)


def _choice_at(scene: Scene, options: Options, x: int, y: int) -> int:
    """The option of a panel at a pixel, or -1."""
    layout = scene.layout
    if y >= layout.height - layout.line - 2 * layout.unit:
        for choice, width in enumerate(option_widths(scene, options)):
            x -= width
            if x < 0:
                return choice
    return -1


def _type(navigator: Navigator, digit: int) -> None:
    if digit >= 0 and navigator.screen().name in ("table", "pause"):
        navigator.open(catalog.deal)
    if navigator.screen().name == "deal":
        deal: Deal = navigator.screen()  # type: ignore[assignment]
        typed = deal.number() if deal.typed else 0
        typed = typed // 10 if digit < 0 else typed % 100_000_000 * 10 + digit
        deal.digits = bytearray(("%09d" % typed).encode())
        deal.choice = 8
        deal.typed = True
        deal.confirming = False


def _click(navigator: Navigator, x: int, y: int, dropped: bool) -> int:
    """Point at a pixel, or end a drag there. Returns the button that this stands for, or -1."""
    screen = navigator.screen()
    state = navigator.state
    if not navigator.on_table():
        return -1 if dropped else _MEANINGS[navigator.trail[-1][0]](screen, x, y)
    if state.can_finish and not state.note and y >= screen.scene.layout.height * 11 // 12:
        screen.obey(FINISH)  # on its prompt
        return -1
    return A if _point(screen.scene, state, x, y, dropped) else -1


def _drag(scene: Scene, state: TableState, x: int, y: int) -> None:
    """Have the selected card follow the pointer."""
    if state.selected >= 0 and not state.options:
        layout = scene.layout
        x = max(0, min(x - layout.card_w // 2, layout.width - layout.card_w))
        y = max(0, min(y - layout.card_h // 2, layout.height - layout.card_h))
        state.moved = state.moved or not state.carried
        card = state.game.cards[place_at(state.game, state.selected)]
        state.carried = [scene.card(card, SELECTED, x, y)]
        state.stale = True


def _point(scene: Scene, state: TableState, x: int, y: int, dropped: bool) -> bool:
    """Move the cursor or the choice to a pixel; True if A should be pressed there.

    The end of a drag only ever completes a pair.
    """
    if state.carried:
        state.carried = []
        state.moved = True
        state.stale = True
    if state.options:
        choice = -1 if dropped or state.guard_ms else _choice_at(scene, state.options, x, y)
        if choice >= 0:
            state.choice = choice
        return choice >= 0
    if state.tracker:
        left, top, right, bottom = state.tracker[0][:4]
        if left <= x < right and top <= y < bottom:
            state.close_tracker()
            state.stale = True
            return False
    game = state.game
    covered = [place for place in range(28) if game.holds(place) and place not in state.stops]
    for stop in reversed(covered + state.stops):
        left, top = scene.layout.spot(stop, game.rules.open)
        top -= scene.layout.lift * (stop == state.selected)
        if 0 <= x - left < scene.layout.card_w and 0 <= y - top < scene.layout.card_h:
            if stop in covered:
                state.tell(card_words(game.cards[stop]) + " is still covered")
            elif not dropped or state.pairs_with_selected(stop):
                state.cursor = stop
                return True
            elif 0 <= state.selected != stop and stop != STOCK:
                state.tell("Those two do not make 13")
            break
    return False


# On each screen above the table, a click lights a choice and returns a button to press, or -1.


def _row(sheet: Sheet, y: int) -> int:
    """It is negative on the title, where a click leaves the sheet."""
    return (y - sheet.top) // sheet.pitch


def _choose(sheet: Sheet, choice: int) -> int:
    """Light what was clicked. A question about something else lapses."""
    sheet.confirming = sheet.confirming and choice == sheet.choice
    sheet.choice = choice
    return A


def _menu(menu: Menu, x: int, y: int) -> int:
    row = _row(menu, y)
    count = len(menu.options)
    if row < 0:
        return B
    on_bar = x >= menu.scene.layout.width - 2 * menu.margin
    if count > menu.visible and (row >= menu.visible or on_bar):  # on to the next screenful
        menu.choice = min(menu.first + menu.visible, count) - 1
        return DOWN
    return _choose(menu, menu.first + row) if menu.first + row < count else -1


def _offer(offer: Offer, x: int, y: int) -> int:
    choice = _choice_at(offer.scene, offer.options, x, y)
    return B if y < offer.top else -1 if choice < 0 else _choose(offer, choice)


def _book(book: Book, x: int, y: int) -> int:
    width = book.scene.layout.width
    if x > width * 2 // 3:
        return RIGHT
    if y < book.top:
        return B
    if book.name == "help" and not book.page and _row(book, y) >= _BOTTOM_ROW:
        return SELECT
    return LEFT if x < width // 3 else RIGHT


def _pause(pause: Pause, x: int, y: int) -> int:
    tab = pause.choice // pause.TAB
    row = _row(pause, y)
    if row >= 0:
        return _choose(pause, pause.TAB * tab + row) if row < len(pause.tabs[tab]) else -1
    share = 160 * x // pause.scene.layout.width
    clicked = (share >= pause.EDGES[1]) + (share >= pause.EDGES[2])
    if clicked == tab:
        return B
    pause.turn_to(clicked)
    return -1


def _deal(deal: Deal, x: int, y: int) -> int:
    row = _row(deal, y)
    if not 0 <= row < _BOTTOM_ROW:
        return B if row < 0 else A
    deal.choice = max([0] + [i for i in range(9) if deal.left_of(i) <= x])
    return UP if y < deal.scene.layout.height // 2 else DOWN


def _calendar(calendar: Calendar, x: int, y: int) -> int:
    width = calendar.scene.layout.width
    if y < calendar.top:
        if x < width // 2:
            return B
        calendar.jump(1 if x > width * 3 // 4 else -1)
        return -1
    calendar.by_month = False
    for day in range(calendar.first, calendar.end):
        left, top, right, bottom, _, _, _ = calendar.spot(day, 0)
        if left <= x <= right and top <= y <= bottom:
            return _choose(calendar, day)
    return A if _row(calendar, y) >= _BOTTOM_ROW else -1


def _map(nile: Map, x: int, y: int) -> int:
    layout = nile.scene.layout
    if nile.top <= y < layout.plinth:
        nile.choice = nile.nearest(x * 160 // layout.width, y * 128 // layout.height + 2)
    return B if y < nile.top else A


def _region(region: Region, x: int, y: int) -> int:
    if y < region.top:
        return B
    if region.telling or y >= region.scene.layout.plinth:
        return A
    for index in range(10):
        left, top, right, bottom, _, _, _ = region.spot(index)
        if left <= x < right and top <= y < bottom:
            return _choose(region, index)
    return SELECT


def _skies(skies: Sheet, x: int, y: int) -> int:
    return B if y < skies.top else (LEFT, A, A, RIGHT)[min(3, 4 * x // skies.scene.layout.width)]


def _anywhere(sheet: Sheet, x: int, y: int) -> int:
    return B if y < sheet.top else A


def _replay(replay: Screen, x: int, y: int) -> int:
    """The bottom line is in thirds. Above it, all counts as the middle one."""
    layout = replay.scene.layout
    on_line = y >= layout.height - 2 * layout.line
    return (LEFT, RIGHT, B)[min(3 * x // layout.width, 2) if on_line else 1]


def _victory(victory: Victory, x: int, y: int) -> int:
    if not victory.guard_ms:  # or else a click only hurries it
        choice = _choice_at(victory.scene, victory.options, x, y)
        if choice < 0:
            return -1
        victory.choice = choice
    return A


_MEANINGS: dict[object, Callable[[Any, int, int], int]] = {
    catalog.pause: _pause, catalog.deal: _deal, catalog.calendar: _calendar,
    catalog.settings: _menu, catalog.history: _menu,
    catalog.statistics: _book, catalog.how_to_play: _book,
    catalog.run: _offer, catalog.prize: _offer,
    catalog.notice: _anywhere, catalog.ending: _anywhere,
    catalog.victory: _victory, catalog.replay: _replay,
    catalog.journey_map: _map, catalog.region: _region, catalog.skies: _skies,
}  # fmt: skip
