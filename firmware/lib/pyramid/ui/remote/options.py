"""The console's `start` command, which takes the options of `pyramid play`."""

from __future__ import annotations

from micropython import const

from pyramid.core import Borrowed, ledger
from pyramid.core.cards import MAX_DEAL
from pyramid.ui.remote.requests import number

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from pyramid.core.session import Session
    from pyramid.ui.navigator import Navigator

_LAST_DAY = const(3_000_000)
# Each option's least and greatest value.
_RANGES = {
    "deal": (1, MAX_DEAL), "seed": (0, MAX_DEAL), "level": (1, 999), "passes": (0, 3),
    "open": (0, 1), "solvable": (0, 1), "noguess": (0, 1), "later": (0, 1), "lesson": (0, 0),
    "pack": (0, 0x3FFFFFFF),
}  # fmt: skip
_SETTINGS = {
    "passes": ledger.PASSES,
    "open": ledger.OPEN_RULES,
    "solvable": ledger.SOLVABLE,
    "noguess": ledger.NO_GUESS,
}
_CARDS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"


def deck_word(cards: bytes) -> str:
    """A deck as the `deck` option takes it: a letter for each card."""
    return "".join([_CARDS[card] for card in cards])


def deck_of(word: str) -> bytes:
    """The other way; empty unless the word has each letter once."""
    return bytes(map(_CARDS.index, word)) if sorted(word) == sorted(_CARDS) else b""


def start(navigator: Navigator, words: list[str]) -> None:
    """Change the settings, and deal anew if they call for it."""
    options = _read(words)
    session = navigator.session
    first_game = session.first_game
    free_play = not any(name in options for name in ("level", "daily", "pack"))
    if not free_play:  # first, since each may fail
        navigator.clear()
        if "level" in options:
            session.start(ledger.JOURNEY, options["level"])
        elif "daily" in options:
            session.start(ledger.DAILY, options["daily"])
        else:
            with Borrowed():
                from pyramid.core.play.packs import choose
            choose(session, options["pack"])
    if first_game:
        with Borrowed():
            from pyramid.core.play.free import forget_packs
        forget_packs(session)  # no seed chose where the first deal came from
        if not free_play or any(name in options for name in ("lesson", "deal", "seed", "deck")):
            session.set(ledger.LESSON, 0)
    changed = False
    for name, setting in _SETTINGS.items():
        if options.get(name, session.get(setting)) != session.get(setting):
            session.set(setting, options[name])
            changed = True
    if "seed" in options:
        session.dealer.state = options["seed"]
        session.lean_easy = False
    if not free_play:
        navigator.show_game()
    elif "deck" in options:
        navigator.begin(session.new_deck, options["deck"])
    elif "deal" in options:
        navigator.begin(session.new_game, options["deal"])
    elif _wants_a_deal(session, options, changed):
        navigator.begin(session.start, ledger.FREE, 0)
    elif options.get("later"):
        session.pack = ""  # so that the next game is free play


def _wants_a_deal(session: Session, options: dict[str, Any], changed: bool) -> bool:
    """Only other rules, asked for at once, end a game in progress."""
    rules = session.game.rules
    other_rules = options.get("open", rules.open) != rules.open
    if not options.get("later"):
        other_rules = other_rules or options.get("passes", rules.passes) != rules.passes
    unproven = bool(options.get("solvable")) and (not session.record or bool(session.pack))
    is_stale = (changed or unproven) and not session.in_progress()
    return session.first_game or other_rules or is_stale


def _read(words: list[str]) -> dict[str, Any]:
    options: dict[str, Any] = {}
    for word in words:
        name, _, value = word.partition("=")
        if name == "deck" and deck_of(value):
            options[name] = deck_of(value)
        elif name == "daily":  # days since 2026 began
            days = number(value.lstrip("-"), 0, _LAST_DAY)
            options[name] = -days if value.startswith("-") else days
        elif name in _RANGES:
            options[name] = number(value, *_RANGES[name])
        if name not in options or options.get("passes") == 2:
            raise ValueError("start does not take %s." % word)
    return options
