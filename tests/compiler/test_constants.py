import pytest

from host_tools.compiler.constants import inline_constants
from pyramid.core.ledger import LAMP
from pyramid.core.rules import DRAW


def test_constants_are_written_out_and_every_line_keeps_its_number():
    text = (
        "from pyramid.core import ledger as at\n"
        "from pyramid.core.rules import (\n    DRAW as TURN,\n    removal,\n)\n"
        "found = ('é', -TURN, at.LAMP, removal(1, 0))\n"
    )
    inlined = inline_constants("script", text)
    assert inlined.split("\n")[5] == f"found = ('é', -({DRAW}), ({LAMP}), removal(1, 0))"
    before, after = {}, {}
    exec(text, before)
    exec(inlined, after)
    assert before["found"] == after["found"]
    assert "TURN" not in after


def test_only_the_cores_public_constants_stay_defined():
    assert "DRAW = " in inline_constants("pyramid.core.rules", "DRAW = 0xFFE\n")
    assert inline_constants("pyramid.ui.layout", "WASTE = 28\nx = WASTE\n") == "\nx = (28)\n"


def test_a_constant_that_is_assigned_to_is_refused():
    with pytest.raises(SyntaxError, match="constant"):
        inline_constants("script", "from pyramid.core.rules import DRAW\ndef f():\n    DRAW = 1\n")
