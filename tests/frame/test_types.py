"""mypy follows calls into borrowed code, to screens and to the table, and refuses mistakes."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from host_tools.system import paths

# Where each kind of call is made, the call, and it with a wrong name, argument and count.
CALLS = {
    "a borrowed function": (
        "ui/table/table.py",
        "fill_panel(self.stage, state)",
        ["fill_pane(self.stage, state)", "fill_panel(state, state)", "fill_panel(self.stage)"],
    ),
    "a borrowed module": (
        "core/play/free.py",
        "dealing.find(session.dealer, session.values, game)",
        [
            "dealing.fnd(session.dealer, session.values, game)",
            "dealing.find(session.dealer, session.values, game.deal)",
            "dealing.find(session.dealer, game)",
        ],
    ),
    "a borrowed class": (
        "ui/catalog.py",
        "Region(stage, number)",
        ["Regin(stage, number)", "Region(stage, str(number))", "Region(stage)"],
    ),
    "a mode": (
        "core/session.py",
        "code.count_win(self)",
        ["code.count_wins(self)", "code.count_win(self.game)", "code.count_win(self, 1)"],
    ),
    "a screen": (
        "ui/journey/map.py",
        "self.stage.open(catalog.region, choice + 1)",
        [
            "self.stage.open(catalog.regions, choice + 1)",
            "self.stage.open(catalog.region, 'Giza')",
            "self.stage.open(catalog.region)",
        ],
    ),
    "the start of a game": (
        "ui/screens/settings.py",
        "self.stage.start(session.redeal)",
        [
            "self.stage.start(session.re_deal)",
            "self.stage.start(session.new_game, 'six')",
            "self.stage.start(session.redeal, 1)",
        ],
    ),
    "a start that asks first": (
        "ui/journey/region.py",
        "self.stage.start(self.session.start, JOURNEY, level)",
        [
            "self.stage.start(self.session.start_level, JOURNEY, level)",
            "self.stage.start(self.session.start, JOURNEY, str(level))",
            "self.stage.start(self.session.start, level)",
        ],
    ),
    "a command": (
        "ui/table/stuck.py",
        "stage.obey(UNDO)",
        ["stage.obey(UNDOO)", "stage.obey(1)", "stage.obey(UNDO, 2)"],
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("mistake", range(3), ids=["name", "argument", "count"])
def test_mypy_refuses_each_planted_mistake_and_nothing_else(tmp_path, mistake):
    library = shutil.copytree(paths.LIBRARY, tmp_path / "pyramid")
    planted = set()
    for name, call, wrong in CALLS.values():
        text = (library / name).read_text("utf-8")
        (library / name).write_text(text.replace(call, wrong[mistake], 1), "utf-8")
        planted.add((name, str(text[: text.index(call)].count("\n") + 1)))
    mypy = [sys.executable, "-m", "mypy", "--strict", "--explicit-package-bases", "pyramid"]
    printed = subprocess.run(mypy, cwd=tmp_path, capture_output=True, text=True).stdout
    refused = re.findall(r"^pyramid.(.*):(\d+): error", printed, re.MULTILINE)
    assert {(Path(name).as_posix(), line) for name, line in refused} == planted, printed
