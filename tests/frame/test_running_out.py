"""When code does not fit, the game makes room and plays on as if it had."""

import itertools
import random

import pytest

from harness.heap import HEAP_LIMITS, heap_failure
from harness.player import on_pc
from harness.random_play import random_commands
from pyramid.core import Borrowed, ledger
from pyramid.core.play import history


@pytest.fixture
def fail(monkeypatch):
    """Give it an iterator, which says for each borrowing whether that finds no room."""
    enter = Borrowed.__enter__

    def install(failures):
        def borrow(self):
            if next(failures, False):
                raise MemoryError
            enter(self)

        monkeypatch.setattr(Borrowed, "__enter__", borrow)

    return install


def slow(values):
    return [pytest.param(value, marks=pytest.mark.slow) for value in values]


@pytest.mark.parametrize("nth", [0, 1, 2, *slow(range(3, 8))])
@pytest.mark.parametrize("game", ["deal=6", "level=1", "daily=3"])
def test_a_win_is_counted_once_and_saved(fail, game, nth):
    def win(failures):
        player = on_pc(game, tight=True)
        player.app.session.set(ledger.STILL, 1)
        *line, last = player.packed_line()
        for _ in line[:-1]:
            player.app.session.play(player.app.session.record.line[player.app.session.game.moves])
        player.do("start", "b")
        fail(failures)
        for move in (line[-1], last):
            if player["status"] == "playing":
                player.move(move)
        fail(iter([]))
        player.do("power")
        return player["status"], len(history.entries(player.app.session)), player.app.session.values

    status, games, values = win(iter([False] * nth + [True]))
    values[ledger.stats_row(3, 0) + ledger.BEST_SECONDS] = 0
    expected = win(iter([]))[2]
    expected[ledger.stats_row(3, 0) + ledger.BEST_SECONDS] = 0
    assert (status, games) == ("won", 1)
    assert (
        values[ledger.COUNTED : ledger.pack_row(1)] == expected[ledger.COUNTED : ledger.pack_row(1)]
    )
    assert values[ledger.HISTORY :] == expected[ledger.HISTORY :]


@pytest.mark.parametrize("nth", [0, 1, 2, *slow(range(3, 12))])
@pytest.mark.parametrize(
    "command", ["hint", "tracker", "rewind", "show_win", "start", "start level=9"]
)
def test_what_was_asked_for_happens_all_the_same(fail, command, nth):
    seen = []
    for failures in ([], [False] * nth + [True]):
        player = on_pc("deal=222 passes=1", tight=True)
        player.app.session.set(ledger.SHOW_CLOCK, 0)
        player.app.session.set(ledger.STILL, 1)
        player.do("start", "b", "hold b 9000")
        fail(iter(failures))
        seen.append((player.do(command) | {"clock_ms": 0}, player.handheld.picture()))
    assert seen[0][0] == seen[1][0]
    assert seen[0][1] == seen[1][1]


@pytest.mark.parametrize(
    ("row", "before", "after"),
    [("Daily deal", "select", "right"), ("Journey", "a select", "right")],
)
def test_a_sheet_that_is_loaded_again_keeps_its_mode(row, before, after):
    pictures = []
    for runs_out in (False, True):
        player = on_pc("seed=1", tight=True)
        player.choose(row)
        player.presses(before)
        if runs_out:
            player.app.navigator.make_room()
        player.presses(after)
        pictures.append(player.handheld.picture())
    assert pictures[0] == pictures[1]


def test_random_play_goes_on_through_many_failures(fail):
    player = on_pc("seed=1")
    fail(itertools.cycle([False] * 22 + [True]))
    for line in random_commands(random.Random(2), 500):
        player.do(line)
    assert player.app.navigator.starved and player.panel_is_fresh()


def test_it_stops_when_making_room_does_not_help(fail):
    player = on_pc("deal=6")
    player.do("b")
    fail(itertools.repeat(True))
    with pytest.raises(MemoryError):
        player.do("start")
    fail(iter([]))
    assert player.do("power")["moves"] == 1


def test_it_stops_rather_than_go_on_with_half_a_move(monkeypatch):
    player = on_pc("deal=6")
    game = player.app.session.game

    def half_apply(move):
        game.moves += 1
        raise MemoryError

    monkeypatch.setattr(game, "apply", half_apply)
    with pytest.raises(MemoryError):
        player.do("b")
    assert player.do("power")["moves"] == 0


def test_each_request_of_a_long_upload_may_run_out_once(fail):
    player = on_pc("deal=1")
    for sent in range(3, 30, 3):
        fail(itertools.chain([True], itertools.repeat(False)))
        assert player.link.request("stage AAAA").value == {"bytes": sent}


@pytest.mark.slow
@pytest.mark.short_chip_set
@pytest.mark.parametrize("profile", HEAP_LIMITS)
def test_the_tour_runs_in_the_heap_that_the_docs_state(newest_uf2, profile):
    assert heap_failure(newest_uf2, profile, HEAP_LIMITS[profile]) == ""


@pytest.mark.slow
def test_too_small_a_heap_is_seen_to_fail(newest_uf2):
    assert "memory allocation failed" in heap_failure(newest_uf2, "pico", 115_000)
