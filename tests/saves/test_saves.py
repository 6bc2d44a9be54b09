"""What is kept, what it costs in bytes and erases, and what is done with bytes from elsewhere."""

import random
from itertools import pairwise

import pytest

from host_tools.saves.nvm import Rp2Nvm, SamdNvm
from pyramid.core import ledger as fields
from pyramid.core.cards import deal_cards
from pyramid.core.game import Game
from pyramid.core.ledger import Ledger
from pyramid.core.saves import FRESH, LOADED, NEWER, SaveError
from tests.saves.rig import boot, stored
from tests.saves.workload import picture

both = pytest.mark.parametrize("model", [Rp2Nvm, SamdNvm])


def used(nvm):
    return len(nvm.data.rstrip(b"\xff"))


def begun(nvm, passes=3):
    player = boot(nvm)
    game = player.ledger.game = Game(1, passes)
    game.play(game.turn())
    player.saver.flush()
    return player.ledger, player.saver, game


@both
def test_everything_comes_back_after_a_flush(model):
    nvm = model()
    for seed in range(1, 25):
        player = boot(nvm, seed)
        player.play(1)
        again = stored(nvm)
        assert picture(again) == picture(player.ledger)
        assert again.clock_ms == player.ledger.clock_ms


def test_a_move_costs_one_to_four_bytes_and_the_clock_lags_under_a_second():
    nvm = Rp2Nvm()
    ledger, saver, game = begun(nvm)
    costs = set()
    for turn in range(50):
        before = used(nvm)
        ledger.clock_ms += 1700
        if turn % 5 == 4:
            ledger.seen = max(ledger.seen, min(game.moves - len(game.log), 24))
            game.undo()
        else:
            game.play([*game.removals(), game.turn()][0])
        saver.commit()
        costs.add(used(nvm) - before)
        again = stored(nvm)
        assert picture(again) == picture(ledger)
        assert 0 <= ledger.clock_ms - again.clock_ms < 1000
    assert (costs, nvm.erases) == ({1, 2, 4}, 0)


def test_three_thousand_draws_and_undos_need_no_erase_and_a_full_journal_loses_nothing():
    nvm = Rp2Nvm()
    ledger, saver, game = begun(nvm, passes=0)
    ledger.seen = 24
    for turn in range(4000):
        game.undo() if turn % 7 == 6 else game.play(game.turn())
        saver.commit()
        assert nvm.erases == 0 or turn > 3000
    assert nvm.erases == 1
    assert picture(stored(nvm)) == picture(ledger)


def test_a_change_that_only_looks_like_one_move_is_stored_whole():
    nvm = Rp2Nvm()
    ledger, saver, game = begun(nvm)
    while not game.removals():
        game.play(game.turn())
    game.play(game.removals()[0])
    saver.commit()
    game.undo()
    game.play(game.turn())
    game.play(game.turn())
    saver.commit()
    assert picture(stored(nvm)) == picture(ledger)
    ledger.game = None
    saver.commit()
    assert stored(nvm).game is None


@both
def test_the_largest_values_survive(model):
    nvm = model()
    ledger, saver, _ = begun(nvm)
    for index in range(fields.stats_row(1, 0), fields.SIZE):
        ledger.values[index] = 2**30 - 1
    ledger.game, ledger.clock_ms = Game(999_999_999, 0, True), 2**31
    for _ in range(300):
        ledger.game.play([*ledger.game.removals(), ledger.game.turn()][0])
    saver.flush()
    assert picture(stored(nvm)) == picture(ledger)
    assert stored(nvm).clock_ms == 2**30 - 1
    assert len(saver.export()) <= 2688  # what the console can stage


@both
def test_a_typed_deck_two_passes_and_a_move_limit_come_back(model):
    nvm = model()
    ledger, saver, _ = begun(nvm)
    game = ledger.game = Game(0, 2, True, cards=deal_cards(77)[::-1])
    game.move_limit, ledger.seen = 9, 12
    while game.play([*game.removals(), game.turn()][0]):
        saver.commit()
    assert saver.flush()
    again = stored(nvm)
    assert picture(again) == picture(ledger)
    assert (again.game.moves, again.game.is_stuck()) == (9, True)
    heir = boot(model())
    heir.saver.restore(saver.export())
    assert picture(heir.ledger) == picture(ledger)


def test_a_game_that_cannot_be_played_does_not_take_the_statistics_with_it():
    nvm = Rp2Nvm()
    ledger, saver, _ = begun(nvm)
    ledger.values[fields.STARS] = 3
    ledger.game = Game(0, cards=bytes(52))
    saver.flush()
    assert (stored(nvm).game, stored(nvm).values[fields.STARS]) == (None, 3)


@both
def test_nothing_is_written_when_nothing_has_changed(model):
    nvm = model()
    boot(nvm).play(2)
    writes = nvm.writes
    saver = boot(nvm).saver
    saver.make_room()
    saver.commit()
    assert saver.flush()
    assert nvm.writes == writes


def test_samd_writes_only_on_a_flush():
    nvm = SamdNvm()
    ledger, saver, game = begun(nvm)
    game.play(game.turn())
    ledger.values[fields.SOUND] = 0
    saver.commit()
    saver.make_room()
    assert nvm.erases == 1
    assert saver.flush()
    assert (nvm.erases, picture(stored(nvm))) == (2, picture(ledger))


@pytest.mark.parametrize("games", [60, pytest.param(2000, marks=pytest.mark.slow)])
def test_rp2_erases_only_when_making_room_and_at_most_once_in_five_games(games):
    nvm = Rp2Nvm()
    erased_in = []
    moves = 0
    for number in range(games):
        player = boot(nvm, number + 1)
        make_room = player.saver.make_room

        def noted(make_room=make_room, number=number):
            before = nvm.erases
            make_room()
            erased_in.extend([number] * (nvm.erases - before))

        player.saver.make_room = noted
        player.saver.make_room()
        player.play(1)
        moves += player.moves
    print(f"RP2: {nvm.erases} erases in {games} games, {moves} moves")
    assert 0 < nvm.erases == len(erased_in)
    assert min(b - a for a, b in pairwise(erased_in)) >= 5


@pytest.mark.slow
@pytest.mark.parametrize("pause_every", [40, 10, 1])
def test_samd_lasts_2000_games_however_often_it_is_paused_and_keeps_every_result(pause_every):
    nvm = SamdNvm()
    for number in range(2000):
        player = boot(nvm, number + 1, pause_every=pause_every)
        player.play(1)
        assert stored(nvm).values == player.ledger.values
    print(f"SAMD51, a pause every {pause_every} moves: {nvm.erases} erases in 2000 games")
    assert nvm.erases <= 10_000


def test_samd_stops_at_its_budget_and_says_so():
    nvm = SamdNvm()
    ledger, saver, _ = begun(nvm)
    saved = 1
    for count in range(1, 2100):
        ledger.values[fields.stats_row(3, 0)] = count
        saved += saver.flush()
    assert nvm.erases == saved == 2004
    player = boot(nvm)
    player.play(1)
    assert 2004 < nvm.erases <= 2008


@both
@pytest.mark.parametrize(
    "junk",
    [bytes(8192), b"hello", b"PYRS", b"PYRS\xff\xff", random.Random(1).randbytes(8192)],
    ids=["zeros", "text", "magic", "torn version", "random"],
)
def test_foreign_bytes_start_clean(model, junk):
    nvm = model(junk)
    player = boot(nvm)
    assert (player.saver.status, picture(player.ledger)) == (FRESH, picture(Ledger()))
    assert nvm.writes == 0
    player.play(1)
    assert picture(stored(nvm)) == picture(player.ledger)


def test_damage_anywhere_gives_a_playable_ledger_with_statistics_that_once_were_true():
    nvm = Rp2Nvm()
    player = boot(nvm)
    true_values = {tuple(Ledger().values)}
    perform = nvm.perform
    nvm.perform = lambda op: (true_values.add(tuple(player.ledger.values)), perform(op))
    player.play(2)
    rng = random.Random(2)
    for at in range(used(nvm)):
        damaged = Rp2Nvm(nvm.data)
        damaged.data[at] = rng.choice([rng.randrange(256), rng.choice(nvm.data[: used(nvm)])])
        survivor = boot(damaged)
        assert tuple(survivor.ledger.values) in true_values
        survivor.deal()
        assert picture(stored(damaged)) == picture(survivor.ledger)


@both
def test_a_newer_save_is_left_untouched(model):
    nvm = model(b"PYRS\x04\xfb" + bytes(5000))
    player = boot(nvm)
    player.saver.make_room()
    player.play(1)
    assert not player.saver.flush()
    with pytest.raises(SaveError, match="newer version"):
        player.saver.restore(boot(model()).saver.export())
    with pytest.raises(SaveError, match="newer version"):
        player.saver.export()
    assert (player.saver.status, nvm.writes) == (NEWER, 0)


@pytest.mark.parametrize(("source", "target"), [(Rp2Nvm, SamdNvm), (SamdNvm, Rp2Nvm)])
def test_a_backup_moves_between_boards(source, target):
    owner = boot(source())
    owner.play(12)
    nvm = target()
    heir = boot(nvm, 2)
    heir.play(2)
    heir.saver.restore(owner.saver.export())
    assert picture(heir.ledger) == picture(stored(nvm)) == picture(owner.ledger)
    assert boot(nvm).saver.status == LOADED
    assert boot(nvm).saver.export() == owner.saver.export()


def test_a_bad_backup_changes_nothing():
    nvm = Rp2Nvm()
    player = boot(nvm)
    player.play(1)
    good = player.saver.export()
    bad = [good[:size] for size in range(len(good))] + [good + b"\n", good + good[6:]]
    bad += [good[:at] + bytes([good[at] ^ 0x11]) + good[at + 1 :] for at in range(len(good))]
    for spoil in (
        lambda ledger: ledger.values.__setitem__(fields.PASSES, 2),
        lambda ledger: setattr(ledger.game, "moves", 500),
        lambda ledger: setattr(ledger.game, "deal", 10**9),
        lambda ledger: setattr(ledger.game, "passes", 7),
        lambda ledger: ledger.game.log.append(1),
    ):
        ledger, saver, _ = begun(Rp2Nvm())
        spoil(ledger)
        bad.append(saver.export())
    writes = nvm.writes
    for data in bad:
        with pytest.raises(SaveError):
            player.saver.restore(data)
    with pytest.raises(SaveError, match="newer version"):
        player.saver.restore(b"PYRS\x04\xfb" + good[6:])
    assert (player.saver.export(), nvm.writes) == (good, writes)
