"""Cuts inside the writes of whole games, of every mode."""

import random

import pytest

from harness.wear import MODES, play_game
from host_tools.saves.nvm import Rp2Nvm
from pyramid.core.deals.shelf import number_of
from pyramid.core.play import packs
from tests.packs.support import SAMPLE_NAME, SAMPLES
from tests.saves.rig import stored
from tests.saves.test_cuts import torn_images
from tests.saves.workload import picture
from tests.session.rig import boot, win

STARTS = MODES | {"a pack": lambda session, _: packs.choose(session, number_of(SAMPLE_NAME))}


@pytest.mark.parametrize("mode", STARTS)
@pytest.mark.parametrize("stride", [9, pytest.param(1, marks=pytest.mark.slow)])
def test_each_change_is_kept_whole_or_not_at_all(mode, stride):
    session = boot(shelf=SAMPLES)
    nvm, dice, states = session.nvm, random.Random(1), [picture(session.ledger)]
    perform = nvm.perform

    def cut_everywhere(operation):
        assert not operation.erases
        allowed = {picture(stored(nvm)), picture(session.ledger)}
        for image in set(torn_images(nvm.data, operation, dice, stride)):
            assert picture(stored(Rp2Nvm(image))) in allowed
        perform(operation)
        states.append(picture(stored(nvm)))

    nvm.perform = cut_everywhere
    STARTS[mode](session, 0)
    win(session)
    STARTS[mode](session, 1)
    play_game(session, random.Random(1))
    session.new_game()
    assert states[-1] == picture(session.ledger)
    assert len(set(states)) > 60
