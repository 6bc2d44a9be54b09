"""Writing a file on the PC so that no crash, full disk or virus scanner leaves half of it."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from host_tools.system.errors import UserError

_T = TypeVar("_T")
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.4)  # three seconds in all
_DRAFT_PREFIX, _DRAFT_SUFFIX = ".pyramid-", ".part"
_LONGEST_WRITE_SECONDS = 3600


def patiently(action: Callable[[], _T]) -> _T:
    """Try again for a moment: on Windows, scanners and indexers lock each file that they read."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file all at once or not at all."""
    path = path.resolve()
    remove_abandoned_drafts(path.parent)
    draft = path.with_name(f"{_DRAFT_PREFIX}{os.getpid()}{_DRAFT_SUFFIX}")
    try:
        with patiently(lambda: draft.open("wb")) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: draft.replace(path))
    finally:
        with suppress(OSError):
            draft.unlink()


def write_output(path: Path, data: bytes) -> None:
    """Write a file that the user asked for."""
    with explained(path):
        write_whole(path, data)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(
            f"{path} cannot be written: {error.strerror}. Nothing was changed. "
            "Choose a folder that exists, is writable and has room."
        ) from error


def remove_abandoned_drafts(folder: Path) -> None:
    """Those of runs that were killed. A process's number may have been used again since."""
    for draft in folder.glob(f"{_DRAFT_PREFIX}*{_DRAFT_SUFFIX}"):
        import psutil

        with suppress(OSError, ValueError, OverflowError):
            writer = int(draft.stem.removeprefix(_DRAFT_PREFIX))
            age = time.time() - draft.stat().st_mtime
            if age > _LONGEST_WRITE_SECONDS or not psutil.pid_exists(writer):
                draft.unlink()
