"""Prompts and settings are for the controls that this player has."""

import re

import pytest

from harness.player import on_pc
from host_tools.bundle.drive import art_files, library_files
from tests.game.looks import BOARDS, assert_text_fits
from tests.touch.walk import VISITS, arrive


def all_words(board, controls=""):
    """Of the first lesson, of every screen, and of every page of the help."""
    player = on_pc(board=board)
    player.do(controls or "state")
    words = player.words()
    for visit in VISITS:
        arrive(player, visit)
        for _ in range(8 if visit == "help" else 1):
            assert_text_fits(player)
            words += player.words()
            player.do("wheel down")
    return "\n".join(words)


def test_a_phone_names_no_button():
    assert not re.findall(r"\b(?:B|Select|Start|Press|Hold|Enter)\b|A:", all_words("phone"))


def test_a_picosystem_names_its_x_and_y():
    words = all_words("picosystem")
    assert not re.findall(r"\b(?:Select|Start)\b", words) and "press X" in words


def test_a_keyboard_is_told_its_keys():
    words = all_words("pico", "controls keys")
    assert not re.findall(r"\b(?:Select|Start)\b|A:|Press A", words) and "Enter: Give up" in words


@pytest.mark.parametrize(
    ("board", "controls", "rows"),
    [
        ("pybadge", "own", {"Brightness", "Left-handed", "Volume"}),
        ("pybadge", "keys", {"Volume"}),
        ("pico-waveshare", "own", {"Brightness", "Left-handed"}),
    ],
)
def test_no_setting_does_nothing(board, controls, rows):
    player = on_pc("deal=6", board)
    player.do(f"controls {controls}")
    seen = {*arrive(player, "settings"), *arrive(player, "more settings")}
    assert seen & {"Brightness", "Left-handed", "Volume"} == rows


@pytest.mark.parametrize("board", [*BOARDS, "phone"])
def test_a_letter_that_the_font_lacks_gets_a_stand_in(board):
    player = on_pc("deal=6", board)
    pictures = []
    for name in ("Grün", "Gr字n", "Grn"):
        player.app.navigator.state.tell(name)
        pictures.append(player.do("state") and player.pixels().tobytes())
    assert pictures[0] == pictures[1] != pictures[2]


def test_no_board_is_given_the_phones_code_or_art():
    names = [*library_files(source=True), *art_files("pico")]
    assert [name for name in names if "/tall/" in name or "390x" in name] == []
