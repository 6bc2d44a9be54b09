"""The PC's nvm: a file in the state folder, replaced whole so that a crash cannot tear it."""

from pathlib import Path

from host_tools.errors import UserError
from host_tools.files import write_whole
from host_tools.nvm import Rp2Nvm


class FileNvm(Rp2Nvm):
    def __init__(self, folder: Path) -> None:
        self._path = folder / "nvm.bin"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            super().__init__(self._path.read_bytes() if self._path.exists() else None)
        except OSError as error:
            raise self._failure(error) from None

    def __setitem__(self, index: int | slice, value: int | bytes | bytearray | memoryview) -> None:
        super().__setitem__(index, value)
        try:
            write_whole(self._path, bytes(self.data))
        except OSError as error:
            raise self._failure(error) from None

    def _failure(self, error: OSError) -> UserError:
        return UserError(
            f"Cannot keep the save in {self._path.parent}: {error.strerror}. "
            "Name a folder that you can write to with --state."
        )
