"""Reads a save or a backup of any version. It is borrowed.

Earlier ones have shorter snapshots, so the rest reads as zeros. Version 1's steps differ a little.
"""

from __future__ import annotations

from micropython import const

from pyramid.core.game import Game
from pyramid.core.ledger import Ledger, typed_deck
from pyramid.core.rules import Rules
from pyramid.core.saves import journal as codec
from pyramid.core.saves.journal import BEGIN, END, HEAD_SIZE, HEADER, LOG, MOVES, REMOVALS, SEEN

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from array import array
    from typing import Any

    from pyramid.core.saves.journal import Journal, Snapshot

_SPARE_RULES = const(0xFFC0)
_TURN = const(0)
_REMOVAL = const(2)

_DIGITS = bytearray(b"\xff" * 256)
for _digit in range(64):
    _DIGITS[codec.CODES[_digit]] = _digit


def version_of(data: bytes | bytearray) -> int:
    """The version in the header that `data` starts with, or 0 if it starts with none."""
    return data[4] if len(data) > 5 and data[:4] == HEADER[:4] and data[4] + data[5] == 255 else 0


def read_journal(journal: Journal) -> Ledger | None:
    """Fill a new journal from its nvm. Returns the ledger there, if it has a usable one."""
    nvm = journal.nvm
    journal.version = version_of(nvm[0:6])
    end = len(nvm)
    while end and nvm[end - 64 : end] == codec.BLANK:
        end -= 64
    while end and nvm[end - 1] == 0xFF:
        end -= 1
    journal.end = end
    if 0 < journal.version <= HEADER[4] and nvm[6] == BEGIN[0]:
        _read_records(journal, nvm[0:end])
    ledger = unpack(journal.snapshot)[0] if journal.chain >= 0 else None
    if not ledger:
        journal.chain = -1
    return ledger


def read_ram(ram: Any, journal: Journal) -> Ledger | None:  # noqa: ANN401
    """The ledger with the changes in the upper half of `ram`, if they follow from the journal."""
    start = end = len(ram) // 2
    while end < len(ram) and (end == start or _DIGITS[ram[end]] < 64):
        end += 1
    if end - start <= 6:  # no more than a checksum
        return None
    head, values = journal.snapshot
    snapshot = head[:], values[:]
    if read_frame(ram[start:end], snapshot, max(journal.chain, 0)) < 0:
        return None
    ledger, whole = unpack(snapshot)
    return ledger if whole else None


def read_backup(data: bytes | bytearray) -> Ledger:
    """The ledger in a backup of any version, once all of it has been checked."""
    version = version_of(data)
    if version > HEADER[4]:
        raise codec.SaveError("the backup is from a newer version; update the game")
    if data[:4] != HEADER[:4]:
        raise codec.SaveError("this is not a Pyramid backup")
    snapshot = codec.empty_snapshot()
    framed = version and data[6:7] == BEGIN and data[-1:] == END
    if framed and read_frame(data[6:-1], snapshot, 0) >= 0:
        ledger, whole = unpack(snapshot)
        if ledger and whole:
            return ledger
    raise codec.SaveError("the backup is damaged")


def unpack(snapshot: Snapshot) -> tuple[Ledger | None, bool]:
    """A ledger on a snapshot's values (None if unusable), and whether its game is there whole."""
    head, values = snapshot
    if head[REMOVALS] > HEAD_SIZE - LOG:
        return None, False
    ledger = Ledger(values)
    ledger.clock_ms = head[codec.CLOCK]
    ledger.seen = min(head[SEEN], 24)
    whole = True
    if head[codec.DEAL] or head[codec.RULES] & codec.TYPED:
        game = ledger.game = _deal(head, values)
        log = list(head[LOG : LOG + head[REMOVALS]])
        whole = game is not None and game.replay(log, head[MOVES])
    return ledger if ledger.is_valid() else None, whole


def _deal(head: array[int], values: array[int]) -> Game | None:
    """The saved game before its first move, or None if this release cannot play it."""
    bits = head[codec.RULES]
    rules = Rules(passes=bits >> 1 & 15, open=bool(bits & 1))
    cards = typed_deck(values) if bits & codec.TYPED else None
    if bits & _SPARE_RULES or rules.passes > 3 or (cards and sorted(cards) != list(range(52))):
        return None
    try:
        game = Game(0 if cards else head[codec.DEAL], rules=rules, cards=cards)
    except ValueError:
        return None
    game.move_limit = bits >> 16
    return game


def _read_records(journal: Journal, data: bytes | bytearray) -> None:
    """Apply every record that can be trusted."""
    start = len(HEADER)
    while start >= 0:
        stop = data.find(END, start)
        if stop < 0:
            journal.torn = True
            return
        # A frame that lost its END is followed by the BEGIN of the next.
        start = data.rfind(BEGIN, start, stop)
        chain = read_frame(data[start:stop], journal.snapshot, max(journal.chain, 0))
        if chain >= 0:
            journal.chain = chain
            stop = _read_steps(data, stop + 1, journal.snapshot[0], journal.version)
        elif journal.chain < 0:
            return
        journal.torn = stop < len(data)
        start = data.find(BEGIN, stop)


def read_frame(frame: bytes | bytearray, snapshot: Snapshot, chain: int) -> int:
    """Apply a frame, given less its END. Return the chain value, or -1.

    A torn or damaged frame changes nothing. It is checked first, and then applied as it is read,
    since a list of a whole save's numbers would need a larger hole than a full heap has.
    """
    body = bytes(memoryview(frame)[:-5])
    expected, chain = codec.seal(body, chain)
    if frame[-5:] != expected or body.rstrip(codec.CODES) != BEGIN:
        return -1
    digits = _DIGITS
    head, values = snapshot
    index = -1
    number = shift = 0
    is_value = False  # the numbers are in pairs: how many to skip, and a value
    for byte in memoryview(body)[1:]:
        if shift > 25:  # no release writes a number so long
            return -1
        digit = digits[byte]
        number |= (digit & 31) << shift
        shift += 5
        if digit < 32:
            if not is_value:
                index += number + 1
            elif index < HEAD_SIZE:
                head[index] = number
            elif index - HEAD_SIZE < len(values):
                values[index - HEAD_SIZE] = number
            is_value = not is_value
            number = shift = 0
    return chain


def _read_steps(data: bytes | bytearray, offset: int, head: array[int], version: int) -> int:
    """Apply the steps that start at `offset`, and return where they end."""
    digits = _DIGITS
    moves = head[MOVES]
    count = head[REMOVALS]
    seconds = 0
    end = len(data) if count <= HEAD_SIZE - LOG and moves < 1 << 17 else 0
    while offset < end:
        digit = digits[data[offset]]
        if digit > 62:
            break
        check = moves * 3 + digit
        kind = digit % 3
        if kind == _TURN and version > 1:
            moves += 1
            offset += 1
        elif kind == _REMOVAL:
            if offset + 3 >= end or count == HEAD_SIZE - LOG:
                break
            low = digits[data[offset + 1]]
            high = digits[data[offset + 2]]
            if low | high > 63 or digits[data[offset + 3]] != (check * 3 + low) * 3 + high & 63:
                break
            head[LOG + count] = moves << 12 | high << 6 | low
            count += 1
            moves += 1
            offset += 4
        elif offset + 1 == end or digits[data[offset + 1]] != check & 63:
            break
        elif kind == _TURN:
            moves += 1
            offset += 2
        elif moves:  # an undo
            if version > 1:
                head[SEEN] = max(head[SEEN], min(moves - count, 24))
            moves -= 1
            if count and head[LOG + count - 1] >> 12 == moves:
                count -= 1
                head[LOG + count] = 0
            offset += 2
        else:
            break
        seconds += digit // 3
    head[MOVES] = moves
    head[REMOVALS] = count
    head[codec.CLOCK] += min(seconds * 1000, 0x3FFFFFFF - head[codec.CLOCK])
    return offset
