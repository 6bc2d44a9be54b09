"""The serial layer, against a scripted pseudo-terminal."""

import contextlib
import errno
import os
import random

import pytest
import serial

from host_tools.device import open_link
from host_tools.device.transport import console as console_module
from host_tools.device.transport.console import Console, Silent, TitleFilter, Unplugged
from host_tools.device.transport.game import NoGame, SerialLink
from host_tools.device.transport.repl import BoardError, Repl
from host_tools.device.transport.volume import Checksum, ReplVolume
from host_tools.system.errors import UserError
from tests.device.support import put

TITLE = "\x1b]0;🐍code.py | 10.0.3\x1b\\".encode()
GAME = {"code.py": b"import pyramid", "lib/pyramid/core/__init__.mpy": b"C"}


def test_titles_are_stripped_wherever_the_reads_divide_them():
    stream = b"a" + TITLE + TITLE + b"b\x1b[2Kc\x1b" + TITLE + b"\r\n\x1b]0;cut short\r\nd"
    for first in range(len(stream)):
        for second in range(first, len(stream)):
            titles = TitleFilter()
            reads = (stream[:first], stream[first:second], stream[second:])
            assert b"".join(map(titles.feed, reads)) == b"ab\x1b[2Kc\x1b\r\n\r\nd"


@pytest.mark.parametrize("files", [{}, GAME], ids=["at the prompt", "in the game"])
def test_files_go_both_ways_over_the_raw_repl(scripted, drive, files):
    put(drive, files)
    with contextlib.closing(Console(scripted().port)) as console:
        Repl(console)
        volume = ReplVolume(Repl(console))  # the second finds it in raw mode
        with pytest.raises(OSError) as refusal:
            volume.write("x", b"data", print)
        assert refusal.value.errno == errno.EROFS and volume.claim()
        for size in (0, 1, 4096, 9001):
            data, steps = random.Random(size).randbytes(size), []
            volume.write("new/é'x.bin", data, steps.append)
            assert (drive / "new/é'x.bin").read_bytes() == volume.read("new/é'x.bin") == data
            assert volume.checksums(["new/é'x.bin", "new", "no"]) == {
                "new/é'x.bin": Checksum.of(data)
            }
            assert sum(steps) == size
        volume.remove(*volume.files_under("new"))
        assert volume.read("new/é'x.bin") is None and not (drive / "new").exists()


def test_an_exception_on_the_board_is_named(scripted):
    with contextlib.closing(Console(scripted().port)) as console:
        repl = Repl(console)
        with pytest.raises(BoardError, match="reported TypeError"):
            repl.call("files.space", "one too many")
        assert repl.call("files.space") == [900 * 1024, 1024]


def test_silence_ends_in_an_error_and_leaves_room_for_a_ctrl_c(scripted, hurried):
    board = scripted(silent=True)
    with pytest.raises(NoGame, match="does not answer"):
        open_link(board.port)
    assert len(board.received) < 128
    with contextlib.closing(Console(board.port)) as console, pytest.raises(Silent, match="reset"):
        Repl(console)


def test_a_hang_up_is_named(scripted, drive):
    put(drive, GAME)
    board = scripted()
    with contextlib.closing(open_link(board.port)) as link:
        board.hang_up_after = 0
        with pytest.raises(Unplugged, match="unplugged"):
            link.request("state")


def test_the_game_is_played_through_noise_and_a_reset(scripted, drive):
    put(drive, GAME)
    with contextlib.closing(open_link(scripted().port)) as link:
        link.request("start deal=1")
        link.console.write(
            b"AT\rAT+GCAP\r\n~\x00x\xf0~\r@pyr stale state\r".decode("latin1").encode()
        )
        assert link.request("b").value["waste"] == "4h"
        with pytest.raises(UserError, match="no command fly"):
            link.request("fly")
        for bad in ("state\x03", "x" * 300, "é"):
            with pytest.raises(UserError, match="one short line"):
                link.request(bad)
        link.power()
        assert link.request("state").value["waste"] == "4h"


def test_a_port_is_found_again_by_uid_after_a_reset(scripted, plugged, drive):
    put(drive, GAME)
    first, second = plugged.add(scripted()), scripted()

    def come_back_renamed():
        first.hang_up_after = 0
        plugged.ports.clear()
        plugged.add(second)

    first.on_reset = come_back_renamed
    with contextlib.closing(open_link(None)) as link:
        link.power()
        assert link.console.name == second.port and link.request("state").value["moves"] == 0


def test_a_board_left_in_the_raw_repl_is_started(scripted, drive):
    put(drive, GAME)
    board = scripted()
    with contextlib.closing(Console(board.port)) as console:
        Repl(console)
    with contextlib.closing(open_link(board.port)) as link:
        assert link.request("state").value["screen"] == "table"


@pytest.mark.parametrize(
    ("files", "traits", "message"),
    [
        ({}, {}, "not installed"),
        (GAME | {"code.txt": b""}, {}, "install is incomplete"),
        (GAME, {"safe_mode": "BROWNOUT"}, r"safe mode \(BROWNOUT\).*Charge the battery"),
        (GAME, {"crash": "MemoryError: no room"}, "line 7, in step\nMemoryError: no room"),
    ],
)
def test_why_no_game_answers_is_told(scripted, drive, files, traits, message):
    put(drive, files)
    with pytest.raises(UserError, match=message):
        open_link(scripted(**traits).port)


def test_a_newer_protocol_is_refused():
    with pytest.raises(UserError, match="newer than these tools"):
        link = SerialLink(type("Console", (), {"name": "COM3"})())
        link._accept({"protocol": 2, "version": "2.0.0"})


def test_ports_that_will_not_open(scripted, tmp_path):
    port = scripted().port
    with contextlib.closing(Console(port)), pytest.raises(UserError, match="is busy"):
        Console(port)
    with pytest.raises(UserError, match=r"no port.*charge-only"):
        Console(str(tmp_path / "ttyACM9"))
    (tmp_path / "file").write_bytes(b"mine")
    with pytest.raises(UserError, match="as a serial port"):
        Console(str(tmp_path / "file"))
    assert (tmp_path / "file").read_bytes() == b"mine"


def test_no_permission_names_the_group_that_owns_the_port(tmp_path, monkeypatch):
    grp = pytest.importorskip("grp")
    groups = {os.stat(tmp_path).st_gid: grp.struct_group(("uucp", "", 14, []))}
    monkeypatch.setattr(grp, "getgrgid", groups.__getitem__)
    denied = serial.SerialException(errno.EACCES, "could not open port")
    assert "usermod -aG uucp" in console_module.explain_open_failure(str(tmp_path), denied)


def test_failures_as_pyserial_words_them_on_windows():
    def explain(cause):
        error = serial.SerialException(f"could not open port 'COM5': {cause}")
        return console_module.explain_open_failure("COM5", error)

    assert "COM5 is busy" in explain("PermissionError(13, 'Zugriff verweigert', None, 5)")
    assert "no port COM5" in explain("FileNotFoundError(2, 'Not found', None, 2)")


def test_a_modem_manager_is_waited_out_but_not_for_ever(scripted, monkeypatch, hurried):
    port, notes, real = scripted().port, [], console_module._open
    refusals = [3]

    def busy(name):
        refusals[0] -= 1
        if refusals[0] >= 0:
            raise serial.SerialException(errno.EBUSY, "busy")
        return real(name)

    monkeypatch.setattr(console_module, "_open", busy)
    monkeypatch.setattr(console_module.sys, "platform", "linux")
    Console(port, note=notes.append).close()
    assert len(notes) == 1
    refusals[0] = 10**9
    with pytest.raises(UserError, match="ModemManager"):
        Console(port)
