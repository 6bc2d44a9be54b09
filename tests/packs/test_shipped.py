"""The packs that go onto the boards."""

import json
import random
from contextlib import closing

import pytest

from harness.strategies import card_counter, first_match, win_rates
from host_tools.bundle.drive import library_files
from host_tools.emulator import Board
from host_tools.packs import read_records
from host_tools.packs.build import build_pack
from host_tools.packs.shipped import DEALS
from host_tools.packs.wanted import Kind
from pyramid.core.deals.pack import Pack
from pyramid.core.game import Game
from pyramid.core.ledger import PASS_SETTINGS
from pyramid.core.rules import DRAW, RECYCLE, Rules
from tests.packs.support import SAMPLE, facts, shipped, shipped_path
from tests.shared import shared

each_pack = pytest.mark.parametrize("passes", PASS_SETTINGS)


@each_pack
def test_every_line_wins_in_the_game(passes):
    assert len(shipped(passes)) >= 5000
    for record in shipped(passes):
        game = Game(record.deal, passes)
        for move in record.line:
            # Where the game finishes itself, the line goes the same way.
            assert game.finishing_move() in (-1, move)
            assert game.play(move), record.deal
        assert not game.pyramid
        assert game.pass_number == record.fewest_passes


@each_pack
def test_no_winnable_deal_is_skipped_and_passes_are_fewest(passes):
    known = "".join(shared("decks/numbered-10000.txt").read_text().split())
    wanted = {1: "1", 3: "123", 0: "123u"}[passes]
    marks = {r.deal: "123u"[min(r.fewest_passes, 4) - 1] for r in shipped(passes)}
    last = min(max(marks), len(known))
    assert {deal: mark for deal, mark in marks.items() if deal <= last} == {
        deal: mark for deal, mark in enumerate(known[:last], 1) if mark in wanted
    }


@each_pack
def test_no_pass_of_a_line_is_idle(passes):
    for record in shipped(passes):
        kinds = "".join({DRAW: "", RECYCLE: " "}.get(move, "x") for move in record.line)
        assert "  " not in kinds


def test_sizes():
    sizes = [shipped_path(passes).stat().st_size for passes in PASS_SETTINGS]
    assert sum(sizes) < 150_000
    assert max(sizes) <= 8 * DEALS


@each_pack
def test_the_chips_searches_agree_with_reading_in_order(passes):
    dice = random.Random(passes)
    with closing(Pack(str(shipped_path(passes)))) as pack:
        assert (pack.passes, pack.open_rules) == (passes, False)
        for grade in range(3):
            records = [record for record in shipped(passes) if record.grade == grade]
            assert pack.counts[grade] == len(records) >= DEALS / 10
            for n in (0, len(records) - 1, *dice.sample(range(len(records)), 25)):
                assert facts(pack.read(grade, n)) == facts(records[n])
                assert facts(pack.find(records[n].deal)) == facts(records[n])


@each_pack
@pytest.mark.parametrize("player", [first_match, card_counter])
def test_grades_separate_for_other_players(passes, player):
    easy, medium, hard = win_rates(player, shipped(passes), passes, 60)
    assert easy > medium > hard
    assert easy - hard > 0.15


@each_pack
@pytest.mark.parametrize("count", [12, pytest.param(DEALS, marks=pytest.mark.slow)])
def test_they_can_be_built_again(tmp_path, passes, count):
    path = tmp_path / "again.pack"
    build_pack(path, count, Kind(Rules(passes, open=False)))
    assert list(map(facts, read_records(path))) == list(map(facts, shipped(passes)[:count]))
    assert count < DEALS or path.read_bytes() == shipped_path(passes).read_bytes()


def test_the_chip_reads_what_the_pc_reads(uf2):
    records = list(read_records(SAMPLE))
    chosen = [*records[::20], max(records, key=lambda record: len(record.line))]
    data = SAMPLE.read_bytes()
    packs = {"good": data, "short": data[:-1], "bad": data[:-1] + bytes([data[-1] ^ 1])}
    with Board(uf2, library_files() | packs) as board:
        printed = board.exec(
            f"""
from pyramid.core.deals.pack import Pack, PackError
pack = Pack("good")
for deal in {[record.deal for record in chosen]}:
    record = pack.find(deal)
    print([record.deal, record.grade, record.fewest_passes, record.line])
print(pack.read(2, pack.counts[2] - 1).deal)
for name in ("short", "bad"):
    try:
        Pack(name).find({records[-1].deal})
    except PackError as error:
        print('"%s"' % error)
"""
        )
    last_hard = [record.deal for record in records if record.grade == 2][-1]
    expected = [*(list(facts(record)) for record in chosen), last_hard, "truncated", "damaged"]
    assert list(map(json.loads, printed.splitlines())) == expected
