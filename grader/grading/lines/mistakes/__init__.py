"""Novices' mistakes, each as the edit that would undo it. These edits never touch a mark.

A finder is given one node, and yields what might be wrong with it. Only a trial tells what is.
A hint says what the line does and asks about it. It never holds the mended code.
"""

from collections.abc import Container, Iterator

from grader.grading.lines.mistakes import calls, conditions, flow, names, order, values
from grader.grading.lines.mistakes.tree import Suspect, Tree

FINDERS = [
    each for part in (conditions, values, names, calls, flow, order) for each in part.FINDERS
]


def suspects(code: Tree, lines: Container[int]) -> Iterator[Suspect]:
    """Yield what might be wrong on some lines of a file."""
    for node in code.nodes:
        if getattr(node, "lineno", 0) in lines and node not in code.prose:
            for kind, finder in FINDERS:
                if isinstance(node, kind):
                    yield from finder(code, node)
