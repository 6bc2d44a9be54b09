"""The ST7789 model, driven by CircuitPython's own display code with Adafruit's settings."""

import pytest

from host_tools.emulator import Board

# The `rowstart` and `rotation` that Adafruit's examples give for each panel.
ADAFRUIT = {"pico": (0, 90), "pico-waveshare": (80, 270)}
RED, GREEN, BLUE = 0xF800, 0x07E0, 0x001F
DRAW = """
import board, busdisplay, busio, displayio, fourwire
spi = busio.SPI(board.GP{sck}, board.GP{mosi})
bus = fourwire.FourWire(spi, command=board.GP{dc}, chip_select=board.GP{cs}, reset=board.GP{reset})
setup = b"\\x01\\x00\\x11\\x00\\x3a\\x01\\x55\\x36\\x01\\xc0\\x21\\x00\\x13\\x00\\x29\\x00"
display = busdisplay.BusDisplay(
    bus, setup, width={width}, height={height}, rowstart={rowstart}, rotation={rotation},
    auto_refresh=False)
palette = displayio.Palette(4)
palette[1], palette[2], palette[3] = 0xFF0000, 0x00FF00, 0x0000FF
bitmap = displayio.Bitmap({width}, {height}, 4)
bitmap[0, 0], bitmap[{width} - 1, 0], bitmap[5, {height} - 1] = 1, 2, 3
display.root_group = displayio.Group()
display.root_group.append(displayio.TileGrid(bitmap, pixel_shader=palette))
display.refresh()
"""


def lit_pixels(board, dark=0):
    picture = board.picture()
    colours = (int.from_bytes(picture[i : i + 2]) for i in range(0, len(picture), 2))
    return {
        (i % board.width, i // board.width): colour
        for i, colour in enumerate(colours)
        if colour != dark
    }


@pytest.fixture(scope="module", params=ADAFRUIT)
def board(newest_uf2, request):
    rowstart, rotation = ADAFRUIT[request.param]
    with Board(newest_uf2, {}, layout=request.param) as board:
        size = {"width": board.width, "height": board.height}
        board.exec(DRAW.format(**board.wiring.panel, **size, rowstart=rowstart, rotation=rotation))
        yield board


def test_the_picture_is_upright_and_whole(board):
    assert lit_pixels(board) == {
        (0, 0): RED,
        (board.width - 1, 0): GREEN,
        (5, board.height - 1): BLUE,
    }


def test_without_inversion_the_colours_are_negative(board):
    board.exec("bus.send(0x20, b'')")
    negative = lit_pixels(board, dark=0xFFFF)
    board.exec("bus.send(0x21, b'')")
    assert sorted(negative.values()) == sorted(colour ^ 0xFFFF for colour in (RED, GREEN, BLUE))


@pytest.mark.parametrize(("off", "on"), [(0x10, 0x11), (0x28, 0x29)])
def test_a_dark_panel_keeps_its_picture(board, off, on):
    before = board.picture()
    board.exec(f"bus.send({off}, b'')")
    assert not board.status.panel_on and not any(board.picture())
    board.exec(f"bus.send({on}, b'')")
    assert board.picture() == before


def test_pixels_take_their_time_on_the_wire(board):
    board.exec("bus.send(0x2A, b'\\0\\x20\\0\\x47'); bus.send(0x2B, b'\\0\\x64\\0\\xc7')")
    board.panel_log()
    hertz = int(board.exec("bus.send(0x2C, bytes(8000)); print(spi.frequency)"))
    [write] = board.panel_log()
    assert (write.left, write.right, write.top, write.bottom) == (32, 71, 100, 199)
    assert (write.pixels, write.changed) == (4000, 0)
    assert write.end_ms - write.start_ms == pytest.approx(3999 * 16 / hertz * 1000)
