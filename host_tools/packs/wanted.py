"""What a pack is to hold, as its maker asked. What nothing can meet is refused here, at once."""

import re
import unicodedata
from collections.abc import Collection
from typing import NamedTuple

from host_tools.packs import grades
from host_tools.system.errors import UserError
from pyramid.core.deals.pack import GRADES
from pyramid.core.deals.shelf import LONGEST
from pyramid.core.rules import Rules

EVERY_COUNT = frozenset(range(grades.GAMES + 1))


class Kind(NamedTuple):
    rules: Rules
    wins: frozenset[int] = EVERY_COUNT  # of the grading player
    no_guess: bool = False

    @property
    def passes_needed(self) -> int:
        """At most. No guessing leaves one to spare, and unlimited passes always have one."""
        return max(0, self.rules.passes - self.no_guess)

    @property
    def is_every_winnable_deal(self) -> bool:
        return self.wins == EVERY_COUNT and self.passes_needed == self.rules.passes


def kind_of(rules: Rules, wanted: Collection[int], band: str | None, no_guess: bool) -> Kind:
    """`wanted` are grades, and `band` is what was typed after --wins."""
    if no_guess and rules.passes == 1:
        raise UserError(
            "A deal needs no guess when it can be won with a pass to spare, and one pass leaves "
            "none. Use --passes 2, 3 or unlimited with --no-guess."
        )
    wins = frozenset().union(*(grades.WINS[grade] for grade in wanted)) or EVERY_COUNT
    if band is not None:
        wins = wins.intersection(_band(band))
    if not wins:
        meanings = [f"{GRADES[g]} is {grades.WINS[g][0]}-{grades.WINS[g][-1]}" for g in wanted]
        raise UserError(
            f"No deal has both that --grade and those --wins: {', and '.join(meanings)} wins. "
            "Leave one out."
        )
    return Kind(rules, wins, no_guess)


def _band(text: str) -> range:
    found = re.fullmatch(r"\s*(\d{1,3})\s*(?:(?:[-\u2013]|\.\.)\s*(\d{1,3})\s*)?", text)
    if found:
        least, most = int(found[1]), int(found[2] or found[1])
        if least <= most <= grades.GAMES:
            return range(least, most + 1)
    raise UserError(
        f"--wins takes games won of {grades.GAMES}, the lesser first, such as 0-5 or 0. "
        f"It cannot take {text[:40]!r}."
    )


def check_name(text: str) -> str:
    name = unicodedata.normalize("NFC", text.strip())
    if not 0 < len(name) <= LONGEST:
        raise UserError(f"A pack's name has 1 to {LONGEST} characters, and that has {len(name):,}.")
    if any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in name):
        raise UserError(f"A pack's name is one line with no control characters, unlike {name!r}.")
    return name
