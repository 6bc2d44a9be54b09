"""Compiles firmware to .mpy, with mpy-cross as it comes."""

import functools
import subprocess
import tempfile
from importlib import import_module
from pathlib import Path

from host_tools.system.errors import UserError


@functools.lru_cache(maxsize=512)
def for_micropython(name: str, text: str) -> bytes:
    """`name` stands for the file in tracebacks."""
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
        return source.with_suffix(".mpy").read_bytes()


def compile_module(name: str, text: str) -> bytes:
    """For CircuitPython, whose format is MicroPython's but for the first byte."""
    return b"C" + for_micropython(name, text)[1:]


def compile_library_module(path: str, text: str) -> bytes:
    """Compile a file of lib/pyramid. Tracebacks give its module's name, which the chip has."""
    return compile_module(module_name(f"pyramid/{path}"), text)


def module_name(path: str) -> str:
    return path.removesuffix(".py").replace("/", ".").removesuffix(".__init__")
