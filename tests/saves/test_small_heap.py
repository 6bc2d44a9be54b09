"""Compacting where the heap has no hole as large as the nvm."""

import pytest

from host_tools.saves.nvm import Rp2Nvm
from pyramid.core.saves import journal
from tests.saves.rig import boot, stored
from tests.saves.workload import picture


class Watched(Rp2Nvm):
    """It keeps its bytes as they stand after each assignment."""

    def __init__(self):
        super().__init__()
        self.steps = []

    def __setitem__(self, index, value):
        super().__setitem__(index, value)
        self.steps.append(bytes(self.data))


@pytest.fixture(autouse=True)
def small_holes(monkeypatch):
    def allocate(source):
        if isinstance(source, int) and source > 1500:
            raise MemoryError
        return bytearray(source)

    monkeypatch.setattr(journal, "bytearray", allocate, raising=False)


def test_a_full_journal_is_compacted_in_pieces_and_is_whole_after_each():
    nvm = Watched()
    workload = boot(nvm)
    workload.deal()
    while not nvm.erases:
        nvm.steps.clear()
        workload.ledger.values[100] += 1
        workload.saver.commit()
    assert len(nvm.steps) > 1 and len(nvm.data.rstrip(b"\xff")) < 200
    for data in nvm.steps:
        after_a_cut = boot(Rp2Nvm(data))
        assert picture(after_a_cut.ledger) == picture(workload.ledger)
        after_a_cut.play(2)
        assert picture(stored(after_a_cut.saver._journal.nvm)) == picture(after_a_cut.ledger)
