"""Says what the board is and holds. It must run on any CircuitPython, however old."""

import os
import sys

import board
import microcontroller
import supervisor


def quiet_display() -> None:
    """Stop a display from showing the console, which makes every answer many times slower."""
    if hasattr(board, "DISPLAY"):
        try:  # noqa: SIM105
            board.DISPLAY.auto_refresh = False
        except AttributeError:  # released by the program that ran before
            pass
    elif hasattr(board, "board_id"):
        try:
            import displayio

            displayio.release_displays()
        except ImportError:
            pass


def facts() -> dict[str, object]:
    quiet_display()
    reason = str(getattr(supervisor.runtime, "safe_mode_reason", "NONE")).split(".")[-1]
    return {
        "board_id": getattr(board, "board_id", ""),
        "uid": "".join(["%02X" % byte for byte in microcontroller.cpu.uid]),  # noqa: UP031
        "version": os.uname().version.split()[0],
        "mpy": getattr(sys.implementation, "_mpy", 6) & 255,
        "safe_mode": None if reason == "NONE" else reason,
    }


def last_error() -> list[int]:
    """The bytes that hardware/trouble.py leaves in the memory that outlives a restart."""
    try:
        from alarm import sleep_memory
    except ImportError:
        return []
    record = bytes(sleep_memory[0 : min(len(sleep_memory), 1024)]).split(b"\0")[0]
    return list(record[5:]) if record[:5] == b"PYRE\x01" else []


def nvm() -> None:
    """Print it as hex, a page to a line. A blank page is an empty string, which is quicker."""
    memory = getattr(microcontroller, "nvm", None) or b""
    blank = b"\xff" * 256
    for start in range(0, len(memory), 256):
        page = bytes(memory[start : start + 256])
        print('"%s"' % ("" if page == blank else "%02x" * len(page) % tuple(page)))
