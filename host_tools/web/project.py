"""The project's own files, by their paths in a clone, whether this runs from one or a wheel."""

import io
import zipfile
from pathlib import Path

from host_tools.system import paths

_TOOLS = Path(__file__).parents[1]
_PACKAGED = _TOOLS / "web" / "project"
_ROOT = _PACKAGED if _PACKAGED.is_dir() else _TOOLS.parent
# pyproject.toml puts these into the wheel.
_REST = ("benchmarks", "docs", "enclosure", "harness", "tests")
_REST_FILES = ("LICENSE", "Makefile", "README.md", "pyproject.toml", "run.py")
_PLACES = {
    "host_tools": _TOOLS,
    **{name: _ROOT / name for name in _REST + _REST_FILES},
    **{
        f"firmware/{name}": paths.DRIVE / name
        for name in ("art", "code.py", "packs", "safemode.py")
    },
    **{f"firmware/lib/pyramid/{name}": paths.LIBRARY / name for name in ("core", "hardware", "ui")},
}
_LEFT_OUT = ("host_tools/drive/", "host_tools/web/project/")  # a wheel's places for the others


def files() -> dict[str, Path]:
    found = {}
    for top, place in _PLACES.items():
        for path in sorted(place.rglob("*")) if place.is_dir() else [place]:
            parts = path.relative_to(place).parts
            name = "/".join((top, *parts))
            is_litter = any(part.startswith((".", "__pycache__")) for part in parts)
            if path.is_file() and not is_litter and not name.startswith(_LEFT_OUT):
                found[name] = path
    return found


def archive(folder: str, title: str) -> bytes:
    """A ZIP of one of its folders, or with "" of it all, which unpacks as the folder `title`."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as zipped:
        for name, path in files().items():
            if Path(name).is_relative_to(folder):
                entry = zipfile.ZipInfo(Path(title, Path(name).relative_to(folder)).as_posix())
                zipped.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
