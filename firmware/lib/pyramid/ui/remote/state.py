"""The state that headless play prints."""

from __future__ import annotations

import json

from micropython import const

from pyramid.core import Borrowed
from pyramid.core.cards import card_name
from pyramid.ui.table.state import TAKE_BACK, place_at

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pyramid.core.game import Game
    from pyramid.core.session import Session
    from pyramid.ui.navigator import Navigator

# Each of the font's signs: its code, then that of the character that it stands for.
_SIGNS = ("12663", "22666", "32665", "42660", "625c0", "725b6")
_STAR = ("\\u0013", "\\u2605")


def describe(navigator: Navigator, with_targets: bool) -> Iterator[tuple[str, str]]:
    """Each key, and its value as JSON."""
    for key, value in _values(navigator):
        yield key, _with_signs(value) if key == "note" else json.dumps(value)
    if with_targets:
        with Borrowed(not navigator.session.tight):
            from pyramid.ui.remote.pointer import listed
        yield "targets", _with_signs(listed(navigator.screen()))


def _with_signs(value: object) -> str:
    text = json.dumps(value).replace(*_STAR)
    for sign in _SIGNS:
        text = text.replace("\\u000" + sign[0], "\\u" + sign[1:])
    return text


def _name(game: Game, place: int) -> str | None:
    return card_name(game.cards[place]) if place >= 0 else None


def _of_game(session: Session, game: Game) -> Iterator[tuple[str, object]]:
    yield "deal", game.deal or None
    yield "passes", game.rules.passes or "unlimited"
    yield "pass", game.pass_number
    yield "moves", game.moves
    yield "clock_ms", session.ledger.clock_ms
    yield "rules", "open" if game.rules.open else "classic"
    yield "stock_top", _name(game, game.stock_top()) if game.rules.open else None
    yield "pyramid", [_name(game, place) if game.holds(place) else None for place in range(28)]
    yield "stock", game.stock_count()
    yield "waste", _name(game, game.waste_top())


def _of_table(navigator: Navigator, game: Game) -> Iterator[tuple[str, object]]:
    state = navigator.state
    hint = state.hint
    yield "cursor", _name(game, place_at(game, state.cursor)) or "stock"
    yield "selected", _name(game, place_at(game, state.selected))
    yield "status", "won" if game.is_won() else "stuck" if state.stuck else "playing"
    yield "hint", "undo" if hint == TAKE_BACK else game.move_name(hint) if hint >= 0 else None
    yield "outlook", (None, "unknown", "winnable", "lost")[state.outlook + 1]
    yield "note", (state.message()[0] if navigator.on_table() else "") or None


def _values(navigator: Navigator) -> Iterator[tuple[str, object]]:
    session = navigator.session
    game = session.game
    yield "screen", navigator.name
    yield from _of_game(session, game)
    yield from _of_table(navigator, game)
    unseen = 28 + session.seen()
    yield "seen", [_name(game, p) if p < unseen else None for p in range(28, 52) if game.holds(p)]
    why = navigator.state.why
    yield "why", why and {"kind": why[0], "cards": [_name(game, place) for place in why[1]]}
    yield "score", session.score()
    yield "level", session.level or None
    yield "stars", session.stars(session.level) if session.level else None
    yield "pack", session.pack or None
