"""Scripts that run on a board, under CircuitPython. The PC only reads them as text."""

from importlib import resources

from host_tools.compiler.types import strip_typing


def script(name: str) -> str:
    return strip_typing(resources.files(__name__).joinpath(f"{name}.py").read_text("utf-8"))
