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
    """The ranks on the tracker, with ? for a card that has not been seen."""
    texts = [item[5] for item in player.app.scene.layers[3] if isinstance(item[5], bytes)]
    if player.app.scene.layout.tall:
        return [rank for rank in map(bytes.decode, texts) if re.fullmatch(r"[\w?]|10", rank)]
    return [{8: "10", 12: "?"}.get(code, chr(code)) for code in b"".join(texts) if code != 11]


def ranks_of(names):
    return [name[0].replace("T", "10") if name else "?" for name in names]


@pytest.mark.parametrize("board", [*BOARDS, "phone"])
@pytest.mark.parametrize("open_rules", [0, 1])
def test_it_shows_what_has_been_face_up_and_nothing_else(board, open_rules):
    player = on_pc(f"deal=1 open={open_rules}", board)
    stock = [card_name(card) for card in deal_cards(1)[28:]]
    player.do("hold down 500")
    for drawn in range(26):
        shown = stock[: drawn + open_rules]
        assert player["seen"] == shown + [None] * (24 - len(shown))
        assert tracked(player) == ranks_of(player["seen"])
        assert_text_fits(player)
        player.do("b")
    player.move("As+Qh")
    assert len(tracked(player.do("power") and player)) == 24 and player.panel_is_fresh()
    player.do("tracker")
    assert not tracked(player) and not player.app.session.values[HELPED]


@pytest.mark.parametrize("board", [*BOARDS, "phone"])
def test_it_leaves_all_28_ranks_the_piles_and_the_pass_in_sight(board):
    player = on_pc("deal=1", board)
    before = player.do("b") and player.pixels()
    changed = (player.do("tracker") and player.pixels()) != before
    layout = player.app.scene.layout
    assert changed.any()
    for stop in range(31):
        x, y = layout.spot(stop, False)
        assert not changed[y : y + layout.head, x : x + layout.card_w].any(), stop
    left, top, right, bottom, *_ = next(
        i for i in player.app.scene.layers[1] if i[5] == b"Pass 1/3"
    )
    assert not changed[top:bottom, left:right].any()


@pytest.mark.parametrize("board", [*BOARDS, "phone"])
def test_a_tap_on_it_gives_the_count_of_each_rank(board):
    player = on_pc("deal=1", board)
    player.move("As+Qh")
    player.do("tracker")
    assert player.tap("Ranks left")["screen"] == "ranks"
    assert [word for word in player.words() if word.isdigit()] == list("3444444444434")


def test_it_traps_no_game_that_is_stuck():
    player = on_pc("deal=10")
    player.get_stuck()
    moves = player.do("tracker")["moves"]
    assert tracked(player) and player.do("a")["moves"] == moves - 1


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
