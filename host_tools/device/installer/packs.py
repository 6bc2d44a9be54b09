"""The owner's packs, checked in full before they go onto a board."""

from collections.abc import Sequence
from pathlib import Path

from host_tools.bundle.drive import own_packs
from host_tools.device.dialog import Dialog


def verify_packs(packs: Sequence[Path], dialog: Dialog) -> list[str]:
    """Returns their paths on the drive."""
    for path in packs:
        from host_tools.packs.reader import inspect_pack, verify_pack

        with dialog.progress(f"Verifying {path.name}", inspect_pack(path).deals) as advance:
            verify_pack(path, advance)
    return list(own_packs(packs))
