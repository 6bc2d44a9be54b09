"""From a version 1 save to version 2, and what the first release makes of each stage."""

import io
import json
import random
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from host_tools.saves.nvm import Rp2Nvm, SamdNvm
from pyramid.core import ledger as fields
from pyramid.core.cards import deal_cards
from pyramid.core.game import Game
from pyramid.core.saves import FRESH
from tests.saves.rig import boot, stored
from tests.saves.test_cuts import run_with_cuts, torn_images
from tests.saves.test_version_1 import BACKUP, JOURNAL, check
from tests.saves.workload import picture

FIRST_RELEASE = "799b2ec"
PLAY_ON = """
import json, sys
from pyramid.core.ledger import Ledger
from pyramid.core.saves import Saver
nvm, ledger = bytearray(sys.stdin.buffer.read()), Ledger()
saver = Saver(nvm, True, ledger)
status = saver.load()
game = ledger.game
found = [list(ledger.values), game and [game.deal, game.moves, game.log[:]]]
if game:
    game.undo()
saver.calm()
print(json.dumps([status, found, nvm.hex()]))
"""


@pytest.fixture(scope="module")
def first_release(tmp_path_factory):
    """Runs the first release's own code on an nvm: it loads, takes a move back and saves."""
    folder = tmp_path_factory.mktemp("release")
    command = ["git", "archive", "--format=zip", f"{FIRST_RELEASE}:firmware/lib"]
    try:
        archive = subprocess.check_output(command, cwd=Path(__file__).parents[2])
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("needs git and the project's history")
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)

    def run(nvm):
        command = [sys.executable, "-S", "-c", PLAY_ON]
        printed = subprocess.check_output(command, input=bytes(nvm.data), cwd=folder)
        status, found, after = json.loads(printed)
        return status, found, type(nvm)(bytes.fromhex(after))

    return run


@pytest.mark.parametrize(("model", "data"), [(Rp2Nvm, JOURNAL), (SamdNvm, BACKUP)])
def test_starting_on_an_old_save_writes_nothing(model, data):
    nvm = model(data)
    player = boot(nvm)
    player.saver.make_room()
    assert player.saver.flush()
    check(player.ledger)
    assert nvm.writes == 0


def test_no_cut_loses_an_old_rp2_save_while_it_takes_on_new_values():
    nvm = Rp2Nvm(JOURNAL)
    tally = run_with_cuts(Rp2Nvm, 1, seed=5, stride=2, nvm=nvm)
    assert (tally["erases"], nvm.data[4]) == (0, 1)
    assert tally["cuts"] > 300
    assert any(stored(nvm).values[83:])


def test_the_next_compaction_makes_it_the_present_version():
    nvm = Rp2Nvm(JOURNAL)
    player = boot(nvm)
    while not nvm.erases:
        assert nvm.data[4] == 1
        player.play(1)
    assert nvm.data[:6] == b"PYRS\x03\xfc"
    assert picture(stored(nvm)) == picture(player.ledger)


def earn_a_star(ledger):
    ledger.values[fields.STARS] = 1


def start_two_passes(ledger):
    ledger.game = Game(5, 2)


def type_a_deck(ledger):
    ledger.game = Game(0, cards=deal_cards(5)[::-1])


NEW_THINGS = pytest.mark.parametrize("change", [earn_a_star, start_two_passes, type_a_deck])
OLD_SAVES = pytest.mark.parametrize(("model", "data"), [(Rp2Nvm, JOURNAL), (SamdNvm, BACKUP)])


@NEW_THINGS
@OLD_SAVES
def test_the_first_release_never_meets_what_it_would_drop(first_release, change, model, data):
    nvm = model(data)
    player = boot(nvm)
    change(player.ledger)
    assert player.saver.flush()
    assert (nvm.erases, picture(stored(nvm))) == (1, picture(player.ledger))
    status, _, after = first_release(nvm)
    assert (status, after.data) == ("newer", nvm.data)


@OLD_SAVES
def test_a_cut_in_that_erase_leaves_a_true_save_or_a_clean_start(model, data):
    nvm = model(data)
    player = boot(nvm)
    # Half an erase may leave the start of the journal: an older state, but a true one.
    earlier = {picture(stored(model(data[:size]))) for size in range(len(data) + 1)}
    earn_a_star(player.ledger)
    rng, perform, found = random.Random(1), nvm.perform, set()

    def cut_everywhere(operation):
        for image in torn_images(nvm.data, operation, rng, 5):
            survivor = boot(model(image))
            found.add(FRESH if survivor.saver.status == FRESH else picture(survivor.ledger))
        perform(operation)

    nvm.perform = cut_everywhere
    player.saver.flush()
    assert found - {FRESH} <= earlier | {picture(player.ledger)}
    assert len(found) > 1


def test_until_then_the_two_releases_can_take_turns(first_release):
    nvm = Rp2Nvm(JOURNAL)
    for seed in (1, 2, 3):
        player = boot(nvm, seed)
        player.deal()
        game, values = player.ledger.game, player.ledger.values
        for _ in range(25):
            player.act(game)
            player.saver.commit()
        status, found, nvm = first_release(nvm)
        assert (status, found) == ("loaded", [list(values[:83]), [game.deal, game.moves, game.log]])
        game.undo()
        assert picture(stored(nvm)) == picture(player.ledger)
        assert any(values[83:])
