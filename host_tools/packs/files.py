"""Puts a pack in place whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from host_tools.errors import UserError


def check_destination(path: Path) -> None:
    """Refuse now what would fail, or do harm, only after the long work."""
    if path.exists():
        if not path.is_file():
            raise UserError(f"{path} is not a plain file. Name the pack to write, such as my.pack.")
        with path.open("rb") as old:
            if path.suffix != ".pack" and old.read(4) not in (b"", b"PYRP"):
                raise UserError(f"{path} exists and is not a pack. Choose another name.")
    with _draft(path) as draft:
        draft.touch()


def write_atomically(path: Path, data: bytes) -> None:
    with _draft(path) as draft:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path.resolve())


@contextmanager
def _draft(path: Path) -> Iterator[Path]:
    draft = path.resolve().with_name(f".pack-{os.getpid()}.part")
    try:
        yield draft
    except OSError as error:
        raise UserError(
            f"{path} cannot be written: {error.strerror}. Nothing was changed. "
            "Choose a folder that exists, is writable and has room."
        ) from error
    finally:
        with suppress(OSError):
            draft.unlink()
