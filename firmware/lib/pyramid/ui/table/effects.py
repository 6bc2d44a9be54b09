"""How each kind of move looks: cards that fly, turn and sparkle. `motion` runs them."""

from __future__ import annotations

from micropython import const

from pyramid.core.play import score
from pyramid.core.rules import DRAW, RECYCLE, places
from pyramid.ui.drawing import theme
from pyramid.ui.drawing.layout import DISCARDS, FACE, PYRAMID, STOCK, WASTE
from pyramid.ui.drawing.scene import CARD, fill
from pyramid.ui.table.state import stops_in

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pyramid.core.game import Game
    from pyramid.ui.drawing.scene import Item, Scene
    from pyramid.ui.table.motion import Motion
    from pyramid.ui.table.view import TableView

_WHOLE = const(256)  # as `Motion.during` counts progress


class Effects:
    def __init__(self, motion: Motion, scene: Scene, view: TableView) -> None:
        self._motion = motion
        self._scene = scene
        self._view = view

    def removing(self, game: Game, move: int, lingers: bool) -> Iterator[None]:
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
        for _ in self._motion.during(70):
            yield
        card = gold[0]
        if len(gold) > 1:
            yield from self._flying(card, gold[1], 110, gold[1:])
        points = self._points(game, move, card[0], card[1] + scene.layout.lift)
        x, y = self._view.spot(DISCARDS)
        yield from self._flying(gold[-1][:5] + card[5:], (x, y), 170, points)
        self._motion.hold(())
        row = self._motion.cleared_row(game, move)
        if not lingers:
            return
        # The discards sparkle, or the whole of a row that has been cleared.
        spots = [self._view.spot(row * (row + 1) // 2 + i) for i in range(row + 1)] or [(x, y)]
        for progress in self._motion.during(210 + 35 * len(spots)):
            head = progress * (len(spots) + 2) // _WHOLE
            self._view.flying = [
                scene.sprite(theme.SPARK + head - i, *spots[i])
                for i in range(max(head - 2, 0), min(head + 1, len(spots)))
            ] + points
            yield

    def returning(self, game: Game, move: int) -> Iterator[None]:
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
        for progress in self._motion.during(ms):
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
        words = "+%d" % (score(game) - score(self._motion.taken_back(game, 1)))
        running = self._motion.pairs_running(game)
        if self._motion.cleared_row(game, move) >= 0:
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

    def turning(self, game: Game, move: int, forwards: bool = True) -> Iterator[None]:
        """A card turns over between the piles, or at a recycle, three do, face down."""
        layout = self._scene.layout
        stock = self._view.spot(FACE if game.rules.open else STOCK)[0]
        waste = self._view.spot(WASTE)[0]
        to_waste = forwards == (move == DRAW)
        card = game.cards[game.waste_top() if to_waste else game.stock_top()]
        self._motion.hold((WASTE if to_waste else STOCK,))
        for _ in range(3 if move == RECYCLE else 1):
            for progress in self._motion.during(80 if move == RECYCLE else 120):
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
                    (x, 0, x + width, layout.card_h, CARD, card, body),
                    fill(x + width - 1, 0, 1, layout.card_h, theme.NIGHT),
                ]
                yield
