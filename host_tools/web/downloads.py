"""The site's list of downloads, with what to do instead where this build lacks one."""

import html

from host_tools.device.commands.image import REPLACES_FILES
from host_tools.device.commands.release import CHECKSUMS, NOTICES, Offer, Release
from host_tools.device.installer.download import OFFICIAL, image_url
from pyramid.hardware import boards

FOLDER = "downloads"
SOURCE = "pyramid-source.zip"

_LIST = """<p>A <b>UF2</b> is the whole install: hold BOOTSEL, plug the board in, and drag the file
onto it. {replaces} A <b>ZIP</b> is for a board that has CircuitPython already: unpack it onto
CIRCUITPY.</p>
<dl>
{rows}
<dt>For all of them</dt><dd>{extras}</dd>
</dl>
<h3 id="tools">The PC tools and the source</h3>
<p>They play, flash, test and back up, and make packs. With Python 3.11 or later, download
{source} and install it, which gives you the <code>pyramid</code> command:</p>
<pre><code>python3 -m venv tools
tools/bin/pip install {name}
tools/bin/pyramid play</code></pre>
<p>On Windows, write <code>py</code> for <code>python3</code> and <code>tools\\Scripts\\</code> for
<code>tools/bin/</code>. <a href="{top}guide/docs/installing.html#the-pc-tools">More about
installing</a>.</p>
"""


def listing(release: Release, top: str) -> str:
    """As HTML, for a page from which `top` leads to the site's root."""

    def link(name: str, words: str) -> str:
        return f'<a href="{top}{FOLDER}/{name}" download>{html.escape(words)}</a>'

    rows = []
    for board, profile in boards.PROFILES.items():
        links = [
            link(offer.name, f"UF2 for {offer.model.title}" if offer.model else "ZIP")
            for offer in release.written
            if offer.board == board
        ]
        rows.append(f'<dt id="{board}">{html.escape(profile.title)}</dt><dd>{" ".join(links)}</dd>')
        if lacking := [offer for offer in release.missing if offer.board == board]:
            rows.append(f'<dd class="small">{_instead(lacking)}</dd>')
    return _LIST.format(
        replaces=html.escape(REPLACES_FILES),
        rows="\n".join(rows),
        extras=f"{link(CHECKSUMS, 'Checksums')} {link(NOTICES, 'Licences')}",
        source=link(SOURCE, SOURCE),
        name=SOURCE,
        top=top,
    )


def _instead(lacking: list[Offer]) -> str:
    links = [
        f'<a href="{image_url(model.board_id, OFFICIAL)}" rel="noreferrer">'
        f"{html.escape(model.title)}</a>"
        for offer in lacking
        if (model := offer.model)
    ]
    return (
        f"This site has no UF2 for {', '.join(links)}. The link gives Adafruit's CircuitPython: "
        "drag that onto the board as you would the UF2, and then use the ZIP."
    )
