"""The commands `deal`, `solve` and `census`."""

import json
import re
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import tee
from typing import Annotated

import typer

from host_tools.cli.options import ANY_PASSES, Jobs, JsonFlag, Rules, check_deal, parse_passes
from host_tools.cli.show import card_names, deck_lines, rules_text
from host_tools.decks import Given, StockOrder, is_batch, read_batch, read_position
from host_tools.decks.files import name_of, opened, refusal
from host_tools.decks.from_json import typed_lines
from host_tools.decks.given import in_pass
from host_tools.system.errors import UserError
from host_tools.system.progress import progress_bar
from pyramid.core.cards import deal_cards
from pyramid.core.rules import Position

app = typer.Typer()

_PASSES = "Passes through the stock: any count, or unlimited."
RulesOption = Annotated[Rules, typer.Option(help="Under open rules the stock's top is playable.")]


@app.command(context_settings={"ignore_unknown_options": True})  # so that -5 is a bad number
def deal(
    number: Annotated[int, typer.Argument(metavar="N", help="1 to 999,999,999.")],
    as_json: JsonFlag = False,
) -> None:
    """Show a numbered deal."""
    cards = deal_cards(check_deal(number))
    if as_json:
        print(json.dumps({"deal": number, "cards": card_names(cards)}))
    else:
        print(f"Deal {number}", "", *deck_lines(cards), sep="\n")


@app.command()
def solve(
    file: Annotated[
        str | None,
        typer.Argument(
            metavar="FILE",
            help="A typed deck, a game under way, or many decks, one a line; - is standard input.",
        ),
    ] = None,
    deal: Annotated[int | None, typer.Option(metavar="N", help="Solve a numbered deal.")] = None,
    passes: Annotated[
        str | None, typer.Option(metavar="P", help=f"{_PASSES} The default is 3.")
    ] = None,
    pass_number: Annotated[
        int | None,
        typer.Option("--pass", metavar="N", min=1, help="The pass in progress. The default is 1."),
    ] = None,
    stock_order: Annotated[
        StockOrder | None,
        typer.Option(help="For a file that does not say. The default is top-first."),
    ] = None,
    rules: RulesOption = Rules.CLASSIC,
    shortest: Annotated[bool, typer.Option("--shortest", help="Use the fewest moves.")] = False,
    jobs: Jobs = None,
    as_json: JsonFlag = False,
) -> None:
    """Find a winning line, or say why there is none.

    Type the pyramid from its apex, row by row, then the stock from its top.
    Write cards as 7d Ad 10c, or ranks alone. The input may be up to 20 MB.

    For a game under way, put __ for each card that has left the pyramid,
    then list what is left after "Stock:" and "Waste:", each from its top.
    """
    limit = None if passes is None else parse_passes(passes, ANY_PASSES)
    given = Given(stock_order, pass_number, limit, rules is Rules.OPEN)
    if deal is not None and file is None:
        if stock_order:
            raise UserError("--stock-order is for a FILE: a numbered deal has its own order.")
        position = in_pass(Position(deal_cards(check_deal(deal))), [], given)
        _solve_one(position, shortest, as_json, f"Deal {deal}\n\n")
    elif deal is None and file is not None:
        with opened(file) as text:
            table = None if is_batch(text) else read_position(text, given)
        if table:
            _solve_one(table, shortest, as_json)
        elif (pass_number or 1) > 1:
            raise UserError(f"--pass is for one game, but {name_of(file)} holds several decks.")
        else:
            _solve_batch(name_of(file), text, given, shortest, jobs, as_json)
    else:
        raise UserError("Name one thing to solve: a FILE, - for standard input, or --deal N.")


def _solve_one(position: Position, shortest: bool, as_json: bool, title: str = "") -> None:
    from host_tools import solver
    from host_tools.cli.answers import as_facts, in_words

    line = solver.solve_position(position, shortest)
    if as_json:
        print(json.dumps(as_facts(position, line)))
    else:
        print(title + in_words(position, line, shortest))


def _solve_batch(
    name: str, text: str, given: Given, shortest: bool, jobs: int | None, as_json: bool
) -> None:
    from host_tools import solver
    from host_tools.cli.answers import as_facts, in_words

    bad = solved = won = 0

    def decks() -> Iterator[tuple[int, bytes]]:
        nonlocal bad
        for number, cards, error in read_batch(text, given.stock_order):
            bad += bool(error)
            if cards:
                yield number, cards
            else:
                fault = refusal(error) if error else "Skipped as a title."
                print(f"{name}, line {number}: {fault}", file=sys.stderr)

    asked, answered = tee(decks())
    lines = solver.solve_decks(
        (cards for _, cards in asked), rules=given.rules, shortest=shortest, jobs=jobs
    )
    # On a terminal the results are their own progress, and a bar would break them up.
    total, reached = max(number for number, _ in typed_lines(text)), 0
    with _one_ctrl_c(), progress_bar("Lines", total, hidden=sys.stdout.isatty()) as advance:
        for line, (number, cards) in zip(lines, answered, strict=True):
            position = Position(cards, rules=given.rules)
            if as_json:
                print(json.dumps(as_facts(position, line) | {"line": number}))
            else:
                print(f"Line {number}\n\n{in_words(position, line, shortest)}\n")
            solved, won = solved + 1, won + (line is not None)
            advance(number - reached)
            reached = number
    if not as_json:
        print(f"Winnable: {won:,} of {solved:,}.")
    if bad:
        raise UserError(
            f"{name}: {solved:,} solved, {bad:,} not read. Mend the lines that are named above."
        )


@app.command()
def census(
    deals: Annotated[str, typer.Option(metavar="A-B", help="The deal numbers, such as 1-10000.")],
    passes: Annotated[str, typer.Option(metavar="P", help=_PASSES)] = "3",
    rules: RulesOption = Rules.CLASSIC,
    jobs: Jobs = None,
    as_json: JsonFlag = False,
) -> None:
    """Count the winnable deals, and give the win rate with a 95% interval."""
    from host_tools import solver

    numbers, limit = _parse_deals(deals), parse_passes(passes, ANY_PASSES)
    with _one_ctrl_c(), progress_bar("Deals", len(numbers)) as advance:
        found = solver.census(numbers, limit, rules is Rules.OPEN, jobs=jobs, progress=advance)
    low, high = found.interval
    if as_json:
        counts = {"deals": found.deals, "winnable": found.winnable}
        print(json.dumps(counts | {"rate": found.rate, "interval": [low, high]}))
    else:
        print(f"Deals {numbers[0]:,} to {numbers[-1]:,}, {rules_text(limit, rules is Rules.OPEN)}")
        print(
            f"{found.winnable:,} of {found.deals:,} can be won: {found.rate:.2%} "
            f"(95% interval {low:.2%} to {high:.2%})"
        )


@contextmanager
def _one_ctrl_c() -> Iterator[None]:
    """The workers stop within moments of a Ctrl-C. A second one would only print a traceback."""
    try:
        yield
    except KeyboardInterrupt:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        raise


def _parse_deals(text: str) -> range:
    match = re.fullmatch(r"(\d{1,18})(?:(?:-|\u2013|\.\.)(\d{1,18}))?", re.sub("[ ,_]", "", text))
    if not match:
        raise UserError(f"--deals takes a range such as 1-10000, not {text!r}.")
    first, last = check_deal(int(match[1])), check_deal(int(match[2] or match[1]))
    if first > last:
        raise UserError(f"--deals {text} runs backwards. Write {last}-{first}.")
    return range(first, last + 1)
