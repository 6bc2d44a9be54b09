"""The coach is never wrong: against the PC solver, a naive search, and when starved."""

import random
from collections import Counter
from itertools import islice, permutations

import pytest

from harness.positions import games, positions, thrown_away
from pyramid.core.coach import LOST, UNKNOWN, WINNABLE, Coach, memo
from pyramid.core.coach.ways import Ways
from pyramid.core.cover import ABOVE, BENEATH, PLACE
from pyramid.core.rules import Position, free_mask
from tests.coach.support import (
    SETTINGS,
    coached,
    finish,
    naive_verdict,
    outlook,
    rewind,
    truth,
    win_by_hints,
)

each_setting = pytest.mark.parametrize(("passes", "open_rules"), SETTINGS)


def check(coach, cases):
    seen = Counter()
    for case in cases:
        game = case.game()
        coach.start(game, None)
        verdict = outlook(coach)
        seen[verdict] += 1
        assert verdict in (UNKNOWN, truth(game)), case
        if verdict == WINNABLE:
            win_by_hints(coach, game)
    return seen


@each_setting
@pytest.mark.parametrize("total", [60, pytest.param(1200, marks=pytest.mark.slow)])
def test_verdicts_match_the_solver_and_hints_win(passes, open_rules, total):
    seen = check(Coach(), positions(total, passes, open_rules, seed=total))
    assert min(seen[WINNABLE], seen[LOST]) > total // 8
    assert seen[UNKNOWN] <= total // 12


@each_setting
@pytest.mark.parametrize("total", [4, pytest.param(120, marks=pytest.mark.slow)])
def test_verdicts_match_a_naive_search(passes, open_rules, total):
    """Strays from a winning line, late enough for the naive search to end."""
    rng = random.Random(total)
    seen = Counter()
    coach = Coach()
    for case in islice(thrown_away(passes, open_rules, seed=2), total):
        game = case.after(0).game()
        coach.start(game, None)
        if outlook(coach) != WINNABLE:
            continue
        line = win_by_hints(coach, game)
        for share in (0.3, 0.5, 0.6, 0.7, 0.8):
            game.restart()
            for move in line[: int(len(line) * share)]:
                game.apply(move)
            for _ in range(rng.randrange(8)):
                game.play(rng.choice([game.turn(), *game.removals()]))
            for _ in range(rng.choice([0, 0, 12, 24]) * (passes > 1)):
                game.play(game.turn())
            expected = naive_verdict(game, 2000)
            if expected:
                coach.start(game, None)
                assert outlook(coach) == expected, (case.deal, game.log, game.moves)
                seen[expected] += 1
    assert seen[WINNABLE] >= total
    assert seen[LOST] >= (total // 2 if passes else total // 40)


@each_setting
@pytest.mark.parametrize("total", [2, pytest.param(30, marks=pytest.mark.slow)])
def test_what_is_learned_stays_true_across_moves_undos_and_cancels(passes, open_rules, total):
    rng = random.Random(3)
    coach = Coach(budget=5000)
    seen = Counter()
    for case in islice(thrown_away(passes, open_rules, seed=3), total):
        game = case.after(0).game()
        coach.start(game, None)
        for _ in range(100):
            if rng.random() < 0.2:
                for _ in range(rng.choice([1, 1, 2, 8])):
                    game.undo()
            else:
                game.play(rng.choice([game.turn(), *game.removals() * 3]))
            if rng.random() < 0.3:
                rng.choice([coach.ask, coach.ask_rewind])()
                for _ in range(rng.randrange(6)):
                    coach.think()
                coach.cancel()
            else:
                seen[outlook(coach)] += 1
                assert coach.outlook in (UNKNOWN, truth(game)), (case.deal, game.log, game.moves)
    assert seen[WINNABLE] + seen[LOST] > 20 * total


@each_setting
def test_a_tiny_budget_gives_unknown_and_never_a_wrong_verdict(passes, open_rules):
    seen = check(Coach(budget=100), positions(40, passes, open_rules, seed=4))
    assert seen[UNKNOWN] > 0
    assert seen[WINNABLE] + seen[LOST] > 0


@pytest.mark.parametrize("pages", [0, 1])
def test_a_tiny_memo_gives_no_wrong_verdict(monkeypatch, pages):
    monkeypatch.setattr(memo, "_PAGES", pages)
    monkeypatch.setattr(memo, "_SPARE_PAGES", 0)
    coach = Coach(budget=10_000)
    seen = check(coach, positions(60, 3, False, seed=5))
    assert len(coach._search.memo.pages) == 1
    assert min(seen[WINNABLE], seen[LOST]) > 10


def test_asking_again_goes_on_from_where_the_search_gave_up():
    for case in islice(games(1, False, seed=7), 50):
        game = case.after(0).game()
        coach = coached(game)
        coach.ask()
        if 60 < (whole := finish(coach)) < 600:
            break
    coach = coached(game, budget=500)
    questions = slices = 0
    while coach.outlook == UNKNOWN:
        coach.ask()
        slices += finish(coach)
        questions += 1
        assert slices <= whole + 2 * questions
    assert questions > 3
    assert coach.outlook == truth(game)


def entries(table):
    """Each position in the table, as its pyramid, its talon and its time."""
    for page in table.pages:
        for key, rest in zip(page[::2], page[1::2], strict=True):
            if rest:
                talon = rest >> 7 << 1 | key & 1
                yield (key ^ talon) >> 1, talon, rest & 127


@pytest.mark.parametrize(("passes", "open_rules"), SETTINGS[:6])
@pytest.mark.parametrize("total", [6, pytest.param(100, marks=pytest.mark.slow)])
def test_every_entry_in_the_table_is_a_true_loss(passes, open_rules, total):
    """A bad entry seldom reaches the verdict, so this is far keener than comparing verdicts."""
    coach = Coach(budget=5000)
    checked = 0
    for case in islice(thrown_away(passes, open_rules, seed=17), total):
        game = case.game()
        coach.start(game, None)
        rewind(coach)
        for pyramid, talon, time in entries(coach._search.memo):
            recycles, top = time >> 5, 31 - (time & 31)
            if top > 23:
                recycles, top = recycles - 1, 0
            if recycles >= 0:
                position = Position(game.cards, recycles + 1, open_rules)
                position.pyramid, position.talon, position.drawn = pyramid, talon, top + 1
                assert truth(position) == LOST, (case.deal, vars(position))
                checked += 1
    assert checked > 10 * total


def test_the_ways_are_the_permutations_of_four():
    for way, highs in enumerate(permutations(range(4))):
        pairs = [divmod(seats, 4) for seats in range(16) if Ways.with_pair[seats] >> way & 1]
        assert pairs == list(enumerate(highs))


def test_the_tables_of_places_agree_with_the_rules():
    for place in range(28):
        assert PLACE[(1 << place) % 37] == place
        pyramid = 0xFFFFFFF
        while others := free_mask(pyramid) & ~(1 << place):
            pyramid ^= others
        assert pyramid == ABOVE[place]
        assert BENEATH[place] == sum(1 << b for b in range(place + 1, 28) if ABOVE[b] >> place & 1)
