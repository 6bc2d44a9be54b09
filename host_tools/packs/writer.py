"""Writes the pack format, which `pyramid.core.deals.pack` reads."""

import struct
from binascii import crc32
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from host_tools.packs.seals import BLOCK_BYTES, CRC_BYTES, SMALL_INT, named, sealed

# Magic, version, rules, passes; the deals in each grade, the file's size, its identity; the
# first and last deal numbers between which no winnable deal is left out, or zeros.
HEADER = struct.Struct("<4sBBB7I")
_ROOM = BLOCK_BYTES - CRC_BYTES
_OPEN = 2  # as the rules: open, and so are the lines


class Entry(NamedTuple):
    """A deal as it is stored. `answers` says whether its line takes each pair that is offered."""

    deal: int
    grade: int
    answers: Sequence[bool]


def encode_pack(
    entries: Iterable[Entry],
    passes: int,
    complete_from: int = 0,
    open_rules: bool = False,
    name: str = "",
) -> bytes:
    """A pack of entries that come in the order of their deal numbers.

    With `complete_from`, it vouches that they are all the winnable deals from there to the last.
    It is of version 2, which older games can read, unless its rules or its name need version 3.
    """
    counts, last = [0, 0, 0], 0
    blocks: list[bytes] = []
    for deal, grade, answers in entries:
        if deal <= last:
            raise ValueError("deals must be packed in ascending order")
        declines = _number(sum(1 << n for n, taken in enumerate(answers) if not taken))
        record = _number(3 * (deal - last) + grade) + declines
        if not blocks or len(blocks[-1]) + len(record) > _ROOM:
            # The first block counts from just before its first deal, so that steps stay small.
            last = last or deal - 1
            blocks.append(b"".join(map(_number, (*counts, last))))
            record = _number(3 * (deal - last) + grade) + declines
        blocks[-1] += record
        counts[grade] += 1
        last = deal
    if not blocks:
        raise ValueError("a pack holds at least one deal")
    blocks[:-1] = [block.ljust(_ROOM, b"\0") for block in blocks[:-1]]
    complete = (complete_from, last) if complete_from else (0, 0)
    pack = seal(blocks, counts, passes, complete, _OPEN * open_rules)
    return named(pack, name) if name or open_rules else pack


def seal(
    blocks: list[bytes],
    counts: Sequence[int],
    passes: int,
    complete: tuple[int, int] = (0, 0),
    rules: int = 0,
) -> bytes:
    """Add a header of version 2, and the checksums."""
    # Saves know a pack by this, so it depends on the deals alone and not on the header's version.
    identity = crc32(b"".join(blocks), passes) & SMALL_INT or 1
    return sealed(HEADER.pack(b"PYRP", 2, rules, passes, *counts, 0, identity, *complete), blocks)


def _number(value: int) -> bytes:
    """Seven bits to a byte, low bits first; the top bit says that another byte follows."""
    coded = bytearray()
    while value > 127:
        coded.append(value & 127 | 128)
        value >>= 7
    return bytes([*coded, value])
