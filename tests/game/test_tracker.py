"""The tracker, and deals that need no guess."""

import re

import pytest

from harness.player import on_pc
from host_tools.solver import solve_position
from pyramid.core.cards import card_name, deal_cards
from pyramid.core.ledger import HELPED, WON_UNAIDED
from pyramid.core.rules import Position
from tests.game.looks import BOARDS, assert_text_fits

CARDS = [card_name(card) for card in range(52)]


def tracked(player):
    """The ranks in the tracker's slots, and its counts."""
    words = [
        bytes(item[5]).decode() for item in player.app.navigator.screen().state.tracker if item[4]
    ]
    assert set(words) <= set(player.words())
    counts = dict(zip(words[-26::2], [word[1:] for word in words[-25::2]], strict=True))
    return [word for word in words[:-26] if re.fullmatch(r"\w|10", word)], counts


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("open_rules", [0, 1])
def test_it_shows_what_has_been_face_up_and_nothing_else(board, open_rules):
    player = on_pc(f"deal=1 open={open_rules}", board)
    stock = [card_name(card) for card in deal_cards(1)[28:]]
    player.do("hold down 500")
    for drawn in range(5):
        shown = stock[: drawn + open_rules]
        assert player["seen"] == shown + [None] * (24 - len(shown))
        assert tracked(player)[0] == [card[0].replace("T", "10") for card in shown]
        assert_text_fits(player)
        player.do("b")  # it stays open
    assert set(tracked(player)[1].values()) == {"4"}
    player.move("As+Qh")
    assert not player.app.navigator.screen().state.tracker and player.panel_is_fresh()
    player.do("tracker")
    counts = tracked(player)[1]
    assert (counts["A"], counts["Q"], counts["10"], len(counts)) == ("3", "3", "4", 13)
    assert not player.app.session.values[HELPED]


def test_it_survives_undo_restart_and_a_power_cut_but_not_a_new_game():
    player = on_pc("deal=1")
    seen = player.do(*["b"] * 7)["seen"]
    assert player.do("select", "select", "power")["seen"] == seen
    player.choose("Restart")
    assert (player["moves"], player.do("power")["seen"]) == (0, seen)
    assert player.do("start deal=2")["seen"] == [None] * 24


def win_by_the_tracker(player):
    """Look through the stock once, then plan, from nothing but the printed state."""
    player.do(*["b"] * 25)
    assert (player["pass"], player["stock"]) == (2, 24)
    cards = bytes(CARDS.index(name) for name in player["pyramid"] + player["seen"])
    passes = 0 if player["passes"] == "unlimited" else player["passes"] - 1
    plan = Position(cards, passes, player["rules"] == "open")
    for move in solve_position(plan):
        if player["status"] == "playing":
            player.move(plan.move_name(move))
    return player["status"] == "won"


@pytest.mark.parametrize("games", [4, pytest.param(200, marks=pytest.mark.slow)])
def test_a_player_who_reads_only_the_tracker_wins_every_no_guess_deal(games):
    player, deals = on_pc("seed=1 noguess=1"), set()
    player.change_setting("Animation")
    for _ in range(games):
        assert any("No guess" in words for words in player.words())
        deals.add(player["deal"])
        assert win_by_the_tracker(player)
        player.choose("New game")
    assert len(deals) == player.statistic(WON_UNAIDED) == games


def test_the_settings_say_why_one_pass_cannot_have_it():
    player = on_pc("seed=1 noguess=1 passes=1")
    assert not any("No guess" in words for words in player.words())
    player.choose("Settings")
    assert "One pass has none to look first" in player.words()
