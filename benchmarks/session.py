"""Times dealing, moving and saving on the emulated chip, with no screen, and weighs their heap.

python -m benchmarks.session
"""

import random
import sys

from harness import wear
from host_tools.emulator import Board
from host_tools.emulator.handheld import game_files
from host_tools.emulator.uf2 import find_images, no_image_message, version
from host_tools.saves.nvm import Rp2Nvm

_START = """
import gc, time, microcontroller
import pyramid.core.game

def timed(label, call, *arguments):
    gc.collect()
    start = time.monotonic_ns()
    call(*arguments)
    times.setdefault(label, []).append((time.monotonic_ns() - start) / 1e6)

def win():
    line = session.record.line
    for number, move in enumerate(line):
        if not session.game.is_won():
            timed("move" if number else "first move", session.play, move)
    times.setdefault("winning move", []).append(times["move"].pop())
"""
_OPEN = """
gc.collect()
free = gc.mem_free()
from pyramid.core import ledger
from pyramid.core.deals import Dealer
from pyramid.core.session import Session
session = Session(Dealer("/packs/"))
session.dealer.state = 1
times = {}
timed("resume", session.open, microcontroller.nvm, True, None)
"""
_PLAY = """
timed("compact", session.saver._erase)
for _ in range(3):
    timed("new game", session.new_game)
    win()
    timed("score", session.score)
session.values[ledger.GRADE] = 3
session.values[ledger.NO_GUESS] = 1
for _ in range(20):
    timed("new game, hard with no guessing", session.new_game)
for label, mode in (("level", ledger.JOURNEY), ("daily deal", ledger.DAILY)):
    timed(label, session.start, mode, 100)
    win()
timed("run", session.start, ledger.RUN, 1)
timed("backup", session.saver.export)
for label in sorted(times):
    print("  %s: %.1f to %.1f ms" % (label, min(times[label]), max(times[label])))
times = None
gc.collect()
print("  heap, with every name that borrowed code left behind: %d bytes" % (free - gc.mem_free()))
"""


def nearly_full_journal() -> bytes:
    """The save of years of play, just short of being compacted."""
    nvm = Rp2Nvm()
    session = wear.open_session(nvm)
    wear.fill(session)
    dice = random.Random(1)
    while nvm.erases < 3 or len(nvm.data.rstrip(b"\xff")) < 3300:
        session.new_game()
        wear.play_game(session, dice)
    return bytes(nvm.data)


def main() -> None:
    files = game_files() | {"code.py": b""}
    for uf2 in find_images() or sys.exit(no_image_message()):
        print("CircuitPython", ".".join(map(str, version(uf2))))
        with Board(uf2, files, nvm=nearly_full_journal()) as board:
            board.exec(_START)
            board.exec(_OPEN)
            print(board.exec(_PLAY, 120_000))


if __name__ == "__main__":
    main()
