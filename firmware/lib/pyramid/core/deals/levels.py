"""Reads the journey's levels and regions. docs/formats.md defines the file."""

from __future__ import annotations

from binascii import crc32
from struct import unpack, unpack_from

from micropython import const

from pyramid.core.rules import DRAW, Rules

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.core.game import Game

REGIONS = 12
PER_REGION = 10
LEVELS = REGIONS * PER_REGION

FILE = "journey.levels"
HEADER = b"PYRJ\x01"
FIELDS = "<I8B"
_FIELDS_BYTES = const(12)
_LONGEST_RECORD = const(512)


class Level:
    """A par is in passes or in moves; the other is 0, and so is a limit that is not set."""

    def __init__(self, number: int, record: bytes) -> None:
        self.number = number
        self.region = region_of(number)
        fields: tuple[int, ...] = unpack_from(FIELDS, record)
        self.deal = fields[0]
        self.rules = Rules(passes=fields[1], open=bool(fields[2]))
        self.move_limit, self.par_passes, self.par_moves = fields[3:6]
        self.grade, self.fewest_passes = fields[6:8]
        self.no_guess = bool(fields[8])
        self.line: list[int] = []
        for at in range(_FIELDS_BYTES, len(record), 2):
            word = record[at] | record[at + 1] << 8
            self.line += [DRAW] * (word >> 12) + [word & 0xFFF]

    def meets_par(self, game: Game) -> bool:
        if self.par_moves:
            return game.moves <= self.par_moves
        return game.pass_number <= self.par_passes


class Region:
    """`gate` is the stars that open it, and `story` the lines that introduce it."""

    def __init__(self, record: bytes) -> None:
        lines = str(record[1:], "utf-8").split("\n")
        self.gate = record[0]
        self.name, self.idea = lines[:2]
        self.story = lines[2:]


def region_of(level: int) -> int:
    return (level - 1) // PER_REGION + 1


def read_level(folder: str, number: int) -> Level:
    """Levels count from 1. Any failure is a ValueError whose message fits on the screen."""
    if not 1 <= number <= LEVELS:
        raise ValueError("No such level")
    return Level(number, _record(folder, number - 1))


def read_region(folder: str, number: int) -> Region:
    """Regions count from 1. It fails as `read_level` does."""
    if not 1 <= number <= REGIONS:
        raise ValueError("No such place")
    return Region(_record(folder, LEVELS + number - 1))


def _record(folder: str, index: int) -> bytes:
    record = b""
    try:
        with open(folder + FILE, "rb") as file:
            header = file.read(len(HEADER))
            file.seek(len(HEADER) + 2 * index)
            bounds = file.read(4)
            if header == HEADER and len(bounds) == 4:
                start, end = unpack("<HH", bounds)
                file.seek(start)
                record = file.read(max(0, min(end - start, _LONGEST_RECORD)))
    except OSError:
        raise ValueError("Journey file missing")
    # Any bytes followed by their own CRC-32 have this one.
    if len(record) <= 4 or crc32(record, index) != 0x2144DF1C:
        raise ValueError("Journey file damaged")
    return record[:-4]
