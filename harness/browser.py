"""A served site and a Chromium to open it in, for the benchmark and the tests."""

import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from host_tools.remote.link import Reply
from host_tools.web.serve import server

# Chromium is to talk to the site alone.
_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)


@contextmanager
def served(folder: Path) -> Iterator[str]:
    """The folder's address, on loopback."""
    with server(folder, 0) as running:
        threading.Thread(target=running.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{running.server_port}/"
        finally:
            running.shutdown()


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=_FLAGS)
        try:
            yield browser
        finally:
            browser.close()


class Tab:
    """The game in a page. It is a `Link`, for a `Player`."""

    def __init__(self, context: BrowserContext, address: str) -> None:
        self.page, self.address = context.new_page(), address

    def open(self, link: str = "") -> Self:
        self.page.goto(self.address + link)
        self.page.wait_for_selector("#cover", state="hidden")
        return self

    def do(self, *lines: str) -> dict[str, Any]:
        replies: list[dict[str, Any]]
        replies = [self.page.evaluate("line => pyramid.request(line)", line) for line in lines]
        return replies[-1]

    def request(self, command: str) -> Reply:
        return Reply(self.do(command))

    def power(self) -> None:
        self.do("power")

    def close(self) -> None:
        self.page.close()

    def point(self, x: int, y: int) -> tuple[float, float]:
        """Where a pixel of the game's screen is on the page."""
        box = self.page.locator("canvas").bounding_box()
        assert box
        scale = box["width"] / self.size()[0]
        return box["x"] + (x + 0.5) * scale, box["y"] + (y + 0.5) * scale

    def size(self) -> list[int]:
        return list(self.page.locator("canvas").evaluate("c => [c.width, c.height]"))
