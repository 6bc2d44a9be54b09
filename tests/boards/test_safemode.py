"""safemode.py, against fakes: no emulator has a SAMD51's brown-out."""

import runpy
import sys
import time
from types import SimpleNamespace

import pytest

from host_tools.system import paths
from tests.boards.fakes import Machine


@pytest.mark.parametrize(
    ("reason", "volts", "resets_at"),
    [("BROWNOUT", [4.0], [4.0]), ("BROWNOUT", [3.2, 3.6, 3.8], [3.8]), ("HARD_FAULT", [4.0], [])],
)
def test_it_restarts_after_a_brown_out_once_the_cell_is_fit(monkeypatch, reason, volts, resets_at):
    machine, readings, resets = Machine("pybadge"), iter(volts), []
    cell, modules = machine.pins["PB01"], machine.modules
    machine.runtime.safe_mode_reason = reason
    modules["supervisor"].SafeModeReason = SimpleNamespace(BROWNOUT="BROWNOUT")
    modules["microcontroller"].reset = lambda: resets.append(2 * cell.volts)
    for name, module in modules.items():
        monkeypatch.setitem(sys.modules, name, module)
    monkeypatch.setattr(time, "sleep", lambda _: setattr(cell, "volts", next(readings) / 2))
    runpy.run_path(str(paths.DRIVE / "safemode.py"))
    assert resets == resets_at
    assert machine.display.brightness == (reason != "BROWNOUT")
