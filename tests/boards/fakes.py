"""Strict stand-ins for CircuitPython's modules, for the boards that cannot be emulated.

A board has exactly the pins of its definition in circuitpython-stubs. Each class takes only the
arguments of the real one, and refuses a pin that is in use or that the chip could not use so.
"""

import re
from types import SimpleNamespace

from host_tools.emulator import wiring
from host_tools.saves.nvm import Rp2Nvm, SamdNvm
from pyramid.hardware import boards

HERTZ = 125_000_000
ANALOG = {"GPIO26", "GPIO27", "GPIO28", "GPIO29", "PB01", "PB06", "PB07"}


def definition(board_id):
    """A board's pin names, each with the chip's own name for the pin, and the stub's whole text."""
    text = wiring.definition(board_id)
    return dict(re.findall(r"^(\w+): microcontroller\.Pin +# (\w+)", text, re.MULTILINE)), text


class Pin:
    def __init__(self, name):
        self.name = name
        self.user = None
        self.level = None  # what the outside holds it at
        self.pulled = 0.0  # with `volts` None it floats, and keeps what it was last pulled to
        self.volts = 1.65 if name in ("PB06", "PB07") else 0.0  # the stick rests in the middle

    def claim(self, user):
        if self.user:
            raise ValueError(f"{self.name} in use")
        self.user = user
        return self

    @property
    def gpio(self):
        return int(self.name.removeprefix("GPIO"))


class SPI:
    def __init__(self, clock, MOSI=None):
        same_port = clock.gpio // 8 % 2 == MOSI.gpio // 8 % 2
        if (clock.gpio % 4, MOSI.gpio % 4) != (2, 3) or not same_port:
            raise ValueError("Invalid pins")
        self.pins = [clock.claim(self), MOSI.claim(self)]
        self.try_lock = self.unlock = lambda: True

    def configure(self, *, baudrate):
        self.frequency = min(baudrate, HERTZ // 2)


class Bus:
    def __init__(self):
        self.sent = []

    def send(self, command, data, /):
        self.sent.append((command, bytes(data)))


class FourWire(Bus):
    def __init__(self, spi_bus, *, command, chip_select, reset, baudrate, polarity, phase):
        super().__init__()
        self.pins = spi_bus.pins + [p and p.claim(self) for p in (chip_select, command, reset)]
        self.mode = (baudrate, polarity, phase)


class Display:
    __slots__ = ("auto_refresh", "brightness", "bus", "height", "root_group", "rotation", "width")

    def __init__(self, size):
        self.width, self.height = size
        self.bus, self.rotation, self.brightness = Bus(), 0, 1.0
        self.auto_refresh, self.root_group = True, "the terminal"


class Claim:
    def __init__(self, pin):
        self._pin = pin.claim(self)

    def deinit(self):
        self._pin.user = None


class AnalogIn(Claim):
    def __init__(self, pin):
        if pin.name not in ANALOG:
            raise ValueError("Invalid pin")
        super().__init__(pin)

    @property
    def value(self):
        pin = self._pin
        return round((pin.pulled if pin.volts is None else pin.volts) / 3.3 * 65535)


class DigitalInOut(Claim):
    pull = property(fset=lambda self, volts: setattr(self._pin, "pulled", volts))

    @property
    def value(self):
        return self._pin.volts > 1.6

    @value.setter
    def value(self, high):
        self._pin.volts = 3.3 * high

    def switch_to_output(self, value=False):
        self.value = value


class RawSample:
    __slots__ = ("buffer", "sample_rate")

    def __init__(self, buffer):
        self.buffer, self.sample_rate = buffer, 8000


class AudioOut:
    def __init__(self, left_channel):
        if left_channel.name != "PA02":
            raise ValueError("Invalid left_channel pin")
        left_channel.claim(self)
        self.hertz = 0

    def play(self, sample, *, loop):
        wave = list(sample.buffer)
        rises = sum(a < b for a, b in zip(wave[-1:] + wave, wave, strict=False))
        self.swing = max(wave) - min(wave)
        self.hertz = loop and sample.sample_rate * rises / len(wave)

    def stop(self):
        self.hertz = 0


class Scanner:
    """It scans whenever it is asked for an event."""

    overflowed = False

    def __init__(self, read, ticks):
        self._ticks = ticks
        self.events = self
        self._read = read
        self._down = set()

    def __bool__(self):
        return {number for number, down in enumerate(self._read()) if down} != self._down

    def get_into(self, event):
        for number, pressed in enumerate(self._read()):
            if pressed != (number in self._down):
                self._down ^= {number}
                event.key_number, event.pressed = number, pressed
                event.timestamp = self._ticks()
                return True
        return False


class Port:
    """usb_cdc.console, with a 256-byte buffer each way."""

    def __init__(self):
        self.connected = self.host_reads = True
        self.write_timeout = None
        self.typed = self.received = b""
        self.out_waiting = self.timeouts = 0

    @property
    def in_waiting(self):
        return min(256, len(self.typed))

    def read(self, size):
        assert size <= self.in_waiting, "this read would block"
        data, self.typed = self.typed[:size], self.typed[size:]
        return data

    def write(self, data):
        data = data.encode() if isinstance(data, str) else data
        if not self.host_reads:
            if len(data) > 256 - self.out_waiting:
                assert self.write_timeout is not None, "this write would block"
                self.timeouts += 1
            data = data[: 256 - self.out_waiting]
            self.out_waiting += len(data)
        self.received += data
        return len(data)


class Machine:
    """One board. `modules` goes into sys.modules."""

    def __init__(self, board_id, debounces=True):
        names, text = definition(board_id)
        self.samd = "port: atmel-samd" in text
        self.pins = {name: Pin(name) for name in names.values()}
        self.register = 0  # the shift register; its bit 0 comes out first
        self.ms = 0
        self.port = Port()
        self.runtime = SimpleNamespace(usb_connected=False)
        self.display = None
        self._pwm = []
        board = SimpleNamespace(board_id=board_id, **{n: self.pins[p] for n, p in names.items()})
        profile = boards.PROFILES.get(boards.detect(board_id))
        if profile and profile.display:
            board.DISPLAY = self.display = Display(profile.size)
            for name in profile.display:
                getattr(board, name).claim(self.display)
        keys, shifter = self._keys, self._shift_register_keys
        if not debounces:
            keys, shifter = (self._before_debouncing(make) for make in (keys, shifter))
        modules = {
            "alarm": {"sleep_memory": bytearray(8192 if self.samd else 256)},
            "analogio": {"AnalogIn": AnalogIn},
            "audiocore": {"RawSample": RawSample},
            "audioio": {"AudioOut": AudioOut},
            "bitmaptools": {},
            "board": vars(board),
            "busio": {"SPI": SPI},
            "digitalio": {"DigitalInOut": DigitalInOut, "Pull": SimpleNamespace(UP=3.3, DOWN=0.0)},
            "displayio": {"release_displays": lambda: None},
            "fourwire": {"FourWire": FourWire},
            "keypad": {"Event": SimpleNamespace, "Keys": keys, "ShiftRegisterKeys": shifter},
            "microcontroller": {
                "Pin": Pin,
                "cpu": SimpleNamespace(frequency=HERTZ),
                "nvm": SamdNvm() if self.samd else Rp2Nvm(),
                "pin": SimpleNamespace(**self.pins),
            },
            "pwmio": {"PWMOut": self._pwm_out},
            "supervisor": {"ticks_ms": self.ticks, "runtime": self.runtime},
            "usb_cdc": {"console": self.port},
        }
        included = re.search(r"Included modules: (.*)", text)[1].split(", ")
        self.modules = {
            name: SimpleNamespace(**members) if name in included else None
            for name, members in modules.items()
        }

    def ticks(self):
        return (self.ms - 100) % 2**29

    def sleep(self, seconds):
        self.ms += round(seconds * 1000)

    def _pwm_out(self, pin, *, frequency, duty_cycle=0, variable_frequency=False):
        if self.samd:
            raise ValueError("Invalid pin")  # true of the only pin that the game could want
        if any(other.gpio // 2 % 8 == pin.gpio // 2 % 8 for other in self._pwm):
            raise RuntimeError("Internal resource(s) in use")
        out = SimpleNamespace(
            frequency=frequency, duty_cycle=duty_cycle, variable=variable_frequency
        )
        self._pwm.append(pin.claim(out))
        return out

    def _keys(self, pins, *, value_when_pressed, pull, interval, debounce_threshold=1):
        assert pull
        assert interval * debounce_threshold <= 0.002
        for pin in pins:
            pin.claim("keypad")
        return Scanner(lambda: [pin.level == value_when_pressed for pin in pins], self.ticks)

    def _shift_register_keys(
        self, *, clock, data, latch, key_count, value_when_pressed, interval, debounce_threshold=1
    ):
        assert [pin.claim("keypad").name for pin in (clock, data, latch)] == [
            "PB31",
            "PB30",
            "PB00",
        ]
        assert interval * debounce_threshold <= 0.002
        bits = range(key_count)
        return Scanner(
            lambda: [self.register >> bit & 1 == value_when_pressed for bit in bits], self.ticks
        )

    @staticmethod
    def _before_debouncing(make):
        def old(**options):
            if "debounce_threshold" in options:
                raise TypeError("unexpected keyword argument 'debounce_threshold'")
            return make(**options)

        return old
