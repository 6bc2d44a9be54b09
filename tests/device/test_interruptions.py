"""The cable is pulled at every file operation of an install, on folders and on real FAT."""

import errno
import itertools
import shutil

import pytest

from host_tools.bundle.drive import bundle
from host_tools.device.dialog import Dialog
from host_tools.device.installer.install import install
from host_tools.device.installer.manifest import MANIFEST, guard_program
from host_tools.device.transport.volume import FolderVolume
from host_tools.system.errors import UserError
from tests.device.fat import FatImage
from tests.device.support import STACK, put, tree

SECRET = b'WIFI_PASSWORD = "hunter2"\n'
OTHERS = {"boot_out.txt": b"Board ID:pajenicko_picopad\n", "lib/neopixel.mpy": b"C\6lights"}
FOREIGN = {"code.py": b"print('mine')\n", "code.txt": b"print('mine too')\n"}
OLD = {
    "code.py": b"import pyramid  # 1\n",
    "lib/pyramid/__init__.py": b"VERSION = 1\n",
    "lib/pyramid/gone/part.py": b"OLD = 1\n",
    "art/240x240.art": b"a" * 3000,
    "packs/3.pack": b"p" * 2000,
    "packs/1.pack": b"same",
}
NEW = {
    "code.py": b"import pyramid  # 2\n",
    "lib/pyramid/__init__.mpy": b"C\6two",
    "lib/pyramid/core/rules.mpy": b"C\6" * 400,
    "art/320x240.art": b"A" * 5000,
    "packs/3.pack": b"P" * 1000,
    "packs/1.pack": b"same",
}


class Folder(FolderVolume):
    @classmethod
    def make(cls, path, files):
        put(path, files)
        return cls(path)

    def copy(self, path):
        return Folder(shutil.copytree(self.root, path))

    def tree(self):
        return tree(self.root)

    def is_sound(self):
        return True


class Pulled:
    """Passes on `steps` steps. A write is two: half, then all. So is a rename onto a file."""

    def __init__(self, volume, steps):
        self._volume, self._steps = volume, steps

    def __getattr__(self, name):
        return getattr(self._volume, name)

    def _step(self, partly=lambda: None):
        self._steps -= 1
        if self._steps < 0:
            partly()
            raise OSError(errno.EIO, "Input/output error")

    def write(self, path, data, advance):
        self._step()
        self._step(lambda: self._volume.write(path, data[: len(data) // 2], advance))
        self._volume.write(path, data, advance)

    def rename(self, old, new):
        self._step()
        if self._volume.read(new) is not None:
            self._step(lambda: self._volume.remove(new))
        self._volume.rename(old, new)

    def remove(self, path):
        self._step()
        self._volume.remove(path)


def program(files):
    """All that decides what a board does, but for settings."""
    return {
        path: data
        for path, data in files.items()
        if path.startswith(("code.", "lib/pyramid/", "art/", "packs/")) and path != MANIFEST
    }


def pull_at_every_step(tmp_path, start, new):
    old = program(start.tree())
    # Another program's code.txt goes an instant before the guard takes its name.
    untouched = (old, {path: data for path, data in old.items() if path != "code.txt"})
    seen = []
    for steps in itertools.count():
        volume = start.copy(tmp_path / f"cut{steps}")
        try:
            install(Pulled(volume, steps), new, "picopad", Dialog())
        except UserError as error:
            message = str(error)
        else:
            assert program(volume.tree()) == new
            return seen
        assert "unplugged" in message and "`pyramid flash` again" in message
        now = program(volume.tree())
        seen.append("incomplete" if now.get("code.txt") == guard_program("picopad") else "old")
        assert ("incomplete" in message) == (seen[-1] == "incomplete")
        assert seen[-1] == "incomplete" or now in untouched

        install(volume, new, "picopad", Dialog())
        files = volume.tree()
        assert files.pop(MANIFEST)
        keys = SECRET + b'PYRAMID_BOARD = "picopad"\n' + STACK
        assert files == new | OTHERS | {"settings.toml": keys}
        assert volume.is_sound()


def rescued(tmp_path):
    return {
        (path.partition("/")[2], data) for path, data in tree(tmp_path / "data/rescued").items()
    }


@pytest.mark.parametrize("kind", [Folder, FatImage])
def test_an_upgrade_cut_anywhere_is_old_or_says_so_and_is_mended(tmp_path, kind):
    start = kind.make(tmp_path / "start", OTHERS | {"settings.toml": SECRET})
    install(start, OLD, "picosystem", Dialog())
    seen = pull_at_every_step(tmp_path, start, NEW)
    assert seen == ["old"] * 3 + ["incomplete"] * 21
    assert rescued(tmp_path) == set()


@pytest.mark.parametrize("kind", [Folder, FatImage])
def test_a_first_install_cut_anywhere_loses_nothing_of_another_program(tmp_path, kind):
    start = kind.make(tmp_path / "start", OTHERS | FOREIGN | {"settings.toml": SECRET})
    assert set(pull_at_every_step(tmp_path, start, NEW)) == {"old", "incomplete"}
    assert rescued(tmp_path) == set(FOREIGN.items())


@pytest.mark.slow
def test_the_real_game_on_a_picopad_image_cut_anywhere(tmp_path):
    start = FatImage.make(tmp_path / "start", OTHERS | {"settings.toml": SECRET})
    new = bundle("picopad")
    install(start, {path: data + b"older" for path, data in new.items()}, "picosystem", Dialog())
    assert len(pull_at_every_step(tmp_path, start, new)) > 2 * len(new)


def test_space_is_judged_before_any_change_and_never_too_hopefully(tmp_path):
    start = FatImage.make(tmp_path / "start", OTHERS | FOREIGN)
    outcomes = []
    for kilobytes in range(0, 34, 2):
        image = start.copy(tmp_path / f"free{kilobytes}")
        image.write("filler", bytes(image.space().free - 1024 * kilobytes), lambda amount: None)
        before = image.path.read_bytes()
        try:
            outcomes.append(bool(install(image, NEW, "picopad", Dialog())))
        except UserError as error:
            assert "too full: the game needs" in str(error) and "Nothing was changed" in str(error)
            assert image.path.read_bytes() == before
            outcomes.append(False)
    assert outcomes == sorted(outcomes) and set(outcomes) == {False, True}
