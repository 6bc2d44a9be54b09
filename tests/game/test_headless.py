import json
import os
import subprocess
import sys
from datetime import date

import pytest
from PIL import Image

from host_tools.system.paths import DRIVE
from pyramid.core.cards import card_name, deal_cards

KEYS = set(
    "screen deal passes pass moves clock_ms rules stock_top pyramid stock waste cursor selected "
    "status hint outlook note seen why score level stars pack".split()
)


def pyramid(*arguments, lines="", env=None):
    command = [sys.executable, "-m", "host_tools", "play", *map(str, arguments)]
    done = subprocess.run(command, input=lines, capture_output=True, text=True, env=env, timeout=60)
    assert "Traceback" not in done.stderr
    return done


def states(*arguments, lines=""):
    done = pyramid("--headless", *arguments, lines=lines)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_it_prints_a_state_at_the_start_and_after_each_line(tmp_path):
    picture = tmp_path / "a Shot.png"
    lines = f"b\r\n\nhold b 700\nhint\nundo\nrewind\nwait 10\nshot {picture}\npower\nstart\n"
    found = states("--deal", 6, "--board", "pygamer", "--rules", "open", lines=lines)
    assert [set(state) for state in found] == [KEYS] * 11
    assert [state["moves"] for state in found] == [0, 1, 1, 4, 4, 3, 3, 3, 3, 3, 3]
    assert (found[4]["outlook"], found[-1]["screen"]) == ("winnable", "pause")
    assert Image.open(picture).size == (160, 128)


def test_only_a_state_folder_outlasts_the_run(tmp_path):
    states("--deal", 6, "--passes", "unlimited", "--state", tmp_path, lines="b\n")
    resumed = states("--state", tmp_path)[0]
    assert (resumed["deal"], resumed["passes"], resumed["moves"]) == (6, "unlimited", 1)
    assert states("--state", tmp_path, "--passes", 1)[0]["moves"] == 0
    assert (states()[0]["passes"], states()[0]["moves"]) == (3, 0)


def test_a_file_too_large_to_be_a_save_is_left_alone(tmp_path):
    (tmp_path / "nvm.bin").write_bytes(bytes(5000))
    assert "not a save" in pyramid("--headless", "--state", tmp_path, lines="b\n").stderr
    assert (tmp_path / "nvm.bin").read_bytes() == bytes(5000)


def test_it_deals_from_a_pack_of_ones_own(tmp_path):
    pack = tmp_path / "mine.pack"
    build = f"-m host_tools pack build {pack} --count 3 --start 500000 --passes unlimited --jobs 1"
    subprocess.run([sys.executable, *build.split()], check=True, capture_output=True)
    state = states("--pack", pack)[0]
    assert 500_000 <= state["deal"] < 500_020
    assert state["passes"] == "unlimited"


def test_a_pack_applies_from_the_next_game(tmp_path):
    states("--deal", 10**8, "--state", tmp_path, lines="b\n")
    lines = "start\n" + "down\n" * 4 + "a\na\n"
    first, *_, last = states("--pack", DRIVE / "packs" / "1.pack", "--state", tmp_path, lines=lines)
    assert (first["deal"], first["moves"], first["passes"]) == (10**8, 1, 3)
    assert (last["moves"], last["passes"]) == (0, 1)


def test_a_newer_save_is_left_alone_and_said_to_be(tmp_path):
    newer = b"PYRS\x09\xf6".ljust(4096, b"\xff")
    (tmp_path / "nvm.bin").write_bytes(newer)
    done = pyramid("--headless", "--deal", 6, "--state", tmp_path, lines="b\n")
    assert "newer version" in done.stderr and done.returncode == 0
    assert (tmp_path / "nvm.bin").read_bytes() == newer


def test_a_typed_deck_is_played_with_the_coach_and_resumed(tmp_path):
    cards = [card_name(card) for card in deal_cards(6)]
    (tmp_path / "deck.txt").write_text(" ".join(cards))
    found = states("--deck", tmp_path / "deck.txt", "--state", tmp_path, lines="b\nb\nundo\n")
    assert (found[0]["deal"], found[0]["pyramid"]) == (None, cards[:28])
    resumed = states("--state", tmp_path, lines="hint\n")[-1]
    assert (resumed["deal"], resumed["waste"], resumed["moves"]) == (None, cards[28], 1)
    assert resumed["outlook"] == "winnable"


def test_a_level_and_a_day_start_whatever_was_being_played():
    level = states("--level", 120)[0]
    assert (level["level"], level["stars"], level["note"][:3]) == (120, 0, "Par")
    days = ["2026-03-01", "2026-03-02", "1999-12-31", str(date.today())]
    deals = [states("--daily", day)[0]["deal"] for day in days]
    assert len(set(deals[:3])) == 3 and states("--daily")[0]["deal"] == deals[3]


@pytest.mark.parametrize(
    ("arguments", "lines", "cause"),
    [
        (["--deal", "0"], "", "no deal 0"),
        (["--passes", "2"], "", "1, 3 or unlimited"),
        (["--board", "gameboy"], "", "pybadge"),
        (["--pack", __file__], "", "pack"),
        (["--pack", DRIVE / "packs" / "1.pack", "--passes", "3"], "", "--passes 1"),
        (["--state", __file__], "", "--state"),
        (["--level", "0"], "", "no level 0"),
        (["--level", "3", "--deal", "3"], "", "each start a game"),
        (["--level", "3", "--passes", "3"], "", "its own rules"),
        (["--daily", "2026-02-30"], "", "YYYY-MM-DD"),
        (["2026-02-03"], "", "--daily"),
        (["--no-guess", "--passes", "1"], "", "pass to spare"),
        (["--no-guess", "--any-deal"], "", "Leave one out"),
        (["--deck", __file__], "", "test_headless.py"),
        ([], "b\njump\n", "line 2: 'jump'"),
        pytest.param([], "b\n" + "\0" * 20_000, "line 2: It is too long: the limit", id="endless"),
        ([], "hold q 5\n", "no button q"),
        ([], "wait soon\n", "soon is not a whole number"),
        ([], f"shot {__file__}/x.png\n", "Cannot write"),
    ],
)
def test_a_mistake_names_its_cause(arguments, lines, cause):
    done = pyramid("--headless", *arguments, lines=lines)
    assert done.returncode != 0
    assert cause in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_it_names_headless():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    done = pyramid(env={name: value for name, value in os.environ.items() if name not in hidden})
    assert done.returncode != 0
    assert "--headless" in done.stderr
