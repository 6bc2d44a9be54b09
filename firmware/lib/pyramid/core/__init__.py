"""The game without a screen or hardware, and the way in which all of its code is loaded.

It would not fit in the chip's heap at once, so most of it is borrowed for the time being.
"""

import sys

_kept: list[str] = []


class Borrowed:
    """What is imported inside `with Borrowed():` stays in the heap only while it is in use.

    Modules that were there before stay, and so do folders. With `keep`, all stays until `let_go`.
    Borrow before changing anything, so that what finds no room can be tried again.
    """

    def __init__(self, keep: bool = False) -> None:
        self._keep = keep

    def __enter__(self) -> None:
        self._before = tuple(sys.modules)  # a set would need a larger hole in the heap

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        if len(sys.modules) > len(self._before):
            # On a PC another thread may be importing. On the chip a copy may not fit.
            names = tuple(sys.modules) if sys.implementation.name == "cpython" else sys.modules
            added = [n for n in names if n.startswith("pyramid.") and n not in self._before]
            if self._keep:
                _kept.extend(added)
            else:
                _forget(added)


def let_go() -> None:
    """Give back the code that was kept."""
    _forget(_kept)
    _kept.clear()


def _forget(names: list[str]) -> None:
    modules = sys.modules
    for name in names:
        if name in modules and not hasattr(modules[name], "__path__"):
            del modules[name]
            folder, _, module = name.rpartition(".")
            if hasattr(modules[folder], module):
                delattr(modules[folder], module)
