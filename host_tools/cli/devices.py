"""The commands for real boards: to find, flash, wire, test, report on and back up one."""

import contextlib
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from host_tools.cli.options import (
    Drive,
    JsonFlag,
    Packs,
    Pc,
    Port,
    State,
    check_one_circuitpython,
    game_folder,
)
from host_tools.system.errors import UserError
from pyramid.hardware.boards import NAMES

if TYPE_CHECKING:
    from host_tools.device.commands.flash import Flashed
    from host_tools.device.connect import Bench
    from host_tools.device.transport.game import SerialLink

app = typer.Typer()


def _bench() -> "Bench":
    from host_tools.device.connect import Bench
    from host_tools.device.dialog import TerminalDialog

    return Bench(TerminalDialog())


def _print_table(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())


@app.command()
def devices(port: Port = None, as_json: JsonFlag = False) -> None:
    """List the boards that are plugged in."""
    from host_tools.device.commands.devices import inventory

    bench = _bench()
    entries = inventory(bench, port)
    rows: list[Sequence[str]] = [("PORT", "DRIVE", "BOARD", "CIRCUITPYTHON", "GAME")]
    for device, game, board, problem in entries:
        drive = str(device.drive) if device.drive else None
        if as_json:
            fields = {"port": device.port, "drive": drive, "board_id": device.board_id}
            fields |= {"uid": device.uid, "circuitpython": device.version, "game": game}
            fields |= {"board": board, "bootloader": device.bootloader, "problem": problem}
            print(json.dumps(fields))
        elif device.bootloader:
            rows.append(("-", str(drive), f"{device.bootloader} bootloader", "-", "-"))
        else:
            game = f"{game} ({board})" if board else game or ("none" if drive or port else None)
            cells = (device.port, drive, device.board_id, device.version, game)
            rows.append(tuple(cell or "-" for cell in cells))
    if len(rows) > 1:
        _print_table(rows)
    for entry in entries:
        if entry.problem:
            bench.dialog.note(f"{entry.device}: {entry.problem}")
    if not entries:
        bench.dialog.note(bench.finder.nothing_found())


@app.command()
def flash(
    board: Annotated[
        str | None,
        typer.Option(metavar="NAME", help=f"{', '.join(NAMES)}. Asked if it cannot be detected."),
    ] = None,
    drive: Drive = None,
    port: Port = None,
    pack: Packs = None,
    source: Annotated[
        bool, typer.Option("--source", help="Install .py files, to edit on the board.")
    ] = False,
    every: Annotated[bool, typer.Option("--all", help="Flash every board.")] = False,
    uf2: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Install this CircuitPython image first.")
    ] = None,
    download: Annotated[
        bool, typer.Option("--download", help="Download and install CircuitPython first.")
    ] = False,
    force: Annotated[
        bool, typer.Option("--force", help="Take an unsupported board to be wired like --board.")
    ] = False,
    keep_files: Annotated[
        bool,
        typer.Option("--keep-files", help="Keep the files of an RP2 in its bootloader, unasked."),
    ] = False,
    replace_files: Annotated[
        bool,
        typer.Option("--replace-files", help="Replace them all, with one image of the game."),
    ] = False,
) -> None:
    """Install the game on a board. Saves, settings and other files stay."""
    from host_tools.device.commands.flash import Flasher, Options

    if every and (port or drive):
        raise UserError("--all flashes every board, and --port and --drive pick one. Use either.")
    check_one_circuitpython(uf2, download)
    if keep_files and replace_files:
        raise UserError("Give --keep-files or --replace-files, not both.")
    bench = _bench()
    options = Options(
        board,
        pack or (),
        source,
        uf2,
        download,
        force,
        bool(port),
        every,
        keep_files,
        replace_files,
    )
    flasher = Flasher(bench, options)
    if not every:
        _report(flasher.flash(bench.pick(port, drive, flags="--port, --drive or --all")))
        return
    found = bench.finder.devices()
    if not found:
        raise UserError(bench.finder.nothing_found())
    failures = 0
    for device in found:
        try:
            _report(flasher.flash(device))
        except UserError as error:
            failures += 1
            bench.dialog.note(f"{device}: {error}")
    if failures:
        raise UserError(f"{failures} of {len(found)} boards failed, for the reasons above.")


def _report(flashed: "Flashed") -> None:
    from pyramid.core.version import VERSION

    if not flashed.outcome:
        print(f"Copied Pyramid {VERSION}. The board starts it by itself.")
        return
    copied, size = flashed.outcome.copied, flashed.outcome.size
    files = f"{copied} file{'s' * (copied != 1)} ({-(-size // 1024):,} KB)"
    done = (
        f"Copied{' and verified' * flashed.confirmed} {files}."
        if copied
        else "The game's files were up to date."
    )
    if flashed.confirmed:
        print(f"{done} Pyramid {VERSION} is running on {flashed.device.port}.")
    else:
        print(f"{done} To play, eject the drive and press the board's reset button.")


@app.command()
def selftest(
    port: Port = None,
    buttons: Annotated[
        bool, typer.Option("--buttons", help="Try each button, the screen and the speaker instead.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Check a board. Its save and statistics stay as they are."""
    from host_tools.device.commands.selftest import selftest as automatic
    from host_tools.device.commands.selftest_buttons import walkthrough

    checks = (walkthrough if buttons else automatic)(_bench(), port)
    if as_json:
        for check in checks:
            print(json.dumps(check._asdict()))
    else:
        _print_table([("pass" if ok else "FAIL", name, detail) for name, ok, detail in checks])
    sys.stdout.flush()
    if failed := [check.check for check in checks if not check.ok]:
        raise UserError(f"{len(failed)} of {len(checks)} checks failed: {', '.join(failed)}.")
    unseen = " The screen and buttons were not checked: `pyramid selftest --buttons` does that."
    print(f"All {len(checks)} checks passed.{'' if buttons else unseen}", file=sys.stderr)


@app.command()
def wire(port: Port = None, drive: Drive = None) -> None:
    """Find a hand-wired board's screen settings and buttons, and write them to settings.toml."""
    from host_tools.device.commands.wire import wire as find_wiring

    bench = _bench()
    bench.dialog.interactive = bool(sys.stdin)  # it is all questions, so piped answers count too
    written = find_wiring(bench, port, drive)
    bench.dialog.note("The game is running with them." if written else "Nothing was changed.")


@app.command()
def report(port: Port = None, drive: Drive = None) -> None:
    """Print what a bug report needs. It holds no passwords, and works with the game dead."""
    from host_tools.device.commands.report import report as gather

    print(gather(_bench(), port, drive))


@app.command()
def screenshot(
    file: Annotated[Path, typer.Argument(help="The PNG to write.")], port: Port = None
) -> None:
    """Save a picture of a board's screen."""
    from host_tools.remote.picture import save_screenshot

    if file.is_dir() or not file.parent.is_dir():
        raise UserError(f"Cannot write {file}. Name a file in a folder that exists.")
    if file.is_file() and file.stat().st_size and file.suffix.lower() != ".png":
        raise UserError(f"{file} exists and is not a PNG. Choose another name.")
    with contextlib.closing(_bench().game(port)) as link:
        save_screenshot(link, file)
    print(f"Saved the screen ({link.info['width']}x{link.info['height']}) as {file}.")


def _board_with_save(bench: "Bench", port: str | None) -> "SerialLink":
    from host_tools.device.connect import NoBoardError

    try:
        return bench.game(port)
    except NoBoardError as error:
        raise UserError(f"{error} For the game on this PC, add --pc.") from None


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(help="The file to write.")],
    port: Port = None,
    state: State = None,
    pc: Pc = False,
) -> None:
    """Copy a board's or this PC's save to a file. What it replaces is kept."""
    from host_tools.device.commands import backup as backups

    folder, bench = game_folder(port, state, pc), _bench()
    backups.check_destination(file)
    if folder:
        data = backups.from_folder(folder)
    else:
        with contextlib.closing(_board_with_save(bench, port)) as link:
            data = backups.fetch(link)
    if kept := backups.write_backup(file, data):
        bench.dialog.note(f"What {file} held before is now in {kept}")
    print(f"Backed up to {file}: {backups.describe(data)}.")


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(help="A file that `backup` wrote, or an nvm.bin.")],
    port: Port = None,
    state: State = None,
    pc: Pc = False,
) -> None:
    """Put a backup on a board or this PC. The save that it replaces is kept."""
    from host_tools.device.commands import backup as backups

    folder, bench = game_folder(port, state, pc), _bench()
    data = backups.read_backup(file)
    if folder:
        kept = backups.restore_folder(folder, data)
    else:
        with contextlib.closing(_board_with_save(bench, port)) as link:
            kept = backups.restore(link, data)
    if kept:
        bench.dialog.note(f"The save that was there is now in {kept}")
    print(f"Restored {file}: {backups.describe(data)}.")
