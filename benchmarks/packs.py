"""Measures the shipped packs: size, how well the grades separate, and reading on the emulated chip.

python -m benchmarks.packs [--no-chip]
"""

import argparse
import json
import sys
from collections.abc import Sequence
from itertools import compress
from operator import not_
from pathlib import Path
from typing import NamedTuple

from harness.strategies import card_counter, first_match, win_rates
from host_tools.bundle.drive import library_files
from host_tools.emulator import Board
from host_tools.emulator.uf2 import find_images, no_image_message, version
from host_tools.packs import read_records
from host_tools.packs.lines import canonical_line
from host_tools.packs.writer import Entry, encode_pack
from host_tools.solver import is_winnable, winnable_deals
from host_tools.system.paths import DRIVE
from pyramid.core.cards import deal_cards
from pyramid.core.deals import Proof
from pyramid.core.deals.pack import GRADES, pack_name
from pyramid.core.ledger import PASS_SETTINGS
from pyramid.core.rules import DRAW, UNLIMITED, Position

MAX_BYTES_A_DEAL = 8
MAX_TOTAL_BYTES = 150_000
MAX_READ_MS = 50
MAX_HEAP_BYTES = 3072

_IMPORT = """
import gc, time
import pyramid.core.game, pyramid.core.deals
gc.collect()
free = gc.mem_free()
import pyramid.core.deals.pack
gc.collect()
print(free - gc.mem_free())
"""
_MEASURE = """
from pyramid.core.deals.pack import Pack

def measure(call, *arguments):
    gc.collect()
    free, start = gc.mem_free(), time.monotonic_ns()
    record = call(*arguments)
    took = time.monotonic_ns() - start
    print([record.deal, took // 1000, free - gc.mem_free()])
"""


class Trial(NamedTuple):
    """A pack, and the grade, index and deal of the records to time in it."""

    name: str
    data: bytes
    records: list[tuple[int, int, int]]


def _shipped_trial(path: Path, records: Sequence[Proof]) -> Trial:
    """The longest lines, those with most removals, and a spread."""
    seen, found = [0] * len(GRADES), {}
    for record in records:
        found[record.deal] = (record.grade, seen[record.grade], record.deal)
        seen[record.grade] += 1
    longest = sorted(records, key=lambda record: -len(record.line))[:20]
    busiest = sorted(records, key=lambda r: -sum(move < DRAW for move in r.line))[:5]
    chosen = [found[record.deal] for record in (*longest, *busiest, *records[::500])]
    return Trial(path.name, path.read_bytes(), chosen)


def _extreme_trial() -> Trial:
    """Deals that need five passes or more, in a pack that fills most of a drive.

    The other records are the smallest possible, which makes each block the slowest to search.
    """
    deals = range(1, 300_001)
    lost_in_four = compress(deals, map(not_, winnable_deals(deals, 4)))
    answers = {
        deal: canonical_line(deal_cards(deal))[1]
        for deal in lost_in_four
        if is_winnable(Position(deal_cards(deal), UNLIMITED))
    }
    data = encode_pack((Entry(deal, 0, answers.get(deal, ())) for deal in deals), UNLIMITED)
    return Trial("extreme.pack", data, [(0, deal - 1, deal) for deal in answers])


def time_on_chip(uf2: Path, trials: Sequence[Trial]) -> bool:
    files = library_files() | {trial.name: trial.data for trial in trials}
    with Board(uf2, files) as board:
        kept = int(board.exec(_IMPORT))
        met = kept <= MAX_HEAP_BYTES
        release = ".".join(map(str, version(uf2)))
        print(
            f"CircuitPython {release}: the reader keeps {kept:,} bytes (target {MAX_HEAP_BYTES:,})"
        )
        board.exec(_MEASURE)
        for name, _, chosen in trials:
            printed = board.exec(
                f"pack = Pack({name!r})\nfor grade, n, deal in {chosen}:\n"
                "  measure(pack.read, grade, n)\n  measure(pack.find, deal)\npack.close()"
            )
            deals, micros, garbage = zip(*map(json.loads, printed.splitlines()), strict=True)
            if list(deals) != [deal for _, _, deal in chosen for _ in range(2)]:
                raise RuntimeError(f"the chip read other deals from {name} than the PC")
            worst = max(micros) / 1000
            met &= worst < MAX_READ_MS
            print(
                f"  {name}, {len(chosen)} records: {min(micros) / 1000:.1f} to {worst:.1f} ms "
                f"(target {MAX_READ_MS}), allocating at most {max(garbage):,} bytes"
            )
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-chip", action="store_true", help="leave out the emulated chip")
    parser.add_argument("--each", type=int, default=500, help="deals of each grade to play")
    options = parser.parse_args()
    trials, met = [], True
    for passes in PASS_SETTINGS:
        path = DRIVE / "packs" / pack_name(passes)
        records = list(read_records(path))
        trials.append(_shipped_trial(path, records))
        per_deal = path.stat().st_size / len(records)
        met &= per_deal <= MAX_BYTES_A_DEAL
        lengths = [len(record.line) for record in records]
        print(
            f"{path.name}: {per_deal:.2f} bytes a deal (target {MAX_BYTES_A_DEAL}); "
            f"lines of {min(lengths)} to {max(lengths)} moves"
        )
        for player in (first_match, card_counter) if options.each > 0 else ():
            rates = win_rates(player, records, passes, options.each)
            shares = ", ".join(f"{r:.0%} {name}" for name, r in zip(GRADES, rates, strict=True))
            print(f"  {player.__name__} wins {shares}")
    total = sum(len(trial.data) for trial in trials)
    met &= total < MAX_TOTAL_BYTES
    print(f"In all {total:,} bytes (target {MAX_TOTAL_BYTES:,})")
    if not options.no_chip:
        trials.append(_extreme_trial())
        for uf2 in find_images() or sys.exit(no_image_message()):
            met &= time_on_chip(uf2, trials)
    sys.exit(None if met else "A target was missed.")


if __name__ == "__main__":
    main()
