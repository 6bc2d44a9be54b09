"""A session with no screen, on a model of the nvm."""

import pyramid.core.saves.reader  # noqa: F401 (or it would be loaded afresh after each of many cuts)
from host_tools.saves.nvm import Rp2Nvm
from host_tools.system import paths
from pyramid.core import ledger
from pyramid.core.deals import Dealer
from pyramid.core.deals.levels import LEVELS
from pyramid.core.session import Session

PACKS = paths.DRIVE / "packs"


def boot(nvm=None, folder=PACKS, seed=1, lean_easy=False, shelf=None, **settings):
    session = Session(Dealer(f"{folder}/", f"{shelf or folder}/"))
    session.nvm = Rp2Nvm() if nvm is None else nvm
    session.dealer.state = seed
    session.lean_easy = lean_easy
    session.open(session.nvm, session.nvm.appends, None)
    for name, value in settings.items():
        session.values[getattr(ledger, name.upper())] = value
    if settings:
        session.new_game()
    return session


def after_a_cut(session):
    dealer = session.dealer
    return boot(type(session.nvm)(bytes(session.nvm.data)), dealer.folder, shelf=dealer.shelf)


def win(session, seconds=100, line=None):
    """Follow the known line from the deal."""
    session.ledger.clock_ms += 1000 * seconds
    for move in line or session.record.line:
        assert session.game.is_won() or session.play(move)
    assert session.game.is_won()


def first_match(session):
    game = session.game
    return session.play([*game.removals(), game.turn()][0])


def statistics(session, passes=3, open_rules=False):
    row = ledger.stats_row(passes, open_rules)
    names = ("played", "won", "unaided", "streak", "best_streak", "seconds", "moves")
    found = dict(zip(names, session.values[row : row + 7], strict=True))
    beaten = ledger.pack_row(passes) + ledger.BEATEN
    return found | {
        "score": session.values[ledger.best_score_index(passes, open_rules)],
        "beaten": sum(session.values[beaten : beaten + 3]),
    }


def total_stars(session):
    return sum(map(session.stars, range(1, LEVELS + 1)))
