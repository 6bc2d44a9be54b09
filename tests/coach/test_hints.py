import copy
import random
from itertools import count, islice

import pytest

from harness.positions import games, thrown_away
from host_tools.solver import solve
from pyramid.core.cards import deal_cards
from pyramid.core.coach import LOST, UNKNOWN, WINNABLE
from pyramid.core.game import MAX_MOVES, Game
from pyramid.core.rules import DRAW, RECYCLE
from tests.coach.support import SETTINGS, coached, outlook, rewind, truth, win_by_hints


def packed(passes, total):
    lines = ((deal, solve(deal_cards(deal), passes)) for deal in count(1))
    return list(islice(((deal, line) for deal, line in lines if line), total))


@pytest.mark.parametrize(("passes", "open_rules"), SETTINGS)
def test_a_classic_line_wins_with_no_search(passes, open_rules):
    played = []
    for deal, line in packed(passes, 10):
        game = Game(deal, passes, open_rules)
        played += win_by_hints(coached(game, line), game)
    assert DRAW in played
    assert (RECYCLE in played) == (passes != 1)


@pytest.mark.parametrize(("passes", "open_rules"), SETTINGS)
def test_every_position_of_the_packed_line_itself_needs_no_search(passes, open_rules):
    for deal, line in packed(passes, 5):
        game = Game(deal, passes, open_rules)
        coach = coached(game, line)
        for move in line:
            assert game.play(move)
            coach.ask()
            assert (coach.outlook, coach.busy) == (WINNABLE, False)
        assert coach.hint() == -1


@pytest.mark.parametrize(("passes", "open_rules"), SETTINGS)
def test_after_undos_hints_are_instant_and_repeat_their_line(passes, open_rules):
    case = next(c for c in thrown_away(passes, open_rules, seed=8) if c.safe_moves() > 10)
    game = case.after(case.safe_moves()).game()
    coach = coached(game)
    assert outlook(coach) == WINNABLE
    hints = []
    while game.cleared() < 26:
        hints.append(coach.hint())
        assert game.play(hints[-1])
    while game.moves:
        game.undo()
        coach.ask()
        assert (coach.outlook, coach.busy) == (WINNABLE, False)
        if hints:
            assert coach.hint() == hints.pop()


def test_play_that_goes_on_after_a_proven_loss_needs_no_search():
    case = next(c for c in thrown_away(3, False, seed=8) if len(c.moves) > c.safe_moves() + 9)
    safe = case.safe_moves()
    game = case.after(safe + 1).game()
    coach = coached(game)
    assert outlook(coach) == LOST
    for move in case.moves[safe + 1 :]:
        game.apply(move)
        coach.ask()
        assert (coach.outlook, coach.busy) == (LOST, False)
    while game.moves > safe:
        game.undo()
    assert outlook(coach) == WINNABLE


@pytest.mark.parametrize(("passes", "open_rules"), SETTINGS)
def test_a_damaged_line_misleads_nobody(passes, open_rules):
    rng = random.Random(9)
    for deal, line in packed(0, 12):
        for _ in range(rng.randrange(3)):
            a, b = rng.sample(range(len(line)), 2)
            line[a], line[b] = line[b], rng.choice([line[a], rng.randrange(4096)])
        game = Game(deal, passes, open_rules)
        coach = coached(game, line, budget=2000)
        assert outlook(coach) in (UNKNOWN, truth(game))
        if coach.outlook == WINNABLE:
            win_by_hints(coach, game)


@pytest.mark.parametrize(("passes", "open_rules"), SETTINGS)
def test_guesses_are_legal_and_come_to_an_end(passes, open_rules):
    for deal in range(1, 8):
        game = Game(deal, passes, open_rules)
        coach = coached(game)
        while (move := coach.hint()) >= 0:
            assert game.play(move)
            assert game.moves < 800
        assert game.is_stuck() or not game.pyramid


def test_no_win_is_promised_that_the_move_limit_would_cut_short():
    deal, line = packed(0, 1)[0]
    verdicts = set()
    for spare in range(400, -1, -7):
        game = Game(deal, 0)
        while game.moves < MAX_MOVES - spare:
            game.apply(game.turn())
        coach = coached(game, line)
        verdicts.add(outlook(coach))
        if coach.outlook == WINNABLE:
            win_by_hints(coach, game)
    assert verdicts == {WINNABLE, UNKNOWN}
    game.restart()
    while game.play(game.turn()):
        pass
    while (move := coach.hint()) >= 0:
        assert game.play(move)


def test_the_game_is_left_alone():
    for case in islice(games(3, True, seed=10), 4):
        game = case.game()
        before = copy.deepcopy(vars(game))
        coach = coached(game)
        outlook(coach)
        coach.hint()
        rewind(coach)
        assert vars(game) == before


def test_cancel_leaves_unknown_and_nothing_to_do():
    coach = coached(Game(1))
    coach.ask()
    coach.think()
    assert coach.busy
    coach.cancel()
    coach.think()
    assert (coach.outlook, coach.busy) == (UNKNOWN, False)
    assert outlook(coach) == truth(Game(1))


def test_more_passes_than_the_table_can_tell_apart_are_refused():
    with pytest.raises(ValueError, match="up to 4 passes"):
        coached(Game(1, 5))


@pytest.mark.parametrize(("passes", "open_rules"), SETTINGS)
def test_the_winning_line_is_what_the_hints_would_play(passes, open_rules):
    for deal, line in packed(passes, 3):
        game = Game(deal, passes, open_rules)
        coach = coached(game, line)
        for move in line[:9]:
            game.apply(move)
        assert outlook(coach) == WINNABLE
        assert coach.winning_line() == win_by_hints(coach, game)
        assert coach.winning_line() == []
