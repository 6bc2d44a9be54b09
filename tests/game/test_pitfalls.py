"""Faults that players have reported in other solitaire programs."""

import pytest

from harness.player import on_pc
from host_tools.system.paths import DRIVE
from pyramid.core.deals.pack import Pack, pack_name
from pyramid.core.game import Game
from pyramid.core.ledger import PLAYED, WON
from pyramid.ui.drawing.layout import STOCK
from tests.game.looks import differ


def first_deals(passes, count):
    pack = Pack(str(DRIVE / "packs" / pack_name(passes)))
    deals = sorted(pack.read(grade, n).deal for grade in range(3) for n in range(count))
    pack.close()
    return deals[:count]


@pytest.mark.parametrize("passes", [1, 3, 0])
@pytest.mark.parametrize("count", [12, pytest.param(200, marks=pytest.mark.slow)])
def test_hints_alone_win_the_first_deals_of_each_pack(passes, count):
    player, hinted = on_pc(), set()
    for deal in first_deals(passes, count):
        player.do(f"start deal={deal} passes={passes}")
        hinted |= set(player.win_by_hints())
    assert player.statistic(WON, passes) == count
    assert "draw" in hinted
    assert ("recycle" in hinted) == (passes != 1)


def test_resume_then_restart_twice_gives_the_same_deal():
    player = on_pc("seed=5")
    dealt = player.position()
    player.do("b", "b", "power")
    for _ in range(2):
        player.choose("Restart")
        assert player.position() == dealt


def test_undo_across_a_recycle_restores_the_order_and_the_pass():
    player = on_pc("deal=1")
    first_pass = [player.do("b")["waste"] for _ in range(24)]
    assert first_pass[:3] == ["4h", "Ac", "4d"]
    assert player.do("b", "b", "select")["pass"] == 2
    back = [player.do("select")["waste"] for _ in range(24)]
    assert (back, player["pass"]) == (first_pass[::-1], 1)


def test_the_last_waste_card_of_the_last_pass_stays_playable():
    player = on_pc("deal=6 passes=1")
    player.do(*["b"] * 24)
    assert (player["stock"], player["waste"], player["status"]) == (0, "Ah", "playing")
    player.move("Qs+Ah")
    assert player["moves"] == 25


def test_restarts_and_replays_never_push_wins_above_games():
    player = on_pc("deal=6")
    player.do("b")
    player.choose("Restart")
    for _ in range(3):
        player.win_by_hints()
        player.do("power", "select", "undo")
        assert (player.statistic(PLAYED), player.statistic(WON)) == (1, 1)
        player.choose("Restart")


def up_to_the_finish(player):
    """Play on until one more A leaves only a king, at the apex."""
    deal = next(deal for deal in first_deals(3, 40) if Game(deal).ranks[0] == 13)
    player.do(f"start deal={deal}")
    *opening, move, _ = player.packed_line()
    *first, last = move.split("+")
    for step in opening + first:
        player.move(step)
    player.step_to(last)


def test_the_game_finishes_itself_and_counts_that_move():
    player = on_pc()
    up_to_the_finish(player)
    moves = player["moves"]
    assert (player.do("a")["status"], player["moves"]) == ("won", moves + 2)
    assert "You win!" in player.words()


def test_power_lost_while_the_game_finishes_itself_counts_one_win():
    player = on_pc()
    up_to_the_finish(player)
    moves = player["moves"]
    player.handheld.set_button("a", True)
    player.handheld.advance(20)
    assert player.app.navigator.screen()._view.earlier
    assert player.do("power", "power")["status"] == "won"
    assert player["moves"] == moves + 2
    assert (player.statistic(PLAYED), player.statistic(WON)) == (1, 1)


def test_a_stock_with_no_pass_left_does_not_look_recyclable():
    looks = []
    for passes in (1, 3):
        player = on_pc(f"deal=1 passes={passes}")
        player.do("hold b 9000")
        looks.append(player.card_pixels(STOCK))
    assert differ(*looks)


def test_pause_stops_the_clock_hides_the_cards_and_blocks_moves():
    player = on_pc("deal=1")
    player.do("b", "start")
    position, clock, picture = player.position(), player["clock_ms"], player.pixels()
    player.do("wait 5000", "select", "left", "undo", "hint", "hold right 900")
    assert (player["screen"], player.position(), player["clock_ms"]) == ("pause", position, clock)
    player.app.session.game.cards.reverse()
    player.send("refresh")
    assert not differ(picture, player.pixels())


def test_the_clock_starts_at_the_first_move_and_can_be_hidden():
    player = on_pc("deal=1")
    assert player.do("wait 3000", "right", "a", "b")["clock_ms"] == 0
    assert 3000 <= player.do("b", "wait 3000")["clock_ms"] < 3200  # the card turns first
    shown = player.pixels()
    player.do("wait 2000")
    assert differ(shown, player.pixels())
    player.change_setting("Clock")
    hidden = player.pixels()
    player.do("wait 2000")
    assert not differ(hidden, player.pixels())


def test_buttons_mashed_during_animations_lose_no_card_and_no_press():
    patient, hasty = on_pc("deal=6"), on_pc("deal=6")
    presses = []
    send = patient.handheld.request
    patient.handheld.request = lambda command: presses.append(command) or send(command)
    for move in patient.packed_line()[:40]:
        patient.move(move)
    for name in presses:
        for down in (True, False):
            hasty.handheld.set_button(name, down)
            hasty.handheld.advance(3)
    hasty.do("state")
    assert hasty.position() == patient.position()
    assert (hasty["cursor"], hasty.panel_is_fresh()) == (patient["cursor"], True)
