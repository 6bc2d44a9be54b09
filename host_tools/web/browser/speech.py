"""What a screen reader is told: the screen's words, and the targets that it declares."""

from __future__ import annotations

from pyramid.ui.drawing.layout import FACE, STOCK, WASTE
from pyramid.ui.remote.pointer import targets_of
from pyramid.ui.table.state import place_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pyramid.ui.drawing.scene import Item, Scene
    from pyramid.ui.navigator import Navigator
    from pyramid.ui.screen import Target
    from pyramid.ui.table.state import TableState

_RANKS = ("ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king")
_SUITS = ("clubs", "diamonds", "hearts", "spades")
_PILES = {WASTE: ", waste", FACE: ", stock"}
# The font's codes 1-4 are the suits. Of its other signs, only these are worth hearing.
_SIGNS = {code + 1: " of %s " % suit for code, suit in enumerate(_SUITS)}
_SIGNS.update({5: "unlimited", 8: "10", 12: "unseen", 19: " stars "})


def spoken(navigator: Navigator) -> dict[str, object]:
    """The screen's message, what the cursor is on, and the name and box of each target."""
    screen = navigator.screen()
    state = navigator.state
    on_table = navigator.on_table()
    offered = [target for target in targets_of(screen) if target[0]]
    names = [_name(navigator, target) for target in offered]
    choice = state.cursor if on_table else screen.choice
    lit = [name for name, target in zip(names, offered) if target[2] == choice]
    if on_table and state.options:
        lit = [_say(state.options[state.choice][0])]
    return {
        "message": _message(state) if on_table else ", ".join(_words(navigator.scene)),
        "cursor": lit[-1] if lit else "",
        "targets": [(name,) + target[1][:4] for name, target in zip(names, offered)],
    }


def _name(navigator: Navigator, target: Target) -> str:
    """Its label, and then whatever else is written on it, such as a setting's value."""
    label, box, stop, _ = target
    state = navigator.state
    if not navigator.on_table() or stop is None:
        label = _say(label)
        more = [words for words in _words(navigator.scene, box) if words not in label]
        more += _switch(navigator, stop)
        return " ".join(more if more and more[0].startswith(label) else [label] + more)
    if stop == STOCK:
        return f"{label}, {state.game.stock_count()} left"
    name = _card(state.game.cards[place_at(state.game, stop)])
    return (
        name[0].upper() + name[1:] + _PILES.get(stop, "") + ", selected" * (stop == state.selected)
    )


def _switch(navigator: Navigator, row: int | None) -> list[str]:
    """A phone draws a setting's On or Off with no word."""
    screen: Any = navigator.screen()
    if navigator.scene.layout.tall and screen.name == "settings" and row is not None:
        return [word for word in ("On", "Off") if word == screen.value(row)]
    return []


def _message(state: TableState) -> str:
    game = state.game
    message = state.message()[0].replace("\n", ". ")
    if not message and game.waste_top() >= 0:
        message = f"Waste: {_card(game.cards[game.waste_top()])}"
    return _say(message)


def _words(scene: Scene, box: Item | None = None) -> list[str]:
    """The texts on the screen, or those that lie within a box."""
    words = []
    for layer in scene.layers:
        for left, top, right, bottom, _, text, _ in layer:
            within = not box or (
                box[0] <= left and right <= box[2] and box[1] <= (top + bottom) // 2 < box[3]
            )
            if within and isinstance(text, bytes):
                words.append(_say(text.decode()))
    return list(filter(None, words))


def _card(card: int) -> str:
    return f"{_RANKS[card >> 2]} of {_SUITS[card & 3]}"


def _say(text: str) -> str:
    words = [letter if " " <= letter != "\x7f" else _SIGNS.get(ord(letter), " ") for letter in text]
    return " ".join("".join(words).split())
