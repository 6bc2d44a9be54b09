"""The game that a link names, and the link that names a game. docs/web.md has the format."""

from __future__ import annotations

from pyramid.core.cards import MAX_DEAL
from pyramid.core.deals.days import date_of, day_of, day_words
from pyramid.core.deals.levels import LEVELS
from pyramid.core.game import Game
from pyramid.core.ledger import DAILY, FREE, JOURNEY, PACK, RUN
from pyramid.core.play import daily
from pyramid.core.rules import Rules
from pyramid.core.session import Session
from pyramid.ui.remote.options import deck_of, deck_word

_PASSES = {1: "1", 2: "2", 3: "3", 0: "unlimited"}
_RULES = {0: "classic", 1: "open"}


def link_of(session: Session) -> str:
    """A run's board or a pack's game is shared as its deal, to be played freely."""
    if session.mode == JOURNEY:
        return "level=%d" % session.level
    if session.mode == DAILY:
        return "daily=%04d-%02d-%02d" % date_of(session.number)
    game = session.game
    cards = "deal=%d" % game.deal if game.deal else "deck=" + deck_word(bytes(game.cards))
    rules = _PASSES[game.rules.passes], _RULES[int(game.rules.open)]
    return cards + "&passes=%s&rules=%s" % rules


class Link:
    """Making one changes nothing. What names no game raises a ValueError that says why."""

    def __init__(self, asked: dict[str, str], session: Session, today: int) -> None:
        self._session = session
        self._mode, self._number = FREE, 0
        self._game: Game | None = None
        if "deal" in asked or "deck" in asked:
            self._game = _game(asked, session)
            self.name = "deal %d" % self._game.deal if self._game.deal else "a typed deck"
        elif "level" in asked:
            self._mode, self._number = JOURNEY, _number(asked["level"], "level", LEVELS)
            self.name = "level %d" % self._number
        else:
            day = _day(asked["daily"]) if "-" in asked["daily"] else today
            self.name = "today's daily deal" if day == today else "the deal of " + day_words(day)
            if day <= today + 1:  # it is tomorrow already in some countries
                self._mode, self._number = DAILY, day
            else:  # a day cannot be won ahead of time
                self._game = Game(
                    daily.read_daily(session.dealer.folder, day).deal, rules=daily.RULES
                )

    def is_on_the_table(self) -> bool:
        session, game = self._session, self._game
        if not game:
            return (session.mode, session.number) == (self._mode, self._number)
        same = bytes(game.cards) == bytes(session.game.cards) and game.rules == session.game.rules
        return same and session.mode in (FREE, RUN, PACK)

    def start(self) -> None:
        """The player's settings stay as they are."""
        if self._game:
            self._session.pick(self._game)
        else:
            self._session.start(self._mode, self._number)


def _game(asked: dict[str, str], session: Session) -> Game:
    """What the link leaves out is as in the game on the table, if it is that one, or as set."""
    deal, cards = 0, None
    if "deal" in asked:
        deal = _number(asked["deal"], "deal", MAX_DEAL)
    elif not (cards := deck_of(asked["deck"])):
        raise ValueError("Its deck is not each of the 52 cards once.")
    is_resumed = deal == session.game.deal and session.mode == FREE and session.in_progress()
    usual = session.game.rules if is_resumed else session.rules()
    passes = _choice(asked, "passes", _PASSES, usual.passes)
    is_open = bool(_choice(asked, "rules", _RULES, usual.open))
    return Game(deal, rules=Rules(passes=passes, open=is_open), cards=cards)


def _number(text: str, what: str, most: int) -> int:
    if not text.isdigit() or not 1 <= int(text) <= most:
        raise ValueError("A %s is a whole number from 1 to %d." % (what, most))
    return int(text)


def _choice(asked: dict[str, str], name: str, choices: dict[int, str], usual: int) -> int:
    if name not in asked:
        return usual
    for value, word in choices.items():
        if word == asked[name].lower():
            return value
    raise ValueError("Its %s must be %s." % (name, " or ".join(sorted(choices.values()))))


def _day(text: str) -> int:
    parts = text.split("-")
    if len(parts) == 3 and all(part.isdigit() and len(part) <= 4 for part in parts):
        year, month, date = map(int, parts)
        day = day_of(year, month, date)
        if year >= 1000 and date_of(day) == (year, month, date):
            return day
    raise ValueError("Its day is no date. Write one as 2026-03-14.")
