# Pyramid Solitaire: this install is incomplete. Run `pyramid flash` again.
#
# While files are being copied this is code.txt, which CircuitPython runs in place of code.py.
# It uses none of the game's files, since they may be a mixture of two versions.

import sys

import board

REPLY = '{"error": "The install is incomplete. Run `pyramid flash` again."}'
WAKE = b"\x01\x80\x96\x11\x80\x78"  # reset and leave sleep, each with its pause


def light_panel(
    names: tuple[str | None, ...],
    sequence: bytes,
    size: tuple[int, int],
    origin: tuple[int, int],
    lit_low: bool,
) -> None:
    """Put the console on a panel that CircuitPython does not know about."""
    import busdisplay
    import busio
    import displayio
    import fourwire

    displayio.release_displays()
    pins = [getattr(board, name.upper()) if name else None for name in names]
    sck, mosi, cs, dc, reset, backlight = pins
    assert sck
    mode = 0 if cs else 1
    spi = busio.SPI(sck, mosi)
    bus = fourwire.FourWire(spi, command=dc, chip_select=cs, reset=reset, polarity=mode, phase=mode)
    busdisplay.BusDisplay(
        bus,
        WAKE + sequence,
        width=size[0],
        height=size[1],
        colstart=origin[0],
        rowstart=origin[1],
        backlight_pin=backlight,
        backlight_on_high=not lit_low,
    )


def guard(panel: tuple | None) -> None:  # type: ignore[type-arg]
    try:
        if panel:
            light_panel(*panel)
    except Exception as error:  # the console can still tell
        print(error)
    print("\nPYRAMID SOLITAIRE\n\nThe install is incomplete.")
    print("Plug this into a PC and\nrun `pyramid flash` again.\nYour save is safe.\n")
    while True:
        request = sys.stdin.readline().partition("@pyr ")[2].split()
        if request:
            print("@pyr", request[0], REPLY)
