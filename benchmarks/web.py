"""`make bench-web`: what the site downloads, how soon it answers, and its memory.

It needs an idle machine.
"""

import random
import statistics
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, Page

from benchmarks.device.figures import Figure, timing
from benchmarks.hosting import Host
from harness.browser import PHONE, Tab, chromium, find_chromium, served
from harness.player import Player, packed_deal, winning_moves
from harness.random_play import random_commands
from host_tools.web.site import write_site

_VISITS = 5
_COMMANDS = 5000
_SLOW_LINK = {"offline": False, "latency": 150, "downloadThroughput": 2e5, "uploadThroughput": 1e5}

# Notes when the canvas is first painted, and how soon after a finger goes down or comes up.
_STOPWATCH = """
window.waits = { pointerdown: [], pointerup: [] };
let last = null;
for (const type in waits) addEventListener(type, (event) => (last = event), true);
const put = CanvasRenderingContext2D.prototype.putImageData;
CanvasRenderingContext2D.prototype.putImageData = function (...image) {
  put.apply(this, image);
  window.firstPainted ??= performance.now();
  if (last) waits[last.type].push(performance.now() - last.timeStamp);
  last = null;
};
"""
# MicroPython's loader keeps its memory to itself.
_WATCH_MEMORY = """
const start = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (...given) => {
  const started = await start(...given);
  window.memory = started.instance.exports.memory;
  return started;
};
"""
_PLAY = "async (lines) => { for (const line of lines) await pyramid.request(line); }"


def _phone(browser: Browser, address: str) -> Tab:
    """A new visitor."""
    context = browser.new_context(**PHONE)
    context.add_init_script(_STOPWATCH + _WATCH_MEMORY)
    return Tab(context, address)


def _visit(tab: Tab) -> float:
    """The seconds to the table. It returns once the offline copy is whole."""
    tab.open().page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    return float(tab.page.evaluate("firstPainted")) / 1000


def _median(name: str, seconds: list[float], limit: float) -> Figure:
    detail = f"of {len(seconds)}, from {min(seconds):.2f} to {max(seconds):.2f}"
    return Figure(f"{name}, median", 1000 * statistics.median(seconds), "ms", 1000 * limit, detail)


def _loopback(browser: Browser, address: str) -> Iterator[Figure]:
    first, later = [], []
    for _ in range(_VISITS):
        tab = _phone(browser, address)
        first.append(_visit(tab))
        later.append(_visit(tab))
        tab.page.context.close()
    yield _median("First visit to the table", first, 1.2)
    yield _median("Later visit to the table", later, 0.8)


def _slow_link(browser: Browser, folder: Path) -> Iterator[Figure]:
    seconds, sent = [], []
    for _ in range(_VISITS):
        with Host(folder) as host:
            tab = _phone(browser, host.address)
            tools = tab.page.context.new_cdp_session(tab.page)
            tools.send("Network.enable")
            tools.send("Network.emulateNetworkConditions", _SLOW_LINK)
            seconds.append(_visit(tab))
            tab.page.context.close()
            sent.append(sum(host.sizes))
    yield Figure("All that a first visit downloads, most", max(sent) / 1000, "KB", 800)
    yield _median("First visit at 1.6 Mbit/s and 150 ms", seconds, 5)


def _taps(browser: Browser, address: str) -> Iterator[Figure]:
    """Play a game of each grade by taps, at about a quick player's pace."""
    tab = _phone(browser, address).open()
    player = Player(tab)
    tools = tab.page.context.new_cdp_session(tab.page)

    def tap(label: str) -> None:
        x, y = tab.point(*player.middle(label))
        for kind, points, ms in (("touchStart", [{"x": x, "y": y}], 70), ("touchEnd", [], 250)):
            tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            tab.page.wait_for_timeout(ms)

    for deal in (packed_deal(grade, 0) for grade in range(3)):
        player.do(f"start deal={deal} lesson=0")
        moves = list(winning_moves(deal))[:-2]
        for move in moves:
            for label in move.split("+") if move not in ("draw", "recycle") else [move.title()]:
                tap(label)
        assert player.do("state")["moves"] == len(moves)
    waits = tab.page.evaluate("waits")
    yield timing("Tap to painted canvas", waits["pointerup"], 95, 17)
    yield timing("Finger down to its target lit", waits["pointerdown"], 95, None)
    tab.page.context.close()


def _in_use(page: Page) -> tuple[int, int]:
    """The bytes of WebAssembly's memory, and of JavaScript's objects and buffers."""
    tools = page.context.new_cdp_session(page)
    tools.send("HeapProfiler.collectGarbage")
    heap = tools.send("Runtime.getHeapUsage")
    tools.detach()
    memory = page.evaluate("memory.buffer.byteLength")
    return memory, heap["usedSize"] + heap["backingStorageSize"]


def _memory(browser: Browser, address: str) -> Iterator[Figure]:
    page = _phone(browser, address).open().page
    lines = list(random_commands(random.Random(1), _COMMANDS))
    samples = []
    for start in range(0, _COMMANDS, 500):
        page.evaluate(_PLAY, lines[start : start + 500])
        samples.append(_in_use(page))
    for name, sizes in zip(("WebAssembly", "JavaScript"), zip(*samples, strict=True), strict=True):
        detail = "MB after each 500: " + " ".join(f"{size / 1e6:.1f}" for size in sizes)
        growth = (sizes[-1] - sizes[0]) / 1e6
        yield Figure(f"Growth over {_COMMANDS:,} commands: {name}", growth, "MB", 1, detail)


def _figures(browser: Browser, folder: Path) -> Iterator[Figure]:
    yield from _slow_link(browser, folder)
    with served(folder) as address:
        for row in (_loopback, _taps, _memory):
            yield from row(browser, address)


def main() -> None:
    if not find_chromium():
        sys.exit("The benchmark needs Chromium on the PATH.")
    missed = False
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        write_site(Path(folder))
        for figure in _figures(browser, Path(folder)):
            print(figure, flush=True)
            missed |= figure.missed
    sys.exit(missed)


if __name__ == "__main__":
    main()
