import pytest

from harness.player import on_pc
from host_tools.system.errors import UserError
from pyramid.core import ledger
from pyramid.ui.power import DIM_MS, SLEEP_MS
from tests.game.looks import BOARDS, assert_text_fits


@pytest.mark.parametrize("board", BOARDS)
def test_every_page_fits_its_screen(board):
    player = on_pc("deal=999999999 open=1 passes=0", board)
    assert_text_fits(player)
    values = player.app.session.values
    for index in range(11, 53):
        values[index] = 9999
    for row in ("Statistics", "How to play"):
        player.choose(row)
        for _ in range(7):
            assert_text_fits(player)
            player.do("right")
        player.do("b", "b")


def test_the_stuck_panel_offers_undo_rewind_restart_and_a_new_game():
    player = on_pc("deal=6")
    dealt = player.position()
    player.get_stuck()
    moves = player["moves"]
    assert {"Undo move", "Rewind", "Restart", "New game"} <= set(player.words())
    assert (player.do("hint")["hint"], player["outlook"]) == ("undo", "lost")
    assert (player.do("a")["moves"], player["status"]) == (moves - 1, "playing")
    player.get_stuck()
    player.do("right", "right", "a", "right", "a")
    assert player.position() == dealt
    player.get_stuck()
    assert player.do("left", "a", "right", "a")["deal"] != 6


@pytest.mark.parametrize("board", BOARDS)
def test_every_setting_fits_with_each_of_its_values(board):
    player = on_pc("deal=1", board)
    player.choose("Settings")
    for _ in player.app.navigator.screen().options:
        for button in ["right"] * 5 + ["down"]:
            player.do(button)
            assert_text_fits(player)
    assert player.app.navigator.screen().choice == 0


def test_a_deal_is_picked_by_number():
    player = on_pc("deal=1")
    player.choose("Pick a deal")
    assert player.do("down", "a")["screen"] == "deal"  # there is no deal 0
    player.do("down", "down", "down", "left", "up", "left", *["up"] * 6, "a")
    assert (player["screen"], player["deal"]) == ("table", 617)


def test_a_game_in_progress_takes_a_second_press_to_give_up():
    player = on_pc("deal=1")
    player.do("b", "start", *["down"] * 4, "a", "up", "down", "a")
    assert player["deal"] == 1
    assert player.do("a")["deal"] != 1


def test_new_rules_deal_at_once_only_if_no_move_was_made():
    player = on_pc("deal=1")
    player.change_setting("Passes")
    assert player["passes"] == "unlimited"
    player.do("b")
    player.change_setting("Rules")
    assert (player["rules"], player["moves"]) == ("classic", 1)
    player.choose("New game")
    assert player["rules"] == "open"


def test_it_dims_and_sleeps_with_the_clock_stopped_and_a_press_only_wakes_it():
    player = on_pc("deal=1")
    bright = player.handheld.backlight_percent()
    player.do("b", f"wait {DIM_MS + 5000}")
    assert 0 < player.handheld.backlight_percent() < bright
    clock = player["clock_ms"]
    assert player.do(f"wait {SLEEP_MS}")["clock_ms"] == clock == pytest.approx(DIM_MS, abs=5)
    assert player.handheld.backlight_percent() == 0
    assert (player.do("b")["moves"], player.handheld.backlight_percent()) == (1, bright)
    assert player.do("power")["clock_ms"] == clock


def test_brightness_and_sound_follow_their_settings():
    player, heard = on_pc("deal=1"), []
    player.handheld.machine.tone = heard.append
    player.do("b", "wait 100")
    assert heard[0] > 0 == heard[-1]
    before = player.handheld.backlight_percent()
    player.change_setting("Brightness")
    player.change_setting("Sound")
    heard.clear()
    player.do("b", "wait 100")
    assert not any(heard)
    assert player.handheld.backlight_percent() > before


def test_a_low_battery_is_announced():
    player = on_pc("deal=1")
    for charge, warned in ((60, False), (8, True)):
        player.handheld.machine.charge = charge
        player.do("wait 11000")
        assert ("Battery low" in player.words()) == warned


def test_the_sandbox_leaves_the_save_alone():
    player = on_pc("deal=1")
    player.do("b", "start", "b")
    position, saved = player.position(), bytes(player.handheld.machine.nvm.data)
    player.do("sandbox on", "start deal=6")
    player.win_by_hints()
    player.do("sandbox off")
    assert (player.position(), player.statistic(ledger.WON)) == (position, 0)
    assert player.handheld.machine.nvm.data == saved


def test_a_real_press_ends_a_sandbox_that_was_left_on():
    player = on_pc("deal=1")
    player.do("b", "sandbox on")
    for down in (True, False):
        player.handheld.set_button("b", down)
    assert (player.do("state")["deal"], player["moves"]) == (1, 1)


@pytest.mark.parametrize(
    "command",
    ["dance", "hold x 5", "hold a", "wait -1", "a a", "start passes=2", "restore", "stage A"],
)
def test_a_wrong_request_is_refused_and_changes_nothing(command):
    player = on_pc("deal=1")
    before = player.do("state")
    with pytest.raises(UserError):
        player.do(command)
    assert player.do("state") == before
