"""What a finger's landing, moving and lifting mean."""

import ast
import re

import pytest

from harness.player import on_pc
from host_tools.system import paths
from pyramid.core import ledger
from pyramid.ui.tall.turning import reshape
from tests.game.looks import BOARDS, differ
from tests.touch.walk import VISITS, Finger, arrive

SIZES = [*BOARDS, "phone"]


@pytest.mark.parametrize("board", SIZES)
def test_a_target_lights_when_touched_and_fires_when_let_go_on_it(board):
    player = on_pc("deal=6", board)
    x, y = player.middle("Draw")
    before = player.pixels()
    assert player.do(f"press {x} {y}")["moves"] == 0 and differ(player.pixels(), before)
    assert player.do(f"lift {x + 90} {y}")["moves"] == 0 and not differ(player.pixels(), before)
    assert player.do(f"press {x} {y}", "cancel", f"lift {x} {y}")["moves"] == 0
    assert player.do(f"press {x} {y}", f"lift {x + 1} {y}")["moves"] == 1


@pytest.mark.parametrize("board", SIZES)
def test_a_card_that_was_tapped_can_still_be_carried(board):
    player = on_pc("deal=1", board)
    assert player.tap("As")["selected"] == "As"
    Finger(player).touch(player.middle("As"), player.middle("Qh"))
    assert player["moves"] == 1 and "Qh" not in player["pyramid"]


@pytest.mark.parametrize("board", SIZES)
def test_a_later_tap_on_the_same_spot_answers_the_question(board):
    player = on_pc("deal=6", board)
    arrive(player, "stuck")
    tap = "touch {} {}".format(*player.middle("New game"))
    assert player.do(tap, tap)["deal"] == 10 and player["note"] == "Give this game up?"
    assert player.do("wait 600", tap)["deal"] != 10


@pytest.mark.parametrize("board", SIZES)
def test_what_a_panel_hides_cannot_fire(board):
    player = on_pc("deal=6", board)
    rows = arrive(player, "paused")
    for x, y, width, height in list(rows.values())[:-3]:  # the answers lie on the last
        arrive(player, "a sheet asks")
        player.do(f"touch {x + width // 2} {y + height // 2}")
        assert (player["screen"], player["deal"]) == ("pause", 6) and "Resume" in player.targets()


@pytest.mark.parametrize("board", SIZES)
def test_a_swipe_finds_the_end_of_the_settings(board):
    player = on_pc("deal=6", board)
    assert "Kings leave alone" not in arrive(player, "settings")
    width, height = Finger(player).size()
    Finger(player).touch(*[(width // 3, height * n // 10) for n in (8, 6, 4, 2)])
    assert "Kings leave alone" in player.targets() and "Passes" not in player.targets()
    assert player.panel_is_fresh()


@pytest.mark.parametrize("board", SIZES)
@pytest.mark.parametrize("visit", ["paused", "statistics", "help", "skies", "calendar", "replay"])
def test_arrows_swipes_and_the_wheel_turn_pages_the_way_that_they_show(board, visit):
    player = on_pc("deal=6", board)
    targets = arrive(player, visit)
    finger, first = Finger(player), player.words()
    width, height = finger.size()
    across = [(width * 3 // 4, height // 2), (width // 4, height // 2)]
    second = finger.touch(*across) or player.words()
    assert second != first == (finger.touch(*reversed(across)) or player.words())
    assert (player.do("wheel down") and player.words()) == second
    assert (player.do("wheel up") and player.words()) == first
    if (board, visit) != ("phone", "paused"):  # which has only tabs
        assert targets["Previous"][0] < targets["Next"][0]
        assert (player.tap("Next") and player.words()) == second
        assert (player.tap("Previous") and player.words()) == first


@pytest.mark.parametrize("board", BOARDS)
def test_a_settings_arrows_go_each_its_own_way(board):
    player = on_pc("deal=6", board)
    arrive(player, "settings")
    player.presses("down down down")
    grades = [player.tap(f"{way} value") and player.app.session.get(ledger.GRADE)
              for way in ("Next", "Next", "Previous")]  # fmt: skip
    assert grades == [1, 2, 1]


def test_a_phone_has_a_keypad():
    player = on_pc("deal=6", "phone")
    arrive(player, "deal")
    assert player.tap("6", "1", "9", "Delete", "7", "Deal it", "Give up")["deal"] == 617


def test_under_open_rules_a_phone_draws_by_a_button():
    player = on_pc("deal=6 open=1", "phone")
    assert min(player.targets()["Draw"][2:]) > 80 and player.tap("Draw")["stock"] == 23


def test_turning_the_phone_keeps_the_game_and_the_screen():
    player = on_pc("deal=6", "phone")
    for visit in VISITS:
        arrive(player, visit)
        before = player["screen"], player.position()
        for size in ((320, 240), (390, 620)):
            player.handheld.machine.resize(*size)
            reshape(player.app)
            assert player.targets() and (player["screen"], player.position()) == before, visit
        assert player.panel_is_fresh()


def test_no_screen_ends_a_game_but_through_the_stage():
    """A screen may name these methods, for the stage to call once it has asked."""
    ending = {"new_game", "new_deck", "restart", "redeal", "start", "retry", "end_run", "begin"}
    called = []
    for folder in ("table", "screens", "journey", "tall"):
        for path in (paths.LIBRARY / "ui" / folder).glob("*.py"):
            for node in ast.walk(ast.parse(path.read_text("utf-8"))):
                if isinstance(node, ast.Call) and getattr(node.func, "attr", "") in ending:
                    called.append((path.stem, ast.unparse(node.func)))
    direct = [call for call in called if not re.search("stage|motion|coach", " ".join(call))]
    assert direct == [("run", "self.session.end_run")]  # within an action given to `end_game`
