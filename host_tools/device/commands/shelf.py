"""Reaches the shelf of a board, or of the game on the PC, for the `pack` commands."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from host_tools.device.connect import Bench, NoBoardError, claimed, let_game_save, stopped
from host_tools.device.shelf import Shelf
from host_tools.device.transport.volume import FolderVolume, ReplVolume, Volume
from host_tools.system.errors import UserError


@contextlib.contextmanager
def open_shelf(
    bench: Bench, port: str | None, drive: Path | None, folder: Path | None, *, to_change: bool
) -> Iterator[Shelf]:
    """That of the game which saves in `folder`, or else a board's."""
    with contextlib.ExitStack() as stack:
        volume: Volume
        if folder:
            volume = FolderVolume(folder, is_mounted=False)
        else:
            volume = stack.enter_context(_drive(bench, port, drive, to_change))
        try:
            if folder and to_change:
                folder.mkdir(parents=True, exist_ok=True)
            yield Shelf(volume, bench.dialog.note)
        except OSError as error:
            raise UserError(
                f"Cannot use the shelf of {volume.name}: {error.strerror or error}. "
                "Check that it is there, writable and not full, and try again."
            ) from None


@contextlib.contextmanager
def _drive(bench: Bench, port: str | None, drive: Path | None, to_change: bool) -> Iterator[Volume]:
    """With a mounted drive the game goes on. Over serial it is stopped, and started again."""
    try:
        device = bench.pick(port, drive, flags="--port or --drive")
    except NoBoardError as error:
        raise UserError(f"{error} For the game on this PC, add --pc.") from None
    if device.drive and not device.bootloader:
        yield FolderVolume(device.drive)
        return
    with contextlib.closing(bench.console(device)) as console:
        let_game_save(console, device)
        with stopped(console) as (repl, _):
            if not to_change:
                yield ReplVolume(repl)
                return
            with claimed(repl) as volume:
                yield volume
