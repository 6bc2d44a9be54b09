"""Prints the table, and exits with 1 if a target is missed."""

import argparse
import sys
from itertools import chain
from pathlib import Path

from benchmarks.solver import rows
from host_tools.decks import DeckError, read_deck
from host_tools.solver import native
from host_tools.system.errors import UserError, run_script
from pyramid.core.cards import deal_cards

_PUBLIC_DECKS = Path(__file__).resolve().parents[3] / "shared" / "decks" / "public-1000.txt"


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="make bench",
        description="Measure the solver. Another solver reads decks from standard input, one a "
        "line (Jd 2d 9h ...), and prints one number a deck.",
    )
    parser.add_argument(
        "--against",
        metavar="COMMAND",
        help="a solver of classic rules, run as `COMMAND PASSES` (0 is unlimited): 1 won, 0 lost",
    )
    parser.add_argument(
        "--against-shortest",
        metavar="COMMAND",
        help="a solver of open rules and three passes: the fewest moves, or -1",
    )
    parser.add_argument("--decks", type=Path, metavar="FILE", help="the decks for the line rows")
    return parser.parse_args()


def _decks(path: Path | None) -> list[bytes]:
    if path is None and not _PUBLIC_DECKS.exists():
        print("Lines are timed on deals 1-1,000; --decks FILE names others.")
        return [bytes(deal_cards(deal)) for deal in range(1, 1001)]
    path = path or _PUBLIC_DECKS
    try:
        decks = [read_deck(line) for line in path.read_text().strip().split("\n")]
    except (OSError, UnicodeError, DeckError) as error:
        raise UserError(f"{path} must hold one deck a line: {error}") from error
    print(f"Lines are timed on the {len(decks):,} decks of {path.name}.")
    return decks


def main() -> None:
    arguments = _arguments()
    decks = _decks(arguments.decks)
    native.kernel()
    print("Times in ms are CPU time for one deck on one core.\n")
    missed = 0
    for row in chain(
        rows.verdicts(arguments.against),
        rows.lines(decks, arguments.against_shortest),
        rows.worst_decks(decks),
        rows.memory(),
        rows.two_cores(decks),
        rows.start_up(),
    ):
        missed += not row.met
        outcome = "MISSED" if not row.met else "ok" if row.target else ""
        print(f"{row.work:<46}{row.figure:>12}   {row.target:<18}{outcome}".rstrip(), flush=True)
    sys.exit(missed > 0)


if __name__ == "__main__":
    run_script(main)
