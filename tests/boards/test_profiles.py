"""Every profile against its board's definition; those listed here, against the makers' wiring too.

A new profile needs no line here.
"""

import time

import pytest

from pyramid.hardware import boards
from pyramid.ui.platform import BUTTONS, CHARGING, DOWN, LEFT, PRESSED, RIGHT, UP
from tests.boards.fakes import definition

PAIRS = [(name, board_id) for name in boards.NAMES for board_id in boards.PROFILES[name].ids]
# GPIO numbers, in the order of BUTTONS. X is select and Y is start.
BUTTON_GPIOS = {
    "feather": (7, 8, 9, 10, 11, 12, 27, 26),
    "pico": (2, 3, 4, 5, 6, 7, 9, 8),
    "pico-waveshare": (2, 18, 16, 20, 15, 17, 19, 21),
    "picosystem": (23, 20, 22, 21, 18, 19, 17, 16),
    "picopad": (4, 5, 3, 2, 7, 6, 9, 8),
}


def stock(connect, name, **options):
    return connect(boards.PROFILES[name].ids[0], BOARD=name, **options)


def events(device):
    """Those that come within 10 ms."""
    found = list(iter(device.button, -1))
    time.sleep(0.01)  # the machine's
    return found + list(iter(device.button, -1))


def test_the_names_and_what_an_id_tells():
    assert boards.NAMES[:3] == ("feather", "pico", "pico-waveshare")
    assert boards.detect("adafruit_feather_rp2040") == "feather"
    assert boards.detect("raspberry_pi_pico") is None
    assert boards.detect("meowbit_v121") is None


@pytest.mark.parametrize(("name", "board_id"), PAIRS)
def test_every_pin_exists_and_the_profile_starts(connect, name, board_id):
    profile = boards.PROFILES[name]
    pins, text = definition(board_id)
    used = [*(profile.shifter or profile.buttons), *(profile.panel or ()), *(profile.stick or ())]
    used += [profile.speaker, profile.amplifier, profile.battery and profile.battery[0]]
    assert {pin for pin in used if pin} <= set(pins)
    assert ("\nDISPLAY:" in text) == (profile.panel is None)
    _, device = connect(board_id, **({} if boards.detect(board_id) else {"BOARD": name}))
    assert (device.board, (device.width, device.height)) == (name, boards.screen_size(name))
    assert device.nvm_appends == device.nvm.appends == (boards.MODELS[board_id].chip != "SAMD51")
    assert events(device) == []
    assert f"Board stub for {boards.MODELS[board_id].title}\n".lower() in text.lower()


@pytest.mark.parametrize("debounces", [True, False])
@pytest.mark.parametrize("name", BUTTON_GPIOS)
def test_buttons_on_pins(connect, name, debounces):
    machine, device = stock(connect, name, debounces=debounces)
    for button, gpio in enumerate(BUTTON_GPIOS[name]):
        machine.pins[f"GPIO{gpio}"].level = False
        assert events(device) == [button + PRESSED]
        machine.pins[f"GPIO{gpio}"].level = True
        assert events(device) == [button]


@pytest.mark.parametrize(("name", "wired"), [("pybadge", 8), ("pygamer", 4)])
def test_buttons_behind_the_shift_register(connect, name, wired):
    machine, device = stock(connect, name)
    for bit, button in enumerate(["b", "a", "start", "select", "right", "down", "up", "left"]):
        machine.register = 1 << bit
        seen = events(device)
        machine.register = 0
        index = BUTTONS.index(button)
        assert seen + events(device) == ([index + PRESSED, index] if bit < wired else [])


def test_the_stick_has_hysteresis_and_one_direction_at_a_time(connect):
    machine, device = stock(connect, "pygamer")

    def lean(x, y=32768):
        machine.pins["PB07"].volts, machine.pins["PB06"].volts = x * 3.3 / 65535, y * 3.3 / 65535
        return events(device)

    assert lean(15100) == lean(49900) == []
    assert lean(14900) == [LEFT + PRESSED]
    assert lean(16000) + lean(14000) + lean(20000) + lean(14000, 0) == []
    assert lean(50100) == [LEFT, RIGHT + PRESSED]
    assert lean(32768, 14900) == [RIGHT, UP + PRESSED]
    assert lean(52000, 65535) == [UP, DOWN + PRESSED]
    assert lean(32768) == [DOWN]


@pytest.mark.parametrize(
    ("name", "gpios", "madctl", "hertz"),
    [
        ("feather", [18, 19, 25, 24, 1], 0xA0, 31_250_000),
        ("pico", [18, 19, 17, 16, 20], 0xA0, 31_250_000),
        ("pico-waveshare", [10, 11, 9, 8, 12], 0x60, 62_500_000),
    ],
)
def test_panels_that_the_game_sets_up(connect, name, gpios, madctl, hertz):
    machine, device = stock(connect, name)
    bus = device.send.__self__
    assert [pin.gpio for pin in bus.pins] == gpios
    assert bus.mode == (hertz, 0, 0)
    assert machine.ms >= 125  # from the reset to leaving sleep, across the wrap of the ticks
    assert (0x36, bytes([madctl])) in bus.sent
    assert device.light.duty_cycle == 0


@pytest.mark.parametrize("name", ["picosystem", "picopad", "pybadge", "pygamer"])
def test_built_in_panels_are_taken_over_as_they_are(connect, name):
    machine, device = stock(connect, name)
    display = machine.display
    assert (display.auto_refresh, display.root_group, display.brightness) == (False, None, 0)
    device.show(3, 100, 2, 1, memoryview(b"abcd"))
    device.backlight(50)
    assert display.brightness == 0.5
    device.backlight(0)
    device.backlight(10)
    window = [(0x2A, bytes([0, 3, 0, 4])), (0x2B, bytes([0, 100, 0, 100]))]
    assert display.bus.sent == [*window, (0x2C, b"abcd"), (0x10, b""), (0x11, b"")]


@pytest.mark.parametrize(
    ("name", "pin"), [("feather", "GPIO6"), ("picosystem", "GPIO11"), ("picopad", "GPIO15")]
)
def test_tones_by_pwm(connect, name, pin):
    machine, device = stock(connect, name)
    out = machine.pins[pin].user
    device.tone(660)
    assert (out.variable, out.frequency, out.duty_cycle) == (True, 660, 0x8000)
    device.tone(0)
    device.volume(True)
    assert device.has_volume and out.duty_cycle == 0
    device.tone(660)
    assert out.duty_cycle == 0x1000


@pytest.mark.parametrize("name", ["pybadge", "pygamer"])
def test_tones_by_dac_with_the_amplifier_on_between_them(connect, name):
    machine, device = stock(connect, name)
    out, amplifier = machine.pins["PA02"].user, machine.pins["PA27"].user
    assert not amplifier.value
    for hertz in (660, 1320, 0):
        device.tone(hertz)
        assert (out.hertz, amplifier.value) == (hertz, True)
    loud = out.swing
    device.volume(True)
    device.tone(660)
    assert (out.hertz, out.swing) == (660, loud / 8)
    device.amplifier(False)
    assert not amplifier.value


@pytest.mark.parametrize(
    ("name", "pin", "half_full"),
    [
        ("feather", "GPIO29", 3.75 / 2),
        ("picosystem", "GPIO26", 3.6 / 3),
        ("picopad", "GPIO29", (3.75 - 0.31) / 3),
        ("pybadge", "PB01", 3.75 / 2),
        ("pygamer", "PB01", 3.75 / 2),
    ],
)
def test_the_battery_gauge_and_charging_from_a_pc(connect, name, pin, half_full):
    machine, device = stock(connect, name)
    machine.pins[pin].volts = half_full
    assert device.battery() == pytest.approx(50, abs=1)
    machine.runtime.usb_connected = True
    assert device.battery() == CHARGING


@pytest.mark.parametrize(
    ("name", "volts", "reading"),
    [
        ("feather", {"GPIO29": 2.1, "GPIO28": 3.0}, CHARGING),
        ("picosystem", {"GPIO26": 1.3, "GPIO2": 3.3}, CHARGING),
        ("picopad", {"GPIO29": 4.7 / 3}, CHARGING),
        ("pico", {"GPIO29": 4.7 / 3}, -1),  # it has no charger
    ],
)
def test_power_from_a_wall_charger(connect, name, volts, reading):
    machine, device = stock(connect, name)
    for pin, level in volts.items():
        machine.pins[pin].volts = level
    assert device.battery() == reading


@pytest.mark.parametrize(("floating", "reading"), [("GPIO29", -1), ("GPIO28", 0)])
def test_a_feathers_unconnected_pin_tells_nothing_however_it_drifts(connect, floating, reading):
    def prepare(machine):
        machine.pins[floating].volts = None

    machine, device = stock(connect, "feather", prepare=prepare)
    machine.pins["GPIO29"].volts, machine.pins["GPIO28"].volts = 1.7, 3.0
    assert device.battery() == reading


def test_a_feathers_usb_pin_may_be_used_for_something_else(connect):
    machine, device = stock(connect, "feather", BUTTONS="D5 D6 D9 D10 D11 D12 A1 A2")
    machine.pins["GPIO28"].level = False
    assert events(device) == [BUTTONS.index("start") + PRESSED]
