import itertools
import multiprocessing
import os
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import numpy as np
import pytest

from host_tools import solver
from host_tools.solver import batches, calls, parallel
from pyramid.core.cards import MAX_DEAL, deal_cards
from pyramid.core.game import Game
from pyramid.core.rules import DRAW, RECYCLE, Position, Rules
from tests.solver.naive import wins

DEALS = range(1, 121)


@pytest.fixture
def many_cores(monkeypatch):
    monkeypatch.setattr(parallel, "cores", lambda: 3)


@pytest.mark.parametrize("jobs", [1, 3])
@pytest.mark.usefixtures("many_cores")
def test_batches_agree_with_single_calls(jobs):
    decks = [deal_cards(deal) for deal in DEALS]
    lines = [solver.solve(deck) for deck in decks]
    assert list(solver.solve_decks(iter(decks), jobs=jobs)) == lines
    assert list(solver.solve_deals(DEALS, jobs=jobs)) == lines
    assert list(solver.winnable_deals(DEALS, jobs=jobs)) == [line is not None for line in lines]
    shortest = [solver.solve(deck, 3, True, True) for deck in decks[:20]]
    assert list(solver.solve_decks(decks[:20], 3, True, True, jobs=jobs)) == shortest


@pytest.mark.usefixtures("many_cores")
def test_verdicts_keep_their_order_across_many_tasks():
    deals = range(1, 20_000)
    assert list(solver.winnable_deals(deals, jobs=3)) == list(solver.winnable_deals(deals, jobs=1))


@pytest.mark.parametrize("rules", [Rules(1, True), Rules(2, False)])
def test_the_rules_are_taken_whole_or_by_their_parts(rules):
    deals, decks = DEALS[:30], [deal_cards(deal) for deal in DEALS[:30]]
    for ask in (
        lambda *parts, **whole: [solver.solve(deck, *parts, **whole) for deck in decks],
        lambda *parts, **whole: solver.solve_decks(decks, *parts, **whole),
        lambda *parts, **whole: solver.solve_deals(deals, *parts, **whole),
        lambda *parts, **whole: solver.survey_deals(deals, *parts, **whole),
        lambda *parts, **whole: solver.winnable_deals(deals, *parts, **whole),
        lambda *parts, **whole: solver.census(deals, *parts, **whole),
    ):
        assert list(ask(rules=rules)) == list(ask(*rules)) != list(ask())


def test_windows_gets_no_more_workers_than_it_allows(monkeypatch):
    monkeypatch.setattr(parallel, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(os, "cpu_count", lambda: 128)
    assert parallel.cores() == parallel.worker_count(100) == 61
    assert parallel.worker_count(8) == 8


def test_a_line_does_not_depend_on_the_decks_before_it():
    forwards = list(solver.solve_deals(DEALS, 2, jobs=1))
    assert list(solver.solve_deals(DEALS[::-1], 2, jobs=1)) == forwards[::-1]


def test_the_kernel_deals_as_the_game_does():
    deals = range(MAX_DEAL, 0, -3_333_331)
    expected = [solver.is_winnable(Position(deal_cards(deal))) for deal in deals]
    assert list(solver.winnable_deals(deals)) == expected


@pytest.mark.parametrize("open_rules", [False, True])
def test_a_survey_wins_in_the_fewest_passes(open_rules):
    for deal, passes, line in solver.survey_deals(DEALS[:60], 0, open_rules):
        cards = deal_cards(deal)
        assert passes == solver.fewest_passes(cards, open_rules)
        if passes is None:
            assert line is None and solver.solve(cards, 0, open_rules) is None
        else:
            assert wins(Position(cards, passes, open_rules), line)
            assert passes == 1 or solver.solve(cards, passes - 1, open_rules) is None


def test_a_survey_counts_a_deal_that_needs_more_passes_as_lost():
    assert solver.fewest_passes(deal_cards(1)) == 2
    assert list(solver.survey_deals(range(1, 2), 1)) == [(1, None, None)]


@pytest.mark.usefixtures("many_cores")
def test_an_endless_batch_is_read_only_a_little_ahead():
    numbers = itertools.count(1)
    lines = solver.solve_decks(map(deal_cards, numbers))
    assert next(lines) == solver.solve(deal_cards(1))
    assert next(numbers) < 5000


@pytest.fixture
def apart(monkeypatch, many_cores):
    """Even a small batch now starts worker processes, from its third line on."""
    monkeypatch.setattr(batches, "_SECONDS_ALONE", 0)
    monkeypatch.setattr(batches, "_LINES", 2)


@pytest.mark.usefixtures("apart")
def test_worker_processes_do_the_work_and_end(monkeypatch):
    expected = list(solver.solve_deals(DEALS, jobs=1))
    lines = solver.solve_deals(DEALS, jobs=2)
    first = next(lines)
    monkeypatch.setattr(calls, "lines", None)  # so this process cannot have done the rest
    with ThreadPoolExecutor(1) as callers_thread:
        assert [first, *callers_thread.submit(list, lines).result()] == expected
    assert not multiprocessing.active_children()


@pytest.mark.usefixtures("apart")
def test_a_batch_outlives_its_workers():
    lines = solver.solve_deals(DEALS, jobs=2)
    first = list(itertools.islice(lines, 3))
    multiprocessing.active_children()[0].kill()
    assert [*first, *lines] == list(solver.solve_deals(DEALS, jobs=1))


@pytest.mark.usefixtures("apart")
def test_an_abandoned_batch_leaves_no_worker():
    lines = solver.solve_deals(range(1, MAX_DEAL), jobs=2)
    list(itertools.islice(lines, 3))
    assert len(multiprocessing.active_children()) == 2
    del lines
    assert not multiprocessing.active_children()


def test_a_script_needs_no_guard_and_may_be_a_daemon(tmp_path):
    (tmp_path / "mine.py").write_text(
        "import multiprocessing\n"
        "from host_tools.solver import batches, parallel, solve_deals\n"
        "batches._SECONDS_ALONE, parallel.cores = 0, lambda: 2\n"
        "for multiprocessing.current_process().daemon in (False, True):\n"
        "    print(len(list(solve_deals(range(1, 501)))))\n"
    )
    done = subprocess.run([sys.executable, tmp_path / "mine.py"], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("500\n500\n", "")


def test_a_huge_pass_count_is_as_good_as_unlimited():
    assert list(solver.solve_deals(DEALS, 10**30)) == list(solver.solve_deals(DEALS, 0))


def test_a_game_keeps_its_history_and_a_won_one_needs_no_moves():
    game = Game(1)
    game.play(DRAW)
    line = solver.solve_position(game)
    assert (game.moves, game.log) == (1, [])
    assert all(game.play(move) for move in line)
    assert solver.solve_position(game) == solver.solve_position(game, shortest=True) == []


def test_a_shortest_line_is_no_longer_under_looser_rules():
    for deal in range(1, 7):
        cards = deal_cards(deal)
        settings = [(2, False), (3, False), (0, False), (0, True)]
        lengths = [len(solver.solve(cards, *setting, shortest=True)) for setting in settings]
        assert lengths == sorted(lengths, reverse=True)


@pytest.mark.parametrize("open_rules", [False, True])
def test_orderly_decks(open_rules):
    """Runs of one rank, and kings in a heap, hardly ever come from a shuffle."""
    rng = random.Random(3)
    winnable = 0
    for _ in range(20):
        cards = [rank * 4 + suit for rank in rng.sample(range(13), 13) for suit in range(4)]
        line = solver.solve(cards, 0, open_rules)
        shortest = solver.solve(cards, 0, open_rules, shortest=True)
        assert (line is None) == (shortest is None)
        if line:
            winnable += 1
            assert len(shortest) <= len(line)
    assert winnable


def test_any_sequence_of_numbers_is_a_deck():
    cards = deal_cards(1)
    assert solver.solve(np.array(list(cards))) == solver.solve(tuple(cards)) == solver.solve(cards)


@pytest.mark.parametrize("cards", [[], range(51), range(1, 53), [0] * 52, range(-1, 51)])
def test_only_a_whole_deck_is_taken(cards):
    for ask in (solver.solve, solver.fewest_passes, lambda c: list(solver.solve_decks([c]))):
        with pytest.raises(ValueError, match="each of the cards"):
            ask(cards)


@pytest.mark.parametrize(
    ("field", "value"), [("pyramid", 1 << 28), ("pyramid", -1), ("talon", 1 << 24), ("drawn", 25)]
)
def test_an_impossible_position_is_refused(field, value):
    position = Position(deal_cards(1))
    setattr(position, field, value)
    for ask in (solver.solve_position, solver.is_winnable):
        with pytest.raises(ValueError, match="places"):
            ask(position)


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: solver.solve(deal_cards(1), -1), "passes"),
        (lambda: solver.census(DEALS, -1), "passes"),
        (lambda: solver.census(range(5)), "numbered"),
        (lambda: solver.census(range(MAX_DEAL, MAX_DEAL + 2)), "numbered"),
        (lambda: solver.census(range(1, 1)), "at least one"),
        (lambda: solver.census(DEALS, jobs=0), "jobs"),
    ],
)
def test_bad_arguments_are_named(ask, cause):
    with pytest.raises(ValueError, match=cause):
        ask()


def test_the_replay_catches_a_wrong_line():
    cards = deal_cards(1)
    line = solver.solve(cards)
    with pytest.raises(calls.SolverError, match="illegal"):
        calls.replay(Position(cards), [RECYCLE, *line])
    with pytest.raises(calls.SolverError, match="does not win"):
        calls.replay(Position(cards), line[:-1])


def test_a_census_reports_its_progress():
    steps = []
    assert solver.census(range(1, 2001), progress=steps.append).deals == sum(steps) == 2000
    assert len(steps) > 1


@pytest.mark.parametrize(
    ("deals", "winnable", "low", "high"),
    [(100, 50, 0.4038, 0.5962), (10, 0, 0, 0.2775), (10, 10, 0.7225, 1), (263, 81, 0.2553, 0.3662)],
)
def test_the_interval_is_wilsons(deals, winnable, low, high):
    found = solver.Census(deals, winnable)
    assert found.interval == pytest.approx((low, high), abs=5e-5)
    assert 0 <= found.interval[0] <= found.rate <= found.interval[1] <= 1
