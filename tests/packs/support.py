import functools
from pathlib import Path

from typer.testing import CliRunner

from host_tools.cli.main import app
from host_tools.packs import read_records
from host_tools.system.errors import UserError
from host_tools.system.paths import DRIVE
from pyramid.core.cards import card_name
from pyramid.core.deals.pack import pack_name
from pyramid.core.rules import DRAW, RECYCLE, removal

SAMPLE = Path(__file__).with_name("version1.pack")


def shipped_path(passes):
    return DRIVE / "packs" / pack_name(passes)


@functools.cache
def shipped(passes):
    return list(read_records(shipped_path(passes)))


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
