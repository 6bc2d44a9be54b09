"""The `pyramid` command: gathers the subcommands and turns failures into short messages."""

import sys
from typing import Annotated

import typer

from host_tools.cli import devices, emulate, image, journey, pack, play, shelf, solve, web
from host_tools.system import streams
from host_tools.system.errors import UserError
from pyramid.core.version import VERSION

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # the boxed help puts a type beside every flag, as if it took a value
)
for module in (play, web, journey, solve, devices, image, emulate):
    app.add_typer(module.app)
pack.app.add_typer(shelf.app)
app.add_typer(pack.app, name="pack")


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"pyramid {VERSION}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Pyramid Solitaire: play it, solve it, pack it and put it on a handheld."""


def main() -> None:
    try:
        with streams.guarded():
            app()
    except BrokenPipeError:  # the reader has seen enough, as `head` does
        sys.exit(1)
    except UserError as error:
        sys.exit(f"pyramid: {error}")
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        sys.exit(f"pyramid: {where}{error.strerror or error}")
