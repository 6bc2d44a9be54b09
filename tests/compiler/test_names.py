import ast

from host_tools.compiler.constants import is_internal
from host_tools.compiler.names import (
    is_private,
    shorten_parameters,
    shorten_private_names,
    unname_strings,
)
from host_tools.paths import LIBRARY

SOURCE = """
_TABLE = (3, 'é_TABLE')
class _Box:
    def __init__(self, size, _=0):
        self._size = size
    def _grown(self, by):
        return [(lambda by: by + self._size)(by) for _ in _TABLE], by, _TABLE[1]
found = _Box(2)._grown(5)
"""
MODULES = {
    "pyramid." + ".".join(path.relative_to(LIBRARY).with_suffix("").parts): ast.parse(
        path.read_text()
    )
    for path in LIBRARY.rglob("*.py")
}


def nodes(tree, kind):
    return [node for node in ast.walk(tree) if isinstance(node, kind)]


def test_shortened_source_does_the_same_on_the_same_lines():
    short = unname_strings(shorten_parameters(shorten_private_names(SOURCE)))
    assert ".decode()" in short
    before, after = {}, {}
    exec(SOURCE, before)
    exec(short, after)
    assert before["found"] == after["found"] == ([7, 7], 5, "é_TABLE")
    assert short.count("\n") == SOURCE.count("\n")
    assert not any(name in short for name in ("_Box", "_grown", "size", "by"))


def test_no_private_name_of_the_firmware_is_reached_from_another_module():
    classes = {c.name: (m, c) for m, tree in MODULES.items() for c in nodes(tree, ast.ClassDef)}
    for module, tree in MODULES.items():
        attributes = [a for a in nodes(tree, ast.Attribute) if is_private(a.attr)]
        assert all(ast.unparse(a.value) == "self" for a in attributes), module
        assert not any(is_private(alias.name) for alias in nodes(tree, ast.alias)), module
        for base in (ast.unparse(b) for c in nodes(tree, ast.ClassDef) for b in c.bases):
            home, parent = classes.get(base, (module, None))
            if home != module:
                names = [a.attr for a in nodes(parent, ast.Attribute)]
                names += [f.name for f in nodes(parent, ast.FunctionDef)]
                assert not any(map(is_private, names)), base


def test_no_internal_function_is_called_with_a_keyword():
    internal = [tree for module, tree in MODULES.items() if is_internal(module)]
    ours = {d.name for t in internal for d in nodes(t, ast.FunctionDef | ast.ClassDef)}
    ours.remove("play")  # audioio's, as well as ours
    for tree in MODULES.values():
        for call in nodes(tree, ast.Call):
            name = ast.unparse(call.func).rpartition(".")[2]
            assert not (call.keywords and name in ours), ast.unparse(call)
