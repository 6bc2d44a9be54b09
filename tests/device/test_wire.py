"""`pyramid wire` on emulated boards that are wired in ways that it is not told."""

import sys
from contextlib import closing
from dataclasses import replace

import pytest

from host_tools.bundle.drive import bundle
from host_tools.device.commands.wire import wire
from host_tools.device.commands.wire_screen import Screen
from host_tools.device.connect import Bench
from host_tools.device.installer.manifest import with_manifest
from host_tools.device.installer.settings import keys_in, with_board, with_keys
from host_tools.emulator import wiring
from host_tools.emulator.board import Board
from host_tools.emulator.handheld import EmulatedLink
from host_tools.emulator.wiring import Glass
from host_tools.simulator import SimulatedHandheld
from host_tools.system.errors import UserError
from pyramid.hardware.boards import PANEL_PINS
from pyramid.ui.platform import BUTTONS
from tests.device.owner import Owner
from tests.device.support import User
from tests.session.rig import boot

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

GPIOS = (10, 11, 13, 12, 14, 22)
TYPED = ("gp10", "11", "GPIO 13", "GP12", "GP14", "GP22")
SHUFFLED = (7, 27, 0, 4, 28, 2, 9, 5)
OWNERS = b'WIFI_PASSWORD = "kept as it is"\npyramid_rotation = 270\n'
SAME_SIZE = {(320, 240): "pico", (240, 240): "pico-waveshare", (160, 128): "pybadge"}
PINS = "GP18 GP19 GP17 GP16 GP20 GP21".split()


@pytest.fixture(autouse=True)
def patient(plugged, monkeypatch):
    monkeypatch.setenv("PYRAMID_PATIENCE", "5")


def drawer_board(uf2, glass, size=(320, 240), rotation=90):
    """As `flash --board pico` leaves it."""
    wired = replace(
        wiring.wiring_of("pico"),
        width=size[0],
        height=size[1],
        rotation=rotation,
        panel=dict(zip(PANEL_PINS, GPIOS, strict=True)),
        buttons=dict(zip(BUTTONS, SHUFFLED, strict=True)),
        speaker=8,
        glass=glass,
    )
    files = with_manifest(bundle("pico"), "pico", ()) | {
        "settings.toml": with_board(OWNERS, "pico")
    }
    return Board(uf2, files, layout=wired, nvm=bytes(boot(lesson=0).nvm.data), flash_cache=False)


def check_it_plays_as_the_pc_does(board):
    chip = EmulatedLink(board)
    with closing(SimulatedHandheld(SAME_SIZE[board.width, board.height])) as pc:
        for game in (chip, pc):
            game.request("start deal=1")
        for button in "right up down left a b b select start".split():
            board.press(button, 40, 40)
            state = chip.request("state").value
            assert state | {"clock_ms": 0} == pc.request(button).value | {"clock_ms": 0}, button
        for game in (chip, pc):
            game.request("start deal=2")
        assert board.picture() == pc.picture()
        assert board.backlight_percent() == pc.backlight_percent()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("glass", "size", "rotation", "driver", "sights"),
    [
        (replace(wiring.ILI9341, bgr=False), (320, 240), 90, "ili9341", "mirrored negative"),
        (wiring.ILI9341, (320, 240), 270, "ili9341", "upside-down mirrored negative blue"),
        pytest.param(
            *(wiring.ST7735_GREEN_TAB, (160, 128), 90, "st7735", "size blue stripe"),
            marks=pytest.mark.short_chip_set,
        ),
        (Glass(rows_reversed=True), (320, 240), 90, "st7789", "mirrored"),
        (Glass(origin=(0, 80)), (240, 240), 180, "st7789", None),
        (Glass(lit_low=True, top_hertz=10_000_000), (320, 240), 90, "st7789", "dark noise noise"),
    ],
)
def test_it_ends_with_the_pcs_pixels_and_eight_buttons(
    newest_uf2, glass, size, rotation, driver, sights, pyramid, capsys
):
    with drawer_board(newest_uf2, glass, size, rotation) as board:
        owner = Owner(board, *TYPED, "none")
        with board.serial_port() as port:
            assert wire(Bench(owner), port, None)
            shown = keys_in(capsys.readouterr().out.encode())
        assert not sights or owner.sights == [*sights.split(), "right"]
        assert owner.driven == set(GPIOS[2:])  # and SCK and MOSI, which belong to the SPI port
        assert shown["DRIVER"] == driver
        check_it_plays_as_the_pc_does(board)
        with board.serial_port() as port:
            assert "are as installed" in pyramid("report", "--port", port).out
        written = board.exec("print(open('/settings.toml').read())").encode()
        assert keys_in(written) == shown and b'WIFI_PASSWORD = "kept as it is"' in written


@pytest.mark.slow
def test_mistakes_in_the_pins_are_named_or_mended_and_a_no_changes_nothing(uf2, capsys):
    no_pair = ("GP99", "GP11", "GP10", *TYPED[2:])
    dc_for_reset = ("GP10", "GP11", "", "GP14", "GP12", "")
    with drawer_board(uf2, Glass()) as board:
        board.wait_for_usb()
        drive = board.drive()
        owner = Owner(board, *no_pair, *dc_for_reset, "GP7", "GP6", "GP8", writes=False)
        with board.serial_port() as port:
            assert not wire(Bench(owner), port, None)
        assert board.drive() == drive
    notes = "\n".join(owner.notes)
    assert "no pin 'GP99'" in notes and "would do: GP2 GP3, GP6 GP7, GP10 GP11" in notes
    assert "GP7 is taken" in notes and "GP6 shares its timer with the backlight" in notes
    shown = keys_in(capsys.readouterr().out.encode())
    assert (shown["PANEL"], shown["SPEAKER"]) == ("GP10 GP11 GP13 GP12 GP14 GP22", "GP8")


@pytest.mark.parametrize(
    ("sight", "tries", "advice"),
    [("dark", 2, "backlight pin .* on GP21"), ("blank", 4, "dc GP16"), ("noise", 4, "at 4 MHz")],
)
def test_when_the_cures_run_out_it_names_the_wires(sight, tries, advice):
    shown = []
    with pytest.raises(UserError, match=advice):
        Screen(User(*[sight] * 9), PINS).correct(shown.append)
    assert len({str(keys) for keys in shown}) == len(shown) == tries


def test_an_unusual_offset_is_found_a_pixel_at_a_time():
    user = User("stripe", "stripe", "left", "stripe", "bottom", "right")
    screen = Screen(user, PINS, "st7735")
    screen.correct(lambda keys: None)
    assert screen.keys()["OFFSET"] == "2 1"


def test_keys_replace_their_own_lines_and_no_others():
    old = b'A = "1"\r\n pyramid_size="x"\r\n# PYRAMID_SIZE = 1\r\nPYRAMID_OFFSET = 2\r\n[t]\r\n'
    new = with_keys(old, {"SIZE": "160x128", "OFFSET": ""})
    assert new == b'A = "1"\r\n# PYRAMID_SIZE = 1\r\nPYRAMID_SIZE = "160x128"\r\n[t]\r\n'


def test_a_board_with_its_own_screen_is_sent_to_selftest(pyramid, scripted, plugged):
    plugged.add(scripted(board_id="pimoroni_picosystem"))
    assert "selftest --buttons" in pyramid("wire").error
