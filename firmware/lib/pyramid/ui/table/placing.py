"""Where a panel hides least of the table. It is borrowed."""

from __future__ import annotations

from micropython import const

from pyramid.ui.drawing.layout import WASTE
from pyramid.ui.table.state import place_at, stops_in

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.ui.drawing.layout import Layout
    from pyramid.ui.table.state import TableState

# The harm of lying on a card's rank and suit, and of lying only on the rest of it.
_COVERED = (1, 0)
_PLAYABLE = (8, 0)
_TAUGHT = (8, 3)  # the same, to a player who is in the lesson
_PILE = (30, 30)
_NAMED = (10_000, 100)


def find_room(layout: Layout, state: TableState, title: str) -> tuple[str, int]:
    """The panel's words and its bottom. Two rows at the foot of the screen leave every rank clear.

    So where a third would hide a card that is named, wherever it lay, the last line is left out.
    """
    height = layout.bar * (title.count("\n") + 1 + bool(state.options)) + layout.unit
    cards = _cards(layout, state)
    bottoms = [state.floor or layout.height, layout.height]
    bottoms += [max(height, layout.top + row * layout.step) for row in range(7)]
    harms = [_harm(layout, cards, bottom - height, bottom) for bottom in bottoms]
    if min(harms) >= _NAMED[0] and "\n" in title:
        return find_room(layout, state, title.split("\n")[0].replace(". Then", ""))
    return title, bottoms[harms.index(min(harms))]


def _cards(layout: Layout, state: TableState) -> list[tuple[int, tuple[int, int]]]:
    """The top of each card in sight, and the harms of hiding it."""
    game = state.game
    named = stops_in(game, state.hint) + stops_in(game, state.better) + stops_in(game, state.avoid)
    playable = _PLAYABLE if state.note or state.options else _TAUGHT
    cards = []
    for stop in range(WASTE + 3):
        if stop in state.stops or (stop < WASTE and game.holds(stop)):
            harms = _PILE if stop >= WASTE else playable if stop in state.stops else _COVERED
            if stop in named or place_at(game, stop) in state.marked:
                harms = _NAMED if stop in state.stops else (_NAMED[0], 0)
            cards.append((layout.spot(stop, False)[1], harms))
    return cards


def _harm(layout: Layout, cards: list[tuple[int, tuple[int, int]]], top: int, bottom: int) -> int:
    total = 0 if bottom <= layout.height else _NAMED[0]
    for y, (of_rank, of_rest) in cards:
        if y < bottom and top < y + layout.head - layout.unit // 2 * 2:
            total += of_rank
        elif y < bottom and top < y + layout.card_h - layout.line:
            total += of_rest
    return total
