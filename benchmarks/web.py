"""`make bench-web`: how soon the site shows the table, and a press. It needs an idle machine."""

import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.device.figures import Figure, timing
from harness.browser import chromium, find_chromium, served
from harness.player import packed_deal, winning_moves
from host_tools.web.site import write_site

_VISITS = 5

# Notes when the canvas is first painted, and how long after each key it is painted again.
_STOPWATCH = """
window.waits = [];
let pressed = 0;
addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
const put = CanvasRenderingContext2D.prototype.putImageData;
CanvasRenderingContext2D.prototype.putImageData = function (...image) {
  put.apply(this, image);
  window.firstPainted ??= performance.now();
  if (pressed) waits.push(performance.now() - pressed);
  pressed = 0;
};
"""


def _visit(page: Page, address: str) -> float:
    page.goto(address)
    page.wait_for_selector("#cover", state="hidden")
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    return float(page.evaluate("firstPainted")) / 1000


def _presses(page: Page) -> list[float]:
    """Win a game by keys, at about a quick player's pace."""
    deal = packed_deal(1, 0)
    page.evaluate(f"pyramid.request('start deal={deal}')")

    def press(key: str) -> None:
        page.keyboard.press(key)
        page.wait_for_timeout(120)

    for move in list(winning_moves(deal))[:-2]:
        for card in move.split("+") if move not in ("draw", "recycle") else ["stock"]:
            while page.evaluate("pyramid.request('state')")["cursor"] != card:
                press("ArrowRight")
            press("Enter")
    return list(page.evaluate("waits"))


def main() -> None:
    if not find_chromium():
        sys.exit("The benchmark needs Chromium on the PATH.")
    first, later = [], []
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        write_site(Path(folder))
        with served(Path(folder)) as address:
            for _ in range(_VISITS):
                page = browser.new_context().new_page()
                page.add_init_script(_STOPWATCH)
                first.append(_visit(page, address))
                later.append(_visit(page, address))
                waits = _presses(page) if len(first) == _VISITS else []
                page.context.close()
    figures = [
        Figure(f"First visit to the table, median of {_VISITS}", statistics.median(first), "s", 5),
        Figure(f"Later visit to the table, median of {_VISITS}", statistics.median(later), "s", 3),
        timing("Key to painted canvas", waits, 95, 17),
    ]
    print(*figures, sep="\n")
    sys.exit(any(figure.missed for figure in figures))


if __name__ == "__main__":
    main()
