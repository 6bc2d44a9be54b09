"""One way to set a setting, with one table of limits."""

import pytest

from harness.player import on_pc
from pyramid.core import ledger
from tests.saves.workload import picture
from tests.session.rig import after_a_cut, boot


@pytest.mark.parametrize(("setting", "most"), ledger.LIMITS.items())
def test_each_setting_is_kept_up_to_its_limit_and_refused_beyond(setting, most):
    session = boot()
    session.set(setting, most)
    assert after_a_cut(session).get(setting) == most
    before = picture(session.ledger)
    for value in (-1, most + 1):
        with pytest.raises(ValueError, match="cannot be"):
            session.set(setting, value)
    assert picture(session.ledger) == before


@pytest.mark.parametrize(("index", "value"), [(ledger.PASSES, 2), (ledger.COUNTED, 1)])
def test_two_passes_and_what_is_no_setting_are_refused(index, value):
    with pytest.raises(ValueError, match="cannot be"):
        boot().set(index, value)


def test_the_lesson_leaves_the_grade_alone():
    player = on_pc()
    assert player["note"] and player.app.session.record.grade == 0
    session = player.app.session
    session.set(ledger.GRADE, 3)
    session.ledger.game = None  # as when a deal is dropped after an error
    session.saver.flush()
    player.do("power")
    assert player["note"] and player.app.session.get(ledger.GRADE) == 3


@pytest.mark.parametrize("options", ["seed=1", "deal=6"])
def test_new_rules_for_an_untouched_deal_outlast_a_restart_in_the_settings(options):
    player = on_pc(options)
    player.choose("Settings")
    player.do("down", "right", "power")
    assert player["rules"] == "open" and (options != "deal=6" or player["deal"] == 6)
    deal = player["deal"]
    assert player.do("power")["deal"] == deal


def test_a_setting_that_was_put_back_or_a_game_that_was_begun_deals_nothing():
    player = on_pc("seed=1")
    before = player.position()
    player.choose("Settings")
    player.do("down", "right", "right", "power")
    assert player.position() == before
    player.press("b")
    player.choose("Settings")
    player.do("down", "right", "power")
    assert (player["rules"], player["moves"]) == ("classic", 1)
