"""`pyramid flash` onto folders."""

import errno
import json
import os
import tomllib
from types import SimpleNamespace

import pytest

from host_tools.bundle import drive as bundling
from host_tools.bundle.drive import bundle
from host_tools.device.commands.flash import Flasher, Options
from host_tools.device.connect import Bench
from host_tools.device.discovery.listing import Port
from host_tools.device.installer import settings
from host_tools.device.installer.manifest import MANIFEST, read_manifest, with_manifest
from host_tools.device.transport.volume import FolderVolume
from pyramid.core.ledger import DAILY
from pyramid.core.play import daily
from pyramid.core.version import VERSION
from pyramid.hardware import boards
from tests.device.support import OWN_PACK, STACK, UID, User, make_drive, put, tree
from tests.session.rig import boot

BESIDES = (MANIFEST, "boot_out.txt", "settings.toml", "packs/installed.day")


def test_a_first_install_keeps_what_was_there(pyramid, drive, tmp_path):
    others = {"boot.py": b"# mine", "main.py": b"# old", "lib/x.mpy": b"x", "packs/notes": b"n"}
    put(drive, others | {"code.py": b"print('mine')", "settings.toml": b'KEY = "v" # why\n'})
    run = pyramid("flash", "--drive", drive, "--board", "pico-waveshare")
    assert run.error is None and "press the board's reset" in run.out
    files = tree(drive)
    assert (others | bundle("pico-waveshare")).items() <= files.items()
    assert [path for path in files if path.startswith("art")] == ["art/240x240.art"]
    assert files["settings.toml"] == b'KEY = "v" # why\nPYRAMID_BOARD = "pico-waveshare"\n' + STACK
    (kept,) = (tmp_path / "data").rglob("code.py")
    assert kept.read_bytes() == b"print('mine')" and str(kept.parent) in run.err
    assert "main.py stays" in run.err


def test_only_what_changed_is_copied_and_the_board_is_remembered(pyramid, drive):
    pyramid("flash", "--drive", drive, "--board", "pico")
    whole = tree(drive)
    for path in whole:
        os.utime(drive / path, (0, 0))
    assert "up to date" in pyramid("flash", "--drive", drive).out
    (drive / "lib/pyramid/core/rules.mpy").write_bytes(b"damaged")
    assert "Copied 1 file " in pyramid("flash", "--drive", drive).out
    assert tree(drive) == whole
    assert [p for p in whole if (drive / p).stat().st_mtime] == ["lib/pyramid/core/rules.mpy"]


@pytest.mark.parametrize(
    "line", [b"PYRAMID_BOARD='Pico-Waveshare'", b"pyramid_board=pico-waveshare"]
)
def test_the_board_is_remembered_in_any_spelling_that_the_game_takes(pyramid, drive, line):
    put(drive, {"settings.toml": line})
    assert pyramid("flash", "--drive", drive).error is None
    assert read_manifest(FolderVolume(drive)).board == "pico-waveshare"
    assert pyramid("flash", "--drive", drive, "--board", "pico").error is None
    assert settings.keys_in((drive / "settings.toml").read_bytes())["BOARD"] == "pico"


def test_source_and_compiled_files_never_mix_and_edits_are_kept(pyramid, drive, tmp_path):
    make_drive(drive, "raspberry_pi_pico2")
    pyramid("flash", "--drive", drive, "--board", "pico-waveshare")
    pyramid("flash", "--drive", drive, "--source")
    assert not list(drive.rglob("*.mpy"))
    put(drive, {"lib/pyramid/ui/theme.py": b"# my colours", "lib/pyramid/._x.py": b"attributes"})
    pyramid("flash", "--drive", drive, "--board", "pico")
    assert set(tree(drive)) == {*bundle("pico"), *BESIDES}
    assert list(tree(tmp_path / "data").values()) == [b"# my colours"]


def test_an_rp2040_gets_as_source_only_what_it_can_compile(pyramid, drive):
    assert "stays .mpy" in pyramid("flash", "--drive", drive, "--board", "pico", "--source").err
    code = [path for path in tree(drive / "lib/pyramid") if path.endswith("py")]
    assert {"core/rules.py", "ui/drawing/theme.py", "core/coach/search.mpy"} <= set(code)
    compiled = [path.removeprefix("lib/pyramid/") for path in bundle("pico") if ".mpy" in path]
    assert sorted(path.replace(".py", ".mpy") for path in code) == sorted(compiled)


def test_shortened_source_and_the_owners_compiled_files_are_kept(pyramid, drive, tmp_path):
    pyramid("flash", "--drive", drive, "--board", "pico", "--source")
    rules = (drive / "lib/pyramid/core/rules.py").read_bytes()
    owners = {
        "lib/pyramid/core/rules.py": rules[: rules.rindex(b"\n\n")],
        "code.py": (drive / "code.py").read_bytes()[:-7],
        "lib/pyramid/mine/deep/extra.mpy": b"C\6mine",
        "lib/pyramid/core/cards.mpy": b"C\6my cards",
        "lib/pyramid.py": b"# would be imported in place of the game",
    }
    put(drive, owners)
    pyramid("flash", "--drive", drive)
    (kept,) = (tmp_path / "data/rescued").iterdir()
    assert tree(kept) == owners
    assert set(tree(drive)) == {*bundle("pico"), *BESIDES}
    assert not (drive / "lib/pyramid/mine").exists()


def test_an_upgrade_from_the_first_release_leaves_none_of_its_files(pyramid, drive, tmp_path):
    gone = ("__init__", "ui/table", "ui/scene", "ui/console", "core/coach_bounds")
    old = {f"lib/pyramid/{name}.mpy": b"C\6old" for name in gone} | {"code.py": b"# 1.0.0"}
    put(drive, with_manifest(old, "pico", []))
    pyramid("flash", "--drive", drive, "--board", "pico")
    assert set(tree(drive)) == {*bundle("pico"), *BESIDES}
    assert not (tmp_path / "data").exists()  # none of it was the owner's


def test_an_own_pack_is_verified_installed_and_later_kept(pyramid, drive, tmp_path):
    own = tmp_path / "own.pack"
    good = OWN_PACK.read_bytes()
    own.write_bytes(good[:-9] + bytes([good[-9] ^ 1]) + good[-8:])
    flash = ("flash", "--drive", drive, "--board", "pico")
    assert "own.pack is damaged" in pyramid(*flash, "--pack", own).error
    own.write_bytes(good)
    assert "Leave one out" in pyramid(*flash, "--pack", own, "--pack", own).error
    assert list(tree(drive)) == ["boot_out.txt"]
    assert pyramid(*flash, "--pack", own).error is None
    assert list(tree(drive / "packs").values()).count(good) == 1
    assert "Saved the board's own packs/" in pyramid(*flash).err
    assert list(tree(tmp_path / "data").values()) == [good]


@pytest.mark.parametrize(
    ("traits", "flags", "words"),
    [
        ({}, [], ["--board", "pico-waveshare"]),
        ({}, ["--board", "pybadge"], ["does not fit", "--board pico or pico-waveshare"]),
        ({}, ["--board", "gameboy"], ["no board 'gameboy'", "picopad"]),
        ({}, ["--all"], ["Use either"]),
        ({"board_id": "pybadge"}, ["--source"], ["too little memory", "Leave out --source"]),
        ({"board_id": "pajenicko_picopad"}, ["--source"], ["too little memory"]),
        ({"version": "8.2.10"}, ["--board", "pico"], ["8.2.10 is too old", "--uf2"]),
        ({"board_id": "trinket_m0"}, ["--board", "pico"], ["trinket_m0 is an unsupported board"]),
    ],
)
def test_refusals_name_cause_and_remedy_and_change_nothing(pyramid, drive, traits, flags, words):
    make_drive(drive, **traits)
    error = pyramid("flash", "--drive", drive, *flags).error
    assert all(word in error for word in words), error
    assert list(tree(drive)) == ["boot_out.txt"]


@pytest.mark.parametrize(
    ("board_id", "version", "cramped"),
    [
        ("pajenicko_picopad", "9.2.4", True),
        ("pajenicko_picopad", "9.2.5", False),
        ("raspberry_pi_pico_w", "9.0.0-beta.2", True),
        ("raspberry_pi_pico_w", "10.0.3", False),
        ("raspberry_pi_pico2_w", "9.2.4", False),
        ("raspberry_pi_pico", "9.0.0", False),
    ],
)
def test_a_heap_that_is_too_small_calls_for_an_update(pyramid, drive, board_id, version, cramped):
    make_drive(drive, board_id, version)
    run = pyramid("flash", "--drive", drive, "--board", boards.candidates(board_id)[0])
    assert run.error is None and ("Update CircuitPython" in run.err) == cramped


def test_a_clone_can_be_forced_once(pyramid, drive):
    make_drive(drive, board_id="some_pico_clone")
    assert pyramid("flash", "--drive", drive, "--board", "pico", "--force").error is None
    assert "up to date" in pyramid("flash", "--drive", drive).out


def test_folders_that_are_no_drive(pyramid, drive, tmp_path):
    assert "has no boot_out.txt" in pyramid("flash", "--drive", tmp_path).error
    assert "not mounted" in pyramid("flash", "--drive", tmp_path / "none").error
    (drive / "art").write_bytes(b"mine")
    assert "a file named art" in pyramid("flash", "--drive", drive, "--board", "pico").error


@pytest.mark.parametrize(("number", "word"), [(errno.EROFS, "read-only"), (errno.ENOSPC, "full")])
def test_a_drive_that_takes_no_writes(pyramid, drive, monkeypatch, number, word):
    def refuse(*arguments):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(FolderVolume, "write", refuse)
    error = pyramid("flash", "--drive", drive, "--board", "pico").error
    assert f"is {word}. The board's program was not changed" in error


@pytest.mark.parametrize("call", ["replace", "unlink", "open"])
def test_a_scanners_brief_lock_is_waited_out(pyramid, drive, locked, call):
    put(drive, {"lib/pyramid/old.mpy": b"stale"})
    refusals = locked(call, drive, times=2)
    assert pyramid("flash", "--drive", drive, "--board", "pico").error is None
    assert refusals and set(tree(drive)) == {*bundle("pico"), *BESIDES}


def test_a_lasting_lock_is_not_called_read_only(pyramid, drive, locked):
    locked("replace", drive, times=99)
    assert "Another program holds" in pyramid("flash", "--drive", drive, "--board", "pico").error


def test_a_mount_point_whose_drive_has_gone_is_not_written(pyramid, drive, monkeypatch):
    rename = FolderVolume.rename

    def unplug(volume, old, new):
        rename(volume, old, new)
        for path in drive.iterdir():
            path.unlink()

    monkeypatch.setattr(FolderVolume, "rename", unplug)
    assert "unplugged" in pyramid("flash", "--drive", drive, "--board", "pico").error
    assert tree(drive) == {}


def test_nothing_is_replaced_that_could_not_be_kept(pyramid, drive, tmp_path):
    put(tmp_path, {"data": b"a file in the way", "CIRCUITPY/code.py": b"print('mine')"})
    assert "Cannot keep a copy" in pyramid("flash", "--drive", drive, "--board", "pico").error
    assert set(tree(drive)) == {"boot_out.txt", "code.py"}


def test_a_terminal_is_asked_which_board_and_which_screen(plugged, drive, tmp_path):
    plugged.volumes += [drive, make_drive(tmp_path / "OTHER", "pybadge", uid="01")]
    user = User(str(drive), "pico-waveshare")
    bench = Bench(user)
    assert Flasher(bench, Options()).flash(bench.pick(None, flags="--drive")).outcome.copied
    assert user.questions[1] == ["pico", "pico-waveshare"]
    assert (drive / "art/240x240.art").exists()


def test_all_goes_on_past_a_board_that_fails(pyramid, plugged, drive, tmp_path):
    badge = make_drive(tmp_path / "Z", "pybadge", uid="01")
    plugged.volumes += [drive, badge, make_drive(tmp_path / "A", "trinket_m0", uid="02")]
    assert "Say with --port, --drive or --all" in pyramid("flash").error
    run = pyramid("flash", "--all", "--board", "pico")
    assert "1 of 3 boards failed" in run.error and "unsupported" in run.err
    assert (drive / "art/320x240.art").exists() and (badge / "art/160x128.art").exists()


def test_a_port_that_will_not_open_stops_only_one_who_named_it(pyramid, plugged, drive, tmp_path):
    plugged.volumes.append(drive)
    plugged.ports.append(Port(str(tmp_path / "ttyACM0"), serial_number=UID, console=True))
    assert "no port" in pyramid("flash", "--port", tmp_path / "ttyACM0", "--board", "pico").error
    run = pyramid("flash", "--board", "pico")
    assert run.error is None and "with the drive alone" in run.err and "verified" not in run.out


def test_the_manifest_of_format_1_is_read(drive):
    text = b'{"format":1,"version":"1.0.0","board":"pico","files":{"code.py":[3,7]},"own":[]}'
    put(drive, {MANIFEST: text})
    manifest = read_manifest(FolderVolume(drive))
    assert manifest.vouches_for("code.py", (3, 7)) and manifest.encode() == text
    for damaged in (text[:-9], b"[]", b'{"files":{"a":1}}', b"\xff"):
        put(drive, {MANIFEST: damaged})
        assert read_manifest(FolderVolume(drive)) is None


def test_devices_tells_what_is_installed(pyramid, plugged, drive):
    plugged.volumes.append(drive)

    def game():
        return json.loads(pyramid("devices", "--json").out)["game"]

    assert game() is None
    pyramid("flash", "--board", "pico")
    assert game() == VERSION
    assert f"10.0.3         {VERSION} (pico)" in pyramid("devices").out
    (drive / MANIFEST).unlink()
    assert game() == "unknown"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (b"", b'PYRAMID_BOARD = "pico"\n'),
        (b"A = 1", b'A = 1\nPYRAMID_BOARD = "pico"\n'),
        (b"A = 1\r\n", b'A = 1\r\nPYRAMID_BOARD = "pico"\r\n'),
        (b' PYRAMID_BOARD="x"  # why\r\nB=2', b' PYRAMID_BOARD="pico"  # why\r\nB=2'),
        (b"PYRAMID_BOARD = feather\n", b'PYRAMID_BOARD = "pico"\n'),
        (b'#PYRAMID_BOARD = "x"\n', b'#PYRAMID_BOARD = "x"\nPYRAMID_BOARD = "pico"\n'),
        (b'[t]\nPYRAMID_BOARD = "x"\n', b'PYRAMID_BOARD = "pico"\n[t]\nPYRAMID_BOARD = "x"\n'),
    ],
)
def test_one_key_of_the_settings_is_set(before, after):
    owners = b"CIRCUITPY_PYSTACK_SIZE=4096 # mine" + (b"\r\n" if b"\r" in before else b"\n")
    assert settings.with_board(owners + before, "pico") == owners + after
    keys = tomllib.loads(settings.with_board(before, "pico").decode())
    assert keys == tomllib.loads((STACK + after).decode())
    assert settings.board_in(after) == tomllib.loads(after.decode())["PYRAMID_BOARD"] == "pico"


OWNERS_KEYS = 'CITY = "Łódź"\r\nPYRAMID_ROTATION = 270\r\n'
FIRST, SECOND = OWNERS_KEYS.splitlines(keepends=True)


@pytest.mark.parametrize(
    "saved",
    [
        *(OWNERS_KEYS.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-32")),
        ("\ufeff" + OWNERS_KEYS).encode("utf-16-be"),
        OWNERS_KEYS.replace("\r\n", "\r").encode(),
        FIRST.encode() + SECOND.encode("utf-16-le"),  # PowerShell's >>
        OWNERS_KEYS.encode("utf-16") + b'\nPYRAMID_BOARD = "pico"\n',  # as release 1.0.0 left it
    ],
    ids=range(8),
)
def test_settings_in_any_encoding_become_readable_and_keep_their_keys(
    pyramid, drive, tmp_path, saved
):
    put(drive, {"settings.toml": saved})
    assert pyramid("flash", "--drive", drive, "--board", "pico").error is None
    keys = tomllib.loads((drive / "settings.toml").read_bytes().decode())
    assert keys == {
        "CITY": "Łódź",
        "PYRAMID_ROTATION": 270,
        "PYRAMID_BOARD": "pico",
    } | tomllib.loads(STACK.decode())
    assert list(tree(tmp_path / "data").values()) == [saved]
    assert "up to date" in pyramid("flash", "--drive", drive).out


def test_the_board_is_read_from_behind_a_byte_order_mark(pyramid, drive):
    put(drive, {"settings.toml": 'PYRAMID_BOARD = "pico-waveshare"'.encode("utf-8-sig")})
    assert pyramid("flash", "--drive", drive).error is None
    assert (drive / "settings.toml").read_bytes() == b'PYRAMID_BOARD = "pico-waveshare"\n' + STACK


def test_the_art_is_for_the_screen_that_the_keys_name_and_a_stray_key_is_told(pyramid, drive):
    put(drive, {"settings.toml": b'PYRAMID_DRIVER = "ST7735"\nPYRAMID_BUTONS = "GP0"\n'})
    run = pyramid("flash", "--drive", drive, "--board", "pico")
    assert list(tree(drive / "art")) == ["160x128.art"]
    assert run.error is None and "The nearest is PYRAMID_BUTTONS" in run.err


def test_the_calendar_of_a_flashed_board_opens_on_the_pcs_date(pyramid, drive, monkeypatch):
    for date, day in (((2026, 12, 30), 363), ((2027, 1, 2), 366)):
        monkeypatch.setattr(bundling, "time", SimpleNamespace(localtime=lambda date=date: date))
        pyramid("flash", "--drive", drive, "--board", "pico")
        session = boot(folder=drive / "packs")
        assert daily.next_day(session) == day
    session.start(DAILY, 370)
    assert daily.next_day(session) == 371
    put(drive, {"packs/installed.day": b"\xff"})
    assert daily.next_day(boot(folder=drive / "packs")) == 0


def test_a_pybadge_gets_a_safemode_py_unless_its_owner_has_one(pyramid, tmp_path):
    drive = make_drive(tmp_path / "BADGE", "pybadge")
    pyramid("flash", "--drive", drive)
    assert b"BROWNOUT" in tree(drive)["safemode.py"] and "safemode.py" not in bundle("pico")
    put(drive, {"safemode.py": b"# mine"})
    assert "own safemode.py stays" in pyramid("flash", "--drive", drive).err
    assert tree(drive)["safemode.py"] == b"# mine"
