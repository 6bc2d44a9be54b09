"""Each kind of pack that can be asked for, checked against the solver and the rules."""

import json

import pytest

from host_tools.packs import build, lists, read_records
from host_tools.packs.whole import is_win
from host_tools.solver import fewest_passes, winnable_deals
from host_tools.system import progress
from pyramid.core.cards import deal_cards
from pyramid.core.rules import Position
from tests.packs.support import run, shipped


@pytest.fixture
def made(tmp_path):
    """Builds and verifies a pack, and gives its rows as `list` has them."""

    def make(*options, stdin=None):
        path = tmp_path / "my pack.pack"
        make.result = run("pack", "build", path, *options, "--json", stdin=stdin)
        assert make.result.exit_code == 0, make.result.messages
        make.path, make.info = path, json.loads(make.result.stdout)
        assert run("pack", "verify", path).exit_code == 0
        make.listing = run("pack", "list", path, "--json").stdout
        return list(map(json.loads, make.listing.splitlines()))

    return make


def deals_of(rows):
    return [row["deal"] for row in rows]


@pytest.mark.parametrize(
    ("passes", "rules"), [(2, "classic"), (1, "open"), (2, "open"), (3, "open"), (0, "open")]
)
def test_it_has_every_winnable_deal_in_its_fewest_passes(made, passes, rules):
    rows = made("--count", 150, "--passes", passes or "unlimited", "--rules", rules)
    is_open = rules == "open"
    tried = range(1, rows[-1]["deal"] + 1)
    verdicts = winnable_deals(tried, passes, is_open)
    assert deals_of(rows) == [deal for deal, won in zip(tried, verdicts, strict=True) if won]
    for row in rows:
        assert row["fewest_passes"] == fewest_passes(deal_cards(row["deal"]), open_rules=is_open)
    assert (made.info["rules"], made.info["complete"]) == (rules, [1, tried[-1]])
    assert made.info["bytes_per_deal"] < 4


def test_open_rules_bring_deals_and_lines_of_their_own(made):
    deals = deals_of(made("--count", 30, "--rules", "open"))
    only_open = set(deals) - {record.deal for record in shipped(3)}
    assert only_open
    for record in read_records(made.path):
        cards = deal_cards(record.deal)
        assert is_win(Position(cards, 3, True), record.line)
        assert record.deal not in only_open or not is_win(Position(cards, 3), record.line)


def test_no_guessing_leaves_a_pass_to_spare(made):
    spare = [record.deal for record in shipped(3) if record.fewest_passes < 3]
    assert deals_of(made("--count", 20, "--no-guess")) == spare[:20]
    assert made.info["complete"] is None
    one_pass = [record.deal for record in shipped(1)]
    assert deals_of(made("--count", 3, "--no-guess", "--passes", 2)) == one_pass[:3]


def test_a_repeated_grade_keeps_both(made):
    rows = made("--count", 20, "--grade", "medium", "--grade", "HARD")
    assert deals_of(rows) == [record.deal for record in shipped(3) if record.grade][:20]


@pytest.mark.parametrize(("band", "least", "most"), [("0-0", 0, 0), ("0", 0, 0), ("10-70", 10, 70)])
def test_a_band_of_wins(made, band, least, most):
    wanted = [row["deal"] for row in made("--count", 80) if least <= row["wins"] <= most]
    assert len(wanted) > 3
    assert deals_of(made("--count", len(wanted), "--wins", band)) == wanted


def test_the_name_is_the_stem_unless_one_is_given(made):
    made("--count", 1)
    assert (made.info["name"], made.path.read_bytes()[4]) == ("my pack", 2)
    made("--count", 1, "--name", " ../<b>[red]Été %s{a} ")
    assert made.info["name"] == "../<b>[red]Été %s{a}"


def test_a_list_names_the_deals_that_it_leaves_out(made):
    assert deals_of(made("--deals", "617,6-9,6", "--deals", "12")) == [6, 7, 9, 617]
    assert "cannot be won (classic rules, 3 passes): 8, 12" in made.result.stderr
    assert made.info["complete"] is None


def test_packs_are_merged_and_filtered_by_a_pipe(made):
    first, listing = made("--count", 9), made.listing
    second = made("--count", 9, "--start", 7)
    listing += made.listing
    merged = sorted({row["deal"]: row for row in first + second}.items())
    assert made("--deals", "-", stdin=listing) == [row for _, row in merged]
    easy = [row for _, row in merged if row["grade"] == "easy"]
    assert made("--deals", "-", "--grade", "easy", stdin=listing) == easy
    assert f"{len(merged) - len(easy)} in all" in made.result.stderr


@pytest.mark.parametrize(
    "typed",
    [
        b"1 2 3 617",
        b"1;2;3;617;\n\n",
        b"My favourites\r\n\r\n#617\r\nDeal 1 - 3\r\n",
        b'\xef\xbb\xbfdeal\n"1"\n"2"\n3,\n617\n',
        "617\t1\u20133".encode("utf-16"),
        b"[1, 2, 3, 617]",
        b'{\n "deal": 617\n}\n[{"deal": 1}, {"deal": 2}] 3',
        b"  1  easy  1 pass  Kd\n  2  hard  2 passes  draw\n3\n617",
    ],
)
def test_a_list_as_people_save_it(made, typed):
    assert deals_of(made("--deals", "-", stdin=typed)) == [1, 2, 3, 617]


@pytest.mark.parametrize(
    ("options", "stdin", "message"),
    [
        (["--deals", "8,12"], None, "No deal of the list is left"),
        (["--deals", "1,000"], None, "no separator between thousands"),
        (["--deals", "six"], None, "'six' in --deals is no deal"),
        (["--deals", "9-6"], None, "runs backwards"),
        (["--deals", "1000000000"], None, "numbered 1 to 999999999"),
        (["--deals", "1-999999999"], None, "at most 1,000,000"),
        (["--deals", "-"], "", "names no deal"),
        (["--deals", "-"], '{"deal": 6', "starts as JSON"),
        (["--deals", "-"], '{"level": 6}', 'no "deal"'),
        (["--deals", "-"], "6 " * 600, "A list of deals is at most"),
        (["--deals", "6", "--start", 2], None, "leave out --start"),
        (["--deals", "6", "--count", 2], None, "either --count N or --deals"),
        ([], None, "either --count N or --deals"),
    ],
)
def test_a_bad_list_writes_nothing(tmp_path, monkeypatch, options, stdin, message):
    monkeypatch.setattr(lists, "MOST_BYTES", 1000)
    result = run("pack", "build", tmp_path / "a.pack", *options, stdin=stdin)
    assert result.exit_code and message in result.messages
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("options", [("--count", 40, "--wins", "0-30"), ("--deals", "1-150")])
def test_the_bytes_do_not_depend_on_the_jobs(made, monkeypatch, options):
    monkeypatch.setattr(build, "_SECONDS_ALONE", 0)
    made(*options, "--rules", "open", "--jobs", 1)
    alone = made.path.read_bytes()
    made(*options, "--rules", "open", "--jobs", 2)
    assert made.path.read_bytes() == alone


def test_a_rare_kind_shows_its_progress_before_its_first_deal(made, monkeypatch):
    monkeypatch.setattr(progress, "_SECONDS_BETWEEN_LINES", 0)
    made("--count", 2, "--passes", 1, "--wins", "40-45", "--jobs", 1)
    assert "0 of 2 (0%), probably over 0:00:" in made.result.stderr
    assert "1 of 2 (50%), about 0:00:" in made.result.stderr
