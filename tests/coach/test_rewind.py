from itertools import islice

import pytest

from harness.positions import Case, games, thrown_away
from host_tools.solver import solve
from pyramid.core.coach import LOST, WINNABLE, Coach
from pyramid.core.game import MAX_MOVES
from tests.coach.support import SETTINGS, coached, finish, rewind, win_by_hints

each_setting = pytest.mark.parametrize(("passes", "open_rules"), SETTINGS)


def check(coach, case, line=None):
    """Rewind, hold the answer against the PC solver, and return it."""
    game = case.game()
    coach.start(game, line)
    safe, losing, never = rewind(coach)
    assert not (never and case.after(0).winnable()), case
    if losing >= 0:
        assert losing == case.moves[safe]
        assert not case.after(safe + 1).winnable(), case
    if safe >= 0:
        assert case.after(safe).winnable(), case
        while game.moves > safe:
            game.undo()
        win_by_hints(coach, game)
    return safe, losing


@each_setting
@pytest.mark.parametrize("total", [8, pytest.param(150, marks=pytest.mark.slow)])
def test_a_rewind_lands_just_before_the_losing_move(passes, open_rules, total):
    coach = Coach()
    cases = islice(thrown_away(passes, open_rules, 11), total)
    named = sum(check(coach, case)[1] >= 0 for case in cases)
    assert named >= total * 0.75


@each_setting
def test_a_deal_that_never_was_winnable_is_named(passes, open_rules):
    hopeless = (case for case in games(0, open_rules, 12) if not case.after(0).winnable())
    deal = next(hopeless).deal
    game = Case(deal, passes, open_rules, ()).game()
    coach = coached(game)
    while (move := coach.hint()) >= 0:
        game.apply(move)
    assert rewind(coach) == (-1, -1, True)
    assert coach.outlook == LOST


def test_a_game_that_can_still_be_won_stays_where_it_is():
    case = next(c for c in thrown_away(3, False, 13) if c.safe_moves() > 10)
    coach = coached(case.after(10).game())
    assert rewind(coach) == (10, -1, False)
    assert coach.outlook == WINNABLE


@pytest.mark.parametrize("budget", [0, 300, 3000])
def test_an_undecided_rewind_falls_back_on_what_is_proven(budget):
    coach = Coach(budget)
    named = []
    for case in islice(thrown_away(1, False, 14), 12):
        safe, losing = check(coach, case, solve(case.game().cards, 1))
        assert safe >= 0
        named.append(losing >= 0)
    assert not all(named)


@pytest.mark.parametrize("rounds", [100, 395])
def test_thousands_of_draws_cost_a_rewind_nothing(rounds):
    case = next(c for c in thrown_away(0, False, 15) if c.safe_moves() > 10 and len(c.moves) < 99)
    game = case.after(0).game()
    idle = []
    for _ in range(25 * rounds):
        idle.append(game.turn())
        game.apply(idle[-1])
    long = Case(case.deal, 0, False, (*idle, *case.moves))
    assert len(long.moves) <= MAX_MOVES
    slices = []
    for history in (case, long):
        coach = coached(history.game())
        coach.ask_rewind()
        slices.append(finish(coach))
    assert slices[1] < slices[0] + rounds // 4  # replaying one round would take two
    safe, losing = check(coach, long)
    assert safe >= 0
    assert losing >= 0 or rounds == 395  # so near the move limit, a win may not fit
