"""The targets of every screen, at every size."""

import pytest

from harness.player import on_pc
from harness.tour import all_screens
from pyramid.ui.tall import layout as tall
from pyramid.ui.tall.turning import reshape
from tests.game.looks import BOARDS, assert_text_fits
from tests.touch.walk import VISITS, Finger, arrive, walk

_EVERYDAY = ("paused", "a sheet asks", "never winnable", "in a run")


def test_the_visits_reach_every_screen():
    assert {screen for _, _, screen in VISITS.values()} == all_screens()


@pytest.mark.parametrize(
    ("visit", "board"),
    [
        pytest.param(visit, board, marks=() if visit in _EVERYDAY else pytest.mark.slow)
        for visit in VISITS
        for board in ("pybadge", "pico")  # tests/web walks a phone
    ],
)
def test_no_tap_double_tap_or_swipe_loses_a_game_or_changes_a_setting(visit, board):
    assert walk(Finger(on_pc("deal=6", board)), visit)


def assert_each_is_on_top_at_its_middle(player, targets):
    width, height = player.app.scene.layout.width, player.app.scene.layout.height
    assert len(targets) == len(player["targets"]) > 0  # no two have one label
    for label, (x, y, across, down) in targets.items():
        assert 0 <= x < x + across <= width and 0 <= y < y + down <= height, label
        x, y = x + across // 2, y + down // 2
        under = [n for n, (a, b, w, h) in targets.items() if a <= x < a + w and b <= y < b + h]
        assert under[0] == label


@pytest.mark.parametrize("board", BOARDS)
def test_every_target_is_on_the_screen_and_can_be_hit(board):
    player = on_pc("deal=6", board)
    for visit in VISITS:
        assert_each_is_on_top_at_its_middle(player, arrive(player, visit))
        assert_text_fits(player)


@pytest.mark.parametrize("height", [tall.SHORTEST, 800, tall.TALLEST])
def test_on_a_phone_every_target_has_room_for_a_finger(height):
    player = on_pc("deal=6", "phone")
    player.handheld.machine.resize(tall.WIDTH, height)
    reshape(player.app)
    for visit in VISITS:
        targets = arrive(player, visit)
        assert_each_is_on_top_at_its_middle(player, targets)
        assert_text_fits(player)
        assert not [(visit, label) for label, box in targets.items() if min(box[2:]) < 44]
