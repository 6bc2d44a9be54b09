"""Keeps a board's save on the PC before an install."""

import contextlib
from pathlib import Path

from host_tools.device.dialog import Dialog
from host_tools.device.transport.repl import Repl
from host_tools.saves.folder import NVM_FILE
from host_tools.saves.nvm import BLANK
from host_tools.system import paths
from host_tools.system.keep import RESCUED, keep
from pyramid.core.saves.journal import HEADER

_NVM_PAGE = 256  # as facts.nvm sends it


def back_up_save(repl: Repl, dialog: Dialog) -> None:
    if kept := _keep_nvm(repl):
        dialog.note(f"Backed up the board's save to {kept}")


def read_nvm(repl: Repl) -> bytes:
    *pages, _ = repl.stream("facts.nvm")
    return b"".join(bytes.fromhex(page) or bytes([BLANK]) * _NVM_PAGE for page in pages)


def _keep_nvm(repl: Repl) -> Path | None:
    """Keep a stopped board's save as it is, whichever release wrote it. None if it has none."""
    data = read_nvm(repl)
    if not data.startswith(HEADER[:4]):
        return None
    for earlier in (paths.data_dir() / RESCUED).glob(f"*/{NVM_FILE}"):
        with contextlib.suppress(OSError):
            if earlier.read_bytes() == data:
                return earlier
    return keep({NVM_FILE: data}, "save") / NVM_FILE
