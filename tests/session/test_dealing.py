"""Which deals come up, and what is known of them."""

import shutil
from collections import Counter

import pytest

from host_tools.packs.lines import canonical_line
from host_tools.packs.writer import Entry, encode_pack
from pyramid.core import ledger
from pyramid.core.cards import deal_cards
from pyramid.core.deals import Dealer, dealing
from pyramid.core.game import Game
from pyramid.core.ledger import Ledger
from pyramid.core.rules import DRAW, RECYCLE, Rules
from pyramid.ui.table.view import is_no_guess
from tests.packs.support import SAMPLE, shipped
from tests.session.rig import PACKS, after_a_cut, boot, first_match, statistics, win


def dealt(count, passes, grade=-1, seed=1, no_guess=0):
    dealer, values = Dealer(f"{PACKS}/"), Ledger().values
    dealer.state, values[ledger.NO_GUESS] = seed, no_guess
    rules = Rules(passes, False)
    return [dealing.take(dealer, values, rules, grade).proof for _ in range(count)], values


@pytest.mark.parametrize("grade", [-1, 2])
def test_no_deal_repeats_until_the_pack_is_used_up(grade):
    total = 5000 if grade < 0 else 3558
    records, _ = dealt(total + 5, 1, grade)
    assert len({record.deal for record in records[:total]}) == total
    assert {record.grade for record in records} == ({0, 1, 2} if grade < 0 else {grade})


@pytest.mark.parametrize(
    ("seed", "passes", "grade", "first", "last", "identity"),
    [
        (1, 3, -1, [5475, 1172, 1174, 1176], 2564, 525558525),
        (2, 1, -1, [48242, 66027, 66113, 48373], 69772, 946910513),
        (3, 0, 2, [6271, 6279, 6292, 6303], 2466, 811099827),
        (42, 3, 0, [6499, 6503, 6506, 6509], 2031, 525558525),
    ],
)
def test_a_seed_deals_as_in_the_first_release(seed, passes, grade, first, last, identity):
    """The figures are that release's. The same identity keeps a player's place in the pack."""
    records, values = dealt(900, passes, grade, seed)
    assert ([record.deal for record in records[:4]], records[-1].deal) == (first, last)
    assert values[ledger.pack_row(passes) + ledger.PACK_ID] == identity


def test_no_guessing_deals_each_deal_with_a_pass_to_spare_once():
    wanted = [record.deal for record in shipped(3) if record.fewest_passes < 3]
    records, _ = dealt(len(wanted), 3, no_guess=1)
    assert sorted(record.deal for record in records) == wanted
    assert len(wanted) == 3687


@pytest.mark.parametrize("passes", [3, 0])
@pytest.mark.parametrize("open_rules", [0, 1])
def test_a_no_guess_deal_is_won_after_a_pass_of_looking(passes, open_rules):
    session = boot(passes=passes, open_rules=open_rules, no_guess=1, solvable=0, grade=3)
    for _ in range(10):
        assert is_no_guess(session)
        win(session, line=[DRAW] * 24 + [RECYCLE] + session.record.line)
        session.new_game()


def test_one_pass_has_no_pass_to_spare():
    session = boot(passes=1, no_guess=1)
    assert session.record and not is_no_guess(session)


def pack_of(folder, deals):
    entries = [Entry(deal, 0, canonical_line(deal_cards(deal))[1]) for deal in deals]
    (folder / "3.pack").write_bytes(encode_pack(entries, 3))


def test_a_pack_with_no_pass_to_spare_still_deals_and_claims_nothing(tmp_path):
    pack_of(tmp_path, [next(record.deal for record in shipped(3) if record.fewest_passes == 3)])
    session = boot(folder=tmp_path, no_guess=1)
    assert session.record and not is_no_guess(session)


def test_a_small_pack_that_goes_round_adds_nothing_twice(tmp_path):
    pack_of(tmp_path, [record.deal for record in shipped(3)[:25]])
    session = boot(folder=tmp_path)
    for _ in range(25):
        win(session)
        session.new_game()
    for _ in range(30):
        win(session, seconds=1)
        session.new_game()
    assert (statistics(session)["beaten"], statistics(session)["seconds"]) == (25, 100)


def test_any_grade_leans_to_easy_until_three_wins():
    def grades():
        return Counter(session.new_game() or session.record.grade for _ in range(100))

    assert {boot(seed=seed, lean_easy=True).record.grade for seed in range(10)} == {0}
    session = boot(lean_easy=True)
    win(session)
    assert 75 < grades()[0] < 100
    session.values[ledger.GRADE] = 3
    assert grades() == {2: 100}
    session.values[ledger.GRADE] = 0
    session.values[ledger.stats_row(1, True) + ledger.WON] = 2
    assert grades()[0] < 60


def test_a_picked_deal_outlasts_a_change_of_rules_and_a_dealt_one_does_not():
    session = boot()
    first = session.game.deal
    session.values[ledger.PASSES] = 1
    session.owe_redeal(True)
    session.redeal()
    assert session.game.deal != first and session.record
    session.new_game(617)
    session = after_a_cut(session)
    session.values[ledger.PASSES], session.values[ledger.OPEN_RULES] = 0, 1
    session.owe_redeal(True)
    session.redeal()
    assert (session.game.deal, session.game.rules) == (617, Rules(0, True))
    first_match(session)
    session.values[ledger.PASSES] = 3
    session.owe_redeal(True)
    session.redeal()
    assert (session.game.moves, session.game.rules) == (1, Rules(0, True))


@pytest.mark.parametrize(
    ("deal", "passes", "open_rules", "lost"),
    [(8, 3, 0, True), (8, 3, 1, False), (6, 3, 0, False), (1, 1, 0, True), (10**6, 3, 0, False)],
)
def test_the_pack_proves_a_deal_lost_only_in_its_range_and_rules(deal, passes, open_rules, lost):
    session = boot(passes=passes, open_rules=open_rules)
    session.new_game(deal)
    assert session.unwinnable == after_a_cut(session).unwinnable == lost


def test_a_version_1_or_damaged_pack_proves_nothing_lost(tmp_path):
    shutil.copy(SAMPLE, tmp_path / "unlimited.pack")
    session = boot(folder=tmp_path, passes=0)
    assert session.record.deal > 999_999_000
    for deal in range(999_999_001, 999_999_020):
        session.new_game(deal)
        assert not session.unwinnable
    data = bytearray((PACKS / "3.pack").read_bytes())
    data[400:] = bytes(len(data) - 400)
    (tmp_path / "3.pack").write_bytes(data)
    session = boot(folder=tmp_path)
    session.new_game(5000)
    assert (session.unwinnable, session.dealer.problem) == (False, "Pack damaged")


def test_a_typed_deck_is_played_resumed_and_kept_out_of_the_statistics():
    session = boot()
    before = statistics(session)
    cards = deal_cards(6)
    session.new_deck(cards)
    session.values[ledger.OPEN_RULES] = 1
    session.owe_redeal(True)
    session.redeal()
    line = canonical_line(cards)[0]
    for move in line[:9]:
        session.play(move)
    session = after_a_cut(session)
    game = session.game
    assert (game.deal, game.cards, game.moves, game.rules) == (0, cards, 9, Rules(3, True))
    assert (session.record, session.dealer.problem, session.in_progress()) == (None, "", True)
    win(session, line=line[9:])
    assert statistics(session, 3, True) == before


@pytest.mark.parametrize("cards", [b"", bytes(52), bytes(range(51)), bytes(range(1, 53))])
def test_a_bad_deck_changes_nothing(cards):
    session = boot()
    writes = session.nvm.writes
    with pytest.raises(ValueError, match="52 cards"):
        session.new_deck(cards)
    assert session.game.deal and session.nvm.writes == writes


def test_a_game_is_stuck_where_draws_end():
    game = Game(8, 0)
    assert game.replay([], 9999)
    while game.removals():
        game.play(game.removals()[0])
    assert game.is_stuck()
    game.moves = 100
    assert not game.is_stuck()


def test_a_setting_beyond_this_release_goes_back_to_its_default():
    session = after_a_cut(boot(scenery=13, still=2, quiet=1))
    assert [session.values[i] for i in (ledger.SCENERY, ledger.STILL, ledger.QUIET)] == [0, 0, 1]
