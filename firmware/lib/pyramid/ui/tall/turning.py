"""A phone is turned, or its page changes height."""

from pyramid.ui import catalog
from pyramid.ui.app import App
from pyramid.ui.drawing.scene import Scene


def reshape(app: App) -> None:
    """Lay out the screen that is showing afresh, at the platform's new size."""
    navigator = app.navigator
    navigator.advice.cancel()
    navigator.clear()
    navigator.state.carried = []
    navigator.state.floor = 0
    if navigator.trail and navigator.trail[-1][0] is catalog.victory:
        navigator.trail[-1][1] = (False,)  # it has been celebrated
    app.scene = navigator.scene = Scene(app.platform)
