"""Writes version 1 of the journey's file, which `pyramid.core.deals.levels` reads."""

import struct
from binascii import crc32
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple

from pyramid.core.deals.levels import FIELDS, HEADER
from pyramid.core.rules import DRAW, Rules

_MOST_DRAWS = 15


class Draft(NamedTuple):
    """A level as it is stored, in the order of its fields."""

    deal: int
    rules: Rules
    move_limit: int
    par_passes: int
    par_moves: int
    grade: int
    fewest_passes: int
    no_guess: bool
    line: list[int]


def level_record(draft: Draft) -> bytes:
    words = list(_words(draft.line))
    fields = struct.pack(FIELDS, draft.deal, draft.rules.passes, draft.rules.open, *draft[2:-1])
    return fields + struct.pack(f"<{len(words)}H", *words)


def place_record(gate: int, name: str, idea: str, story: str) -> bytes:
    return bytes([gate]) + "\n".join((name, idea, story)).encode()


def encode_journey(records: Iterable[bytes]) -> bytes:
    """The levels' records, then the places'. A checksum ties each to its position."""
    sealed = [
        record + struct.pack("<I", crc32(record, index)) for index, record in enumerate(records)
    ]
    table = struct.Struct(f"<{len(sealed) + 1}H")
    offsets = accumulate(map(len, sealed), initial=len(HEADER) + table.size)
    return HEADER + table.pack(*offsets) + b"".join(sealed)


def _words(line: list[int]) -> Iterator[int]:
    """Each word is a move, under a count of the draws before it."""
    draws = 0
    for move in line:
        if move == DRAW and draws < _MOST_DRAWS:
            draws += 1
        else:
            yield draws << 12 | move
            draws = 0
