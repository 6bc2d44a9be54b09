"""The real window, on an X server of its own, played with real key and mouse events."""

import os
import shutil
import subprocess
import sys
import time

import pytest
from PIL import ImageGrab

from harness.player import on_pc
from host_tools.remote.picture import to_image
from host_tools.saves.nvm import Rp2Nvm
from host_tools.window.shell import ABOVE, SIDE
from pyramid.core.ledger import Ledger
from pyramid.core.saves import Saver
from pyramid.ui.drawing.layout import STOCK, Layout

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)
SCALE = 2


@pytest.fixture
def display():
    read, write = os.pipe()
    command = ["Xvfb", "-displayfd", str(write), "-screen", "0", "1280x800x24", "-noreset"]
    command += ["-nolisten", "tcp"]
    with subprocess.Popen(command, pass_fds=[write], stderr=subprocess.DEVNULL) as server:
        os.close(write)
        with os.fdopen(read) as pipe:
            yield f":{pipe.readline().strip()}"
        server.terminate()


class Window:
    def __init__(self, display, folder, deal):
        self.folder, self.display = folder, display
        self.env = {**os.environ, "DISPLAY": display, "SDL_AUDIODRIVER": "dummy"}
        self.env |= {"SDL_VIDEODRIVER": "x11", "SDL_VIDEO_WINDOW_POS": "0,0"}
        options = ["--deal", str(deal), "--scale", str(SCALE), "--state", str(folder)]
        command = [sys.executable, "-m", "host_tools", "play", *options]
        self.process = subprocess.Popen(command, env=self.env)
        twin = on_pc(f"deal={deal}", "pico").handheld
        dealt = to_image(320, 240, twin.picture()).resize((320 * SCALE, 240 * SCALE), 0)
        self.until(lambda: self.screen().tobytes() == dealt.tobytes())
        self.x("mousemove 30 30")

    def x(self, words):
        subprocess.run(["xdotool", *words.split()], env=self.env, check=True)

    def screen(self):
        box = (SIDE, ABOVE, SIDE + 320 * SCALE, ABOVE + 240 * SCALE)
        return ImageGrab.grab(box, xdisplay=self.display)

    def game(self):
        ledger = Ledger()
        Saver(Rp2Nvm((self.folder / "nvm.bin").read_bytes()), True, ledger).load()
        return ledger.game

    def until(self, happened):
        deadline = time.monotonic() + 60
        while not happened():
            assert time.monotonic() < deadline and self.process.poll() is None
            time.sleep(0.02)


@pytest.fixture
def open_window(display, tmp_path):
    windows = []
    yield lambda deal: windows.append(Window(display, tmp_path, deal)) or windows[-1]
    for window in windows:
        window.process.kill()
        window.process.wait()


def at(stop):
    x, y = Layout(320, 240).spot(stop, False)
    return f"mousemove {SIDE + (x + 20) * SCALE} {ABOVE + (y + 20) * SCALE}"


def test_the_keyboard_wins_a_game(open_window):
    window, twin = open_window(6), on_pc("deal=6")
    window.x("key b")
    window.until(lambda: window.game().moves == 1)
    window.x("key ctrl+z")
    window.until(lambda: window.game().moves == 0)
    for hint in twin.win_by_hints():
        window.x("key h Return" + " space" * hint.count("+"))
    window.until(lambda: window.game().pyramid == 0)
    assert window.game().moves == twin["moves"]
    window.x("key ctrl+q")
    assert window.process.wait(60) == 0


def test_f11_fills_the_screen_and_goes_back(open_window):
    window = open_window(1)
    windowed = window.screen().tobytes()
    window.x("key F11")
    window.until(lambda: ImageGrab.grab(xdisplay=window.display).getpixel((1279, 799)) != (0, 0, 0))
    window.x("key F11")
    window.until(lambda: window.screen().tobytes() == windowed)


def test_the_mouse_clicks_and_drags(open_window):
    window = open_window(1)  # the bottom row is As Ah 3c 4c 5c Ts Qh
    window.x(f"{at(23)} click 1 {at(26)} click 1")
    window.until(lambda: window.game().cleared() == 2)
    window.x(f"{at(24)} mousedown 1 {at(STOCK)} mouseup 1")  # no pair, and no draw either
    window.x(f"{at(27)} mousedown 1 {at(22)} mouseup 1")
    window.until(lambda: window.game().cleared() == 4)
    assert (window.game().moves, window.game().pyramid >> 21) == (2, 0b0011001)
    window.x(f"{at(STOCK)} click 1")
    window.until(lambda: window.game().stock_count() == 23)
