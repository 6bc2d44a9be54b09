"""The game's line protocol (docs/protocol.md) over a serial console."""

import contextlib
import re
import secrets
from typing import Any

from host_tools.device.transport.clock import Deadline
from host_tools.device.transport.console import Console, Unplugged
from host_tools.remote.link import MARK, Reply, Stopped
from host_tools.system.errors import UserError

PROTOCOL = 1
START_SECONDS = 40  # a reset, a modem manager's visit and the game's start
_QUIET_SECONDS = 30
_THINKING_SECONDS = 120
_LONGEST_REQUEST = 200
_LINE_OR_PROMPT = re.compile(rb"\n|>>> ")
_EXCEPTION = re.compile(r"\w*(Error|Exception)\b")


class NoGame(UserError):
    """Nothing answered. `at_repl` if the board sits at its prompt; `crash` is its traceback."""

    def __init__(self, port: str, *, at_repl: bool = False, crash: str = "") -> None:
        self.at_repl, self.crash = at_repl, crash
        if crash:
            text = f"The game on {port} has stopped. Run `pyramid flash` to mend it.\n{crash}"
        elif at_repl:
            text = f"The game is not running on {port}. Press reset, or run `pyramid flash`."
        else:
            text = (
                f"The game does not answer on {port}. Press the board's reset button; "
                "if the game does not come up, install it with `pyramid flash`."
            )
        super().__init__(text)


class SerialLink:
    """A `host_tools.remote.link.Link`. It owns its console."""

    def __init__(self, console: Console) -> None:
        self.console = console
        self.info: dict[str, Any] = {}
        self._prefix = secrets.token_hex(2)  # replies meant for an earlier run are passed over
        self._count = 0
        self._crash = ""

    def close(self) -> None:
        self.console.close()

    def greet(self, seconds: float, *, resetting: bool = False) -> dict[str, Any]:
        """Wait until the game answers, and return its `info`."""
        deadline = Deadline(seconds)
        request_id = self._next_id()
        self._crash = ""
        gap = 1.0
        while not deadline.passed:
            try:
                # Ctrl-B makes a REPL show its prompt, and the game ignores it. The gaps grow so
                # that a program which reads nothing is left with room for a Ctrl-C.
                self.console.write(f"\x02\r{MARK}{request_id} info\r".encode())
                reply = self._await(request_id, Deadline(gap), deadline)
            except Unplugged:
                if not resetting:
                    raise
                self.console.reopen(deadline)
                gap = 1.0
                continue
            if reply:
                return self._accept(reply.value)
            gap *= 2
        raise NoGame(self.console.name, crash=self._crash)

    def _accept(self, info: dict[str, Any]) -> dict[str, Any]:
        if info.get("protocol", PROTOCOL) > PROTOCOL:
            raise UserError(
                f"The game on {self.console.name} is version {info.get('version')}, newer than "
                "these tools. Update them, or install their game with `pyramid flash`."
            )
        self.info = info
        return info

    def request(self, command: str) -> Reply:
        request_id = self._next_id()
        line = f"{MARK}{request_id} {command}"
        if len(line) > _LONGEST_REQUEST or not (line.isascii() and line.isprintable()):
            raise UserError(f"A command must be one short line of plain text, not {command!r}.")
        self.console.write(f"{line}\r".encode())
        reply = self._await(request_id, Deadline(_seconds_for(command)))
        if reply is None:
            raise NoGame(self.console.name, crash=self._crash)
        return reply

    def power(self) -> None:
        with contextlib.suppress(Unplugged):  # the reset can overtake its reply
            self.request("power")
        self.greet(START_SECONDS, resetting=True)

    def _next_id(self) -> str:
        self._count += 1
        return f"{self._prefix}{self._count}"

    def _await(self, request_id: str, quiet: Deadline, end: Deadline | None = None) -> Reply | None:
        """Only the reply's own lines renew `quiet`, so endless chatter is no endless wait."""
        reply = Reply()
        while not quiet.passed and not (end and end.passed):
            data = self.console.read_until(_LINE_OR_PROMPT, Deadline(0.1))
            if data is None:
                continue
            line = data.decode(errors="replace").rstrip()
            # The game echoes nothing, so an echo comes from a REPL or from input().
            if data.endswith(b">>> ") or re.search(rf"{request_id} [a-z]+\b", line):
                raise NoGame(self.console.name, at_repl=True, crash=self._crash)
            lines = len(reply.bulk)
            if reply.take(line, request_id):
                return reply
            if len(reply.bulk) > lines:
                quiet.renew()
            elif _EXCEPTION.match(line) and (traceback := reply.traceback()):
                self._crash = str(Stopped(traceback[0], traceback[1:]))
                self.console.write(b"\r")  # brings up the prompt, which ends the wait
        return None


def _seconds_for(command: str) -> float:
    words = command.split()
    if words[:1] in (["wait"], ["hold"]) and words[-1].isdecimal():
        return _THINKING_SECONDS + int(words[-1]) / 100  # an emulated board is ten times slower
    return _THINKING_SECONDS if words[:1] in (["hint"], ["rewind"]) else _QUIET_SECONDS
