"""The whole game on the emulated chip, losing its power in the middle of flash operations."""

import random

import pytest

from host_tools.emulator.board import Board
from host_tools.emulator.handheld import EmulatedLink, game_files
from host_tools.saves.nvm import Rp2Nvm
from host_tools.system.errors import UserError
from pyramid.core import ledger as fields
from pyramid.core.ledger import Ledger
from tests.saves.rig import boot
from tests.saves.workload import picture

SEEN = ("deal", "moves", "pass", "pyramid", "stock", "waste")


def saved(board):
    return picture(boot(Rp2Nvm(board.nvm)).ledger)


def table(state):
    return {key: state[key] for key in SEEN}


def tear_soon(board, rng, after=0):
    """Never so late in the operation that all of it might be done."""
    scatter = rng.random() < 0.5
    board.tear(after, rng.uniform(0.05, 0.5 if scatter else 0.95), scatter=scatter)


def is_cut_short(link, command):
    try:
        link.request(command)
    except UserError:
        if link.board.status.powered:
            raise
    return not link.board.status.powered


def commands(link):
    """Two deals won by hints, with a draw taken back now and then."""
    for deal in (1, 2):
        yield f"start deal={deal}"
        while (state := link.request("state").value)["status"] != "won":
            if state["moves"] % 9 == 4 and state["stock"]:
                yield from ("b", "undo")
            yield "hint"
            moves = link.request("state").value["moves"]
            while link.request("state").value["moves"] == moves:
                yield "a"


def crowded_journal(seed):
    """A journal that the next start compacts, and the ledger that it holds."""
    nvm = Rp2Nvm()
    player = boot(nvm, seed)
    player.saver.make_room = lambda: None
    while len(nvm.data.rstrip(b"\xff")) < 3600:
        player.play(1)
    return bytes(nvm.data), player.ledger


def torn_operations(board):
    return [operation.kind for operation in board.flash_log() if operation.torn]


def test_the_chip_compacts_and_reads_what_the_pc_wrote(uf2):
    data, ledger = crowded_journal(1)
    with EmulatedLink(Board(uf2, game_files(), nvm=data)) as link:
        state = link.request("state").value
        assert (state["deal"], state["moves"]) == (ledger.game.deal, ledger.game.moves)
        assert len(link.board.nvm.rstrip(b"\xff")) < 600
        assert saved(link.board) == picture(ledger)


@pytest.mark.slow
def test_torn_appends_lose_only_the_move_in_hand(uf2):
    rng = random.Random(uf2.name)
    with EmulatedLink(Board(uf2, game_files())) as link:
        board = link.board
        link.request("info")
        drive, erases = board.drive(), board.status.erases
        torn = 0
        just_torn = False
        for command in commands(link):
            before, shown = saved(board), table(link.request("state").value)
            if torn < 42 and not just_torn:
                tear_soon(board, rng)
            programs, used = board.status.programs, len(board.nvm.rstrip(b"\xff"))
            if is_cut_short(link, command):
                torn += 1
                just_torn = True
                link.power()
                if saved(board) != before:
                    # A draw clears only four bits, and a scattered tear can reach them all.
                    assert len(board.nvm.rstrip(b"\xff")) == used + 1
                    assert link.request("state").value["moves"] == shown["moves"] + 1
                    continue
                assert table(link.request("state").value) == shown
                if command == "a":
                    link.request("hint")  # the cursor and the selection are not saved
                else:
                    link.request(command)
            else:
                board.tear(None)
                just_torn &= board.status.programs == programs
        assert torn_operations(board) == ["program"] * 42
        values = saved(board)[0]
        row = fields.stats_row(3, False)
        assert (values[row + fields.PLAYED], values[row + fields.WON]) == (2, 2)
        assert (board.drive(), board.status.erases) == (drive, erases)


@pytest.mark.slow
def test_torn_compactions_boot_into_a_valid_game(uf2):
    rng = random.Random(uf2.name)
    with EmulatedLink(Board(uf2, game_files())) as link:
        board = link.board
        link.request("info")
        drive = board.drive()
        # A compaction is one erase and sixteen programs, of which the first two hold the save.
        cuts = [0] * 6 + [1] * 3 + [3, 9, 16]
        for seed, after in enumerate(cuts, 1):
            board.exec("pass")  # stopping the game saves, which must not land in the new journal
            board.nvm, ledger = crowded_journal(seed)
            board.reload()
            tear_soon(board, rng, after)
            board.run(5000)
            assert not board.status.powered
            link.power()
            if after > 1:
                assert saved(board) == picture(ledger)
            else:
                assert link.request("info").value["save"] == "fresh"
                assert saved(board)[0][: fields.COUNTED] == tuple(Ledger().values[: fields.COUNTED])
                assert link.request("b").value["moves"] == saved(board)[1][3] == 1
        assert torn_operations(board) == ["program" if after else "erase" for after in cuts]
        assert board.drive() == drive
