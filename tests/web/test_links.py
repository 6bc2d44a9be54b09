"""A link opens the very game that was shared, and ends no game unasked."""

import datetime

import pytest

from harness.player import Player, on_pc
from host_tools.web.browser.links import Link, link_of
from pyramid.core import ledger
from pyramid.core.cards import deal_cards
from pyramid.core.deals.days import day_of
from pyramid.ui.remote.options import deck_word

TODAY = day_of(2026, 3, 14)
DECK = deck_word(bytes(deal_cards(616)[::-1]))


def followed(link, session=None, today=TODAY):
    session = session or on_pc("deal=1").app.session
    asked = dict(pair.partition("=")[::2] for pair in link.split("&"))
    Link(asked, session, today).start()
    return session


def table(session):
    return bytes(session.game.cards), session.game.rules


@pytest.mark.parametrize(
    ("options", "link"),
    [
        ("deal=617 passes=1 open=1", "deal=617&passes=1&rules=open"),
        ("deal=617 passes=0", "deal=617&passes=unlimited&rules=classic"),
        (f"deck={DECK}", f"deck={DECK}&passes=3&rules=classic"),
        ("level=12", "level=12"),
        (f"daily={TODAY - 13}", "daily=2026-03-01"),
    ],
)
def test_a_shared_game_opens_as_it_was_and_leaves_the_settings(options, link):
    shared = on_pc(options).app.session
    assert link_of(shared) == link
    opened = followed(link)
    assert (table(opened), opened.mode, opened.number) == (
        table(shared),
        shared.mode,
        shared.number,
    )
    assert opened.rules() == (3, False)


def test_a_runs_board_is_shared_as_its_deal():
    player = on_pc("seed=1")
    player.choose("Run")
    player.do("a")
    run = player.app.session
    opened = followed(link_of(run), on_pc("deal=1 passes=1 open=1").app.session)
    assert (run.mode, opened.mode, table(opened)) == (ledger.RUN, ledger.FREE, table(run))


def test_a_day_that_has_not_come_gives_its_cards_but_cannot_be_won_ahead():
    early, on_time = (followed("daily=2026-03-20", today=TODAY + days) for days in (0, 5))
    assert (early.mode, on_time.mode, table(early)) == (ledger.FREE, ledger.DAILY, table(on_time))


def test_the_second_releases_links_mean_what_they_did():
    game = followed("deal=617", on_pc("deal=1 passes=1 open=1").app.session).game
    assert (game.deal, game.rules) == (617, (1, True))
    assert followed("level=12").level == 12
    assert followed("daily").number == TODAY


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("deal=abc", "whole number from 1"),
        ("deal=0", "whole number from 1"),
        ("deal=" + "9" * 40, "whole number from 1"),
        ("level=121", "from 1 to 120"),
        ("deal=6&passes=4", "passes must be 1 or 2 or 3 or unlimited"),
        ("deal=6&rules=mine", "rules must be classic or open"),
        (f"deck={DECK[1:]}", "52 cards"),
        ("daily=2026-02-30", "no date"),
        ("daily=1-1", "no date"),
    ],
)
def test_a_bad_link_names_its_fault(link, words):
    with pytest.raises(ValueError, match=words):
        followed(link)


@pytest.mark.slow
class TestInThePage:
    @pytest.mark.parametrize("link", ["?fbclid=abc#deal=6", "#deal=6?fbclid=abc", "?Deal=6&utm=x"])
    def test_what_a_social_site_adds_is_ignored(self, tab, link):
        assert tab().open(link).place() == (6, 0)

    def test_a_first_visit_by_link_has_the_lesson(self, tab):
        desktop = tab().open("?deal=6")
        desktop.says("#message", "Press [AB] ")
        desktop.open().says("#message", "Press [AB] ")

    def test_a_past_daily_goes_by_link_to_another_browser_on_another_day(self, tab):
        mine = tab().open("?daily=2026-03-01")
        mine.page.click("text=Your game")
        link = mine.page.input_value("#link")
        theirs = tab(locale="fr", at=link)
        theirs.page.clock.set_system_time(datetime.datetime(2029, 7, 1))
        daily = on_pc(f"daily={TODAY - 13}")
        assert Player(theirs.open()).position() == Player(mine).position() == daily.position()

    def test_it_asks_before_it_ends_a_game(self, tab):
        desktop = tab().open("?level=3")
        page = desktop.page
        desktop.do("b")
        assert desktop.open("?level=3").do("state")["moves"] == 1 and page.is_hidden("#question")
        page.evaluate("location.hash = 'deal=617'")
        page.click("text=Keep my game")
        assert desktop.open().until(level=3, moves=1)
        page.evaluate("location.hash = 'deal=617&passes=1'")
        page.click("text=Play deal 617")
        assert desktop.until(deal=617, passes=1)

    def test_a_bad_one_asks_nothing_stays_text_and_its_banner_goes(self, tab):
        desktop = tab().open("?deal=6")
        page = desktop.page
        desktop.do("b")
        for link in ("deal=<img src=x>", "deal=1 passes=1", "level=121", "daily=\u0663-\u0663-3"):
            page.evaluate("link => void (location.hash = link)", link)
            desktop.says("#warning", "The link could not be opened")
            assert not page.locator("#warning *").count() and page.is_hidden("#question")
            page.press("#banner button", "Enter")
            assert desktop.place() == (6, 1) and page.is_hidden("#banner")
        desktop.open("?deal=0").says("#warning", "whole number")
        page.wait_for_selector("#banner", state="hidden")
