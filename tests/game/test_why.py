"""What the table says about a lost game, and the win that it shows."""

import random
from types import SimpleNamespace

import pytest

from harness.player import on_pc
from host_tools.solver import solve_position
from pyramid.core.cards import card_name
from pyramid.core.coach import LOST, Coach
from pyramid.core.game import MAX_MOVES, Game
from pyramid.core.ledger import HELPED
from pyramid.core.why import missing_partners
from pyramid.ui.drawing.words import card_words, rank_words
from pyramid.ui.table.reasons import explain
from pyramid.ui.table.stuck import missing
from tests.game.looks import BOARDS, assert_text_fits

PLACES = [(row, column) for row in range(7) for column in range(row + 1)]


def lose(deal):
    """Take every match until the game is lost. Returns it, and the moves."""
    game, names = Game(deal), []
    while not game.is_won() and solve_position(game) is not None:
        move = [game.turn(), *game.removals()][-1]
        names.append(game.move_name(move))
        game.play(move)
    return game, names


def reason_for(game):
    coach = Coach()
    coach.start(game)
    coach.ask_why()
    while coach.busy:
        coach.think()
    assert coach.outlook == LOST
    return coach.reason


def first_loss(kind):
    for deal in range(1, 200):
        game, names = lose(deal)
        if names and not game.is_won() and reason_for(game).kind == kind:
            return deal, names
    raise AssertionError(f"no loss by {kind}")


def in_line(a, b):
    """Whether one pyramid place lies on the other, directly or not."""
    (row, column), (lower_row, lower_column) = sorted(PLACES[place] for place in (a, b))
    return row < lower_row and column <= lower_column <= column + lower_row - row


def test_the_words_for_missing_partners_are_true_and_fit_the_smallest_screen():
    art, dice, forms = on_pc("deal=1").app.scene.art, random.Random(1), set()
    for deal in range(1, 1500):
        game = Game(deal, passes=0)
        while not (game.is_won() or game.is_stuck() or missing_partners(game)):
            game.play(dice.choice(game.removals() or [game.turn()]))
        cards = missing_partners(game)
        if not cards:
            continue
        words, marked = explain(game, SimpleNamespace(kind="partners", places=cards))
        assert art.measure(words.encode()) < 158, words
        assert set(cards) <= set(marked) and all(map(game.holds, marked))
        card = cards[0]
        partners = [p for p in range(52) if game.holds(p) and game.pairs(card, p)]
        usable = [p for p in partners if p >= 28 or not all(in_line(p, c) for c in cards)]
        assert len(usable) == len(cards) - 1
        rank, needed = (
            {1: "ace", 11: "jack", 12: "queen"}.get(rank, rank)
            for rank in (game.ranks[card], 13 - game.ranks[card])
        )
        named = card_words(game.cards[card])
        truths = {
            f"too few {needed}s for two {rank}s": len(cards) == 2,
            f"too few {needed}s for three {rank}s": len(cards) == 3,
            f"too few {needed}s for four {rank}s": len(cards) == 4,
            f"{named} is under the last {needed}": partners == [max(card + 1, *partners)],
            f"{named} is under every {needed} left": len(partners) > 1 and min(partners) > card,
            f"{named} covers every {needed} it needs": len(partners) > 1 and max(partners) < card,
            f"{named} is on or under every {needed}": min(partners) < card < max(partners),
        }
        assert truths[words], words
        forms.add(list(truths).index(words))
    assert {0, 3, 4, 5, 6} <= forms


@pytest.mark.parametrize("kind", ["partners", "order", "passes"])
def test_a_hint_and_a_rewind_give_the_reason(kind):
    deal, names = first_loss(kind)
    player = on_pc(f"deal={deal}")
    for name in names:
        player.move(name)
    assert player["why"] is None
    why = player.do("hint")["why"]
    assert (why["kind"], player["hint"], player["outlook"]) == (kind, "undo", "lost")
    game = player.app.session.game
    assert set(why["cards"]) <= {
        card_name(game.cards[p]) for p in player.app.navigator.state.marked
    }
    advice, cause = player["note"].split("\n")
    assert " now" in advice or cause.startswith("Now ")  # and a rewind's is about then
    assert (f"Better at move {len(names)}" in advice) == (kind == "passes")
    assert_text_fits(player)
    player.do("rewind")
    assert (player["moves"], player["why"]) == (len(names) - 1, None)
    assert player["note"].endswith(", or\n" + cause.removeprefix("Now "))
    assert_text_fits(player)
    assert game.play(player.app.navigator.state.better) and solve_position(game) is not None


def test_the_stuck_panel_names_the_ranks_that_are_missing():
    art = on_pc("deal=1").app.scene.art
    for deal in range(1, 300):
        game = Game(deal, passes=1)
        while not (game.is_stuck() or game.is_won()):
            game.play(game.turn() if game.turn() >= 0 else game.removals()[0])
        if game.is_stuck():
            words = missing(game)
            named = set(words.replace(",", "").split()) - set("No or is left to draw".split())
            assert named == {rank_words(13 - game.ranks[place]) for place in game.free()}
            assert art.measure(words.encode()) < 158, words


def test_a_deal_that_its_pack_proves_lost_says_so_at_once():
    player = on_pc("deal=8")
    assert player["note"] == "Cannot be won" and "Unproven" not in player.words()
    assert player.do("hint")["outlook"] == "lost"


def test_hints_never_loop_at_the_move_cap():
    player = on_pc("deal=6 passes=0")
    assert player.app.session.game.replay([], MAX_MOVES)
    player.do("start", "b")
    positions = []
    while player["status"] == "playing" and len(positions) < 300:
        positions.append(player.position())
        if player.do("hint")["hint"] == "undo":
            player.do("undo")
        else:
            player.move(player["hint"])
        assert player.position() not in positions


@pytest.mark.parametrize("board", BOARDS)
def test_the_win_is_shown_forwards_and_back_and_the_game_is_left_as_it_was(board):
    player = on_pc("deal=6", board)
    player.get_stuck()
    before = player.position()
    assert player.do("right", "a", "right", "right", "a")["screen"] == "replay"
    first = player.pixels()
    player.do("left", "right", "right", "left", "left")
    assert (player.pixels() == first).all()
    shown = player.app.navigator.screen()._game
    check = Game(6)
    for _ in range(200):
        assert_text_fits(player)
        if not shown.is_won():
            player.do("right")
    assert check.replay(shown.log, shown.moves) and check.is_won()
    assert player.panel_is_fresh()
    player.do("right", "left", "b")
    assert (player["screen"], player.position()) == ("table", before)
    assert player.app.session.values[HELPED]
