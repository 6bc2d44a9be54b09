"""`pyramid play`: the game in a window or driven by lines, on the PC, the emulator or a board."""

import sys
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from host_tools.cli.options import Rules, check_deal, parse_passes
from host_tools.decks import StockOrder, read_deck_file
from host_tools.remote.link import Handheld, Link
from host_tools.system import paths
from host_tools.system.errors import UserError
from pyramid.core.cards import MAX_DEAL
from pyramid.hardware import boards

app = typer.Typer()

Options = dict[str, int | str | None]
"""Those of the console's `start` command. None leaves one out."""


@app.command()
def play(
    day: Annotated[
        str | None,
        typer.Argument(metavar="[YYYY-MM-DD]", help="With --daily: the day. At first, today."),
    ] = None,
    board: Annotated[
        str | None, typer.Option(help=f"Whose screen to use: {', '.join(boards.NAMES)}.")
    ] = None,
    deal: Annotated[int | None, typer.Option(help="Start this deal afresh.")] = None,
    level: Annotated[int | None, typer.Option(help="Start this level of the journey.")] = None,
    daily: Annotated[bool, typer.Option("--daily", help="Start the daily deal.")] = False,
    deck: Annotated[Path | None, typer.Option(help="Start the deck typed in this file.")] = None,
    stock_order: Annotated[
        StockOrder | None, typer.Option(help="With --deck: for a file that does not say.")
    ] = None,
    passes: Annotated[str | None, typer.Option(help="1, 3 or unlimited. At first it is 3.")] = None,
    rules: Annotated[Rules | None, typer.Option(help="At first they are classic.")] = None,
    pack: Annotated[
        Path | None, typer.Option(help="Deal from this seed pack, from the next game on.")
    ] = None,
    any_deal: Annotated[
        bool, typer.Option("--any-deal", help='Turn "only solvable deals" off.')
    ] = False,
    no_guess: Annotated[bool, typer.Option("--no-guess", help='Turn "no guessing" on.')] = False,
    seed: Annotated[int | None, typer.Option(help="Make the choice of deals repeatable.")] = None,
    state: Annotated[Path | None, typer.Option(help="The folder to save in.")] = None,
    scale: Annotated[
        int | None, typer.Option(min=1, max=12, help="The window's magnification.")
    ] = None,
    headless: Annotated[
        bool, typer.Option("--headless", help="Read lines, print JSON states.")
    ] = False,
    uf2: Annotated[
        Path | None, typer.Option(help="Run on an emulated board with this CircuitPython.")
    ] = None,
    port: Annotated[str | None, typer.Option(help="Play on the board at this port.")] = None,
) -> None:
    """Play Pyramid. Options that you leave out stay as they were saved."""
    game = _chosen_game(deal, level, daily, day, deck, stock_order)
    if port and not (headless or game):
        raise UserError(
            "A board has its own screen, so --port needs --headless, or a game to start there: "
            "--deal, --deck, --level or --daily."
        )
    if port and (uf2 or pack or state):
        raise UserError("--port plays the board as it is. Leave out --uf2, --pack and --state.")
    if any_deal and (pack or no_guess):
        other = "--pack" if pack else "--no-guess"
        raise UserError(f"{other} deals from a pack and --any-deal from none. Leave one out.")
    if game.keys() & {"level", "daily"} and (passes or rules):
        raise UserError("A level or a day has its own rules. Leave out --passes and --rules.")
    pass_count = None if passes is None else parse_passes(passes)
    if pack:
        pass_count = _passes_of(pack, pass_count)
    if no_guess and pass_count == 1:
        raise UserError(
            "A deal needs no guess when it can be won with a pass to spare, and one pass leaves "
            "none. Use --passes 3 or unlimited with --no-guess."
        )
    options: Options = {
        **game,
        "passes": pass_count,
        "open": None if rules is None else int(rules is Rules.OPEN),
        "solvable": 1 if pack or no_guess else 0 if any_deal else None,
        "noguess": 1 if no_guess else None,
        "seed": None if seed is None else seed % (MAX_DEAL + 1),
        "later": 1 if pack else None,
        "lesson": 0 if headless else None,
    }
    if port:
        _play_on_board(port, options, headless)
        return
    if not headless:
        from host_tools.window.run import require_display

        require_display()
        state = state or paths.data_dir()
    with closing(_handheld(board, uf2, state, [pack] if pack else [])) as handheld:
        _start(handheld, options)
        if headless:
            _drive(handheld)
        else:
            from host_tools.window.run import run

            run(handheld, scale)


def _chosen_game(
    deal: int | None,
    level: int | None,
    daily: bool,
    day: str | None,
    deck: Path | None,
    stock_order: StockOrder | None,
) -> Options:
    """The one option that names a game to start, if any does."""
    if day and not daily:
        raise UserError(f"{day!r} is not an option. A date follows --daily, and a file --deck.")
    if stock_order and not deck:
        raise UserError("--stock-order is about a typed deck, so it needs --deck.")
    game: Options = {}
    if deal is not None:
        game["deal"] = check_deal(deal)
    if level is not None:
        from pyramid.core.deals.levels import LEVELS

        if not 1 <= level <= LEVELS:
            raise UserError(f"There is no level {level}. The journey has levels 1 to {LEVELS}.")
        game["level"] = level
    if daily:
        game["daily"] = _day_number(day)
    if deck:
        from pyramid.ui.remote.options import deck_word

        game["deck"] = deck_word(read_deck_file(deck, stock_order))
    if len(game) > 1:
        flags = " and ".join(f"--{name}" for name in game)
        raise UserError(f"{flags} each start a game. Give one of them.")
    return game


def _day_number(text: str | None) -> int:
    from pyramid.core.deals.days import day_of

    try:
        day = date.fromisoformat(text) if text else date.today()
    except ValueError:
        raise UserError(f"{text!r} is not a date. Write it as YYYY-MM-DD.") from None
    return day_of(day.year, day.month, day.day)


def _passes_of(pack: Path, wanted: int | None) -> int:
    from host_tools.packs import inspect_pack

    passes = inspect_pack(pack).passes
    if wanted not in (None, passes):
        raise UserError(
            f"{pack} was built with --passes {passes or 'unlimited'}. "
            "Leave --passes out, or build a pack for the passes that you want."
        )
    return passes


def _play_on_board(port: str, options: Options, headless: bool) -> None:
    from host_tools.device import open_link
    from host_tools.remote.headless import play as drive
    from host_tools.remote.picture import save_screenshot

    with closing(open_link(port)) as link:
        _start(link, options)
        if headless:
            drive(link, sys.stdin.buffer, lambda path: save_screenshot(link, path))
        else:
            print(f"The game has started on {port}.", file=sys.stderr)


def _handheld(
    board: str | None, uf2: Path | None, state: Path | None, packs: list[Path]
) -> Handheld:
    from host_tools.bundle.drive import check_board

    name = check_board(board or "pico")
    if uf2:
        from host_tools.emulator.handheld import EmulatedHandheld

        return EmulatedHandheld(uf2, board, state, packs)
    from host_tools.simulator import SimulatedHandheld

    return SimulatedHandheld(name, state, packs)


def _start(link: Link, options: Options) -> None:
    given = {name: value for name, value in options.items() if value is not None}
    info = link.request("info").value
    if info["save"] == "newer":
        print(
            "pyramid: The save is from a newer version, so it is left as it is, and nothing that "
            "you play now is saved. Update the game.",
            file=sys.stderr,
        )
    if info["version"] == "1.0.0":  # on a board that was flashed earlier
        given.pop("lesson", None)
        if given.keys() & {"level", "daily", "deck", "noguess"}:
            raise UserError("The game on this board is too old for that. Run `pyramid flash`.")
    if given:
        link.request(" ".join(["start", *(f"{name}={value}" for name, value in given.items())]))


def _drive(handheld: Handheld) -> None:
    from host_tools.remote.headless import play as drive
    from host_tools.remote.picture import save_picture

    size = handheld.width, handheld.height
    drive(handheld, sys.stdin.buffer, lambda path: save_picture(*size, handheld.picture(), path))
