"""Gathers the site's files, and writes them into a folder."""

import hashlib
import html
import io
import json
import zipfile
from collections.abc import Iterable
from pathlib import Path

from host_tools.device.commands.image import REPLACES_FILES
from host_tools.device.commands.release import CHECKSUMS, NOTICES, Offer, write_release
from host_tools.system import npm, paths
from host_tools.system.errors import UserError
from host_tools.system.files import write_whole
from host_tools.web import guide, icons
from pyramid.core.version import VERSION
from pyramid.hardware import boards

PYODIDE = npm.Package(
    "pyodide",
    "314.0.8",
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ==",
)
_RUNTIME = (
    "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json",
)  # fmt: skip
_HERE = Path(__file__).parent
_WORKER = "sw.js"
_MARK = "pyramid-site.txt"


def write_site(folder: Path) -> list[Offer]:
    """Returns the install files that are left out, since their CircuitPython is not at hand."""
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file. Name a folder for the site.")
    if (folder / "index.html").exists() and not (folder / _MARK).exists():
        raise UserError(f"{folder} holds another site. Name a new or an empty folder.")
    game = _runtime() | icons.icons() | {"game.zip": _game_archive()}
    folder.mkdir(parents=True, exist_ok=True)
    write_whole(folder / _MARK, f"Pyramid {VERSION}, written by `pyramid web`.\n".encode())
    release = write_release(folder / "downloads")
    page = {path.name: path.read_text("utf-8") for path in (_HERE / "page").iterdir()}
    worker = page.pop(_WORKER)
    page["index.html"] = _fill(
        page["index.html"],
        downloads=_downloads(release.written),
        replaces=html.escape(REPLACES_FILES),
        bytes=str(sum(len(data) for name, data in game.items() if name.endswith(("wasm", "zip")))),
        version=VERSION,
    )
    game |= {name: text.encode() for name, text in page.items()}
    digest = hashlib.sha256(b"".join(game[name] for name in sorted(game))).hexdigest()[:16]
    worker = _fill(worker, digest=digest, files=json.dumps(sorted(game)))
    # The worker is last: a browser that sees a new one fetches all the rest again.
    for name, data in (game | guide.pages() | {_WORKER: worker.encode()}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(folder / name, data)
    return release.missing


def runtime_folder() -> Path:
    return paths.cache_dir() / f"{PYODIDE.name}-{PYODIDE.version}"


def _runtime() -> dict[str, bytes]:
    folder = runtime_folder()
    if not all((folder / name).is_file() for name in _RUNTIME):
        npm.install(PYODIDE, folder)
    return {f"pyodide/{name}": (folder / name).read_bytes() for name in _RUNTIME}


def _game_archive() -> bytes:
    """The firmware's source, its art and packs, and the browser's platform."""
    tools = _HERE.parent
    files = {"micropython.py": _HERE / "browser" / "micropython.py"}
    for root, patterns in (
        (paths.LIBRARY.parent, ("pyramid/core/**/*.py", "pyramid/ui/**/*.py")),
        (tools.parent, ("host_tools/web/browser/*.py", "host_tools/simulator/virtual.py")),
        (paths.DRIVE, ("art/320x240*", "art/390x864*", "packs/*")),
    ):
        for pattern in patterns:
            files |= {path.relative_to(root).as_posix(): path for path in root.glob(pattern)}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):  # with no date, so that the same game gives the same bytes
            archive.writestr(zipfile.ZipInfo(name), files[name].read_bytes(), zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _downloads(offers: Iterable[Offer]) -> str:
    links: dict[str, list[str]] = {}
    for offer in offers:
        words = f"UF2 for {offer.model.title}" if offer.model else "ZIP"
        link = f'<a href="downloads/{offer.name}" download>{html.escape(words)}</a>'
        links.setdefault(offer.board, []).append(link)
    rows = [
        f"<dt>{html.escape(boards.PROFILES[board].title)}</dt><dd>{' '.join(found)}</dd>"
        for board, found in links.items()
    ]
    extras = f'<a href="downloads/{CHECKSUMS}">Checksums</a> '
    extras += f'<a href="downloads/{NOTICES}">Licences</a>'
    return "\n".join([*rows, f"<dt>For all of them</dt><dd>{extras}</dd>"])


def _fill(template: str, **values: str) -> str:
    for name, value in values.items():
        template = template.replace(f"@{name.upper()}@", value)
    return template
