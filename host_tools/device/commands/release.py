"""`make release`: every board's UF2s and ZIP, with their checksums and licence notices."""

import hashlib
from importlib import resources
from pathlib import Path
from typing import NamedTuple

from host_tools.device.commands.image import single_image, zip_archive
from host_tools.device.dialog import Dialog
from host_tools.device.installer import download
from host_tools.system.errors import UserError
from host_tools.system.files import write_whole
from pyramid.core.version import VERSION
from pyramid.hardware import boards

CHECKSUMS, NOTICES = "SHA256SUMS", "NOTICES.txt"


class Offer(NamedTuple):
    """One file of a release."""

    name: str
    board: str  # the profile
    model: boards.Model | None  # the board whose CircuitPython a UF2 holds; None for a ZIP


class Release(NamedTuple):
    written: list[Offer]
    missing: list[Offer]  # UF2s whose CircuitPython could not be had


def offers() -> list[Offer]:
    """The names carry no version, so that a link to the latest release keeps working."""
    found = []
    for board, profile in boards.PROFILES.items():
        for model in profile.models:
            variant = f"-for-{model.board_id}" if len(profile.models) > 1 else ""
            if model.flash:
                found.append(Offer(f"pyramid-{board}{variant}.uf2", board, model))
        found.append(Offer(f"pyramid-{board}.zip", board, None))
    return found


def write_release(folder: Path, dialog: Dialog | None = None, *, offline: bool = True) -> Release:
    """With `offline`, only CircuitPython images that are in the cache are used."""
    dialog = dialog or Dialog()
    release = Release([], [])
    files = {}
    for offer in offers():
        data = _build(offer, dialog, offline)
        if data:
            files[offer.name] = data
        (release.written if data else release.missing).append(offer)
    files[NOTICES] = _notices().encode()
    sums = [f"{hashlib.sha256(data).hexdigest()}  {name}\n" for name, data in sorted(files.items())]
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in (files | {CHECKSUMS: "".join(sums).encode()}).items():
        write_whole(folder / name, data)
    for offer in release.missing:  # or an earlier release's file would pass for this one's
        (folder / offer.name).unlink(missing_ok=True)
    return release


def _build(offer: Offer, dialog: Dialog, offline: bool) -> bytes | None:
    if not offer.model:
        return zip_archive(offer.board)
    board_id = offer.model.board_id
    try:
        image = download.cached(board_id) if offline else download.download(board_id, dialog)
    except UserError as error:
        dialog.note(str(error))
        return None
    return single_image(offer.board, image) if image else None


def _notices() -> str:
    text = resources.files("host_tools.bundle").joinpath("notices.txt").read_text("utf-8")
    return text.format(version=VERSION, circuitpython=download.RELEASE)
