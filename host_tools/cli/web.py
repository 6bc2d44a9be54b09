"""`pyramid web`: the game as a static site."""

import contextlib
import sys
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer()


@app.command()
def web(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to write it into.")],
    pack: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Start with this pack on the shelf. May be repeated."),
    ] = None,
    serve: Annotated[
        bool, typer.Option("--serve", help="Then serve it on this computer, until Ctrl-C.")
    ] = False,
    port: Annotated[int, typer.Option(min=0, max=65535, help="For --serve.")] = 8013,
) -> None:
    """Write the game as a site that any file host can serve."""
    from host_tools.web.serve import server
    from host_tools.web.site import write_site

    missing = write_site(folder, pack or ())
    print(f"Wrote the site to {folder}.", file=sys.stderr)
    if missing:
        print(
            f"It offers no UF2 for {len(missing)} of the boards' models, whose CircuitPython has "
            "not been downloaded. `make release` or `pyramid image` downloads it.",
            file=sys.stderr,
        )
    if serve:
        with server(folder, port) as running, contextlib.suppress(KeyboardInterrupt):
            print(f"http://127.0.0.1:{running.server_port}/", flush=True)
            running.serve_forever()
