"""`pyramid image` and `make release`."""

import hashlib
import random
import struct
import zipfile

import pytest

from host_tools.bundle.drive import bundle
from host_tools.bundle.uf2 import write_uf2
from host_tools.device.commands.image import INSTRUCTIONS
from host_tools.device.discovery import chips
from host_tools.device.installer import download
from host_tools.device.installer.manifest import MANIFEST
from host_tools.device.installer.uf2 import read_image
from pyramid.hardware import boards
from tests.device.boot_rom import BASE, drag_onto
from tests.device.fat import FatImage
from tests.device.support import OWN_PACK, RP2040, STACK, make_uf2, put, tree, uf2_block

MB = 1 << 20
# From each board's folder in CircuitPython: where the drive starts, and the size of the flash.
LAYOUTS = {
    ("feather", "adafruit_feather_rp2040"): (0x100000, 8 * MB),
    ("pico", "raspberry_pi_pico"): (0x100000, 2 * MB),
    ("pico", "raspberry_pi_pico_w"): (0x181000, 2 * MB),
    ("pico", "raspberry_pi_pico2"): (0x100000, 4 * MB),
    ("pico-waveshare", "raspberry_pi_pico2_w"): (0x181000, 4 * MB),
    ("picosystem", "pimoroni_picosystem"): (0x100000, 16 * MB),
    ("picopad", "pajenicko_picopad"): (0x181000, 2 * MB),
}


def circuitpython(board_id, **traits):
    return make_uf2(board_id, family=chips.chip_of(board_id).family, **traits)


@pytest.fixture
def image(pyramid, tmp_path):
    def run(board, base, *flags):
        put(tmp_path, {"base.uf2": base})
        out = tmp_path / "out.uf2"
        result = pyramid("image", out, "--board", board, "--uf2", tmp_path / "base.uf2", *flags)
        result.data = out.read_bytes() if out.exists() else None
        return result

    return run


def volume(tmp_path, data):
    put(tmp_path, {"drive.img": data})
    return FatImage(tmp_path / "drive.img")


@pytest.mark.parametrize(("board", "board_id"), LAYOUTS)
def test_a_uf2_over_old_contents_gives_a_sound_drive_and_keeps_nvm(
    image, tmp_path, board, board_id
):
    start, size = LAYOUTS[board, board_id]
    family = chips.chip_of(board_id).family
    run = image(board, circuitpython(board_id))
    assert "keeps the save, but replaces every file" in run.out and board_id in run.out
    old = random.Random(1).randbytes(size)
    flash = drag_onto(old, run.data, family)
    assert flash[:1024] == read_image(tmp_path / "base.uf2").flash
    assert flash[4096:start] == old[4096:start]
    assert struct.unpack_from("<H", flash, start + 19)[0] * 512 == size - start
    drive = volume(tmp_path, flash[start:])
    assert drive.is_sound()
    assert bundle(board).items() <= drive.tree().items()
    assert drive.read("settings.toml") == f'PYRAMID_BOARD = "{board}"\n'.encode() + STACK


def test_the_model_of_the_boot_rom_has_its_trap():
    addresses = [BASE] + [BASE + MB + 256 * page for page in range(16)]
    ones = b"\x01" * 256
    unpadded = b"".join(
        uf2_block(0x2000, at, n, 17, RP2040, ones) for n, at in enumerate(addresses)
    )
    padded = write_uf2(RP2040, {BASE: ones, BASE + MB: ones * 16})
    assert drag_onto(bytes(2 * MB), unpadded)[MB : MB + 4096] != ones * 16
    assert drag_onto(bytes(2 * MB), padded)[MB : MB + 4096] == ones * 16


def test_flash_finds_an_images_drive_up_to_date(image, pyramid, tmp_path, drive):
    flash = drag_onto(bytes(2 * MB), image("pico", make_uf2(), "--pack", OWN_PACK).data)
    put(drive, volume(tmp_path, flash[MB:]).tree())
    assert OWN_PACK.read_bytes() in tree(drive).values()
    assert "up to date" in pyramid("flash", "--drive", drive, "--pack", OWN_PACK).out


def test_an_image_of_the_game_serves_as_circuitpython_without_its_drive(image, uf2, tmp_path):
    first = image("pico", uf2.read_bytes(), "--pack", OWN_PACK).data
    again = drag_onto(b"\xff" * 2 * MB, image("pico-waveshare", first).data)
    assert again == drag_onto(b"\xff" * 2 * MB, image("pico-waveshare", uf2.read_bytes()).data)
    old = random.Random(2).randbytes(2 * MB)
    flashed = drag_onto(old, read_image(tmp_path / "out.uf2").data)  # as `flash --uf2` does
    assert flashed[MB - 4096 :] == old[MB - 4096 :]


@pytest.mark.parametrize(
    ("board", "base", "words"),
    [
        ("feather", make_uf2(), "is for raspberry_pi_pico, not adafruit_feather_rp2040"),
        ("feather", circuitpython("raspberry_pi_pico2"), "for the RP2350"),
        ("pico", make_uf2("waveshare_rp2040_zero"), "a board that the game does not know"),
        ("pico", make_uf2(version="MicroPython"), "is not CircuitPython"),
        ("pico", make_uf2(version="8.2.10"), "too old"),
        ("picopad", make_uf2("pajenicko_picopad", "9.2.4"), "too little memory"),
        ("pybadge", make_uf2("pybadge", family=0, address=0x4000), "Name a .zip"),
        ("gameboy", make_uf2(), "no board 'gameboy'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_circuitpython_writes_nothing(image, board, base, words):
    run = image(board, base)
    assert words in run.error and run.data is None


def test_packs_that_do_not_fit_write_nothing(image, monkeypatch):
    large = {"packs/3.pack": bytes(500 * 1024)}
    monkeypatch.setattr("host_tools.bundle.drive.pack_files", lambda packs: large)
    run = image("picopad", make_uf2("pajenicko_picopad"))
    assert "drive holds 490 KB" in run.error and run.data is None


def test_mistakes_on_the_command_line(pyramid, tmp_path):
    put(tmp_path, {"base.uf2": make_uf2(), "bad.pack": OWN_PACK.read_bytes()[:-1]})
    base = ("--uf2", tmp_path / "base.uf2")
    for name, flags, words in [
        ("a.bin", base, "must end in .uf2 or .zip"),
        ("no/a.uf2", base, "a folder that exists"),
        ("base.uf2", base, "the CircuitPython image itself"),
        ("a.uf2", (), "Add --download"),
        ("a.uf2", (*base, "--download"), "Leave one out"),
        ("a.zip", base, "holds no CircuitPython"),
        ("a.zip", ("--pack", tmp_path / "bad.pack"), "bad.pack is"),
    ]:
        assert words in pyramid("image", tmp_path / name, "--board", "pico", *flags).error
    assert set(tree(tmp_path)) == {"base.uf2", "bad.pack"}
    assert (tmp_path / "base.uf2").read_bytes() == make_uf2()


@pytest.mark.parametrize("board", boards.NAMES)
def test_a_zip_holds_the_drive_and_says_what_to_do(pyramid, tmp_path, board):
    assert pyramid("image", tmp_path / "a.ZIP", "--board", board).error is None
    with zipfile.ZipFile(tmp_path / "a.ZIP") as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    steps = files.pop(INSTRUCTIONS).decode()
    assert "CIRCUITPY" in steps and boards.PROFILES[board].title in steps
    assert list(files)[-1] == "code.py" and files.pop(MANIFEST)
    if board in ("pico", "pico-waveshare"):  # the others keep their owner's file
        assert files.pop("settings.toml") == f'PYRAMID_BOARD = "{board}"\n'.encode() + STACK
        assert f'PYRAMID_BOARD = "{board}"' in steps
    assert files == bundle(board)


def cache(tmp_path, board_ids):
    names = {board_id: download.image_url(board_id).rpartition("/")[2] for board_id in board_ids}
    put(tmp_path / "cache", {name: circuitpython(board_id) for board_id, name in names.items()})


def test_a_release_has_every_board_with_checksums_and_notices(pyramid, tmp_path):
    cache(tmp_path, {board_id for _, board_id in LAYOUTS})
    assert pyramid("release", tmp_path / "out").error is None
    files = tree(tmp_path / "out")
    assert pyramid("release", tmp_path / "again").error is None
    assert tree(tmp_path / "again") == files
    sums = dict(line.split("  ")[::-1] for line in files.pop("SHA256SUMS").decode().splitlines())
    assert sums == {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
    notices = files.pop("NOTICES.txt").decode()
    assert f"CircuitPython {download.RELEASE}" in notices and "Damien P. George" in notices
    assert {f"pyramid-{board}.zip" for board in boards.NAMES} <= set(files)
    assert {"pyramid-picosystem.uf2", "pyramid-pico-for-raspberry_pi_pico2_w.uf2"} <= set(files)
    rp2 = [m for profile in boards.PROFILES.values() for m in profile.models if m.chip != "SAMD51"]
    assert len(files) == len(boards.NAMES) + len(rp2)


def test_a_release_with_images_missing_says_so_and_keeps_no_old_ones(pyramid, tmp_path):
    cache(tmp_path, ["raspberry_pi_pico"])
    put(tmp_path / "out", {"pyramid-picopad.uf2": b"last year's"})
    error = pyramid("release", tmp_path / "out").error
    assert "not whole" in error and "pyramid-picopad.uf2" in error
    run = pyramid("release", tmp_path / "out", "--offline")
    assert run.error is None and "pyramid-picopad.uf2" in run.out and not run.err
    assert len(list((tmp_path / "out").glob("*.uf2"))) == 2
