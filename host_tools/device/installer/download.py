"""Fetches the official CircuitPython image for a board."""

import contextlib
import http.client
import os
import ssl
import urllib.error
import urllib.request
from pathlib import Path

import certifi

from host_tools.bundle.uf2 import LARGEST
from host_tools.device.dialog import Dialog
from host_tools.device.installer.uf2 import Image, parse_image, read_image
from host_tools.device.transport.clock import Deadline, scaled
from host_tools.system import paths
from host_tools.system.errors import UserError
from host_tools.system.files import write_whole

RELEASE = "10.0.3"  # the newest that the game is tested on
OFFICIAL = "https://downloads.circuitpython.org/bin"


def image_url(board_id: str, base: str = "") -> str:
    base = (base or os.environ.get("PYRAMID_MIRROR") or OFFICIAL).rstrip("/")
    return f"{base}/{board_id}/en_US/adafruit-circuitpython-{board_id}-en_US-{RELEASE}.uf2"


def cached(board_id: str) -> Image | None:
    """The image that an earlier download left, if it is sound."""
    try:
        return _checked(read_image(_cache_file(board_id)), board_id)
    except UserError:
        return None


def download(board_id: str, dialog: Dialog) -> Image:
    if image := cached(board_id):
        return image
    url = image_url(board_id)
    image = _checked(parse_image(url, _fetch(url, board_id, dialog)), board_id)
    with contextlib.suppress(OSError):  # the cache only saves time
        paths.cache_dir().mkdir(parents=True, exist_ok=True)
        write_whole(_cache_file(board_id), image.data)
    return image


def obtain(board_id: str, dialog: Dialog, *, agreed: bool, need: str) -> Image:
    """Download with consent. `need` begins the error if there is none."""
    question = f"Download CircuitPython {RELEASE} from {image_url(board_id)}?"
    if not (agreed or dialog.confirm(question)):
        raise UserError(
            f"{need}. Add --download to fetch it, or get it from "
            f"circuitpython.org/board/{board_id} and give it with --uf2 FILE."
        )
    return download(board_id, dialog)


def tls_context() -> ssl.SSLContext:
    """Trusts the system's roots and certifi's: python.org's Python on a Mac comes with none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def _cache_file(board_id: str) -> Path:
    return paths.cache_dir() / image_url(board_id).rpartition("/")[2]


def _checked(image: Image, board_id: str) -> Image:
    image.check_fits([board_id])
    if image.version != RELEASE:
        raise UserError(f"{image.name} is not CircuitPython {RELEASE}. Give an image with --uf2.")
    return image


def _fetch(url: str, board_id: str, dialog: Dialog) -> bytes:
    data = bytearray()
    deadline = Deadline(600)
    try:
        with urllib.request.urlopen(url, timeout=scaled(20), context=tls_context()) as response:
            length = int(response.headers.get("Content-Length") or 0)
            with dialog.progress("Downloading", length) as advance:
                while chunk := response.read1(1 << 16):
                    data += chunk
                    advance(len(chunk))
                    if len(data) > LARGEST or deadline.passed:
                        raise OSError("too large or too slow")
    except (OSError, ValueError, http.client.HTTPException) as error:
        reason = error.reason if type(error) is urllib.error.URLError else error
        check = "the connection"
        if isinstance(reason, ssl.SSLCertVerificationError):
            check = "this PC's clock, and that it trusts the certificate of any proxy"
        raise UserError(
            f"Cannot download {url} ({reason}). Check {check}, or get the .uf2 from "
            f"circuitpython.org/board/{board_id} and give it with --uf2."
        ) from None
    return bytes(data)
