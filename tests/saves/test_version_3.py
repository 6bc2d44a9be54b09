"""Bytes written by version 3 of the format. Every release must read them; never regenerate them."""

import pytest

from host_tools.saves.nvm import Rp2Nvm, SamdNvm
from pyramid.core import ledger
from pyramid.core.deals.shelf import number_of, shelved
from pyramid.core.play import history, packs
from tests.packs.support import SAMPLE_NAME, SAMPLES
from tests.saves import test_version_2
from tests.session.rig import after_a_cut, boot, statistics, total_stars, win

# A win in free play, one in a pack, and three of four in another, whose fifth deal is under way.
BACKUP = bytes.fromhex("""
5059525303fcd80f72c3360f330f1e0f8ed274c3c56a0f271dc5a9170fb4a5270faab2330fd2cc565c1d171717171717
0f1d0f1733170f170f170f170f170f8b1d0f9c1b8e17d1c3c58eb4470f87360f8e560f746c1b171b1769aaaa1736270f
879a270faaaa74d45c17c6a9aab4c66a0f78ca7493721e0f8db8a374955a0f74d274c3c56a0fa9b274c3741e0f93a9b8
c9d4690f8bd274c3c56a0fa5b474c3741e0f93a9b8c9d4690f8dd274c3c56a0fccb174c3741e0f93a9b8c9d469a3171e
0f93a9b8c9d469721d27338db8a374955a17171e93a9b8c9d4690f1e0f170f39c6535c0fb1e1
""")
JOURNAL = BACKUP + bytes.fromhex(
    "d8172e272d6c5587273ae10f1b78783ad817330f1e1e2e935672a927e1"
)  # and moves that were taken back


def restored():
    session = boot(shelf=SAMPLES)
    session.saver.restore(BACKUP)
    session.resume()
    return session


@pytest.mark.parametrize(
    "start",
    [
        lambda: boot(Rp2Nvm(JOURNAL), shelf=SAMPLES),
        lambda: boot(SamdNvm(BACKUP), shelf=SAMPLES),
        restored,
    ],
)
def test_all_of_it_is_there(start):
    session = start()
    game = session.game
    assert (session.pack, game.deal, game.rules, game.moves) == (SAMPLE_NAME, 999000006, (2, 1), 9)
    assert (session.ledger.clock_ms, statistics(session)["won"]) == (12000, 1)
    assert [entry.mode for entry in history.entries(session)] == [ledger.PACK] * 4 + [ledger.FREE]
    win(session, line=session.record.line[9:])
    tallies = [packs.tally(session, entry) for entry in shelved(session.dealer.shelf)]
    assert tallies == ["1 of 120 won", "0 of 120 won", "4 of 90 won"]


def test_a_save_of_version_2_stays_one_until_a_pack_is_played():
    session = boot(Rp2Nvm(test_version_2.JOURNAL), shelf=SAMPLES)
    session.new_game()
    win(session)
    assert (session.nvm.data[4], session.nvm.erases) == (2, 0)
    earlier = session.values[ledger.stats_row(1, 0) : ledger.pack_row(1)]
    packs.choose(session, number_of(SAMPLE_NAME))
    assert (session.nvm.data[4], session.nvm.erases) == (3, 1)
    session = after_a_cut(session)
    assert session.values[ledger.stats_row(1, 0) : ledger.pack_row(1)] == earlier
    assert (session.pack, total_stars(session)) == (SAMPLE_NAME, 3)
