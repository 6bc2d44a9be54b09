"""A board's serial console: opening it, and reading it without CircuitPython's title codes."""

import contextlib
import errno
import os
import re
import sys
from collections.abc import Callable

import serial

from host_tools.device.transport.clock import Deadline, scaled
from host_tools.system.errors import UserError

_TITLE_START = b"\x1b]0;"
# A title holds no line end, so one whose terminator was lost takes no more than its line.
_TITLE = re.compile(rb"\x1b\]0;([^\r\n\x1b]*)(?:\x1b\\|(?=[\r\n]|\x1b[^\\]))")
_POLL_SECONDS = 0.02
_WRITE_BYTES = 1024
_MODEM_MANAGER_SECONDS = 22  # it holds each new port for up to 20


class Unplugged(UserError):
    def __init__(self, port: str) -> None:
        super().__init__(
            f"Lost the connection to {port}: the board was unplugged or reset, or another program "
            "is reading the port. Plug it in firmly and run the command again."
        )


class Silent(UserError):
    def __init__(self, port: str) -> None:
        super().__init__(
            f"The board on {port} does not answer. Close any serial monitor, press the board's "
            "reset button and try again. If it has no CircuitPython yet, plug it in with BOOTSEL "
            "held (PyBadge, PyGamer: press reset twice) and run `pyramid flash`."
        )


class TitleFilter:
    """Takes `ESC ] 0 ; text ESC \\` out of a stream, however the reads divide it."""

    def __init__(self) -> None:
        self.title = ""
        self._held = b""

    def feed(self, data: bytes) -> bytes:
        data = _TITLE.sub(self._remember, self._held + data)
        start = data.find(_TITLE_START)
        if start < 0:
            tail = data.rfind(b"\x1b")
            start = tail if tail >= 0 and _TITLE_START.startswith(data[tail:]) else len(data)
        self._held = data[start:]
        return data[:start]

    def _remember(self, match: re.Match[bytes]) -> bytes:
        self.title = match[1].decode(errors="replace")
        return b""


class Console:
    """`relocate` gives the port's name after a reset, which may change it; None meanwhile."""

    def __init__(
        self,
        name: str,
        relocate: Callable[[], str | None] | None = None,
        note: Callable[[str], None] = lambda text: None,
    ) -> None:
        self.name = name
        self.titles = TitleFilter()
        self.pending = bytearray()
        self._relocate = relocate or (lambda: name)
        self._port = _open_when_free(name, note)

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self._port.close()

    def reopen(self, deadline: Deadline) -> None:
        """Wait for the port to come back after a reset."""
        self.close()
        while deadline.pause():
            name = self._relocate()
            # Until the system has set a new port up, it may be busy or belong to root.
            with contextlib.suppress(OSError):
                if name:
                    self._port, self.name = _open(name), name
                    self.pending.clear()
                    return
        raise Unplugged(self.name)

    def write(self, data: bytes) -> None:
        try:
            for start in range(0, len(data), _WRITE_BYTES):
                self._port.write(data[start : start + _WRITE_BYTES])
        except serial.SerialTimeoutException:
            with contextlib.suppress(Exception):  # termios has an error type of its own
                self._port.reset_output_buffer()  # or closing would wait for it to drain
            raise Silent(self.name) from None
        except OSError:
            raise Unplugged(self.name) from None

    def read_until(self, ends: bytes | re.Pattern[bytes], deadline: Deadline) -> bytes | None:
        """All up to and including `ends`. None at the deadline, with what came left pending."""
        pattern = re.compile(re.escape(ends)) if isinstance(ends, bytes) else ends
        while not (match := pattern.search(self.pending)):
            if deadline.passed:
                return None
            try:
                self.pending += self.titles.feed(self._port.read(self._port.in_waiting or 1))
            except OSError:
                raise Unplugged(self.name) from None
        text = bytes(self.pending[: match.end()])
        del self.pending[: len(text)]
        return text

    def touch_1200_baud(self) -> None:
        """Ask for the bootloader in the way that needs no REPL, and close."""
        with contextlib.suppress(OSError):
            self._port.baudrate = 1200
            self._port.dtr = False
        self.close()


def _open(name: str) -> serial.Serial:
    return serial.Serial(
        name, 115200, timeout=_POLL_SECONDS, write_timeout=scaled(20), exclusive=True
    )


def _open_when_free(name: str, note: Callable[[str], None]) -> serial.Serial:
    deadline = Deadline(_MODEM_MANAGER_SECONDS)
    told = False
    while True:
        try:
            return _open(name)
        except OSError as error:
            if error.errno != errno.EBUSY or sys.platform != "linux" or not deadline.pause():
                raise UserError(explain_open_failure(name, error)) from None
        if not told:
            note(f"{name} is busy; waiting in case a modem manager is probing it.")
            told = True


def explain_open_failure(name: str, error: OSError) -> str:
    # On Windows pyserial sets no errno, and "access denied" means that the port is in use.
    if error.errno in (errno.EBUSY, errno.EAGAIN) or "PermissionError(" in str(error):
        text = (
            f"{name} is busy. Close the program that has it open (Thonny, Mu, screen, another "
            "pyramid command) and try again."
        )
        if error.errno == errno.EBUSY and sys.platform == "linux":
            text += " If that is ModemManager, docs/installing.md has a udev rule to keep it away."
        return text
    if error.errno in (errno.EACCES, errno.EPERM):
        group = _group_of(name)
        if group is None:
            return (
                f"No permission to open {name}, and no group of users has it. Ask for access with "
                "a udev rule, such as one that gives the port to the group dialout."
            )
        return (
            f"No permission to open {name}, which belongs to the group {group}. Run "
            f"`sudo usermod -aG {group} $USER`, then log out and in again."
        )
    if error.errno in (errno.ENOENT, errno.ENXIO) or "FileNotFoundError(" in str(error):
        return (
            f"There is no port {name}. Plug the board in with a data cable (not a charge-only "
            "one); `pyramid devices` lists the ports."
        )
    return f"Cannot use {name} as a serial port ({error}). `pyramid devices` lists the ports."


def _group_of(name: str) -> str | None:
    """The group that owns a port, which is not always dialout; None if joining it is no remedy."""
    if sys.platform == "win32":
        return None
    import grp

    try:
        group = grp.getgrgid(os.stat(name).st_gid).gr_name
    except (OSError, KeyError):
        return None
    return None if group == "root" else group
