"""Errors that tell, and `pyramid report`."""

import io
import sys
import time

import pytest

from host_tools.bundle.drive import bundle
from host_tools.device.dialog import Dialog
from host_tools.device.installer.install import install
from host_tools.device.transport.volume import FolderVolume
from host_tools.emulator.board import Board
from host_tools.emulator.handheld import EmulatedLink, game_files
from host_tools.remote.link import Stopped
from tests.boards.test_battery import NO_ALARM
from tests.device.support import OWN_PACK, put

PLANTED = b"""
from pyramid.core.game import Game
Game.undo = lambda self: 1 // 0
"""
AS_A_PYBADGE = b"""
from pyramid.hardware.device import Device
Device.nvm_appends = property(lambda self: False, lambda self, value: None)
"""
KEYS = b"""CIRCUITPY_WIFI_PASSWORD = "correct horse"
PYRAMID_WIFI = "battery staple"
PYRAMID_DRIVER = "st7735"
PYRAMID_OFFSET = "1 2"
"""


def rows(text):
    found, name = {}, ""
    for line in text.strip("`\n").splitlines():
        name = line[:14].strip() or name
        found[name] = f"{found.get(name, '')}\n{line[15:]}".strip()
    return found


@pytest.fixture
def installed(drive):
    put(drive, {"settings.toml": KEYS, "boot.py": b"", "packs/bad.pack": b"?"})
    put(drive, {"packs/mine.pack": OWN_PACK.read_bytes()})
    install(FolderVolume(drive), bundle("pico", size=(160, 128)), "pico", Dialog())
    put(drive, {"code.py": b"import pyramid"})
    return drive


def test_a_drive_alone_tells_what_it_can_and_no_secret(pyramid, installed):
    run = pyramid("report", "--drive", installed)
    told = rows(run.out)
    assert (told["board"], told["circuitpython"]) == ("raspberry_pi_pico", "10.0.3")
    assert "pico, 160x128" in told["wiring"] and "st7735, 31.25 MHz" in told["wiring"]
    assert "offset 1 2" in told["wiring"] and "PYRAMID_WIFI is no key" in told["wiring"]
    assert told["files"] == "code.py differs" and "boot.py" in told["installed"]
    assert "'bad': " in told["packs"] and "'mine': " in told["packs"]
    assert told["save"] == told["last error"] == "not known without the serial port"
    for secret in ("horse", "staple", "CIRCUITPY_", str(installed)):
        assert secret not in run.out + run.err


def test_it_works_with_the_game_dead(pyramid, installed, scripted, plugged):
    plugged.add(scripted(crash="ValueError: \x1b[2Jno correct horse"))
    run = pyramid("report")
    told = rows(run.out)
    assert told["game"].endswith("line 7, in step\nValueError: [2Jno ...")
    assert (told["save"], told["files"]) == ("none", "code.py differs")


def test_a_running_game_gives_its_heap_and_save(pyramid, installed, scripted, plugged):
    plugged.add(scripted())
    pyramid("play", "--headless", "--port", plugged.ports[0].name, "--deal", 6)
    told = rows(pyramid("report").out)
    assert told["free heap"] == "40,000 bytes" and told["last error"] == "none is kept"
    assert "deal 6 at move 0" in told["save"]


def planted(uf2, prelude=b""):
    files = game_files()
    return Board(uf2, files | {"code.py": prelude + PLANTED + files["code.py"]}, flash_cache=False)


@pytest.mark.slow
@pytest.mark.short_chip_set
def test_a_planted_error_is_shown_at_once_and_reaches_report_after_the_restart(
    uf2, pyramid, monkeypatch
):
    monkeypatch.setenv("PYRAMID_PATIENCE", "20")  # so that no wait can run out
    with planted(uf2) as board:
        EmulatedLink(board).request("start deal=1")
        with board.serial_port() as port:
            monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"b\nundo\n")))
            errors = [pyramid("play", "--headless", "--port", port).error]
            board.flash_log()
            errors.append(pyramid("screenshot", "shot.png", "--port", port).error)
            for error in errors:
                assert "Pyramid stopped: ZeroDivisionError" in error
                assert '"pyramid.core.session", line' in error
            deadline = board.ms + 18_000
            while board.ms < deadline:
                time.sleep(0.1)
            assert not board.flash_log()
            told = rows(pyramid("report", "--port", port).out)
    assert "is running as pico" in told["game"] and "deal 1 at move 1" in told["save"]
    assert "ZeroDivisionError" in told["last error"] and "core.session" in told["last error"]


@pytest.mark.slow
def test_with_nowhere_to_keep_an_error_it_waits_for_report(newest_uf2, pyramid, monkeypatch):
    monkeypatch.setenv("PYRAMID_PATIENCE", "5")
    with EmulatedLink(planted(newest_uf2, NO_ALARM)) as link:
        link.request("start deal=1")
        link.request("b")
        with pytest.raises(Stopped):
            link.request("undo")
        link.advance(70_000)
        with link.board.serial_port() as port:
            game = rows(pyramid("report", "--port", port).out)["game"]
    assert "ZeroDivisionError" in game and '"pyramid.core.session", line' in game


@pytest.mark.slow
@pytest.mark.short_chip_set
def test_a_board_that_saves_as_a_pybadge_does_loses_no_move_to_an_error(uf2):
    with EmulatedLink(planted(uf2, AS_A_PYBADGE)) as link:
        link.request("start deal=1")
        link.request("sandbox off")  # which saves
        saved = link.board.nvm
        before = [link.request("b").value for _ in range(5)][-1]
        with pytest.raises(Stopped, match="ZeroDivisionError"):
            link.request("undo")
        link.advance(1200)
        link.board.press("a")
        link.advance(3000)
        after = link.request("state").value
        assert (after["moves"], after["waste"], link.board.nvm) == (5, before["waste"], saved)
        link.power()
        assert link.request("state").value["moves"] == 0
