"""The journey and the calendar say what they are doing."""

from datetime import date

import pytest

from pyramid.core import ledger
from pyramid.core.deals import days
from tests.journey.support import levels
from tests.journey.test_playing import STAR, Traveller


@pytest.mark.parametrize("board", ["pybadge", "phone"])
def test_the_calendar_crosses_midnight_while_it_is_open(board):
    player = Traveller(board=board, today=date(2026, 3, 31))
    player.visit("daily")
    assert player.sees("Mar 2026")
    player.handheld.machine.date = date(2026, 4, 1)
    player.do("wait 1000")
    assert player.sees("Apr 2026") and player.sees("today") and player.panel_is_fresh()
    player.tap("1 Apr")
    assert (player["screen"], player.app.session.number) == ("table", days.day_of(2026, 4, 1))


def test_a_day_that_mends_a_streak_gives_all_of_it():
    player = Traveller(today=date(2026, 1, 14))
    for day in (10, 12, 13, 11):
        player.do(f"start daily={day}")
        player.win(player.packed_line())
    assert player.sees("Streak 4, best 4")


def test_a_hint_names_its_price_first_and_leaves_a_mark():
    player = Traveller("level=1")
    assert player.sees("Help -2" + STAR)
    assert player.do("start") and player.sees("costs 2" + STAR)
    assert player.do("b", "offer_hint")["note"] == "A hint costs 2★"
    assert player.tap("Stay here")["hint"] is None and not player.app.session.helped
    player.do("offer_hint")
    assert player.tap("Take the hint")["hint"] and player.sees("Max 1" + STAR)


def test_a_level_warns_of_the_lamp():
    player = Traveller()
    player.change_setting("Lamp")
    assert player.do("start level=1")["note"] == "The lamp is on: it costs 2★"


def test_a_win_says_which_place_it_has_opened():
    player = Traveller(stars=[0, 3, 3])
    player.do("start level=1")
    player.play_line(levels()[0])
    assert player.sees("Philae is now open!")
    player.tap("Next level")
    player.play_line(levels()[3])
    assert not player.sees("now open")


def test_a_win_in_a_locked_place_leads_to_the_map_and_to_no_other_level():
    player = Traveller("level=120")
    player.play_line(levels()[119])
    assert list(player.targets()) == ["Map", "Play again"]
    assert player.do("wait 500", "a")["screen"] == "map"


def test_a_prize_waits_through_a_restart_and_another_game():
    player = Traveller(stars=[0] + [1] * 9)
    player.do("start level=1")
    player.play_line(levels()[0])
    player.cut_power()
    assert "Your prize" in player.targets()
    player.do("start deal=1")
    player.cut_power()
    player.visit("journey")
    assert player.tap("Abu Simbel")["screen"] == "prize"
    assert player.tap("Sail on", "Abu Simbel")["screen"] == "place"


def test_a_tap_on_the_ending_leads_to_the_map():
    player = Traveller(stars=[1] * 119)
    player.do("start level=120")
    player.play_line(levels()[119])
    assert player.tap("Your prize", "Sail on")["screen"] == "ending"
    assert player.do("wait 600", "touch 80 64")["screen"] == "map"


def test_the_statistics_count_levels_days_and_runs():
    player = Traveller("daily=3", stars=[3, 2, 1])
    player.win(player.packed_line())
    player.visit("run")
    player.do("a")
    player.win(player.packed_line())
    score = player["score"]
    player.tap("Next board")
    player.visit("run")
    player.tap("End run", "A: End run", "Back", "Paused", "Statistics")
    figures = dict(zip(player.words()[1::2], player.words()[2::2], strict=False))
    assert (figures["Levels"], figures["Stars"]) == ("3/120", "6/360")
    assert (figures["Daily deals won"], figures["Best run"]) == ("1", str(score))
    assert player.app.session.mode == ledger.RUN


def test_the_historys_columns_have_headings():
    player = Traveller("deal=1 open=1")
    player.do("b", "start deal=2")
    player.visit("history")
    assert {"Passes", "Cards", "Score", "3 passes, open"} <= set(player.words())
