# Pyramid Solitaire: this install is incomplete. Run `pyramid flash` again.
#
# While files are being copied this is code.txt, which CircuitPython runs in place of code.py.
# It uses none of the game's files, since they may be a mixture of two versions.

import os
import sys

import board

REPLY = '{"error": "The install is incomplete. Run `pyramid flash` again."}'
# Reset, wake, 16-bit colour, inversion on, orientation, display on.
ST7789 = b"\x01\x80\x96\x11\x80\x78\x3a\x01\x55\x21\x00\x36\x01\xc0\x29\x80\x78"


def light_panel(names: list[str], size: tuple[int, int], rotation: int) -> None:
    """Put the console on a panel that CircuitPython does not know about."""
    import busdisplay
    import busio
    import displayio
    import fourwire

    displayio.release_displays()
    sck, mosi, cs, dc, reset, backlight = [getattr(board, name.upper(), None) for name in names]
    assert sck
    mode = 0 if cs else 1
    spi = busio.SPI(sck, mosi)
    bus = fourwire.FourWire(spi, command=dc, chip_select=cs, reset=reset, polarity=mode, phase=mode)
    busdisplay.BusDisplay(
        bus,
        ST7789,
        width=size[0],
        height=size[1],
        rowstart=320 - size[0],
        rotation=rotation,
        backlight_pin=backlight,
    )


def guard(panel: str, size: tuple[int, int], rotation: int) -> None:
    try:
        names = (os.getenv("PYRAMID_PANEL") or panel).replace(",", " ").split()
        if names:
            light_panel(names, size, int(str(os.getenv("PYRAMID_ROTATION", str(rotation)))))
    except Exception as error:  # the console can still tell
        print(error)
    print("\nPYRAMID SOLITAIRE\n\nThe install is incomplete.")
    print("Plug this into a PC and\nrun `pyramid flash` again.\nYour save is safe.\n")
    while True:
        request = sys.stdin.readline().partition("@pyr ")[2].split()
        if request:
            print("@pyr", request[0], REPLY)
