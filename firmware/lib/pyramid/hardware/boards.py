"""The supported boards, as data. It imports nothing, so the PC tools read it too.

A pin is the name of an attribute of CircuitPython's `board` module. The fields of a `Profile`:

title      What a person calls the board.
ids        The values of `board.board_id` that it runs on.
size       The screen's (width, height), as the player holds it.
panel      The pins of an ST7789 that the game sets up, in the order of PANEL_PINS; None where
           CircuitPython has set up `board.DISPLAY`. The last two may be None.
rotation   How that ST7789 is turned: 0, 90, 180 or 270, as in Adafruit's driver.
buttons    A pin for each of ui.platform.BUTTONS (up, down, left, right, a, b, select, start), which
           the button shorts to ground. With `shifter`, the button for each bit instead.
shifter    The (clock, data, latch) pins of a 74165 shift register, whose pressed bits read high.
stick      The (x, y) pins of an analog stick; low is left and up.
speaker    The pin for tones, made by PWM unless there is an `amplifier`.
amplifier  The pin that turns on an amplifier behind a DAC.
battery    (pin, divider, millivolts lost before the divider, millivolts when empty).
chip       "rp2" (RP2040, RP2350), whose nvm can be appended to, or "samd51", which always erases.
"""

from __future__ import annotations

PANEL_PINS = ("sck", "mosi", "cs", "dc", "reset", "backlight")


class Profile:
    def __init__(
        self,
        title: str,
        ids: tuple[str, ...],
        size: tuple[int, int],
        *,
        buttons: tuple[str, ...],
        panel: tuple[str | None, ...] | None = None,
        rotation: int = 0,
        shifter: tuple[str, str, str] | None = None,
        stick: tuple[str, str] | None = None,
        speaker: str | None = None,
        amplifier: str | None = None,
        battery: tuple[str, int, int, int] | None = None,
        chip: str = "rp2",
    ) -> None:
        self.title = title
        self.ids = ids
        self.size = size
        self.buttons = buttons
        self.panel = panel
        self.rotation = rotation
        self.shifter = shifter
        self.stick = stick
        self.speaker = speaker
        self.amplifier = amplifier
        self.battery = battery
        self.chip = chip


_PICOS = ("raspberry_pi_pico", "raspberry_pi_pico2", "raspberry_pi_pico_w", "raspberry_pi_pico2_w")
_SWITCHES = ("SW_UP", "SW_DOWN", "SW_LEFT", "SW_RIGHT", "SW_A", "SW_B", "SW_X", "SW_Y")
_SHIFTER = ("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH")

NAMES = ("feather", "pico", "pico-waveshare", "picosystem", "picopad", "pybadge", "pygamer")
PROFILES = {
    "feather": Profile(
        'Feather RP2040 with a 2.0" ST7789',
        ("adafruit_feather_rp2040",),
        (320, 240),
        panel=("SCK", "MOSI", "D25", "D24", "RX", "TX"),
        rotation=90,
        buttons=("D5", "D6", "D9", "D10", "D11", "D12", "A1", "A0"),
        speaker="D4",
        battery=("A3", 2, 0, 3400),
    ),
    "pico": Profile(
        'Pico or Pico 2 with a 2.0" ST7789',
        _PICOS,
        (320, 240),
        panel=("GP18", "GP19", "GP17", "GP16", "GP20", "GP21"),
        rotation=90,
        buttons=("GP2", "GP3", "GP4", "GP5", "GP6", "GP7", "GP9", "GP8"),
        speaker="GP15",
        battery=("VOLTAGE_MONITOR", 3, 0, 3100),
    ),
    "pico-waveshare": Profile(
        "Pico or Pico 2 with a Waveshare Pico-LCD-1.3",
        _PICOS,
        (240, 240),
        panel=("GP10", "GP11", "GP9", "GP8", "GP12", "GP13"),
        rotation=270,
        buttons=("GP2", "GP18", "GP16", "GP20", "GP15", "GP17", "GP19", "GP21"),
    ),
    "picosystem": Profile(
        "Pimoroni PicoSystem",
        ("pimoroni_picosystem",),
        (240, 240),
        buttons=_SWITCHES,
        speaker="AUDIO",
        battery=("BAT_SENSE", 3, 0, 2800),
    ),
    "picopad": Profile(
        "Pajenicko Picopad",
        ("pajenicko_picopad",),
        (320, 240),
        buttons=_SWITCHES,
        speaker="AUDIO",
        battery=("BAT_SENSE", 3, 310, 3400),
    ),
    "pybadge": Profile(
        "Adafruit PyBadge, PyBadge LC or EdgeBadge",
        ("pybadge",),
        (160, 128),
        shifter=_SHIFTER,
        buttons=("b", "a", "start", "select", "right", "down", "up", "left"),
        speaker="SPEAKER",
        amplifier="SPEAKER_ENABLE",
        battery=("A6", 2, 0, 3400),
        chip="samd51",
    ),
    "pygamer": Profile(
        "Adafruit PyGamer",
        ("pygamer",),
        (160, 128),
        shifter=_SHIFTER,
        buttons=("b", "a", "start", "select"),
        stick=("JOYSTICK_X", "JOYSTICK_Y"),
        speaker="SPEAKER",
        amplifier="SPEAKER_ENABLE",
        battery=("A6", 2, 0, 3400),
        chip="samd51",
    ),
}


def screen_size(name: str) -> tuple[int, int]:
    return PROFILES[name].size


def candidates(board_id: str) -> list[str]:
    """The names of the profiles that run on a board."""
    return [name for name in NAMES if board_id in PROFILES[name].ids]


def detect(board_id: str) -> str | None:
    """The profile that a board's id settles. A Pico's does not tell what is wired to it."""
    names = candidates(board_id)
    return names[0] if len(names) == 1 else None
