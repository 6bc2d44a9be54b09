"""Own wiring from settings.toml, and what is said when it is wrong."""

import pytest

PICO = "raspberry_pi_pico"
BUTTONS = "GP0 GP1 GP2 GP3 GP4 GP5 GP6 GP7"


@pytest.mark.parametrize("number", [int, str])
def test_own_wiring_on_a_board_with_no_profile(connect, number):
    machine, device = connect(
        "waveshare_rp2040_plus_4mb",
        BOARD="pico-waveshare",
        PANEL="GP14, GP15, none, gp13, none, none",
        ROTATION=number(0),
        SPI_MHZ=number(20),
        BUTTONS=BUTTONS,
        SPEAKER="GP8",
        BATTERY="GP26 2",
    )
    bus = device.send.__self__
    assert bus.mode == (20_000_000, 1, 1)
    assert bus.sent[0] == (0x01, b"")
    device.backlight(50)
    device.show(0, 0, 1, 1, memoryview(b"ab"))
    assert bus.sent[-2] == (0x2B, bytes([0, 80, 0, 80]))
    machine.pins["GPIO7"].level = False
    assert device.button() == 15
    assert machine.pins["GPIO8"].user is device.speaker


def test_parts_can_be_left_out(connect):
    machine, device = connect(PICO, BOARD="pico", SPEAKER="none", BATTERY="None")
    device.tone(440)
    assert device.battery() == -1
    assert machine.pins["GPIO15"].user is machine.pins["GPIO29"].user is None


@pytest.mark.parametrize(
    ("board_id", "settings", "message"),
    [
        (PICO, {"BOARD": None}, 'wired to this raspberry_pi_pico.* to "pico" or "pico-waveshare"'),
        ("hack_club_sprig", {"BOARD": None}, 'hack_club_sprig is unknown.*"feather" or "pico"'),
        (PICO, {"BOARD": "gameboy"}, '"gameboy" is no profile for raspberry_pi_pico'),
        ("pajenicko_picopad", {}, '"pico" is no profile for pajenicko_picopad.* to "picopad"'),
        ("waveshare_rp2040_plus_4mb", {"BOARD": "picopad"}, "board.DISPLAY is missing"),
        (PICO, {"PANEL": "GP18 GP19"}, 'PYRAMID_PANEL takes 6 words: "sck mosi cs dc reset'),
        (PICO, {"PANEL": "none GP19 GP17 GP16 GP20 GP21"}, "no pin none for the panel's SCK"),
        (PICO, {"PANEL": "GP19 GP18 GP17 GP16 GP20 GP21"}, "use GP19 and GP18 as.* GP18 GP19, "),
        (PICO, {"DRIVER": "ssd1306"}, "must be ili9341 or st7735 or st7789, not ssd1306"),
        (PICO, {"SIZE": "160x128"}, 'must be 320x240 or 240x240 with PYRAMID_DRIVER = "st7789"'),
        (PICO, {"DRIVER": "st7735", "ROTATION": 0}, "90 or 270 for a 160x128 screen"),
        (PICO, {"INVERTED": "maybe"}, "PYRAMID_INVERTED must be no or yes, not maybe"),
        (PICO, {"OFFSET": "1 -2"}, "PYRAMID_OFFSET must be 0 to 80, not -2"),
        (PICO, {"ROTATION": 45}, "PYRAMID_ROTATION must be 0, 90, 180 or 270, not 45"),
        (PICO, {"ROTATION": 0}, "must be 90 or 270 for a 320x240 screen"),
        (PICO, {"SPI_MHZ": "fast"}, "PYRAMID_SPI_MHZ must be 1 to 63, not fast"),
        (PICO, {"BUTTONS": BUTTONS + "7"}, "no pin GP77 for button start. Check PYRAMID_BUTTONS"),
        (PICO, {"BUTTONS": BUTTONS.replace("GP0", "GP18")}, "GP18 cannot be both the panel's SCK"),
        (PICO, {"SPEAKER": "board_id"}, "no pin board_id for the speaker"),
        (PICO, {"BUTTONS": BUTTONS.replace("5", "9"), "SPEAKER": "GP5"}, "use GP5.*_SPEAKER"),
        (PICO, {"BATTERY": "GP0 2"}, "Cannot use GP0 .*PYRAMID_BATTERY"),
        (PICO, {"BATTERY": "GP26 1.5"}, "divider must be 2 to 10"),
        ("pybadge", {"BOARD": None, "SPEAKER": "D5"}, "Cannot use D5"),
        ("pimoroni_picosystem", {"BOARD": None, "BATTERY": "LCD_DC 2"}, "Cannot use LCD_DC"),
    ],
)
def test_a_mistake_is_named_with_its_remedy(connect, board_id, settings, message):
    with pytest.raises(Exception, match=message) as caught:
        connect(board_id, **{"BOARD": "pico", **settings})
    assert caught.typename == "SetupError"


@pytest.mark.parametrize(
    ("board_id", "settings", "shown"),
    [
        (PICO, {"ROTATION": 45}, True),
        (PICO, {"ROTATION": 0}, True),
        (PICO, {"SPI_MHZ": "fast"}, True),
        (PICO, {"BUTTONS": "GP0"}, True),
        (PICO, {"SPEAKER": "GP99"}, True),
        (PICO, {"BATTERY": "GP26"}, True),
        (PICO, {"BATTERY": ","}, True),
        ("adafruit_feather_rp2040", {"BOARD": "fether"}, True),
        ("pimoroni_picosystem", {"BOARD": None, "PANEL": "GP0"}, True),
        ("pybadge", {"BOARD": None, "PANEL": "D5 D6 D9 D10 D11 D12"}, True),
        (PICO, {"PANEL": "GP18 GP19"}, False),  # the stock pins may be the owner's buttons
        (PICO, {"BOARD": "pcio"}, False),
    ],
)
def test_the_screen_comes_up_for_a_mistake_unless_its_own_pins_are_in_doubt(
    connect, board_id, settings, shown
):
    with pytest.raises(Exception, match="PYRAMID_"):
        connect(board_id, **{"BOARD": "pico", **settings})
    assert bool(connect.device.send) == shown


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("speaker", ['"GP14"', "'GP14'", "gp14", '"GP14"  # was "GP15"'])
def test_the_file_is_read_as_people_write_it(connect, encoding, speaker):
    lines = ['PYRAMID_BOARD="pico"', '# PYRAMID_SPEAKER = "GP0"', 'NAME = "Łódź"']
    text = "\r\n".join([*lines, f"PYRAMID_SPEAKER = {speaker}"])
    machine, device = connect(PICO, text=text.encode(encoding))
    assert machine.pins["GPIO14"].user is device.speaker


@pytest.mark.parametrize(
    ("settings", "hertz"),
    [({"SPI_MHZ": 63}, 62_500_000), ({"PANEL": "GP10 GP11 GP9 GP8 GP12 GP13"}, 31_250_000)],
)
def test_a_panel_on_wires_is_slow_unless_the_owner_says_otherwise(connect, settings, hertz):
    _, device = connect(PICO, BOARD="pico-waveshare", **settings)
    assert device.send.__self__.mode[0] == hertz


@pytest.mark.parametrize(
    ("settings", "size", "hertz", "sent"),
    [
        ({"DRIVER": "ILI9341"}, (320, 240), 24e6, ["36 28", "20 ", "c0 23", "2a 00000000"]),
        (
            {"DRIVER": "st7735", "COLOURS": "BGR", "OFFSET": "1, 2"},
            *((160, 128), 31.25e6, ["36 a8", "c0 a20284", "2a 00010001", "2b 00020002"]),
        ),
        (
            {"SIZE": "240 x 240", "MIRRORED": True, "INVERTED": 0},
            (240, 240),
            31.25e6,
            ["36 20", "20 "],
        ),
    ],
)
def test_a_screen_is_set_up_as_adafruits_driver_does_it(connect, settings, size, hertz, sent):
    _, device = connect(PICO, BOARD="pico", **settings)
    device.show(0, 0, 1, 1, memoryview(b"ab"))
    bus = device.send.__self__
    assert set(sent) <= {f"{command:02x} {data.hex()}" for command, data in bus.sent}
    assert ((device.width, device.height), bus.mode[0]) == (size, hertz)


def test_a_backlight_that_a_low_pin_lights(connect):
    _, device = connect(PICO, BOARD="pico", BACKLIGHT="low")
    assert device.light.duty_cycle == 0xFFFF
    device.backlight(100)
    assert device.light.duty_cycle == 0


@pytest.mark.parametrize(
    ("typed", "nearest"),
    [
        *(("BUTONS", "BUTTONS"), ("PANLE", "PANEL"), ("COLOR_ORDER", "COLOURS")),
        *(("INVERT", "INVERTED"), ("MIRROR", "MIRRORED"), ("SPI", "SPI_MHZ"), ("BAT", "BATTERY")),
    ],
)
def test_an_unknown_key_is_told_with_the_nearest_and_the_game_goes_on(connect, typed, nearest):
    machine, device = connect(PICO, BOARD="pico", **{typed: "1"})
    remark = f"PYRAMID_{typed} is no key. The nearest is PYRAMID_{nearest}."
    assert remark in machine.port.received.decode() and machine.ms > 5000
    assert device.buttons and device.light.duty_cycle
