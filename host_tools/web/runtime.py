"""What the page runs: MicroPython's WebAssembly build, and the firmware compiled for it."""

import io
import tarfile
import zlib
from collections.abc import Mapping
from pathlib import Path

from host_tools.bundle.compiler import for_micropython, module_name
from host_tools.system import npm, paths

MICROPYTHON = npm.Package(
    "@micropython/micropython-webassembly-pyscript",
    "1.27.0",
    "DnXx4EqxgkeaFESrS3uKrL7mLMk4mRTd0mMzaOd3HUSiZUOAE7t11uLnjf3ftF87N2xm4knHnWEKcVK4IYIUDA==",
)
# Its files, by their names in the site. Stock nginx has no type for .mjs, so browsers refuse it.
_FILES = {"micropython.js": "micropython.mjs", "micropython.wasm": "micropython.wasm"}
# The loader is published with its assertions on. This one runs at every Python call, and takes
# nearly half of the time.
_SELF_CHECK = b"assert(wasmTable.get(funcPtr)==func,"
_TOOLS = Path(__file__).parents[1]
_CONTENTS = (
    (paths.LIBRARY.parent, ("pyramid/core/**/*.py", "pyramid/ui/**/*.py")),
    (_TOOLS.parent, ("host_tools/web/browser/*.py", "host_tools/simulator/virtual.py")),
    (_TOOLS.parent, ("host_tools/packs/seals.py", "host_tools/packs/whole.py")),
    (paths.DRIVE, ("art/320x240*", "art/390x864*", "packs/*")),
)


def folder() -> Path:
    return paths.cache_dir() / f"micropython-webassembly-{MICROPYTHON.version}"


def files(shelf: Mapping[str, bytes]) -> dict[str, bytes]:
    """`shelf` has the packs that the site starts with, by their files' names."""
    if not all((folder() / name).is_file() for name in _FILES.values()):
        npm.install(MICROPYTHON, folder())
    fetched = {served: (folder() / name).read_bytes() for served, name in _FILES.items()}
    fetched["micropython.js"] = fetched["micropython.js"].replace(_SELF_CHECK, b"assert(true,")
    return fetched | {"game.bin": _game(shelf)}


def _game(shelf: Mapping[str, bytes]) -> bytes:
    """A compressed tar. Under a name such as .tgz, some hosts would have browsers inflate it."""
    contents = {"__future__.py": b"annotations = None\n"}  # which CircuitPython has built in
    contents |= {f"shelf/{name}": data for name, data in shelf.items()}
    for root, patterns in _CONTENTS:
        for path in (path for pattern in patterns for path in root.glob(pattern)):
            name = path.relative_to(root).as_posix()
            if path.suffix == ".py":
                compiled = for_micropython(module_name(name), path.read_text("utf-8"))
                contents[name.removesuffix(".py") + ".mpy"] = compiled
            else:
                contents[name] = path.read_bytes()
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name, data in sorted(contents.items()):
            entry = tarfile.TarInfo(name)  # with no date, so that one game gives the same bytes
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return zlib.compress(buffer.getvalue(), 9)
