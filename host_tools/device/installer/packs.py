"""The owner's packs that stand in for shipped ones: checked before they go on, shelved after."""

import tempfile
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from host_tools.bundle.drive import own_packs
from host_tools.device.dialog import Dialog
from host_tools.device.installer.manifest import read_manifest
from host_tools.device.shelf import Shelf
from host_tools.device.transport.volume import Volume
from host_tools.packs.reader import inspect_pack, verify_pack
from host_tools.system.errors import UserError


def verify_packs(packs: Sequence[Path], dialog: Dialog) -> list[str]:
    """Returns their paths on the drive."""
    for path in packs:
        with dialog.progress(f"Verifying {path.name}", inspect_pack(path).deals) as advance:
            verify_pack(path, advance)
    return list(own_packs(packs))


def displaced(volume: Volume, files: Mapping[str, bytes]) -> list[bytes]:
    """Those that an earlier install put on the drive, and that `files` will replace."""
    try:
        manifest = read_manifest(volume)
        held = {path: volume.read(path) for path in (manifest.own if manifest else ())}
    except OSError:  # the install will meet it again, and explain it
        return []
    return [data for path, data in held.items() if data and data != files.get(path)]


def shelve(volume: Volume, packs: Iterable[bytes], dialog: Dialog) -> None:
    """The install has kept a copy of each on the PC, so a failure here loses nothing."""
    for data in packs:
        try:
            with tempfile.TemporaryDirectory() as folder:
                path = Path(folder, "Own pack.pack")
                path.write_bytes(data)
                pack = inspect_pack(path)
            name = pack.name
            if name == path.stem:
                name = f"Own {pack.deals} from deal {pack.first_deal}"
            Shelf(volume, dialog.note).add(data, name)
            dialog.note(f"The pack of an earlier --pack is now on the shelf, as {name!r}.")
        except (UserError, OSError) as error:
            dialog.note(f"The pack of an earlier --pack could not go on the shelf: {error}")
