"""The smoke test in Firefox: the PC's pixels, real keys, and a game that outlasts a reload."""

import shutil
import sys

import pytest

from tests.web.conftest import need
from tests.web.test_playing import PLAY, SCRIPT, assert_plays_as_the_pc

pytestmark = pytest.mark.slow


@pytest.fixture
def firefox(tmp_path, monkeypatch):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    need(program and sys.platform == "linux", "needs Firefox on the PATH, on Linux")
    from marionette_driver.marionette import Marionette

    monkeypatch.setenv("HOME", str(tmp_path))
    mouse = {"ui.primaryPointerCapabilities": 6}  # which it has not, with no window
    folders = dict.fromkeys(("workspace", "gecko_log"), str(tmp_path))
    driver = Marionette(bin=program, port=0, headless=True, prefs=mouse, **folders)
    try:
        driver.start_session()
        driver.set_window_rect(width=1280, height=900)
        driver.timeout.script = 120
        yield driver
    finally:
        driver.cleanup()


def test_it_plays_and_resumes(firefox, address):
    def play(*lines):
        return firefox.execute_script(f"return ({PLAY})(arguments[0])", [lines], sandbox=None)

    firefox.navigate(address)
    assert_plays_as_the_pc("pico", SCRIPT, play(*SCRIPT))
    firefox.find_element("tag name", "canvas").send_keys("b")
    assert play("wait 600")[0][0]["moves"] == 2
    firefox.execute_script("return navigator.serviceWorker.ready.then(() => 1)", sandbox=None)
    firefox.navigate(address)
    ((state, _),) = play("state")
    assert (state["level"], state["moves"]) == (25, 2)
