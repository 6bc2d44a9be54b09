"""Rebuilds the journey's file and the daily deals: `make packs`."""

import sys

from host_tools.journey.days import encode_days
from host_tools.journey.levels import choose_levels
from host_tools.journey.places import PLANS
from host_tools.journey.writer import encode_journey, level_record, place_record
from host_tools.system.errors import run_script
from host_tools.system.files import write_output
from host_tools.system.paths import DRIVE
from host_tools.system.progress import progress_bar
from pyramid.core.deals.levels import FILE as JOURNEY_FILE
from pyramid.core.deals.levels import REGIONS
from pyramid.core.play import daily


def build_journey() -> bytes:
    records: list[bytes] = []
    with progress_bar(JOURNEY_FILE, REGIONS) as advance:
        for place in range(1, REGIONS + 1):
            records += map(level_record, choose_levels(place))
            advance(1)
    records += [place_record(plan.gate, plan.name, plan.idea, plan.story) for plan in PLANS]
    return encode_journey(records)


def main() -> None:
    for name, build in ((JOURNEY_FILE, build_journey), (daily.FILE, encode_days)):
        data = build()
        write_output(DRIVE / "packs" / name, data)
        print(f"{name}: {len(data):,} bytes", file=sys.stderr)


if __name__ == "__main__":
    run_script(main)
