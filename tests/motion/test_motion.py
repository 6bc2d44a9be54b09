"""Animations end in the right picture, never hold a press up, and can be turned off."""

import random

import pytest

from harness.player import on_pc
from pyramid.core import ledger
from pyramid.ui.drawing.scene import CARD
from pyramid.ui.platform import LEFT
from tests.game.looks import differ

BOARDS = ["pybadge", "picosystem", "pico"]


def tap(player, button):
    """Press a button, and paint one frame."""
    player.handheld.set_button(button, True)
    player.handheld.set_button(button, False)
    player.app.step()


def film(player, button):
    """What is in the air in each frame after a press, and the tones that are played."""
    frames, tones = [], []
    tap(player, button)
    view = player.app.navigator.screen()._view
    for _ in range(200):
        if view.flying and view.flying not in frames:
            frames.append(view.flying)
        if player.handheld.tone_hertz() not in (0, *tones[-1:]):
            tones.append(player.handheld.tone_hertz())
        player.handheld.advance(5)
    player.do("state")
    return frames, tones


def take_pair(player, move):
    first, second = move.split("+")
    player.step_to(first)
    player.do("a")
    player.step_to(second)
    return film(player, "a")


def labels(frames):
    return {item[5].decode() for items in frames for item in items if isinstance(item[5], bytes)}


def cards_at(items):
    return [item[:2] for item in items if item[4] == CARD]


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("rules", ["open=0", "open=1"])
def test_presses_in_mid_air_end_as_they_do_without_animation(board, rules):
    dice = random.Random(board + rules)
    moving, still = players = [on_pc(f"deal=6 {rules}", board) for _ in range(2)]
    still.app.session.values[ledger.STILL] = 1
    for player in players:
        player.app.session.values[ledger.AUTO_KINGS] = 1
        player.app.session.values[ledger.SHOW_CLOCK] = 0
        player.do("start", "b")
    cut_short = 0
    for step in range(120):
        button = dice.choice(["a", "a", "a", "b", "b", "right", "left", "up", "select"])
        cut_short += moving.app.navigator.screen()._motion.is_moving()
        for player in players:
            tap(player, button)
        assert moving.app.session.game.log == still.app.session.game.log
        assert moving.app.session.game.moves == still.app.session.game.moves
        assert not still.app.navigator.screen()._motion.is_moving()
        moving.handheld.advance(dice.randrange(150))
        if step % 10 == 9:
            moving.do("state"), still.do("state")
            assert moving.panel_is_fresh()
            assert not differ(moving.pixels(), still.pixels())
    assert cut_short > 10


def test_every_frame_equals_a_whole_repaint():
    player = on_pc("deal=6")
    scene, panel = player.app.scene, player.handheld.machine.panel
    for button in ["a", "right", "left", "b", "select", "select"]:
        tap(player, button)
        for _ in range(8):
            player.handheld.advance(45)
            painted = panel.copy()
            scene.paint((0, 0, 160, 128, 0, 0, 0), player.handheld.machine.show)
            assert not differ(painted, panel)


def test_a_pair_flies_to_the_discards_and_back_and_shows_its_points():
    player = on_pc("deal=6", "pico")
    player.move("Kh")
    before = player["score"]
    frames, _ = take_pair(player, "4s+9d")
    spot = player.app.scene.layout.spot
    path = [cards_at(items)[-1] for items in frames if cards_at(items)]
    assert len(set(path)) > 8
    assert path[0][1] > 170 and abs(path[-1][0] - spot(31, False)[0]) < 12 and path[-1][1] < 16
    assert labels(frames) == {f"+{player['score'] - before}"}
    assert str(player["score"]) in player.words()
    frames, _ = film(player, "select")
    assert cards_at(frames[0])[0][1] < 60 and cards_at(frames[-1])[-1][1] > 160


def test_a_drawn_card_turns_from_its_back_to_its_face():
    player = on_pc("deal=6")
    frames, _ = film(player, "b")
    widths = [items[0][2] - items[0][0] for items in frames]
    assert widths[0] > min(widths) < widths[-1]
    assert frames[0][0][6] != frames[-1][0][6]
    assert frames[-1][0][5] == player.app.session.game.cards[28]


def test_runs_and_rows_are_told_in_words_and_in_tones():
    player = on_pc("deal=6")
    heard = {}
    for move in player.packed_line()[:27]:
        if "+" in move:
            frames, tones = take_pair(player, move)
            (label,) = labels(frames)
            heard[label.partition("+")[0]] = tones
        else:
            player.move(move)
    assert heard["2 pairs! "][0] > heard[""][0]
    assert len(heard["Row! "]) > len(heard[""])


def test_a_new_game_is_dealt_out_but_not_after_a_pause():
    player = on_pc("deal=6")
    player.app.navigator.show_game()
    counts = []
    while not counts or player.app.navigator.screen()._motion.is_moving():
        player.handheld.advance(20)
        counts.append(len(cards_at(player.app.scene.layers[0][:28])))
    assert counts == sorted(counts) and set(counts) == {3, 6, 10, 15, 21, 28}
    player.do("start")
    tap(player, "b")
    assert not player.app.navigator.screen()._motion.is_moving()


def test_a_press_during_the_deal_is_taken():
    player = on_pc("deal=6")
    player.app.navigator.show_game()
    player.handheld.advance(50)
    tap(player, "b")
    assert player.app.session.game.moves == 1
    assert len(cards_at(player.app.scene.layers[0][:28])) == 28


def test_a_note_lasts_its_time_however_long_the_painting_before_it_took():
    player = on_pc("deal=6")
    sound, machine = player.app.navigator.sound, player.handheld.machine
    sound.play((12, 784))
    sound.tick(30)
    machine.ms += 11
    sound.tick(41)
    assert machine.hertz == 784
    machine.ms += 1
    sound.tick(1)
    assert machine.hertz == 0


def test_the_hold_that_finishes_a_game_lets_it_be_seen():
    player = on_pc("deal=392")
    session = player.app.session
    for move in session.record.line[:-5]:
        session.play(move)
    player.do("start", "b")
    player.handheld.set_button("a", True)
    shown = set()
    for _ in range(150):
        player.handheld.advance(20)
        if player.app.navigator.on_table() and player.app.navigator.screen()._view.earlier:
            shown.add(player.app.navigator.screen()._view.earlier.moves)
    assert session.game.is_won() and len(shown) > 2


def test_the_cursor_is_painted_before_what_a_press_has_cut_short():
    player = on_pc("deal=6")
    player.step_to("Kh")
    tap(player, "a")
    player.handheld.advance(150)
    player.app.navigator.screen()._view.draw()
    player.app.scene.touch((0, 60, 160, 80, 0, 0, 0))
    player.app.navigator.screen().press(LEFT, 0)
    player.app.navigator.screen()._view.draw()
    cursor = player.app.navigator.screen()._view.spot(player.app.navigator.screen().state.cursor)
    assert len(player.app.scene.dirty) > 3
    assert player.app.scene.dirty[0][:2] == cursor
