"""`pyramid flash` with a scripted board on a port."""

import errno

import pytest

from host_tools.bundle.drive import bundle
from host_tools.device.transport.volume import FolderVolume
from tests.device.support import make_drive, put, tree


@pytest.fixture
def flash(pyramid):
    return lambda board, *flags: pyramid("flash", "--port", board.port, "--board", "pico", *flags)


def is_installed(drive):
    return bundle("pico").items() <= tree(drive).items() and "code.txt" not in tree(drive)


def test_the_only_board_is_stopped_copied_to_verified_and_started(
    pyramid, scripted, plugged, drive
):
    board = plugged.add(scripted(held=True))
    run = pyramid("flash", "--board", "pico")
    assert "Copied and verified" in run.out and f"is running on {board.port}" in run.out
    assert is_installed(drive) and len(board.received) < 20_000  # the files went by the drive


def test_a_port_that_is_not_listed_is_paired_by_the_uid_that_it_gives(
    flash, scripted, plugged, drive
):
    plugged.volumes += [make_drive(drive.parent / "A", uid="01"), drive]
    assert f"to {drive}" in flash(scripted(held=True)).err
    assert is_installed(drive)


def test_with_no_drive_it_uploads_and_hands_the_drive_back(flash, scripted, drive, tmp_path):
    put(drive, {"code.py": b"print('mine')"})
    board = scripted()
    assert "is running" in flash(board).out
    assert is_installed(drive) and not board.writable
    assert list(tree(tmp_path / "data").values()) == [b"print('mine')"]


def test_a_board_whose_drive_is_held_refuses_an_upload(flash, scripted, drive):
    board = scripted(held=True)
    error = flash(board).error
    assert "not mounted" in error and "eject it" in error and "10.3" in error
    assert list(tree(drive)) == ["boot_out.txt"]
    board.held = False
    assert flash(board).error is None
    assert board.events.count("start") == 3  # also after the refusal


def test_from_10_3_the_board_takes_its_drive_and_returns_it(flash, scripted, drive):
    board = scripted(held=True, can_take_drive=True, version="10.3.0")
    assert flash(board).error is None and is_installed(drive)
    assert board.events == ["start", "took the drive", "returned the drive", "start"]


def test_a_drive_that_boot_py_keeps_is_written_over_serial(flash, scripted, drive, monkeypatch):
    def refuse(*arguments):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(FolderVolume, "write", refuse)
    board = scripted(held=True, can_take_drive=True)
    assert "read-only" in flash(board, "--drive", drive).error
    assert "took the drive" not in board.events
    board.writable = True
    assert "uploading over serial" in flash(board, "--drive", drive).err
    assert is_installed(drive)


def test_unplugged_during_an_upload_then_mended(flash, pyramid, scripted, drive):
    error = flash(scripted(hang_up_after=60_000)).error
    assert "unplugged" in error and "incomplete" in error
    board = scripted()
    assert "incomplete" in pyramid("devices", "--port", board.port).out
    assert flash(board).error is None and is_installed(drive)


def test_the_guard_stays_if_the_board_sees_other_bytes(flash, scripted, drive, monkeypatch):
    monkeypatch.setattr("host_tools.device.installer.install._FLUSH_SECONDS", 0.1)
    board = scripted(corrupts="packs/3.pack")
    assert "packs/3.pack has the wrong checksum" in flash(board, "--drive", drive).error
    assert (drive / "code.txt").exists()


def test_safe_mode_is_left_by_a_reset(flash, scripted):
    run = flash(scripted(safe_mode="USER"))
    assert "safe mode (USER)" in run.err and "is running" in run.out


@pytest.mark.parametrize(
    ("traits", "words", "installed"),
    [
        ({"version": "8.2.10"}, "8.2.10 is too old", False),
        ({"board_id": "trinket_m0"}, "unsupported board", False),
        ({"version": "11.0.0", "mpy": 7}, "Add --download", False),
        ({"safe_mode": "NO_CIRCUITPY"}, "erase_filesystem", False),
        ({"uid": "0102"}, "belong to different boards", False),
        ({"safe_mode": "HARD_FAULT", "stays_safe": True}, "safe mode (HARD_FAULT)", True),
        ({"crash": "MemoryError: no room"}, "line 7, in step\nMemoryError: no room", True),
    ],
)
def test_failures_are_named(flash, scripted, drive, traits, words, installed):
    assert words in flash(scripted(**traits), "--drive", drive).error
    assert is_installed(drive) == installed
