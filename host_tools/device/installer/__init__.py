"""The steps that put CircuitPython and the game on a board, or into an image."""
