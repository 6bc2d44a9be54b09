"""Runs the benchmarks that are named, or all. Exits with 1 if a target is missed."""

import argparse
import dataclasses
import json
import sys
from pathlib import Path

from benchmarks.device import battery, memory, renderers, searching, speed
from benchmarks.device.figures import Setup
from host_tools.emulator.uf2 import find_images, no_image_message, version
from host_tools.emulator.wiring import LAYOUTS
from host_tools.system.errors import UserError, run_script

ROWS = {
    "buttons": speed.buttons,
    "still": speed.still,
    "cutting-in": speed.cutting_in,
    "new-game": speed.new_game,
    "places": speed.places,
    "resume": speed.resume,
    "drive": memory.drive,
    "heap": memory.heap,
    "least-heap": memory.least_heap,
    "growth": memory.growth,
    "idle": memory.idle,
    "awake": battery.awake,
    "coach": searching.coach,
    "renderers": renderers.compare,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.device", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=", ".join(ROWS))
    parser.add_argument("--quick", action="store_true", help="small samples, for tuning")
    parser.add_argument("--uf2", type=Path, help="by default, the newest image found")
    parser.add_argument("--board", choices=LAYOUTS, default="pico")
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    options = parser.parse_args()
    if unknown := [row for row in options.rows if row not in ROWS]:
        parser.error(f"there is no row {unknown[0]}; they are {', '.join(ROWS)}")
    uf2 = options.uf2 or next(reversed(find_images()), None)
    if not uf2:
        raise UserError(no_image_message())
    setup = Setup(uf2, options.board, options.quick)
    release = ".".join(map(str, version(uf2)))
    print(f"CircuitPython {release}, {setup.layout}, in emulated time", file=sys.stderr)
    missed = False
    for row in options.rows or ROWS:
        for figure in ROWS[row](setup):
            record = {"row": row, **dataclasses.asdict(figure), "missed": figure.missed}
            print(json.dumps(record) if options.json else figure, flush=True)
            missed |= figure.missed
    sys.exit(missed)


if __name__ == "__main__":
    run_script(main)
