"""Saves as the page holds them: base64 of a backup, or of a board's nvm.

A backup is also a whole nvm, with a checksum over every byte, so that is what the page stores.
"""

from __future__ import annotations

import binascii

from pyramid.core import ledger
from pyramid.core.deals import Dealer
from pyramid.core.deals.levels import LEVELS
from pyramid.core.play.daily import days_won
from pyramid.core.play.packs import keys, wins
from pyramid.core.saves import reader
from pyramid.core.saves.journal import BEGIN, CODES, END, HEADER, Journal
from pyramid.core.session import Session
from pyramid.ui.drawing.words import count_words, game_words

_NVM_BYTES = 4096


def nvm_of(save: str) -> bytearray:
    """What is no base64, or is too long, gives a blank one."""
    try:
        data = binascii.a2b_base64(save)
    except ValueError:
        data = b""
    if len(data) > _NVM_BYTES:
        data = b""
    return bytearray(data + b"\xff" * (_NVM_BYTES - len(data)))


def text_of(data: bytes | bytearray) -> str:
    return binascii.b2a_base64(data).decode().strip()


def examine(save: str, packs: str) -> dict[str, str]:
    """Its `fault`, if any; a `backup` of as much as can be read; and what that `holds`."""
    nvm = nvm_of(save)
    journal = Journal(nvm)
    is_readable = reader.read_journal(journal)
    if journal.version > HEADER[4]:
        return {"fault": "newer"}
    if not is_readable:
        return {"fault": "damaged" if nvm[:4] == HEADER[:4] else "foreign"}
    strays = set(nvm[len(HEADER) : journal.end]) - set(CODES + BEGIN + END)
    is_whole = not (journal.torn or strays) and reader.unpack(journal.snapshot)[1]
    session = Session(Dealer(packs))
    session.open(nvm, True, None)
    return {
        "fault": "" if is_whole else "damaged",
        "backup": text_of(session.saver.export()),
        "holds": "%s, with %s" % (_game(session), ", ".join(earnings(session)) or "no wins yet"),
    }


def earnings(session: Session) -> list[str]:
    """What has been won, in words."""
    rows = [ledger.stats_row(p, open_rules) for p in ledger.PASS_SETTINGS for open_rules in (0, 1)]
    counts = (
        (sum([session.values[row + ledger.WON] for row in rows]), "win", "wins"),
        (sum([session.stars(level + 1) for level in range(LEVELS)]), "star", "stars"),
        (days_won(session), "day won", "days won"),
        (
            sum([wins(session.values, key) for key in keys(session.values)]),
            "win in a pack",
            "wins in packs",
        ),
        (int(bool(session.values[ledger.TOP_RUNS])), "best run", ""),
    )
    return [count_words(*count) for count in counts if count[0]]


def _game(session: Session) -> str:
    game = session.game
    if session.mode in (ledger.FREE, ledger.PACK):
        name = "deal %d" % game.deal if game.deal else "a typed deck"
    else:
        name = game_words(session.mode, session.number)
        name = "the deal of " + name if session.mode == ledger.DAILY else name.lower()
    return "%s after %s" % (name, count_words(game.moves, "move", "moves"))
