"""Checks on what the screen shows."""

import numpy as np

from pyramid.ui.drawing.scene import TEXT

BOARDS = ["pybadge", "picosystem", "pico"]


def is_picture(text):
    """Stars are lit over dim ones, and a landmark's box is taller than what it shows."""
    return all(0x11 <= code < 0x20 for code in text)


def assert_text_fits(player):
    layout = player.app.scene.layout
    for layer in player.app.scene.layers:
        texts = [item for item in layer if item[4] >= TEXT and item[5]]
        for i, (left, top, right, bottom, kind, text, _) in enumerate(texts):
            assert 0 <= left <= right <= layout.width and 0 <= top < bottom <= layout.height, text
            assert all(player.app.scene.art.advances[code] for code in text), text
            for other in texts[:i] if kind == TEXT else ():
                if is_picture(text) or is_picture(other[5]):
                    continue
                apart = (
                    left >= other[2] or right <= other[0] or top >= other[3] or bottom <= other[1]
                )
                assert apart, (text, other[5])


def differ(a, b):
    return not np.array_equal(a, b)
