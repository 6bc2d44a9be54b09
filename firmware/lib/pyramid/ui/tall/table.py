"""The table on a phone, with its buttons and a tracker of tiles."""

from __future__ import annotations

from micropython import const

from pyramid.core.ledger import TRACKING
from pyramid.core.rules import DRAW, RECYCLE
from pyramid.ui import catalog
from pyramid.ui.drawing.layout import STOCK
from pyramid.ui.drawing.scene import fill
from pyramid.ui.drawing.theme import AMBER, GOLD, GREEN, HAZE, IVORY, NIGHT, SLATE, UMBER
from pyramid.ui.drawing.words import STAR_SIGN, rank_words
from pyramid.ui.platform import START
from pyramid.ui.screen import REDO, TRACKER, UNDO
from pyramid.ui.table.message import PANEL
from pyramid.ui.table.table import Table
from pyramid.ui.table.targets import Hand
from pyramid.ui.tall import layout as tall
from pyramid.ui.tall import widgets
from pyramid.ui.tall.message import table_message

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pyramid.ui.drawing.scene import Item
    from pyramid.ui.screen import Action, Target

_ACROSS = const(12)  # the tracker's tiles in a row
_TILE = const(30)
_TRACKER_ROWS = const(56)


class TallTable(Table):
    def draw(self) -> None:
        self._view.draw()
        items = widgets.corner(widgets.MENU_ICON) + self._draw_button()
        if self.session.get(TRACKING):
            items += self._tracker()
        for label, sprite, box, action in self._bar():
            lit = sprite == widgets.TRACKER_ICON and self.session.get(TRACKING)
            middle = (box[0] + box[2]) // 2
            items += widgets.key(box, UMBER if lit else SLATE)
            items.append(widgets.icon(sprite + (not action), middle, box[1] + 11))
            colour = IVORY if action else widgets.DIM
            items.append(self.scene.text(label, middle, box[1] + 42, colour, 1))
        self.scene.set(PANEL - 1, items)
        self.scene.set(PANEL, table_message(self.scene, self.state))

    def targets(self) -> Iterator[Target]:
        state = self.state
        if state.game.is_won():
            return
        hand = Hand(self)
        yield "Menu", widgets.CORNER, None, START
        yield from hand.targets()
        if not state.options and state.game.turn() >= 0:
            yield self._draw_words(), self._draw_box(), STOCK, lambda: hand.choose(STOCK)
        if self.session.get(TRACKING):
            yield "Ranks left", self._tracker_box(), None, lambda: self.stage.open(catalog.ranks)
        for label, _, box, action in self._bar():
            if action:
                yield label.split()[0], box, None, action

    def _bar(self) -> list[tuple[str, int, Item, Action | None]]:
        """Each button's label, icon, box and action. A panel's choices take their place."""
        session = self.session
        if self.state.options:
            return []
        allowed = session.allows_help()
        hint = "Hint -2" + STAR_SIGN if session.level and not session.helped else "Hint"
        buttons = (
            ("Undo", widgets.UNDO_ICON, lambda: self.obey(UNDO), allowed and session.game.moves),
            ("Redo", widgets.REDO_ICON, lambda: self.obey(REDO), session.next_redo() >= 0),
            ("Tracker", widgets.TRACKER_ICON, lambda: self.obey(TRACKER), True),
            (hint, widgets.HINT_ICON, Hand(self).offer_hint, allowed),
        )
        layout = self.scene.layout
        width = (layout.width - 14) // len(buttons)
        y = layout.height - layout.bar
        return [
            (label, sprite, fill(7 + i * width, y, width, layout.bar, 0), action if can else None)
            for i, (label, sprite, action, can) in enumerate(buttons)
        ]

    def _draw_box(self) -> Item:
        layout = self.scene.layout
        return fill(82, layout.height - tall.PILES - 3, 164, layout.card_h + 6, 0)

    def _draw_words(self) -> str:
        return "Recycle" if self.state.game.turn() == RECYCLE else "Draw"

    def _draw_button(self) -> list[Item]:
        """It is green where the coach suggests it."""
        state = self.state
        game = state.game
        box = self._draw_box()
        colour, ink = GOLD, NIGHT
        if state.options or game.turn() < 0:
            colour, ink = SLATE, widgets.DIM
        elif max(state.hint, state.better) >= DRAW:
            colour = GREEN
        words = "%d left" % game.stock_count()
        if game.turn() == RECYCLE:
            words = "for pass %d" % (game.pass_number + 1)
        middle = (box[0] + box[2]) // 2
        return widgets.key(box, colour) + [
            self.scene.text(self._draw_words(), middle, box[1] + 17, ink, 1, 2),
            self.scene.text(words, middle, box[1] + 53, ink if colour == SLATE else UMBER, 1),
        ]

    def _tracker_box(self) -> Item:
        return fill(12, self.scene.layout.height - tall.TRACKER, 366, _TRACKER_ROWS, 0)

    def _tracker(self) -> list[Item]:
        """Each card keeps its slot, in dealt order."""
        game = self.state.game
        left, top, right = self._tracker_box()[:3]
        items = widgets.plate(left, top, right - left, _TRACKER_ROWS, NIGHT)
        waste_top = game.waste_top()
        seen = self.session.seen()
        for i in range(24):
            place = 28 + i
            if game.holds(place):
                x, y = left + 4 + i % _ACROSS * _TILE, top + 4 + i // _ACROSS * 25
                paper = GOLD if place == waste_top else AMBER if place < waste_top else IVORY
                items.append(fill(x, y, _TILE - 2, 23, paper if i < seen else SLATE))
                words = rank_words(game.ranks[place]) if i < seen else "?"
                ink = NIGHT if i < seen else HAZE
                items.append(self.scene.text(words, x + _TILE // 2 - 1, y + 5, ink, 1))
        return items
