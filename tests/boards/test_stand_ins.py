"""The whole game under each profile that is not a Pico's, on the emulated Pico."""

from contextlib import closing

import pytest

from harness.stand_in import stand_in
from host_tools.emulator.handheld import EmulatedLink, game_files
from host_tools.emulator.wiring import LAYOUTS
from host_tools.simulator import SimulatedHandheld
from pyramid.hardware.boards import NAMES

OTHERS = [name for name in NAMES if name not in LAYOUTS]


@pytest.mark.slow
@pytest.mark.parametrize("name", OTHERS)
def test_every_button_works_and_the_pixels_are_the_pcs(newest_uf2, name):
    files = game_files(name)
    del files["settings.toml"]  # the board's id has to tell
    with (
        EmulatedLink(stand_in(newest_uf2, name, files)) as chip,
        closing(SimulatedHandheld(name)) as pc,
    ):
        info = chip.request("info").value
        assert info["board"] == name
        pc.machine.charge = -1 if info["battery"] is None else info["battery"]
        for game in (chip, pc):
            game.request("start deal=1")
        for button in "right up down left a b b select start".split():
            chip.board.press(button, 40, 40)
            state = chip.request("state").value
            assert state | {"clock_ms": 0} == pc.request(button).value | {"clock_ms": 0}, button
        for game in (chip, pc):
            game.request("start deal=2")
        assert chip.board.picture() == pc.picture()
        assert chip.board.backlight_percent() == pc.backlight_percent()


@pytest.mark.slow
@pytest.mark.short_chip_set
def test_a_stand_in_starts_again_after_a_reload(newest_uf2):
    with EmulatedLink(stand_in(newest_uf2, "pybadge", game_files("pybadge"))) as chip:
        chip.request("start deal=1")
        chip.request("b")
        chip.board.reload()
        chip.board.run(3000)
        assert chip.request("state").value["moves"] == 1
