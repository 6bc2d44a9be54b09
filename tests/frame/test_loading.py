"""Code that comes and goes, and code that reaches the chip as it was written."""

import gc
import sys
import weakref

import pytest

from harness.player import on_pc
from harness.tour import tour
from host_tools.bundle.compiler import compile_library_module
from host_tools.emulator import Board
from pyramid.core import Borrowed, let_go


@pytest.fixture
def library(tmp_path, monkeypatch):
    """A folder whose modules are `pyramid.trial`'s."""
    folder = tmp_path / "pyramid" / "trial"
    folder.mkdir(parents=True)
    (folder / "__init__.py").write_text("")
    (folder / "base.py").write_text("from pyramid.core import cards\nVALUE = 7\n")
    monkeypatch.syspath_prepend(tmp_path)
    yield folder
    del sys.modules["pyramid.trial"]


def loaded():
    return {name for name in sys.modules if name.startswith("pyramid.trial.")}


def test_what_a_borrowed_module_brought_in_goes_with_it(library):
    (library / "user.py").write_text("from pyramid.trial.base import VALUE\n")
    with Borrowed():
        from pyramid.trial import user
    assert user.VALUE == 7
    assert not loaded() and not hasattr(sys.modules["pyramid.trial"], "user")
    assert "pyramid.core.cards" in sys.modules


def test_an_import_that_fails_leaves_nothing_behind(library):
    (library / "user.py").write_text("import pyramid.trial.base\nraise MemoryError\n")
    with pytest.raises(MemoryError), Borrowed():
        import pyramid.trial.user  # noqa: F401
    assert not loaded()


def test_what_is_kept_stays_until_it_is_let_go(library):
    with Borrowed(keep=True):
        import pyramid.trial.base  # noqa: F401
    assert loaded() == {"pyramid.trial.base"}
    let_go()
    assert not loaded()


@pytest.mark.parametrize("row", ["Settings", "How to play", "Journey", "History"])
def test_a_screens_code_goes_when_it_closes(row, monkeypatch):
    monkeypatch.delitem(sys.modules, "pyramid.ui.journey.map", raising=False)  # a phone keeps it
    player = on_pc("deal=6")
    player.choose(row)
    code = weakref.ref(type(player.app.navigator.screen()))
    player.leave_menus()
    gc.collect()
    assert code() is None


def test_buttons_load_no_code_for_clicks(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyramid.ui.remote.pointer", None)  # its import fails
    player = on_pc(tight=True)
    tour(player)
    with pytest.raises(ImportError):
        player.do("touch 5 5")


def test_a_saved_game_is_lit_before_the_rest_is_loaded(monkeypatch):
    player = on_pc("deal=6")
    player.do("b", "start", "b")
    picture = player.handheld.picture()
    monkeypatch.setitem(sys.modules, "pyramid.ui.buttons", None)
    with pytest.raises(ImportError):
        player.do("power")
    assert player.handheld.picture() == picture and player.handheld.backlight_percent()


ORDINARY = """
import math as _m
_n = 0
def _count(score):
    global _n
    _n += 1
    base = 40
    def add(extra): return base + extra
    return f"{score} pts", add(2), _n, _m.floor(2.5)
def _stumble(): raise KeyError
"""


def test_the_chip_runs_ordinary_python_as_written(uf2):
    module = compile_library_module("ui/screens/pause.py", ORDINARY)
    with Board(uf2, {"trial.mpy": module}) as board:
        board.exec("import trial, traceback")
        assert board.exec("print(trial._count(9))").strip() == "('9 pts', 42, 1, 2)"
        stumble = "try: trial._stumble()\nexcept KeyError as e: traceback.print_exception(e)"
        assert "in _stumble" in board.exec(stumble)
