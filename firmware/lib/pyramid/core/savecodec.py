"""The records of a save, version 1. docs/saves.md describes the format.

A save is a table of numbers. A *frame* sets any of them at once; a *step* is shorthand for one
move. Every byte of either has exactly four bits set. An interrupted write or erase can only leave
too many bits set, so a torn record is never mistaken for another, whatever its checksum says.
"""

from __future__ import annotations

from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

# The table. A number that no record has set is 0.
CLOCK = 0
MOVES = 1
REMOVALS = 2  # how many entries of the game's log follow LOG
DEAL = 3  # 0 for no game
RULES = 4  # passes * 2 + open rules
GAMES = 5  # this and the next belong to the flash, so backups leave them out
ERASES = 6
LOG = 8
VALUES = 36  # the ledger's values, to the end

# The 70 bytes with four bits set, in order: 64 digits, then the two that enclose a frame.
_CODES = (
    b"\x0f\x17\x1b\x1d\x1e'+-.3569:<GKMNSUVYZ\\cefijlqrtx\x87\x8b\x8d\x8e\x93\x95\x96\x99\x9a\x9c"
    b"\xa3\xa5\xa6\xa9\xaa\xac\xb1\xb2\xb4\xb8\xc3\xc5\xc6\xc9\xca\xcc\xd1\xd2\xd4"
)
BEGIN = b"\xd8"
END = b"\xe1"
_DIGITS = bytearray(b"\xff" * 256)
for _digit in range(64):
    _DIGITS[_CODES[_digit]] = _digit


def _seal(body: bytes | bytearray, chain: int) -> tuple[bytes, int]:
    """A frame's CRC, as digits and as a number. Starting from the last frame's keeps the order."""
    chain = crc32(body, chain) & 0x3FFFFFFF
    return bytes([_CODES[chain >> shift & 63] for shift in range(0, 30, 6)]), chain


def write_frame(old: array[int] | None, new: array[int], chain: int) -> tuple[bytearray, int]:
    """The frame that turns `old` (None for zeros) into `new`, and the chain value after it."""
    frame = bytearray(BEGIN)
    skipped = 0
    for index in range(len(new)):
        if new[index] == (old[index] if old else 0):
            skipped += 1
            continue
        for number in (skipped, new[index]):
            while number > 31:
                frame.append(_CODES[32 | number & 31])
                number >>= 5
            frame.append(_CODES[number])
        skipped = 0
    seal, chain = _seal(frame, chain)
    frame.extend(seal + END)
    return frame, chain


def read_frame(frame: bytes | bytearray, table: array[int], chain: int) -> int:
    """Apply a frame, given less its END. Return the chain value, or -1 with `table` untouched."""
    body = frame[:-5]
    seal, chain = _seal(body, chain)
    if frame[-5:] != seal:
        return -1
    digits = _DIGITS
    numbers = []
    number = shift = 0
    for byte in body[1:]:
        digit = digits[byte]
        if digit > 63 or shift > 25:
            return -1
        number |= (digit & 31) << shift
        shift += 5
        if digit < 32:
            numbers.append(number)
            number = shift = 0
    index = -1
    for at in range(1, len(numbers), 2):
        index += numbers[at - 1] + 1
        if index < len(table):
            table[index] = numbers[at]
    return chain


def write_step(old: array[int], new: array[int]) -> bytearray | None:
    """The step most like the change from `old` to `new`; reading it back tells whether it fits."""
    seconds = (new[CLOCK] - old[CLOCK]) // 1000
    moved = new[MOVES] - old[MOVES]
    if not 0 <= seconds <= 20 or moved * moved != 1:
        return None
    digits = [3 * seconds + (moved < 0)]
    if new[REMOVALS] > old[REMOVALS]:
        move = new[LOG + new[REMOVALS] - 1]
        digits = [3 * seconds + 2, move & 63, move >> 6 & 63]
    check = old[MOVES]
    for digit in digits:
        check = check * 3 + digit
    digits.append(check & 63)
    return bytearray([_CODES[digit] for digit in digits])


def read_steps(data: bytes | bytearray, at: int, table: array[int]) -> int:
    """Apply the steps that start at `at`, and return where they end."""
    digits = _DIGITS
    moves = table[MOVES]
    count = table[REMOVALS]
    seconds = 0
    last = len(data) - 1 if count <= VALUES - LOG and moves < 1 << 17 else 0
    while at < last:
        digit = digits[data[at]]
        if digit > 62:
            break
        check = moves * 3 + digit
        kind = digit % 3
        if kind == 2:
            if at + 3 > last or count == VALUES - LOG:
                break
            low = digits[data[at + 1]]
            high = digits[data[at + 2]]
            if low | high > 63 or digits[data[at + 3]] != (check * 3 + low) * 3 + high & 63:
                break
            table[LOG + count] = moves << 12 | high << 6 | low
            count += 1
            moves += 1
            at += 2
        elif digits[data[at + 1]] != check & 63 or kind > moves:
            break
        elif kind:
            moves -= 1
            if count and table[LOG + count - 1] >> 12 == moves:
                count -= 1
                table[LOG + count] = 0
        else:
            moves += 1
        seconds += digit // 3
        at += 2
    table[MOVES] = moves
    table[REMOVALS] = count
    table[CLOCK] += min(seconds * 1000, 0x3FFFFFFF - table[CLOCK])
    return at
