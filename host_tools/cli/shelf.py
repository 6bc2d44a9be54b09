"""The `pack` commands for a shelf: add, remove and shelf."""

import json
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from host_tools.cli.options import Drive, JsonFlag, Pc, Port, State, game_folder
from host_tools.cli.pack import facts
from host_tools.cli.show import rules_text
from host_tools.packs import verify_pack
from host_tools.system.progress import progress_bar

if TYPE_CHECKING:
    from host_tools.device.shelf import Shelf

app = typer.Typer()


@app.command()
def add(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", readable=False)],
    port: Port = None,
    drive: Drive = None,
    state: State = None,
    pc: Pc = False,
) -> None:
    """Verify packs, and put them on a shelf. Each replaces one of its name, which is kept."""
    from host_tools.packs.shelving import playable_packs

    opening = _shelf(port, drive, state, pc, to_change=True)
    packs = playable_packs(files)
    for file, pack in packs.items():
        with progress_bar(f"Verifying {pack.name}", pack.deals) as advance:
            verify_pack(file, advance)
    with opening as shelf:
        for file, pack in packs.items():
            shelf.add(file.read_bytes(), pack.name)
            rules = rules_text(pack.passes, pack.open_rules)
            print(f"Added {pack.name}: {_about(pack.deals)}, {rules}.")


@app.command()
def remove(
    name: Annotated[str, typer.Argument(help="As `pack shelf` gives it.")],
    port: Port = None,
    drive: Drive = None,
    state: State = None,
    pc: Pc = False,
) -> None:
    """Take a pack off a shelf. The save keeps its place and wins."""
    with _shelf(port, drive, state, pc, to_change=True) as shelf:
        item = shelf.find(name)
        shelf.remove(item)
    print(f"Removed {item.name}.")


@app.command("shelf")
def list_shelf(
    port: Port = None,
    drive: Drive = None,
    state: State = None,
    pc: Pc = False,
    as_json: JsonFlag = False,
) -> None:
    """List the packs of a shelf."""
    with _shelf(port, drive, state, pc, to_change=False) as shelf:
        items = shelf.items()
    width = max((len(item.name) for item in items), default=0)
    for item in items:
        pack = item.summary
        if not pack:
            typer.echo(f"{item.file!r} is {item.problem}, so it cannot be played.", err=True)
        elif as_json:
            print(json.dumps(facts(pack)))
        else:
            rules = rules_text(pack.passes, pack.open_rules)
            print(f"{pack.name:{width}}  {_about(pack.deals):>13}  {rules}")
    if not items:
        typer.echo("The shelf is empty. `pyramid pack add FILE` fills it.", err=True)


def _about(deals: int) -> str:
    return f"{deals:,} deal{'s' * (deals != 1)}"


def _shelf(
    port: str | None, drive: Path | None, state: Path | None, pc: bool, *, to_change: bool
) -> AbstractContextManager["Shelf"]:
    from host_tools.device.commands.shelf import open_shelf
    from host_tools.device.connect import Bench
    from host_tools.device.dialog import TerminalDialog

    folder = game_folder(port or drive, state, pc)
    return open_shelf(Bench(TerminalDialog()), port, drive, folder, to_change=to_change)
