import pyramid.core.saves.reader  # noqa: F401 (so that it is not loaded afresh at each of many boots)
from pyramid.core.ledger import Ledger
from pyramid.core.saves import Saver
from tests.saves.workload import Workload


def boot(nvm, seed=1, **options):
    """A player at a handheld that has just been switched on."""
    ledger = Ledger()
    saver = Saver(nvm, nvm.appends, ledger)
    saver.load()
    return Workload(ledger, saver, seed, **options)


def stored(nvm):
    """The ledger that a power cut would leave now."""
    return boot(type(nvm)(bytes(nvm.data))).ledger
