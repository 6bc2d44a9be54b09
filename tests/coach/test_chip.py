"""The same answers on real CircuitPython, after the same number of slices."""

from itertools import islice

import pytest

from harness.coach_chip import Chip
from harness.positions import Case, positions, thrown_away
from host_tools.solver import solve
from pyramid.core.coach import LOST, WINNABLE, Coach
from tests.coach.support import SETTINGS, finish


def on_pc(case, rewind):
    coach = Coach()
    coach.start(case.game(), None)
    (coach.ask_rewind if rewind else coach.ask)()
    slices = finish(coach)
    return coach.outlook, coach.safe_moves, coach.losing_move, coach.never_winnable, slices


def compare(chip, cases, rewind, most_slices):
    outlooks = set()
    for case in cases:
        expected = on_pc(case, rewind)
        if expected[-1] <= most_slices:
            r = chip.question(case, rewind)
            assert (r.outlook, r.safe_moves, r.losing_move, r.never_winnable, r.slices) == expected
            outlooks.add(r.outlook)
    return outlooks


@pytest.mark.parametrize(
    ("total", "most_slices"), [(4, 60), pytest.param(12, 300, marks=pytest.mark.slow)]
)
def test_the_chip_agrees_with_the_pc(uf2, total, most_slices):
    verdicts = set()
    rewinds = set()
    with Chip(uf2) as chip:
        for setting in SETTINGS:
            verdicts |= compare(chip, positions(total, *setting, 16), False, most_slices)
            lost = islice(thrown_away(*setting, 16), total // 4)
            rewinds |= compare(chip, lost, True, 2 * most_slices)
        case = next(thrown_away(3, False, 16))
        line = solve(case.game().cards, 3)
        assert chip.follow(Case(case.deal, 3, True, tuple(line)))[-1] == 0
    assert verdicts == {WINNABLE, LOST}
    assert rewinds == {LOST}


def test_it_runs_as_plain_source(newest_uf2):
    with Chip(newest_uf2, source=True) as chip:
        assert compare(chip, positions(4, 0, False, 16), False, 100) == {WINNABLE, LOST}
