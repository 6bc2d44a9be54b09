"""A power cut at every byte of every flash operation of a scripted run of games."""

import random
from collections import Counter

import pytest

from host_tools.saves.nvm import Rp2Nvm, SamdNvm
from pyramid.core import ledger as fields
from pyramid.core.saves import FRESH, LOADED
from tests.saves.rig import boot, stored
from tests.saves.workload import picture


def torn_images(flash, operation, rng, stride):
    """Flash as a cut at each byte could leave it: cleanly, inside the byte, and in no order."""
    done = bytearray(flash)
    operation.apply(done)
    span = range(operation.start, operation.start + len(operation.data))
    changing = [at - operation.start for at in span if flash[at] != done[at]]
    for index in changing[::stride]:
        whole = b"\xff" * index
        all_but_one_bit = whole + bytes([255 ^ 1 << rng.randrange(8)])
        for reached in (
            whole,
            whole + rng.randbytes(1),
            all_but_one_bit.ljust(len(span), b"\xff"),
            bytes(index) + b"\xff" * (len(span) - index),
            rng.randbytes(len(span)),
        ):
            image = bytearray(flash)
            operation.apply(image, reached)
            yield bytes(image)


def run_with_cuts(model, games, seed, stride=1, nvm=None):
    rng = random.Random(seed)
    nvm = nvm or model()
    player = boot(nvm, seed)
    tally = Counter()
    history = set()
    perform = nvm.perform

    def cut_everywhere(operation):
        if nvm.writes != tally["writes"]:
            tally["writes"] = nvm.writes
            tally["erasing"] = operation.erases
            tally["erases"] += operation.erases
            nvm.before = picture(stored(nvm))
        allowed = {nvm.before, picture(player.ledger)}
        for image in dict.fromkeys(torn_images(nvm.data, operation, rng, stride)):
            survivor = model(image)
            after = boot(survivor, seed)
            assert after.ledger.is_valid()
            tally["cuts"] += 1
            if not tally["erasing"]:
                assert picture(after.ledger) in allowed
            elif after.saver.status == LOADED:
                # Half an erase may leave the start of the journal: an older state, but a true one.
                assert picture(after.ledger) in history | allowed
            else:
                assert after.saver.status == FRESH
            carry_on(after, survivor, erase_free=model.appends and not tally["erasing"])
        history.update(allowed)
        perform(operation)

    nvm.perform = cut_everywhere
    player.play(games)
    return tally


def carry_on(player, nvm, erase_free):
    """The next move after a cut is kept, and on RP2 torn bytes cost no erase."""
    had_save = player.saver.status == LOADED
    if not (player.ledger.game and player.ledger.game.undo() >= 0):
        player.ledger.values[fields.LAMP] ^= 1
    player.saver.commit()
    if not nvm.appends:
        assert player.saver.flush()
    assert picture(stored(nvm)) == picture(player.ledger)
    assert not (erase_free and had_save and nvm.erases)


def test_cuts_in_a_game_on_rp2():
    assert run_with_cuts(Rp2Nvm, 1, seed=5)["cuts"] > 500


def test_a_sample_of_cuts_in_a_game_on_samd():
    assert run_with_cuts(SamdNvm, 1, seed=5, stride=7)["erases"] > 0


@pytest.mark.slow
@pytest.mark.parametrize(("model", "games"), [(Rp2Nvm, 15), (SamdNvm, 5)])
def test_cuts_in_many_games_with_compaction(model, games):
    tally = run_with_cuts(model, games, seed=1)
    print(model.__name__, dict(tally))
    assert tally["erases"] > 0
    assert tally["cuts"] > 10_000


def test_cut_after_cut_on_one_flash():
    class Cut(Exception):
        pass

    rng = random.Random(3)
    nvm = Rp2Nvm()
    perform = nvm.perform

    def unreliable(operation):
        if not rng.randrange(12):
            masks = [rng.choice((0, 255, 255, rng.randrange(256))) for _ in operation.data]
            operation.apply(nvm.data, bytes(masks))
            raise Cut
        perform(operation)

    nvm.perform = unreliable
    checked = 0
    for life in range(150):
        player = boot(nvm, life + 1)
        seen = []
        for name in ("commit", "flush"):
            method = getattr(player.saver, name)
            setattr(player.saver, name, watched(method, player.ledger, nvm, seen))
        with pytest.raises(Cut):
            player.play(1000)
        if seen[-1][1] == nvm.erases and len(seen) > 1:
            assert picture(stored(nvm)) in (seen[-1][0], seen[-2][0])
            checked += 1
    assert checked > 100
    assert nvm.erases


def watched(method, ledger, nvm, seen):
    def call():
        seen.append((picture(ledger), nvm.erases))
        return method()

    return call
