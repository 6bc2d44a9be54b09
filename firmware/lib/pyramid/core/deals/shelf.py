"""The player's own packs: which files of a folder are packs, and what they are called."""

from __future__ import annotations

import os
from binascii import crc32

from micropython import const

from pyramid.core.deals.pack import Pack
from pyramid.core.rules import Rules

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

MOST = 12  # packs on a shelf
LONGEST = 40  # characters of a name
# One long string, since short ones would stay in the chip's list of names.
_SHIPPED = "/1.pack/3.pack/unlimited.pack/daily.deals/journey.levels/"


def name_of(own: bytes, file: str) -> str:
    """The name in a pack, or else its file's stem. It holds no control character."""
    name = str(own, "utf-8") or file.rpartition(".")[0] or file
    letters = [c if _is_text(ord(c)) else "?" for c in name.strip()[:LONGEST]]
    return "".join(letters).rstrip() or "?"


def _is_text(code: int) -> bool:
    """A PC gives surrogates for the bytes of a file's name that it cannot decode."""
    return 31 < code < 127 or 159 < code < 0xD800 or code > 0xDFFF


def is_shelved(file: str) -> bool:
    """Whether a file of that name can be the player's: it is neither hidden nor the game's."""
    return file[0] != "." and "/%s/" % file.lower() not in _SHIPPED


def number_of(name: str) -> int:
    """What stands for a name on the console, in either case of A to Z."""
    return crc32(name.encode().lower()) & 0x3FFFFFFF


class Shelved:
    """A file, as far as its first `blocks` tell. If it has a `problem`, its `key` is 0."""

    def __init__(self, folder: str, file: str, blocks: int) -> None:
        self.path = folder + file
        self.name = name_of(b"", file)
        self.key = 0  # the save knows it by this, which comes from its deals and its name
        self.problem = ""  # it completes "The pack is ..."
        try:
            pack = Pack(self.path)
            try:
                self.name = name_of(pack.name, file)
                pack.check(blocks)
            finally:
                pack.close()
            self.rules = Rules(passes=pack.passes, open=pack.open_rules)
            self.count = sum(pack.counts)
            if pack.passes > 3 or not 0 < self.count < 1 << 29:
                self.problem = "damaged"
            else:
                self.key = crc32(self.name.encode(), pack.identity) & 0x3FFFFFFF or 1
        except (OSError, UnicodeError):
            self.problem = "unreadable"
        except ValueError as error:
            self.problem = str(error)


def shelved(folder: str, blocks: int = 0) -> Iterator[Shelved]:
    """By their files' names. One that cannot be played is left out, unless it is a *.pack."""
    try:
        files = sorted(os.listdir(folder[:-1]))
    except OSError:
        return
    count = 0
    for file in filter(is_shelved, files):
        entry = Shelved(folder, file, blocks)
        count += bool(entry.key)
        if entry.key and count > MOST:
            entry.key, entry.problem = 0, "one too many"
        if entry.key or file.lower().endswith(".pack"):
            yield entry
