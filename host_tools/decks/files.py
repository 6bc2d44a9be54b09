"""Reads a deck's file or standard input, and names it in any refusal."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from host_tools.decks.batch import is_batch
from host_tools.decks.piles import StockOrder
from host_tools.decks.reader import read_deck
from host_tools.decks.text import DeckError, read_text


def name_of(file: str | Path) -> str:
    return "standard input" if file == "-" else str(file)


@contextmanager
def opened(file: str | Path) -> Iterator[str]:
    """The text of a file, or of standard input for `-`. A `DeckError` within gets its name."""
    if file == "-" and sys.stdin.isatty():
        end = "Ctrl+Z and Enter" if sys.platform == "win32" else "Ctrl+D"
        print(f"Type or paste the deck, then press {end}.", file=sys.stderr)
    try:
        with nullcontext(sys.stdin.buffer) if file == "-" else open(file, "rb") as stream:
            text = read_text(stream)
        yield text
    except OSError as error:
        raise DeckError(
            f"Cannot read {name_of(file)}: {error.strerror}. Name a deck's file, or use --deal N."
        ) from error
    except DeckError as error:
        raise DeckError(f"{name_of(file)}: {refusal(error)}") from error


def refusal(error: DeckError) -> str:
    """The message, and under it the cards as they were read."""
    return "\n".join([str(error), *(["", "What was read:", *error.read] if error.read else [])])


def read_deck_file(file: str | Path, stock_order: StockOrder | None = None) -> bytes:
    """The 52 cards of a file that holds one whole deck, in the order of `deal_cards`."""
    with opened(file) as text:
        if is_batch(text):
            raise DeckError("This holds several decks. Put the one to play in a file of its own.")
        return read_deck(text, stock_order)
