"""Brings a drive up to date, in an order that is safe to cut at any point.

The first change puts the guard in place as code.txt, which CircuitPython runs before code.py, and
the last removes it. Each is one directory entry. So a board runs the old program, or says that the
install is incomplete, or runs the new game; and a finished install pays nothing for the guard.
"""

import errno
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from host_tools.bundle.drive import LIBRARY, library_files
from host_tools.device.dialog import Dialog
from host_tools.device.installer import settings
from host_tools.device.installer.manifest import (
    GUARD,
    MANIFEST,
    Manifest,
    guard_program,
    is_incomplete,
    read_manifest,
    with_manifest,
)
from host_tools.device.installer.settings import SETTINGS
from host_tools.device.transport.clock import Deadline
from host_tools.device.transport.console import Silent, Unplugged
from host_tools.device.transport.volume import Checksum, Volume
from host_tools.system.errors import UserError
from host_tools.system.keep import keep

_DRAFT = "pyramid.tmp"
_NEW_SETTINGS = "pyramid.new"  # a whole settings.toml, under its last name but one
_FOLDERS = ("lib", LIBRARY, "art", "packs")
_FLUSH_SECONDS = 45  # some releases of macOS hold part of a write back for tens of seconds
_WRITE_PROTECTED, _LOCKED = 19, (32, 33)  # Windows's error codes


class ReadOnly(UserError):
    pass


@dataclass
class Outcome:
    copied: int  # files
    size: int  # bytes
    kept: Path | None  # the folder on the PC that holds what was replaced


def read_settings(volume: Volume) -> bytes:
    text = volume.read(SETTINGS)
    return settings.readable((volume.read(_NEW_SETTINGS) or b"") if text is None else text)


def write_settings(volume: Volume, text: bytes) -> None:
    """A cut leaves the old or the new where `read_settings` finds it."""
    _put(volume, text, _NEW_SETTINGS)
    volume.rename(_NEW_SETTINGS, SETTINGS)


def _put(volume: Volume, data: bytes, path: str) -> None:
    """Make a file appear whole or not at all."""
    volume.write(_DRAFT, data, lambda amount: None)
    volume.rename(_DRAFT, path)


def install(
    volume: Volume,
    files: Mapping[str, bytes],
    board: str,
    dialog: Dialog,
    *,
    own: Collection[str] = (),
    witness: Volume | None = None,
) -> Outcome:
    """`own` names the user's packs among `files`. `witness` is the board's view of `volume`."""
    job = None
    try:
        job = _Install(volume, files, board, dialog, own, witness)
        return job.run()
    except OSError as error:
        raise _explain(error, volume, _state(job)) from None
    except (Unplugged, Silent) as error:
        raise UserError(f"{error} {_state(job)}") from None


def _state(job: "_Install | None") -> str:
    if job and job.guarded:
        return "The install is incomplete, and the board will say so."
    return "The board's program was not changed."


class _Install:
    def __init__(
        self,
        volume: Volume,
        files: Mapping[str, bytes],
        board: str,
        dialog: Dialog,
        own: Collection[str],
        witness: Volume | None,
    ) -> None:
        self.volume, self.board, self.dialog = volume, board, dialog
        self.witness = witness or volume
        self.files = with_manifest(files, board, own)
        self.old = read_manifest(volume) or Manifest("", "", {})
        self.guarded = is_incomplete(volume)
        self.old_settings = volume.read(SETTINGS)
        self.settings = settings.with_board(read_settings(volume), board)
        self.guard = guard_program(board, self.settings)

        candidates = self._maybe_stale()
        self.present = volume.checksums(
            [*self.files, *candidates, *_FOLDERS, GUARD, _DRAFT, _NEW_SETTINGS]
        )
        for folder in self.present.keys() & _FOLDERS:
            raise UserError(
                f"{volume.name} has a file named {folder}, where the game needs a folder. "
                "Rename the file and try again."
            )
        self.stale = [path for path in candidates if path in self.present]
        self.changed = self._differing(self.present)
        if witness:  # the PC may be reading its cache, not the flash
            unchanged = [path for path in self.files if path not in self.changed]
            self.changed = self._differing(witness.checksums(unchanged))

    def _maybe_stale(self) -> list[str]:
        """A leftover .py would be imported in place of its .mpy; leftover art only takes room."""
        wanted = {path.lower() for path in self.files}  # FAT ignores case
        found = [
            path
            for folder in (LIBRARY, "art", "packs")
            for path in self.volume.files_under(folder)
            if path.lower() not in wanted
        ]
        return [f"{LIBRARY}.py", f"{LIBRARY}.mpy"] + [  # newer releases prefer these to the folder
            path
            for path in found
            if (path.startswith(LIBRARY) and path.lower().endswith((".py", ".mpy")))
            or path in self.old.files
            or path.replace("/._", "/") in self.files
        ]

    def _differing(self, sums: Mapping[str, Checksum]) -> list[str]:
        """Those that shrink come first, to make room; then code.py; the manifest is last."""

        def rank(path: str) -> tuple[bool, bool, bool]:
            grows = len(self.files[path]) > self.present.get(path, Checksum(0, 0)).size
            return path == MANIFEST, path == "code.py", grows

        paths = (path for path, data in self.files.items() if sums.get(path) != Checksum.of(data))
        return sorted(paths, key=rank)

    def run(self) -> Outcome:
        leftovers = self.present.keys() & {GUARD, _DRAFT, _NEW_SETTINGS}
        if not (self.changed or self.stale or leftovers or self.settings != self.old_settings):
            return Outcome(0, 0, None)
        self._check_space()
        kept = self._rescue()
        if not self.guarded:
            _put(self.volume, self.guard, GUARD)
            self.guarded = True
        for path in self.stale:
            self.volume.remove(path)
        size = sum(len(self.files[path]) for path in self.changed)
        with self.dialog.progress("Copying", size) as advance:
            for path in self.changed:
                self.volume.write(path, self.files[path], advance)
        self._write_settings()
        self._verify()
        self.volume.remove(GUARD)
        self._await_guard_gone()
        return Outcome(len(self.changed), size, kept)

    def _check_space(self) -> None:
        free, cluster = self.volume.space()

        def taken(size: int) -> int:
            return -(-size // cluster) * cluster

        replaced = [path for path in self.changed + self.stale if path in self.present]
        new_folders = {p.rpartition("/")[0] for p in self.changed if p not in self.present}
        growth = sum(taken(len(self.files[path])) for path in self.changed)
        growth -= sum(taken(self.present[path].size) for path in replaced)
        growth += (len(new_folders) + 2) * max(cluster, 2048) if new_folders else 0
        growth += taken(len(self.settings)) if self.settings != self.old_settings else 0
        needed = max(growth, 0) + (0 if self.guarded else taken(len(self.guard)))
        if _DRAFT in self.present:
            free += taken(self.present[_DRAFT].size)
        if needed > free:
            source = any(path.endswith(".py") for path in self.files.keys() - {"code.py"})
            raise UserError(
                f"{self.volume.name} is too full: the game needs {_kb(needed)} more and "
                f"{free // 1024:,} KB are free. Nothing was changed. Move {_kb(needed - free)} of "
                f"other files off it and empty the trash{', or drop --source' * source}."
            )

    def _rescue(self) -> Path | None:
        """Keep on the PC whatever is about to go and cannot be had again."""
        doomed = self.changed + self.stale + ([] if self.guarded else [GUARD])
        ours = library_files(source=True) | self.files
        files = {}
        for path in doomed:
            if path == MANIFEST or "/._" in path or path not in self.present:
                continue
            if not self.old.vouches_for(path, self.present[path]):
                data, shipped = self.volume.read(path) or b"", ours.get(path, b"")
                cut_short = self.guarded and shipped.startswith(data)  # by an earlier install
                if data and data != shipped and not cut_short:
                    files[path] = data
        if self.old_settings and settings.readable(self.old_settings) != self.old_settings:
            self.dialog.note(f"CircuitPython cannot read {SETTINGS}; rewriting it as plain UTF-8.")
            files[SETTINGS] = self.old_settings
        if not files:
            return None
        folder = keep(files, self.board)
        names = ", ".join(files) if len(files) < 5 else f"{len(files)} files"
        self.dialog.note(f"Saved the board's own {names} in {folder}")
        return folder

    def _write_settings(self) -> None:
        if self.old_settings is None and _NEW_SETTINGS in self.present:
            self.volume.rename(_NEW_SETTINGS, SETTINGS)  # finish what a cut left half done
        if self.volume.read(SETTINGS) != self.settings:
            write_settings(self.volume, self.settings)
        for path in self.volume.checksums([_DRAFT, _NEW_SETTINGS]):
            self.volume.remove(path)

    def _verify(self) -> None:
        written = {path: self.files[path] for path in self.changed} | {SETTINGS: self.settings}
        deadline = Deadline(_FLUSH_SECONDS)
        wrong = self._wrong(written)
        if wrong and self.witness is not self.volume:
            self.dialog.note("Waiting for the PC to finish writing.")
            while wrong and deadline.pause():
                wrong = self._wrong(wrong)
        if wrong:
            raise UserError(
                f"{next(iter(wrong))} has the wrong checksum on {self.witness.name}, so the "
                "install is incomplete. Eject the drive, plug the board in again and rerun "
                '`pyramid flash`; if that fails too, see "A damaged drive" in docs/installing.md.'
            )

    def _wrong(self, files: Mapping[str, bytes]) -> dict[str, bytes]:
        sums = self.witness.checksums(files)
        return {path: data for path, data in files.items() if sums.get(path) != Checksum.of(data)}

    def _await_guard_gone(self) -> None:
        deadline = Deadline(_FLUSH_SECONDS)
        while self.witness.checksums([GUARD]):
            if not deadline.pause():
                raise UserError(
                    f"The PC has not finished writing to {self.volume.name}. "
                    "Eject the drive, then press the board's reset button."
                )


def _kb(size: int) -> str:
    return f"{-(-size // 1024):,} KB"


def _explain(error: OSError, volume: Volume, state: str) -> UserError:
    windows_code = getattr(error, "winerror", None)
    if windows_code in _LOCKED:
        return UserError(
            f"Another program holds {error.filename or 'a file on ' + volume.name}. {state} Close "
            "any editor that has it open, and run `pyramid flash` again."
        )
    if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM) or windows_code == _WRITE_PROTECTED:
        return ReadOnly(
            f"{volume.name} is read-only. {state} If a boot.py calls storage.remount(), give "
            "--port too. Otherwise eject the drive, plug the board in again and rerun "
            "`pyramid flash`."
        )
    if error.errno == errno.ENOSPC:
        return UserError(
            f"{volume.name} is full. {state} Move other files off it, empty the trash and run "
            "`pyramid flash` again."
        )
    return UserError(
        f"Lost {volume.name} ({error.strerror or error}): was it unplugged? {state} "
        "Plug it in firmly and run `pyramid flash` again."
    )
