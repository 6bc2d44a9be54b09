"""A phone is turned, or its page changes height."""

from pyramid.ui.app import App
from pyramid.ui.drawing.scene import Scene
from pyramid.ui.remote.service import reopen


def reshape(app: App) -> None:
    """Lay out the screen that is showing afresh, at the platform's new size."""
    navigator = app.navigator
    reopen(navigator)
    navigator.state.carried = []
    navigator.state.floor = 0
    app.scene = navigator.scene = Scene(app.platform)
