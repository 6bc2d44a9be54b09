"""Compares the game's files on a drive with what they should be."""

from host_tools.bundle import drive as bundle
from host_tools.device.installer import settings
from host_tools.device.installer.install import read_settings
from host_tools.device.installer.manifest import is_incomplete, read_manifest
from host_tools.device.transport.volume import Checksum, Volume
from host_tools.system.errors import UserError
from pyramid.hardware.boards import NAMES


def differences(volume: Volume, board: str | None) -> tuple[int, list[str]]:
    """How many files there should be, and what is wrong with them.

    That is by the install's own record, or for files copied by hand, by this PC's.
    """
    if is_incomplete(volume):
        raise UserError("The install is incomplete. Run `pyramid flash` again.")
    present = volume.files_under(bundle.LIBRARY)
    if manifest := read_manifest(volume):
        expected = manifest.files
    elif present and (name := board or settings.board_in(read_settings(volume))) in NAMES:
        source = f"{bundle.LIBRARY}/hardware/main.py" in present
        roomy = not any(path.endswith(".mpy") for path in present)
        size = settings.wiring_in(read_settings(volume), name)[0].size
        files = bundle.bundle(name, source=source, roomy=roomy, size=size)
        expected = {path: Checksum.of(data) for path, data in files.items()}
    else:
        raise UserError("The game is not installed. Run `pyramid flash`.")
    found = volume.checksums(expected)
    faults = [
        f"{path} {'differs' if path in found else 'is missing'}"
        for path in expected
        if found.get(path) != expected[path]
    ]
    faults += [
        f"{path} hides its .mpy"
        for path in present
        if path.endswith(".py") and path[:-2] + "mpy" in expected
    ]
    return len(expected), faults
