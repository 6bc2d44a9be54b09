"""Each mode, from its start to its end by taps alone."""

import re
from datetime import date

from harness.player import on_pc
from pyramid.core import ledger
from tests.game.test_lesson import cards_in


def win(player):
    for move in player.packed_line():
        if player["status"] == "playing":
            player.tap_move(move)
    assert player["status"] == "won"


def phone(row):
    player = on_pc("seed=1", "phone")
    player.handheld.machine.date = date(2026, 3, 14)
    player.tap("Menu", "Play more", row)
    return player


def test_the_lesson():
    player, notes = on_pc(board="phone"), []
    while player["status"] == "playing" and len(notes) < 200:
        note = player["note"] or ""
        notes.append(note)
        button = re.search("Draw|Undo|finish", note)
        if button and button[0] != "Draw":
            player.tap(button[0].title())
        elif button:
            player.tap("Stock")
        elif cards_in(note):
            player.tap(*cards_in(note))
        else:
            player.tap_move(player.tap("Hint")["hint"])
    assert player["status"] == "won" and not player.app.session.get(ledger.LESSON)
    assert {"Pairs", "A", "Draw", "Any"} <= {note.split(" ")[0] for note in notes}


def test_a_level():
    player = phone("Journey")
    player.tap("Go ashore", "Go ashore", "Level 1")
    win(player)
    assert player["stars"] == 3 and player.tap("Next level")["level"] == 2


def test_a_daily_deal():
    player = phone("Daily deal")
    player.tap("14 Mar")
    win(player)
    assert "Streak 1, best 1" in player.words() and player.tap("Calendar")["screen"] == "calendar"


def test_a_run():
    player = phone("Run")
    player.tap("New run")
    win(player)
    player.tap("Next board")
    game = player.app.session.game
    while player["status"] == "playing":
        player.tap_move(game.move_name(game.turn() if game.turn() >= 0 else game.removals()[0]))
    assert {"Undo", "Hint", "Draw"}.isdisjoint(player.targets())  # it does not look live
    player.tap("Run over: see the score")
    assert {"Your best run!", "1st   1 board"} <= set(player.words())
