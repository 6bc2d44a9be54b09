"""Reads seed packs, one checked block at a time. docs/formats.md defines the format."""

from __future__ import annotations

from binascii import crc32
from struct import unpack

from micropython import const

from pyramid.core.cards import deal_cards
from pyramid.core.deals import Proof
from pyramid.core.rules import DRAW, RECYCLE, Position, free_mask

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

GRADES = ("easy", "medium", "hard")

# The site's MicroPython has no `bit_length`, and a board needs its speed.
_bit_length: Callable[[int], int] = getattr(int, "bit_length", lambda bits: len(bin(bits)) - 2)


class PackError(ValueError):
    """A pack that cannot be trusted. The message completes "The pack is ..."."""


def pack_name(passes: int) -> str:
    return "%s.pack" % (passes or "unlimited")


def walk(
    cards: bytes | bytearray,
    passes: int,
    take: Callable[[Position, int], object],
    open_rules: bool = False,
) -> list[int]:
    """Play a deal until its pyramid is gone, asking `take` once about each pair that comes up.

    The order of these offers is the format: a packed line is only the answers to them. So the walk
    takes no `Rules`, and says for itself what is offered and where it ends.
    """
    position = Position(cards, passes, open_rules)
    ranks = position.ranks
    of_rank = [0] * 14
    for place in range(28):
        of_rank[ranks[place]] |= 1 << place
    asked = [0] * 52  # for each place, a bit for each partner that it has been offered with
    seen = []  # the pairs of the stock with the waste that have been offered
    line = []
    move = 0
    while position.pyramid:
        if move < DRAW:  # a turn of the stock leaves nothing new in the pyramid
            unasked = free = free_mask(position.pyramid)
        move = -1
        face = False  # it is the turn of the stock's face-up card
        while move < 0:
            # Kings, then the other free cards, from the last place back; the waste; the stock.
            if unasked:
                place = _bit_length(unasked & of_rank[13] or unasked) - 1
            else:
                place = position.stock_top() if face else position.waste_top()
            if place >= 0 and ranks[place] == 13:
                move = place * 65
                break
            partners = place >= 0 and (unasked or free) & of_rank[13 - ranks[place]] & ~asked[place]
            if partners:
                partner = _bit_length(partners) - 1
                asked[place] |= 1 << partner
                if take(position, partner | place << 6):
                    move = partner | place << 6
            elif unasked:
                unasked ^= 1 << place
            elif open_rules and not face:
                face = True
            else:
                if face and place >= 0:
                    partner = position.waste_top()
                    move = partner | place << 6
                    if partner >= 0 and position.pairs(partner, place) and move not in seen:
                        seen.append(move)
                        if take(position, move):
                            break
                move = position.turn()
                if move < 0:
                    raise PackError("damaged")
        position.apply(move)
        line.append(move)
    return line


class Pack:
    """A header, then blocks of 256 bytes: a tally, records and a checksum.

    Each deal from `complete[0]` to `complete[1]` that the pack lacks is lost under its rules.
    """

    def __init__(self, path: str) -> None:
        self._block = bytearray(257)
        self._file = open(path, "rb")
        try:
            header = self._file.read(27)
            if not b"PYRP".startswith(header[:4]):
                raise PackError("not a pack")
            if len(header) < 27:
                raise PackError("truncated")
            fields: tuple[int, ...] = unpack("<4sBBB5I", header)
            self.complete: tuple[int, ...] = (1, 0)
            self.name = b""  # in UTF-8, if it has one of its own
            version = fields[1]
            if not 0 < version <= 3:
                raise PackError("in a newer format, or damaged")
            if version > 1:
                header += self._file.read(6 + version)  # version 3 adds the name's length
                if len(header) < 33 + version:
                    raise PackError("truncated")
                self.complete = unpack("<2I", header[27:35])
            if version > 2:
                self.name = self._file.read(header[35])
                header += self.name
            self._open = fields[2] > 1  # its lines use the open rules too
            self._start = len(header)
            self.open_rules = bool(fields[2])
            self.passes = fields[3]
            self.counts = fields[4:7]
            self._size = fields[7]
            self.identity = fields[8] & 0x3FFFFFFF or 1
            self._seed = crc32(header) & 0x3FFFFFFF
            size = self._file.seek(0, 2)
            if size != self._size:
                raise PackError("truncated" if size < self._size else "damaged")
            self._load(0)  # its checksum covers the header too
        except Exception:
            self.close()
            raise

    def close(self) -> None:
        self._file.close()

    def read(self, grade: int, n: int) -> Proof:
        """The n-th deal of a grade, or with -1 of all, counting from 0 by deal number."""
        if not 0 <= n < (self.counts[grade] if grade >= 0 else sum(self.counts)):
            raise IndexError(n)
        grade = self._seek(grade, n)
        if grade < 0:
            raise PackError("damaged")
        return self._record(grade)

    def find(self, deal: int) -> Proof | None:
        grade = self._seek(3, deal - 1)
        return self._record(grade) if grade >= 0 and self._tally[3] == deal else None

    def check(self, blocks: int) -> None:
        """Raise a PackError if any of the first so many blocks is damaged."""
        for index in range(min(blocks, (self._size - self._start + 255) >> 8)):
            self._load(index)

    def _load(self, index: int) -> None:
        """Check a block and read its tally: the earlier deals by grade, the last, and their sum."""
        block = memoryview(self._block)
        try:
            self._file.seek(self._start + 256 * index)
            size = self._file.readinto(block[:256])
        except OSError:
            raise PackError("unreadable")
        # Any bytes followed by their own CRC-32 have this one, which is a small int on the chip.
        if size < 4 or crc32(block[:size], self._seed ^ index) != 0x2144DF1C:
            raise PackError("damaged")
        block[size - 4 : size + 1] = bytes(5)  # zeros end whatever is read, so nothing overruns
        self._at = 0
        counts = [self._number(), self._number(), self._number()]
        self._tally = counts + [self._number(), sum(counts)]

    def _number(self) -> int:
        value = shift = 0
        while True:
            byte = self._block[self._at]
            self._at += 1
            if byte < 128:
                return value | byte << shift
            value |= byte - 128 << shift
            shift += 7

    def _next(self) -> int:
        """Count the block's next record into the tally and return its grade; -1 at the end."""
        step = self._number()
        if not step:
            return -1
        tally = self._tally
        tally[3] += step // 3
        tally[step % 3] += 1
        tally[4] += 1
        at = self._at
        self._bit = 8 * at
        while self._block[at] > 127:
            at += 1
        self._at = at + 1
        return step % 3

    def _seek(self, column: int, limit: int) -> int:
        """Go to the first record that takes a column of the tally past `limit`; as `_next`."""
        low, high = 0, (self._size - self._start + 255) >> 8
        while high - low > 1:
            middle = (low + high) >> 1
            self._load(middle)
            if self._tally[column] <= limit:
                low = middle
            else:
                high = middle
        self._load(low)
        while True:
            grade = self._next()
            if grade < 0 or self._tally[column] > limit:
                return grade

    def _record(self, grade: int) -> Proof:
        deal = self._tally[3]
        if not 0 < deal < 1_000_000_000:
            raise PackError("damaged")
        # No win needs more than 25 passes, and a limit ends the walk of a line that is wrong.
        line = walk(deal_cards(deal), self.passes or 25, self._take, self._open)
        record = Proof(deal, grade, 1 + line.count(RECYCLE), line)
        record.index = self._tally[grade] - 1
        record.place = self._tally[4] - 1
        return record

    def _take(self, position: Position, move: int) -> bool:
        """Answers are seven to a byte, 1 to decline. Past the last byte, every pair is taken."""
        bit = self._bit
        self._bit += 1 + (bit & 7 == 6)
        return bit >> 3 >= self._at or not self._block[bit >> 3] >> (bit & 7) & 1
