import json

import pytest

from harness.player import on_pc
from pyramid.core.rules import free_mask
from pyramid.ui.buttons import REPEAT_DELAY_MS, REPEAT_MS
from pyramid.ui.platform import PRESSED, RIGHT
from pyramid.ui.remote.state import describe
from tests.game.looks import differ
from tests.game.naive import Naive

# Deal 1's bottom row is As Ah 3c 4c 5c Ts Qh, and its stock begins 4h Ac 4d.


@pytest.fixture
def player():
    return on_pc("deal=1")


def shapes():
    found, waiting = set(), [(1 << 28) - 1]
    while waiting:
        if (shape := waiting.pop()) not in found:
            found.add(shape)
            waiting += [shape & ~(1 << p) for p in range(28) if free_mask(shape) >> p & 1]
    return found


def test_right_reaches_every_playable_card_in_every_shape():
    player = on_pc("deal=1 open=1")
    player.do("b")
    game, table = player.app.session.game, player.app.navigator.screen()
    assert len(shapes()) == 1430
    for shape in shapes() - {0}:
        game.pyramid = shape
        table.advice.position_changed()
        table.options = ()  # a stuck panel would take the presses
        naive = Naive(1, 3, True)
        naive.play({card for p, card in enumerate(naive.pyramid()) if not shape >> p & 1})
        wanted = {*naive.free(), "4h", "Ac", "stock"}
        seen = set()
        for _ in wanted:
            player.app.buttons.event(RIGHT + PRESSED)
            seen.add(json.loads(dict(describe(player.app.navigator, False))["cursor"]))
        assert seen == wanted


def test_the_cursor_walks_left_to_right_and_wraps(player):
    player.do("b")
    player.step_to("stock")
    stops = [player.do("right")["cursor"] for _ in range(9)]
    assert stops == ["4h", "As", "Ah", "3c", "4c", "5c", "Ts", "Qh", "stock"]
    assert player.do("left")["cursor"] == "Qh"


def test_up_and_down_jump_between_the_piles_and_the_pyramid(player):
    player.step_to("Ts")
    assert [player.do(b)["cursor"] for b in ("up", "down", "b", "up")] == [
        "stock",
        "Ts",
        "Ts",
        "4h",
    ]


def test_selecting_jumps_to_a_partner_but_pairs_nothing(player):
    player.step_to("3c")
    player.do("a")
    assert (player["selected"], player["cursor"], player["moves"]) == ("3c", "Ts", 0)
    player.do("a")
    assert (player["selected"], player["moves"]) == (None, 1)
    assert not {"3c", "Ts"} & set(player["pyramid"])


def test_a_moves_the_selection_or_cancels_it_and_b_cancels_before_it_draws(player):
    player.step_to("4c")
    assert player.do("a", "right", "a")["selected"] == "5c"
    assert player.do("a")["selected"] is None
    assert (player.do("a", "b")["selected"], player["moves"]) == (None, 0)
    assert player.do("b")["waste"] == "4h"


def test_holding_b_draws_on_but_never_spends_a_pass(player):
    player.do("hold b 20000")
    assert (player["stock"], player["pass"]) == (0, 1)
    assert player.do("hold b 2000")["pass"] == 1
    assert (player.do("b")["pass"], player["stock"]) == (2, 24)


def test_holding_b_to_cancel_draws_nothing(player):
    assert player.do("a", "hold b 2000")["moves"] == 0


def test_held_buttons_repeat_alike_across_the_wrap_of_the_ticks(player):
    player.step_to("stock")
    hold = f"hold right {REPEAT_DELAY_MS + 2 * REPEAT_MS + 50}"
    assert player.do(hold)["cursor"] == "4c"
    player.do("b", "select", "wait 50000")
    player.step_to("stock")
    machine = player.handheld.machine
    player.do(f"wait {(1 << 29) - machine.ms - 450}")
    start, clock = machine.ms, player["clock_ms"]
    assert player.do(hold)["cursor"] == "4c"
    assert machine.ticks() < 1000
    assert player["clock_ms"] - clock == machine.ms - start


def test_holding_select_undoes_back_to_the_deal(player):
    dealt = player.position()
    player.move("3c+Ts")
    player.do("hold b 3000", "hold select 6000")
    assert player.position() == dealt


def test_holding_up_asks_for_a_hint():
    player = on_pc("deal=6")
    assert player.do("up")["hint"] is None
    player.do("hold up 600")
    assert (player["outlook"], player["selected"]) == ("winnable", None)
    assert player["cursor"] in player["hint"]


def test_under_open_rules_the_stock_top_pairs_with_the_waste():
    player = on_pc("deal=1 open=1")
    player.do(*["b"] * 5)
    assert (player["waste"], player["stock_top"]) == ("3s", "Td")
    player.move("Td+3s")
    assert (player["waste"], player["stock_top"], player["stock"]) == ("7s", "4s", 18)


@pytest.mark.parametrize("board", ["pybadge", "picosystem", "pico"])
def test_cursor_selection_and_hint_each_change_a_cards_shape(board):
    player = on_pc("deal=1", board)
    player.step_to("3c")
    looks = [player.card_pixels(24)]
    for presses in (["right"], ["a", "right"]):
        player.do(*presses)
        looks.append(player.card_pixels(24))
    player.app.navigator.screen().state.hint = 24 | 24 << 6
    player.do("b")
    looks.append(player.card_pixels(24))
    # Where the paper shows, whatever its colour.
    shapes = [look == look[look.shape[0] * 2 // 3, 4] for look in looks]
    for i, shape in enumerate(shapes):
        assert all(differ(shape, other) for other in shapes[:i])
