"""The table as items in the scene: cards, counters, captions and marks.

The scene paints in the order that it is told, so what the player is waiting for is told first.
"""

from __future__ import annotations

from micropython import const

from pyramid.core.ledger import FREE, LAMP, PACK, SHOW_CLOCK
from pyramid.core.play import score
from pyramid.core.rules import RECYCLE
from pyramid.ui.drawing import theme
from pyramid.ui.drawing.layout import ALL_DEALT, DISCARDS, FACE, PYRAMID, ROWS, STOCK, WASTE
from pyramid.ui.drawing.scene import CARD, NOTHING, SPRITE, fill
from pyramid.ui.drawing.words import DIGIT_SPACE, GRADE_WORDS, INFINITY, STAR_SIGN, game_words
from pyramid.ui.table.state import place_at, stops_in

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.core.game import Game
    from pyramid.core.session import Session
    from pyramid.ui.drawing.scene import Item, Scene
    from pyramid.ui.table.state import TableState

_CARDS = const(0)  # the layers
_COUNTERS = const(1)
_MARKS = const(2)
_MOVING = const(5)  # over the tracker and the message
_PILES = const(28)  # after the pyramid's cards: the stock, its face, the waste, the discards
_NUMBERS = const(10)  # the counters' first items; the captions and the clock follow
_FEW_MOVES = const(5)


class TableView:
    def __init__(self, session: Session, scene: Scene, state: TableState) -> None:
        self.state = state
        self._scene = scene
        self._session = session
        self.settle()
        layout = scene.layout
        self._digits = bytearray(b"000:00")
        y = layout.lift + layout.lead
        self._clock = scene.text(self._digits, layout.right, y, theme.IVORY, 2)
        self._seconds = self._lifted = -1
        self._looks = bytearray(28)
        self._counts: list[object] = [None] * 6
        scene.set_scenery(session.scenery())
        _touch_by_rows(scene)
        captions = _captions(scene, session, layout.width - 2 * layout.unit, layout.below)
        if session.get(SHOW_CLOCK):
            captions.append(self._clock)
        scene.layers[_CARDS] = [NOTHING] * (_PILES + 4)
        scene.layers[_COUNTERS] = [NOTHING] * _NUMBERS + captions
        self.show_time()

    def settle(self) -> None:
        """Show the game as it stands. These are for `motion` to set while a move is shown."""
        self.flying: list[Item] = []
        self.held: tuple[int, ...] = ()  # piles that stay as they are until something lands
        self.earlier: Game | None = None  # the position to show, while moves are yet to be shown
        self.dealt = ALL_DEALT

    def draw(self) -> None:
        state = self.state
        scene = self._scene
        game = self.earlier or state.game
        moved = state.moved
        state.moved = False
        unfinished = scene.dirty  # of a frame that a press has cut into
        scene.dirty = []
        scene.set(_MARKS, self._marks())
        scene.set(_MOVING, state.carried or self.flying)
        if moved or self._lifted != state.selected:
            self._lifted = state.selected
            self._piles(game, self.held)
            if PYRAMID not in self.held:
                self._pyramid(game, self.dealt)
        if moved and not self.held:
            self._counters(game)
        if self._session.level and self._is_new(5, self._session.helped):
            self._stakes()
        scene.dirty += unfinished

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
        if self._session.get(SHOW_CLOCK):
            self._scene.touch(self._clock)

    def spot(self, stop: int) -> tuple[int, int]:
        """The top left corner of the card at a stop."""
        layout = self._scene.layout
        x, y = layout.spot(stop, self.state.game.rules.open)
        return x, y - layout.lift if stop == self.state.selected else y

    def _card(self, card: int, stop: int) -> Item:
        body = theme.FREE
        if stop == self.state.selected:
            if self.state.carried:
                return self._scene.sprite(theme.SLOT, *self.spot(stop))
            body = theme.SELECTED
        return self._scene.card(card, body, *self.spot(stop))

    def _pyramid(self, game: Game, dealt: int) -> None:
        """Replace the cards whose looks have changed; to compare them all would take too long."""
        scene = self._scene
        layout = scene.layout
        looks = self._looks
        items = scene.layers[_CARDS]
        shown = game.pyramid & (1 << dealt * (dealt + 1) // 2) - 1 if dealt < 7 else game.pyramid
        face_up = dealt * (dealt - 1) // 2
        lifted = self._lifted
        for place in range(28):
            covers = shown >> place + ROWS[place] + 1 & 3
            look = shown >> place & 1 and 4 + covers + 8 * (place == lifted) + 16 * (
                place < face_up
            )
            if place == lifted and self.state.carried:
                look = 0
            if look == looks[place]:
                continue
            looks[place] = look
            old = items[place]
            item = NOTHING
            if look:
                x, y, right, bottom, _, card, body = self._card(game.cards[place], place)
                if covers:
                    body = theme.COVERED
                if covers == 3 and not layout.tall:  # only its top shows
                    bottom = y + layout.step
                item = (x, y, right, bottom, CARD, card, body if place < face_up else theme.BACK)
            items[place] = item
            if old[1] != item[1]:
                scene.touch(item)
                scene.touch(old)
            elif old[6] != item[6]:  # else only what covers it has changed
                scene.touch(item)

    def _piles(self, game: Game, held: tuple[int, ...]) -> None:
        scene = self._scene
        if WASTE not in held:
            top = game.waste_top()
            if top >= 0:
                scene.put(_CARDS, _PILES + 2, self._card(game.cards[top], WASTE))
            else:
                scene.put(_CARDS, _PILES + 2, scene.sprite(theme.SLOT, *self.spot(WASTE)))
        if STOCK not in held:
            top = game.stock_top()
            x, y = self.spot(STOCK)
            if top >= 0:
                pile = scene.back(x, y)
                face = self._card(game.cards[top], FACE) if game.rules.open else NOTHING
            else:
                pile = scene.sprite(theme.SLOT, x, y)
                sign = theme.RECYCLE_SIGN if game.turn() == RECYCLE else theme.SPENT_SIGN
                face = scene.sprite(sign, x, y)
            scene.put(_CARDS, _PILES, pile)
            scene.put(_CARDS, _PILES + 1, face)
        if DISCARDS not in held:
            x, y = self.spot(DISCARDS)
            if game.log:
                last = scene.card(game.cards[game.log[-1] & 63], theme.COVERED, x, y)
            else:
                last = scene.sprite(theme.SLOT, x, y)
            scene.put(_CARDS, _PILES + 3, last)

    def _counters(self, game: Game) -> None:
        """Only those that have changed are made anew."""
        layout = self._scene.layout
        left = 2 * layout.unit
        y = layout.below
        line = layout.lead
        if self._is_new(0, game.talon >> game.drawn):
            self._count(0, game.stock_count(), " left", left, y, theme.IVORY)
        if self._is_new(1, game.moves):
            moves = game.moves
            colour = theme.IVORY
            words = " mv" if moves > 99 else " move" if moves == 1 else " moves"
            if game.move_limit:
                moves = game.move_limit - moves
                colour = theme.IVORY if moves > _FEW_MOVES else theme.CORAL
                words = " to go"
            self._count(2, moves, words, layout.right, layout.lift, colour)
        if self._is_new(2, game.pyramid):
            self._count(4, game.cleared(), "/28", left, y + 2 * line, theme.IVORY)
        if self._is_new(3, game.pass_number):
            words = "Pass %d/%s" % (game.pass_number, game.rules.passes or INFINITY)
            words = words if game.pass_number < 10 else words[:-2]
            self._scene.put(_COUNTERS, 6, self._scene.text(words, left, y + line, theme.HAZE))
        if self._is_new(4, (game.talon, game.pyramid)):
            points = self._session.banked() + score(game)
            words = " pts" if points < 1000 else ""
            self._count(7, points, words, layout.right, layout.lift + 2 * line, theme.GOLD)

    def _stakes(self) -> None:
        """In a level: what help would cost, or that it has been taken."""
        layout = self._scene.layout
        words, colour = ("Max 1", theme.CORAL) if self._session.helped else ("Help -2", theme.GOLD)
        x, y = layout.width - 2 * layout.unit, layout.below + layout.lead
        self._scene.put(_COUNTERS, 9, self._scene.text(words + STAR_SIGN, x, y, colour, 2))

    def _is_new(self, counter: int, value: object) -> bool:
        before = self._counts[counter]
        self._counts[counter] = value
        return value != before

    def _count(self, index: int, number: int, words: str, x: int, y: int, colour: int) -> None:
        """A number is an item apart from its words, so that a move repaints one tile of the two."""
        scene = self._scene
        if x == scene.layout.right:
            after = scene.text(words, x, y, theme.HAZE, 2)
            digits = scene.text(str(number), after[0] - 1, y, colour, 2)
        else:
            digits = scene.text(str(number), x, y, colour)
            after = scene.text(words, digits[2] + 1, y, theme.HAZE)
        scene.put(_COUNTERS, index, digits)
        scene.put(_COUNTERS, index + 1, after)

    def _marks(self) -> list[Item]:
        state = self.state
        game = state.game
        scene = self._scene
        layout = scene.layout
        items: list[Item] = []
        settled = self.dealt == ALL_DEALT and not self.earlier and PYRAMID not in self.held
        for place in state.marked:
            for stop in (place,) if place < 28 else state.stops:
                if place_at(game, stop) == place and game.holds(place) and stop != state.selected:
                    x, y = self.spot(stop)
                    right, bottom = x + layout.card_w, y + layout.head
                    items.append((x, y, right, bottom, CARD, game.cards[place], theme.DOOMED))
        if settled and not state.options and not state.by_touch and not game.is_won():
            items.append(self._mark(theme.CURSOR, state.cursor))
        self._badge(items, theme.AVOID, state.avoid)
        self._badge(items, theme.HINT, state.hint)
        self._badge(items, theme.HINT, state.better)
        lamp = self._session.get(LAMP) and not game.is_won()
        if lamp or state.bars >= 0:
            y = layout.below + 3 * layout.lead + layout.unit
            if lamp and self._session.allows_help():
                items.append(scene.sprite(theme.OUTLOOK + state.lamp, 2 * layout.unit, y))
            if state.bars >= 0:
                x = layout.width - layout.card_w - 2 * layout.unit
                items.append(scene.sprite(theme.BATTERY + state.bars, x, y))
        return items

    def _badge(self, items: list[Item], sprite: int, move: int) -> None:
        if move >= 0:
            items += [self._mark(sprite, stop) for stop in stops_in(self.state.game, move)]

    def _mark(self, sprite: int, stop: int) -> Item:
        x, y = self.spot(stop)
        layout = self._scene.layout
        # Under open rules only an edge of the stock shows, beside its face-up card.
        edge = stop == STOCK and FACE in self.state.stops
        right = self.spot(FACE)[0] if edge else x + layout.card_w
        return (x, y, right, y + layout.card_h, SPRITE, sprite, 0)


def _touch_by_rows(scene: Scene) -> None:
    """Mark the screen for painting in bands that line up with the rows of cards, cutting none."""
    layout = scene.layout
    bands = []
    top = 0
    for row in range(7):
        x, y = layout.spot(row * (row + 1) // 2, False)
        x = -(-x % layout.card_w)
        bottom = y + layout.step if row < 6 else layout.height
        bands.append(fill(x, top, layout.width - x, bottom - top, 0))
        top = bottom
    scene.touch_all(bands)


def _captions(scene: Scene, session: Session, x: int, y: int) -> list[Item]:
    """Up to three lines, whose top right corner is at x, y. Each has less room than the last."""
    deal = session.game.deal
    if session.pack:
        layout = scene.layout
        beside = layout.spot(2 if layout.tall else 5, False)[0]  # the card that it must not touch
        name = scene.art.fit(session.pack, x - beside - layout.card_w - layout.unit)
    elif FREE < session.mode < PACK:
        name = game_words(session.mode, session.number)
    else:
        name = ("#%d" if deal < 10**8 else "%d") % deal if deal else "Own deck"
    lines = [(name, theme.IVORY)]
    if session.unwinnable:
        lines += [("Cannot", theme.CORAL), ("be won", theme.CORAL)]
    elif not (session.record or session.level):
        lines.append(("Unproven", theme.CORAL))
    else:
        if session.level:
            lines.append(("", 0))  # for the stakes
        elif is_no_guess(session):
            lines.append(("No guess", theme.GREEN))
        if session.record:
            lines.append((GRADE_WORDS[1 + session.record.grade], theme.HAZE))
    step = scene.layout.lead
    return [scene.text(words, x, y + i * step, ink, 2) for i, (words, ink) in enumerate(lines)]


def is_no_guess(session: Session) -> bool:
    """Whether the deal is known to be winnable after a pass spent on looking."""
    game = session.game
    if not session.record or game.move_limit:  # looking would use up the moves
        return False
    return not game.rules.passes or 0 < session.record.fewest_passes < game.rules.passes
