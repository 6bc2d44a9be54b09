"""Puts the firmware's named integers in place before it is compiled.

On the chip each name costs heap in every module that imports it, and a look-up at each use.
CircuitPython's `const` does the same within one module only, and does not exist on a PC.
"""

import ast
from importlib import import_module

from host_tools.compiler.edits import edited, replace

_IMPORTABLE = ("pyramid.core.", "pyramid.ui.")  # the hardware layer needs a board
_SCRIPTABLE = ("cards", "rules", "game", "pack", "coach", "saves", "platform")


def is_internal(module: str) -> bool:
    """Whether a script on the chip must do without a module's constants and parameter names."""
    return module.startswith(_IMPORTABLE) and module.rpartition(".")[2] not in _SCRIPTABLE


def inline_constants(module: str, text: str) -> str:
    """The source of a module, such as `pyramid.ui.table`, with its constants written out."""
    tree = ast.parse(text)
    values = _constants(module)
    edits = []
    kept = []
    for node in tree.body:
        if isinstance(node, ast.ImportFrom) and node.module:
            edits.append(replace(node, _import_without_constants(node, values)))
        elif isinstance(node, ast.Assign) and _is_spare(node, module, values):
            edits.append(replace(node, ""))
        else:
            kept.append(node)
    for statement in kept:
        for inner in ast.walk(statement):
            if not isinstance(inner, ast.Name | ast.Attribute):
                continue
            value = values.get(ast.unparse(inner))
            if value is not None and isinstance(inner.ctx, ast.Load):
                edits.append(replace(inner, f"({value})"))
            elif value is not None and not isinstance(statement, ast.Assign):
                raise SyntaxError("a constant is assigned to", (module, inner.lineno, 0, ""))
    return edited(text, edits)


def _constants(module: str) -> dict[str, int]:
    if not module.startswith(_IMPORTABLE):
        return {}
    names = vars(import_module(module))
    return {name: value for name, value in names.items() if name.isupper() and type(value) is int}


def _import_without_constants(node: ast.ImportFrom, values: dict[str, int]) -> str:
    """Also adds to `values` what the statement brings in, as `NAME` or `module.NAME`."""
    found = _constants(str(node.module))
    others = []
    for alias in node.names:
        name = alias.asname or alias.name
        if alias.name in found:
            values[name] = found[alias.name]
            continue
        others.append(alias)
        if f"{node.module}." in _IMPORTABLE:
            inside = _constants(f"{node.module}.{alias.name}")
            values |= {f"{name}.{constant}": value for constant, value in inside.items()}
    return ast.unparse(ast.ImportFrom(node.module, others, 0)) if others else ""


def _is_spare(node: ast.Assign, module: str, values: dict[str, int]) -> bool:
    """Whether a statement only defines constants that nothing can import any more."""
    names = [n.id for n in ast.walk(node.targets[0]) if isinstance(n, ast.Name)]
    internal = is_internal(module)
    return bool(names) and all(n in values and (internal or n.startswith("_")) for n in names)
