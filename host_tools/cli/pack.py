"""The `pack` commands."""

import json
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from host_tools.cli.options import JsonFlag, check_deal, parse_passes
from host_tools.cli.show import passes_text
from host_tools.cli.solve import Jobs
from host_tools.packs import Summary, grades, inspect_pack, read_records, verify_pack
from host_tools.system.progress import progress_bar
from pyramid.core.cards import deal_cards
from pyramid.core.deals.pack import GRADES
from pyramid.core.rules import Position

app = typer.Typer(help="Build and read seed packs of winnable deals.", no_args_is_help=True)

PackFile = Annotated[Path, typer.Argument(metavar="FILE", help="The pack.", readable=False)]


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@app.command()
def build(
    file: PackFile,
    count: Annotated[int, typer.Option(min=1, max=10**8, metavar="N", help="Deals to pack.")],
    passes: Annotated[str, typer.Option(metavar="P", help="1, 3 or unlimited.")] = "3",
    start: Annotated[int, typer.Option(metavar="N", help="The first deal number to try.")] = 1,
    grade: Annotated[
        Grade | None, typer.Option(help="Keep only this grade.", case_sensitive=False)
    ] = None,
    jobs: Jobs = None,
    as_json: JsonFlag = False,
) -> None:
    """Pack consecutive winnable deals, each with its grade and a winning line."""
    from host_tools.packs.build import build_pack

    limit, first = parse_passes(passes), check_deal(start)
    wanted = None if grade is None else GRADES.index(grade)
    try:
        with progress_bar("Deals", count) as advance:
            build_pack(file, count, limit, start=first, grade=wanted, jobs=jobs, progress=advance)
    except KeyboardInterrupt:
        print(f"Stopped. {file} was not written.", file=sys.stderr)
        raise typer.Exit(130) from None
    info(file, as_json)


@app.command("list")
def list_deals(file: PackFile, as_json: JsonFlag = False) -> None:
    """List each deal with its grade, its fewest passes and its winning line."""
    for record in read_records(file):
        moves = list(map(Position(deal_cards(record.deal)).move_name, record.line))
        grade, fewest = GRADES[record.grade], record.fewest_passes
        if as_json:
            row = {"deal": record.deal, "grade": grade, "fewest_passes": fewest, "moves": moves}
            print(json.dumps(row))
        else:
            print(f"{record.deal:>9}  {grade:6}  {passes_text(fewest):8}  {' '.join(moves)}")


@app.command()
def info(file: PackFile, as_json: JsonFlag = False) -> None:
    """Show a pack's rules, its counts by grade and its size."""
    pack = inspect_pack(file)
    if as_json:
        print(json.dumps(_facts(pack)))
        return
    print(f"{file}: {_facts(pack)['rules']} rules, {passes_text(pack.passes)}")
    print(f"Deals: {pack.deals:,}, numbered {pack.first_deal:,} to {pack.last_deal:,}")
    if pack.complete:
        print("Complete: every other deal from {:,} to {:,} is lost".format(*pack.complete))
    for name, count, wins in zip(GRADES, pack.counts, grades.WINS, strict=True):
        meaning = f"a sensible player wins {wins[0]} to {wins[-1]} games of {grades.GAMES}"
        print(f"  {name:6} {count:7,} {count / pack.deals:4.0%}  {meaning}")
    print(f"Size: {pack.size:,} bytes, {pack.size / pack.deals:.2f} bytes a deal")


@app.command()
def verify(file: PackFile, as_json: JsonFlag = False) -> None:
    """Check every checksum, and replay every line to its win."""
    with progress_bar("Lines", inspect_pack(file).deals) as advance:
        pack = verify_pack(file, advance)
    if as_json:
        print(json.dumps(_facts(pack) | {"verified": True}))
    else:
        print(f"{file} is sound: every line replays to a win ({pack.deals:,} in all).")


def _facts(pack: Summary) -> dict[str, object]:
    return {
        "rules": "open" if pack.open_rules else "classic",
        "passes": pack.passes or "unlimited",
        "deals": pack.deals,
        "first_deal": pack.first_deal,
        "last_deal": pack.last_deal,
        "complete": pack.complete,
        "grades": dict(zip(GRADES, pack.counts, strict=True)),
        "bytes": pack.size,
        "bytes_per_deal": round(pack.size / pack.deals, 2),
    }
