"""The table as items in the scene: cards, counters, marks and the bar."""

from __future__ import annotations

from pyramid.core.ledger import LAMP, SHOW_CLOCK
from pyramid.core.rules import RECYCLE
from pyramid.ui.cursor import place_at, stops_in
from pyramid.ui.layout import FACE, ROWS, STOCK, WASTE
from pyramid.ui.scene import NOTHING, SPRITE
from pyramid.ui.screen import bar
from pyramid.ui.theme import (
    AVOID,
    BACK,
    BATTERY,
    CORAL,
    COVERED,
    CURSOR,
    DUST,
    FREE,
    GOLD,
    HAZE,
    HINT,
    IVORY,
    OUTLOOK,
    RECYCLE_SLOT,
    SELECTED,
    SLOT,
    SPENT_SLOT,
)
from pyramid.ui.words import DIGIT_SPACE, GRADE_WORDS, INFINITY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pyramid.ui.scene import Item
    from pyramid.ui.table import Table

_PYRAMID, _PILES, _COUNTERS, _MARKS, _BAR = range(5)


class TableView:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._scene = table.scene
        self._session = table.session
        layout = table.scene.layout
        self._right = layout.width - 2 * layout.unit - layout.card_w - 1  # beside the discards
        self._below = layout.lift + layout.card_h + layout.unit  # under the piles
        self._digits = bytearray(b"000:00")
        y = layout.lift + layout.line
        self._clock = table.scene.text(self._digits, self._right, y, IVORY, 2)
        self._seconds = -1
        self._lifted = -1
        table.moved = True
        self._looks = bytearray(28)
        table.scene.set(_PYRAMID, [NOTHING] * 28)

    def draw(self) -> None:
        table = self._table
        scene = self._scene
        if table.moved or self._lifted != table.selected:
            self._lifted = table.selected
            shown = self._session.game.pyramid
            for move in table.sweep:
                shown |= 1 << (move & 63) | 1 << (move >> 6)
            self._pyramid(shown)
            scene.set(_PILES, self._piles())
            if table.moved:
                scene.set(_COUNTERS, self._counters(28 - bin(shown).count("1")))
                self.show_time()
            table.moved = False
        scene.set(_MARKS, self._marks())
        title = table.note or ("No more moves" if table.stuck else "")
        colour = table.note_colour if table.note else CORAL
        scene.set(_BAR, bar(scene, title, colour, table.options, table.choice) if title else [])

    def show_time(self) -> None:
        """Rewrite the clock in place, since it ticks while idle, when nothing may allocate."""
        seconds = self._session.ledger.clock_ms // 1000
        if seconds == self._seconds:
            return
        self._seconds = seconds
        digits = self._digits
        minutes = min(seconds // 60, 999)
        digits[0] = 48 + minutes // 100 if minutes > 99 else DIGIT_SPACE
        digits[1] = 48 + minutes // 10 % 10 if minutes > 9 else DIGIT_SPACE
        digits[2] = 48 + minutes % 10
        digits[4] = 48 + seconds % 60 // 10
        digits[5] = 48 + seconds % 10
        if self._session.values[SHOW_CLOCK]:
            self._scene.touch(self._clock)

    def _card(self, stop: int) -> Item:
        game = self._session.game
        body = SELECTED if stop == self._table.selected else FREE
        return self._scene.card(game.cards[place_at(game, stop)], body, *self._table.spot(stop))

    def _pyramid(self, shown: int) -> None:
        """Replace the cards whose looks have changed; to compare them all would take too long."""
        scene = self._scene
        layout = scene.layout
        looks = self._looks
        items = scene.layers[_PYRAMID]
        for place in range(28):
            covers = shown >> place + ROWS[place] + 1 & 3
            look = shown >> place & 1 and (4 + covers + 8 * (place == self._lifted))
            if look == looks[place]:
                continue
            looks[place] = look
            item = self._card(place) if look else NOTHING
            if look and covers:
                x, y, right, bottom, kind, card, _ = item
                if covers == 3:  # only its top shows, and what is behind the others' corners
                    bottom = y + layout.step + layout.lift
                item = (x, y, right, bottom, kind, card, COVERED)
            old = items[place]
            items[place] = item
            if old[5:] != item[5:] or old[1] != item[1]:  # else only what covers it has changed
                scene.touch(old)
                scene.touch(item)

    def _piles(self) -> list[Item]:
        scene = self._scene
        game = self._session.game
        stops = self._table.stops
        stock = RECYCLE_SLOT if game.turn() == RECYCLE else SPENT_SLOT
        items = [scene.sprite(BACK if game.stock_top() >= 0 else stock, *self._table.spot(STOCK))]
        if FACE in stops:
            items.append(self._card(FACE))
        if WASTE in stops:
            items.append(self._card(WASTE))
        else:
            items.append(scene.sprite(SLOT, *self._table.spot(WASTE)))
        x = self._right + scene.layout.unit + 1
        y = scene.layout.lift
        if game.log:
            last = game.log[-1 - len(self._table.sweep)] & 63
            items.append(scene.card(game.cards[last], COVERED, x, y))
        else:
            items.append(scene.sprite(SLOT, x, y))
        return items

    def _counters(self, cleared: int) -> list[Item]:
        """Numbers are items apart from their words, so that a move repaints one tile for each."""
        session = self._session
        game = session.game
        layout = self._scene.layout
        text = self._scene.text
        left = 2 * layout.unit
        right = layout.width - left
        y = self._below
        stock = text(str(game.stock_count()), left, y, IVORY)
        moves = text(
            " mv" if game.moves > 99 else " move" if game.moves == 1 else " moves",
            self._right,
            layout.lift,
            HAZE,
            2,
        )
        total = text("/28", self._right, layout.lift + 2 * layout.line, GOLD, 2)
        passes = "Pass %d/%s" % (game.pass_number, game.passes or INFINITY)
        record = session.record
        proof = GRADE_WORDS[1 + record.grade] if record else "Unproven"
        items = [
            stock,
            text(" left", stock[2] + 1, y, HAZE),
            text(passes if game.pass_number < 10 else passes[:-2], left, y + layout.line, HAZE),
            text(str(game.moves), moves[0] - 1, layout.lift, IVORY, 2),
            moves,
            text(str(cleared), total[0] - 1, total[1], GOLD, 2),
            total,
            text(("#%d" if game.deal < 10**8 else "%d") % game.deal, right, y, IVORY, 2),
            text(proof, right, y + layout.line, HAZE if record else CORAL, 2),
        ]
        if session.values[SHOW_CLOCK]:
            items.append(self._clock)
        return items

    def _marks(self) -> list[Item]:
        table = self._table
        advice = table.advice
        game = self._session.game
        items = [self._mark(DUST + table.dust_frame, stop) for stop in table.dust]
        if game.pyramid and not table.options:
            items.append(self._mark(CURSOR, table.cursor))
        for move, sprite in ((advice.hint, HINT), (advice.avoid, AVOID)):
            for stop in stops_in(game, move):
                items.append(self._mark(sprite, stop))
        layout = self._scene.layout
        y = self._below + 2 * layout.line + layout.unit
        if self._session.values[LAMP] and game.pyramid:
            items.append(self._scene.sprite(OUTLOOK + advice.lamp, 2 * layout.unit, y))
        bars = table.app.power.bars
        if bars >= 0:
            x = layout.width - layout.card_w - 2 * layout.unit
            items.append(self._scene.sprite(BATTERY + bars, x, y))
        return items

    def _mark(self, sprite: int, stop: int) -> Item:
        x, y = self._table.spot(stop)
        layout = self._scene.layout
        # Under open rules only an edge of the stock shows, beside its face-up card.
        edge = stop == STOCK and sprite == CURSOR and FACE in self._table.stops
        right = self._table.spot(FACE)[0] if edge else x + layout.card_w
        return (x, y, right, y + layout.card_h, SPRITE, sprite, 0)
