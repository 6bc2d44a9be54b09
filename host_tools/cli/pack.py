"""The `pack` commands for a file: build, list, info and verify."""

import json
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from host_tools.cli.options import Jobs, JsonFlag, check_deal, parse_passes
from host_tools.cli.options import Rules as RuleNames
from host_tools.cli.show import passes_text, rules_text
from host_tools.packs import Summary, grades, inspect_pack, read_records, verify_pack
from host_tools.packs.lists import read_deals
from host_tools.packs.wanted import Kind, check_name, kind_of
from host_tools.system.errors import UserError
from host_tools.system.progress import progress_bar
from pyramid.core.cards import deal_cards
from pyramid.core.deals.pack import GRADES
from pyramid.core.rules import Position, Rules

app = typer.Typer(help="Build, read and shelve packs of winnable deals.", no_args_is_help=True)

PackFile = Annotated[Path, typer.Argument(metavar="FILE", help="The pack.", readable=False)]

_MOST_NAMED = 1000  # of the deals that are left out


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@app.command()
def build(
    file: PackFile,
    count: Annotated[
        int | None, typer.Option(min=1, max=10**8, metavar="N", help="Deals to pack.")
    ] = None,
    deals: Annotated[
        list[str] | None,
        typer.Option(metavar="LIST", help="Or these, as 6,617,100-200; - for standard input."),
    ] = None,
    name: Annotated[
        str | None, typer.Option(metavar="TEXT", help="At first, the file's stem.")
    ] = None,
    passes: Annotated[str, typer.Option(metavar="P", help="1, 2, 3 or unlimited.")] = "3",
    rules: Annotated[RuleNames, typer.Option(case_sensitive=False)] = RuleNames.CLASSIC,
    start: Annotated[
        int | None, typer.Option(metavar="N", help="The first deal number to try. At first, 1.")
    ] = None,
    grade: Annotated[
        list[Grade] | None,
        typer.Option(help="Keep only this grade. It may be repeated.", case_sensitive=False),
    ] = None,
    wins: Annotated[
        str | None,
        typer.Option(
            metavar="A-B", help="Keep those that the grading player wins so often in 100."
        ),
    ] = None,
    no_guess: Annotated[
        bool, typer.Option("--no-guess", help="Keep those that can be won with a pass to spare.")
    ] = False,
    jobs: Jobs = None,
    as_json: JsonFlag = False,
) -> None:
    """Pack winnable deals, each with its grade and a winning line."""
    from host_tools.packs.build import build_pack

    if (count is None) == (not deals):
        raise typer.BadParameter("Give either --count N or --deals LIST.")
    if deals and start is not None:
        raise UserError("--deals names the deals, so leave out --start.")
    played = Rules(parse_passes(passes, (1, 2, 3)), rules is RuleNames.OPEN)
    kind = kind_of(played, sorted({GRADES.index(g) for g in grade or ()}), wins, no_guess)
    name = "" if name is None else check_name(name)
    first = check_deal(1 if start is None else start)
    try:
        if count:
            with progress_bar("Deals", count) as advance:
                build_pack(file, count, kind, start=first, name=name, jobs=jobs, progress=advance)
        else:
            _pack_list(file, read_deals(deals or ()), kind, name, jobs)
    except KeyboardInterrupt:
        print(f"Stopped. {file} was not written.", file=sys.stderr)
        raise typer.Exit(130) from None
    info(file, as_json)


def _pack_list(file: Path, deals: list[int], kind: Kind, name: str, jobs: int | None) -> None:
    from host_tools.packs.build import pack_deals

    with progress_bar("Deals", len(deals)) as advance:
        packed, lost = pack_deals(file, deals, kind, name=name, jobs=jobs, progress=advance)
    if lost:
        numbers = ", ".join(map(str, lost[:_MOST_NAMED]))
        more = f", and {len(lost) - _MOST_NAMED:,} more" if len(lost) > _MOST_NAMED else ""
        rules = rules_text(*kind.rules)
        print(f"Left out, since they cannot be won ({rules}): {numbers}{more}", file=sys.stderr)
    if others := len(deals) - packed - len(lost):
        print(f"Left out for --grade, --wins or --no-guess: {others:,} in all", file=sys.stderr)
    if not packed:
        raise UserError(f"No deal of the list is left, so {file} was not written.")


@app.command("list")
def list_deals(file: PackFile, as_json: JsonFlag = False) -> None:
    """List each deal with its grade, its fewest passes and its winning line."""
    pack = inspect_pack(file)
    for record in read_records(file):
        cards = deal_cards(record.deal)
        moves = list(map(Position(cards).move_name, record.line))
        grade, fewest = GRADES[record.grade], record.fewest_passes
        if as_json:
            row = {"deal": record.deal, "grade": grade, "fewest_passes": fewest, "moves": moves}
            row["wins"] = grades.wins(record.deal, cards, pack.passes, pack.open_rules)
            print(json.dumps(row))
        else:
            print(f"{record.deal:>9}  {grade:6}  {passes_text(fewest):8}  {' '.join(moves)}")


@app.command()
def info(file: PackFile, as_json: JsonFlag = False) -> None:
    """Show a pack's name, its rules, its counts by grade and its size."""
    pack = inspect_pack(file)
    if as_json:
        print(json.dumps(facts(pack)))
        return
    print(f"{file}: {rules_text(pack.passes, pack.open_rules)}")
    print(f"Deals: {pack.deals:,}, numbered {pack.first_deal:,} to {pack.last_deal:,}")
    if pack.complete:
        print("Complete: every other deal from {:,} to {:,} is lost".format(*pack.complete))
    for name, count, wins in zip(GRADES, pack.counts, grades.WINS, strict=True):
        meaning = f"a sensible player wins {wins[0]} to {wins[-1]} games of {grades.GAMES}"
        print(f"  {name:6} {count:7,} {count / pack.deals:4.0%}  {meaning}")
    print(f"Size: {pack.size:,} bytes, {pack.size / pack.deals:.2f} bytes a deal")
    print(f"Name: {pack.name}")


@app.command()
def verify(file: PackFile, as_json: JsonFlag = False) -> None:
    """Check every checksum, and replay every line to its win."""
    with progress_bar("Lines", inspect_pack(file).deals) as advance:
        pack = verify_pack(file, advance)
    if as_json:
        print(json.dumps(facts(pack) | {"verified": True}))
    else:
        print(f"{file} is sound: every line replays to a win ({pack.deals:,} in all).")


def facts(pack: Summary) -> dict[str, object]:
    return {
        "name": pack.name,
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
