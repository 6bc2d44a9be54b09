"""Checks with simulated players that better play scores more, and that a run gets harder.

python -m benchmarks.scoring [--deals N]
"""

import argparse
import sys
from itertools import pairwise
from statistics import mean

from harness.strategies import STRATEGIES, card_counter, mean_scores, play_out
from host_tools.packs import read_records
from host_tools.system.paths import DRIVE
from pyramid.core.deals.pack import GRADES, pack_name
from pyramid.core.game import Game
from pyramid.core.ledger import PASS_SETTINGS
from pyramid.core.play.run import BOARDS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=500)
    deals = parser.parse_args().deals
    packs = {p: list(read_records(DRIVE / "packs" / pack_name(p))) for p in PASS_SETTINGS}
    names = [player.__name__ for player in STRATEGIES] + ["packed line"]
    met = True
    for passes, records in packs.items():
        means = mean_scores(records[:deals], passes)
        met &= all(worse < better for worse, better in pairwise(means))
        print(pack_name(passes), {name: round(m) for name, m in zip(names, means, strict=True)})
    rates = []
    for passes, grade in dict.fromkeys(BOARDS):
        chosen = [record for record in packs[passes] if record.grade == grade][:deals]
        rates.append(mean(play_out(card_counter, Game(r.deal, passes)) for r in chosen))
        print(f"A run's {GRADES[grade]} boards of {passes}: card_counter wins {rates[-1]:.0%}")
    met &= all(easier > harder for easier, harder in pairwise(rates))
    sys.exit(None if met else "A target was missed.")


if __name__ == "__main__":
    main()
