"""A progress bar on standard error, for work that may turn out to be long."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_SECONDS_BETWEEN_LINES = 5


@contextmanager
def progress_bar(label: str, total: int, hidden: bool = False) -> Iterator[Callable[[int], None]]:
    """Yields a function to call with each further amount done. A log gets plain lines instead."""
    if not sys.stderr.isatty():
        yield _lines(label, total)
        return
    from rich import progress
    from rich.console import Console

    with progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
        disable=hidden,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task(label, total=total)
        yield lambda amount: bar.advance(task, amount)


def _lines(label: str, total: int) -> Callable[[int], None]:
    done, shown = 0, time.monotonic()

    def advance(amount: int) -> None:
        nonlocal done, shown
        done += amount
        if time.monotonic() - shown >= _SECONDS_BETWEEN_LINES:
            shown = time.monotonic()
            print(f"{label}: {done:,} of {total:,} ({done / total:.0%})", file=sys.stderr)

    return advance
