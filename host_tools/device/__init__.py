"""Real boards over USB, in layers that each import only those before it.

transport  bytes on a serial port or a drive, the raw REPL, the game's line protocol
discovery  which boards are plugged in
dialog     notes, questions and progress for the user
connect    which board is meant, and its game or its REPL
installer  the steps that put CircuitPython and the game on it
commands   flash, selftest, backup and the rest

`onboard` holds the scripts that these send to a board. They are never imported on the PC.
"""

from host_tools.remote.link import Link


def open_link(port: str | None) -> Link:
    """A serial link to the game on a board. None picks the only board."""
    from host_tools.device.connect import connect

    return connect(port)
