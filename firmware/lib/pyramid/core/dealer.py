"""Chooses deals: from the pack for the chosen passes, without repeats, or from all deals."""

from __future__ import annotations

import os

from pyramid.core.cards import MAX_DEAL
from pyramid.core.ledger import DEALT, FIRST, PACK_ID, pack_row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Callable
    from typing import Any

    from pyramid.core.pack import Pack, Record


class Proof:
    """A pack's record of a deal, copied so that it does not keep the reader in the heap."""

    def __init__(self, record: Record) -> None:
        self.deal = record.deal
        self.grade = record.grade
        self.fewest_passes = record.fewest_passes
        self.line = record.line


class Dealer:
    """Where a pack fails, the answer is None and `problem` says why."""

    def __init__(self, folder: str, borrow: Callable[[str], Any]) -> None:
        """`borrow` imports a module of the game for the time being."""
        self._borrow = borrow
        self._folder = folder
        self.state = int.from_bytes(os.urandom(4), "little")  # set it to repeat the choices
        self.problem = ""

    def below(self, limit: int) -> int:
        """A random number. The generator is our own, so that a seed deals alike everywhere."""
        self.state = self.state * 6364136223846793005 + 1442695040888963407 & (1 << 64) - 1
        return (self.state >> 24) % limit

    def any_deal(self) -> int:
        return 1 + self.below(MAX_DEAL)

    def counts(self, passes: int) -> tuple[int, ...]:
        """The number of deals in each grade."""
        problem = self.problem  # it stays about the game's own pack
        pack = self._open(passes, True)
        self.problem = problem
        if not pack:
            return (0, 0, 0)
        pack.close()
        return tuple(pack.counts)

    def find(self, deal: int, passes: int, open_rules: bool) -> Proof | None:
        pack = self._open(passes, open_rules)
        if not pack:
            return None
        try:
            record = pack.find(deal)
            return Proof(record) if record else None
        except (OSError, ValueError):
            self.problem = "Pack damaged"
            return None
        finally:
            pack.close()

    def take(self, values: array[int], passes: int, open_rules: bool, grade: int) -> Proof | None:
        """The next deal of a grade, or of any if it is -1. The place is kept in `values`."""
        pack = self._open(passes, open_rules)
        if not pack:
            return None
        try:
            counts = pack.counts
            row = pack_row(passes)
            grades = [grade] if grade >= 0 and counts[grade] else [0, 1, 2]
            left = sum([counts[g] - values[row + DEALT + g] for g in grades])
            if values[row + PACK_ID] != pack.identity or left <= 0:
                for g in grades if values[row + PACK_ID] == pack.identity else (0, 1, 2):
                    values[row + FIRST + g] = self.below(counts[g] or 1)
                    values[row + DEALT + g] = 0
                values[row + PACK_ID] = pack.identity
                left = sum([counts[g] for g in grades])
            if not left:
                self.problem = "Pack empty"
                return None
            pick = self.below(left)
            for grade in grades:
                pick -= counts[grade] - values[row + DEALT + grade]
                if pick < 0:
                    break
            index = (values[row + FIRST + grade] + values[row + DEALT + grade]) % counts[grade]
            values[row + DEALT + grade] += 1
            return Proof(pack.read(grade, index))
        except (OSError, ValueError):
            self.problem = "Pack damaged"
            return None
        finally:
            pack.close()

    def _open(self, passes: int, open_rules: bool) -> Pack | None:
        reader = self._borrow("core.pack")
        try:
            pack: Pack = reader.Pack(self._folder + reader.pack_name(passes))
        except OSError:
            self.problem = "Pack missing"
            return None
        except ValueError:
            self.problem = "Pack unreadable"
            return None
        if pack.passes != passes or (pack.open_rules and not open_rules):
            pack.close()
            self.problem = "Wrong pack"
            return None
        self.problem = ""
        return pack
