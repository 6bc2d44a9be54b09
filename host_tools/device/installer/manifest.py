"""The record that an install leaves on the drive, and the guard that stands in while it runs."""

import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from host_tools.bundle.drive import LIBRARY
from host_tools.device.installer.settings import wiring_in
from host_tools.device.onboard import script
from host_tools.device.transport.volume import Checksum, Volume
from pyramid.core.version import VERSION

MANIFEST = f"{LIBRARY}/installed.json"
GUARD = "code.txt"
_GUARD_MARK = b"# Pyramid Solitaire: this install is incomplete."
_FORMAT = 1


@dataclass
class Manifest:
    version: str
    board: str
    files: dict[str, Checksum]
    own: list[str] = field(default_factory=list)  # those that came from --pack

    def encode(self) -> bytes:
        return json.dumps({"format": _FORMAT, **vars(self)}, separators=(",", ":")).encode()

    def vouches_for(self, path: str, checksum: Checksum) -> bool:
        """Whether a file is just as these tools shipped it, and so can be had again."""
        return self.files.get(path) == checksum and path not in self.own


def with_manifest(files: Mapping[str, bytes], board: str, own: Collection[str]) -> dict[str, bytes]:
    sums = {path: Checksum.of(data) for path, data in files.items()}
    return {**files, MANIFEST: Manifest(VERSION, board, sums, sorted(own)).encode()}


def read_manifest(volume: Volume) -> Manifest | None:
    """None if there is none that can be read. Later formats may add keys but keep these."""
    try:
        fields = json.loads(volume.read(MANIFEST) or b"")
        files = {path: Checksum(*value) for path, value in fields["files"].items()}
        return Manifest(str(fields["version"]), str(fields["board"]), files, list(fields["own"]))
    except (ValueError, TypeError, KeyError, AttributeError):
        return None


def guard_program(board: str, settings: bytes = b"") -> bytes:
    profile = wiring_in(settings, board)[0]
    commands, origin = profile.start_up()
    sequence = b"".join(bytes([data[0], len(data) - 1]) + data[1:] for data in commands)
    lit_low = profile.screen.get("lit_low", False)
    panel = profile.panel and (profile.panel, sequence, profile.size, origin, lit_low)
    return f"{script('guard')}\n\nguard({panel!r})\n".encode()


def is_incomplete(volume: Volume) -> bool:
    return (volume.read(GUARD) or b"").startswith(_GUARD_MARK)
