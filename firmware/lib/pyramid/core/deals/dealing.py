"""Chooses deals from the pack for the rules, without repeats. It is borrowed.

Where a pack fails, nothing is found and the dealer's `problem` says why.
"""

from __future__ import annotations

from micropython import const

from pyramid.core.deals import Found, Proof
from pyramid.core.deals.pack import GRADES, Pack, pack_name
from pyramid.core.ledger import (
    BEATEN,
    DEALT,
    FIRST,
    GRADE,
    LAPPED,
    NO_GUESS,
    PACK_ID,
    PASS_SETTINGS,
    pack_row,
)

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from array import array
    from collections.abc import Callable
    from typing import TypeVar

    from pyramid.core.deals import Dealer
    from pyramid.core.game import Game
    from pyramid.core.rules import Rules
    from pyramid.core.session import Session

    Answer = TypeVar("Answer")

# An owner's pack may hold no deal with a pass to spare. After this many, the last one has to do.
_MOST_SKIPPED = const(32)
_SHIPPED = (0x3870B531, 0x1F5362FD, 0x305866B3)  # the packs' identities
# In the ledger, for each pass setting and grade: 1 + the shipped pack's wins, while another pack
# stands in for it and has its row. Else 0.
_ASIDE = const(273)


def find(dealer: Dealer, values: array[int], game: Game) -> Found:
    """What the pack knows of a game's deal."""
    deal, rules = game.deal, game.rules
    found = Found()

    def look(pack: Pack) -> None:
        record = pack.find(deal)
        if record:
            found.proof = record
            found.dealt_before = _was_dealt(pack, values, record)
        elif pack.open_rules == rules.open:  # open rules win deals that classic ones cannot
            found.lost = pack.complete[0] <= deal <= pack.complete[1]

    dealer.problem = ""
    if deal and rules.passes in PASS_SETTINGS:
        _consult(dealer, rules, look)
    return found


def take(dealer: Dealer, values: array[int], rules: Rules, grade: int) -> Found:
    """The next deal of a grade, or of any if it is -1. `values` keeps track of them."""
    found = Found()
    spare_pass = values[NO_GUESS] and rules.passes > 1

    def draw(pack: Pack) -> None:
        for _ in range(_MOST_SKIPPED):
            # Read from here: a call deeper, it overflows the stack of CircuitPython 9.
            its_grade, index = _choose(dealer, pack, values, grade, found)
            record = pack.read(its_grade, index)
            if not (spare_pass and record.fewest_passes == rules.passes):
                break
        found.proof = record
        if values[GRADE] and record.grade != grade:
            found.note = "This pack has no %s deals" % GRADES[grade]
        found.dealt_before = bool(values[LAPPED] & _lap_bit(pack, record.grade))

    _consult(dealer, rules, draw)
    return found


def any_of_grade(dealer: Dealer, rules: Rules, grade: int) -> Proof | None:
    """A deal of a grade, or of the nearest that the pack has. It does not count as dealt."""

    def choose(pack: Pack) -> Proof:
        nearest = min((0, 1, 2), key=lambda g: abs(g - grade) if pack.counts[g] else 3)
        return pack.read(nearest, dealer.below(pack.counts[nearest]))

    return _consult(dealer, rules, choose)


def progress(session: Session, passes: int) -> list[tuple[int, int]]:
    """For each grade of a pack, the deals won and those it has. Zeros if it cannot be used."""
    values = session.values
    try:
        pack = Pack(session.dealer.folder + pack_name(passes))
        pack.close()
        if pack.passes == passes:
            return [(min(_wins(pack, values, g), n), n) for g, n in enumerate(pack.counts)]
    except (OSError, ValueError):
        pass
    return [(0, 0)] * 3


def _wins(pack: Pack, values: array[int], grade: int) -> int:
    """In this pack, whether or not it was the last to be dealt from."""
    row = pack_row(pack.passes)
    aside = values[_aside(pack, grade)]
    if values[row + PACK_ID] != pack.identity:
        if pack.identity not in _SHIPPED:
            return 0
        if aside:
            return aside - 1
    return values[row + BEATEN + grade]


def _aside(pack: Pack, grade: int) -> int:
    return _ASIDE + 3 * PASS_SETTINGS.index(pack.passes) + grade


def _choose(
    dealer: Dealer, pack: Pack, values: array[int], grade: int, found: Found
) -> tuple[int, int]:
    """The next deal's grade, and its index in that grade.

    A seed must deal as it always has, so the dice are thrown in just this order.
    """
    sizes = pack.counts
    row = pack_row(pack.passes)
    grades = [grade] if grade >= 0 and sizes[grade] else [0, 1, 2]
    left = sum([sizes[g] - values[row + DEALT + g] for g in grades])
    same_pack = values[row + PACK_ID] == pack.identity
    if not same_pack or left <= 0:
        for g in grades if same_pack else (0, 1, 2):
            values[row + FIRST + g] = dealer.below(sizes[g] or 1)
            values[row + DEALT + g] = 0
            bit = _lap_bit(pack, g)
            values[LAPPED] = values[LAPPED] | bit if same_pack else values[LAPPED] & ~bit
            if same_pack:
                found.note = "All dealt: starting again"
            else:
                wins, aside = _wins(pack, values, g), _aside(pack, g)
                kept = values[aside] or 1 + values[row + BEATEN + g]
                values[aside] = 0 if pack.identity in _SHIPPED else kept
                values[row + BEATEN + g] = wins
        values[row + PACK_ID] = pack.identity
        left = sum([sizes[g] for g in grades])
    pick = dealer.below(left)
    for grade in grades:
        pick -= sizes[grade] - values[row + DEALT + grade]
        if pick < 0:
            break
    index = (values[row + FIRST + grade] + values[row + DEALT + grade]) % sizes[grade]
    values[row + DEALT + grade] += 1
    return grade, index


def _was_dealt(pack: Pack, values: array[int], record: Proof) -> bool:
    row = pack_row(pack.passes)
    grade = record.grade
    if values[row + PACK_ID] != pack.identity or not pack.counts[grade]:
        return False
    turn = (record.index - values[row + FIRST + grade]) % pack.counts[grade]
    return turn < values[row + DEALT + grade] or bool(values[LAPPED] & _lap_bit(pack, grade))


def _lap_bit(pack: Pack, grade: int) -> int:
    return 1 << 3 * PASS_SETTINGS.index(pack.passes) + grade


def _consult(dealer: Dealer, rules: Rules, ask: Callable[[Pack], Answer]) -> Answer | None:
    """Open the pack for the rules, put a question to it, and close it."""
    try:
        pack = Pack(dealer.folder + pack_name(rules.passes))
    except OSError:
        dealer.problem = "Pack missing"
        return None
    except ValueError:
        dealer.problem = "Pack unreadable"
        return None
    dealer.problem = ""
    try:
        if pack.passes != rules.passes or (pack.open_rules and not rules.open):
            dealer.problem = "Wrong pack"
        elif not any(pack.counts):
            dealer.problem = "Pack empty"
        else:
            return ask(pack)
    except (OSError, ValueError):
        dealer.problem = "Pack damaged"
    finally:
        pack.close()
    return None
