"""The score, against the table in docs/playing.md."""

import random
from itertools import pairwise

import pytest

from harness.strategies import mean_scores
from pyramid.core.game import Game
from pyramid.core.play import score
from pyramid.core.rules import DRAW, RECYCLE, places
from tests.packs.support import shipped

ROWS = [range(row * (row + 1) // 2, (row + 1) * (row + 2) // 2) for row in range(6, -1, -1)]


def by_the_table(game, moves):
    """Add up the points move by move, as a player would."""
    points, pairs, gone = 0, 0, set()
    for move in moves:
        taken = places(move)
        gone.update(taken)
        points += sum(10 if place < 28 else 5 for place in taken)
        if len(taken) == 2:
            points += min(5 * pairs, 25)
            pairs += 1
        elif not taken:
            pairs = 0
    points += sum(25 * number for number, row in enumerate(ROWS, 1) if gone >= set(row))
    if 0 in gone:
        points += 500 + 250 * max(0, (game.rules.passes or 3) - 1 - moves.count(RECYCLE))
    return points


@pytest.mark.parametrize("passes", [1, 2, 3, 0])
@pytest.mark.parametrize("open_rules", [False, True])
def test_every_move_earns_what_the_table_says_and_undo_takes_just_that_back(passes, open_rules):
    dice = random.Random(passes)
    outcomes = set()
    for record in shipped(1)[:30]:
        game, moves, scores = Game(record.deal, passes, open_rules), [], [0]
        while not (game.is_won() or game.is_stuck()):
            moves.append(dice.choice(game.removals() or [game.turn()]))
            assert game.play(moves[-1])
            scores.append(score(game))
            assert scores[-1] == by_the_table(game, moves)
            assert (scores[-1] > scores[-2]) == (moves[-1] < DRAW)
        assert (scores[-1] >= 1480) == game.is_won()
        outcomes.add(game.is_won())
        while game.undo() >= 0:
            assert score(game) == scores[game.moves]
    assert outcomes == {True, False}


@pytest.mark.parametrize("passes", [1, 3, 0])
def test_better_play_scores_more(passes):
    assert all(a < b for a, b in pairwise(mean_scores(shipped(passes)[:60], passes)))
