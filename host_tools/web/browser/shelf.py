"""The page's shelf: checks a pack that comes in, and lists those that are there.

Every pack on it has its name inside, so that its bytes are all that a link has to carry.
"""

from __future__ import annotations

import time

from host_tools.packs.seals import named
from host_tools.packs.whole import WholePack
from pyramid.core.deals.shelf import MOST, Shelved, name_of, number_of, shelved
from pyramid.core.play.packs import rules_words, tally
from pyramid.ui.drawing.words import count_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pyramid.core.session import Session

SHELF = "/game/shelf/"
MOST_BYTES = 65_536  # of a pack. shelf.js refuses a larger one unread.

_FOLDER, _ARRIVED = "/", "arrived"  # where shelf.js puts a file to be checked


def file_of(name: str) -> str:
    """A pack replaces one of the same name."""
    return "%08x.pack" % number_of(name)


def listed(session: Session | None) -> list[dict[str, object]]:
    rows: list[dict[str, object]] = []
    for entry in sorted(shelved(SHELF, MOST_BYTES), key=lambda entry: entry.name.lower()):
        about = "It is " + entry.problem
        if entry.key:
            won = tally(session, entry) if session else count_words(entry.count, "deal", "deals")
            about = "%s. %s" % (won, rules_words(entry.rules))
        file = entry.path[len(SHELF) :]
        rows.append({"file": file, "name": entry.name, "key": entry.key, "about": about})
    return rows


class Check:
    """As `pack verify`, a little at a time. A sound pack is left in place, with its name in it."""

    def __init__(self, file_name: str) -> None:
        self._steps = self._check(file_name)

    def go_on(self, until_ns: int) -> dict[str, object]:
        """Its `fault`; or its `name`, `file` and more; or so far, the `percent` that is done."""
        try:
            while True:
                news = next(self._steps)
                if "percent" not in news or time.time_ns() >= until_ns:
                    return news
        except UnicodeError:
            return {"fault": "damaged"}
        except ValueError as error:
            return {"fault": str(error)}

    def _check(self, file_name: str) -> Iterator[dict[str, object]]:
        path = _FOLDER + _ARRIVED
        pack = WholePack(path)
        try:
            name = name_of(pack.name, file_name)
            for done, _ in enumerate(pack.records(replayed=True)):
                yield {"percent": 100 * done // (sum(pack.counts) or 1)}
        finally:
            pack.close()
        with open(path, "rb") as old:
            data = named(old.read(), name)
        with open(path, "wb") as new:
            new.write(data)
        entry = Shelved(_FOLDER, _ARRIVED, 0)
        if entry.problem:
            raise ValueError(entry.problem)
        others = [e for e in shelved(SHELF) if e.key and e.path != SHELF + file_of(name)]
        yield {
            "name": name,
            "file": file_of(name),
            "key": entry.key,
            "deals": entry.count,
            "rules": rules_words(entry.rules),
            "full": MOST if len(others) >= MOST else 0,
        }
