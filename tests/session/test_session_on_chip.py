"""Every mode on the emulated chip, which must write the very bytes that the PC does."""

from host_tools.emulator import Board
from host_tools.emulator.handheld import game_files
from host_tools.saves.nvm import Rp2Nvm
from tests.saves.test_version_1 import JOURNAL
from tests.session.rig import PACKS

SCRIPT = """
from pyramid.core.cards import deal_cards
from pyramid.core import ledger
from pyramid.core.play import history
from pyramid.core.deals import Dealer
from pyramid.core.session import Session

def boot():
    session = Session(Dealer(folder))
    session.dealer.state = 1
    session.open(nvm, True, None)
    return session

def win(session):
    for move in session.record.line:
        session.play(move)
    assert session.game.is_won()

session = boot()
session.new_game()
win(session)
assert nvm[4] == 1
session.start(ledger.JOURNEY, 61)
win(session)
session.start(ledger.DAILY, -3)
win(session)
session.start(ledger.RUN, 1)
win(session)
session = boot()
session.start(ledger.RUN, session.number + 1)
session.end_run()
history.retry(session, history.entries(session)[0])
session.new_deck(deal_cards(7))
for _ in range(9):
    session.play((session.game.removals() + [session.game.turn()])[0])
session.restart()
session.redo()
session.saver.restore(session.saver.export())
session = boot()
facts = [nvm[4], session.stars(61), session.game.deal, session.game.moves, session.seen()]
"""


def test_from_an_old_save_through_every_mode(uf2):
    on_pc = {"nvm": Rp2Nvm(JOURNAL), "folder": f"{PACKS}/"}
    exec(SCRIPT, on_pc)
    assert on_pc["facts"][:4] == [3, 3, 0, 1]
    with Board(uf2, game_files() | {"code.py": b""}, nvm=JOURNAL) as board:
        start = "from microcontroller import nvm\nfolder = '/packs/'"
        assert board.exec(f"{start}{SCRIPT}print(facts)").strip() == str(on_pc["facts"])
        assert board.nvm == on_pc["nvm"].data
