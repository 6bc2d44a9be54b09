"""What a screen reader is told: the table's message and card, or a menu's words."""

from pyramid.ui.drawing.theme import NIGHT
from pyramid.ui.navigator import Navigator
from pyramid.ui.table.state import place_at

_RANKS = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")
_SUITS = ("clubs", "diamonds", "hearts", "spades")
# The font's codes 1-4 are the suits and 5 is infinity. Its other signs are not worth hearing.
_SIGNS = dict.fromkeys(range(32), " ") | {5: "unlimited"}
_SIGNS |= {code: f" of {suit} " for code, suit in enumerate(_SUITS, 1)}


def spoken(navigator: Navigator) -> tuple[str, str]:
    """The screen's message, and what the cursor is on."""
    state = navigator.state
    if not navigator.on_table() or state.options or state.tracker:
        layers = navigator.scene.layers[-1 if navigator.on_table() else 0 :]
        texts = [item[5:] for layer in layers for item in layer if isinstance(item[5], bytes)]
        words = [text.decode() for text, _ in texts]
        lit = [text.decode() for text, colour in texts if colour == NIGHT and not state.tracker]
        return _say(", ".join(filter(None, words))), _say(" ".join(lit))
    game = state.game
    place = place_at(game, state.cursor)
    cursor = f"Stock, {game.stock_count()} left"
    if place >= 0:
        cursor = _card(game.cards[place]).capitalize()
        cursor += ", waste" if place == game.waste_top() else ", stock" if place >= 28 else ""
        cursor += ", selected" if state.cursor == state.selected else ""
    message = state.message()[0].replace("\n", ". ")
    if not message and game.waste_top() >= 0:
        message = f"Waste: {_card(game.cards[game.waste_top()])}"
    return _say(message), cursor


def _card(card: int) -> str:
    return f"{_RANKS[card >> 2]} of {_SUITS[card & 3]}"


def _say(text: str) -> str:
    return " ".join(text.translate(_SIGNS).split())
