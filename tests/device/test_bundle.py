"""Which files a board gets."""

import shutil

import pytest

from host_tools.bundle.drive import bundle
from host_tools.device.dialog import Dialog
from host_tools.device.installer.install import install
from host_tools.system import paths
from pyramid.hardware import boards
from tests.device.fat import FatImage
from tests.device.support import OWN_PACK, put

ROOM_FOR_THE_OWNER = 64 * 1024  # enough for packs of twice as many deals as the shipped ones


def test_new_art_and_pack_files_are_shipped_without_being_listed(tmp_path, monkeypatch):
    drive = shutil.copytree(paths.DRIVE, tmp_path / "drive", ignore=shutil.ignore_patterns("lib"))
    monkeypatch.setattr(paths, "DRIVE", drive)
    before = set(bundle("pico-waveshare", packs=[OWN_PACK]))
    wanted = {"art/240x240-sky.art", "art/tunes.bin", "packs/weekly.days"}
    put(drive, dict.fromkeys({*wanted, "art/320x240-sky.art", "packs/.DS_Store"}, b"new"))
    assert set(bundle("pico-waveshare", packs=[OWN_PACK])) - before == wanted


@pytest.mark.parametrize("board", boards.NAMES)
def test_the_game_fits_the_smallest_drive_with_room_to_spare(board, tmp_path):
    image = FatImage.make(tmp_path / "drive", {})
    install(image, bundle(board), board, Dialog())
    assert image.space().free >= ROOM_FOR_THE_OWNER
