"""The player takes up other controls. It is borrowed."""

from __future__ import annotations

from micropython import const

from pyramid.ui import catalog

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.ui.navigator import Navigator


def use_controls(navigator: Navigator, controls: int) -> None:
    """Have the screen put its prompts and rows in their terms. A question is left as it is."""
    before = navigator.platform.controls
    navigator.platform.controls = controls
    if controls != before and not navigator.screen().is_asking():
        reopen(navigator)
        if navigator.name == "settings":  # which has other rows now
            navigator.trail[-1][2] = -1


def reopen(navigator: Navigator) -> None:
    """Have the screen that is showing loaded afresh."""
    navigator.advice.cancel()
    navigator.clear()
    if navigator.trail and navigator.trail[-1][0] is catalog.victory:
        navigator.trail[-1][1] = (False,)  # it has been celebrated
