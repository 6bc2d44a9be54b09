"""`pyramid image`: the game as one file, which installs it with no tools on the owner's PC."""

import io
import zipfile
from collections.abc import Sequence
from pathlib import Path

from host_tools.bundle.drive import bundle, date_file, own_packs
from host_tools.bundle.fat import drive_image
from host_tools.bundle.uf2 import write_uf2
from host_tools.device.discovery import chips
from host_tools.device.installer import settings
from host_tools.device.installer.manifest import with_manifest
from host_tools.device.installer.uf2 import NVM_BYTES, REMEDY, Image
from host_tools.system.errors import UserError
from pyramid.core.version import VERSION
from pyramid.hardware import boards

REPLACES_FILES = "It keeps the save, but replaces every file on the drive CIRCUITPY."
INSTRUCTIONS = "PYRAMID-README.txt"

# As on a drive that CircuitPython formats: they keep indexes and trash from filling it.
_MARKERS = (".fseventsd/no_log", ".metadata_never_index", ".Trashes", ".Trash-1000")
_ZIP_DATE = (2020, 1, 1, 0, 0, 0)  # so that the same files make the same archive
_STEPS = """\
Pyramid Solitaire {version} for the {title}

1. The board needs CircuitPython {oldest} or later, from circuitpython.org/downloads.
2. Plug it in and open the drive CIRCUITPY. Copy off what you want to keep:
   its code.py will be replaced. If it has a folder lib/pyramid, delete that.
3. Copy everything in this archive onto the drive, with the folders as they are.
   If your PC asks about a folder that is already there, choose to merge.
   On a Mac, the Finder adds a hidden file for each, which can fill the drive.
   So unpack the archive, and copy in Terminal instead:
       cp -RX the-unpacked-folder/ /Volumes/CIRCUITPY
   If the Finder has filled it already, first run:
       dot_clean -m /Volumes/CIRCUITPY
4. Eject the drive and press the board's reset button.

A saved game and its statistics stay: they are not on the drive.
"""
_SETTINGS_STEP = """
If the drive's settings.toml holds keys of your own, keep that file and add these lines at its top:
{line}"""


def single_image(
    board: str,
    circuitpython: Image,
    packs: Sequence[Path] = (),
    *,
    source: bool = False,
    dated: bool = False,
) -> bytes:
    """A UF2 of CircuitPython and a whole drive. It passes over nvm, which lies between them."""
    check_has_uf2(board)
    image, drive = circuitpython, circuitpython.drive
    if not image.version:
        raise UserError(f"{image.name} is not CircuitPython. {REMEDY}")
    image.check_fits(list(boards.PROFILES[board].ids), f"--board {board}")
    if not (image.board_id and image.chip and drive):
        raise UserError(f"{image.name} is for a board that the game does not know. {REMEDY}")
    if len(image.flash) > drive.start - NVM_BYTES:
        raise UserError(f"{image.name} reaches into the save, so it would erase it. {REMEDY}")
    if chips.is_short_of_heap(image.board_id, image.version):
        raise UserError(
            f"{image.name} is CircuitPython {image.version}, which leaves this board too little "
            f"memory for the game. {REMEDY}"
        )
    game = bundle(board, source=source, packs=packs, roomy=chips.is_roomy(image.board_id))
    files = with_manifest(game, board, own_packs(packs)) | dict.fromkeys(_MARKERS, b"")
    files[settings.SETTINGS] = settings.with_board(b"", board)
    files |= date_file() if dated else {}
    base = image.chip.flash_start
    regions = {base: image.flash, base + drive.start: drive_image(files, len(drive))}
    return write_uf2(image.chip.family, regions)


def check_has_uf2(board: str) -> None:
    if not all(model.flash for model in boards.PROFILES[board].models):
        raise UserError(
            f"The bootloader of a {board} cannot reach its drive, so no one UF2 can hold the game. "
            "Name a .zip file instead."
        )


def zip_archive(board: str, packs: Sequence[Path] = ()) -> bytes:
    """The drive's files. It brings a settings.toml, which replaces the owner's, only if it must."""
    profile = boards.PROFILES[board]
    files = with_manifest(bundle(board, packs=packs), board, own_packs(packs))
    steps = _STEPS.format(version=VERSION, title=profile.title, oldest=_oldest_release(profile))
    if any(boards.detect(board_id) != board for board_id in profile.ids):
        files[settings.SETTINGS] = settings.with_board(b"", board)
        steps += _SETTINGS_STEP.format(line=files[settings.SETTINGS].decode())
    files["code.py"] = files.pop("code.py")  # last, so that the game starts only once it is whole
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as packed:
        for path, data in {INSTRUCTIONS: steps.replace("\n", "\r\n").encode(), **files}.items():
            entry = zipfile.ZipInfo(path, _ZIP_DATE)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16  # a plain Unix file
            packed.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def _oldest_release(profile: boards.Profile) -> str:
    oldest = str(chips.OLDEST_MAJOR)
    if any(chips.is_short_of_heap(board_id, oldest) for board_id in profile.ids):
        return ".".join(map(str, chips.ROOMY_RADIO))
    return oldest
