"""Building: lines, the simulated player, the commands, and files that stay whole."""

import errno
import json
import os
import random
import signal
import subprocess
import sys
from copy import copy

import numpy as np
import pytest

from host_tools.packs import build, grades, player, read_records
from host_tools.packs.lines import canonical_line
from host_tools.packs.whole import is_win
from host_tools.solver import fewest_passes, is_winnable
from pyramid.core.cards import deal_cards
from pyramid.core.deals.pack import walk
from pyramid.core.rules import DRAW, Position
from tests.packs.support import SAMPLE, facts, parse_moves, run, shipped


def test_a_line_declines_only_what_would_lose():
    for record in random.Random(1).sample(shipped(0), 12):
        cards = deal_cards(record.deal)

        def take(position, move):
            after = copy(position)
            after.apply(move)
            return is_winnable(after)

        assert canonical_line(cards)[0] == walk(cards, fewest_passes(cards), take) == record.line


def test_a_lost_deal_has_no_line():
    with pytest.raises(ValueError, match="cannot be won"):
        canonical_line(deal_cards(12))


def game_of(cards, passes, seed, open_rules=False):
    line = np.empty(player.MAX_MOVES, np.int64)
    ranks = np.array([card // 4 + 1 for card in cards])
    won = player.play(ranks, passes, open_rules, np.array([seed]), line)
    moves = line.tolist()
    return won, moves[: moves.index(-1)]


@pytest.mark.parametrize("open_rules", [False, True])
@pytest.mark.parametrize("passes", [1, 3, 0])
def test_the_player_keeps_the_rules_and_plays_until_it_is_stuck(passes, open_rules):
    outcomes = set()
    for record in shipped(passes)[:60]:
        position = Position(deal_cards(record.deal), passes, open_rules)
        won, line = game_of(position.cards, passes, record.deal, open_rules)
        for move in line:
            assert position.is_legal(move)
            position.apply(move)
        assert won == (not position.pyramid)
        assert won or position.is_stuck()
        outcomes.add(won)
    assert outcomes == {True, False}


def test_the_player_cannot_see_the_stock():
    """With the stock's last twelve cards reversed, it plays alike until it draws one of them."""
    for deal in range(1, 60):
        cards = deal_cards(deal)
        line, other = (game_of(c, 3, deal)[1] for c in (cards, cards[:40] + cards[:39:-1]))
        draws = [n for n, move in enumerate(line) if move == DRAW]
        assert line[: draws[12] + 1] == other[: draws[12] + 1]


def test_the_published_limits_of_the_grades():
    assert [grades.grade_of(won) for won in (100, 60, 59, 15, 14, 0)] == [0, 0, 1, 1, 2, 2]


def test_build_list_info_verify(tmp_path, monkeypatch):
    monkeypatch.setattr(build, "_SECONDS_ALONE", 0)
    path = tmp_path / "my.pack"
    options = "--count", 12, "--start", 100, "--grade", "hard"
    assert run("pack", "build", path, *options, "--jobs", 1).exit_code == 0
    expected = [record for record in shipped(3) if record.deal >= 100 and record.grade == 2][:12]
    assert list(map(facts, read_records(path))) == list(map(facts, expected))
    run("pack", "build", tmp_path / "two.pack", *options, "--jobs", 2)
    assert path.read_bytes() == (tmp_path / "two.pack").read_bytes()

    rows = list(map(json.loads, run("pack", "list", path, "--json").stdout.splitlines()))
    assert [(row["deal"], row["grade"]) for row in rows] == [(r.deal, "hard") for r in expected]
    for row in rows:
        cards = deal_cards(row["deal"])
        assert is_win(Position(cards, 3), parse_moves(cards, row["moves"]))
    assert run("pack", "list", path).stdout.split()[:2] == [str(expected[0].deal), "hard"]
    info = json.loads(run("pack", "info", path, "--json").stdout)
    assert info["grades"] == {"easy": 0, "medium": 0, "hard": 12}
    assert info["complete"] is None  # it leaves out the other grades
    whole = run("pack", "build", tmp_path / "all.pack", "--count", 2, "--start", 8, "--json")
    first, second = [record.deal for record in shipped(3) if record.deal >= 8][:2]
    assert json.loads(whole.stdout)["complete"] == [8, second] != [first, second]
    assert info["bytes_per_deal"] <= 8
    assert "bytes a deal" in run("pack", "info", path).stdout
    assert "every line replays" in run("pack", "verify", path).stdout


@pytest.mark.parametrize("command", ["list", "info", "verify"])
def test_a_bad_pack_is_named_and_nothing_is_listed(tmp_path, command):
    (tmp_path / "bad").write_bytes(SAMPLE.read_bytes()[:-4] + b"oops")
    (tmp_path / "short").write_bytes(SAMPLE.read_bytes()[:-4])
    for name, cause in (("bad", "damaged"), ("short", "truncated"), ("none", "does not exist")):
        result = run("pack", command, tmp_path / name)
        assert (result.exit_code, result.stdout) == (1, "")
        assert cause in result.messages


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("a.pack", ["--passes", 4], "1, 2, 3 or unlimited"),
        ("a.pack", ["--passes", 1, "--no-guess"], "one pass leaves none"),
        ("a.pack", ["--grade", "easy", "--wins", "0-59"], "easy is 60-100 wins"),
        ("a.pack", ["--wins", "5-2"], "the lesser first"),
        ("a.pack", ["--wins", "0-101"], "games won of 100"),
        ("a.pack", ["--name", " "], "1 to 40 characters"),
        ("a.pack", ["--name", "x" * 41], "1 to 40 characters"),
        ("a.pack", ["--name", "a\x1b[2J"], "no control characters"),
        ("a.pack", ["--count", 10**8, "--start", 950_000_000], "at most 50,000,000"),
        ("a.pack", ["--start", 0], "no deal 0"),
        ("a.pack", ["--start", 999_999_998], "Lower --start or --count"),
        ("no/a.pack", [], "cannot be written"),
        (".", [], "not a plain file"),
        ("notes.txt", [], "is not a pack"),
    ],
)
def test_mistakes_write_nothing(tmp_path, name, options, message):
    (tmp_path / "notes.txt").write_text("mine")
    result = run("pack", "build", tmp_path / name, "--count", 5, *options)
    assert result.exit_code == 1
    assert message in result.messages
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"notes.txt": "mine"}


@pytest.fixture
def old_pack(tmp_path):
    """A pack that must come through the test unharmed, with nothing left beside it."""
    path = tmp_path / "old.pack"
    path.write_bytes(SAMPLE.read_bytes())
    yield path
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_bytes() == SAMPLE.read_bytes()


@pytest.mark.parametrize(
    ("failure", "code", "message"),
    [
        (OSError(errno.ENOSPC, "No space left on device"), 1, "No space left"),
        (KeyboardInterrupt(), 130, "was not written"),
    ],
)
def test_a_failure_while_writing_keeps_the_old_pack(old_pack, monkeypatch, failure, code, message):
    def fail(_):
        raise failure

    monkeypatch.setattr(os, "fsync", fail)
    result = run("pack", "build", old_pack, "--count", 2)
    assert result.exit_code == code
    assert message in result.messages


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_ctrl_c_during_the_work_keeps_the_old_pack(old_pack):
    command = [sys.executable, "-m", "host_tools", "pack", "build", old_pack, "--count", "1000000"]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert any("of 1,000,000" in line for line in process.stderr)
        os.killpg(process.pid, signal.SIGINT)  # as a terminal does: the workers get it too
        said = process.stderr.read()
    assert process.returncode == 130
    assert "Traceback" not in said
