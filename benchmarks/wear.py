"""Counts the flash erases of a scripted player in each mode, on the models of both chips' nvm.

python -m benchmarks.wear [--games N]
"""

import argparse
import random
import sys

from harness.wear import MODES, erases, fill, open_session, play_game
from host_tools.saves.nvm import Rp2Nvm, SamdNvm

LEAST_GAMES_AN_RP2_ERASE = 9
MOST_SAMD_ERASES_A_GAME = 3.1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    games = parser.parse_args().games
    met = True
    for mode in MODES:
        new, full = (games / erases(Rp2Nvm(), mode, games, full=full) for full in (False, True))
        shelf = games / erases(Rp2Nvm(), mode, games, full=True, shelf=True)
        samd = erases(SamdNvm(), mode, games) / games
        met &= min(new, full) >= LEAST_GAMES_AN_RP2_ERASE and samd <= MOST_SAMD_ERASES_A_GAME
        print(
            f"{mode}: RP2 erases once in {new:.1f} games, or {full:.1f} with a full save "
            f"(target {LEAST_GAMES_AN_RP2_ERASE}), and {shelf:.1f} with a full shelf too; "
            f"SAMD51 {samd:.2f} times a game (target {MOST_SAMD_ERASES_A_GAME})"
        )
    for pause_every in (10, 1):
        count = erases(SamdNvm(), "free play", games, pause_every=pause_every)
        met &= count <= 2000 + 4 * games
        print(f"SAMD51, a pause in {pause_every} moves: {count:,} erases in {games:,} games")
    session = open_session(Rp2Nvm())
    fill(session)
    for number in range(21):
        MODES["daily"](session, number)
        play_game(session, random.Random(number))
    print(f"A backup of a full save: {len(session.saver.export()):,} bytes")
    sys.exit(None if met else "A target was missed.")


if __name__ == "__main__":
    main()
