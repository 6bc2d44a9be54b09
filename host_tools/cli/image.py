"""`pyramid image` and `release`: files that install the game with no tools at all."""

from pathlib import Path
from typing import Annotated

import typer

from host_tools.cli.options import Packs, check_one_circuitpython
from host_tools.system.errors import UserError
from host_tools.system.files import write_output
from pyramid.core.version import VERSION
from pyramid.hardware import boards

app = typer.Typer()


@app.command()
def image(
    file: Annotated[Path, typer.Argument(help="The .uf2 or .zip to write.")],
    board: Annotated[str, typer.Option(metavar="NAME", help=f"{', '.join(boards.NAMES)}.")],
    uf2: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The board's CircuitPython, for a .uf2.")
    ] = None,
    download: Annotated[
        bool, typer.Option("--download", help="Download CircuitPython for a .uf2.")
    ] = False,
    pack: Packs = None,
) -> None:
    """Write one file that installs the game.

    A .uf2 holds CircuitPython too, and is dragged onto an RP2 board's bootloader. A .zip is
    unpacked onto the drive of any board that has CircuitPython.
    """
    from host_tools.bundle.drive import check_board
    from host_tools.device.commands import image as images
    from host_tools.device.dialog import TerminalDialog
    from host_tools.device.installer.download import obtain
    from host_tools.device.installer.packs import verify_packs
    from host_tools.device.installer.uf2 import read_image

    profile, packs, dialog = boards.PROFILES[check_board(board)], pack or [], TerminalDialog()
    check_one_circuitpython(uf2, download)
    _check_destination(file, uf2)
    verify_packs(packs, dialog)
    if file.suffix.lower() == ".zip":
        if uf2 or download:
            raise UserError("A .zip holds no CircuitPython. Leave out --uf2 and --download.")
        write_output(file, images.zip_archive(board, packs))
        print(
            f"Wrote {file}: Pyramid {VERSION} for {board}. Unpack it onto the drive CIRCUITPY, as "
            f"its {images.INSTRUCTIONS} says. It keeps the save, and replaces code.py."
        )
        return
    images.check_has_uf2(board)
    need = "A .uf2 holds CircuitPython too"
    base = read_image(uf2) if uf2 else obtain(profile.ids[0], dialog, agreed=download, need=need)
    write_output(file, images.single_image(board, base, packs))
    print(
        f"Wrote {file}: Pyramid {VERSION} for {board}, with CircuitPython {base.version} for "
        f"{base.board_id}.\nTo install it, hold BOOTSEL while plugging the board in "
        f"(PicoSystem: X), and drag the file onto the drive that appears.\n"
        f"{images.REPLACES_FILES}"
    )


def _check_destination(file: Path, uf2: Path | None) -> None:
    if file.suffix.lower() not in (".uf2", ".zip"):
        raise UserError(f"{file} must end in .uf2 or .zip, which says what to write.")
    if not file.parent.is_dir() or (file.exists() and not file.is_file()):
        raise UserError(f"Cannot write {file}. Name a file in a folder that exists.")
    if uf2 and uf2.exists() and file.exists() and file.samefile(uf2):
        raise UserError(f"{file} is the CircuitPython image itself. Choose another name.")


@app.command(hidden=True)
def release(
    folder: Annotated[Path, typer.Argument(help="Where the files go.")],
    offline: Annotated[
        bool, typer.Option("--offline", help="Leave out UF2s whose CircuitPython is not cached.")
    ] = False,
) -> None:
    """Build every board's files for publishing, downloading CircuitPython for them."""
    from host_tools.device.commands.release import CHECKSUMS, NOTICES, write_release
    from host_tools.device.dialog import TerminalDialog

    written, missing = write_release(folder, TerminalDialog(), offline=offline)
    print(f"Wrote {len(written)} images, {CHECKSUMS} and {NOTICES} to {folder}.", flush=True)
    if missing:
        lack = f"Left out, for want of CircuitPython: {', '.join(o.name for o in missing)}."
        if not offline:
            raise UserError(f"The release is not whole. {lack} --offline accepts that.")
        print(lack)
