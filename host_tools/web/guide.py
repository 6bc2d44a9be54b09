"""The build guide as pages of the site, with the pictures and files that it links to."""

import html
import posixpath
import re

from markdown_it import MarkdownIt

from host_tools.device.commands.release import Release
from host_tools.web import downloads, project

_STARTS = ("docs/build.md", "docs/installing.md", "enclosure/board/pictures/assembled.png")
_DOWNLOADS = "guide/downloads.html"
_LINK = re.compile(r'(href|src)="([^":#]+)(#[^"]*)?"')
_DOWNLOAD = re.compile(r"(<a [^>]*>)?(<code>(pyramid-[\w-]+\.(?:uf2|zip))</code>)(?(1)</a>)")
_HEADING = re.compile(r"<(h[1-6])>(.*?)</\1>")
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="{top}icon-192.png">
<link rel="stylesheet" href="{top}guide.css">
<nav><a href="{top}">Back to the game</a> <a href="{top}{downloads}">Downloads</a></nav>
<main>
{body}</main>
</html>
"""


def pages(release: Release) -> dict[str, bytes]:
    """By their paths in the site. They keep their places under guide/, so that links hold."""
    sources = project.files()
    listing = "<h1>Downloads</h1>\n" + downloads.listing(release, "../")
    files = {_DOWNLOADS: _framed("Downloads", listing, "../")}
    wanted = list(_STARTS)
    for name in wanted:  # it grows as links are found
        if name not in sources:
            files[f"guide/{name}.zip"] = project.archive(name, posixpath.basename(name))
        elif name.endswith(".md"):
            text, top = sources[name].read_text("utf-8"), "../" * (name.count("/") + 1)
            body = _followed(_rendered(text), posixpath.dirname(name), wanted)
            title = text.partition("\n")[0].lstrip("# ")
            files[f"guide/{_served(name)}"] = _framed(title, _offered(body, release, top), top)
        else:
            files[f"guide/{name}"] = sources[name].read_bytes()
    return files


def _served(name: str) -> str:
    """A page is served as HTML, and a folder as a ZIP."""
    stem, suffix = posixpath.splitext(name)
    return stem + {".md": ".html", "": ".zip"}.get(suffix, suffix)


def _framed(title: str, body: str, top: str) -> bytes:
    return _PAGE.format(title=html.escape(title), top=top, downloads=_DOWNLOADS, body=body).encode()


def _rendered(text: str) -> str:
    def anchor(heading: re.Match[str]) -> str:
        words = html.unescape(re.sub("<.*?>", "", heading[2])).lower()
        slug = re.sub(r"[^\w\- ]", "", words).replace(" ", "-")
        return f'<{heading[1]} id="{slug}">{heading[2]}</{heading[1]}>'

    return _HEADING.sub(anchor, MarkdownIt("commonmark").enable("table").render(text))


def _followed(body: str, folder: str, wanted: list[str]) -> str:
    """With its links as the site has them. What they lead to is added to `wanted`."""

    def follow(link: re.Match[str]) -> str:
        target = posixpath.normpath(posixpath.join(folder, link[2]))
        if target not in wanted:
            wanted.append(target)
        return f'{link[1]}="{_served(link[2])}{link[3] or ""}"'

    return _LINK.sub(follow, body)


def _offered(body: str, release: Release, top: str) -> str:
    """With each download that it names as a link to the file, or else to the list of them."""
    at_hand = {downloads.SOURCE, *(offer.name for offer in release.written)}
    boards = {offer.name: f"#{offer.board}" for offer in release.missing}

    def offer(found: re.Match[str]) -> str:
        words, name = found[2], found[3]
        if name in at_hand:
            return f'<a href="{top}{downloads.FOLDER}/{name}" download>{words}</a>'
        return f'<a href="{top}{_DOWNLOADS}{boards.get(name, "")}">{words}</a>'

    return _DOWNLOAD.sub(offer, body)
