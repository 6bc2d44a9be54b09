"""Real CircuitPython on an emulated Raspberry Pi Pico. `board.Board` shows how to use it."""

from host_tools.emulator.board import Board, ChipError

__all__ = ["Board", "ChipError"]
