"""Novices' mistakes, each as the edit that would undo it. These edits never touch a mark.

A finder is given one node, and yields what might be wrong with it. Only a trial tells what is.
A hint says what the line does and asks about it. It never holds the repaired code.
"""

import ast
from functools import lru_cache

from grader.grading.lines.mistakes import calls, conditions, flow, names, order, values
from grader.grading.lines.mistakes.queries import prose
from grader.grading.lines.mistakes.suspect import Finders, Suspect
from grader.source.model import Source

FINDERS: Finders = [
    *conditions.FINDERS,
    *values.FINDERS,
    *names.FINDERS,
    *calls.FINDERS,
    *flow.FINDERS,
    *order.FINDERS,
]


@lru_cache(maxsize=1024)
def suspects_on(source: Source, line: int) -> list[Suspect]:
    """Return what might be wrong with the code that begins on one line."""
    found: list[Suspect] = []
    for node in _nodes_by_line(source).get(line, []):
        for kind, finder in FINDERS:
            if isinstance(node, kind):
                found += finder(source, node)
    return found


@lru_cache(maxsize=8)
def _nodes_by_line(source: Source) -> dict[int, list[ast.AST]]:
    found: dict[int, list[ast.AST]] = {}
    for node in source.nodes:
        if isinstance(node, ast.expr | ast.stmt | ast.ExceptHandler) and node not in prose(source):
            found.setdefault(node.lineno, []).append(node)
    return found
