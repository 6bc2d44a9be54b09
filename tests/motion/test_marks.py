import numpy as np
import pytest

from harness.player import on_pc
from host_tools.art import cards, marks
from pyramid.core.cards import RANKS
from pyramid.ui.drawing.layout import SIZES, Layout
from pyramid.ui.drawing.scene import CARD, SPRITE
from pyramid.ui.drawing.theme import DOOMED, HINT
from pyramid.ui.tall.layout import TallLayout

LAYOUTS = [*(Layout(*size) for size in SIZES), TallLayout(390, 800)]


def ink(image):
    return np.array(image)[..., 3] > 0


def marked(player, is_it):
    items = [item for layer in player.app.scene.layers for item in layer]
    return sorted(item[:2] for item in items if is_it(item))


@pytest.mark.parametrize("layout", LAYOUTS, ids=lambda layout: layout.width)
@pytest.mark.parametrize("hint", [True, False])
def test_a_star_or_a_cross_hides_no_rank_and_no_suit(layout, hint):
    badge = ink(marks.badge(layout, hint))
    assert badge.any()
    for rank in RANKS:
        assert not (badge & ink(cards.rank(layout, rank, cards.INK))).any()
    for suit in range(4):
        assert not (badge & ink(cards.suit(layout, suit, False))).any()


@pytest.mark.parametrize("board", ["pybadge", "picosystem", "pico", "phone"])
@pytest.mark.parametrize("place", [0, 24], ids=["covered", "free"])
def test_the_sign_of_a_loss_shows_and_leaves_the_rank_and_the_suit(board, place):
    player = on_pc("deal=617", board)
    state, layout = player.app.navigator.state, player.app.scene.layout
    card = state.game.cards[place]
    player.do("up")  # the cursor is out of the way
    before = player.card_pixels(place)
    state.marked, state.stale = [place], True
    player.do("state")
    changed = (player.card_pixels(place) != before)[: layout.step]
    index = ink(cards.rank(layout, RANKS[card >> 2], cards.INK))
    index |= ink(cards.suit(layout, card & 3, False))
    assert changed.mean() > 0.3 and not (changed & index[: layout.step]).any()


def test_only_cards_that_show_are_marked():
    player = on_pc("deal=617")
    player.move("Kd")
    player.do("b", "b")
    state = player.app.navigator.screen().state
    state.marked = [0, 24, 28, 29, 30]  # covered, removed, buried, the waste's top, in the stock
    state.better = state.game.turn()
    state.stale = True
    player.do("state")
    spot = player.app.scene.layout.spot
    doomed = marked(player, lambda item: (item[4], item[6]) == (CARD, DOOMED))
    assert doomed == sorted([spot(0, False), spot(28, False)])
    assert marked(player, lambda item: item[4:6] == (SPRITE, HINT)) == [spot(30, False)]
