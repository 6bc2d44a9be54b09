"""The gauge, dozing, deep sleep and an empty cell: the whole game, on the emulated chip."""

import pytest

from harness.stand_in import SAMD51_GPIOS, stand_in
from host_tools.emulator import Board
from host_tools.emulator.handheld import EmulatedLink, game_files
from host_tools.emulator.wiring import LAYOUTS
from pyramid.ui.platform import CHARGING

# The real delays are in `make bench-device ARGS=awake`. Here it is dark after 3 s, for 3 s.
IMPATIENT = b"""
import pyramid.hardware.sleep, pyramid.ui.power as power
power.DIM_MS, power.SLEEP_MS, pyramid.hardware.sleep.DEEP_SLEEP_MS = 2000, 3000, 3000
"""
NO_ALARM = b"""
import builtins
def without_alarm(name, *rest, real=builtins.__import__):
    return real("no_such_module" if name == "alarm" else name, *rest)
builtins.__import__ = without_alarm
"""
# In these releases, keypad's reset() takes every key to be down already.
AS_9_1 = b"""
import keypad, pyramid.hardware.sleep
class Keys:
    def __init__(self, **options):
        self.keys = keypad.Keys(**options)
        self.events, self.deinit, self.reset = self.keys.events, self.keys.deinit, lambda: None
pyramid.hardware.sleep.keypad = type("keypad", (), {"Keys": Keys})
"""
WHITE = b"\xff\xff"


def playing(uf2, name="pico", prelude=IMPATIENT, **options):
    """Deal 1 after one draw, on a cell that is half full."""
    files = game_files(name)
    files["code.py"] = prelude + files["code.py"]
    link = EmulatedLink(
        Board(uf2, files) if name in LAYOUTS else stand_in(uf2, name, files, **options)
    )
    link.board.set_supply(3.8)
    link.request("start deal=1")
    link.request("b")
    return link


def run_until(board, condition, ms):
    deadline = board.ms + ms
    while not condition():
        assert board.ms < deadline
        board.run(100)


def wakes_into_the_same_game(link):
    board = link.board
    boots = board.status.boots
    board.plug_in()
    board.press("left", 80)
    board.wait_for_usb()
    state = link.request("state").value
    assert (state["deal"], state["moves"], state["waste"]) == (1, 1, "4h")
    assert board.status.boots == boots + 1 and board.backlight_percent() > 0


@pytest.mark.slow
def test_a_restart_after_a_doze_leaves_the_panels_clock_as_it_was(uf2):
    with playing(uf2) as link:
        repaint_ms = link.request("refresh").value["ms"]
        run_until(link.board, lambda: link.board.status.hertz == 60e6, 8000)
        link.board.reload()
        link.board.run(2500)
        assert link.request("refresh").value["ms"] == pytest.approx(repaint_ms, rel=0.02)


@pytest.mark.slow
def test_a_picosystems_boot_button_does_not_restart_it(newest_uf2):
    with playing(newest_uf2, "picosystem") as link:
        board = link.board
        board.unplug()
        run_until(board, lambda: board.status.dormant, 12_000)
        board.press("select", 80, 500)
        assert board.status.dormant
        wakes_into_the_same_game(link)


@pytest.mark.slow
@pytest.mark.parametrize("prelude", [IMPATIENT, IMPATIENT + AS_9_1], ids=["newer", "9.1"])
def test_dark_it_slows_down_and_a_press_brings_it_all_back(uf2, prelude):
    with playing(uf2, prelude=prelude) as link:
        board = link.board
        repaint_ms = link.request("refresh").value["ms"]
        picture = board.picture()
        board.run(8000)  # a PC keeps it out of deep sleep, and is answered
        assert (board.backlight_percent(), board.status.hertz) == (0, 60e6)
        assert link.request("state").value["moves"] == 1
        board.run(1500)
        board.press("b", 60, 300)
        assert board.backlight_percent() > 0 and board.status.hertz == 125e6
        assert board.picture()[-20_000:] == picture[-20_000:]
        assert link.request("state").value["moves"] == 1  # that press only woke it
        assert link.request("refresh").value["ms"] == pytest.approx(repaint_ms, rel=0.05)
        board.press("b")
        assert link.request("state").value["moves"] == 2


@pytest.mark.parametrize(
    "name", ["pico", *(pytest.param(n, marks=pytest.mark.slow) for n in ("feather", "picosystem"))]
)
def test_a_game_survives_deep_sleep(newest_uf2, name):
    with playing(newest_uf2, name) as link:
        board = link.board
        board.unplug()
        run_until(board, lambda: board.status.dormant, 12_000)
        board.run(86_400_000)
        assert board.status.dormant and board.backlight_percent() == 0
        wakes_into_the_same_game(link)


@pytest.mark.slow
def test_a_jammed_button_does_not_keep_it_awake(uf2):
    with playing(uf2) as link:
        board = link.board
        board.unplug()
        board.set_button("right", True)
        run_until(board, lambda: board.status.dormant, 12_000)
        board.run(60_000)
        assert (board.status.dormant, board.status.boots) == (True, 1)
        wakes_into_the_same_game(link)


@pytest.mark.slow
@pytest.mark.parametrize("obstacle", [{"held_off": False}, {"prelude": IMPATIENT + NO_ALARM}])
def test_where_deep_sleep_is_missing_or_would_light_the_screen_it_crawls(newest_uf2, obstacle):
    with playing(newest_uf2, "feather", **obstacle) as link:
        board = link.board
        board.unplug()
        run_until(board, lambda: board.status.hertz == 25e6, 12_000)
        board.run(2000)
        assert (board.status.dormant, board.backlight_percent()) == (False, 0)
        wakes_into_the_same_game(link)


@pytest.mark.slow
def test_a_game_survives_a_flat_cell(uf2):
    with playing(uf2, prelude=b"") as link:
        board = link.board
        board.unplug()
        board.set_supply(3.05)
        run_until(board, lambda: board.picture()[:2] == b"\x10\xa6", 35_000)  # the notice's paper
        board.run(1500)
        assert board.backlight_percent() > 0 and board.picture().count(WHITE) > 500
        run_until(board, lambda: board.status.dormant, 8000)
        assert board.backlight_percent() == 0
        board.power_off()
        board.set_supply(4.0)
        board.plug_in()
        link.power()
        assert link.request("state").value["waste"] == "4h"


@pytest.mark.slow
@pytest.mark.parametrize(("name", "button"), [("pybadge", "a"), ("pygamer", "left")])
def test_buttons_that_cannot_wake_the_chip_end_its_doze(newest_uf2, name, button):
    with playing(newest_uf2, name) as link:
        board = link.board
        amplifier = SAMD51_GPIOS["SPEAKER_ENABLE"]
        board.run(300)
        assert board.output(amplifier).duty == 1 and board.tone_hertz() == 0
        board.unplug()
        board.run(10_000)
        assert (board.backlight_percent(), board.output(amplifier).duty) == (0, 0)
        board.press(button, 80, 300)
        assert board.backlight_percent() > 0 and board.status.boots == 1
        board.set_supply(3.3)
        run_until(board, lambda: board.status.dormant, 45_000)


@pytest.mark.slow
@pytest.mark.parametrize("dividers", [True, False])
def test_a_feather_has_a_gauge_only_with_its_divider(newest_uf2, dividers):
    files = game_files("feather")
    files["code.py"] = files["code.py"].replace(b"\nmain()", GAUGE_PROBE)
    with stand_in(newest_uf2, "feather", files, usb=False) as board:
        for gpio, volts in ((29, 3.75 / 2), (28, 3.0)):
            board.set_voltage(gpio, volts if dividers else None)
        run_until(board, lambda: board.nvm[0] != 0xFF, 6000)
        assert board.nvm[0] - 1 == (-1 if not dividers else 50)
        board.set_pin(28, True)
        board.run(300)
        assert board.nvm[0] - 1 == (-1 if not dividers else CHARGING)


GAUGE_PROBE = b"""
import microcontroller, time
from pyramid.hardware import device, wiring
wiring.connect(device := device.Device())
while True:
    time.sleep(0.1)
    if microcontroller.nvm[0] != device.battery() + 1:
        microcontroller.nvm[0] = device.battery() + 1
"""
