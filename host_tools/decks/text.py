"""Turns a file, however it was saved, into numbered lines of text."""

import re
from collections.abc import Iterator, Sequence
from typing import BinaryIO

from host_tools.system.errors import UserError
from host_tools.system.text import decode

MAX_BYTES = 20_000_000
MAX_LINE_CHARACTERS = 4000
# These bound one deck with its notes, and what stands before the second deck of a batch.
MAX_DECK_LINES, MAX_DECK_LENGTH = 300, 20_000

_DOCUMENTS = (b"PK\3\4", b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0")


class DeckError(UserError):
    """Input that is not a deck, or could be more than one."""

    read: Sequence[str] = ()  # the cards as they were read, in lines to show


def read_text(stream: BinaryIO) -> str:
    data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise DeckError(
            f"The input is too large: the limit is {MAX_BYTES // 10**6} MB, "
            "which is over 120,000 decks. Split it into smaller files."
        )
    text = decode(data).rstrip("\0\x1a")
    if "\0" in text or data.startswith(_DOCUMENTS):
        raise DeckError("This is not a text file. Save the deck as plain text or CSV.")
    return re.sub("\r\r?\n|[\r\x85\u2028\u2029]", "\n", text)


def numbered_lines(text: str, first: int = 1) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, numbered as an editor shows them."""
    number, counted = first, 0
    for match in re.finditer(r"\S.*", text):
        number += text.count("\n", counted, match.start())
        counted = match.start()
        yield number, match[0]
