"""The first minute."""

import re

import pytest

from harness.player import on_pc
from pyramid.core import ledger
from pyramid.ui.platform import OWN, TAPS
from pyramid.ui.remote.service import use_controls
from tests.game.looks import BOARDS, assert_text_fits

SUITS = str.maketrans("♣♦♥♠", "cdhs")


def cards_in(note):
    return [card.replace("10", "T").translate(SUITS) for card in re.findall(r"\w+[♣♦♥♠]", note)]


def do_as_told(player):
    """Do what the words on the screen say, and return which of the lesson's words they were."""
    note = player["note"] or "hint"
    assert_text_fits(player)
    if "Press A" in note:
        player.move("+".join(cards_in(note)))
    elif "Press B" in note:
        player.do("b")
    elif f"Press {player.handheld.machine.labels[0]} to undo" in note:
        player.do("select")
    elif "Hold A" in note:
        player.do("hold a 500")
    else:
        assert "hint" in note
        player.do(*["a"] * (1 + player.do("hold up 500")["hint"].count("+")))
    return note.split()[0] if "king" not in note else "king"


@pytest.mark.parametrize("board", BOARDS)
def test_following_the_lesson_teaches_each_thing_and_wins_an_easy_game(board):
    player = on_pc(board=board)
    assert player.app.session.record.grade == 0 and player["note"]
    told = []
    while player["status"] == "playing" and len(told) < 200:
        told.append(do_as_told(player))
    assert player["status"] == "won"
    assert {"Pairs", "king", "Draw", "Any"} <= set(told)
    assert player.do("a")["note"] is None


@pytest.mark.parametrize("board", BOARDS)
def test_the_lesson_blocks_no_button_and_can_be_ignored(board):
    taught = on_pc(board=board)
    plain = on_pc(f"deal={taught['deal']}", board)
    assert taught["note"] and not plain["note"]
    for button in "right left left b b down select b up right b b b b b".split():
        assert taught.do(button)["cursor"] == plain.do(button)["cursor"]
        assert taught.position() == plain.position()
    taught.choose("Restart")
    taught.win(taught.packed_line())
    assert taught.statistic(ledger.WON_UNAIDED) == 1


def test_by_touch_it_names_no_button():
    player, notes = on_pc(), set()
    for _ in range(25):
        use_controls(player.app.navigator, TAPS)
        notes.add(player.do("state")["note"])
        assert_text_fits(player)
        use_controls(player.app.navigator, OWN)
        player.do("state")
        do_as_told(player)
    assert len(notes) > 3 and all("Tap" in note for note in notes - {None})


def test_it_survives_a_power_cut_goes_off_in_the_settings_and_comes_back_from_the_help():
    player = on_pc()
    assert player.do("b", "select", "power")["note"]
    player.change_setting("Lesson")
    assert player.do("power")["note"] is None
    deal = player["deal"]
    player.choose("How to play")
    player.do("select")
    assert (player["screen"], player["deal"]) == ("table", deal)
    assert "Press" in player["note"]
    assert player.app.session.values[ledger.HELPED]  # or it would be a hint for nothing


@pytest.mark.parametrize("options", ["deal=6", "seed=6", "lesson=0"])
def test_a_script_gets_no_lesson(options):
    assert on_pc(options).do("b", "power")["note"] is None


def test_a_selected_card_says_what_it_needs_and_a_wrong_pair_gets_a_word():
    player = on_pc("deal=1")  # As Ah 3c 4c 5c Ts Qh are free
    player.step_to("Qh")
    assert player.do("a")["note"] == "Q needs A"
    player.step_to("Ts")
    assert (player.do("a")["note"], player["selected"]) == ("Q+10 is 22. 10 needs 3", "Ts")
    assert player.do("a")["note"] is None
    x, y = player.app.scene.layout.spot(0, False)
    assert player.do(f"touch {x + 5} {y + 5}")["note"] == "J♦ is still covered"
