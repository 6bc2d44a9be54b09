"""Takes out what only a type checker reads."""

import ast

from host_tools.compiler.edits import edited, replace


def strip_typing(text: str) -> str:
    """Blank what only a type checker reads, which would cost heap. Line numbers are kept."""
    tree = ast.parse(text)
    idle = [node for node in tree.body if _is_typing_only(node)]
    if any(
        isinstance(inner, ast.Name) and inner.id == "TYPE_CHECKING"
        for node in tree.body
        if node not in idle
        for inner in ast.walk(node)
    ):
        idle = [node for node in idle if not isinstance(node, ast.Assign)]
    return edited(text, [replace(node, "") for node in idle])


def _is_typing_only(node: ast.stmt) -> bool:
    match node:
        case ast.ImportFrom(module="__future__"):
            return True
        case ast.Assign(targets=[ast.Name(id="TYPE_CHECKING")]):
            return True
        case ast.If(test=ast.Name(id="TYPE_CHECKING"), orelse=[]):
            return True
    return False
