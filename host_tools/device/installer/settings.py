"""Sets what the game needs in settings.toml, leaving every other key as it is.

A TOML library would refuse or reflow files that CircuitPython's own line reader accepts.
"""

import re
from collections.abc import Mapping

from host_tools.system.text import decode
from pyramid.hardware.boards import PROFILES, Profile
from pyramid.hardware.settings import Settings, read_keys
from pyramid.ui.platform import SetupError

SETTINGS = "settings.toml"
_LINE_START = b"PYRAMID_BOARD = "
_KEY = re.compile(rb"""(?im)^[ \t]*PYRAMID_BOARD[ \t]*=[ \t]*("[^"\r\n]*"|[^\r\n#]*)""")
CALL_STACK = 2048  # bytes, as CircuitPython 10 gives a program; 9 gives it 1,536
_STACK_LINE = b"CIRCUITPY_PYSTACK_SIZE = %d" % CALL_STACK
_STACK_KEY = re.compile(rb"^[ \t]*CIRCUITPY_PYSTACK_SIZE[ \t]*=", re.MULTILINE)
_TABLE = re.compile(rb"^[ \t]*\[", re.MULTILINE)


def readable(data: bytes) -> bytes:
    """The same text as CircuitPython can read it: UTF-8, with no mark before its first key."""
    owners, key, rest = data.partition(_LINE_START)
    if key and b"\0" in owners:  # the first release added its line to a UTF-16 file as ASCII
        text = readable(owners[: len(owners) // 2 * 2])  # less the line end that came with it
        return text if _KEY.search(text) else _with_line(text, key + rest.rstrip())
    text = decode(data).encode().replace(b"\0", b"")  # PowerShell's >> adds UTF-16 to any file
    return text if b"\n" in text else text.replace(b"\r", b"\n")


def _top(text: bytes) -> int:
    """Where the first table begins. CircuitPython reads no further."""
    table = _TABLE.search(text)
    return table.start() if table else len(text)


def board_in(text: bytes) -> str:
    """As the game reads it."""
    return keys_in(text).get("BOARD", "").lower()


def with_board(text: bytes, board: str) -> bytes:
    """Also the size of the call stack, unless the owner has chosen one."""
    value = f'"{board}"'.encode()
    if match := _KEY.search(text, 0, _top(text)):
        text = text[: match.start(1)] + value + text[match.end(1) :]
    else:
        text = _with_line(text, _LINE_START + value)
    return text if _STACK_KEY.search(text, 0, _top(text)) else _with_line(text, _STACK_LINE)


def key_line(key: str, value: str) -> str:
    return f'PYRAMID_{key} = "{value}"'


def with_keys(text: bytes, values: Mapping[str, str]) -> bytes:
    """Each of these keys, less its prefix, in place of any line for it. An empty one only goes."""
    for key, value in values.items():
        old = rb"(?im)^[ \t]*PYRAMID_%s[ \t]*=.*\n?" % key.encode()
        text = re.sub(old, b"", text)
        if value:
            text = _with_line(text, key_line(key, value).encode())
    return text


def keys_in(text: bytes) -> dict[str, str]:
    return read_keys(text.splitlines())


def wiring_in(text: bytes, board: str) -> tuple[Profile, list[str]]:
    """A profile with what the keys change in it, and what the game would say of them."""
    try:
        chosen = Settings(PROFILES[board].ids[0], keys_in(text) | {"BOARD": board})
    except SetupError as fault:  # then the game drives no panel
        profile = Settings(PROFILES[board].ids[0], {"BOARD": board}).profile
        profile.panel = None
        return profile, [str(fault)]
    return chosen.profile, [*map(str, chosen.faults), *chosen.unknown]


def _with_line(text: bytes, line: bytes) -> bytes:
    top = _top(text)
    end = b"\r\n" if b"\r\n" in text else b"\n"
    gap = end if top and not text[:top].endswith(b"\n") else b""
    return text[:top] + gap + line + end + text[top:]
