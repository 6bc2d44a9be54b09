"""Writes a save into nvm, for `reader` to read. docs/formats.md describes the format.

A save is a *snapshot* of numbers: a head for the game, then the ledger's values. The nvm holds a
header, one frame with them all, and then what has changed. A *frame* sets any of the numbers at
once; a *step* is shorthand for one move. Every byte of either has exactly four bits set.
An interrupted write or erase can only leave too many bits set, so a torn record is never mistaken
for another, whatever its checksum says.
"""

from __future__ import annotations

from array import array
from binascii import crc32

from micropython import const

from pyramid.core.ledger import IN_PACK, MODE, SIZE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    Snapshot = tuple[array[int], array[int]]  # the head and the values

# The head. A number that no record has set is 0.
CLOCK = 0
MOVES = 1
REMOVALS = 2  # how many entries of the game's log follow LOG; any after those mean nothing
DEAL = 3  # 0 for no game, and for a typed deck
RULES = 4  # bit 0: open; 1-4: passes; 5: TYPED; 6-15: spare; from 16: the move limit
GAMES = 5  # this and the next belong to the flash, so backups leave them out
ERASES = 6
SEEN = 7
LOG = 8
HEAD_SIZE = 36

TYPED = 32

# The 70 bytes with four bits set, in order: 64 digits, then the two that enclose a frame.
CODES = (
    b"\x0f\x17\x1b\x1d\x1e'+-.3569:<GKMNSUVYZ\\cefijlqrtx\x87\x8b\x8d\x8e\x93\x95\x96\x99\x9a\x9c"
    b"\xa3\xa5\xa6\xa9\xaa\xac\xb1\xb2\xb4\xb8\xc3\xc5\xc6\xc9\xca\xcc\xd1\xd2\xd4"
)
BEGIN = b"\xd8"
END = b"\xe1"

# Magic, version, and the version's complement, so that no torn header reads as a newer one.
HEADER = b"PYRS\x03\xfc"
BLANK = b"\xff" * 64


def seal(body: bytes | bytearray, chain: int) -> tuple[bytes, int]:
    """A frame's CRC, as digits and as a number. Starting from the last frame's keeps the order."""
    chain = crc32(body, chain) & 0x3FFFFFFF
    return bytes([CODES[chain >> shift & 63] for shift in range(0, 30, 6)]), chain


def write_frame(old: Snapshot | None, new: Snapshot, chain: int) -> tuple[bytearray, int]:
    """The frame that turns `old` (None for zeros) into `new`, and the chain value after it."""
    frame = bytearray(BEGIN)
    skipped = 0
    for part in (0, 1):
        before = old[part] if old else None
        after = new[part]
        if before and before == after:
            skipped += len(after)
            continue
        for index in range(len(after)):
            if after[index] == (before[index] if before else 0):
                skipped += 1
                continue
            for number in (skipped, after[index]):
                while number > 31:
                    frame.append(CODES[32 | number & 31])
                    number >>= 5
                frame.append(CODES[number])
            skipped = 0
    digits, chain = seal(frame, chain)
    frame.extend(digits + END)
    return frame, chain


def write_step(old: array[int], new: array[int], version: int) -> bytearray | None:
    """The step from one head to the next, if one move is all that lies between them.

    A step counts whole seconds, so the clock in `new` is rounded down to what it will read as.
    """
    seconds = (new[CLOCK] - old[CLOCK]) // 1000
    moves = old[MOVES]
    count = old[REMOVALS]
    if not 0 <= seconds <= 20 or abs(new[MOVES] - moves) != 1:
        return None
    after = old[:]
    after[CLOCK] = new[CLOCK]
    after[MOVES] = new[MOVES]
    digits = [3 * seconds]
    if new[MOVES] < moves:
        digits[0] += 1
        if version > 1:
            after[SEEN] = max(old[SEEN], min(moves - count, 24))  # each draw showed a card
        if count and old[LOG + count - 1] >> 12 == moves - 1:
            after[REMOVALS] -= 1
            after[LOG + count - 1] = 0
    elif new[REMOVALS] > count:
        move = new[LOG + count] & 0xFFF
        digits = [3 * seconds + 2, move & 63, move >> 6]
        after[REMOVALS] += 1
        after[LOG + count] = moves << 12 | move
    if after != new:
        return None
    new[CLOCK] = old[CLOCK] + 1000 * seconds
    check = moves
    for digit in digits:
        check = check * 3 + digit
    if version == 1 or digits[0] % 3:  # most steps turn the stock, and those go unchecked
        digits.append(check & 63)
    return bytearray([CODES[digit] for digit in digits])


class SaveError(ValueError):
    """A backup that cannot be made or used. Nothing was changed."""


def empty_snapshot() -> Snapshot:
    values = array("i", range(SIZE))  # a list of zeros would need a second large hole in the heap
    for index in range(SIZE):
        values[index] = 0
    return array("i", [0] * HEAD_SIZE), values


def without_old_moves(head: array[int]) -> array[int]:
    """A copy of a head, less what earlier games have left beyond the end of the log."""
    head = head[:]
    for index in range(LOG + head[REMOVALS], HEAD_SIZE):
        head[index] = 0
    return head


def _blank(image: bytearray | memoryview) -> None:
    for start in range(0, len(image), 64):
        image[start : start + 64] = BLANK


def _suits(version: int, snapshot: Snapshot) -> bool:
    """Whether a release of that version could play this game, and drop nothing that was earned."""
    if version > 1:
        return version > 2 or not any(snapshot[1][IN_PACK:])
    return snapshot[0][RULES] in (0, 1, 2, 3, 6, 7) and not any(snapshot[1][MODE:])


class Journal:
    """`snapshot` is always what reading the nvm again would give. `reader` does the reading."""

    def __init__(self, nvm: Any) -> None:  # noqa: ANN401
        self.nvm = nvm
        self.snapshot = empty_snapshot()
        self.end = 0  # every byte from here on is blank
        self.chain = -1  # of the last good frame; -1 while there is nothing to append to
        self.torn = False  # the last bytes are no record, so only a frame can follow them
        self.version = 0  # in the header, which only an erase can change

    def free(self) -> int:
        return len(self.nvm) - self.end

    def append(self, new: Snapshot, exact: bool) -> bool:
        """Store `new` with no erase, or return False. Unless `exact`, a step rounds the clock."""
        chain = self.chain
        if chain < 0:
            return False
        head, values = self.snapshot
        record = None
        if not (self.torn or exact) and new[1] == values:
            record = write_step(head, new[0], self.version)
        if not record:
            if not _suits(self.version, new):
                return False
            unused = LOG + new[0][REMOVALS]
            new[0][unused:] = head[unused:]  # clearing them would only fill the journal
            record, chain = write_frame(self.snapshot, new, chain)
        if len(record) > self.free():
            return False
        self._write(self.end, record, len(record), new, chain)
        return True

    def rewrite(self, new: Snapshot, spare: memoryview | None, at_once: bool) -> None:
        """Replace everything: `at_once` with at most one erase, or else with little heap.

        Then the new frame is written first, and the old records after it are blanked in pieces.
        """
        frame, chain = write_frame(None, new, 0)
        used = len(HEADER) + len(frame)
        old_end = self.end
        size = (max(used, old_end) if at_once else used + 1) + 63 & ~63
        image = spare[:size] if spare and len(spare) >= size else bytearray(size)
        _blank(image)
        image[: len(HEADER)] = HEADER
        image[len(HEADER) : used] = frame
        self._write(0, image, used, new, chain)
        self.version = HEADER[4]
        if size < old_end:
            _blank(image)
            for start in range(size, old_end, size):
                count = min(size, old_end - start)
                self.nvm[start : start + count] = memoryview(image)[:count]

    def _write(
        self, start: int, data: bytearray | memoryview, used: int, new: Snapshot, chain: int
    ) -> None:
        self.nvm[start : start + len(data)] = data
        self.snapshot[0][:] = new[0]
        self.snapshot[1][:] = new[1]
        self.end = start + used
        self.chain = chain
        self.torn = False
