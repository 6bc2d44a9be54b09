"""Gathers the site's files, and writes them into a folder."""

import hashlib
import json
import shutil
from collections.abc import Sequence
from pathlib import Path

from host_tools.device.commands.release import Offer, write_release
from host_tools.packs import verify_pack
from host_tools.packs.seals import named
from host_tools.packs.shelving import playable_packs
from host_tools.system.errors import UserError
from host_tools.system.files import write_whole
from host_tools.web import downloads, guide, icons, project, runtime
from host_tools.web.browser import shelf
from pyramid.core.version import VERSION

_WORKER = "sw.js"
_MARK = "pyramid-site.txt"


def write_site(folder: Path, packs: Sequence[Path] = ()) -> list[Offer]:
    """Returns the install files that are left out, since their CircuitPython is not at hand."""
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file. Name a folder for the site.")
    is_ours = (folder / _MARK).exists()
    if (folder / "index.html").exists() and not is_ours:
        raise UserError(f"{folder} holds another site. Name a new or an empty folder.")
    game = runtime.files(_shelf(packs)) | icons.icons()
    folder.mkdir(parents=True, exist_ok=True)
    write_whole(folder / _MARK, f"Pyramid {VERSION}, written by `pyramid web`.\n".encode())
    release = write_release(folder / downloads.FOLDER)
    page = {
        path.name: path.read_text("utf-8") for path in Path(__file__).with_name("page").iterdir()
    }
    worker = page.pop(_WORKER)
    page["index.html"] = _fill(
        page["index.html"],
        modules=_preloads([*game, *page]),
        downloads=downloads.listing(release, ""),
        version=VERSION,
    )
    game |= {name: text.encode() for name, text in page.items()}
    digest = hashlib.sha256(b"".join(game[name] for name in sorted(game))).hexdigest()[:16]
    worker = _fill(worker, digest=digest, files=json.dumps(sorted(game)))
    rest = guide.pages(release)
    rest[f"{downloads.FOLDER}/{downloads.SOURCE}"] = project.archive("", "pyramid")
    # The worker is last: a browser that sees a new one fetches all the rest again.
    for name, data in (game | rest | {_WORKER: worker.encode()}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(folder / name, data)
    if is_ours:
        _remove_pyodide(folder)
    return release.missing


def _shelf(packs: Sequence[Path]) -> dict[str, bytes]:
    files = {}
    for path, pack in playable_packs(packs, shelf.MOST_BYTES).items():
        verify_pack(path)
        files[shelf.file_of(pack.name)] = named(path.read_bytes(), pack.name)
    return files


def _preloads(names: list[str]) -> str:
    """Or each module would be asked for only once the one that imports it had come."""
    modules = sorted(name for name in names if name.endswith(".js") and name != "failure.js")
    return "\n".join(f'<link rel="modulepreload" href="{name}">' for name in modules)


def _remove_pyodide(folder: Path) -> None:
    """What an earlier release ran on, if its site is being written over."""
    shutil.rmtree(folder / "pyodide", ignore_errors=True)
    for name in ("game.zip", "sharing.js"):
        (folder / name).unlink(missing_ok=True)


def _fill(template: str, **values: str) -> str:
    for name, value in values.items():
        template = template.replace(f"@{name.upper()}@", value)
    return template
