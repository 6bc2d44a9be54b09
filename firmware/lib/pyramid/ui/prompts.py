"""Prompts, in the names of the controls that this player has."""

from __future__ import annotations

from micropython import const

from pyramid.core.ledger import LEFT_HANDED
from pyramid.ui.drawing.words import LEFT_SIGN, RIGHT_SIGN
from pyramid.ui.platform import BUTTONS, KEYS, OWN, SWAPPED, TAPS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.ui.screen import Stage


def says(stage: Stage, by_buttons: str, by_touch: str = "") -> str:
    """One of the two. In the first, a name in braces is a button's, or that of a gesture below."""
    platform = stage.platform
    if platform.controls == TAPS:
        return by_touch
    labels = ["Up", "Down", LEFT_SIGN, RIGHT_SIGN, "A", "B", "Select", "Start"]
    if platform.controls == OWN:
        labels[6:] = list(platform.labels)
        if stage.session.get(LEFT_HANDED):
            labels = [labels[button] for button in SWAPPED]
    up, down, _, _, a, _, select, _ = labels
    gestures = ["Hold " + up, "Hold " + down, "Hold " + a, down + "+" + select]
    if platform.controls == KEYS:
        labels[4:] = ["Enter", "B", "U", "Esc"]
        gestures = ["Press H", "Press T", "Press F", "Ctrl+Y"]
    names = BUTTONS + ("hint", "tracker", "finish", "redo")
    return by_buttons.format(**dict(zip(names, labels + gestures)))
