import random
from collections import Counter

import pytest

from host_tools.solver import is_winnable, solve, solve_position
from pyramid.core.cards import deal_cards
from pyramid.core.rules import Position
from tests.solver.naive import fewest_moves, legal_moves, small_position, wins

both_rules = pytest.mark.parametrize("open_rules", [False, True], ids=["classic", "open"])


def compare(position):
    """Check every kind of answer against the naive search, and return the verdict."""
    before = dict(vars(position))
    expected = fewest_moves(position)
    line, shortest = solve_position(position), solve_position(position, shortest=True)
    assert is_winnable(position) == (expected is not None), before
    if expected is None:
        assert line is None and shortest is None, before
    else:
        assert wins(position, line) and wins(position, shortest), before
        assert len(shortest) == expected, before
    assert vars(position) == before
    return expected is not None


@both_rules
@pytest.mark.parametrize(
    ("count", "most_cards"), [(1000, 10), (200, 15), pytest.param(2000, 20, marks=pytest.mark.slow)]
)
def test_small_positions(open_rules, count, most_cards):
    rng = random.Random(most_cards)
    verdicts = Counter(compare(small_position(rng, open_rules, most_cards)) for _ in range(count))
    assert min(verdicts[True], verdicts[False]) > count // 10


@both_rules
def test_real_games_after_a_detour(open_rules):
    rng = random.Random(2)
    verdicts = Counter()
    for deal in range(1, 150):
        position = Position(deal_cards(deal), rng.choice((2, 3)), open_rules)
        line = solve(position.cards, position.passes, open_rules)
        if line is None:
            continue
        for move in line:
            if position.cleared() < 19:
                position.apply(move)
        for _ in range(rng.randint(0, 12)):
            if position.pyramid and legal_moves(position):
                position.apply(rng.choice(legal_moves(position)))
        verdicts[compare(position)] += 1
    assert min(verdicts[True], verdicts[False]) >= 5
