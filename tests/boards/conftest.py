import importlib
import json
import os
import sys
import time
from types import SimpleNamespace

import pytest

from tests.boards.fakes import Machine

PREFIX = "pyramid.hardware."
SHARED = ("boards", "keys", "panels", "settings")  # with the PC tools


def _unload():
    loaded = [name for name in sys.modules if name.startswith(PREFIX)]
    for name in [name for name in loaded if name.removeprefix(PREFIX) not in SHARED]:
        del sys.modules[name]
        vars(sys.modules["pyramid.hardware"]).pop(name.removeprefix(PREFIX), None)


@pytest.fixture
def connect(monkeypatch, tmp_path):
    """Gives (machine, device) for a board id, and the keys of settings.toml or its `text`."""

    def connect(board_id, prepare=lambda machine: None, debounces=True, text=None, **settings):
        _unload()
        machine = Machine(board_id, debounces)
        prepare(machine)
        for name, module in machine.modules.items():
            monkeypatch.setitem(sys.modules, name, module)
        monkeypatch.setattr(time, "sleep", machine.sleep)
        lines = [
            f"PYRAMID_{key} = {json.dumps(value)}\n"
            for key, value in settings.items()
            if value is not None
        ]
        (path := tmp_path / "settings.toml").write_bytes(text or "".join(lines).encode())
        monkeypatch.setattr(PREFIX + "settings.PATH", str(path))
        chip = SimpleNamespace(sysname="samd51j19" if machine.samd else "rp2040")
        monkeypatch.setattr(os, "uname", lambda: chip, raising=False)
        device = importlib.import_module(PREFIX + "device").Device()
        connect.device = device  # for a test of what is left after an error
        importlib.import_module(PREFIX + "wiring").connect(device)
        device.wake()
        return machine, device

    yield connect
    _unload()
