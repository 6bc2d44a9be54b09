"""Builds a pack: finds the winnable deals, grades them, and gives each its line."""

from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from itertools import chain, compress, islice
from pathlib import Path

from host_tools.packs import grades
from host_tools.packs.files import check_destination, write_atomically
from host_tools.packs.lines import canonical_line
from host_tools.packs.reader import is_win
from host_tools.packs.writer import Entry, encode_pack
from host_tools.solver import winnable_deals
from host_tools.solver.parallel import ordered_map
from host_tools.system.errors import UserError
from pyramid.core.cards import MAX_DEAL, deal_cards
from pyramid.core.deals.pack import GRADES
from pyramid.core.rules import Position

_TASK_DEALS = 32
_SECONDS_ALONE = 1.0


def build_pack(
    path: Path,
    count: int,
    passes: int,
    *,
    start: int = 1,
    grade: int | None = None,
    jobs: int | None = None,
    progress: Callable[[int], object] | None = None,
) -> None:
    """Pack the first `count` winnable deals from `start` on, of one grade if that is given."""
    check_destination(path)
    deals = range(start, MAX_DEAL + 1)
    tasks = (deals[at : at + _TASK_DEALS] for at in range(0, len(deals), _TASK_DEALS))
    found = ordered_map(partial(_entries, passes, grade), tasks, jobs, apart_after=_SECONDS_ALONE)

    def counted() -> Iterator[Entry]:
        done = 0
        for entry in islice(chain.from_iterable(found), count):
            yield entry
            done += 1
            if progress:
                progress(1)
        if done < count:
            kind = "winnable" if grade is None else GRADES[grade]
            raise UserError(
                f"Deal numbers end at {MAX_DEAL:,}, and from {start:,} on the {kind} deals "
                f"number only {done:,}. Lower --start or --count."
            )

    with closing(found):
        data = encode_pack(counted(), passes, start if grade is None else 0)
    write_atomically(path, data)


def _entries(passes: int, wanted: int | None, deals: range) -> list[Entry]:
    entries = []
    for deal in compress(deals, winnable_deals(deals, passes, jobs=1)):
        cards = deal_cards(deal)
        grade = grades.grade_of(grades.wins(deal, cards, passes))
        if wanted in (None, grade):
            line, answers = canonical_line(cards)
            if not is_win(Position(cards, passes), line):
                raise RuntimeError(f"the rules refuse the line found for deal {deal}")
            entries.append(Entry(deal, grade, answers))
    return entries
