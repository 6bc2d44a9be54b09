"""selftest, screenshot, backup and restore, with the simulated game behind a scripted port."""

import contextlib
import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import Image

from host_tools.bundle.drive import bundle
from host_tools.device import open_link
from host_tools.device.commands import backup, selftest
from host_tools.device.commands.selftest_buttons import _Walk
from host_tools.device.dialog import Dialog
from host_tools.device.installer.install import install
from host_tools.device.transport.game import SerialLink
from host_tools.device.transport.volume import FolderVolume
from host_tools.remote.picture import to_image
from pyramid.core.cards import deal_cards
from pyramid.core.saves import SaveError
from pyramid.hardware import boards
from tests.device.support import User, put
from tests.saves.test_version_1 import JOURNAL

SAMPLE = Path(__file__).with_name("version1.save")


@pytest.fixture
def board(scripted, plugged, drive):
    """The only board, two moves into deal 1."""
    install(FolderVolume(drive), bundle("pico"), "pico", Dialog())
    board = plugged.add(scripted())
    play("start deal=1", "b", "b")
    return board


def play(*commands):
    with contextlib.closing(open_link(None)) as link:
        return [link.request(command).value for command in commands][-1]


def failures(run):
    checks = [json.loads(line) for line in run.out.splitlines()]
    assert len(checks) == 10
    return {check["check"]: check["detail"] for check in checks if not check["ok"]}


def test_selftest_passes_and_leaves_the_save(pyramid, board):
    before = backup.contents(board.game.app.session.saver.export())
    run = pyramid("selftest")
    assert run.error is None and run.out.count("pass  ") == 10
    assert "The screen and buttons were not checked" in run.err
    assert backup.contents(board.game.app.session.saver.export()) == before
    assert play("b")["moves"] == 3
    board.game.power()
    assert play("state")["moves"] == 3  # it is saving again


def test_each_check_can_fail(pyramid, board, drive, monkeypatch):
    put(drive, {"art/320x240.art": b"damaged", "lib/pyramid/core/game.py": b""})
    (drive / "packs/1.pack").unlink()
    monkeypatch.setitem(selftest.PINNED_DEALS, 2, selftest.PINNED_DEALS[1])
    monkeypatch.setattr(selftest, "LEAST_FREE_BYTES", 50_000)
    monkeypatch.setattr(selftest, "SLOWEST_REFRESH_MS", -1)
    monkeypatch.setattr("pyramid.core.saves.Saver._store", lambda *arguments: None)
    monkeypatch.setattr("pyramid.core.deals.dealing.pack_name", lambda passes: "none")
    board.game.machine.nvm[:] = b"\xff" * 4096  # a flash that holds nothing
    board.version = "8.0.0"
    run = pyramid("selftest", "--json")
    failed = failures(run)
    assert "8 of 10 checks failed" in run.error and "game" not in failed
    assert failed["files"].startswith(
        "art/320x240.art differs, packs/1.pack is missing, lib/pyramid/core/game.py hides"
    )
    assert "Pack missing" in failed["packed game"] and "pyramid restore" in failed["owner's save"]
    assert "holds no save" in failed["save store"]


def test_selftest_notices_a_game_that_plays_by_other_rules(pyramid, board, monkeypatch):
    monkeypatch.setattr(board.game.app.session, "play", lambda move: [])
    assert "not what the rules give" in failures(pyramid("selftest", "--json"))["packed game"]


@pytest.mark.parametrize(
    ("reading", "row"),
    [
        ({"battery": 87}, "pass  battery        87%"),
        ({"battery": 101}, "pass  battery        charging"),
        ({"battery": None}, "pass  battery        no reading"),
        ({"battery": 0}, "FAIL  battery        The gauge reads 0%"),
    ],
)
def test_selftest_reads_the_gauge(pyramid, board, monkeypatch, reading, row):
    monkeypatch.setattr(selftest, "win_a_packed_game", lambda *arguments: (1, 1))  # for speed
    board.info = reading
    assert row in pyramid("selftest").out


def test_selftest_stops_playing_when_a_button_ends_its_sandbox(pyramid, board, monkeypatch):
    request, sent = SerialLink.request, []

    def interrupted(link, command):
        sent.append(command)
        if command == "hint":
            board.game.set_button("left", True)
            board.game.set_button("left", False)
            request(link, "wait 100")
        return request(link, command)

    monkeypatch.setattr(SerialLink, "request", interrupted)
    assert "A button was pressed" in failures(pyramid("selftest", "--json"))["packed game"]
    assert "a" not in sent and play("state")["moves"] == 2


def test_play_leaves_the_sandbox_of_a_selftest_that_was_killed(board):
    assert play("sandbox on", "start deal=9")["deal"] == 9
    assert play("state")["deal"] == 1


def test_selftest_without_a_manifest_compares_with_these_tools(pyramid, board, drive):
    (drive / "lib/pyramid/installed.json").unlink()
    (drive / "code.py").write_bytes(b"import pyramid")
    assert failures(pyramid("selftest", "--json")) == {
        "files": "code.py differs. Run `pyramid flash`."
    }


def test_screenshot(pyramid, board, tmp_path):
    assert pyramid("screenshot", tmp_path / "shot.png").error is None
    assert Image.open(tmp_path / "shot.png").tobytes() == (
        to_image(320, 240, board.game.picture()).tobytes()
    )
    assert "folder that exists" in pyramid("screenshot", tmp_path / "no/shot.png").error
    put(tmp_path, {"my.save": SAMPLE.read_bytes()})
    assert "not a PNG" in pyramid("screenshot", tmp_path / "my.save").error


def test_backup_and_restore_keep_both_saves(pyramid, board, tmp_path):
    assert "deal 1 at move 2; 0 won of 1 played" in pyramid("backup", tmp_path / "mine").out
    play("start deal=7", "b")
    run = pyramid("restore", tmp_path / "mine")
    assert (play("state")["deal"], play("state")["moves"]) == (1, 2)
    (replaced,) = (tmp_path / "data").rglob("*.save")
    assert str(replaced) in run.err
    assert "deal 7 at move 1" in pyramid("restore", replaced).out


def test_backup_overwrites_only_backups(pyramid, board, tmp_path):
    put(tmp_path, {"thesis.txt": b"years of work", "old.save": SAMPLE.read_bytes()})
    assert "not a backup" in pyramid("backup", tmp_path / "thesis.txt").error
    for start in (SAMPLE.read_bytes(), b""):
        put(tmp_path, {"huge.save": start + bytes(20_000)})
        assert "none is over 16,384 bytes" in pyramid("backup", tmp_path / "huge.save").error
    assert "is a folder" in pyramid("backup", tmp_path).error
    assert "no folder" in pyramid("backup", tmp_path / "no/x").error


def test_the_backup_that_a_new_one_replaces_is_kept(pyramid, board, tmp_path):
    put(tmp_path, {"old.save": SAMPLE.read_bytes()})
    run = pyramid("backup", tmp_path / "old.save")
    (kept,) = (tmp_path / "data").rglob("old.save")
    assert str(kept) in run.err and kept.read_bytes() == SAMPLE.read_bytes()
    shutil.rmtree(tmp_path / "data")
    put(tmp_path, {"data": b"a file in the way", "old.save": SAMPLE.read_bytes()})
    assert "Cannot keep a copy" in pyramid("backup", tmp_path / "old.save").error
    assert (tmp_path / "old.save").read_bytes() == SAMPLE.read_bytes()


def test_flash_backs_the_save_up_before_it_changes_anything(pyramid, board, drive, tmp_path):
    put(drive, {"art/320x240.art": b""})
    put(tmp_path, {"data": b"a file in the way"})
    assert "Cannot keep a copy" in pyramid("flash").error
    assert (drive / "art/320x240.art").read_bytes() == b""
    (tmp_path / "data").unlink()
    run = pyramid("flash")
    (kept,) = (tmp_path / "data").rglob("nvm.bin")
    assert f"Backed up the board's save to {kept}" in run.err
    play("start deal=7", "b")
    assert "deal 1 at move 2" in pyramid("restore", kept).out
    assert (play("state")["deal"], play("state")["moves"]) == (1, 2)


@pytest.mark.parametrize("size", [4096, 8192])
def test_a_whole_nvm_of_version_1_is_restored(pyramid, board, tmp_path, size):
    put(tmp_path, {"nvm.bin": JOURNAL.ljust(size, b"\xff"), "blank.bin": b"\xff" * size})
    assert "deal 288141210 at move 18; 1 won of 2" in pyramid("restore", tmp_path / "nvm.bin").out
    assert play("state")["moves"] == 18
    assert "not a Pyramid backup" in pyramid("restore", tmp_path / "blank.bin").error


def test_a_backup_of_version_1_is_restored(pyramid, board):
    assert "deal 6503 at move 2; 0 won of 1 played" in pyramid("restore", SAMPLE).out
    assert play("state")["waste"] == "Kd"


def test_a_backup_of_a_typed_deck_is_restored(pyramid, board, tmp_path):
    board.game.app.session.new_deck(deal_cards(5))
    play("b")
    assert "a typed deck at move 1" in pyramid("backup", tmp_path / "typed").out
    assert (tmp_path / "typed").read_bytes().startswith(b"PYRS\3")
    table = play("state")["pyramid"]
    play("start deal=7")
    assert pyramid("restore", tmp_path / "typed").error is None
    assert play("state")["pyramid"] == table


def test_a_bad_backup_is_refused_before_a_board_is_touched(pyramid, board, tmp_path):
    good, sent = SAMPLE.read_bytes(), len(board.received)
    cases = {b"": "not a Pyramid", good[:-3]: "damaged", b"PYRS\4\xfb" + good[6:]: "newer"}
    for data, words in cases.items():
        (tmp_path / "bad").write_bytes(data)
        assert words in pyramid("restore", tmp_path / "bad").error
    assert "Cannot read" in pyramid("restore", tmp_path / "none").error
    assert len(board.received) == sent
    for bit in range(8 * len(good)):
        with pytest.raises(SaveError):
            backup.decode((int.from_bytes(good) ^ 1 << bit).to_bytes(len(good)))


def walk(name, presses, dialog):
    """The walk through a profile's wiring, with `presses` as what its buttons give in turn."""
    answers = {"builder.presses": iter(presses).__next__, "builder.still_held": list}
    repl = SimpleNamespace(call=lambda function, *_, **__: answers.get(function, list)())
    checks = _Walk(repl, dialog, SimpleNamespace(**vars(boards.PROFILES[name]))).run()
    return {check.check: check.detail for check in checks if not check.ok}


def test_the_walk_names_sticks_shift_registers_and_amplifiers():
    presses = [[], [1], [2], [3], [4], [], [6], [7]]
    failed = walk("pygamer", presses, User(True, True, True, False))
    assert list(failed) == ["button up", "button b", "speaker"]
    assert "JOYSTICK_Y" in failed["button up"] and "bit 0 of BUTTON_OUT" in failed["button b"]
    assert "SPEAKER_ENABLE" in failed["speaker"]


def test_with_no_terminal_the_handheld_answers():
    failed = walk("feather", [[n] for n in range(8)] + [[5], []], Dialog())
    assert list(failed) == ["screen", "speaker"]
    assert "backlight TX" in failed["screen"] and "dc D24" in failed["screen"]
    assert "no answer" in failed["speaker"] and "D4" in failed["speaker"]


def test_compiled_files_carry_circuitpythons_mark():
    assert {data[:2] for path, data in bundle("pico").items() if path.endswith(".mpy")} == {b"C\6"}
