"""A pack of the shelf, dealt in order under its own rules. Its number is the pack's key.

The ledger has a row for each of the last packs played. A bit for every deal would not fit, so a
row knows that all before its FIRST are won, and has a bit for each of the AHEAD from there on. The
pack deals only those.
"""

from __future__ import annotations

from micropython import const

from pyramid.core.deals import Found
from pyramid.core.deals.pack import GRADES, Pack
from pyramid.core.deals.shelf import MOST, number_of, shelved
from pyramid.core.game import Game
from pyramid.core.ledger import GRADE, IN_PACK, PACK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from array import array

    from pyramid.core.deals import Proof
    from pyramid.core.deals.shelf import Shelved
    from pyramid.core.rules import Rules
    from pyramid.core.session import Session

    Listed = tuple[str, str, str, int]  # a name, its tally or its problem, its rules, and its key

_ROWS = const(282)  # where they begin in the ledger
_ROW = const(7)  # the key, and then:
_PLACE = const(1)  # of the deal last dealt, counting from 0
_FIRST = const(2)
_BITS = const(3)  # four values, round which the places go
_AHEAD = const(120)
_BLOCKS = const(16)  # of each pack are checked as it is listed; the rest as they are dealt


def start(session: Session, number: int) -> tuple[Game, Found]:
    """The deal where the pack was left, or if it is in play, the next. Won ones are passed over."""
    values = session.values
    entry = _entry(session, number)
    row = _row(values, number)
    first, place = (values[row + _FIRST], values[row + _PLACE]) if row else (0, 0)
    place += bool(session.pack) and session.number == number
    note = ": deal %d of %d"
    if first >= entry.count:
        place %= entry.count
        note += ", all won"
    else:
        while _is_won(values, row, place):
            place += 1
        if place >= min(entry.count, first + _AHEAD):
            place = first
            note = ": back to %d of %d"
    proof = _read(session, entry, place, 0)
    assert proof
    found = _found(session, entry, proof)
    found.note = note % (place + 1, entry.count)
    if values[GRADE] not in (0, 1 + proof.grade):
        found.note += ", " + GRADES[proof.grade]  # since it is not the grade that is set
    dealt = Game(proof.deal, rules=entry.rules), found
    row = row or _spare_row(session)
    session.is_changing = True
    if values[row] != number:
        for index in range(row, row + _ROW):
            values[index] = 0
    values[row], values[row + _PLACE] = number, place
    return dealt


def resume(session: Session, game: Game, number: int) -> Found:
    try:
        entry = _entry(session, number)
        proof = _read(session, entry, 0, game.deal)
        if proof:
            return _found(session, entry, proof)
    except ValueError as error:
        session.dealer.problem = str(error).partition("\n")[0]
    return Found()


def count_win(session: Session) -> None:
    """It needs no file, so a win counts even while its pack is off the shelf."""
    values = session.values
    row = _row(values, session.number)
    place = values[IN_PACK] - 1
    if row and 0 <= place - values[row + _FIRST] < _AHEAD:
        index, bit = _locate(row, place)
        values[index] |= bit
        while True:
            index, bit = _locate(row, values[row + _FIRST])
            if not values[index] & bit:
                break
            values[index] ^= bit
            values[row + _FIRST] += 1


def keys(values: array[int]) -> list[int]:
    """Of the pack in each row; 0 for none."""
    return [values[_ROWS + slot * _ROW] for slot in range(MOST)]


def wins(values: array[int], key: int) -> int:
    """How many of a pack's deals have been won."""
    row = _row(values, key)
    bits = values[row + _BITS : row + _ROW]
    return row and values[row + _FIRST] + sum([bin(value).count("1") for value in bits])


def tally(session: Session, entry: Shelved) -> str:
    won = wins(session.values, entry.key)
    return "All %d won" % won if won == entry.count > 1 else "%d of %d won" % (won, entry.count)


def rules_words(rules: Rules) -> str:
    passes = ("Unlimited", "1 pass", "2 passes", "3 passes")[rules.passes]
    return passes + (", open rules" if rules.open else ", classic rules")


def listed(session: Session) -> list[Listed]:
    rows = []
    for entry in shelved(session.dealer.shelf, _BLOCKS):
        if entry.key:
            rows.append((entry.name, tally(session, entry), rules_words(entry.rules), entry.key))
        elif len(rows) < MOST:
            rows.append((entry.name, entry.problem, "", 0))
    return rows


def outcome(session: Session) -> tuple[str, bool]:
    """After a win: the pack's tally, and whether that win finished it."""
    values = session.values
    for entry in shelved(session.dealer.shelf):
        if entry.key == session.number:
            finished = wins(values, entry.key) == entry.count and values[IN_PACK] > 0
            return tally(session, entry), finished
    return "Its pack is off the shelf", False


def choose(session: Session, number: int) -> None:
    """Play from the pack whose name has that `number_of`. A game of it on the table stays."""
    for entry in shelved(session.dealer.shelf):
        if number_of(entry.name) == number:
            if entry.problem:
                raise ValueError("That pack is %s." % entry.problem)
            if not session.is_playing(PACK, entry.key):
                session.start(PACK, entry.key)
            return
    raise ValueError("The shelf has no pack of that name.")


def _entry(session: Session, key: int) -> Shelved:
    for entry in shelved(session.dealer.shelf):
        if entry.key == key:
            return entry
    raise _failure(session, key, "Pack missing")


def _read(session: Session, entry: Shelved, place: int, deal: int) -> Proof | None:
    """The deal of that number, or with 0, the one at that place."""
    try:
        pack = Pack(entry.path)
        try:
            return pack.find(deal) if deal else pack.read(-1, place)
        finally:
            pack.close()
    except (OSError, ValueError):
        raise _failure(session, entry.key, "Pack damaged")


def _failure(session: Session, key: int, problem: str) -> ValueError:
    if session.pack and session.number == key:
        session.pack = ""  # so that the next New game is free play
    return ValueError(problem + "\nAdd it to the shelf again.")


def _found(session: Session, entry: Shelved, proof: Proof) -> Found:
    found = Found(proof)
    found.pack = entry.name
    if not _is_won(session.values, _row(session.values, entry.key), proof.place):
        found.place = 1 + proof.place
    session.dealer.problem = ""
    return found


def _row(values: array[int], key: int) -> int:
    """Where a pack's row begins, or 0 if it has none."""
    known = keys(values)
    return _ROWS + known.index(key) * _ROW if key in known else 0


def _spare_row(session: Session) -> int:
    """An unused one, or else of those whose packs have left the shelf, the one with fewest wins."""
    values = session.values
    kept = [entry.key for entry in shelved(session.dealer.shelf)]
    spare = min(keys(values), key=lambda key: (bool(key), key in kept, wins(values, key)))
    return _row(values, spare)


def _is_won(values: array[int], row: int, place: int) -> bool:
    index, bit = _locate(row, place)
    ahead = place - values[row + _FIRST]
    return bool(row and (ahead < 0 or (ahead < _AHEAD and values[index] & bit)))


def _locate(row: int, place: int) -> tuple[int, int]:
    return row + _BITS + place % _AHEAD // 30, 1 << place % 30
