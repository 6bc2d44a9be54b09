"""A SAMD51 keeps what it cannot afford to write in memory that outlives a restart."""

import random

import pytest

from harness.wear import play_game
from host_tools.saves.nvm import SamdNvm
from tests.saves.workload import picture
from tests.session.rig import boot


def restart(nvm, ram):
    session = boot(SamdNvm(bytes(nvm.data)))
    session.nvm = nvm
    session.open(nvm, False, None, ram)
    return session


def after_an_error(session, ram):
    return picture(restart(SamdNvm(bytes(session.nvm.data)), ram[:]).ledger)


@pytest.fixture
def ram():
    """As at power-on."""
    return bytearray(random.Random(1).randbytes(8192))


def test_every_move_outlives_a_restart_and_costs_no_erase(ram):
    session, plain = restart(SamdNvm(), ram), restart(SamdNvm(), None)
    commit, checked, lower = session.saver.commit, [], ram[:4096]

    def checking():
        commit()
        checked.append(after_an_error(session, ram) == picture(session.ledger))

    session.saver.commit = checking
    for player in (session, plain):
        for deal in (1, 2, 3):
            player.new_game(deal)
            play_game(player, random.Random(deal))
    assert len(checked) > 100 and all(checked)
    assert (session.nvm.erases, ram[:4096]) == (plain.nvm.erases, lower)


def three_draws(ram):
    session = restart(SamdNvm(), ram)
    session.new_game(1)
    session.saver.flush()
    for _ in range(3):
        session.play(session.game.turn())
    return session


def test_a_changed_bit_gives_the_last_write_or_nothing_wrong(ram):
    session = three_draws(ram)
    written, played = after_an_error(session, bytearray(8192)), picture(session.ledger)
    assert written != played == after_an_error(session, ram)
    end = ram.index(0xE1, 4096)
    for bit in range(8 * 4096, 8 * end):
        damaged = ram[:]
        damaged[bit // 8] ^= 1 << bit % 8
        assert after_an_error(session, damaged) == written


def test_moves_are_not_laid_over_another_save_or_a_restored_one(ram):
    session = three_draws(ram)
    other = restart(SamdNvm(), None)
    other.new_game(2)
    other.saver.flush()
    assert after_an_error(other, ram) == picture(other.ledger)
    written = restart(SamdNvm(bytes(session.nvm.data)), None)
    session.saver.restore(written.saver.export())
    assert after_an_error(session, ram) == picture(written.ledger)
