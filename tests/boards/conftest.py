import importlib
import os
import sys
import time
from types import SimpleNamespace

import pytest

from tests.boards.fakes import Machine

PREFIX = "pyramid.hardware."


def _unload():
    for name in [n for n in sys.modules if n.startswith(PREFIX) and n != PREFIX + "boards"]:
        del sys.modules[name]
        vars(sys.modules["pyramid.hardware"]).pop(name.removeprefix(PREFIX), None)


@pytest.fixture
def connect(monkeypatch):
    """Gives (machine, device) for a board id and the values of settings.toml."""

    def connect(board_id, prepare=lambda machine: None, debounces=True, **settings):
        _unload()
        machine = Machine(board_id, debounces)
        prepare(machine)
        for name, module in machine.modules.items():
            monkeypatch.setitem(sys.modules, name, module)
        monkeypatch.setattr(time, "sleep", machine.sleep)
        monkeypatch.setattr(os, "getenv", lambda key: settings.get(key.removeprefix("PYRAMID_")))
        chip = SimpleNamespace(sysname="samd51j19" if machine.samd else "rp2040")
        monkeypatch.setattr(os, "uname", lambda: chip, raising=False)
        device = importlib.import_module(PREFIX + "device").Device()
        importlib.import_module(PREFIX + "wiring").connect(device)
        device.wake()
        return machine, device

    yield connect
    _unload()
