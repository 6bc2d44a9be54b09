"""Compiles firmware to .mpy, after making it take less of the chip's heap."""

import functools
import subprocess
import tempfile
from importlib import import_module
from pathlib import Path

from host_tools.compiler.constants import inline_constants, is_internal
from host_tools.compiler.names import shorten_parameters, shorten_private_names, unname_strings
from host_tools.compiler.types import strip_typing
from host_tools.errors import UserError

_TRANSIENT = (
    "hardware.boards", "hardware.settings", "ui.deal", "ui.options", "ui.pause", "ui.settings",
    "ui.statistics", "ui.victory",
)  # fmt: skip


@functools.lru_cache(maxsize=512)
def compile_library_module(path: str, text: str) -> bytes:
    """Compile a file of lib/pyramid. Tracebacks give its module's name, which the chip has."""
    module = "pyramid." + path.removesuffix(".py").replace("/", ".")
    try:
        text = shorten_private_names(inline_constants(module, strip_typing(text)))
        if is_internal(module):
            text = shorten_parameters(text)
        if module.removeprefix("pyramid.") in _TRANSIENT:
            text = unname_strings(text)
    except SyntaxError as error:
        raise _refusal(path, error) from None
    return _mpy_cross(module.removesuffix(".__init__"), text)


def compile_module(name: str, text: str) -> bytes:
    """Compile any other source."""
    try:
        return _mpy_cross(name, strip_typing(text))
    except SyntaxError as error:
        raise _refusal(name, error) from None


def _refusal(name: str, error: SyntaxError) -> UserError:
    where = name if error.filename == "<unknown>" else error.filename
    return UserError(f"Cannot compile {where}, line {error.lineno}: {error.msg}.")


def _mpy_cross(name: str, text: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "module.py")
        source.write_bytes(text.encode())
        compiler = import_module("mpy_cross").run(
            "-s", name, str(source), stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        complaint = compiler.communicate()[0]
        if compiler.returncode:
            detail = " ".join(complaint.replace(str(source), name).split("\n")[1:]).strip()
            raise UserError(f"mpy-cross cannot compile {name}: {detail or complaint.strip()}")
        # CircuitPython's format is MicroPython's, but for the first byte.
        return b"C" + source.with_suffix(".mpy").read_bytes()[1:]
