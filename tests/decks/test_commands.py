"""`deal`, `solve` and `census`, as a user runs them."""

import json
import re
import subprocess
import sys

import pytest

from host_tools.cli.show import card_names
from host_tools.decks import DeckError, read_deck_file
from host_tools.packs.whole import is_win
from pyramid.core.cards import deal_cards
from pyramid.core.rules import Position
from tests.decks.test_positions import GAME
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


def test_a_position_is_shown_and_solved_from_its_pass():
    shown = run("solve", "-", "--pass", 2, "--passes", 4, stdin=GAME).stdout
    assert "\n8h  Tc  Qs  __  __  __  7s\n" in shown
    assert "\nWaste (top first): 4h Jd\nPass 2\n" in shown
    assert "Recycle the waste to start pass 3" in shown
    verdicts = [solved(GAME, "--pass", number)["winnable"] for number in (1, 3)]
    assert verdicts == [True, False]


def solved(text, *options):
    return json.loads(run("solve", "-", "--json", *options, stdin=text).stdout)


def test_the_option_for_a_stock_typed_backwards():
    names = typed(1).split()
    backwards = " ".join(names[:28] + names[:27:-1])
    assert solved(backwards, "--stock-order", "top-last") == solved(typed(1))
    result = run("solve", "-", "--json", "--stock-order", "top-last", stdin=f"{backwards}\n" * 2)
    assert [json.loads(line)["cards"] for line in result.stdout.splitlines()] == [names] * 2


def test_a_refused_deck_is_shown():
    result = run("solve", "-", stdin=typed(1)[:-3].lower())
    assert (result.exit_code, result.stdout) == (1, "")
    assert re.search(r"6h is missing.*\n\nWhat was read:\n +Jd\n +2d  9h\n", result.messages)


@pytest.mark.parametrize(
    ("text", "kind", "cards", "words"),
    [
        ("7c\n6c Kd\nWaste:", "partners", ["7c"], "7c (row 1) can never be paired: its only"),
        ("7c\n7d 6c\nWaste: 6d", None, [], ""),
        ("Kc\n7c 7d\n6c 6d Kd\nWaste:", "partners", ["7c"], "6c (row 3) and 6d (row 3), lie above"),
        (
            "7c\n7d Kc\n6c 6h Kh\nWaste: 6d 7h",
            "partners",
            ["7c", "7d"],
            "they have only 6d (waste). The rest",
        ),
        ("Kc\n7c 5c\n8c Kd 6c\nWaste:", "order", [], "with any number of passes"),
        ("7c\nWaste: Ac Qc 6c\nPass 3", "passes", [], "could be won with 4 passes"),
    ],
)
def test_a_loss_has_its_reason(text, kind, cards, words):
    assert solved(text)["why"] == (kind and {"kind": kind, "cards": cards})
    assert words in run("solve", "-", stdin=text).stdout


def test_a_won_position_needs_no_moves():
    assert solved("__\nWaste: Kd")["moves"] == []
    assert "Already won" in run("solve", "-", stdin="__\nWaste: Kd").stdout


def test_one_whole_deck_is_read_for_playing(tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text(typed(1))
    assert read_deck_file(path) == deal_cards(1)
    for text, message in ((GAME, "a game under way"), (f"{typed(1)}\n" * 2, "several decks")):
        path.write_text(text)
        with pytest.raises(DeckError, match=rf"deck\.txt: .*{message}"):
            read_deck_file(path)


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
        ("solve --deal 1 --passes 1000000000", "takes 1 to 999,999,999,"),
        ("solve --deal 1 --pass 4", "no pass 4"),
        ("solve --deal 1 --stock-order top-last", "is for a FILE"),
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
    assert not re.search(r"\| +(numba|numpy|llvmlite|chardet)$", imported, re.M)
