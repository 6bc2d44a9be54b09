"""A board's drive, as mounted on the PC or as reached over the raw REPL.

Paths are relative, with forward slashes. A failure is an OSError, and a change is on the flash
when its call returns: the order of changes is what makes an install safe to interrupt.
"""

import base64
import contextlib
import errno
import os
import shutil
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from host_tools.device.transport.repl import BoardError, Repl
from host_tools.system.files import patiently

Advance = Callable[[int], None]
_CHUNK = 4096  # the flash's erase unit
_PATHS_PER_CALL = 16


class Checksum(NamedTuple):
    size: int
    crc: int

    @classmethod
    def of(cls, data: bytes) -> "Checksum":
        return cls(len(data), zlib.crc32(data))


class Space(NamedTuple):
    free: int
    cluster: int


class Volume(Protocol):
    name: str

    def checksums(self, paths: Iterable[str]) -> dict[str, Checksum]:
        """Of those paths that are files."""

    def files_under(self, folder: str) -> list[str]: ...

    def read(self, path: str) -> bytes | None: ...

    def space(self) -> Space: ...

    def write(self, path: str, data: bytes, advance: Advance) -> None:
        """Makes the folders that it needs. A cut may leave the file short."""

    def rename(self, old: str, new: str) -> None:
        """If `new` exists it goes first, so a cut may leave only `old`."""

    def remove(self, path: str) -> None:
        """Also removes the folders that it leaves empty: a folder hides a module of its name."""


class FolderVolume:
    def __init__(self, root: Path, *, is_mounted: bool = True) -> None:
        """A folder that is not a mounted drive is the PC's own."""
        self.root = root
        self._is_mounted = is_mounted
        self.name = str(root)

    def checksums(self, paths: Iterable[str]) -> dict[str, Checksum]:
        return {path: Checksum.of(data) for path in paths if (data := self.read(path)) is not None}

    def files_under(self, folder: str) -> list[str]:
        found = (path for path in (self.root / folder).rglob("*") if path.is_file())
        return sorted(path.relative_to(self.root).as_posix() for path in found)

    def read(self, path: str) -> bytes | None:
        file = self.root / path
        return patiently(file.read_bytes) if file.is_file() else None

    def space(self) -> Space:
        total, _, free = shutil.disk_usage(self.root)
        if sys.platform == "win32":  # FAT12 has at most 4,084 clusters
            return Space(free, min(4096, max(512, 1 << (total // 4084).bit_length())))
        return Space(free, os.statvfs(self.root).f_frsize)

    def write(self, path: str, data: bytes, advance: Advance) -> None:
        with self._changing(path) as file:
            file.parent.mkdir(parents=True, exist_ok=True)
            with patiently(lambda: file.open("wb")) as stream:
                stream.write(data)
                stream.flush()
                _sync(stream.fileno())
        advance(len(data))

    def rename(self, old: str, new: str) -> None:
        with self._changing(new) as file:
            patiently(lambda: (self.root / old).replace(file))

    def remove(self, path: str) -> None:
        with self._changing(path) as file:
            # macOS takes a "._" file away with its owner.
            patiently(lambda: file.unlink(missing_ok=True))
            with contextlib.suppress(OSError):  # at the first folder that is not empty
                for folder in Path(path).parents[:-1]:
                    (self.root / folder).rmdir()

    @contextlib.contextmanager
    def _changing(self, path: str) -> Iterator[Path]:
        # A mount point can outlast its drive, and writing there would seem to succeed.
        if self._is_mounted and not (self.root / "boot_out.txt").is_file():
            raise OSError(errno.ENODEV, os.strerror(errno.ENODEV))
        file = self.root / path
        yield file
        with contextlib.suppress(OSError):  # macOS keeps attributes there, at 4 KB a file
            file.with_name(f"._{file.name}").unlink()
        for folder in dict.fromkeys([file.parent, self.root]):
            with contextlib.suppress(OSError):  # Windows cannot open folders, and writes through
                descriptor = os.open(folder, os.O_RDONLY)
                try:
                    _sync(descriptor)
                finally:
                    os.close(descriptor)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # there, fsync does not wait for the device
        import fcntl

        with contextlib.suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


class ReplVolume:
    """The drive as the board itself sees it. Reading always works; changes need `claim`."""

    def __init__(self, repl: Repl) -> None:
        self._repl = repl
        self.name = f"the board on {repl.console.name}"

    def is_writable(self) -> bool:
        return bool(self._call("is_writable"))

    def claim(self) -> bool:
        """Make the drive writable by the board. False while a PC holds it."""
        return bool(self._call("claim"))

    def release(self) -> None:
        self._call("release")

    def checksums(self, paths: Iterable[str]) -> dict[str, Checksum]:
        names = list(paths)
        found: dict[str, list[int]] = {}
        for start in range(0, len(names), _PATHS_PER_CALL):
            found |= self._call("checksums", names[start : start + _PATHS_PER_CALL])
        return {path: Checksum(*value) for path, value in found.items()}

    def files_under(self, folder: str) -> list[str]:
        return sorted(self._call("files_under", folder))

    def read(self, path: str) -> bytes | None:
        *chunks, crc = self._stream("send", path)
        if crc is None:
            return None
        data = b"".join(map(base64.b64decode, chunks))
        if zlib.crc32(data) != crc:
            raise OSError(errno.EIO, "garbled on the line", path)
        return data

    def space(self) -> Space:
        return Space(*self._call("space"))

    def write(self, path: str, data: bytes, advance: Advance) -> None:
        # The board asks for each chunk, so that after a failure no data is typed into its REPL.
        for start in self._stream("receive", path, len(data), _CHUNK):
            if start is not None:
                chunk = data[start : start + _CHUNK]
                self._repl.console.write(base64.b64encode(chunk))
                advance(len(chunk))

    def rename(self, old: str, new: str) -> None:
        self._call("rename", old, new)

    def remove(self, path: str) -> None:
        self._call("remove", path)

    def _call(self, function: str, *arguments: object) -> Any:  # noqa: ANN401
        return list(self._stream(function, *arguments))[-1]

    def _stream(self, function: str, *arguments: object) -> Iterator[Any]:
        try:
            yield from self._repl.stream(f"files.{function}", *arguments)
        except BoardError as error:
            if error.errno is None:
                raise
            raise OSError(error.errno, os.strerror(error.errno)) from None
