"""Scripts written for the first release still get the states that it gave them.

Each file in first_release/ was recorded at 799b2ec. A row is a line that was sent, and then the
keys of the state that it changed.
"""

from pathlib import Path

import pytest

from harness.player import on_pc

SCRIPTS = sorted(Path(__file__).with_name("first_release").glob("*.txt"))
KEYS = (
    "screen deal passes pass moves rules stock_top pyramid stock waste cursor selected status "
    "hint outlook"
).split()


def changes(before, after):
    def text(value):
        return (
            ",".join(map(text, value))
            if isinstance(value, list)
            else str(value).replace("None", "-")
        )

    return " ".join(
        f"{key}={text(after[key])}" for key in KEYS if before.get(key, ...) != after[key]
    )


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: path.stem)
def test_a_seed_deals_and_the_buttons_play_as_they_did(script):
    player, before = on_pc(), {}
    for number, row in enumerate(script.read_text("utf-8").splitlines(), 1):
        line, _, expected = row.partition(":")
        if line == "New game":  # by the menu, saying yes if it asks
            player.choose(line)
        else:
            player.do(line)
        assert changes(before, player.state) == expected.strip(), f"row {number}, {line}"
        before = player.state


def test_there_is_a_script_for_each_kind_of_rules():
    assert len(SCRIPTS) == 5
