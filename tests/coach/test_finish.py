import copy
from collections import Counter
from itertools import islice

import pytest

from harness.positions import Case, games
from host_tools.solver import solve
from pyramid.core.finish import finishing_line
from pyramid.core.rules import DRAW


def wins_without_drawing(game):
    for move in game.removals():
        game.apply(move)
        if game.is_won():
            return True
        found = wins_without_drawing(copy.deepcopy(game))
        game.undo()
        if found:
            return True
    return False


@pytest.mark.parametrize("open_rules", [False, True])
def test_a_line_is_found_exactly_when_no_draw_is_needed(open_rules):
    seen = Counter()
    for case in islice(games(3, open_rules, seed=30), 25):
        line = solve(case.game().cards, 3, open_rules) or case.moves
        for moves in range(max(len(line) - 20, 0), len(line)):
            game = Case(case.deal, 3, open_rules, tuple(line[:moves])).game()
            before = copy.deepcopy(vars(game))
            found = finishing_line(game)
            assert vars(game) == before
            assert bool(found) == wins_without_drawing(copy.deepcopy(game))
            assert all(move < DRAW and game.play(move) for move in found)
            assert game.is_won() == bool(found)
            assert finishing_line(game) == []
            seen[min(len(found), 2)] += 1
    assert min(seen[0], seen[1], seen[2]) > 2
