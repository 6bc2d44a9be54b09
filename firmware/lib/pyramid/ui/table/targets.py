"""What the table offers to a finger or a mouse. Only the pointer calls for this code."""

from __future__ import annotations

from micropython import const

from pyramid.core.cards import card_name
from pyramid.core.rules import RECYCLE
from pyramid.ui import catalog
from pyramid.ui.drawing.layout import DISCARDS, FACE, STOCK
from pyramid.ui.drawing.panel import option_boxes
from pyramid.ui.drawing.scene import fill
from pyramid.ui.drawing.theme import SELECTED
from pyramid.ui.drawing.words import HELP_COST, card_words
from pyramid.ui.platform import A
from pyramid.ui.screen import FINISH, HINT
from pyramid.ui.table.message import PANEL
from pyramid.ui.table.state import place_at

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pyramid.ui.drawing.scene import Item
    from pyramid.ui.screen import Target
    from pyramid.ui.table.table import Table


class Hand:
    """Plays on a table by pointing at it. A card's target has its stop for a `choice`."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._state = table.state
        self._scene = table.scene

    def targets(self) -> Iterator[Target]:
        state = self._state
        if state.game.is_won():
            return
        message = self._scene.layers[PANEL]
        if message and state.can_finish and not state.note and not state.options:
            yield "Finish", message[0], None, lambda: self._table.obey(FINISH)
        elif message:
            layout = self._scene.layout
            bottom = layout.height if layout.tall else message[0][3]
            for choice, box in enumerate(option_boxes(self._scene, state.options, bottom)):
                yield self._option(choice, box)
            yield "", message[0], None, None
        if state.floor:
            tracker = self._scene.layers[PANEL - 1][0]
            yield "Ranks left", tracker, None, lambda: self._table.stage.open(catalog.ranks)
            yield "", tracker, None, None
        if not state.options:
            yield from self._cards()

    def choose(self, stop: int) -> None:
        self._state.cursor = stop
        self._press_a()

    def draw(self) -> None:
        if not self._state.options:
            self.choose(STOCK)

    def offer_hint(self) -> None:
        """A hint, which is asked about first where it would cost stars."""
        table = self._table
        if table.session.level and not table.session.helped:
            hint = "Take the hint", lambda: table.obey(HINT)
            self._state.offer("A hint " + HELP_COST, (("Stay here", self._state.dismiss), hint))
        else:
            table.obey(HINT)

    def pick_up(self, stop: int) -> bool:
        """Select a card, to be carried. False if there is none at that stop."""
        state = self._state
        place = place_at(state.game, stop)
        if place < 0 or stop not in state.stops:
            return False
        self._table.advice.cancel()
        state.selected = -1
        if not state.game.is_king(place):
            self.choose(stop)
        state.selected = stop
        return True

    def carry(self, x: int, y: int) -> None:
        """Have the selected card follow the pointer."""
        state = self._state
        if state.selected >= 0 and not state.options:
            layout = self._scene.layout
            x = max(0, min(x - layout.card_w // 2, layout.width - layout.card_w))
            y = max(0, min(y - layout.card_h // 2, layout.height - layout.card_h))
            state.moved = state.moved or not state.carried
            card = state.game.cards[place_at(state.game, state.selected)]
            state.carried = [self._scene.card(card, SELECTED, x, y)]

    def drop(self, x: int, y: int) -> None:
        """It only ever completes a pair, or lays a king on the discards."""
        state = self._state
        state.carried = []
        state.moved = True
        held = state.selected
        if held < 0 or state.options:
            return
        if state.game.is_king(place_at(state.game, held)):
            state.selected = -1
            if self._reach(DISCARDS, x, y) < 6:
                self.choose(held)
            return
        near = [stop for stop in state.stops if stop != held and self._reach(stop, x, y) < 6]
        partners = [(self._reach(s, x, y), s) for s in near if state.pairs_with_selected(s)]
        if partners and self._reach(held, x, y) > min(partners)[0]:
            self.choose(min(partners)[1])
        elif [stop for stop in near if stop != STOCK and self._reach(stop, x, y) < 4]:
            state.tell("Those two do not make 13")

    def _reach(self, stop: int, x: int, y: int) -> int:
        """How far a pixel is from a card's middle, in eighths of the card. Under 4 is on it."""
        left, top, right, bottom = self._box(stop)[:4]
        across = 4 * abs(2 * x + 1 - left - right) // (right - left)
        return max(across, 4 * abs(2 * y + 1 - top - bottom) // (bottom - top))

    def _box(self, stop: int) -> Item:
        layout = self._scene.layout
        x, y = layout.spot(stop, self._state.game.rules.open)
        y -= layout.lift * (stop == self._state.selected)
        return fill(x, y, layout.card_w, layout.card_h, 0)

    def _cards(self) -> Iterator[Target]:
        state = self._state
        game = state.game
        for stop in state.stops[1:]:
            yield self._card(card_name(game.cards[place_at(game, stop)]), self._box(stop), stop)
        box = self._box(STOCK)
        label = "Recycle" if game.turn() == RECYCLE else "Draw"
        tall = self._scene.layout.tall  # which has a button with that label
        if FACE not in state.stops:
            yield self._card("Stock" if tall else label, box, STOCK)
        elif not tall:  # only an edge of it shows
            edge = fill(box[0], box[1], self._box(FACE)[0] - box[0], box[3] - box[1], 0)
            yield self._card(label, edge, STOCK)
        for place in range(27, -1, -1):
            if game.holds(place) and place not in state.stops:
                yield self._covered(place)

    def _card(self, label: str, box: Item, stop: int) -> Target:
        return label, box, stop, lambda: self.choose(stop)

    def _covered(self, place: int) -> Target:
        words = card_words(self._state.game.cards[place]) + " is still covered"
        return "", self._box(place), None, lambda: self._state.tell(words)

    def _option(self, choice: int, box: Item) -> Target:
        def answer() -> None:
            if not self._state.guard_ms:
                self._state.choice = choice
                self._press_a()

        return self._state.options[choice][0], box, None, answer

    def _press_a(self) -> None:
        self._table.press(A, 0)
        self._table.release(A, 0)
