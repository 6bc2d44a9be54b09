"""The site in Chromium. If that or MicroPython is absent, tests skip unless they are required."""

import base64
import io
import os
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from harness import browser as browsing
from harness.browser import chromium, find_chromium, served
from host_tools.web import runtime
from host_tools.web.site import write_site

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
_UNTIL = """async (wanted) => {
  let state;
  for (let tries = 0; tries < 600; tries++) {
    state = await pyramid.request("state");
    if (Object.entries(wanted).every(([key, value]) => state[key] === value)) return;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  throw new Error(JSON.stringify(state));
}"""


def from_data_url(url):
    return Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))).convert("RGB")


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


class Tab(browsing.Tab):
    def place(self):
        state = self.do("state")
        return state["deal"], state["moves"]

    def until(self, **wanted):
        """Wait for the game's state, which follows a click or a link a moment later."""
        self.page.evaluate(_UNTIL, wanted)
        return self.do("state")

    def stored(self, key=""):
        return self.page.evaluate("key => localStorage.getItem(key)", "pyramid.save" + key)

    def store(self, save, key=""):
        """From a page of the site that runs no game."""
        self.page.goto(self.address + "guide/downloads.html")
        self.page.evaluate("given => localStorage.setItem(...given)", ["pyramid.save" + key, save])
        return self

    def says(self, part, words):
        expect(self.page.locator(part)).to_contain_text(re.compile(words), timeout=30_000)


@pytest.fixture
def tab(browser, address):
    """Opens tabs. Like ones share their storage. No tab may err or call another host."""
    contexts, faults = {}, []

    def new(device=DESKTOP, script="", at=address, **options):
        key = str(device), script, str(options)
        if key not in contexts:
            context = contexts[key] = browser.new_context(**device, **options)
            context.set_default_timeout(60_000)
            context.add_init_script(script)
            context.on("weberror", lambda error: faults.append(error.error))
            own = ("http://127.0.0.1:", "blob:")
            context.on("request", lambda r: r.url.startswith(own) or faults.append(r.url))
        return Tab(contexts[key], at)

    yield new
    for context in contexts.values():
        context.close()
    assert not faults
