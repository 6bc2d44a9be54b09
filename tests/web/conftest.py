"""The site in Chromium. If that or MicroPython is absent, tests skip unless they are required."""

import os

import pytest

from harness.browser import chromium, find_chromium, served
from host_tools.remote.link import Reply
from host_tools.web import runtime
from host_tools.web.site import write_site

PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}


def need(there, reason):
    if not there:
        (pytest.fail if os.environ.get("PYRAMID_REQUIRE_BROWSER") == "1" else pytest.skip)(reason)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    need(runtime.folder().is_dir(), "needs MicroPython: run `pyramid web build/web` once")
    folder = tmp_path_factory.mktemp("host") / "pyramid"
    write_site(folder)
    return folder


@pytest.fixture(scope="module")
def address(site):
    with served(site.parent) as root:
        yield f"{root}pyramid/"


@pytest.fixture(scope="module")
def browser():
    need(find_chromium(), "needs Chromium on the PATH")
    with chromium() as running:
        yield running


class Tab:
    def __init__(self, context, address):
        self.page, self.address = context.new_page(), address

    def open(self, link=""):
        self.page.goto(self.address + link)
        self.page.wait_for_selector("#cover", state="hidden")
        return self

    def do(self, *lines):
        return [self.page.evaluate("line => pyramid.request(line)", line) for line in lines][-1]

    def point(self, x, y):
        """Where a pixel of the game's screen is on the page."""
        box = self.page.locator("canvas").bounding_box()
        scale = box["width"] / self.size()[0]
        return box["x"] + (x + 0.5) * scale, box["y"] + (y + 0.5) * scale

    def size(self):
        return tuple(self.page.locator("canvas").evaluate("c => [c.width, c.height]"))

    def request(self, command):
        """With this it is a `Link`, for a `Player`."""
        return Reply(self.do(command))


@pytest.fixture
def tab(browser, address):
    """Opens tabs. Like ones share their storage. No tab may err or call another host."""
    contexts, faults = {}, []

    def new(device=DESKTOP, script="", at=address, **options):
        key = str(device), script, str(options)
        if key not in contexts:
            context = contexts[key] = browser.new_context(**device, **options)
            context.set_default_timeout(120_000)
            context.add_init_script(script)
            context.on("weberror", lambda error: faults.append(error.error))
            own = ("http://127.0.0.1:", "blob:")
            context.on("request", lambda r: r.url.startswith(own) or faults.append(r.url))
        return Tab(contexts[key], at)

    yield new
    for context in contexts.values():
        context.close()
    assert not faults
