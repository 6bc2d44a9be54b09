"""The journey, the daily deal, runs and the history, as a player at the buttons meets them."""

import shutil
from datetime import date

import pytest

from harness.player import Player
from host_tools.simulator import SimulatedHandheld
from host_tools.system import paths
from pyramid.core import ledger
from pyramid.core.cards import deal_cards
from pyramid.core.deals import days
from pyramid.core.deals import levels as journey
from pyramid.core.play import daily
from pyramid.core.rules import DRAW
from pyramid.ui.remote.options import deck_word
from tests.game.looks import BOARDS
from tests.journey.support import SHIPPED, give_stars, levels, start
from tests.session.rig import total_stars

MORE = ["journey", "daily", "run", "history", "skies"]
NO_CLOCK = date(2025, 12, 31)  # which is day -1, as a handheld answers
STAR = "\x13"


class Traveller(Player):
    def __init__(self, options="seed=1", board="pybadge", stars=(), today=NO_CLOCK):
        super().__init__(SimulatedHandheld(board))
        self.do(f"start {options}")
        self.handheld.machine.date = self.today = today
        self.values[ledger.STILL] = 1
        give_stars(self.values, stars)

    @property
    def values(self):
        return self.app.session.values

    def visit(self, row):
        while self["screen"] != "table":
            self.do("b")
        self.do("start", "right", *["down"] * MORE.index(row), "a")

    def cut_power(self):
        self.do("power")
        self.handheld.machine.date = self.today

    def sees(self, words):
        return any(words in text for text in self.words())

    def click_on(self, words):
        items = [item for layer in self.app.scene.layers for item in layer]
        left, top, right, bottom = next(i for i in items if i[5] == words.encode())[:4]
        self.do(f"touch {(left + right) // 2} {(top + bottom) // 2}")

    def play_line(self, level):
        position = start(level)
        for move in level.line:
            if move >= DRAW:
                self.do("b")
            elif self["status"] == "playing":
                self.move(position.move_name(move))
        assert self["status"] == "won"

    def draw_to_the_end(self):
        game = self.app.session.game
        while not game.is_stuck():
            move = game.turn() if game.turn() >= 0 else game.removals()[0]
            self.do("b") if move >= DRAW else self.move(game.move_name(move))


def sail(player, places):
    """From the map, with nothing but A between the levels."""
    for place in places:
        assert player["screen"] == "map"
        player.do("a")
        assert player.sees(journey.read_region(SHIPPED, place).story[0])
        player.presses("a a")
        for level in levels(place):
            assert (player["level"], player["deal"]) == (level.number, level.deal)
            assert player["stars"] == 0
            player.play_line(level)
            assert player["stars"] == 3
            player.do("a")
        assert player["screen"] == "prize"
        player.do("a")


def test_the_first_place_leads_to_the_second():
    player = Traveller()
    player.visit("journey")
    sail(player, [1])
    assert player.sees("Philae") and player.sees("30" + STAR)


@pytest.mark.slow
def test_the_whole_journey_is_won_with_three_stars_a_level():
    player = Traveller()
    player.visit("journey")
    sail(player, range(1, 13))
    assert player["screen"] == "ending" and player.sees("Pharaoh!")
    player.cut_power()
    assert total_stars(player.app.session) == 360


def test_help_earns_one_star_and_a_slow_win_two():
    player = Traveller("level=1")
    player.win_by_hints()
    assert player["stars"] == 1 and player.sees("Help costs 2" + STAR)
    player.click_on("Play again")
    player.do(*["b"] * 25)
    player.play_line(levels()[0])
    assert player["stars"] == 2 and player.sees("Over par, which costs 1" + STAR)
    assert player.sees(f"Par 2 passes, you took {player['pass']}")


def test_a_place_opens_at_its_gate():
    player = Traveller(stars=[3, 3, 1])
    player.visit("journey")
    player.presses("right a")
    assert player["screen"] == "map" and player.sees(f"Earn 1{STAR} more")
    give_stars(player.values, [0, 0, 0, 1])
    player.visit("journey")
    assert player.presses("right a")["screen"] == "place" and player.sees("Philae")


def test_a_prize_is_given_once_and_its_sky_outlasts_the_power():
    player = Traveller(stars=[0] + [1] * 9)
    player.visit("skies")
    player.presses("right a")
    assert player.sees("Win 1 more") and player.values[ledger.SCENERY] == 0
    player.do("start level=1")
    player.play_line(levels()[0])
    player.click_on("Your prize")
    player.click_on("Use in free play")
    player.cut_power()
    assert player.values[ledger.SCENERY] == 1
    player.click_on("Play again")
    player.play_line(levels()[0])
    assert player.sees("Levels") and not player.sees("Your prize")
    player.visit("skies")
    player.presses("left a")
    assert player.values[ledger.SCENERY] == 0


def test_the_ending_lays_a_stone_for_each_level():
    player = Traveller(stars=[3] * 119 + [1])
    player.values[ledger.STILL] = 0
    player.visit("journey")
    player.do("a")
    assert player["screen"] == "ending" and player.sees("358" + STAR)
    layers = player.app.scene.layers
    stones = layers[1] + layers[2]
    assert max(map(len, layers)) <= 64  # one more, and a list asks the heap for 512 bytes
    assert len({stone[:2] for stone in stones}) == 120 and len({s[5] for s in stones}) == 2
    assert player.panel_is_fresh()
    assert player.do("a")["screen"] == "map"


@pytest.mark.parametrize(
    ("row", "way"), [("journey", "a a"), ("daily", ""), ("run", ""), ("history", "")]
)
def test_no_game_is_ended_unasked(row, way):
    player = Traveller("deal=1")
    player.do("b", "start deal=2", "b")
    player.visit(row)
    player.presses(way + " a")
    assert player.sees("Give this game up?") and player["deal"] == 2
    player.presses("right left a")  # the question has lapsed, and is asked again
    assert player["deal"] == 2
    assert player.do("a")["screen"] == "table" and player["deal"] != 2


@pytest.mark.parametrize(("row", "mode"), [("journey", "level=3"), ("daily", "daily=40")])
def test_choosing_what_is_on_the_table_goes_back_to_it(row, mode):
    player = Traveller(mode)
    player.presses("b b")
    player.visit(row)
    while player["screen"] != "table":
        player.do("a")
    assert player["moves"] == 2


@pytest.mark.parametrize("mode", ["level=65", "daily=7", "run"])
def test_a_start_lands_in_what_was_being_played(mode):
    player = Traveller("seed=1" if mode == "run" else mode)
    if mode == "run":
        player.visit("run")
        player.do("a")
    player.presses("b b b")
    session = player.app.session
    before = player.position(), session.mode, player["level"], session.game.move_limit
    player.visit("history")
    player.cut_power()
    session = player.app.session
    assert player["screen"] == "table" and session.mode != ledger.FREE
    assert (player.position(), session.mode, player["level"], session.game.move_limit) == before


def test_a_handheld_offers_the_next_day_and_can_change_it():
    player = Traveller()
    player.visit("daily")
    assert player.sees("Jan 2026")
    player.presses("select down right a right down a")  # a year, a month, a day and a week on
    day = days.day_of(2027, 2, 9)
    for streak in (1, 2):
        assert player["deal"] == daily.read_daily(SHIPPED, day + streak - 1).deal
        player.win(player.packed_line())
        player.cut_power()
        assert player.sees(f"Streak {streak}, best {streak}")
        player.presses("a a")


def test_a_pc_offers_today_and_keeps_tomorrow_closed():
    player = Traveller(today=date(2028, 2, 29))
    player.visit("daily")
    player.presses("right a")
    assert player["screen"] == "calendar" and player.sees("Come back on 1 Mar")
    player.presses("left a")
    assert player["deal"] == daily.read_daily(SHIPPED, days.day_of(2028, 2, 29)).deal


def test_a_run_ends_in_the_top_five():
    player = Traveller()
    player.visit("run")
    player.do("a")
    player.win(player.packed_line())
    total = player["score"]
    player.click_on("Next board")
    player.presses("b start down down down a a")
    assert player.sees("not in a run") and player["moves"] == 1
    player.do("b")
    player.draw_to_the_end()
    total += player["score"]
    player.cut_power()
    player.visit("run")
    assert player.sees("Run over") and player.sees("Your best run!")
    assert {str(total), "1st   1 board"} <= set(player.words())
    player.click_on("Free play")
    assert player.app.session.mode == ledger.FREE


def test_ending_a_run_asks_first():
    player = Traveller()
    player.visit("run")
    player.presses("a b")
    player.visit("run")
    player.click_on("End run")
    assert not player.app.session.run_over and player.sees("End this run?")
    player.tap("A: End run")
    assert player.sees("Run over")


def test_the_history_scrolls_to_its_oldest_game():
    player = Traveller()
    player.visit("history")
    assert player.presses("a down")["screen"] == "history" and player.sees("will be here")
    for deal in range(1, 23):
        player.do(f"start deal={deal} passes={1 + 2 * (deal > 3)}", "b")
    player.do("start deal=99")
    player.visit("history")
    player.presses("up")
    assert player.sees("Deal 3") and player.sees("1 pass, classic")
    player.do("a")
    assert (player["deal"], player["passes"], player["moves"]) == (3, 1, 0)


def test_the_statistics_keep_the_best_score():
    player = Traveller("deal=1")
    player.win(player.packed_line())
    player.choose("Statistics")
    words = player.words()
    assert words[words.index("Best score") + 1] == str(player["score"])


def test_the_pause_menu_keeps_its_first_nine_rows_to_themselves():
    player = Traveller()
    assert player.presses("start up a")["screen"] == "help"
    assert player.presses("b down a")["screen"] == "table"
    player.presses("b select start left a")
    assert player["moves"] == 1  # Redo


@pytest.mark.parametrize("board", BOARDS)
def test_every_screen_takes_clicks(board):
    player = Traveller(board=board, stars=[2] * 14)
    player.do("start")
    for words in ("Play more", "Journey", "20" + STAR, "7"):
        player.click_on(words)
    assert player["level"] == 7
    player.visit("daily")
    player.do(f"touch {player.handheld.width - 8} 4")
    player.click_on("17")
    assert player.app.session.number == days.day_of(2026, 2, 17)
    player.do("b", "start deal=1")
    player.visit("history")
    player.click_on("17 Feb")
    assert player.app.session.mode == ledger.DAILY
    player.visit("skies")
    player.tap("Next")
    player.click_on("A uses it for free play")
    assert player.values[ledger.SCENERY] == 1
    player.do("touch 4 4")
    assert player["screen"] == "pause"


def assert_tidy(player):
    """Every text is on the screen, clear of any other, and the panel shows the scene."""
    items = [i for layer in player.app.scene.layers for i in layer if isinstance(i[5], bytes)]
    texts = [i for i in items if i[5] and i[4] == min(item[4] for item in items)]
    for item in items:
        assert item[0] >= 0 and item[2] <= player.handheld.width, item
    for a in texts:
        for b in texts:
            if a[1] == b[1] and a[0] < b[0] and min(a[5] + b[5]) >= 32:
                assert a[2] < b[0], (a, b)
    assert player.panel_is_fresh()


@pytest.mark.parametrize("board", BOARDS)
def test_all_the_words_fit(board):
    player = Traveller("deal=999999999 open=1 passes=0", board, stars=[3, 2, 1, 0, 3] * 24)
    player.do("b", "start deal=1")
    for row in MORE:
        player.visit(row)
        for button in ("right", "down", "select", "left"):
            player.do(button)
            assert_tidy(player)
    for place in range(1, 13):
        player.visit("journey")
        player.app.navigator.screen().choice = place - 1
        for button in ("select", "a", "left", "select"):
            player.do(button)
            assert_tidy(player)


@pytest.fixture
def spoil(tmp_path, monkeypatch):
    for folder in ("art", "packs"):
        shutil.copytree(paths.DRIVE / folder, tmp_path / folder)
    monkeypatch.setattr(paths, "DRIVE", tmp_path)
    return lambda name: (tmp_path / "packs" / name).write_bytes(b"PYR" + bytes(9000))


def test_damaged_files_give_a_message_and_harm_nothing(spoil):
    player = Traveller("level=2", stars=[3])
    player.play_line(levels()[1])
    spoil(journey.FILE)
    spoil(daily.FILE)
    player.click_on("Next level")
    assert player.sees("Journey file damaged")
    player.cut_power()
    player.visit("journey")
    assert player.sees("Journey file damaged")
    assert player.presses("right a")["screen"] == "pause"
    player.visit("daily")
    player.do("a")
    assert player.sees("Daily file damaged")
    player.visit("history")
    player.do("a")
    assert player.sees("Journey file damaged")
    player.visit("skies")
    player.do("right")
    assert player.sees("Place 1")
    player.do("start deal=1")
    player.win(player.packed_line())
    assert total_stars(player.app.session) == 6


def test_a_file_damaged_under_the_open_map_gives_a_message(spoil):
    player = Traveller()
    player.visit("journey")
    spoil(journey.FILE)
    player.do("right")
    assert player.sees("Journey file damaged") and player.panel_is_fresh()


def test_the_pause_menu_gives_a_levels_par():
    player = Traveller("level=61")
    player.do("start")
    assert player.sees(f"Par {levels()[60].par_moves} moves")


def test_only_the_last_typed_deck_can_be_tried_again():
    player = Traveller()
    for deal in (1, 2):
        player.do(f"start deck={deck_word(bytes(deal_cards(deal)))}", "b")
    player.do("start deal=3")
    player.visit("history")
    player.presses("down a")
    assert player.sees("Only the last deck is kept")
    player.presses("up a")
    assert player["deal"] is None and player.app.session.game.cards == deal_cards(2)
