"""An emulated RP2040 board with a panel and buttons, running real CircuitPython.

Time stands still between calls, so the same calls always give the same results:

    with Board(uf2, {"code.py": "print('hello')", "lib/x.mpy": data}, layout="pico") as board:
        board.reload()                          # what is printed before USB is up is lost
        board.expect("hello")                   # run until the console shows it
        board.press("a")                        # a real pin, for 60 emulated ms
        text = board.run(500)                   # what was printed meanwhile
        board.write("@pyr 1 state\\n")
        board.image().save("panel.png")         # or picture(), as big-endian RGB565
        board.exec("print(6 * 7)")              # "42\\n"; stops code.py and uses the raw REPL

        board.tear(after=3, fraction=0.5)       # the power fails in the fourth flash operation
        board.run(5000)                         # returns early, with board.status.powered False
        board.power_on()
        board.flash_log(), board.status.erases, board.nvm

        with board.serial_port() as port:       # runs freely meanwhile, for pyserial
            ...

code.py starts about 2.4 s after power-on, some 20 ms before the console connects. The first boot
also writes boot_out.txt, which shows in the flash log. For the game itself, see handheld.py.
"""

import base64
import codecs
import os
import threading
from collections.abc import Mapping
from contextlib import AbstractContextManager
from dataclasses import asdict
from pathlib import Path
from typing import Any, Self

from PIL import Image

from host_tools.bundle.fat import drive_image
from host_tools.emulator.engine import Engine, boot_rom
from host_tools.emulator.port import running_on_port
from host_tools.emulator.records import FlashOperation, PanelWrite, PinOutput, Status
from host_tools.emulator.uf2 import DOWNLOAD, NVM_BYTES, identify, overwrite, read_firmware
from host_tools.emulator.wiring import Wiring, wiring_of
from host_tools.remote.picture import to_image
from host_tools.system.errors import UserError

_RAW_PROMPT = "raw REPL; CTRL-B to exit\r\n>"
_USB_VOLTS = 4.7  # 5 V, less the Pico's diode
_LOGIC_VOLTS = 3.3
_STICK = {"left": (0, 0.0), "right": (0, 1.0), "up": (1, 0.0), "down": (1, 1.0)}  # axis, lean


class ChipError(Exception):
    """The code on the chip raised an exception, or did not print what was expected in time."""


class Board:
    status: Status
    """As of the last call."""

    def __init__(
        self,
        uf2: Path | str | None,
        files: Mapping[str, bytes | str] | None = None,
        *,
        layout: str | Wiring | None = None,
        flash: bytes = b"",
        nvm: bytes = b"",
        seed: int = 0,
        usb: bool = True,
        shortcuts: bool = True,
        flash_cache: bool | None = None,
    ) -> None:
        """Build the board and switch it on.

        The flash holds `flash` at first. Then come `uf2`, `nvm` and a drive of `files`, each if it
        is given; CircuitPython formats a drive that is blank. The board is the one that its
        CircuitPython is for, and `layout` a profile of that board. `seed` decides what
        os.urandom gives. Without `usb` no PC is attached, so there is no console. Without
        `shortcuts` rp2040js does every instruction and DMA byte itself: the same, but slower.
        Without `flash_cache` the flash is as quick as RAM; PYRAMID_FLASH_CACHE=0 makes that so.
        """
        memory = bytearray(read_firmware(Path(uf2), flash) if uf2 else flash)
        self.build = build = identify(bytes(memory))
        wired = layout if isinstance(layout, Wiring) else wiring_of(layout, build.model.board_id)
        self.wiring = wired
        self.width, self.height = wired.width, wired.height
        if nvm:
            overwrite(memory, build.nvm_address, _whole_nvm(nvm))
        if files is not None:
            size = build.flash_bytes - build.drive_address
            overwrite(memory, build.drive_address, drive_image(files, size))
        if flash_cache is None:
            flash_cache = os.environ.get("PYRAMID_FLASH_CACHE") != "0"
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._raw_repl_boot = 0
        self._lock = threading.Lock()
        self._engine = Engine()
        self._call(
            "build",
            boot_rom=boot_rom(),
            flash=memory[: build.flash_bytes],
            wiring=asdict(wired),
            seed=seed % 2**31,
            usb=usb,
            shortcuts=shortcuts,
            flash_cache=flash_cache,
            flash_bytes=build.flash_bytes,
        )
        self.set_supply(_USB_VOLTS)
        self.set_charger(usb)
        for gpio in wired.stick:
            self.set_voltage(gpio, _LOGIC_VOLTS / 2)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._engine.close()

    def _call(self, request: str, **parameters: object) -> Any:  # noqa: ANN401
        with self._lock:
            reply = self._engine.call(request, **parameters)
            self.status = Status(**reply["status"])
        return reply["value"]

    # Time and the console

    @property
    def ms(self) -> float:
        return self.status.ms

    def run_bytes(self, ms: float, until: bytes = b"") -> bytes:
        return base64.b64decode(self._call("run", ms=ms, until=until))

    def run(self, ms: float, until: str = "") -> str:
        """Run for `ms`, or until the USB packet that completes `until`, or a torn write.

        Returns what was printed meanwhile.
        """
        return self._decoder.decode(self.run_bytes(ms, until.encode()))

    def expect(self, text: str, ms: float = 20_000) -> str:
        """Like `run`, but a ChipError if `text` does not come."""
        output = self.run(ms, text)
        if text not in output:
            raise ChipError(f"{text!r} did not come within {ms:g} ms. The console shows:\n{output}")
        return output

    def wait_for_usb(self) -> None:
        """Run until the console has connected, which is just after code.py starts."""
        deadline = self.ms + 20_000
        while not self.status.connected:
            if self.ms > deadline or not self.status.powered:
                raise UserError(f"The emulated board does not start with this image. {DOWNLOAD}")
            self.run(10)

    def write(self, data: str | bytes) -> None:
        """Type on the console. It is delivered as the board runs."""
        self._call("type", data=data.encode() if isinstance(data, str) else data)

    def exec(self, code: str, ms: float = 60_000) -> str:
        """Run code in the raw REPL and return what it printed. Names last until a reset."""
        if self._raw_repl_boot != self.status.boots:
            self._enter_raw_repl()
        self.write(code + "\x04")
        printed, error, _ = self.expect("\x04>", ms).replace("\r\n", "\n").rsplit("\x04", 2)
        if error:
            raise ChipError(printed.removeprefix("OK") + error)
        return printed.removeprefix("OK")

    def _enter_raw_repl(self) -> None:
        output = ""
        for _ in range(100):
            if self.status.connected:
                self.write("\x03")
                self.run(50)
                self.write("\r\x01")
            output = self.run(150, _RAW_PROMPT)
            if _RAW_PROMPT in output:
                self.run(5)
                self._raw_repl_boot = self.status.boots
                return
        raise ChipError(f"The raw REPL did not answer. The console shows:\n{output}")

    def reload(self) -> None:
        """Start code.py again without a reset, which is much quicker than one."""
        self._enter_raw_repl()
        self._raw_repl_boot = 0
        self.write("\x02\x04")

    def serial_port(self) -> AbstractContextManager[str]:
        """Run freely, in a thread, with the console on a pseudo-terminal; gives the port's name."""
        return running_on_port(self)

    # Pins

    def set_pin(self, gpio: int, level: bool | None) -> None:
        """Hold a pin high or low from outside; None lets go."""
        self._call("hold", gpio=gpio, level=None if level is None else bool(level))

    def set_button(self, name: str, down: bool) -> None:
        wiring = self.wiring
        if wiring.stick and name in _STICK:
            axis, lean = _STICK[name]
            self.set_voltage(wiring.stick[axis], _LOGIC_VOLTS * (lean if down else 0.5))
        elif wiring.shifter:
            self._call("shift_in", bit=wiring.buttons[name], level=down)
        else:
            self.set_pin(wiring.buttons[name], False if down else None)

    def press(self, name: str, ms: float = 60, rest_ms: float = 60) -> str:
        """Hold a button for `ms`, then run on for `rest_ms`. Returns what was printed."""
        self.set_button(name, True)
        output = self.run(ms)
        self.set_button(name, False)
        return output + self.run(rest_ms)

    def set_voltage(self, gpio: int, volts: float | None) -> None:
        """With None the pin floats: it keeps for a moment what it was pulled to, then drifts."""
        self._call("voltage", gpio=gpio, volts=volts)

    def set_supply(self, volts: float) -> None:
        """Set the battery's voltage, where the profile senses it."""
        if self.wiring.battery:
            gpio, divider, lost = self.wiring.battery
            self.set_voltage(gpio, (volts - lost) / divider)

    def set_charger(self, on: bool) -> None:
        """Give or take USB's power, where the profile senses it."""
        if self.wiring.usb is not None:
            self.set_pin(self.wiring.usb, on)
            self.set_voltage(self.wiring.usb, 3.0 * on)

    def output(self, gpio: int) -> PinOutput | None:
        """What the chip drives a pin with; None for an input."""
        value = self._call("output", gpio=gpio)
        return PinOutput(**value) if value else None

    def backlight_percent(self) -> int:
        """The backlight's duty cycle. Undriven, it is lit unless something holds it off."""
        output = self.output(self.wiring.panel["backlight"])
        if output:
            return round(100 * abs(output.duty - self.wiring.glass.lit_low))
        return 100 * (self.status.powered and not self.wiring.held_off)

    def tone_hertz(self) -> int:
        output = None if self.wiring.speaker is None else self.output(self.wiring.speaker)
        return round(output.hertz) if output and 0 < output.duty < 1 else 0

    # The panel

    def picture(self) -> bytes:
        """What the player sees, backlight aside, as big-endian RGB565. Black while it sleeps."""
        return base64.b64decode(self._call("picture"))

    def image(self) -> Image.Image:
        return to_image(self.width, self.height, self.picture())

    def panel_log(self) -> list[PanelWrite]:
        """The writes to the panel since the last call."""
        return [PanelWrite(**write) for write in self._call("panel_log")]

    # Memory and power

    def read_ram(self) -> bytes:
        return base64.b64decode(self._call("read_ram"))

    def read_flash(self, address: int = 0, size: int | None = None) -> bytes:
        size = self.build.flash_bytes - address if size is None else size
        return base64.b64decode(self._call("read_flash", address=address, size=size))

    def write_flash(self, address: int, data: bytes) -> None:
        """Replace bytes behind the chip's back. It costs no time and is not logged."""
        if not 0 <= address <= self.build.flash_bytes - len(data):
            raise ValueError(f"{len(data)} bytes at {address:#x} do not fit the flash")
        self._call("write_flash", address=address, data=data)

    @property
    def nvm(self) -> bytes:
        """The 4096 bytes of microcontroller.nvm. Fewer may be assigned; the rest is erased."""
        return self.read_flash(self.build.nvm_address, NVM_BYTES)

    @nvm.setter
    def nvm(self, data: bytes) -> None:
        self.write_flash(self.build.nvm_address, _whole_nvm(data))

    def drive(self) -> bytes:
        """The FAT volume of CIRCUITPY."""
        return self.read_flash(self.build.drive_address)

    def flash_log(self) -> list[FlashOperation]:
        """The erases and page programs since the last call."""
        return [FlashOperation(*operation) for operation in self._call("flash_log")]

    def tear(self, after: int | None = 0, fraction: float = 0.5, *, scatter: bool = False) -> None:
        """Let `after` more flash operations finish, and cut the power during the next one.

        That one makes `fraction` of its changes: to the first of the bytes that it would change,
        or with `scatter` to bits all over them. `after=None` calls the cut off.
        """
        tear = {"after": after, "fraction": fraction, "scatter": scatter}
        self._call("tear", tear=None if after is None else tear)

    def unplug(self) -> None:
        """Take the PC away. The board runs on, and has no console until a reset after `plug_in`."""
        self._call("usb", attached=False)
        self.set_charger(False)

    def plug_in(self) -> None:
        self._call("usb", attached=True)
        self.set_charger(True)

    def power_off(self) -> None:
        """Cut the power now. A flash operation that is under way is torn."""
        self._call("power_off")

    def power_on(self) -> None:
        """Start from cold, cutting the power first if it is on."""
        self._call("boot", cause="power")

    def reset(self) -> None:
        """Press the reset button. The panel keeps its power."""
        self._call("boot", cause="pin")


def _whole_nvm(data: bytes) -> bytes:
    if len(data) > NVM_BYTES:
        raise ValueError(f"nvm holds {NVM_BYTES} bytes, not {len(data)}")
    return bytes(data).ljust(NVM_BYTES, b"\xff")
