"""How each kind of move looks and sounds: cards that fly, turn and sparkle. `motion` runs them."""

from __future__ import annotations

from micropython import const

from pyramid.core.ledger import STILL
from pyramid.core.play import score
from pyramid.core.rules import DRAW, RECYCLE, places
from pyramid.ui.drawing import theme
from pyramid.ui.drawing.layout import ALL_DEALT, DISCARDS, FACE, PYRAMID, ROWS, STOCK, WASTE
from pyramid.ui.drawing.scene import CARD, fill
from pyramid.ui.table.state import stops_in

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pyramid.core.game import Game
    from pyramid.ui.drawing.scene import Item
    from pyramid.ui.screen import Stage
    from pyramid.ui.table.motion import Motion
    from pyramid.ui.table.view import TableView

_WHOLE = const(256)  # as `_during` counts progress

_DEAL = (24, 523, 0, 587, 0, 659, 0, 784, 0, 880, 0, 1047)
_DRAW = (12, 784)
_RECYCLE = (30, 784, 659, 523, 784)
_UNDO = (25, 880, 659)
_KING = (35, 784, 1175, 1568)
_PAIR = (1047, 1175, 1319, 1568, 1760, 2093)  # a run of pairs climbs this scale
_ROW = (45, 1047, 1319, 1568, 2093, 2637, 2637)
_STUCK = (110, 466, 440, 294)


class Effects:
    def __init__(self, motion: Motion, stage: Stage, view: TableView) -> None:
        self._motion = motion
        self._stage = stage
        self._scene = stage.scene
        self._view = view

    def deal(self) -> None:
        self._start(self._dealing(), _DEAL)

    def play(self, moves: list[int], got_stuck: bool) -> None:
        """Show moves that have just been made. Only the first may be a turn of the stock."""
        game = self._view.state.game
        tune = _STUCK if got_stuck else _tune(game, moves[-1])
        if len(moves) > 1 and not self._stage.session.get(STILL):
            self._start(self._sweeping(game, moves, tune), ())
        else:
            self._start(self._playing(game, moves[0], True), tune)

    def undo(self, move: int) -> None:
        """Show a move that has just been taken back."""
        game = self._view.state.game
        back = self._returning(game, move) if move < DRAW else self._turning(game, move, False)
        self._start(back, _UNDO)

    def _start(self, effect: Iterator[None], tune: tuple[int, ...]) -> None:
        self._stage.sound.play(tune)
        self._motion.start(None if self._stage.session.get(STILL) else effect)

    def _dealing(self) -> Iterator[None]:
        """Each row is laid face down as the one before it turns over."""
        self._scene.touch_all()  # with no cards to line up with, tall tiles are quicker
        for row in range(2, ALL_DEALT):
            self._view.dealt = row
            self._motion.hold(())
            self._motion.ms = 0
            for _ in self._during(8 + 4 * row):
                yield

    def _playing(self, game: Game, move: int, lingers: bool) -> Iterator[None]:
        return self._removing(game, move, lingers) if move < DRAW else self._turning(game, move)

    def _sweeping(self, game: Game, moves: list[int], last_tune: tuple[int, ...]) -> Iterator[None]:
        """Several moves, one after another."""
        for left in range(len(moves) - 1, -1, -1):
            move = moves[-1 - left]
            self._view.earlier = earlier = _taken_back(game, left)
            self._stage.sound.play(_tune(earlier, move) if left else last_tune)
            yield from self._playing(earlier, move, not left)

    def _removing(self, game: Game, move: int, lingers: bool) -> Iterator[None]:
        """The cards light up, one slides onto the other, and they fly to the discards.

        One moves at a time, since to repaint the pyramid behind a card takes most of a frame.
        """
        scene = self._scene
        gold = []
        for place, stop in zip(places(move), stops_in(game, move)):
            x, y = self._view.spot(stop)
            gold.append(scene.card(game.cards[place], theme.SELECTED, x, y - scene.layout.lift))
        self._motion.hold((PYRAMID, STOCK, WASTE, DISCARDS))
        self._view.flying = gold
        yield
        self._motion.hold((DISCARDS,))
        for _ in self._during(70):
            yield
        card = gold[0]
        if len(gold) > 1:
            yield from self._flying(card, gold[1], 110, gold[1:])
        points = self._points(game, move, card[0], card[1] + scene.layout.lift)
        x, y = self._view.spot(DISCARDS)
        yield from self._flying(gold[-1][:5] + card[5:], (x, y), 170, points)
        self._motion.hold(())
        row = _cleared_row(game, move)
        if not lingers:
            return
        # The discards sparkle, or the whole of a row that has been cleared.
        spots = [self._view.spot(row * (row + 1) // 2 + i) for i in range(row + 1)] or [(x, y)]
        for progress in self._during(210 + 35 * len(spots)):
            head = progress * (len(spots) + 2) // _WHOLE
            self._view.flying = [
                scene.sprite(theme.SPARK + head - i, *spots[i])
                for i in range(max(head - 2, 0), min(head + 1, len(spots)))
            ] + points
            yield

    def _returning(self, game: Game, move: int) -> Iterator[None]:
        """A removal, backwards."""
        self._motion.hold((PYRAMID, STOCK, WASTE))
        x, y = self._view.spot(DISCARDS)
        landed: list[Item] = []
        for place, stop in zip(places(move), stops_in(game, move)):
            card = game.cards[place]
            end = self._view.spot(stop)
            yield from self._flying(self._scene.card(card, theme.FREE, x, y), end, 110, landed)
            x, y = end
            landed = [self._scene.card(card, theme.FREE, x, y)]

    def _flying(
        self, card: Item, end: Item | tuple[int, int], ms: int, items: list[Item]
    ) -> Iterator[None]:
        """A card goes to the corner of `end` in an arc, over `items`, and slows as it lands."""
        left, top, _, _, _, what, how = card
        for progress in self._during(ms):
            rest = (_WHOLE - progress) * 7 // 8  # it is on its way in the first frame
            rest = rest * (_WHOLE + rest) // (2 * _WHOLE)
            rise = abs(end[0] - left) * rest * (_WHOLE - rest) // (2 * _WHOLE * _WHOLE)
            x = end[0] + (left - end[0]) * rest // _WHOLE
            y = end[1] + (top - end[1]) * rest // _WHOLE - rise
            self._view.flying = items + [self._scene.card(what, how, x, max(y, 0))]
            yield

    def _points(self, game: Game, move: int, x: int, y: int) -> list[Item]:
        """A label of what the last move earned, at the foot of where a card lay."""
        layout = self._scene.layout
        words = "+%d" % (score(game) - score(_taken_back(game, 1)))
        running = _pairs_running(game)
        if _cleared_row(game, move) >= 0:
            words = "Row! " + words
        elif running > 1 and not game.is_king(move & 63):
            words = "%d pairs! %s" % (running, words)
        margin = 2 * layout.unit
        width = self._scene.art.measure(words.encode()) + 2 * margin
        x = max(0, min(x + (layout.card_w - width) // 2, layout.width - width))
        y += layout.card_h - layout.line - margin
        return [
            fill(x, y, width, layout.line + margin, theme.NIGHT),
            self._scene.text(words, x + margin, y + margin - layout.unit // 2, theme.GOLD),
        ]

    def _turning(self, game: Game, move: int, forwards: bool = True) -> Iterator[None]:
        """A card turns over between the piles, or at a recycle, three do, face down."""
        layout = self._scene.layout
        stock = self._view.spot(FACE if game.rules.open else STOCK)[0]
        waste, y = layout.spot(WASTE, game.rules.open)
        y -= layout.lift
        to_waste = forwards == (move == DRAW)
        card = game.cards[game.waste_top() if to_waste else game.stock_top()]
        self._motion.hold((WASTE if to_waste else STOCK,))
        for _ in range(3 if move == RECYCLE else 1):
            for progress in self._during(80 if move == RECYCLE else 120):
                way = progress * 3 // 4 + _WHOLE // 4  # it is off the pile in the first frame
                if not to_waste:
                    way = _WHOLE - way
                body = theme.FREE if move == DRAW and 2 * way > _WHOLE else theme.BACK
                width = layout.card_w
                if move == DRAW and game.rules.open:
                    body = theme.FREE
                elif move == DRAW:
                    width = max(width * abs(2 * way - _WHOLE) // _WHOLE, 3 * layout.unit)
                x = stock + (waste - stock) * way // _WHOLE + (layout.card_w - width) // 2
                self._view.flying = [
                    (x, y, x + width, y + layout.card_h, CARD, card, body),
                    fill(x + width - 1, y, 1, layout.card_h, theme.NIGHT),
                ]
                yield

    def _during(self, ms: int) -> Iterator[int]:
        """The progress at each frame of the next `ms`. What is over goes to the next."""
        motion = self._motion
        while motion.ms < ms:
            yield motion.ms * _WHOLE // ms
        motion.ms -= ms


def _tune(game: Game, move: int) -> tuple[int, ...]:
    if move >= DRAW:
        return _DRAW if move == DRAW else _RECYCLE
    if _cleared_row(game, move) >= 0:
        return _ROW
    if game.is_king(move & 63):
        return _KING
    hertz = _PAIR[min(_pairs_running(game), len(_PAIR)) - 1]
    return (35, hertz, hertz * 3 // 2)


def _cleared_row(game: Game, move: int) -> int:
    """The row whose last card a removal has just taken, or -1."""
    rows = [ROWS[place] for place in places(move) if place < 28]
    return rows[-1] if rows and not game.pyramid >> rows[-1] * (rows[-1] + 1) // 2 else -1


def _pairs_running(game: Game) -> int:
    """How many pairs have been taken since the stock was last turned."""
    pairs = 0
    for back in range(1, len(game.log) + 1):
        if game.log[-back] >> 12 != game.moves - back:
            break
        pairs += not game.is_king(game.log[-back] & 63)
    return pairs


def _taken_back(game: Game, moves: int) -> Game:
    earlier = game.copy()
    for _ in range(moves):
        earlier.unapply()
    return earlier
