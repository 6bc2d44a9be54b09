"""The game on the emulated chip, with only so much heap."""

import random
import re
from pathlib import Path

from harness.player import Player
from harness.random_play import random_commands
from harness.shelf import full_shelf
from harness.stand_in import stand_in
from harness.tour import tour
from host_tools.device.installer.settings import CALL_STACK
from host_tools.emulator import Board
from host_tools.emulator.handheld import EmulatedLink, game_files
from host_tools.emulator.wiring import LAYOUTS
from host_tools.system.errors import UserError

HEAP_LIMITS = {"pybadge": 137_000, "pico": 140_000}  # what docs/checked.md says it needs


def _board(uf2: Path, profile: str, files: dict[str, bytes], ballast: int) -> Board:
    """The call stack is taken before the heap is made, so a larger one makes a smaller board."""
    settings = f'PYRAMID_BOARD = "{profile}"\nCIRCUITPY_PYSTACK_SIZE = {CALL_STACK + ballast}\n'
    files = files | {"settings.toml": settings.encode()}
    if profile in LAYOUTS:
        return Board(uf2, files, layout=profile, flash_cache=False)
    return stand_in(uf2, profile, files, flash_cache=False)


def _free_at_start(uf2: Path, profile: str) -> int:
    report = (
        b"import gc, time\ngc.collect()\nfree = gc.mem_free()\ntime.sleep(1)\nprint(free, 'free')"
    )
    with _board(uf2, profile, {"code.py": report}, 0) as board:
        return int(re.findall(r"(\d+) free", board.expect("free"))[0])


def heap_failure(uf2: Path, profile: str, free: int, commands: int = 0) -> str:
    """With a full shelf, make the tour and give random commands, in `free` bytes of heap.

    Returns what the game printed if it ran out, or else "". Any other failure is raised.
    """
    ballast = _free_at_start(uf2, profile) - free
    with EmulatedLink(_board(uf2, profile, game_files(profile) | full_shelf(), ballast)) as link:
        try:
            player = Player(link)
            tour(player)
            player.do(*random_commands(random.Random(1), commands))
        except UserError as error:
            link.advance(500)  # for the rest of the traceback
            if "memory" not in f"{error}{link.transcript}".lower():
                raise
            return f"{error}\n{link.transcript}"
        return link.transcript if "Pyramid stopped" in link.transcript else ""
