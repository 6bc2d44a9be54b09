"""No test here sees the machine's real ports, drives, data folder or the network."""

import contextlib
import errno
import os
import sys
from collections import Counter
from pathlib import Path

import pytest

from host_tools.cli.main import main
from host_tools.device.discovery import listing
from host_tools.device.installer import download
from host_tools.system import files, paths
from tests.device.support import Plugged, make_drive


@pytest.fixture(autouse=True)
def plugged(tmp_path, monkeypatch):
    """What the system lists; a test fills it."""
    found = Plugged()
    monkeypatch.setattr(listing, "system_listing", found.listing)
    monkeypatch.setattr(paths, "data_dir", lambda: tmp_path / "data")
    monkeypatch.setattr(paths, "cache_dir", lambda: tmp_path / "cache")
    monkeypatch.setattr(download, "OFFICIAL", "nowhere:")
    monkeypatch.delenv("PYRAMID_MIRROR", raising=False)
    monkeypatch.delenv("PYRAMID_PATIENCE", raising=False)
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)  # only for speed
    return found


@pytest.fixture
def hurried(monkeypatch):
    """Shortens every wait, for tests in which one has to run out."""
    monkeypatch.setenv("PYRAMID_PATIENCE", "0.02")


@pytest.fixture
def drive(tmp_path):
    return make_drive(tmp_path / "CIRCUITPY")


@pytest.fixture
def scripted(drive):
    """Starts scripted boards on `drive`."""
    if sys.platform == "win32":
        pytest.skip("needs a pseudo-terminal")
    from tests.device.scripted import ScriptedBoard

    with contextlib.ExitStack() as stack:
        yield lambda folder=drive, **traits: stack.enter_context(ScriptedBoard(folder, **traits))


@pytest.fixture
def locked(monkeypatch):
    """Makes a method of Path fail on each file in a folder at first, as a Windows scanner does."""
    monkeypatch.setattr(files, "_PAUSES", (0,) * len(files._PAUSES))

    def lock(method, folder, times):
        refusals, real = Counter(), getattr(Path, method)

        def call(path, *arguments, **options):
            ours = folder in path.parents and path.name != "boot_out.txt"
            if ours and not path.name.startswith("._") and refusals[path] < times:
                refusals[path] += 1
                error = PermissionError(errno.EACCES, "It is being used by another process")
                error.winerror = 32
                raise error
            return real(path, *arguments, **options)

        monkeypatch.setattr(Path, method, call)
        return refusals

    return lock


class Run:
    def __init__(self, error, out, err):
        self.error, self.out, self.err = error, out, err


@pytest.fixture
def pyramid(monkeypatch, capsys):
    """Runs the command in this process. `error` is its failure message, or None."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["pyramid", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return Run(stop.value.code or None, *capsys.readouterr())

    return run
