"""Each kind of image boots into the game on the emulated chip, with an earlier save intact."""

import io
import random
import zipfile

import pytest

from host_tools.device.commands.image import single_image, zip_archive
from host_tools.device.installer.uf2 import read_image
from host_tools.emulator import Board
from host_tools.emulator.handheld import EmulatedLink
from host_tools.emulator.uf2 import find_builds
from pyramid.hardware import boards
from tests.device.boot_rom import drag_onto
from tests.saves.test_version_1 import JOURNAL

BUILDS = {build.model.board_id: path for path, build in find_builds().items()}  # the newest of each
EMULATED = [
    (name, model.board_id)
    for name, profile in boards.PROFILES.items()
    for model in profile.models
    if model.chip == "RP2040"
]


def check_resumes(board):
    link = EmulatedLink(board)
    state = link.request("state").value
    assert (state["screen"], state["deal"], state["moves"]) == ("table", 288141210, 18)
    assert link.request("info").value["problem"] is None
    assert link.request("b").value["moves"] == 19
    assert len(board.image().getcolors(1 << 16)) > 5


def check_single_image(name, uf2):
    base = read_image(uf2)
    old = bytearray(random.Random(1).randbytes(base.drive.stop))
    old[base.drive.start - 4096 : base.drive.start] = JOURNAL.ljust(4096, b"\xff")
    with Board(None, flash=drag_onto(old, single_image(name, base)), layout=name) as board:
        check_resumes(board)


def test_a_uf2_dragged_over_another_program(newest_uf2):
    check_single_image("pico", newest_uf2)


@pytest.mark.slow
def test_a_uf2_of_each_circuitpython(uf2):
    check_single_image("pico-waveshare", uf2)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "board_id"), [b for b in EMULATED if b[1] != "raspberry_pi_pico"])
def test_the_uf2_of_each_other_board(newest_uf2, name, board_id):
    check_single_image(name, BUILDS.get(board_id) or pytest.skip(f"no UF2 for {board_id} is here"))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["pico", "pico-waveshare"])
def test_a_zip_unpacked_onto_the_drive(newest_uf2, name):
    with zipfile.ZipFile(io.BytesIO(zip_archive(name))) as archive:
        files = {path: archive.read(path) for path in archive.namelist()}
    with Board(newest_uf2, files, layout=name, nvm=JOURNAL) as board:
        check_resumes(board)
