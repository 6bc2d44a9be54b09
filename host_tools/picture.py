"""The panel's pixels as a picture."""

from pathlib import Path

from PIL import Image

from host_tools.errors import UserError
from host_tools.link import Link, read_screen


def to_image(width: int, height: int, pixels: bytes) -> Image.Image:
    """An RGB image from big-endian RGB565."""
    swapped = bytearray(len(pixels))
    swapped[0::2], swapped[1::2] = pixels[1::2], pixels[0::2]
    return Image.frombytes("RGB", (width, height), bytes(swapped), "raw", "BGR;16")


def save_screenshot(link: Link, path: Path) -> None:
    image = to_image(*read_screen(link))
    try:
        image.save(path, "PNG")
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror or error}.") from None
