"""The Packs screen, the table and the win's results, by buttons and by touch."""

import json

import pytest

from harness.player import Player, on_pc
from harness.shelf import full_shelf
from host_tools.emulator import Board
from host_tools.emulator.handheld import EmulatedLink, game_files
from host_tools.packs.seals import named
from pyramid.core.deals.shelf import number_of
from tests.game.looks import assert_text_fits
from tests.packs.support import SAMPLE_NAME, SAMPLES, run, small_pack

BOARDS = ["pybadge", "picosystem", "pico", "phone"]


def choose_pack(player, row):
    """From free play, where the first row is lit."""
    player.choose("Packs")
    return player.presses("down " * row + "a")


def play_five_to_the_end(player):
    deals = []
    for number in range(5):
        assert (player["pack"], player["note"]) == ("five", f"five: deal {number + 1} of 5")
        deals.append(player["deal"])
        if number == 2:
            player.follow_hint()
            before = player.position()
            assert player.do("power")["pack"] == "five" and player.position() == before
        player.win_by_hints()
        player.do("wait 3000")
        if number < 4:
            player.press("a")
    assert len(set(deals)) == 5


@pytest.mark.parametrize("board", BOARDS)
def test_a_pack_is_chosen_named_played_to_its_end_and_celebrated(tmp_path, board):
    (tmp_path / "five.pack").write_bytes(small_pack(5))
    player = on_pc("seed=1", board, shelf=tmp_path, tight=board == "pybadge")
    assert player["pack"] is None
    choose_pack(player, 1)
    assert "five" in player.words()
    play_five_to_the_end(player)
    assert {"Pack won!", "five", "All 5 won"} <= set(player.words())
    assert_text_fits(player)
    assert player.tap("Packs")["screen"] == "packs"
    assert {"five", "All 5 won", "3 passes, classic rules"} <= set(player.words())
    assert player.tap("Free play")["pack"] is None and player["status"] == "playing"


def test_choosing_asks_before_it_ends_a_game_but_not_for_the_pack_in_play(tmp_path):
    (tmp_path / "five.pack").write_bytes(small_pack(5, skip=9))
    player = on_pc("deal=6", shelf=tmp_path)
    player.press("b")
    assert choose_pack(player, 1)["screen"] == "packs" and player["deal"] == 6
    assert player.presses("a b")["pack"] == "five"
    before = player.position()
    assert choose_pack(player, 0)["screen"] == "table" and player.position() == before
    player.choose("New game")
    assert (player["pack"], player["note"]) == ("five", "five: deal 2 of 5")


@pytest.mark.parametrize("board", BOARDS)
def test_bad_files_are_named_and_the_rest_go_on_working(tmp_path, board):
    good = small_pack(200)
    files = {
        "a.pack": good[:400] + b"?" + good[401:],
        "b.pack": good[:4] + b"\x09" + good[5:],
        "c.pack": good[:-9],
        "d.pack": b"hello",
        "E.PACK": named(good, "\x1b\t%s{a}é"),
        "._E.PACK": b"\0\5\26\7",
        "notes.txt": b"mine",
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    (tmp_path / "folder").mkdir()
    player = on_pc("deal=6", board, shelf=tmp_path)
    player.choose("Packs")
    screen = player.app.navigator.screen()
    assert [(row[0], screen.value(i)) for i, row in enumerate(screen.options)] == [
        ("Free play", ""),
        ("??%s{a}é", "0 of 200 won"),
        ("a", "damaged"),
        ("b", "too new"),
        ("c", "truncated"),
        ("d", "not a pack"),
    ]
    for _ in range(4):
        assert player.presses("up a")["screen"] == "packs"
        assert_text_fits(player)
    assert player.presses("up a")["pack"] == "??%s{a}é"


@pytest.mark.parametrize("board", BOARDS)
def test_a_full_shelf_of_the_longest_names_fits(tmp_path, board):
    for path, data in full_shelf().items():
        (tmp_path / path.removeprefix("packs/")).write_bytes(data)
    player = on_pc("seed=1", board, shelf=tmp_path)
    player.choose("Packs")
    for _ in range(12):
        player.press("down")
        assert_text_fits(player)
    assert len(player.press("a") or player["pack"]) == 40
    assert_text_fits(player)
    assert player["note"].endswith("..: deal 1 of 2")
    cards, counters = player.app.scene.layers[:2]
    name = next(item for item in counters if str(item[5]).startswith("b'Pack"))
    assert all(card[2] < name[0] for card in cards[:28] if card[1] < name[3])
    player.win_by_hints()
    player.do("wait 3000")
    assert_text_fits(player)


def test_a_pack_that_goes_while_it_is_in_play_is_said_to_be_missing(tmp_path):
    (tmp_path / "five.pack").write_bytes(small_pack(5))
    player = on_pc(f"pack={number_of('five')}", shelf=tmp_path)
    (tmp_path / "five.pack").unlink()
    player.choose("New game")
    assert {"Pack missing", "Add it to the shelf again."} <= set(player.words())
    player.leave_menus()
    player.choose("New game")
    assert (player["screen"], player["pack"], player["passes"]) == ("table", None, 3)


def test_a_game_whose_pack_has_come_back_is_that_packs_again(tmp_path):
    (tmp_path / "five.pack").write_bytes(small_pack(5))
    player = on_pc(f"pack={number_of('five')}", shelf=tmp_path)
    (tmp_path / "five.pack").unlink()
    assert player.do("b", "power")["note"] == "Pack missing: deal unproven"
    (tmp_path / "five.pack").write_bytes(small_pack(5))
    state = choose_pack(player, 1)
    assert (state["screen"], state["pack"], state["moves"]) == ("table", "five", 1)


def headless(*options, lines=""):
    result = run("play", "--headless", *options, stdin=lines)
    assert result.exit_code == 0, result.messages
    return json.loads(result.stdout.splitlines()[-1])


def test_play_from_starts_a_pack_and_goes_on_with_it(tmp_path):
    run("pack", "add", SAMPLES / "version3.pack", "--state", tmp_path)
    options = "--state", tmp_path, "--from", SAMPLE_NAME.upper()
    state = headless(*options, lines="b\n")
    assert (state["pack"], state["passes"], state["rules"]) == (SAMPLE_NAME, 2, "open")
    assert headless(*options)["moves"] == headless("--state", tmp_path)["moves"] == 1
    assert headless("--state", tmp_path, "--passes", 1)["pack"] is None


def test_play_takes_a_pack_that_no_shipped_one_is_like():
    state = headless("--pack", SAMPLES / "version3.pack")
    assert (state["deal"] // 1000, state["passes"], state["rules"]) == (999_000, 2, "open")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--from", "mine"], "has no pack 'mine'"),
        (["--from", "mine", "--passes", 1], "under its own rules"),
        (["--from", "mine", "--deal", 6], "under its own rules"),
        (["--pack", SAMPLES / "version1.pack", "--pack", SAMPLES / "version2.pack"], "one --pack"),
        (["--pack", SAMPLES / "version3.pack", "--rules", "classic"], "with --rules open"),
    ],
)
def test_play_refuses_what_it_would_have_to_ignore(tmp_path, options, message):
    result = run("play", "--headless", "--state", tmp_path, *options, stdin="")
    assert result.exit_code == 1 and message in result.messages


KINDS = {
    "a: two passes": ["--count", 3, "--passes", 2],
    "b: ouvert, été": ["--deals", "8", "--rules", "open"],
    "c: no guess": ["--count", 3, "--no-guess"],
    "d: grades": ["--count", 3, "--grade", "medium", "--grade", "hard"],
    "e: never won": ["--count", 3, "--wins", "0-0", "--passes", 1],
    "f: chosen": ["--deals", "617,100-103"],
}


@pytest.mark.slow
def test_on_the_chip_each_kind_is_won_by_hints_and_five_are_played_to_the_end(uf2, tmp_path):
    (tmp_path / "five.pack").write_bytes(small_pack(5))
    for number, (name, options) in enumerate(KINDS.items()):
        run("pack", "build", tmp_path / f"k{number}.pack", *options, "--name", name)
    assert run("pack", "add", *tmp_path.glob("*.pack"), "--state", tmp_path).exit_code == 0
    shelf = {f"packs/{path.name}": path.read_bytes() for path in (tmp_path / "packs").iterdir()}
    files = game_files("pico") | shelf | {"packs/._five.pack": b"\0\5\26\7"}
    with EmulatedLink(Board(uf2, files, layout="pico", flash_cache=False)) as link:
        player = Player(link)
        player.do("start seed=1")
        for name in KINDS:
            assert choose_pack(player, 1)["pack"] == name
            player.win_by_hints()
        choose_pack(player, 1)
        play_five_to_the_end(player)
        assert "Packs" in next(iter(player.targets()))
