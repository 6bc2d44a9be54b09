"""All that the table shows: the game, and the cursor, marks and messages around it."""

from __future__ import annotations

from micropython import const

from pyramid.core.rules import DRAW, places
from pyramid.ui.drawing import words  # noqa: F401 (so that screens share it and need not load it)
from pyramid.ui.drawing.layout import COLUMNS, FACE, STOCK, WASTE
from pyramid.ui.drawing.theme import CORAL, GOLD, IVORY

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pyramid.core.game import Game
    from pyramid.core.rules import Position
    from pyramid.ui.drawing.scene import Item
    from pyramid.ui.screen import Options

TAKE_BACK = -2  # as a hint
_GUARD_MS = const(600)


class TableState:
    """The buttons and the coach change it, and the view draws it."""

    def __init__(self) -> None:
        self.stale = True  # whichever screen is showing has more to tell the scene
        self.cursor = self.last_place = 24  # the second is where it last was in the pyramid
        self.to_deal = False  # the cards are yet to be seen being dealt
        self.bars = -1  # of the battery: 0-3, or -1 where it cannot be sensed
        self.prompt = ""  # what the table says when it has no note: it outlasts presses
        self.floor = 0  # the top of the tracker, while that is up
        self.can_finish = False  # with no further draw
        self.by_touch = False  # so there is no cursor to show
        self.guard_ms = 0  # a new panel takes no press for this long

    def reset(self, game: Game) -> None:
        """The position has changed."""
        self.game = game
        self.stops = stops(game)
        self.cursor = nearest(self.stops, self.cursor)
        self.selected = -1
        self.carried: list[Item] = []  # the selected card, while a pointer drags it
        self.stuck = game.is_stuck()
        self.stuck_options: Options = ()
        self.fresh = True  # the table has yet to add its prompt and choices
        self.shown: object = None  # what `message` last put on the screen
        self.moved = True  # the view's cards and counters are out of date
        self.hint = -1
        self.outlook = -1  # as told with the hint
        self.why: tuple[str, Sequence[int]] | None = None  # likewise: its kind and places
        self.avoid = -1  # the losing move, once a rewind has taken it back
        self.better = -1  # a move that is starred without being asked for
        self.marked: Sequence[int] = ()  # the places that are the reason for a loss
        self.lamp = 0  # the coach's outlook, which starts as UNKNOWN
        self.guard_ms = 0
        self.dismiss()

    def pairs_with_selected(self, stop: int) -> bool:
        place = place_at(self.game, stop)
        if self.selected < 0 or place < 0:
            return False
        return self.game.pairs(place, place_at(self.game, self.selected))

    def message(self) -> tuple[str, int]:
        """The words on the panel, a line or two, and their colour."""
        if self.note:
            return self.note, self.note_colour
        return self.prompt, CORAL if self.stuck else GOLD

    def show_battery(self, bars: int) -> None:
        """Set the gauge: 0 to 3 bars, or -1 for none. At 0 it warns."""
        self.bars = bars
        self.stale = True
        if not bars and not self.offering:
            self.tell("Battery low", CORAL)

    def tell(self, note: str, colour: int = IVORY) -> None:
        """Show a message until the next press."""
        self.note = note
        self.note_colour = colour
        self.stale = True

    def offer(self, note: str, options: Options) -> None:
        """Ask a question, which stays until it is answered or dismissed."""
        self.tell(note, CORAL)
        self.options = options
        self.offering = True
        self.choice = 0
        self.guard()

    def guard(self) -> None:
        """Choices have appeared: the presses that are on their way were meant for the cards."""
        self.guard_ms = _GUARD_MS

    def dismiss(self) -> None:
        self.tell("")
        self.offering = False
        self.choice = 0
        self.options = self.stuck_options


def stops(position: Position) -> list[int]:
    """The piles and then the free cards, each from left to right."""
    found = [STOCK]
    if position.rules.open and position.stock_top() >= 0:
        found.append(FACE)
    if position.waste_top() >= 0:
        found.append(WASTE)
    keys = [COLUMNS[place] << 5 | place for place in position.free()]
    keys.sort()
    return found + [key & 31 for key in keys]


def place_at(position: Position, stop: int) -> int:
    """The place of the card at a stop; -1 at the stop that draws."""
    if stop < WASTE:
        return stop
    return position.waste_top() if stop == WASTE else position.stock_top() if stop == FACE else -1


def stops_in(position: Position, move: int) -> list[int]:
    """The stops at which a possible move is made; none if `move` is negative."""
    if move >= DRAW:
        return [STOCK]
    return [p if p < WASTE else WASTE if p - 28 < position.drawn else FACE for p in places(move)]


def nearest(choices: list[int], stop: int) -> int:
    """Where the cursor goes when `stop` may be gone: it keeps to the piles or to the pyramid."""
    if stop in choices:
        return stop
    best = STOCK
    distance = 99
    if stop < WASTE:
        for choice in choices:
            if choice < WASTE and abs(COLUMNS[choice] - COLUMNS[stop]) < distance:
                best = choice
                distance = abs(COLUMNS[choice] - COLUMNS[stop])
    return best
