"""`pyramid play`: the game in a window or driven by lines, on the PC, the emulator or a board."""

import sys
from contextlib import ExitStack, closing
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer

from host_tools.cli.options import Rules, check_deal, parse_passes
from host_tools.decks import StockOrder, read_deck_file
from host_tools.packs import inspect_pack
from host_tools.remote.link import Handheld, Link
from host_tools.system import paths
from host_tools.system.errors import UserError
from pyramid.core.cards import MAX_DEAL
from pyramid.core.deals.shelf import number_of
from pyramid.hardware import boards

if TYPE_CHECKING:
    from host_tools.device.shelf import Shelf

app = typer.Typer()

Options = dict[str, int | str | None]
"""Those of the console's `start` command. None leaves one out."""

_TOO_OLD = "The game on this board is too old for that. Run `pyramid flash`."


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
        list[Path] | None, typer.Option(help="Deal from this seed pack, from the next game on.")
    ] = None,
    shelved: Annotated[
        str | None, typer.Option("--from", metavar="NAME", help="Play this pack of the shelf.")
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
    if shelved is not None and (game or pack or any_deal or no_guess or passes or rules):
        raise UserError(
            "--from deals from that pack, under its own rules. Leave out the options that choose "
            "deals, passes or rules."
        )
    if port and not (headless or game or shelved):
        raise UserError(
            "A board has its own screen, so --port needs --headless, or a game to start there: "
            "--deal, --deck, --level, --daily or --from."
        )
    if port and (uf2 or pack or state):
        raise UserError("--port plays the board as it is. Leave out --uf2, --pack and --state.")
    if any_deal and (pack or no_guess):
        other = "--pack" if pack else "--no-guess"
        raise UserError(f"{other} deals from a pack and --any-deal from none. Leave one out.")
    if game.keys() & {"level", "daily"} and (passes or rules):
        raise UserError("A level or a day has its own rules. Leave out --passes and --rules.")
    pass_count = None if passes is None else parse_passes(passes, (1, 2, 3) if pack else (1, 3))
    lent = None  # a pack to put on a shelf of its own, for this run
    if pack and not _stands_in(pack, pass_count, rules):
        if game or no_guess:
            raise UserError(f"{pack[0]} is played in order, under its own rules. Give it alone.")
        lent, pack, pass_count, rules = pack[0], None, None, None
    elif pack:
        pass_count = inspect_pack(pack[0]).passes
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
        options["pack"] = None if shelved is None else number_of(shelved.strip())
        _play_on_board(port, options, headless)
        return
    if not headless:
        from host_tools.window.run import require_display

        require_display()
        state = state or paths.data_dir()
    with ExitStack() as stack:
        home = state  # of the shelf
        if lent:
            home = Path(stack.enter_context(TemporaryDirectory(prefix="pyramid-")))
            shelved = inspect_pack(lent).name
            _shelf(home).add(lent.read_bytes(), shelved)
        if shelved is not None:
            home = home or paths.data_dir()
            options["pack"] = _number_on(home, shelved)
        handheld = stack.enter_context(closing(_handheld(board, uf2, state, pack or [], home)))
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


def _stands_in(packs: list[Path], passes: int | None, rules: Rules | None) -> bool:
    """Whether the pack can take the place of a shipped one. If not, it is played as on a shelf."""
    if len(packs) > 1:
        raise UserError(
            "play takes one --pack. For several, use `pyramid pack add FILE... --pc`, and choose "
            "among them under Packs in the menu."
        )
    pack = inspect_pack(packs[0])
    if passes not in (None, pack.passes):
        raise UserError(
            f"{packs[0]} was built with --passes {pack.passes or 'unlimited'}. "
            "Leave --passes out, or build a pack for the passes that you want."
        )
    if pack.passes != 2 and not pack.open_rules:
        return True
    own = Rules.OPEN if pack.open_rules else Rules.CLASSIC
    if rules not in (None, own):
        raise UserError(f"{packs[0]} was built with --rules {own}. Leave --rules out.")
    return False


def _shelf(home: Path) -> "Shelf":
    from host_tools.device.shelf import Shelf
    from host_tools.device.transport.volume import FolderVolume

    return Shelf(FolderVolume(home, is_mounted=False), lambda note: None)


def _number_on(home: Path, name: str) -> int:
    item = _shelf(home).find(name)
    if item.problem:
        raise UserError(f"The pack {item.name!r} is {item.problem}. Add it to the shelf again.")
    return number_of(item.name)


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
    board: str | None, uf2: Path | None, state: Path | None, packs: list[Path], home: Path | None
) -> Handheld:
    from host_tools.bundle.drive import check_board

    name = check_board(board or "pico")
    shelf = home and home / "packs"
    if uf2:
        from host_tools.emulator.handheld import EmulatedHandheld

        return EmulatedHandheld(uf2, board, state, packs, shelf=shelf)
    from host_tools.simulator import SimulatedHandheld

    return SimulatedHandheld(name, state, packs, shelf=shelf)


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
            raise UserError(_TOO_OLD)
    if "pack" in given and "pack" not in link.request("state").value:
        raise UserError(_TOO_OLD)
    if given:
        link.request(" ".join(["start", *(f"{name}={value}" for name, value in given.items())]))


def _drive(handheld: Handheld) -> None:
    from host_tools.remote.headless import play as drive
    from host_tools.remote.picture import save_picture

    size = handheld.width, handheld.height
    drive(handheld, sys.stdin.buffer, lambda path: save_picture(*size, handheld.picture(), path))
