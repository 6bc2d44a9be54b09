"""`pyramid journey`: lists the levels, each with a win within its par."""

import json

import typer

from host_tools.cli.options import JsonFlag
from host_tools.cli.show import passes_text
from host_tools.system.errors import UserError
from host_tools.system.paths import DRIVE
from pyramid.core.cards import deal_cards
from pyramid.core.deals.levels import (
    FILE,
    LEVELS,
    PER_REGION,
    REGIONS,
    Level,
    read_level,
    read_region,
)
from pyramid.core.rules import Position

app = typer.Typer()


@app.command()
def journey(as_json: JsonFlag = False) -> None:
    """List the journey's levels. With --json, each comes with a win within its par."""
    folder = f"{DRIVE / 'packs'}/"
    try:
        places = [read_region(folder, number) for number in range(1, REGIONS + 1)]
        levels = [read_level(folder, number) for number in range(1, LEVELS + 1)]
    except ValueError as error:
        raise UserError(
            f"{error}: {folder}{FILE}. Run `make packs`, or install the tools again."
        ) from None
    for level in levels:
        place = places[level.region - 1]
        if as_json:
            print(json.dumps(_facts(level, place.name)))
            continue
        if level.number % PER_REGION == 1:
            gate = f" (opens at {place.gate} stars)" if place.gate else ""
            print(f"{place.name}: {place.idea}{gate}")
        print(_in_words(level))


def _facts(level: Level, place: str) -> dict[str, object]:
    position = Position(deal_cards(level.deal), rules=level.rules)
    return {
        "level": level.number,
        "place": place,
        "deal": level.deal,
        "passes": level.rules.passes or "unlimited",
        "rules": "open" if level.rules.open else "classic",
        "move_limit": level.move_limit or None,
        "par": {"moves": level.par_moves} if level.par_moves else {"passes": level.par_passes},
        "moves": [position.move_name(move) for move in level.line],
    }


def _in_words(level: Level) -> str:
    terms = [passes_text(level.rules.passes)]
    if level.rules.open:
        terms.append("open rules")
    if level.move_limit:
        terms.append(f"at most {level.move_limit} moves")
    par = f"{level.par_moves} moves" if level.par_moves else passes_text(level.par_passes)
    return f"{level.number:5}  deal {level.deal:<8}  {', '.join(terms)}; par {par}"
