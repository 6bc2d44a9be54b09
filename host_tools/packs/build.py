"""Builds a pack: finds the winnable deals, grades them, and gives each its line."""

import tempfile
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import compress
from pathlib import Path
from typing import NamedTuple

from host_tools.packs import grades
from host_tools.packs.lines import canonical_line
from host_tools.packs.wanted import Kind
from host_tools.packs.whole import is_win
from host_tools.packs.writer import Entry, encode_pack
from host_tools.solver import is_winnable, winnable_deals
from host_tools.solver.parallel import ordered_map
from host_tools.system.errors import UserError
from host_tools.system.files import explained, write_output
from pyramid.core.cards import MAX_DEAL, deal_cards
from pyramid.core.rules import Position

Progress = Callable[[int], object]

_TASK_DEALS = 32
_SECONDS_ALONE = 1.0


class Sifted(NamedTuple):
    tried: int
    entries: list[Entry]
    lost: list[int]


def build_pack(
    path: Path,
    count: int,
    kind: Kind,
    *,
    start: int = 1,
    name: str = "",
    jobs: int | None = None,
    progress: Progress = lambda found: None,
) -> None:
    """Pack the first `count` deals of a kind from `start` on. Progress is in deals found."""
    _check_destination(path)
    deals = range(start, MAX_DEAL + 1)

    def too_few(most: int) -> UserError:
        return UserError(
            f"Deal numbers end at {MAX_DEAL:,}, and from {start:,} on such deals number "
            f"{'at most' if most == len(deals) else 'only'} {most:,}. Lower --start or --count."
        )

    def counted() -> Iterator[Entry]:
        left = count
        for sifted in found:
            entries = sifted.entries[:left]
            yield from entries
            progress(len(entries))
            left -= len(entries)
            if not left:
                return
        raise too_few(count - left)

    if count > len(deals) > _TASK_DEALS:
        raise too_few(len(deals))
    with closing(_sift_all(deals, kind, jobs)) as found:
        complete_from = start if kind.is_every_winnable_deal else 0
        data = encode_pack(counted(), kind.rules.passes, complete_from, kind.rules.open, name)
    write_output(path, data)


def pack_deals(
    path: Path,
    deals: Sequence[int],
    kind: Kind,
    *,
    name: str = "",
    jobs: int | None = None,
    progress: Progress = lambda tried: None,
) -> tuple[int, list[int]]:
    """Pack those of some deals, in order, that are of a kind. If none is, nothing is written.

    Returns how many were packed, and the deals that cannot be won. Progress is in deals tried.
    """
    _check_destination(path)
    entries: list[Entry] = []
    lost: list[int] = []
    with closing(_sift_all(deals, kind, jobs)) as found:
        for sifted in found:
            entries += sifted.entries
            lost += sifted.lost
            progress(sifted.tried)
    if entries:
        write_output(path, encode_pack(entries, kind.rules.passes, 0, kind.rules.open, name))
    return len(entries), lost


def _check_destination(path: Path) -> None:
    """Refuse now what would fail, or do harm, only after the long work."""
    if path.exists():
        if not path.is_file():
            raise UserError(f"{path} is not a plain file. Name the pack to write, such as my.pack.")
        with path.open("rb") as old:
            if path.suffix != ".pack" and old.read(4) not in (b"", b"PYRP"):
                raise UserError(f"{path} exists and is not a pack. Choose another name.")
    with explained(path):
        tempfile.TemporaryFile(dir=path.resolve().parent).close()


def _sift_all(deals: Sequence[int], kind: Kind, jobs: int | None) -> Generator[Sifted, None, None]:
    tasks = (deals[at : at + _TASK_DEALS] for at in range(0, len(deals), _TASK_DEALS))
    return ordered_map(partial(_sift, kind), tasks, jobs, apart_after=_SECONDS_ALONE)


def _sift(kind: Kind, deals: Sequence[int]) -> Sifted:
    rules = kind.rules
    if isinstance(deals, range):
        verdicts = list(winnable_deals(deals, rules=rules, jobs=1))
    else:
        verdicts = [is_winnable(Position(deal_cards(deal), rules=rules)) for deal in deals]
    entries = []
    for deal in compress(deals, verdicts):
        cards = deal_cards(deal)
        spare_pass = kind.passes_needed != rules.passes
        if spare_pass and not is_winnable(Position(cards, kind.passes_needed, rules.open)):
            continue
        wins = grades.wins(deal, cards, *rules)
        if wins in kind.wins:
            line, answers = canonical_line(cards, rules.open)
            if not is_win(Position(cards, kind.passes_needed, rules.open), line):
                raise RuntimeError(f"the rules refuse the line found for deal {deal}")
            entries.append(Entry(deal, grades.grade_of(wins), answers))
    lost = [deal for deal, won in zip(deals, verdicts, strict=True) if not won]
    return Sifted(len(deals), entries, lost)
