"""The search comes when it is needed, goes when it is released, and fits the heap that is left."""

import gc
import weakref

import pytest

from harness.coach_chip import Chip
from host_tools.solver import solve
from pyramid.core import coach as coach_module
from pyramid.core.cards import deal_cards
from pyramid.core.coach import UNKNOWN, WINNABLE
from pyramid.core.game import Game
from tests.coach.support import coached, outlook, truth, win_by_hints


def test_a_packed_line_loads_nothing(monkeypatch):
    monkeypatch.delattr(coach_module, "Borrowed")
    game = Game(1)
    win_by_hints(coached(game, solve(game.cards)), game)


def test_release_frees_the_search_and_keeps_the_win():
    game = Game(1)
    coach = coached(game)
    assert outlook(coach) == WINNABLE
    search = weakref.ref(coach._search)
    coach.release()
    gc.collect()
    assert search() is None
    assert coach.outlook == WINNABLE
    win_by_hints(coach, game)


@pytest.mark.parametrize("slices", range(0, 24, 3))
def test_the_search_comes_back_after_a_release_at_any_point(slices):
    game = Game(1)
    coach = coached(game)
    coach.ask()
    for _ in range(slices):
        coach.think()
    coach.release()
    assert (coach.outlook, coach.busy) == (UNKNOWN, False)
    assert outlook(coach) == truth(game)


def test_a_typed_deck_is_coached_as_its_deal_would_be():
    answers = []
    for game in (Game(616), Game(0, cards=deal_cards(616))):
        coach = coached(game)
        while (move := coach.hint()) >= 0:
            game.apply(move)
        coach.ask_rewind()
        while coach.busy:
            coach.think()
        answers.append((coach.safe_moves, coach.losing_move))
    assert answers[0] == answers[1]
    assert min(answers[0]) >= 0


SQUEEZED = """
import gc
from pyramid.core.coach import Coach
from pyramid.core.game import Game
coach = Coach()
coach.start(Game(1))
ballast = []
try:
    while True:
        ballast.append(bytearray(2000))
except MemoryError:
    del ballast[-{kilobytes} // 2 :]
gc.collect()
coach.ask()
while coach.busy:
    coach.think()
gc.collect()
print(coach.outlook, len(coach._search.memo.pages), gc.mem_free())
ballast = coach = None
gc.collect()
"""


def test_the_table_shrinks_to_fit_a_small_heap(newest_uf2):
    sizes = []
    with Chip(newest_uf2) as chip:
        for kilobytes in (40, 18, 12):
            verdict, pages, free = map(int, chip.exec(SQUEEZED.format(kilobytes=kilobytes)).split())
            assert verdict == WINNABLE
            assert pages == 1 or free > 6000
            sizes.append(pages)
    assert sizes[0] >= sizes[1] >= sizes[2] == 1 < sizes[0]
