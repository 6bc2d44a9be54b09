"""How often simulated players win at each place of the journey. None of them chose its levels.

python -m benchmarks.journey [--games N]
"""

import argparse
import sys
from collections.abc import Callable
from itertools import pairwise
from random import Random
from statistics import mean

from harness.strategies import card_counter
from host_tools.system.paths import DRIVE
from pyramid.core.cards import deal_cards
from pyramid.core.deals.levels import PER_REGION, REGIONS, Level, read_level, read_region
from pyramid.core.rules import Position, places

FOLDER = f"{DRIVE}/packs/"
PATIENCE = 250  # moves, where the level sets no limit

Player = Callable[[Position, Random], int | None]
"""Gives a removal, or None to turn the stock."""


def beginner(position: Position, dice: Random) -> int | None:
    """Takes any removal, but overlooks one in ten."""
    noticed = [move for move in position.removals() if dice.random() > 0.1]
    return dice.choice(noticed) if noticed else None


def regular(position: Position, dice: Random) -> int | None:
    """Takes kings, then the removal that clears most of the pyramid, and overlooks nothing."""
    moves = position.removals()
    dice.shuffle(moves)
    return min(moves, key=lambda m: (len(places(m)), max(places(m)) >= 28), default=None)


def counter(position: Position, dice: Random) -> int | None:
    """Never leaves a card without a partner. It mostly works from the bottom row up."""
    moves = card_counter(position)
    if not moves or dice.random() < 0.03:
        return None
    return moves[0] if dice.random() < 0.5 else dice.choice(moves)


PLAYERS = (beginner, regular, counter)


def wins(player: Player, level: Level, dice: Random) -> bool:
    position = Position(deal_cards(level.deal), rules=level.rules)
    for _ in range(level.move_limit or PATIENCE):
        move = player(position, dice)
        if move is None:
            move = position.turn()
        if move < 0:
            break
        position.apply(move)
        if position.is_won():
            return True
    return False


def win_rate(player: Player, place: int, games: int) -> float:
    numbers = range((place - 1) * PER_REGION + 1, place * PER_REGION + 1)
    levels = [read_level(FOLDER, number) for number in numbers]
    dice = Random(place)
    return mean(wins(player, level, dice) for level in levels for _ in range(games))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="by each player on each level")
    games = max(1, parser.parse_args().games)
    print("| Place | " + " | ".join(p.__name__.title() for p in PLAYERS) + " | All |")
    print("|---|" + "---:|" * (len(PLAYERS) + 1))
    means = []
    for place in range(1, REGIONS + 1):
        rates = [win_rate(player, place, games) for player in PLAYERS]
        means.append(mean(rates))
        cells = " | ".join(f"{rate:.1%}" for rate in (*rates, means[-1]))
        print(f"| {read_region(FOLDER, place).name} | {cells} |", flush=True)
    falls = all(earlier > later for earlier, later in pairwise(means))
    sys.exit(None if falls else "The win rate does not fall at every place.")


if __name__ == "__main__":
    main()
