"""Redo, finishing, the optional settings, and never losing a game by accident."""

import pytest

from harness.player import on_pc
from host_tools.solver import solve_position
from pyramid.core import ledger
from pyramid.core.finish import finishing_line
from pyramid.core.game import Game
from pyramid.core.ledger import STREAK, TRACKING, WON_UNAIDED
from pyramid.core.rules import DRAW


def tap(player, *buttons):
    """Press the board's own buttons in quick succession, without waiting for rest."""
    for button in buttons:
        for down in (True, False):
            player.handheld.set_button(button, down)
            player.handheld.advance(40)
    return player.do("state")


def test_select_with_down_held_redoes_until_another_move_is_made():
    player = on_pc("deal=1")
    player.move("As+Qh")
    player.do("b", "b")
    ahead = player.position()
    player.do("undo", "undo", "undo")
    player.handheld.set_button("down", True)
    tap(player, "select", "select", "select")
    player.handheld.advance(1000)
    player.handheld.set_button("down", False)
    player.do("state")
    assert player.position() == ahead and not player.app.session.get(TRACKING)
    player.do("undo", "undo", "undo", "b")
    assert (player.do("redo")["moves"], player["note"]) == (1, "Nothing to redo")


def near_the_end():
    """Follow a packed line until the table offers to finish, with some moves still to make."""
    deal = next(d for d in range(1, 999) if max((solve_deal(d) or [DRAW])[-5:]) < DRAW)
    player, game = on_pc(f"deal={deal}"), Game(deal)
    for move in solve_deal(deal):
        can = bool(finishing_line(game))
        assert (player["note"] == "Hold A to finish") == can
        if can:
            return player
        player.move(game.move_name(move))
        game.play(move)
    raise AssertionError("no finish was offered")


def solve_deal(deal):
    return solve_position(Game(deal))


@pytest.mark.parametrize("how", [["hold a 500"], ["up", "left", "hold a 500"], ["touch 80 125"]])
def test_one_gesture_finishes_a_game_that_needs_no_further_draw(how):
    player = near_the_end()
    stock = player["stock"], player["pass"]
    assert player.do(*how)["status"] == "won"
    assert (player["stock"], player["pass"]) == stock
    assert player.statistic(WON_UNAIDED) == 1


def test_a_held_a_does_nothing_more_when_there_is_no_finish():
    player = on_pc("deal=1")
    assert player.do("hold a 900")["moves"] == player.do("finish")["moves"] == 0


@pytest.mark.parametrize("on", [False, True])
def test_kings_leave_by_themselves_only_when_asked(on):
    player = on_pc("deal=1")
    if on:
        player.change_setting("Kings leave alone")
    player.do("b")
    while player["status"] == "playing" and not any(c[0] == "K" for c in playable(player)):
        player.follow_hint()
    assert (player["status"] == "won") == on


def playable(player):
    game = player.app.session.game
    return [game.move_name(place * 65) for place in game.playable()]


@pytest.mark.parametrize(("on", "waste"), [(False, "6h"), (True, "Ac")])
def test_a_held_b_stops_at_a_match_only_when_asked(on, waste):
    player = on_pc("deal=1")
    if on:
        player.change_setting("Held B stops")
    assert player.do("hold b 9000")["waste"] == waste


def test_left_handed_the_pad_acts_and_the_buttons_steer():
    plain, swapped = on_pc("deal=1"), on_pc("deal=1")
    swapped.change_setting("Left-handed")
    trade = {"up": "start", "down": "select", "left": "b", "right": "a"}
    trade |= {value: key for key, value in trade.items()}
    for button in "right a a b b select up left down start down b".split():
        expected, found = tap(plain, button), tap(swapped, trade[button])
        assert found | {"clock_ms": 0} == expected | {"clock_ms": 0}
    assert plain["moves"]


def test_digits_type_a_deal_number():
    player = on_pc("deal=1")
    assert player.do("type 6", "type 1", "type 9", "type", "type 7")["screen"] == "deal"
    assert player.do("a")["deal"] == 617


def stuck_on_616():
    player = on_pc("deal=616")
    game = player.app.session.game
    while not game.is_stuck():
        move = (game.removals() or [game.turn()])[0]
        player.app.navigator.screen().play(move)
    return player


def test_a_panel_that_has_just_appeared_takes_no_press():
    player = stuck_on_616()
    moves = player.app.session.game.moves
    tap(player, "left", "a", "a")
    assert (player["moves"], player.app.navigator.screen().state.choice, player["status"]) == (
        moves,
        0,
        "stuck",
    )


@pytest.mark.parametrize("presses", ["left a", "left a a", "left a left a", "right right a a"])
def test_presses_meant_for_cards_never_throw_a_stuck_game_away(presses):
    player = stuck_on_616()
    player.do("state")
    before = player.position()
    player.do(*presses.split())
    assert player.position() == before


def test_a_stuck_level_leads_to_the_map_and_a_stuck_run_to_its_score():
    player = on_pc("level=120")
    player.get_stuck()
    assert player.do("left", "a")["screen"] == "map"
    player = on_pc("seed=1")
    player.app.session.start(ledger.RUN, 1)
    player.app.navigator.show_game()
    while player.do("state")["status"] == "playing":
        game = player.app.session.game
        player.app.navigator.screen().play(game.turn() if game.turn() >= 0 else game.removals()[0])
    assert player.do("select")["note"] == "No undo or coach in a run"
    assert player.do("a")["screen"] == "run"


def test_a_run_that_was_ended_says_so_at_the_next_move():
    player = on_pc("seed=1")
    player.app.session.start(ledger.RUN, 1)
    player.app.navigator.show_game()
    player.do("b")
    player.app.session.end_run()
    assert (player.do("b")["moves"], player["note"]) == (1, "This run is over")


def test_picking_a_deal_asks_before_it_ends_a_game_and_its_streak():
    player = on_pc("seed=1")
    player.win_by_hints()
    player.choose("New game")
    deal = player.do("b")["deal"]
    player.choose("Pick a deal")
    player.do("up", "a")
    assert (player["deal"], player.statistic(STREAK)) == (deal, 1)
    assert "Give this game up?" in player.words()
    assert player.do("up", "a")["deal"] == deal  # another number is asked about again
    assert player.do("a")["deal"] != deal


@pytest.mark.parametrize(
    "setting", ["Passes", "Rules", "Grade", "Only solvable deals", "No guessing"]
)
def test_a_picked_deal_outlasts_a_change_of_settings(setting):
    player = on_pc("deal=617")
    player.change_setting(setting)
    assert player["deal"] == 617
    assert (player["passes"], player["rules"]) == (
        "unlimited" if setting == "Passes" else 3,
        "open" if setting == "Rules" else "classic",
    )
