"""A pack of the shelf as a mode: its order, its wins, and what outlasts the power and the file."""

import random
import shutil
from contextlib import closing

import pytest

from host_tools.packs import read_records
from host_tools.saves.nvm import SamdNvm
from pyramid.core import ledger
from pyramid.core.deals import dealing
from pyramid.core.deals.pack import Pack, pack_name
from pyramid.core.deals.shelf import MOST, number_of, shelved
from pyramid.core.play import history, packs
from tests.packs.support import SAMPLE_NAME, SAMPLES, small_pack
from tests.session.rig import PACKS, after_a_cut, boot, statistics, win


def shelve(folder, name, count, skip=0):
    (folder / f"{name}.pack").write_bytes(small_pack(count, skip=skip))
    return [record.deal for record in read_records(folder / f"{name}.pack")]


def choose(session, name):
    packs.choose(session, number_of(name))
    return session


def tallies(session):
    return {e.name: packs.tally(session, e) for e in shelved(session.dealer.shelf)}


def test_it_deals_under_its_own_rules_and_leaves_settings_and_statistics_alone():
    session = choose(boot(shelf=SAMPLES), SAMPLE_NAME.upper().replace("È", "è"))
    assert (session.pack, session.game.rules, session.rules()) == (SAMPLE_NAME, (2, 1), (3, 0))
    assert session.note == ": deal 1 of 90"
    win(session)
    assert not any(session.values[ledger.stats_row(1, 0) : ledger.pack_row(1)])
    assert after_a_cut(session).pack == SAMPLE_NAME
    session.start(ledger.FREE, 0)
    assert (session.pack, session.game.rules) == ("", (3, False))


def test_deals_that_were_given_up_come_round_until_all_are_won(tmp_path):
    deals = shelve(tmp_path, "five", 5)
    session = choose(boot(shelf=tmp_path), "five")
    for place, wins_it in ((0, 1), (1, 0), (2, 1), (3, 0), (4, 1), (1, 0), (3, 1)):
        assert session.game.deal == deals[place]
        if wins_it:
            win(session)
            assert not packs.outcome(session)[1]
        session = after_a_cut(session)
        session.new_game()
    assert session.note == ": back to 2 of 5"
    win(session)
    assert packs.outcome(after_a_cut(session)) == ("All 5 won", True)
    session.new_game()
    assert session.note == ": deal 3 of 5, all won"
    win(session)
    assert packs.outcome(session) == ("All 5 won", False)


def test_a_deal_counts_once_however_it_is_played_again(tmp_path):
    shelve(tmp_path, "five", 5)
    session = choose(boot(shelf=tmp_path), "five")
    session.play(session.record.line[0])
    session.new_game()
    win(session)
    session.restart()
    win(session)
    history.retry(session, history.entries(session)[0])
    win(session)
    assert tallies(session) == {"five": "1 of 5 won"}
    session.start(ledger.FREE, 0)
    history.retry(session, history.entries(session)[-1])  # the one that was given up
    win(session)
    assert tallies(session) == {"five": "2 of 5 won"}


def test_a_large_pack_counts_exactly_and_deals_no_won_deal_again(tmp_path):
    deals = shelve(tmp_path, "large", 260)
    session, dice, won = choose(boot(shelf=tmp_path), "large"), random.Random(1), set()
    while len(won) < len(deals):
        first = next(place for place, deal in enumerate(deals) if deal not in won)
        assert session.game.deal not in won and deals.index(session.game.deal) < first + 120
        if dice.random() < 0.7:
            win(session)
            won.add(session.game.deal)
        assert packs.wins(session.values, session.number) == len(won)
        session.new_game()
    assert tallies(session) == {"large": "All 260 won"}


def test_each_pack_keeps_its_place_through_a_backup_and_a_spell_off_the_shelf(tmp_path):
    deals = {f"p{n}": shelve(tmp_path, f"p{n}", 4, skip=n // 2) for n in range(MOST)}
    session = boot(shelf=tmp_path)
    for n, name in enumerate(deals):
        choose(session, name)
        for _ in range(n % 4):
            win(session)
            session.new_game()
    kept = (tmp_path / "p3.pack").read_bytes()
    (tmp_path / "p3.pack").unlink()
    other = boot(SamdNvm(), shelf=tmp_path)
    other.saver.restore(session.saver.export())
    other.resume()
    (tmp_path / "p3.pack").write_bytes(kept)
    for n, name in enumerate(deals):
        assert choose(other, name).game.deal == deals[name][n % 4]
        assert tallies(other)[name] == f"{n % 4} of 4 won"


def test_a_thirteenth_pack_takes_the_row_of_one_that_has_left(tmp_path):
    session = boot(shelf=tmp_path)
    for n in range(MOST):
        shelve(tmp_path, f"p{n}", 3)
        win(choose(session, f"p{n}"))
    win(choose(session, "p5"))
    shelve(tmp_path, "z", 3)
    with pytest.raises(ValueError, match="one too many"):
        choose(session, "z")
    (tmp_path / "p5.pack").unlink()
    choose(session, "z")
    assert tallies(session).pop("z") == "0 of 3 won"
    win(session)
    assert set(tallies(session).values()) == {"1 of 3 won"}


@pytest.mark.parametrize("cut", [False, True])
def test_removing_the_pack_in_play_loses_neither_the_game_nor_its_win(tmp_path, cut):
    shelve(tmp_path, "five", 5)
    session = choose(boot(shelf=tmp_path), "five")
    first, *rest = session.record.line
    session.play(first)
    (tmp_path / "five.pack").unlink()
    session = after_a_cut(session) if cut else session
    assert session.game.moves == 1
    win(session, line=rest)
    if not cut:
        with pytest.raises(ValueError, match="Pack missing"):
            session.new_game()
    session.new_game()
    assert session.mode == ledger.FREE
    shelve(tmp_path, "five", 5)
    assert tallies(session) == {"five": "1 of 5 won"}


def test_a_grade_that_a_pack_cannot_give_is_said(tmp_path):
    shutil.copytree(PACKS, tmp_path, dirs_exist_ok=True)
    for file in ("3.pack", "mine.pack"):
        (tmp_path / file).write_bytes(small_pack(2, grade=2))
    assert boot(folder=tmp_path, lean_easy=True).note == ""
    session = boot(folder=tmp_path, grade=1)
    assert session.note == "This pack has no easy deals"
    assert choose(session, "mine").note == ": deal 1 of 2, hard"


def test_a_pack_in_a_shipped_ones_place_has_its_own_wins_and_says_when_it_starts_again(tmp_path):
    session = boot(grade=1)
    for _ in range(2):
        win(session)
        session.new_game()
    (tmp_path / "3.pack").write_bytes(small_pack(5, skip=50, grade=0))
    session.dealer.folder = f"{tmp_path}/"
    assert dealing.progress(session, 3)[0] == (0, 5)
    notes = []
    for _ in range(6):
        session.new_game()
        notes.append(session.note)
    assert notes == [""] * 5 + ["All dealt: starting again"]
    win(session)
    assert dealing.progress(after_a_cut(session), 3)[0] == (1, 5)
    session.dealer.folder = f"{PACKS}/"
    assert dealing.progress(session, 3)[0] == (2, 2275)
    session.new_game()
    assert dealing.progress(session, 3)[0] == (2, 2275) and statistics(session)["won"] == 3


def test_the_game_knows_the_shipped_packs():
    for passes, identity in zip(ledger.PASS_SETTINGS, dealing._SHIPPED, strict=True):
        with closing(Pack(str(PACKS / pack_name(passes)))) as pack:
            assert pack.identity == identity
