"""The commands against real CircuitPython on the emulated chip, over a pseudo-terminal."""

import io
import json
import re
import sys
from dataclasses import replace

import pytest
from PIL import Image

from harness.player import Player
from harness.tour import tour
from host_tools.bundle.drive import bundle
from host_tools.device.commands.selftest_buttons import walkthrough
from host_tools.device.connect import Bench
from host_tools.device.installer.manifest import guard_program
from host_tools.emulator.board import Board
from host_tools.emulator.handheld import EmulatedLink, game_files
from host_tools.emulator.wiring import ILI9341, Glass, wiring_of
from tests.device.support import OWN_PACK, User
from tests.saves.test_version_1 import JOURNAL

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


@pytest.fixture(autouse=True)
def patient(plugged, monkeypatch):
    monkeypatch.setenv("PYRAMID_PATIENCE", "5")


@pytest.mark.slow
def test_an_owners_drive_is_flashed_tested_played_backed_up_reflashed_and_restored(
    uf2, pyramid, monkeypatch, tmp_path
):
    owners = {"pyramid.py": "raise ValueError('mine')"}
    owners["settings.toml"] = 'MINE = "kept"'.encode("utf-16")
    with Board(uf2, owners, nvm=JOURNAL) as board, board.serial_port() as port:

        def run(*arguments):
            result = pyramid(*arguments, "--port", port)
            assert result.error is None, result.out
            return result.out

        def play(lines):
            monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(lines.encode())))
            state = json.loads(run("play", "--headless").splitlines()[-1])
            return state["deal"], state["moves"], state["waste"]

        assert "is running" in run("flash", "--board", "pico")
        (kept,) = (tmp_path / "data").rglob("nvm.bin")
        assert kept.read_bytes().rstrip(b"\xff") == JOURNAL
        assert run("selftest").count("pass  ") == 10
        saved = play("b\nb\nb\npower\n")
        assert saved[:2] == (288141210, 21)
        assert "at move 21; 1 won of" in run("backup", tmp_path / "backup")
        run("screenshot", tmp_path / "shot.png")
        shot, panel = Image.open(tmp_path / "shot.png"), board.image()
        below_the_clock = (0, 100, 320, 240)
        assert shot.crop(below_the_clock).tobytes() == panel.crop(below_the_clock).tobytes()
        later = play("b\n")
        assert "Copied and verified 2 files" in run("flash", "--board", "pico", "--pack", OWN_PACK)
        assert play("") == later != saved
        run("restore", tmp_path / "backup")
        assert play("power\n") == saved


def test_the_guard_runs_in_place_of_code_py_and_shows_on_a_wired_panel(uf2):
    files = {"code.py": "print('a mixture')", "code.txt": guard_program("pico-waveshare")}
    with Board(uf2, files, layout="pico-waveshare") as board:
        assert "mixture" not in board.expect("Your save is safe.")
        board.write("AT\r@pyr 7 state\r")
        board.expect('@pyr 7 {"error": "The install is incomplete.')
        board.run(600)
        assert board.image().convert("L").histogram()[255] > 500  # lit pixels of text
        assert board.backlight_percent() > 90


@pytest.mark.slow
def test_the_guard_shows_on_the_screen_that_the_keys_name(newest_uf2):
    keys = b'PYRAMID_DRIVER = "ili9341"\nPYRAMID_BACKLIGHT = "low"'
    pictures = []
    for glass, text in ((Glass(), b""), (replace(ILI9341, lit_low=True), keys)):
        layout = replace(wiring_of("pico"), glass=glass)
        with Board(newest_uf2, {"code.txt": guard_program("pico", text)}, layout=layout) as board:
            board.expect("Your save is safe.")
            board.run(1500)
            pictures.append(board.picture())
            assert board.backlight_percent() > 90
    assert pictures[0] == pictures[1] and pictures[0].count(b"\xff\xff") > 500


class Builder(User):
    """Has swapped two wires, left one off and bridged two pins."""

    def __init__(self, board):
        super().__init__(True, True, True, True)
        self.board, self.down, self.screens = board, [], []

    def note(self, text):
        for name in self.down:
            self.board.set_button(name, False)
        asked = re.match(r"Press (\w+)", text)
        name = asked and asked[1].lower()
        faults = {"left": ["right"], "right": ["left"], "a": [], "b": ["b", "up"], None: []}
        self.down = faults.get(name, [name])
        for name in self.down:
            self.board.set_button(name, True)

    def confirm(self, question):
        self.screens.append(self.board.image())
        return super().confirm(question)


@pytest.mark.slow
def test_the_walk_through_the_wiring_names_each_faulty_pin(uf2, monkeypatch):
    monkeypatch.setattr("host_tools.device.commands.selftest_buttons.PRESS_SECONDS", 1)
    files = bundle("pico") | {"settings.toml": 'PYRAMID_BOARD = "pico"\n'}
    with Board(uf2, files) as board, board.serial_port() as port:
        board.set_button("start", True)
        builder = Builder(board)
        checks = walkthrough(Bench(builder), port)
    failed = {check.check: check.detail for check in checks if not check.ok}
    assert list(failed) == [f"button {name}" for name in ("left", "right", "a", "b", "start")]
    assert failed["button left"].startswith("GP4 did not respond, but GP5 (right) did")
    assert failed["button a"].startswith("GP6 gave no press")
    assert failed["button b"].startswith("GP7 went down together with GP2 (up)")
    assert failed["button start"].startswith("GP8 reads as pressed all the time")
    card = builder.screens[0]
    white = (255, 255, 255)
    assert {card.getpixel(at) for at in ((0, 99), (319, 99), (99, 0), (99, 239))} == {white}
    colours = [card.getpixel((x, 50)) for x in (70, 120, 180, 230)]
    assert colours == [(255, 0, 0), (0, 255, 0), (0, 0, 255), white]


@pytest.mark.slow
def test_every_screen_runs_when_installed_with_source(newest_uf2):
    with Board(newest_uf2, game_files("pico", source=True), flash_cache=False) as board:
        link = EmulatedLink(board)
        tour(Player(link))
        assert "MemoryError" not in link.transcript
