"""Hints never go round in a circle: not at the move cap, and not when they are guesses."""

from itertools import islice

import pytest

from harness.positions import thrown_away
from host_tools.solver import solve
from pyramid.core.coach import LOST, UNKNOWN, WINNABLE
from pyramid.core.finish import finishing_line
from pyramid.core.game import MAX_MOVES, Game
from pyramid.core.rules import DRAW
from tests.coach.support import coached, finish, outlook, rewind


def idled(deal, open_rules, first_moves, until):
    game = Game(deal, 0, open_rules)
    for move in solve(game.cards, 0)[:first_moves]:
        game.apply(move)
    assert game.replay(game.log[:], until)
    return game


def obey(coach, game):
    """Do as the table's hints say, undo included, until a win or the deal."""
    undone = set()
    while not game.is_won():
        move = -1 if outlook(coach) == LOST else coach.hint()
        if move >= 0:
            assert game.play(move)
            continue
        history = (game.moves, *game.log)
        assert history not in undone
        undone.add(history)
        if game.undo() < 0:
            return


@pytest.mark.parametrize("open_rules", [False, True])
@pytest.mark.parametrize("first_moves", [0, 30, -8, -1])
@pytest.mark.parametrize("spare", [0, 1, 60])
def test_hints_lead_from_the_cap_to_a_win(open_rules, first_moves, spare):
    game = idled(1, open_rules, first_moves, MAX_MOVES - spare)
    obey(coached(game), game)
    assert game.is_won()


def test_at_the_cap_only_a_win_with_no_draws_counts():
    verdicts = set()
    for first_moves in range(-12, 0):
        game = idled(1, False, first_moves, MAX_MOVES)
        coach = coached(game)
        verdicts.add(outlook(coach))
        assert coach.outlook == (WINNABLE if finishing_line(game) else LOST)
        assert max(coach.winning_line(), default=0) < DRAW
        coach.ask_why()
        finish(coach)
        assert coach.outlook == WINNABLE or coach.reason.kind == "passes"
    assert LOST in verdicts


@pytest.mark.parametrize("first_moves", [0, 30])
def test_a_rewind_from_the_cap_takes_back_the_draws_and_blames_no_pair(first_moves):
    game = idled(1, False, first_moves, MAX_MOVES)
    last_removal = (game.log[-1] >> 12) + 1 if game.log else 0
    coach = coached(game)
    assert rewind(coach) == (last_removal, -1, False)
    assert coach.outlook == LOST
    line = coach.winning_line()
    assert game.replay(game.log[:], last_removal)
    assert all(game.play(move) for move in line)
    assert game.is_won()


def test_a_guess_that_led_to_a_loss_is_not_given_again():
    refused = 0
    for case in islice(thrown_away(1, False, seed=31), 12):
        game = case.after(0).game()
        coach = coached(game, budget=150)
        while outlook(coach) == UNKNOWN and not game.is_stuck():
            assert game.play(coach.hint())
        if coach.outlook == LOST and game.moves > 1:
            game.undo()
            coach.cancel()
            assert coach.hint() == -1
            refused += 1
    assert refused > 3


@pytest.mark.parametrize("passes", [3, 0])
@pytest.mark.parametrize("slack", [0, 6])
def test_hints_win_within_a_limit_on_moves(passes, slack):
    for case in islice(thrown_away(passes, False, seed=32), 3):
        game = case.after(0).game()
        line = solve(game.cards, passes, shortest=True)
        game.move_limit = len(line) + slack
        coach = coached(game, line, budget=3000)
        for move in case.moves[:12]:
            game.apply(move)
            if outlook(coach) == WINNABLE:
                assert game.moves + len(coach.winning_line()) <= game.move_limit
        obey(coach, game)
        assert game.is_won()


def test_a_game_that_is_out_of_moves_is_lost_and_can_be_rewound():
    game = Game(1, 0)
    line = solve(game.cards, 0, shortest=True)
    game.move_limit = len(line)
    coach = coached(game, line)
    for move in line[:20]:
        game.apply(move)
    while game.play(game.turn()):
        pass
    assert outlook(coach) == LOST
    assert rewind(coach)[0] >= 20
    assert coach.safe_moves + len(coach.winning_line()) == game.move_limit
