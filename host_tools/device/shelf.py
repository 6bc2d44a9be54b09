"""Keeps the player's packs in the folder `packs` of a board's drive or of the PC's game."""

import re
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from host_tools.device.transport.volume import Volume
from host_tools.packs.reader import Summary, inspect_pack
from host_tools.packs.seals import named
from host_tools.system.errors import UserError
from host_tools.system.keep import keep
from pyramid.core.deals.shelf import MOST, is_shelved, number_of, shelved

FOLDER = "packs"

_DRAFT = f"{FOLDER}/.pyramid.tmp"
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)  # no file's name on Windows


class Item(NamedTuple):
    """A file of the shelf. It has a `summary`, or else a `problem` that completes "It is ..."."""

    file: str
    name: str
    data: bytes
    summary: Summary | None
    problem: str = ""


def as_shelved(data: bytes, name: str) -> tuple[str, bytes]:
    """A file's name that any system takes, and the pack, which has its name inside if need be."""
    stem = re.sub(r"[^A-Za-z0-9_ -]+", "_", name).strip(" -")
    if stem == name and is_shelved(f"{stem}.pack") and not _DEVICES.fullmatch(stem):
        return f"{stem}.pack", data
    return f"{stem[:24]}_{number_of(name):08x}.pack", named(data, name)


class Shelf:
    """`note` is told where a pack that is replaced or removed has been kept."""

    def __init__(self, volume: Volume, note: Callable[[str], None]) -> None:
        self._volume = volume
        self._note = note

    def items(self) -> list[Item]:
        """As the game lists them, but checked from end to end."""
        paths = (path.removeprefix(f"{FOLDER}/") for path in self._volume.files_under(FOLDER))
        files = {
            file: self._volume.read(f"{FOLDER}/{file}") or b""
            for file in paths
            if "/" not in file and is_shelved(file)
        }
        items = []
        with tempfile.TemporaryDirectory() as copy:
            for file, data in files.items():
                Path(copy, file).write_bytes(data)
            for entry in shelved(f"{copy}/"):
                path, summary, problem = Path(entry.path), None, entry.problem
                try:
                    summary = None if problem else inspect_pack(path)
                except UserError:
                    problem = "damaged"
                items.append(Item(path.name, entry.name, files[path.name], summary, problem))
        return items

    def find(self, name: str) -> Item:
        """By its name or its file's, in any case unless that would leave a doubt."""
        items = self.items()
        for matches in (
            [item for item in items if item.file == name],
            [item for item in items if item.name == name],
            [item for item in items if name.strip().casefold() == item.name.casefold()],
        ):
            if len(matches) == 1:
                return matches[0]
            if matches:
                files = " or ".join(repr(item.file) for item in matches)
                raise UserError(f"Several packs are named {name!r}. Name the file: {files}.")
        names = ", ".join(repr(item.name) for item in items)
        held = f"It has {names}." if items else "It is empty: `pyramid pack add` fills it."
        raise UserError(f"The shelf of {self._volume.name} has no pack {name[:60]!r}. {held}")

    def add(self, data: bytes, name: str) -> None:
        """Put a sound pack there, whole or not at all. It replaces one of the same name."""
        file, data = as_shelved(data, name)
        items = self.items()
        replaced = [item for item in items if number_of(item.name) == number_of(name)]
        if [(item.name, item.data) for item in replaced] == [(name, data)]:
            return
        others = [item for item in items if item not in replaced]
        if any(item.file.lower() == file.lower() for item in others):  # under another name
            file = f"{file.removesuffix('.pack')}_{number_of(name):08x}.pack"
            data = named(data, name)
        if sum(not item.problem for item in others) >= MOST:
            raise UserError(
                f"The shelf is full, so {name!r} was not added: it holds {MOST} packs. "
                "`pyramid pack remove NAME` makes room."
            )
        free, cluster = self._volume.space()
        if len(data) + cluster > free:  # the folder may grow too
            raise UserError(
                f"{name!r} is too large for {self._volume.name}: it takes "
                f"{-(-(len(data) + cluster) // 1024):,} KB, and {free // 1024:,} KB are free. "
                "Remove a pack, or build a smaller one."
            )
        self._keep(replaced)
        self._volume.write(_DRAFT, data, lambda amount: None)
        if self._volume.read(_DRAFT) != data:
            raise UserError(f"{name!r} did not arrive whole on {self._volume.name}. Try again.")
        for item in replaced:
            self._volume.remove(f"{FOLDER}/{item.file}")
        self._volume.rename(_DRAFT, f"{FOLDER}/{file}")

    def remove(self, item: Item) -> None:
        self._keep([item])
        self._volume.remove(f"{FOLDER}/{item.file}")

    def _keep(self, items: list[Item]) -> None:
        for item in items:
            folder = keep({item.file: item.data}, "pack")
            self._note(f"A copy of {item.name!r} as it was is in {folder}")
