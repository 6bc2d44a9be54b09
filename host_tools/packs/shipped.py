"""Rebuilds the packs that go onto the boards: `make packs`."""

import sys

from host_tools.packs.build import build_pack
from host_tools.packs.wanted import Kind
from host_tools.system.errors import run_script
from host_tools.system.paths import DRIVE
from host_tools.system.progress import progress_bar
from pyramid.core.deals.pack import pack_name
from pyramid.core.ledger import PASS_SETTINGS
from pyramid.core.rules import Rules

DEALS = 5000


def main() -> None:
    for passes in PASS_SETTINGS:
        path = DRIVE / "packs" / pack_name(passes)
        with progress_bar(path.name, DEALS) as advance:
            build_pack(path, DEALS, Kind(Rules(passes, open=False)), progress=advance)
        print(f"{path.name}: {DEALS:,} deals, {path.stat().st_size:,} bytes", file=sys.stderr)


if __name__ == "__main__":
    run_script(main)
