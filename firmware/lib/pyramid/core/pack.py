"""Reads seed packs, one checked block at a time. docs/packs.md defines the format."""

from __future__ import annotations

import struct
from binascii import crc32

from pyramid.core.cards import deal_cards
from pyramid.core.rules import Position, free_mask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

GRADES = ("easy", "medium", "hard")
HEADER = "<4sBBB5I"  # magic, version, rules, passes; deals in each grade, file size, identity
HEADER_BYTES = 27
BLOCK_BYTES = 256


class PackError(ValueError):
    """A pack that cannot be trusted."""


class Record:
    def __init__(self, deal: int, grade: int, fewest_passes: int, line: list[int]) -> None:
        self.deal = deal
        self.grade = grade
        self.fewest_passes = fewest_passes
        self.line = line


def pack_name(passes: int) -> str:
    return "%s.pack" % (passes or "unlimited")


def walk(position: Position, take: Callable[[int], bool]) -> list[int]:
    """Play a new deal to its win, asking `take` once about each pair that comes up.

    The order of these offers is the format: a packed line is only the answers to them.
    """
    ranks = position.ranks
    of_rank = [0] * 14
    for place in range(28):
        of_rank[ranks[place]] |= 1 << place
    unasked = [of_rank[13 - rank] for rank in ranks]

    def offer(place: int, among: int) -> int:
        while among & unasked[place]:
            partner = (among & unasked[place]).bit_length() - 1
            unasked[place] ^= 1 << partner
            if take(partner | place << 6):
                return partner | place << 6
        return -1

    line = []
    while position.pyramid:
        rest = free = free_mask(position.pyramid)
        move = position.finishing_move()
        if move < 0 and free & of_rank[13]:
            move = 65 * ((free & of_rank[13]).bit_length() - 1)
        while move < 0 and rest:
            place = rest.bit_length() - 1
            rest ^= 1 << place
            move = offer(place, rest)
        while move < 0:
            place = position.waste_top()
            if place >= 0:
                move = 65 * place if ranks[place] == 13 else offer(place, free)
            if move < 0:
                turn = position.turn()
                if turn < 0:
                    raise PackError("damaged: a line does not win")
                position.apply(turn)
                line.append(turn)
        position.apply(move)
        line.append(move)
    return line


class Pack:
    def __init__(self, path: str) -> None:
        self._buffer = self._block = memoryview(bytearray(BLOCK_BYTES))
        self._at = 0
        self._file = open(path, "rb")
        try:
            self._open()
        except (PackError, OSError):
            self.close()
            raise

    def close(self) -> None:
        self._file.close()

    def read(self, grade: int, n: int) -> Record:
        """The n-th deal of a grade, counting from 0 in the order of deal numbers."""
        if not 0 <= n < self.counts[grade]:
            raise IndexError(n)
        for tally, graded in self._search(grade, n):
            if graded == grade and tally[grade] > n:
                return self._record(tally[3], grade)
        raise PackError("damaged: a deal is missing")

    def find(self, deal: int) -> Record | None:
        for tally, grade in self._search(3, deal - 1):
            if tally[3] == deal:
                return self._record(deal, grade)
        return None

    def _open(self) -> None:
        header = self._file.read(HEADER_BYTES)
        if not b"PYRP".startswith(header[:4]):
            raise PackError("not a pack")
        if len(header) < HEADER_BYTES:
            raise PackError("truncated")
        fields = struct.unpack(HEADER, header)
        if fields[1] != 1:
            raise PackError("in a newer format, or damaged")
        self.open_rules = bool(fields[2])
        self.passes: int = fields[3]
        self.counts: tuple[int, ...] = fields[4:7]
        self._size: int = fields[7]
        self.identity: int = fields[8]
        self._blocks = (self._size - HEADER_BYTES + BLOCK_BYTES - 1) // BLOCK_BYTES
        self._seed = crc32(header) & 0x3FFFFFFF
        self._load(0)  # its checksum covers the header too
        size = self._file.seek(0, 2)
        if size != self._size or not 0 < self.identity <= 0x3FFFFFFF:
            raise PackError("truncated" if size < self._size else "damaged")

    def _load(self, index: int) -> list[int]:
        """Check a block and return its tally: earlier deals in each grade, and the last of them."""
        start = HEADER_BYTES + index * BLOCK_BYTES
        block = self._buffer[: max(0, min(BLOCK_BYTES, self._size - start))]
        try:
            self._file.seek(start)
            if self._file.readinto(block) != len(block):
                raise PackError("truncated")
        except OSError:
            raise PackError("unreadable")
        # Any bytes followed by their own CRC-32 have this one, which is a small int on the chip.
        if len(block) < 8 or crc32(block, self._seed ^ index) != 0x2144DF1C:
            raise PackError("damaged: bad checksum")
        self._block = block[:-4]
        self._at = 0
        return [self._number() for _ in range(4)]

    def _number(self) -> int:
        value = shift = 0
        for at in range(self._at, len(self._block)):
            byte = self._block[at]
            value |= (byte & 127) << shift
            if byte < 128:
                self._at = at + 1
                return value
            shift += 7
        raise PackError("damaged: a number is cut off")

    def _search(self, column: int, limit: int) -> Iterator[tuple[list[int], int]]:
        """The entries of the last block whose tally has no more than `limit` in a column."""
        low, high = 0, self._blocks
        while high - low > 1:
            middle = (low + high) >> 1
            if self._load(middle)[column] <= limit:
                low = middle
            else:
                high = middle
        return self._entries(self._load(low))

    def _entries(self, tally: list[int]) -> Iterator[tuple[list[int], int]]:
        """For each record of the loaded block, the tally with it counted, and its grade."""
        block = self._block
        end = len(block)
        while self._at < end and block[self._at]:
            step = self._number()
            tally[3] += step // 3
            tally[step % 3] += 1
            at = self._at
            yield tally, step % 3
            while at < end and block[at] > 127:
                at += 1
            self._at = at + 1

    def _record(self, deal: int, grade: int) -> Record:
        if not 0 < deal < 1_000_000_000:
            raise PackError("damaged: no such deal")
        answers = self._answers()
        # No win needs more than 25 passes, and a limit ends the walk of a line that is wrong.
        position = Position(deal_cards(deal), self.passes or 25)
        line = walk(position, lambda move: next(answers))
        return Record(deal, grade, position.pass_number, line)

    def _answers(self) -> Iterator[bool]:
        """Seven to a byte, low bit first, 1 to decline. Past the last byte, every pair is taken."""
        for byte in self._block[self._at :]:
            for bit in range(7):
                yield not byte >> bit & 1
            if byte < 128:
                break
        while True:
            yield True
