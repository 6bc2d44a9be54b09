"""The whole game on real CircuitPython."""

from contextlib import closing
from datetime import date

import pytest
from PIL import ImageChops

from harness.player import Player, on_pc, packed_deal
from harness.shelf import full_shelf
from harness.tour import tour
from host_tools.emulator import Board
from host_tools.emulator.handheld import EmulatedHandheld, EmulatedLink, game_files
from host_tools.emulator.wiring import LAYOUTS
from host_tools.remote.picture import to_image
from host_tools.simulator import SimulatedHandheld
from host_tools.system.errors import UserError
from pyramid.core.cards import MAX_DEAL, card_name, deal_cards

DEAL_1 = (
    "Jd 2d 9h Jc 5d 7h 7c 5h Kd Kc 9s 5s Ad Qc Kh 3h 2s Ks 9d Qd Js As Ah 3c 4c 5c Ts Qh "
    "4h Ac 4d 7s 3s Td 4s Th 8h 2c Jh 7d 6d 8s 8d Qs 6c 3d 8c Tc 6s 9c 2h 6h"
)


class Twins(Player):
    """Does everything on the chip, by its pins, and on the PC, and compares them at each step.

    Time passes differently on the two, so the clock is hidden in the settings first.
    """

    def __init__(self, chip, pc):
        self.pc = pc
        pc.machine.date = date(2025, 12, 31)  # day -1: no clock, as on the chip
        self.steps = 0
        for game in (chip, pc):
            alone = Player(game)
            alone.command("start seed=7")
            alone.change_setting("Clock")
        self.won = False
        super().__init__(chip)

    def press(self, button):
        for game in (self.link, self.pc):
            for down in (True, False):
                game.set_button(button, down)
                game.advance(25)
        self.command("state")

    def send(self, text):
        for game in (self.link, self.pc):
            game.request(text)

    def command(self, text):
        super().command(text)
        self.steps += 1
        self.won |= self.state["status"] == "won"
        expected = self.pc.request(text).value
        assert self.state | {"clock_ms": 0} == expected | {"clock_ms": 0}, f"step {self.steps}"
        size = self.pc.width, self.pc.height
        images = [to_image(*size, game.picture()) for game in (self.link, self.pc)]
        box = ImageChops.difference(*images).getbbox()
        if box and self.won and self.state["screen"] == "statistics":
            # The best time is the one reading of the clock that cannot be hidden.
            assert box[2] - box[0] < 50 and box[3] - box[1] < 16, f"step {self.steps}: {box}"
        else:
            assert box is None, f"step {self.steps}: the pixels differ in {box}"


@pytest.fixture(params=LAYOUTS)
def layout(request):
    return request.param


def twins(uf2, layout, script):
    with EmulatedHandheld(uf2, layout) as chip, closing(SimulatedHandheld(layout)) as pc:
        player = Twins(chip, pc)
        script(player)
        return player


def test_a_short_script_is_the_same_on_the_pc_and_the_chip(newest_uf2, layout):
    def script(player):
        player.command("start deal=1")
        player.move("Qh+Ah")
        player.presses("b up b select left start b")

    assert twins(newest_uf2, layout, script).state["moves"] == 2


@pytest.mark.slow
@pytest.mark.short_chip_set
def test_taps_drags_and_swipes_are_the_same_on_the_pc_and_the_chip(uf2):
    def script(player):
        player.command("start deal=1")
        player.do("press {} {}".format(*player.middle("Qh")))
        x, y = player.middle("Ah")
        player.do(f"slide {x} {y}", f"lift {x} {y}", "tracker")
        player.tap("Draw", "Ranks left", "Back")
        player.press("start")
        player.tap("Settings")
        player.do("press 100 180", "slide 100 60", "lift 100 60", "wheel up")

    state = twins(uf2, "pico", script).state
    assert (state["moves"], state["screen"]) == (2, "settings")


@pytest.mark.slow
def test_every_screen_is_the_same_on_the_pc_and_the_chip(uf2, layout):
    assert twins(uf2, layout, tour).steps > 200


@pytest.mark.chip_smoke
@pytest.mark.parametrize("source", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_it_boots_takes_a_move_and_deals_the_pinned_cards(uf2, source):
    with EmulatedHandheld(uf2, source=source) as chip:
        assert chip.request("start deal=1").value["pyramid"] == DEAL_1.split()[:28]
        chip.board.press("b")
        state = chip.request("state").value
        assert (state["moves"], state["waste"]) == (1, "4h")
        assert chip.backlight_percent() > 0

        chip.board.exec("from pyramid.core.cards import card_name, deal_cards")
        for deal in (1, 617, 31_999, 2**24 + 1, MAX_DEAL):
            printed = chip.board.exec(f"print(*map(card_name, deal_cards({deal})))")
            expected = DEAL_1.split() if deal == 1 else list(map(card_name, deal_cards(deal)))
            assert printed.split() == expected


def test_the_save_outlasts_a_cut_and_moves_between_chip_and_pc(newest_uf2, tmp_path):
    with closing(SimulatedHandheld(state=tmp_path)) as pc:
        pc.request("start deal=1")
        pc.request("b")
    with EmulatedHandheld(newest_uf2, state=tmp_path) as chip:
        assert chip.request("b").value["moves"] == 2
        chip.power()
        assert chip.board.status.boots == 2
        assert chip.request("b").value["waste"] == "4d"
        with pytest.raises(UserError, match="no command"):
            chip.request("dance")
    with closing(SimulatedHandheld(state=tmp_path)) as pc:
        assert pc.request("state").value["moves"] == 3


@pytest.mark.slow
def test_the_clock_and_key_repeat_cross_the_wrap_of_the_ticks(uf2):
    wrap_ms, hold_ms = 65_536, 1610
    with EmulatedHandheld(uf2) as chip:
        board = chip.board
        chip.request(f"start deal={packed_deal(0, 0)}")
        chip.advance(30_000)
        chip.request("right")  # or it would dim
        chip.advance(wrap_ms - 4000 - board.ms)
        board.press("b", hold_ms)
        before, before_ms = chip.request("state").value, board.ms

        chip.advance(wrap_ms - hold_ms / 2 - board.ms)
        board.press("b", hold_ms)
        after, after_ms = chip.request("state").value, board.ms

        assert before["moves"] > 5  # a repeat waits for a frame, so a hold may lose its last
        assert after["moves"] == pytest.approx(2 * before["moves"], abs=1)
        assert after["clock_ms"] - before["clock_ms"] == pytest.approx(after_ms - before_ms, abs=30)
        ticks = int(board.exec("import supervisor; print(supervisor.ticks_ms())"))
        assert board.ms - ticks == pytest.approx(wrap_ms, abs=100), "the wrap was elsewhere"


@pytest.mark.slow
@pytest.mark.short_chip_set
def test_the_tour_runs_with_no_call_stack_given_in_the_settings(uf2):
    """A ZIP for a board that it need not name has no settings.toml, and 9's stack is small."""
    files = game_files() | full_shelf() | {"settings.toml": b'PYRAMID_BOARD = "pico"\n'}
    with EmulatedLink(Board(uf2, files, flash_cache=False)) as chip:
        player = Player(chip)
        first = player.do("state")["deal"]
        player.change_setting("Grade", 3)  # a pack is read from deepest when a setting deals again
        assert player["deal"] != first
        player.do("start deal=6")
        player.change_setting("Lesson")  # whose moves are saved from deepest in the stack
        player.tap("Kh", "Draw")
        (x, y), (x2, y2) = player.middle("4s"), player.middle("9d")
        assert player.do(f"press {x} {y}", f"lift {x2} {y2}")["moves"] == 3
        player.do("start deal=10")
        twin = on_pc("deal=10")
        while player["status"] == "playing":
            game = twin.app.session.game
            name = game.move_name([game.turn(), *game.removals()][-1])
            twin.move(name)
            player.tap_move(name)
        player.do("wait 700")
        assert player.tap("Rewind")["note"]
        tour(player)
        assert "Pyramid stopped" not in chip.transcript
