"""Claims the pins of a profile and attaches the parts to a Device. It is unloaded afterwards."""

from __future__ import annotations

import os

import analogio
import board
import busio
import digitalio
import displayio
import fourwire
import keypad
import microcontroller
import pwmio
from micropython import const

from pyramid.hardware import settings
from pyramid.hardware.buttons import Buttons
from pyramid.ui.platform import BUTTONS, SetupError

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from pyramid.hardware.boards import Profile
    from pyramid.hardware.device import Device

_FOLLOWED = const(16_000)  # 0.8 V, far more than a brief pull moves a divider's capacitor


def connect(device: Device) -> None:
    """The screen comes first, so that it can show what is wrong with the rest."""
    try:
        import alarm

        device.ram = alarm.sleep_memory
    except ImportError:  # as on the RP2350
        pass
    chosen = settings.Settings(board.board_id)
    profile = chosen.profile
    device.board = profile.name
    device.labels = profile.labels
    try:
        attach(device, profile)
    finally:
        chosen.check()  # a wrong key comes before anything that may follow from it
    device.nvm = microcontroller.nvm
    if device.nvm is None or len(device.nvm) < 2048:
        raise SetupError("This board has too little nvm to save a game in.")
    device.nvm_appends = os.uname().sysname.lower().startswith("rp2")
    if chosen.unknown:
        from pyramid.hardware.trouble import show_remark

        show_remark(device, chosen.unknown[0])


def attach(device: Device, profile: Profile, screen_only: bool = False) -> None:
    device.width, device.height = profile.size
    pins = _Pins()
    for key, part in (
        ("PANEL", _own_panel if profile.panel else _built_in_panel),
        ("BUTTONS", _buttons),
        ("SPEAKER", _speaker),
        ("BATTERY", _battery),
    ):
        pins.part(key)
        try:
            part(device, profile, pins)
        except (ValueError, RuntimeError) as error:
            raise pins.fault("Cannot use %s (%s)" % (" ".join(pins.names), error))
        if screen_only:
            return


class _Pins:
    """Looks pins up, and remembers what each is for, to name both sides of a clash."""

    def __init__(self) -> None:
        self._taken: list[tuple[object, str]] = []
        self.part("")

    def part(self, key: str) -> None:
        self._key = key
        self.names: list[str] = []

    def fault(self, cause: str) -> SetupError:
        return SetupError("%s. Check PYRAMID_%s in settings.toml." % (cause, self._key))

    def is_free(self, name: str) -> bool:
        pin = getattr(board, name, None)
        return pin is not None and all(taken is not pin for taken, _ in self._taken)

    def get(self, name: str | None, role: str) -> Any:  # noqa: ANN401
        pin = getattr(board, name.upper(), None) if name else None
        if not name or not isinstance(pin, microcontroller.Pin):
            raise self.fault("This board has no pin %s for %s" % (name or "none", role))
        for taken, other in self._taken:
            if taken is pin:
                raise self.fault("%s cannot be both %s and %s" % (name, other, role))
        self._taken.append((pin, role))
        self.names.append(name)
        return pin


def _own_panel(device: Device, profile: Profile, pins: _Pins) -> None:
    assert profile.panel
    sck, mosi, select, command, reset, light = profile.panel
    displayio.release_displays()  # a bus outlives the program that made it
    if light:
        device.dark = 0xFFFF * profile.screen.get("lit_low", 0)
        pin = pins.get(light, "the backlight")
        device.light = pwmio.PWMOut(pin, duty_cycle=device.dark, frequency=25_000)
    pins.part("PANEL")
    try:
        spi = busio.SPI(pins.get(sck, "the panel's SCK"), pins.get(mosi, "the panel's MOSI"))
    except ValueError as error:
        from pyramid.hardware.trouble import no_spi

        raise pins.fault(no_spi(pins.names, error))
    # The collector does not look inside a bus that has no display, and would free its SPI.
    device.spi = spi
    pins.part("PANEL")
    bus = fourwire.FourWire(
        spi,
        command=pins.get(command, "the panel's DC"),
        chip_select=pins.get(select, "the panel's CS") if select else None,
        reset=pins.get(reset, "the panel's reset") if reset else None,
        baudrate=_baudrate(spi, profile.spi_hertz),
        # Without a chip select, the controller finds the start of a byte only in SPI mode 3.
        polarity=0 if select else 1,
        phase=0 if select else 1,
    )
    if not reset:
        bus.send(0x01, b"")  # software reset
    setup, (device.left, device.top) = profile.start_up()
    device.attach_panel(bus, setup, _named(profile.panel))


def _baudrate(spi: busio.SPI, hertz: int) -> int:
    """What to ask for. From a doze until a reset, CircuitPython takes the SPI clock for slower."""
    spi.try_lock()
    spi.configure(baudrate=microcontroller.cpu.frequency)
    spi.unlock()
    supposed = 2 * spi.frequency // 1_000_000
    actual = microcontroller.cpu.frequency // 1_000_000
    if supposed == actual:
        return hertz
    from pyramid.hardware.sleep import spi_runs_from_the_cpu

    return hertz // actual * supposed if spi_runs_from_the_cpu() else hertz


def _built_in_panel(device: Device, profile: Profile, _: _Pins) -> None:
    """The four supported boards turn their panels in hardware, at no offset, so pixels go as is."""
    display: Any = getattr(board, "DISPLAY", None)
    if not display or not hasattr(display, "bus"):
        raise SetupError(
            "board.DISPLAY is missing or was released. Reset the board, or check PYRAMID_BOARD."
        )
    if (display.width, display.height) != profile.size or display.rotation:
        raise SetupError("This display is not %dx%d unturned. Check PYRAMID_BOARD." % profile.size)
    display.auto_refresh = False
    display.root_group = None
    display.brightness = 0
    device.display = display
    device.attach_panel(display.bus, [], _named(profile.display or ()))


def _named(names: tuple[str | None, ...]) -> list[Any]:
    return [getattr(board, name.upper(), None) if name else None for name in names]


def _buttons(device: Device, profile: Profile, pins: _Pins) -> None:
    make: Any
    options: dict[str, Any]
    if profile.shifter:
        order = bytes([BUTTONS.index(name) for name in profile.buttons])
        make = keypad.ShiftRegisterKeys
        options = {"key_count": len(order), "value_when_pressed": True}
        for role, name in zip(("clock", "data", "latch"), profile.shifter):
            options[role] = pins.get(name, "the buttons' " + role)
    else:
        order = bytes(range(8))
        make = keypad.Keys
        wired = [pins.get(name, "button " + role) for role, name in zip(BUTTONS, profile.buttons)]
        options = {"pins": wired, "value_when_pressed": False, "pull": True}
        device.boot = profile.boot and getattr(board, profile.boot, None)
    try:  # two scans must agree, so that a spike on a wire is no press
        device.buttons = Buttons(make, dict(options, interval=0.001, debounce_threshold=2), order)
    except TypeError:  # CircuitPython 9.0 takes each scan as it comes
        device.buttons = Buttons(make, dict(options, interval=0.002), order)
    if profile.stick:
        from pyramid.hardware.stick import Stick

        x, y = [analogio.AnalogIn(pins.get(name, "the stick")) for name in profile.stick]
        device.buttons.stick = Stick(x, y)


def _speaker(device: Device, profile: Profile, pins: _Pins) -> None:
    if not profile.speaker:
        return
    pin = pins.get(profile.speaker, "the speaker")
    if profile.amplifier:
        from pyramid.hardware.dac import DacSpeaker

        device.enable = digitalio.DigitalInOut(pins.get(profile.amplifier, "the amplifier"))
        device.enable.switch_to_output(False)
        device.speaker = DacSpeaker(pin)
    else:
        device.speaker = pwmio.PWMOut(pin, frequency=440, variable_frequency=True)
    device.has_volume = True


def _battery(device: Device, profile: Profile, pins: _Pins) -> None:
    if not profile.battery:
        return
    name, divider, lost, empty = profile.battery
    pin = pins.get(name, "the battery")
    # The makers' own dividers are always there. A Pico W shares that pin with its radio.
    fitted = not profile.panel or name == "VOLTAGE_MONITOR"
    if not fitted and _floats(pin):
        return
    device.cell = (analogio.AnalogIn(pin), divider, lost, empty)
    device.charger = profile.charger
    if profile.usb and pins.is_free(profile.usb):
        pin = pins.get(profile.usb, "sensing USB")
        if not profile.panel or not _floats(pin):
            device.usb = digitalio.DigitalInOut(pin)


def _floats(pin: microcontroller.Pin) -> bool:
    """A pin with nothing on it stays where it was pulled to. A divider takes it back."""
    readings = []
    for pull in (digitalio.Pull.DOWN, digitalio.Pull.UP):
        line = digitalio.DigitalInOut(pin)
        line.pull = pull
        line.deinit()
        sense = analogio.AnalogIn(pin)
        readings.append(sense.value)
        sense.deinit()
    return readings[1] - readings[0] > _FOLLOWED
