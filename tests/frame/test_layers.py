"""Imports run one way, and the screens reach the ledger only through the session."""

import ast
import graphlib
from pathlib import Path

import pytest

import host_tools
from host_tools.system import paths

# Each layer's modules and folders, from the bottom up.
LAYERS = [
    "core",
    "ui.platform ui.sound",
    "ui.drawing ui.tall.layout ui.tall.widgets",
    "ui.screen ui.prompts ui.catalog ui.table ui.screens ui.journey ui.tall",
    "ui.navigator",
    "ui.power ui.buttons",
    "ui.app ui.remote ui.tall.turning",
    "hardware",
]


def named_in(nodes):
    for node in nodes:
        match node:
            case ast.Import(names=names):
                yield from ((alias.name,) for alias in names)
            case ast.ImportFrom(module=module, names=names):
                yield from ((f"{module}.{alias.name}", module) for alias in names)


def at_load(tree):
    return tree.body


def imports(sources, nodes=ast.walk):
    """For each module, those of the others that it imports."""
    return {
        name: {
            next((m for m in guesses if m in sources), name)
            for guesses in named_in(nodes(ast.parse(text)))
        }
        - {name}
        for name, text in sources.items()
    }


def sources_under(folder):
    return {
        ".".join(path.relative_to(folder.parent).with_suffix("").parts).removesuffix(
            ".__init__"
        ): path.read_text("utf-8")
        for path in folder.rglob("*.py")
    }


def layer(module):
    """A module that is named goes by that, and not by its folder."""
    return max(
        (len(name), number)
        for number, names in enumerate(LAYERS)
        for name in names.split()
        if f"{module}.".startswith(f"pyramid.{name}.")
    )[1]


def upward(graph):
    return [(a, b) for a, used in graph.items() for b in used if layer(b) > layer(a)]


def circle(graph):
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        return error.args[1]
    return None


def test_no_firmware_module_imports_a_higher_layer():
    assert upward(imports(sources_under(paths.LIBRARY))) == []


def test_no_firmware_modules_load_each_other():
    """Within a layer, code may borrow what names it in its types, as the session does its modes."""
    assert circle(imports(sources_under(paths.LIBRARY), at_load)) is None


def test_no_imports_of_the_pc_tools_run_in_a_circle():
    assert circle(imports(sources_under(Path(host_tools.__file__).parent))) is None


def test_no_test_imports_a_benchmark():
    sources = sources_under(Path(__file__).parents[1])
    names = {guess[0] for text in sources.values() for guess in named_in(ast.walk(ast.parse(text)))}
    assert [name for name in names if name.startswith("benchmarks")] == []


def test_only_the_core_indexes_the_ledger():
    users = [
        name
        for name, text in sources_under(paths.LIBRARY).items()
        if any(getattr(node, "attr", "") == "values" for node in ast.walk(ast.parse(text)))
    ]
    assert users and all(name.startswith("pyramid.core.") for name in users)


def test_no_two_of_the_pc_tools_import_each_other():
    graph = {}
    for name, used in imports(sources_under(Path(host_tools.__file__).parent)).items():
        tool = name.split(".")[:2][-1]
        graph.setdefault(tool, set()).update({m.split(".")[:2][-1] for m in used} - {tool})
    assert circle(graph) is None


@pytest.mark.parametrize(
    "line",
    [
        "import pyramid.ui.app",
        "if TYPE_CHECKING:\n    from pyramid.ui.app import App",
        "def f():\n    from pyramid.ui import app",
        "with Borrowed():\n    from pyramid.ui.app import App",
    ],
)
def test_each_way_of_importing_is_seen(line):
    graph = imports({"pyramid.core.a": line, "pyramid.ui.app": "from pyramid.core.a import b"})
    assert upward(graph) == [("pyramid.core.a", "pyramid.ui.app")]
    assert circle(graph)
