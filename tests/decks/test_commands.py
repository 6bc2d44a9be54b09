"""`deal`, `solve` and `census`, as a user runs them."""

import json
import re
import subprocess
import sys

import pytest

from host_tools.cli.show import card_names
from host_tools.packs.reader import is_win
from pyramid.core.cards import deal_cards
from pyramid.core.rules import Position
from tests.packs.support import parse_moves, run, shipped


def typed(deal):
    return " ".join(card_names(deal_cards(deal)))


def test_deal_shows_the_pinned_cards():
    shown = json.loads(run("deal", 1, "--json").stdout)
    assert shown["deal"] == 1
    assert shown["cards"][:3] + shown["cards"][27:30] == ["Jd", "2d", "9h", "Qh", "4h", "Ac"]


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_solve_reads_what_deal_prints(options):
    result = run("solve", "-", "--json", stdin=run("deal", 5, *options).stdout)
    assert json.loads(result.stdout)["cards"] == typed(5).split()


@pytest.mark.parametrize("rules", ["classic", "open"])
def test_a_typed_decks_line_replays_on_the_numbered_deal(rules):
    """Moves pin the stock's order, which verdicts miss: reversed, it is usually still winnable."""
    cards = deal_cards(1)
    result = run("solve", "-", "--json", "--rules", rules, "--passes", 2, stdin=typed(1))
    line = parse_moves(cards, json.loads(result.stdout)["moves"])
    assert is_win(Position(cards, 2, rules == "open"), line)
    assert not is_win(Position(cards[:28] + cards[:27:-1], 2, rules == "open"), line)


def test_solve_shows_the_deck_it_read_and_numbered_moves():
    shown = run("solve", "-", stdin=typed(1).lower()).stdout
    moves = json.loads(run("solve", "--deal", 1, "--json").stdout)["moves"]
    assert "\nAs  Ah  3c  4c  5c  Ts  Qh\n" in shown
    assert "Stock (top first): 4h Ac" in shown
    steps = re.findall(r"^ *(\d+)\. (Draw|Recycle|Pair|Remove the king) (.*)", shown, re.M)
    assert [int(number) for number, _, _ in steps] == list(range(1, len(moves) + 1))
    assert next(rest for _, verb, rest in steps if verb == "Draw") == "4h"
    for (_, verb, rest), move in zip(steps, moves, strict=True):
        assert verb.lower() == move or all(card in rest for card in move.split("+"))


def test_shortest_beats_the_lines_that_hints_follow():
    for record in shipped(3)[:3]:
        result = run("solve", "--deal", record.deal, "--shortest", "--json")
        assert len(json.loads(result.stdout)["moves"]) < len(record.line)


def test_a_lost_deal_is_a_result():
    result = run("solve", "--deal", 1, "--passes", 1, "--json")
    answer = json.loads(result.stdout)
    assert (result.exit_code, answer["winnable"], answer["moves"]) == (0, False, None)
    assert "Not winnable (classic rules, 1 pass)" in run("solve", "--deal", 1, "--passes", 1).stdout


def test_a_batch_is_solved_around_its_bad_line(tmp_path):
    path = tmp_path / "decks.txt"
    path.write_text("\n".join([typed(1), typed(2)[:-3], typed(12)]))
    result = run("solve", path, "--json")
    answers = list(map(json.loads, result.stdout.splitlines()))
    assert [(answer["line"], answer["winnable"]) for answer in answers] == [(1, True), (3, False)]
    assert f"line 2: There are 51 cards, not 52. {typed(2)[-2:]} is missing" in result.messages
    assert result.exit_code == 1
    path.write_text("\n".join([typed(1), typed(12)]))
    result = run("solve", path)
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (0, "Winnable: 1 of 2.")


def test_census_agrees_with_the_pack():
    winnable = sum(record.deal <= 200 for record in shipped(3))
    counted = json.loads(run("census", "--deals", "1-200", "--json").stdout)
    assert (counted["deals"], counted["winnable"]) == (200, winnable)
    assert counted["interval"][0] < winnable / 200 < counted["interval"][1]
    assert f"{winnable / 200:.2%} (95% interval" in run("census", "--deals", "1-200").stdout


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("deal 0", "no deal 0"),
        ("deal -5", "no deal -5"),
        ("solve", "Name one thing"),
        ("solve - --deal 1", "Name one thing"),
        ("solve --deal 0", "no deal 0"),
        ("solve --deal 1 --passes 0", "--passes takes"),
        ("solve no-such-file", "Cannot read no-such-file"),
        ("solve -", "standard input: There are no cards"),
        ("census --deals 9-1", "Write 1-9"),
        ("census --deals many", "such as 1-10000"),
        ("census --deals 1-1000000000", "no deal 1000000000"),
    ],
)
def test_mistakes(command, message):
    result = run(*command.split(), stdin="")
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.messages


def test_showing_a_deal_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "host_tools", "deal", "1"]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "host_tools.cli.show" in imported
    assert not re.search(r"\| +(numba|numpy|llvmlite)$", imported, re.M)
