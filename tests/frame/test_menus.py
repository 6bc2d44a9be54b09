"""Lists longer than the screen."""

import pytest

from harness.player import on_pc


@pytest.mark.parametrize("board", ["pybadge", "picosystem", "pico"])
def test_every_row_of_a_long_list_can_be_seen_and_clicked(board):
    player = on_pc("deal=6", board)
    player.choose("Settings")
    menu = player.app.navigator.screen()
    menu.value, menu.remark = str, str
    chosen = []
    menu.options = [(f"Row {n}", lambda n=n: chosen.append(n)) for n in range(23)]
    for n in [*range(1, 23), 0]:
        player.do("down")
        _, top, _, bottom, *_ = next(
            item for layer in menu.scene.layers for item in layer if item[5] == b"Row %d" % n
        )
        assert top >= menu.paper.top and bottom <= player.handheld.height
        player.do(f"touch 40 {top + 2}")
        assert chosen[-1] == n
    assert player.panel_is_fresh()
    player.do(f"touch {player.handheld.width - 1} 60")
    assert "Row 8" in player.words() and "Row 0" not in player.words()
