"""Reads and sets PYRAMID_BOARD in settings.toml, leaving every other byte as it is.

A TOML library would refuse or reflow files that CircuitPython's own line reader accepts.
"""

import re

SETTINGS = "settings.toml"
_KEY = re.compile(rb"""^[ \t]*PYRAMID_BOARD[ \t]*=[ \t]*("[^"\r\n]*"|[^\r\n#]*)""", re.MULTILINE)
_TABLE = re.compile(rb"^[ \t]*\[", re.MULTILINE)


def _top(text: bytes) -> int:
    """Where the first table begins. CircuitPython reads no further."""
    table = _TABLE.search(text)
    return table.start() if table else len(text)


def board_in(text: bytes) -> str | None:
    match = _KEY.search(text, 0, _top(text))
    return match[1].strip(b"\"' \t").decode(errors="replace") if match else None


def with_board(text: bytes, board: str) -> bytes:
    top = _top(text)
    value = f'"{board}"'.encode()
    if match := _KEY.search(text, 0, top):
        return text[: match.start(1)] + value + text[match.end(1) :]
    end = b"\r\n" if b"\r\n" in text else b"\n"
    gap = end if top and not text[:top].endswith(b"\n") else b""
    return text[:top] + gap + b"PYRAMID_BOARD = " + value + end + text[top:]
