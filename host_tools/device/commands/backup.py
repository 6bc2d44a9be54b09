"""`pyramid backup` and `restore`. A backup file is the game's own export (docs/formats.md)."""

import base64
import binascii
from pathlib import Path

from host_tools.remote.link import Link
from host_tools.saves.folder import NVM_FILE, SaveFile
from host_tools.saves.nvm import Rp2Nvm, SamdNvm
from host_tools.system.errors import UserError
from host_tools.system.files import explained, write_whole
from host_tools.system.keep import keep
from pyramid.core.ledger import PASS_SETTINGS, PLAYED, WON, Ledger, stats_row
from pyramid.core.saves import FRESH, LOADED, NEWER, SaveError, Saver
from pyramid.core.saves.journal import HEADER

_STAGE_BYTES = 120  # as base64, it fits a request
_LARGEST = 1 << 14
_KEPT = "pyramid.save"


def decode(data: bytes) -> Ledger:
    """Check a backup with the game's own code. Raises SaveError."""
    ledger = Ledger()
    _saver(Rp2Nvm(), ledger).restore(data)
    return ledger


def contents(data: bytes) -> object:
    """What a backup holds but for the clock, which runs on, for comparing two of them."""
    ledger = decode(data)
    game = ledger.game
    played = game and (game.cards, game.rules.passes, game.rules.open, game.moves, game.log)
    return ledger.values, played


def from_nvm(data: bytes) -> bytes | None:
    """A backup of the save in a whole nvm, such as a `--state` folder's, if this game reads it."""
    if len(data) not in (Rp2Nvm.SIZE, SamdNvm.SIZE):
        return None
    saver = _saver(bytearray(data))
    return saver.export() if saver.status == LOADED else None


def _saver(nvm: Rp2Nvm | bytearray, ledger: Ledger | None = None) -> Saver:
    saver = Saver(nvm, True, ledger or Ledger())
    saver.load()
    return saver


def describe(data: bytes) -> str:
    ledger = decode(data)
    rows = [stats_row(passes, rules) for passes in PASS_SETTINGS for rules in (0, 1)]
    won, played = (sum(ledger.values[row + column] for row in rows) for column in (WON, PLAYED))
    game = "no game"
    if ledger.game:
        deck = f"deal {ledger.game.deal}" if ledger.game.deal else "a typed deck"
        game = f"{deck} at move {ledger.game.moves}"
    return f"{game}; {won:,} won of {played:,} played"


def fetch(link: Link) -> bytes:
    link.request("sandbox off")  # a selftest that was cut short may have left it on
    reply = link.request("backup")
    try:
        data = b"".join(base64.b64decode(line, validate=True) for line in reply.bulk)
        decode(data)
    except (binascii.Error, SaveError) as error:
        raise UserError(f"The save did not arrive whole ({error}). Try again.") from None
    return data


def check_destination(path: Path) -> None:
    if path.is_dir():
        raise UserError(f"{path} is a folder. Name a file, such as {path / 'pyramid.save'}.")
    if not path.parent.is_dir():
        raise UserError(f"There is no folder {path.parent}. Make it, or name another file.")
    if path.is_file():
        if path.stat().st_size > _LARGEST:
            raise UserError(
                f"{path} exists and is not a backup: none is over {_LARGEST:,} bytes. "
                "Choose another name."
            )
        with path.open("rb") as old:
            if old.read(4) not in (b"", HEADER[:4]):
                raise UserError(f"{path} exists and is not a backup. Choose another name.")
    elif path.exists():
        raise UserError(f"{path} is not a plain file. Name a file, such as pyramid.save.")


def keep_save(data: bytes) -> Path:
    return keep({_KEPT: data}, "save") / _KEPT


def from_folder(folder: Path) -> bytes:
    """A backup of the save of a game on the PC."""
    saver = _saver(Rp2Nvm(SaveFile(folder).data if folder.is_dir() else b""))
    if saver.status == FRESH:
        raise UserError(f"There is no save in {folder}. Name the folder that `play --state` used.")
    try:
        return saver.export()
    except SaveError as error:
        raise UserError(f"Cannot back up {folder}: {error}.") from None


def write_backup(path: Path, data: bytes) -> Path | None:
    """Returns where the file that it replaced is kept, unless that was the same."""
    with explained(path):
        old = path.read_bytes() if path.exists() else b""
        kept = keep({path.name: old}, "backup") / path.name if old not in (b"", data) else None
        write_whole(path, data)
    return kept


def read_backup(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST)
        data = from_nvm(data) or data
        decode(data)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}. Check the name.") from None
    except SaveError as error:
        raise UserError(
            f"Cannot restore {path}: {error}. Nothing was changed. "
            f"Name a file that `pyramid backup` made, or the {NVM_FILE} of a game on the PC."
        ) from None
    return data


def restore(link: Link, data: bytes) -> Path | None:
    """Returns where the save that it replaced is kept, unless that was the same."""
    if link.request("info").value["save"] == NEWER:
        raise UserError(
            "The board's save is from a newer version of the game, and this one will not "
            "overwrite it. Install the newer game, then restore."
        )
    old = fetch(link)
    kept = keep_save(old) if contents(old) != contents(data) else None
    link.request("stage")
    for start in range(0, len(data), _STAGE_BYTES):
        link.request(f"stage {base64.b64encode(data[start : start + _STAGE_BYTES]).decode()}")
    link.request("restore")
    return kept


def restore_folder(folder: Path, data: bytes) -> Path | None:
    """As `restore`, for a game on the PC. What it replaces is kept even if it is no save."""
    file = SaveFile(folder)
    nvm = Rp2Nvm(file.data)
    try:
        _saver(nvm).restore(data)
    except SaveError as error:
        raise UserError(f"Cannot restore into {folder}: {error}. Nothing was changed.") from None
    kept = None
    if file.data and file.data != nvm.data:
        kept = keep({NVM_FILE: file.data}, "save") / NVM_FILE
    file.keep(bytes(nvm.data))
    return kept
