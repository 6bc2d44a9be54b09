"""Replaces spans of source text. Every line keeps its number, for the sake of tracebacks."""

import ast
from typing import NamedTuple


class Edit(NamedTuple):
    line: int
    column: int  # in bytes, as `ast` counts
    end_line: int
    end_column: int
    text: str


def replace(node: ast.stmt | ast.expr, text: str) -> Edit:
    assert node.end_lineno and node.end_col_offset is not None
    return Edit(node.lineno, node.col_offset, node.end_lineno, node.end_col_offset, text)


def edited(text: str, edits: list[Edit]) -> str:
    lines = text.encode().split(b"\n")
    for line, column, end_line, end_column, new in sorted(edits, reverse=True):
        joined = lines[line - 1][:column] + new.encode() + lines[end_line - 1][end_column:]
        lines[line - 1 : end_line] = [joined] + [b""] * (end_line - line)
    return b"\n".join(lines).decode()
