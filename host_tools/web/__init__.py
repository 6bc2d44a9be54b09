"""The game as a static site: the firmware on MicroPython, in a page."""
