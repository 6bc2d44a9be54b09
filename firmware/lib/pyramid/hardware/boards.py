"""The supported boards, as data. It imports no hardware, so the PC tools read it too.

A board is one entry in `_ALL`. A pin is the name of an attribute of CircuitPython's `board` module.
The fields of a `Profile`:

name       What `--board` and PYRAMID_BOARD call it.
title      What a person calls the board.
models     The CircuitPython builds that it runs on; `ids` lists their `board.board_id`.
size       The screen's (width, height), as the player holds it.
panel      The pins of a screen that the game sets up, in the order of PANEL_PINS; None where
           CircuitPython has set up `board.DISPLAY`. The last two may be None.
display    The same for the panel behind `board.DISPLAY`.
screen     How `panel` differs from an IPS ST7789: the fields of a driver in panels.py, and
           `mirrored`, `offset` and `lit_low`.
rotation   How either is turned: 0, 90, 180 or 270, as in Adafruit's ST7789 driver.
spi_hertz  The clock for `panel`. The ST7789's limit is 62.5 MHz, which is too fast for loose wires.
buttons    A pin for each of ui.platform.BUTTONS (up, down, left, right, a, b, select, start), which
           the button shorts to ground. With `shifter`, the button for each bit instead.
labels     What is printed on the buttons that serve as Select and Start.
boot       The pin of a button that is also BOOTSEL, and so must not be what restarts the board.
shifter    The (clock, data, latch) pins of a 74165 shift register, whose pressed bits read high.
stick      The (x, y) pins of an analog stick; low is left and up.
speaker    The pin for tones, made by PWM unless there is an `amplifier`.
amplifier  The pin that turns on an amplifier behind a DAC.
battery    (pin, divider, millivolts lost before the divider, millivolts when empty).
charger    Whether USB charges that battery.
usb        A pin that is high while USB gives power. Like the battery's, it may be left unconnected.

The fields of a `Model`, by which the PC tools find, flash and emulate a board:

board_id   CircuitPython's `board.board_id`.
title      The board's name in CircuitPython's banner.
chip       "RP2040", "RP2350" or "SAMD51".
usb_id     CircuitPython's USB (vendor, product).
bootloader How the Board-ID in its bootloader's INFO_UF2.TXT begins.
flash      On RP2, (where CIRCUITPY begins, where it ends) in the flash; nvm is the 4 KB before it.
"""

from __future__ import annotations

from binascii import unhexlify

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

PANEL_PINS = ("sck", "mosi", "cs", "dc", "reset", "backlight")
WIRED_HERTZ, FASTEST_HERTZ = 31_250_000, 62_500_000

# The bits of a panel's MADCTL, and its value for each quarter turn.
_ROWS_REVERSED = const(0x80)
_COLUMNS_REVERSED = const(0x40)
_AXES_SWAPPED = const(0x20)
_BGR = const(0x08)
_TURNS = const(b"\xc0\xa0\x00\x60")


class Model:
    def __init__(
        self,
        board_id: str,
        title: str,
        chip: str,
        usb_id: tuple[int, int],
        bootloader: str,
        flash: tuple[int, int] | None = None,
    ) -> None:
        self.board_id = board_id
        self.title = title
        self.chip = chip
        self.usb_id = usb_id
        self.bootloader = bootloader
        self.flash = flash


class Profile:
    def __init__(
        self,
        name: str,
        title: str,
        models: list[Model],
        size: tuple[int, int],
        *,
        buttons: tuple[str, ...],
        labels: tuple[str, str] = ("Select", "Start"),
        panel: tuple[str | None, ...] | None = None,
        display: tuple[str, ...] | None = None,
        rotation: int = 0,
        spi_hertz: int = WIRED_HERTZ,
        boot: str | None = None,
        shifter: tuple[str, str, str] | None = None,
        stick: tuple[str, str] | None = None,
        speaker: str | None = None,
        amplifier: str | None = None,
        battery: tuple[str, int, int, int] | None = None,
        charger: bool = False,
        usb: str | None = None,
    ) -> None:
        self.name = name
        self.title = title
        self.models = models
        self.ids = tuple([model.board_id for model in models])
        self.size = size
        self.buttons = buttons
        self.labels = labels
        self.panel = panel
        self.display = display
        self.screen: dict[str, Any] = {}
        self.rotation = rotation
        self.spi_hertz = spi_hertz
        self.boot = boot
        self.shifter = shifter
        self.stick = stick
        self.speaker = speaker
        self.amplifier = amplifier
        self.battery = battery
        self.charger = charger
        self.usb = usb

    def start_up(self) -> tuple[list[bytes], tuple[int, int]]:
        """The commands for `panel` once it is awake, and where its glass begins in its memory."""
        get = self.screen.get
        madctl = _TURNS[self.rotation // 90] ^ get("reversed", 0) | _BGR * get("bgr", 0)
        swapped = madctl & _AXES_SWAPPED
        if get("mirrored"):
            madctl ^= _ROWS_REVERSED if swapped else _COLUMNS_REVERSED
        # A square glass shows the first 240 of 320 rows, so from the other end it begins at 80.
        gap = 80 if self.size == (240, 240) and madctl & _ROWS_REVERSED else 0
        # 16-bit colour, the turn, inversion on or off, normal mode, display on.
        words = " 3a55 36%02x %x 13 29" % (madctl, 0x20 + get("inverted", 1))
        commands = [unhexlify(word) for word in (get("registers", "") + words).split()]
        return commands, get("offset") or ((gap, 0) if swapped else (0, gap))


_MB = const(0x100000)
_AFTER_RADIO = const(0x181000)  # builds with Wi-Fi are larger, and their drive begins later


def _rp2(
    chip: str,
    board_id: str,
    title: str,
    usb_id: tuple[int, int],
    megabytes: int,
    drive: int = _MB,
) -> Model:
    bootloader = "RPI-RP2" if chip == "RP2040" else chip
    return Model(board_id, title, chip, usb_id, bootloader, (drive, megabytes * _MB))


_PICOS = [
    _rp2("RP2040", "raspberry_pi_pico", "Raspberry Pi Pico", (0x239A, 0x80F4), 2),
    _rp2("RP2350", "raspberry_pi_pico2", "Raspberry Pi Pico 2", (0x2E8A, 0x000B), 4),
    _rp2("RP2040", "raspberry_pi_pico_w", "Raspberry Pi Pico W", (0x239A, 0x8120), 2, _AFTER_RADIO),
    _rp2(
        "RP2350", "raspberry_pi_pico2_w", "Raspberry Pi Pico 2 W", (0x239A, 0x8162), 4, _AFTER_RADIO
    ),
]
_SWITCHES = ("SW_UP", "SW_DOWN", "SW_LEFT", "SW_RIGHT", "SW_A", "SW_B", "SW_X", "SW_Y")
_X_Y = ("X", "Y")
_LCD = ("LCD_SCLK", "LCD_MOSI", "LCD_CS", "LCD_DC", "LCD_RESET")
_TFT = ("TFT_SCK", "TFT_MOSI", "TFT_CS", "TFT_DC", "TFT_RST", "TFT_LITE")
_SHIFTER = ("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH")

_ALL = (
    Profile(
        "feather",
        'Feather RP2040 with a 2.0" ST7789',
        [_rp2("RP2040", "adafruit_feather_rp2040", "Adafruit Feather RP2040", (0x239A, 0x80F2), 8)],
        (320, 240),
        panel=("SCK", "MOSI", "D25", "D24", "RX", "TX"),
        rotation=90,
        buttons=("D5", "D6", "D9", "D10", "D11", "D12", "A1", "A0"),
        speaker="D4",
        battery=("A3", 2, 0, 3400),
        charger=True,
        usb="A2",
    ),
    Profile(
        "pico",
        'Pico or Pico 2 with a 2.0" ST7789',
        _PICOS,
        (320, 240),
        panel=("GP18", "GP19", "GP17", "GP16", "GP20", "GP21"),
        rotation=90,
        buttons=("GP2", "GP3", "GP4", "GP5", "GP6", "GP7", "GP9", "GP8"),
        speaker="GP15",
        battery=("VOLTAGE_MONITOR", 3, 0, 3100),
    ),
    Profile(
        "pico-waveshare",
        "Pico or Pico 2 with a Waveshare Pico-LCD-1.3",
        _PICOS,
        (240, 240),
        panel=("GP10", "GP11", "GP9", "GP8", "GP12", "GP13"),
        rotation=270,
        spi_hertz=FASTEST_HERTZ,
        buttons=("GP2", "GP18", "GP16", "GP20", "GP15", "GP17", "GP19", "GP21"),
        labels=_X_Y,
    ),
    Profile(
        "picosystem",
        "Pimoroni PicoSystem",
        [_rp2("RP2040", "pimoroni_picosystem", "Pimoroni PicoSystem", (0x16D0, 0x08C8), 16)],
        (240, 240),
        display=_LCD + ("BACKLIGHT",),
        rotation=180,
        buttons=_SWITCHES,
        labels=_X_Y,
        boot="SW_X",
        speaker="AUDIO",
        battery=("BAT_SENSE", 3, 0, 3100),
        charger=True,
        usb="VBUS_DETECT",
    ),
    Profile(
        "picopad",
        "Pajenicko Picopad",
        [
            _rp2(
                "RP2040",
                "pajenicko_picopad",
                "Pajenicko PicoPad",
                (0x2E8A, 0x1063),
                2,
                _AFTER_RADIO,
            )
        ],
        (320, 240),
        display=_LCD + ("LCD_BL",),
        rotation=270,
        buttons=_SWITCHES,
        labels=_X_Y,
        speaker="AUDIO",
        battery=("BAT_SENSE", 3, 310, 3400),
        charger=True,
    ),
    Profile(
        "pybadge",
        "Adafruit PyBadge, PyBadge LC or EdgeBadge",
        [Model("pybadge", "Adafruit Pybadge", "SAMD51", (0x239A, 0x8034), "SAMD51J19A-PyBadge")],
        (160, 128),
        display=_TFT,
        rotation=270,
        shifter=_SHIFTER,
        buttons=("b", "a", "start", "select", "right", "down", "up", "left"),
        speaker="SPEAKER",
        amplifier="SPEAKER_ENABLE",
        battery=("A6", 2, 0, 3400),
        charger=True,
    ),
    Profile(
        "pygamer",
        "Adafruit PyGamer",
        [Model("pygamer", "Adafruit PyGamer", "SAMD51", (0x239A, 0x803E), "SAMD51J19A-PyGamer")],
        (160, 128),
        display=_TFT,
        rotation=270,
        shifter=_SHIFTER,
        buttons=("b", "a", "start", "select"),
        stick=("JOYSTICK_X", "JOYSTICK_Y"),
        speaker="SPEAKER",
        amplifier="SPEAKER_ENABLE",
        battery=("A6", 2, 0, 3400),
        charger=True,
    ),
)
NAMES = tuple([profile.name for profile in _ALL])  # in order, which a dict on the chip is not
PROFILES = {profile.name: profile for profile in _ALL}
MODELS = {model.board_id: model for profile in _ALL for model in profile.models}


def screen_size(name: str) -> tuple[int, int]:
    return PROFILES[name].size


def candidates(board_id: str) -> list[str]:
    """The names of the profiles that run on a board."""
    return [name for name in NAMES if board_id in PROFILES[name].ids]


def detect(board_id: str) -> str | None:
    """The profile that a board's id settles. A Pico's does not tell what is wired to it."""
    names = candidates(board_id)
    return names[0] if len(names) == 1 else None
