import numpy as np
import pytest

from harness.player import on_pc
from host_tools.art import cards, marks
from pyramid.core.cards import RANKS
from pyramid.ui.drawing.layout import SIZES, Layout
from pyramid.ui.drawing.theme import DOOMED, HINT


def ink(image):
    return np.array(image)[..., 3] > 0


def marked(player, sprite):
    items = [item for layer in player.app.scene.layers for item in layer]
    return sorted(item[:2] for item in items if item[4:6] == (1, sprite))


@pytest.mark.parametrize("size", SIZES)
def test_the_sign_of_a_loss_hides_no_rank_and_shows_on_a_covered_card(size):
    layout = Layout(*size)
    sign = ink(marks.doomed(layout))
    assert not sign[layout.step - layout.lift :].any()
    for rank in RANKS:
        assert not (sign & ink(cards.rank(layout, rank, cards.INK))).any()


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
    assert marked(player, DOOMED) == sorted([spot(0, False), spot(28, False)])
    assert marked(player, HINT) == [spot(30, False)]
