"""A progress bar on standard error, for work that may turn out to be long."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

_SECONDS_BETWEEN_LINES = 5
_SECONDS_OF_PACE = 3600  # so that steps which come seldom still give a time left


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
        speed_estimate_period=_SECONDS_OF_PACE,
        transient=True,
        disable=hidden,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task(label, total=total)
        yield lambda amount: bar.update(task, advance=amount)


def _lines(label: str, total: int) -> Callable[[int], None]:
    started = shown = time.monotonic()
    done = 0

    def advance(amount: int) -> None:
        nonlocal done, shown
        done += amount
        if time.monotonic() - shown >= _SECONDS_BETWEEN_LINES:
            shown = time.monotonic()
            seconds = round((shown - started) * (total - done) / (done or 1))
            left = f"{'about' if done else 'probably over'} {timedelta(seconds=seconds)} left"
            print(f"{label}: {done:,} of {total:,} ({done / total:.0%}), {left}", file=sys.stderr)

    return advance
