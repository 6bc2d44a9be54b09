"""Writes version 2 of the pack format, which `pyramid.core.deals.pack` reads."""

import struct
from binascii import crc32
from collections.abc import Iterable, Sequence
from typing import NamedTuple

# Magic, version, rules, passes; the deals in each grade, the file's size, its identity; the
# first and last deal numbers between which no winnable deal is left out, or zeros.
HEADER = struct.Struct("<4sBBB7I")
BLOCK_BYTES = 256
_CRC_BYTES = 4
_ROOM = BLOCK_BYTES - _CRC_BYTES
_SMALL_INT = (1 << 30) - 1


class Entry(NamedTuple):
    """A deal as it is stored. `answers` says whether its line takes each pair that is offered."""

    deal: int
    grade: int
    answers: Sequence[bool]


def encode_pack(entries: Iterable[Entry], passes: int, complete_from: int = 0) -> bytes:
    """A classic-rules pack of entries that come in the order of their deal numbers.

    With `complete_from`, it vouches that they are all the winnable deals from there to the last.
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
    return seal(blocks, counts, passes, (complete_from, last) if complete_from else (0, 0))


def seal(
    blocks: Sequence[bytes], counts: Sequence[int], passes: int, complete: tuple[int, int] = (0, 0)
) -> bytes:
    """Add the header and the checksums, which tie each block to this header and to its place."""
    size = HEADER.size + sum(len(block) + _CRC_BYTES for block in blocks)
    # Saves know a pack by this, so it depends on the deals alone and not on the header's version.
    identity = crc32(b"".join(blocks), passes) & _SMALL_INT or 1
    header = HEADER.pack(b"PYRP", 2, 0, passes, *counts, size, identity, *complete)
    seed = crc32(header) & _SMALL_INT
    return header + b"".join(
        block + struct.pack("<I", crc32(block, seed ^ index)) for index, block in enumerate(blocks)
    )


def _number(value: int) -> bytes:
    """Seven bits to a byte, low bits first; the top bit says that another byte follows."""
    coded = bytearray()
    while value > 127:
        coded.append(value & 127 | 128)
        value >>= 7
    return bytes([*coded, value])
