import functools
from pathlib import Path

from typer.testing import CliRunner

from host_tools.cli.main import app
from host_tools.packs import read_records
from host_tools.packs.lines import canonical_line
from host_tools.packs.writer import Entry, encode_pack
from host_tools.system.errors import UserError
from host_tools.system.paths import DRIVE
from pyramid.core.cards import card_name, deal_cards
from pyramid.core.deals.pack import pack_name
from pyramid.core.rules import DRAW, RECYCLE, removal

SAMPLES = Path(__file__).parent  # as a shelf, it has a pack of each version
SAMPLE = SAMPLES / "version1.pack"
SAMPLE_NAME = "Grand-père's 90"  # of version 3's


def shipped_path(passes):
    return DRIVE / "packs" / pack_name(passes)


@functools.cache
def shipped(passes):
    return list(read_records(shipped_path(passes)))


@functools.cache
def _entry(deal, grade):
    return Entry(deal, grade, canonical_line(deal_cards(deal))[1])


def small_pack(count, name="", skip=0, grade=None):
    """So many of the three-pass deals, as a file's bytes."""
    records = [record for record in shipped(3) if grade in (None, record.grade)]
    entries = [_entry(record.deal, record.grade) for record in records[skip : skip + count]]
    return encode_pack(entries, 3, name=name)


def facts(record):
    return record.deal, record.grade, record.fewest_passes, record.line


def run(*arguments, stdin=None):
    """Run a command. As in `main`, a UserError ends as a message; nothing else may escape."""
    result = CliRunner().invoke(app, list(map(str, arguments)), input=stdin)
    if not isinstance(result.exception, UserError | SystemExit | None):
        raise result.exception
    refusal = str(result.exception) if isinstance(result.exception, UserError) else ""
    result.messages = result.stderr + refusal
    return result


def parse_moves(cards, names):
    place = {card_name(card): at for at, card in enumerate(cards)}
    turns = {"draw": DRAW, "recycle": RECYCLE}
    return [turns.get(name) or removal(place[name[:2]], place[name[-2:]]) for name in names]
