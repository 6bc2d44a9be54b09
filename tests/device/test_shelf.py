"""`pack add`, `remove` and `shelf`, and what `flash` does with a shelf."""

import json

import pytest

from host_tools.device.transport.volume import FolderVolume, Space
from host_tools.packs.writer import Entry, encode_pack
from host_tools.system import paths
from pyramid.core.deals.shelf import MOST
from tests.packs.support import SAMPLE_NAME, SAMPLES, small_pack


@pytest.fixture
def pack(tmp_path):
    def write(file, count=5, name=""):
        (tmp_path / file).write_bytes(small_pack(count, name))
        return tmp_path / file

    return write


@pytest.fixture
def names(pyramid):
    def listed(*where):
        rows = pyramid("pack", "shelf", *where, "--json").out.splitlines()
        return {row["name"]: row["deals"] for row in map(json.loads, rows)}

    return listed


def rescued():
    return [path.read_bytes() for path in paths.data_dir().glob("rescued/*/*.pack")]


@pytest.mark.parametrize("place", ["drive", "port", "state", "pc"])
def test_add_list_and_remove(pyramid, pack, names, drive, scripted, tmp_path, place):
    where = {"drive": ["--drive", drive], "state": ["--state", tmp_path / "new"], "pc": ["--pc"]}
    where = where.get(place) or ["--port", scripted().port]
    assert "empty" in pyramid("pack", "shelf", *where).err
    five, sample = pack("five.pack"), SAMPLES / "version3.pack"
    assert "Added five: 5 deals" in pyramid("pack", "add", five, sample, *where).out
    assert names(*where) == {"five": 5, SAMPLE_NAME: 90}
    info = pyramid("pack", "info", five, "--json").out
    assert info in pyramid("pack", "shelf", *where, "--json").out
    assert "no pack 'six'. It has" in pyramid("pack", "remove", "six", *where).error
    assert pyramid("pack", "remove", "FIVE", *where).error is None
    assert names(*where) == {SAMPLE_NAME: 90} and rescued() == [five.read_bytes()]


def test_no_name_reaches_outside_the_folder_or_replaces_a_shipped_pack(pyramid, pack, names, drive):
    pyramid("flash", "--drive", drive, "--board", "pico")
    before = {path: path.read_bytes() for path in drive.rglob("*") if path.is_file()}
    awkward = ["3", "Unlimited", "../../code.py", "CON", ".hidden", "a/b", "a:b", "日本", "-rf"]
    for name in awkward:
        pyramid("pack", "add", pack("x.pack", name=name), "--drive", drive)
    pyramid("pack", "add", pack("1.pack"), pack("été.pack"), "--drive", drive)
    assert set(names("--drive", drive)) == {*awkward, "1", "été"}
    after = {path: path.read_bytes() for path in drive.rglob("*") if path.is_file()}
    assert before.items() < after.items()
    assert all(p.parent.name == "packs" and p.name.isascii() for p in after.keys() - before)


def test_a_pack_of_the_same_name_is_replaced_and_kept(pyramid, pack, names):
    old = pack("mine.pack")
    for _ in range(2):
        pyramid("pack", "add", old, "--pc")
    assert not rescued()
    pyramid("pack", "add", pack("other.pack", 7, "Mine"), "--pc")
    assert names("--pc") == {"Mine": 7} and rescued() == [old.read_bytes()]


def test_bad_packs_are_refused_before_any_is_added(pyramid, pack, names, tmp_path):
    good = small_pack(5)
    cases = {
        good[:-1] + b"?": "damaged",
        good[:4] + b"\x09" + good[5:]: "newer format",
        encode_pack([Entry(8, 0, [])], 3): "deal 8 has no winning line",
        encode_pack([Entry(1, 0, [])], 7): "7 passes",
        bytes(4_000_001): "too large",
        small_pack(3, "FIVE"): "both named",
    }
    for data, words in cases.items():
        (tmp_path / "bad.pack").write_bytes(data)
        assert (
            words in pyramid("pack", "add", pack("five.pack"), tmp_path / "bad.pack", "--pc").error
        )
    assert not names("--pc")


def test_a_full_shelf_and_a_full_drive_say_so(pyramid, pack, names, drive, monkeypatch):
    pyramid("pack", "add", *(pack(f"p{n}.pack") for n in range(MOST)), "--drive", drive)
    assert "shelf is full" in pyramid("pack", "add", pack("z.pack"), "--drive", drive).error
    monkeypatch.setattr(FolderVolume, "space", lambda self: Space(1024, 1024))
    assert "too large for" in pyramid("pack", "add", pack("p1.pack", 9), "--drive", drive).error
    assert names("--drive", drive) == {f"p{n}": 5 for n in range(MOST)}


def test_files_that_were_dragged_there_are_listed_or_named(pyramid, names, drive):
    good = small_pack(200)
    files = {"mine.pack": good, "._mine.pack": b"x", "bad\x1b.pack": good[:-1] + b"?", "a.txt": b""}
    (drive / "packs").mkdir()
    for name, data in files.items():
        (drive / "packs" / name).write_bytes(data)
    assert names("--drive", drive) == {"mine": 200}
    said = pyramid("pack", "shelf", "--drive", drive).err
    assert said == "'bad\\x1b.pack' is damaged, so it cannot be played.\n"
    assert pyramid("pack", "remove", "bad?", "--drive", drive).error is None


def test_flash_leaves_the_shelf_and_shelves_the_pack_that_it_displaces(pyramid, pack, names, drive):
    flash = "flash", "--drive", drive, "--board", "pico"
    pyramid(*flash, "--pack", pack("own.pack", 9))
    pyramid("pack", "add", pack("five.pack"), "--drive", drive)
    assert "up to date" in pyramid(*flash, "--pack", pack("own.pack", 9)).out
    assert "now on the shelf" in pyramid(*flash).err
    assert names("--drive", drive) == {"five": 5, "Own 9 from deal 1": 9}
    assert (drive / "packs/3.pack").read_bytes() == (paths.DRIVE / "packs/3.pack").read_bytes()
    assert "pack add" in pyramid(*flash, "--pack", SAMPLES / "version3.pack").error


def test_one_shelf_must_be_named(pyramid, pack, tmp_path):
    assert "add --pc" in pyramid("pack", "add", pack("five.pack")).error
    assert "Give one" in pyramid("pack", "shelf", "--pc", "--state", tmp_path).error
