"""Makes the firmware use fewer distinct names.

The chip keeps each distinct name in its heap for good, in tables that double in size: the 631st
name costs 4 KB. Every module's private names, which start with one underscore, become the same few.
So a class that is inherited from in another module must have none; a test sees to that.
"""

import ast
from collections.abc import Iterator

from host_tools.compiler.edits import Edit, edited, replace

_LONGEST_NAME = 10  # a string this short is kept as a name
# Names that every CircuitPython has already. They are methods, so no variable is called so.
_IN_ROM = ("popitem", "setdefault", "rindex", "rsplit", "isspace", "isalpha", "islower", "isupper")


def is_private(name: str) -> bool:
    return name.startswith("_") and not name.startswith("__") and name != "_"


def shorten_private_names(text: str) -> str:
    short: dict[str, str] = {}
    edits = []
    for name, line, column in sorted(_names(ast.parse(text)), key=lambda found: found[1:]):
        if is_private(name):
            new = short.setdefault(name, f"_{len(short)}")
            edits.append(Edit(line, column, line, column + len(name), new))
    return edited(text, edits)


def shorten_parameters(text: str) -> str:
    """For a module whose functions nobody calls with keywords: its parameters are names too."""
    edits = []
    for function in ast.walk(ast.parse(text)):
        if isinstance(function, ast.FunctionDef):
            short = dict(zip((arg.arg for arg in function.args.args), _IN_ROM, strict=False))
            for node in ast.walk(function):
                if isinstance(node, ast.arg | ast.Name):
                    name = node.arg if isinstance(node, ast.arg) else node.id
                    if name in short and name != "self":
                        line, column = node.lineno, node.col_offset
                        edits.append(Edit(line, column, line, column + len(name), short[name]))
    return edited(text, _outermost(edits))


def unname_strings(text: str) -> str:
    """For a module that is unloaded after use: make its short strings from bytes, which go too."""
    edits = [
        replace(node, f"{node.value.encode()!r}.decode()")
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.Constant)
        and isinstance(node.value, str)
        and 1 < len(node.value) <= _LONGEST_NAME
    ]
    return edited(text, edits)


def _outermost(edits: list[Edit]) -> list[Edit]:
    return list({edit[:2]: edit for edit in reversed(edits)}.values())


def _names(tree: ast.AST) -> Iterator[tuple[str, int, int]]:
    """Each name in the source, with its line and column."""
    for node in ast.walk(tree):
        match node:
            case ast.Name(id=name) | ast.arg(arg=name):
                yield name, node.lineno, node.col_offset
            case ast.Attribute(attr=name, end_lineno=int(line), end_col_offset=int(end)):
                yield name, line, end - len(name)
            case ast.FunctionDef(name=name):
                yield name, node.lineno, node.col_offset + len("def ")
            case ast.ClassDef(name=name):
                yield name, node.lineno, node.col_offset + len("class ")
