import shutil

import pytest

from harness.player import on_pc
from host_tools.packs import inspect_pack
from host_tools.system import paths
from pyramid.core import ledger

PACKS = f"{paths.DRIVE}/packs/"


@pytest.fixture
def drive(tmp_path, monkeypatch):
    for folder in ("art", "packs"):
        shutil.copytree(paths.DRIVE / folder, tmp_path / folder)
    monkeypatch.setattr(paths, "DRIVE", tmp_path)
    return tmp_path


def test_the_place_in_the_pack_is_random_kept_and_repeatable():
    def deals(seed):
        player, dealt = on_pc(f"seed={seed}"), []
        for _ in range(4):
            dealt.append(player["deal"])
            player.choose("New game")
        return dealt

    assert deals(1) == deals(1) != deals(2)
    player, seen = on_pc(), set()
    for _ in range(12):
        seen.add(player.do("power")["deal"])
        player.choose("New game")
    assert len(seen) == 12


def test_any_deal_can_come_up_when_only_solvable_deals_is_off():
    player = on_pc("solvable=0 seed=1")
    assert player["deal"] > 100_000
    assert "Unproven" in player.words()


def test_the_grade_setting_picks_the_deals_and_wins_count_towards_it():
    player = on_pc("seed=3")
    player.change_setting("Grade", 3)
    assert "Hard" in player.words()
    player.win_by_hints()
    player.do("right", "a")
    player.win_by_hints()  # the same deal again
    player.choose("Statistics")
    assert f"1/{inspect_pack(PACKS + '3.pack').counts[2]}" in player.words()


def flip_all_but_the_start(path):
    data = path.read_bytes()
    path.write_bytes(data[:64] + bytes(byte ^ 0x10 for byte in data[64:]))


@pytest.mark.parametrize(
    ("harm", "message"),
    [
        (lambda path: path.unlink(), "Pack missing"),
        (lambda path: path.write_bytes(path.read_bytes()[:900]), "Pack "),
        (lambda path: path.write_bytes(b""), "Pack unreadable"),
        (flip_all_but_the_start, "Pack "),
        (lambda path: shutil.copy(path.with_name("unlimited.pack"), path), "Wrong pack"),
    ],
)
def test_a_bad_pack_gives_a_message_and_a_deal_labelled_unproven(drive, harm, message):
    harm(drive / "packs" / "3.pack")
    player = on_pc()
    assert any(w.startswith(message) and w.endswith("deal unproven") for w in player.words())
    assert "Unproven" in player.words()
    assert player.do("b")["moves"] == 1
    player.choose("Statistics")


def test_the_game_its_history_and_the_settings_come_back(tmp_path):
    player = on_pc("deal=6 open=1", state=tmp_path)
    positions = [player.position()]
    for _ in range(30):
        player.follow_hint()
        positions.append(player.position())
    player.change_setting("Sound")
    player = on_pc(state=tmp_path)
    assert player.app.session.values[ledger.SOUND] == 0
    for position in reversed(positions):
        assert player.position() == position
        player.do("undo")


def test_a_save_from_a_newer_version_is_announced_and_left_alone(tmp_path):
    on_pc("deal=6", state=tmp_path)
    newer = bytearray((tmp_path / "nvm.bin").read_bytes())
    newer[4:6] = bytes([4, 0xFB])
    (tmp_path / "nvm.bin").write_bytes(newer)
    player = on_pc(state=tmp_path)
    assert "Newer save found: not saving" in player.words()
    player.do("b", "start")
    assert (tmp_path / "nvm.bin").read_bytes() == newer
