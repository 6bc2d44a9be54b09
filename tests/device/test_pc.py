"""The PC as people have it: scanners, killed runs, two windows, odd streams and encodings."""

import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import typer

from host_tools.cli.main import app
from host_tools.saves.folder import SaveFile
from host_tools.simulator import SimulatedHandheld
from host_tools.system.errors import UserError
from host_tools.system.files import write_whole
from pyramid.core.version import VERSION
from tests.device.support import OWN_PACK, put, tree
from tests.saves.test_version_1 import BACKUP

COMMAND = [sys.executable, "-m", "host_tools"]
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")


def moves_in(folder):
    return SimulatedHandheld("pico", folder).request("state").value["moves"]


def play(folder, *commands):
    game = SimulatedHandheld("pico", folder)
    for command in commands:
        game.request(command)
    return game


def test_a_forgotten_game_does_not_overwrite_another(tmp_path):
    forgotten = play(tmp_path, "start deal=1", "b", "wait 2500")
    play(tmp_path, "b", "b", "b").close()
    with pytest.raises(UserError, match="Another game has saved") as refusal:
        forgotten.request("b")
    forgotten.close()
    assert moves_in(tmp_path) == 4
    (own,) = (tmp_path / "rescued").iterdir()
    assert str(own) in str(refusal.value) and moves_in(own) == 2


def test_a_forgotten_game_that_is_only_closed_overwrites_nothing(tmp_path):
    forgotten = play(tmp_path, "start deal=1", "b", "wait 2500")
    play(tmp_path, "b", "b", "b").close()
    with pytest.raises(UserError, match="Another game has saved"):
        forgotten.close()
    assert moves_in(tmp_path) == 4


def test_a_save_moves_between_folders_on_the_pc_and_nothing_is_lost(pyramid, tmp_path):
    default, other, file = tmp_path / "data", tmp_path / "other", tmp_path / "mine.save"
    play(default, "start deal=1", "b", "b").close()
    play(other, "start deal=7", "b").close()
    assert "deal 1 at move 2" in pyramid("backup", file, "--pc").out
    run = pyramid("restore", file, "--state", other)
    assert moves_in(other) == 2
    (kept,) = default.glob("rescued/*/nvm.bin")
    assert str(kept) in run.err and "deal 7 at move 1" in pyramid("restore", kept, "--pc").out
    assert moves_in(default) == 1
    assert not pyramid("restore", file, "--state", tmp_path / "new").err
    assert moves_in(tmp_path / "new") == 2


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_with_no_board_the_way_to_the_pcs_save_is_named(pyramid, tmp_path, command):
    put(tmp_path, {"mine.save": BACKUP})
    error = pyramid(command, tmp_path / "mine.save").error
    assert "No board was found" in error and "add --pc" in error


def test_folders_with_no_save_or_a_newer_one_are_left_alone(pyramid, tmp_path):
    files = {"newer/nvm.bin": b"PYRS\x09\xf6", "mine.save": BACKUP}
    put(tmp_path, files)
    file = tmp_path / "mine.save"
    assert "no save in" in pyramid("backup", file, "--state", tmp_path / "none").error
    for command in ("backup", "restore"):
        assert "newer version" in pyramid(command, file, "--state", tmp_path / "newer").error
        assert "Give one" in pyramid(command, file, "--pc", "--port", "COM3").error
    assert tree(tmp_path) == files and not (tmp_path / "none").exists()


@pytest.mark.parametrize("call", ["replace", "open"])
def test_a_scanners_brief_lock_does_not_end_a_game(tmp_path, locked, call):
    play(tmp_path, "start deal=1", "b").close()
    refusals = locked(call, tmp_path, times=2)
    play(tmp_path, "b").close()
    assert refusals and moves_in(tmp_path) == 2


def test_drafts_of_killed_runs_are_removed_and_those_of_live_ones_are_not(tmp_path):
    with subprocess.Popen([sys.executable, "-S", "-c", ""]) as ended:
        pass
    staying = {f".pyramid-{os.getppid()}.part": b"", "film.part": b"", ".pyramid-x.part": b""}
    put(tmp_path, staying | {f".pyramid-{ended.pid}.part": b""})
    write_whole(tmp_path / "file", b"")
    assert set(tree(tmp_path)) == {*staying, "file"}
    for name in staying:  # by now the number is another process's
        os.utime(tmp_path / name, (0, 0))
    SaveFile(tmp_path)  # a game that saves nothing clears up too
    assert set(tree(tmp_path)) == {"film.part", ".pyramid-x.part", "file"}


def shell(line):
    return subprocess.run(
        ["sh", "-c", f'"$@" {line}', "sh", *COMMAND], capture_output=True, text=True
    )


@posix
def test_closed_streams_are_empty_ones():
    run = shell("play --headless --deal 1 <&-")
    assert (run.returncode, run.stderr, json.loads(run.stdout)["deal"]) == (0, "", 1)
    run = shell("solve - <&-")
    assert run.returncode == 1 and run.stderr.startswith("pyramid: ")
    assert shell("deal 1 >&- 2>&-").returncode == 0


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
@pytest.mark.parametrize("line", ["deal 1", "--help", "play --headless </dev/null"])
def test_a_full_standard_output_is_one_line(line):
    run = shell(f"{line} >/dev/full")
    assert run.returncode == 1
    assert run.stderr.count("\n") == 1 and "No space left" in run.stderr


def test_a_name_that_the_terminal_cannot_show_is_still_printed(tmp_path):
    put(tmp_path, {"Łódź.pack": OWN_PACK.read_bytes()})
    run = subprocess.run(
        [*COMMAND, "pack", "info", tmp_path / "Łódź.pack"],
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
    )
    assert (run.returncode, run.stderr) == (0, b"") and "ód" in run.stdout.decode("cp1252")


def test_the_version(pyramid):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    assert pyramid("--version").out == f"pyramid {VERSION}\n"
    assert "version" in project["project"]["dynamic"]  # so the package has no other


def test_no_flag_seems_to_take_a_value(pyramid):
    commands = typer.main.get_command(app).commands
    names = [[name] for name in commands] + [["pack", name] for name in commands["pack"].commands]
    for name in [[], *names]:
        text = pyramid(*name, "--help").out
        assert "--help" in text and "<bool>" not in text
