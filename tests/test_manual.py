"""The manual's links, commands and keys are those of the product."""

import re
from pathlib import Path

import pytest
import typer

from host_tools.cli.main import app
from host_tools.web import project
from pyramid.hardware.keys import KEYS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def links(page):
    return re.findall(r'(?:\]\(|src=")([^)":]+)[)"]', page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_every_link_leads_to_its_page_and_heading(page):
    for link in links(page):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists() and (not anchor or anchor in anchors(target)), link


def test_the_readme_leads_to_every_page():
    assert {ROOT / link for link in links(PAGES[0])} >= set(PAGES[1:])


def test_the_code_names_only_pages_that_exist():
    sources = [path for path in project.files().values() if path.suffix in (".py", ".js", ".html")]
    text = "".join(path.read_text("utf-8") for path in sources)
    named = set(re.findall(r"docs/([\w-]+)\.(?:md|html)", text))
    assert named and named <= {page.stem for page in PAGES}


@each_page
def test_every_command_and_option_that_is_shown_exists(page):
    code = "\n".join(re.findall(r"`+([^`]+)`+", page.read_text("utf-8")))
    for line in re.findall(r"(?:^|[|&] |\(|; )pyramid ([a-z][^#|&;)\n]*)", code, re.MULTILINE):
        command, words = typer.main.get_command(app), line.split()
        while words and hasattr(command, "commands"):
            command = command.commands[words.pop(0)]
        options = {"--help", *(name for each in command.params for name in each.opts)}
        assert {word for word in words if word.startswith("--")} <= options, line


def test_every_key_of_the_settings_is_described():
    table = (ROOT / "docs/boards.md").read_text("utf-8").partition("| `PYRAMID_` |")[2]
    assert [key for key in KEYS.split() if f"`{key}`" not in table] == []
