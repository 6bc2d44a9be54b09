"""Bytes written by version 2 of the format. Every release must read them; never regenerate them."""

import pytest

from host_tools.saves.nvm import Rp2Nvm, SamdNvm
from pyramid.core import ledger
from pyramid.core.cards import deal_cards
from pyramid.core.play import daily, history
from tests.session.rig import boot, statistics, total_stars

# A win, a level, a daily deal and a run; then a typed deck, with draws, removals and undos.
JOURNAL = bytes.fromhex("""
5059525302fdd80f170f9c1b0f1b0fa9630f2b171b17b4a996330fc38ea633651d1717171717170f1d0f1733170f170f
170f170f170fd1170f9c1b8e17d1c3c58eb4470f87360f8e560f746c1b171b173517271b2d170f171baaaa1736270f87
9a270faaaa74d45c178b9374d1170fa5c974d472170f4d0f96a39999530fb4c674d4781b0f8e9a7272170f96a61d0f99
ac74d4721d0f170fa9630f9574c5c5721d0f1ba3171d0f1b39393599ac170f74a9cc391e8e9a7272170f173c722eb227
9a5a69e1d80f0f0f0f0f0f0f0f0f8e1793170fb81b17170f0f0f9a1b0f0f0f0f9c7895a374630fc3a572969a1d0f8db4
cca3934d0f7487c687c91e0fc5c5a3742e0f9687d4ccc5170facd2748ec6630f9c74d1748d5a0f8ec396b1871b0fb48b
8bcac9330fa39c17a66ab28eaae1d80fcca5170f170f171b171bb8b8178717171e47593566e1276565a92b1d2b27566c
4d2b1d2e7272721d2b2778786c2b275c87c32b1d2e478d351d2e558e4b1d2b1d2b1d1733172b171d170f0f
""")
BACKUP = bytes.fromhex("""
5059525302fdd80f9cb478170f560f2e178e171b4b0fb8b8170fc9b2270fb4cc560f727478170f788da5170fc58eb817
0fa699781b0fb29c991b551d1717171717170f1d0f1733170f170f170f170f170fd1170f9c1b8e17d1c3c58eb4470f87
360f8e560f746c1b171b173517271b271727aaaa1736270f879a270faaaa74d45c178b9374d1170fa5c974d472170f4d
0f96a39999530fb4c674d4781b0f8e9a7272170f96a61d0f99ac74d4721d0f170fa9630f9574c5c5721d0f1ba6179c78
95a374630fc3a572969a1d0f8db4cca3934d0f7487c687c91e0fc5c5a3742e0f9687d4ccc5170facd2748ec6630f9c74
d1748d5a0f8ec396b1871b0fb48b8bcac9330fa39c1717393599ac170f74a9cc391e8e9a7272170f173c722e69538eb8
9ce1
""")


def restored():
    session = boot()
    session.saver.restore(BACKUP)
    session.resume()
    return session


@pytest.mark.parametrize(
    "start", [lambda: boot(Rp2Nvm(JOURNAL)), lambda: boot(SamdNvm(BACKUP)), restored]
)
def test_all_of_it_is_there(start):
    session = start()
    game, values = session.game, session.values
    assert (game.deal, game.cards, game.rules) == (0, deal_cards(616)[::-1], (3, False))
    assert (game.moves, game.cleared(), session.ledger.clock_ms) == (21, 7, 35500)
    assert (game.drawn, session.seen()) == (13, 16)
    assert (values[ledger.NO_GUESS], values[ledger.SCENERY]) == (1, 2)
    assert list(statistics(session).values()) == [1, 1, 1, 1, 1, 61, 76, 1585, 1]
    assert (session.stars(17), total_stars(session)) == (3, 3)
    assert [day for day in range(2000) if daily.is_won(session, day)] == [358]
    assert (daily.next_day(session), history.top_runs(session)) == (359, [(1650, 1)])
    assert [
        (e.deal, e.rules, e.mode, e.number, e.cleared, e.score, e.helped)
        for e in history.entries(session)
    ] == [
        (816, (3, False), 3, 2, 3, 40, False),
        (3561, (3, False), 3, 1, 28, 1610, False),
        (20261289, (3, False), 2, 358, 28, 1845, True),
        (2000100, (3, False), 1, 17, 28, 1870, False),
        (5475, (3, False), 0, 0, 28, 1585, False),
    ]
