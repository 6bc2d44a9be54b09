import pytest

from harness.player import on_pc, packed_deal
from host_tools.solver import solve_position
from pyramid.core.coach import LOST, WINNABLE
from pyramid.core.game import Game
from pyramid.core.ledger import WON, WON_UNAIDED

UNWINNABLE = 12  # at three passes, classic


def winnable(player, moves):
    game = player.app.session.game
    past = Game(game.deal, game.passes, game.open_rules)
    assert past.replay(game.log, moves)
    return solve_position(past) is not None


@pytest.mark.parametrize("options", ["deal=6", "deal=6 open=1", "deal=6 passes=0"])
def test_hints_win_from_off_the_packed_line(options):
    player = on_pc(options)
    player.do(*["b"] * 9)
    assert winnable(player, 9)
    player.win_by_hints()


def test_hints_win_a_deal_that_no_pack_holds():
    deal = next(d for d in range(10**8, 10**8 + 20) if solve_position(Game(d)))
    player = on_pc(f"deal={deal}")
    assert "Unproven" in player.words()
    player.win_by_hints()


def test_rewind_names_the_losing_move_and_one_press_goes_back():
    player = on_pc("deal=6")
    player.get_stuck()
    player.do("right", "a")
    lost_at = int(next(w for w in player.words() if w.startswith("Lost at move")).split()[3][:-1])
    assert (winnable(player, lost_at - 1), winnable(player, lost_at)) == (True, False)
    assert player.do("a")["moves"] == lost_at - 1
    player.win_by_hints()


def test_a_deal_that_never_was_winnable_is_named_as_such():
    player = on_pc(f"deal={UNWINNABLE}")
    assert not winnable(player, 0)
    assert (player.do("hint")["outlook"], player["hint"]) == ("lost", None)
    assert player.do("b", "hint")["hint"] == "undo"
    assert player.do("rewind")["moves"] == 1
    assert player["note"].startswith("Never winnable")


def test_a_search_that_gives_up_offers_a_guess_and_says_so():
    player = on_pc(f"deal={10**8}")
    player.app.navigator.advice.coach.think = player.app.navigator.advice.coach.cancel
    player.do("hint")
    assert player["outlook"] == "unknown"
    assert any(words.startswith("Only a guess") for words in player.words())
    player.move(player["hint"])
    assert player["moves"] == 1


def test_a_search_that_gave_up_is_not_made_again_unasked():
    player, asked = on_pc(f"deal={10**8}"), []
    coach = player.app.navigator.advice.coach
    coach.think = lambda: (asked.append(1), coach.cancel())
    player.do("hint", "right", "wait 5000")
    assert len(asked) == 1


@pytest.mark.parametrize("button", ["a", "b", "left"])
def test_a_long_search_shows_that_it_is_thinking_and_any_button_cancels_it(button):
    player = on_pc(f"deal={10**8}")
    player.app.navigator.advice.coach.think = lambda: None
    player.handheld.send("hint")
    for _ in range(30):
        player.app.step()
    assert any(words.startswith("Thinking") for words in player.words())
    player.app.navigator.advice.coach.cancel()
    player.app.navigator.advice.coach.busy = True
    player.do(button)
    assert (player["hint"], player["moves"], player["selected"]) == (None, 0, None)
    assert not any(words.startswith("Thinking") for words in player.words())


def test_the_lamp_goes_out_at_the_losing_move():
    player, lamps = on_pc("deal=6"), set()
    player.change_setting("Lamp")
    game = player.app.session.game
    while player["status"] == "playing":
        lamp = player.app.navigator.screen().state.lamp
        assert lamp == (WINNABLE if winnable(player, game.moves) else LOST)
        lamps.add(lamp)
        player.move(game.move_name([game.turn(), *game.removals()][-1]))
    assert lamps == {WINNABLE, LOST}


@pytest.mark.parametrize("help_", ["none", "undo", "hint", "rewind", "lamp"])
def test_wins_with_and_without_help_are_counted_apart(help_):
    player = on_pc("deal=6")
    if help_ == "lamp":
        player.change_setting("Lamp")
    elif help_ != "none":
        player.do("b", help_, "select", "power")
    player.win(player.packed_line())
    assert player.statistic(WON) == 1
    assert player.statistic(WON_UNAIDED) == (help_ in ("none", "undo"))


@pytest.mark.parametrize("lamp", [False, True])
def test_in_a_tight_heap_the_search_takes_turns_with_the_table_and_nothing_else_differs(lamp):
    options = f"deal={packed_deal(0, 0, passes=1)} passes=1"
    roomy, tight = on_pc(options), on_pc(options, tight=True)
    navigator, coach = tight.app.navigator, tight.app.navigator.advice.coach
    think, slices = coach.think, []
    coach.think = lambda: (slices.append(navigator._screen), think())
    lines = ["b"] * 9 + ["hold up 600", "a", "left", "hold b 4000", "hint"]
    lines += ["start", "down", "down", "a", "a", "tracker", "b", "show_win", "right", "b"]
    for player in (roomy, tight):
        player.change_setting("Clock")
        if lamp:
            player.change_setting("Lamp")
    for line in lines:
        states = [player.do(line) | {"clock_ms": 0} for player in (roomy, tight)]
        assert states[0] == states[1], line
        assert (roomy.pixels() == tight.pixels()).all(), line
    assert len(slices) > 10 and not any(slices)


def test_a_press_during_the_searchs_turn_brings_the_table_back():
    player = on_pc(f"deal={10**8}", tight=True)
    player.app.navigator.advice.coach.think = lambda: None
    cursor = player["cursor"]
    player.handheld.send("hint")
    for _ in range(40):
        player.app.step()
    assert any(words.startswith("Thinking") for words in player.words())
    assert player.do("left")["cursor"] != cursor
    assert player["note"] is None and player.panel_is_fresh()


def test_a_win_shows_the_fewest_passes():
    player = on_pc("deal=6 passes=0")
    player.do(*["b"] * 25)
    player.win_by_hints()
    assert f"{player['pass']} passes, fewest is 2" in player.words()
