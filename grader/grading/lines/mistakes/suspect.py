"""What a finder yields, and the few kinds of edit that finders make."""

import ast
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from typing import Any, NamedTuple, TypeVar

from grader.source.edits import Change, Edit, indent, with_line, with_nodes
from grader.source.model import Source
from grader.source.nodes import span

Node = TypeVar("Node", bound=ast.AST)
# The odds of a suspect. One that is PLAIN looks wrong before anything has run.
PLAIN, VERY_LIKELY, LIKELY, FAIR, POSSIBLE, REMOTE = 30.0, 8.0, 4.0, 2.0, 1.0, 0.3


class Suspect(NamedTuple):
    """An edit that would show a line to be wrong. The edit's words are the hint."""

    edit: Edit
    odds: float


# Each finder, with the kind of node that it takes.
Finders = list[tuple[Any, Callable[[Source, Any], Iterator[Suspect]]]]


def suspect(lines: list[str], line: int, odds: float, hint: str) -> Suspect:
    """Return the suspect that a file's new lines would confirm."""
    return Suspect(Edit(lines, line, hint), odds)


def rewrite(
    source: Source, node: ast.expr | ast.stmt, new: ast.AST | str, odds: float, hint: str
) -> Suspect:
    """Return the suspect that rewriting one node would confirm."""
    text = new if isinstance(new, str) else ast.unparse(new)
    if isinstance(new, ast.BoolOp | ast.Compare | ast.BinOp | ast.UnaryOp | ast.IfExp):
        text = f"({text})"
    return Suspect(source.edit([(node, text)], node.lineno, hint), odds)


def like(node: Node, **fields: object) -> Node:
    """Return a copy of a node, with other values in some fields."""
    twin = copy(node)
    vars(twin).update(fields)
    return twin


def with_keyword(lines: list[str], line: int, old: str, new: str) -> list[str]:
    """Return the lines with another keyword at the start of one, such as `while` for `if`."""
    return with_line(lines, line, lines[line - 1].replace(old, new, 1))


def put_before(
    source: Source, anchor: ast.stmt, text: str, without: Sequence[ast.stmt] = ()
) -> list[str]:
    """Return the lines with a statement put before another, and with some simple ones gone."""
    changes: list[Change] = [(each, "pass") for each in without]
    if not hasattr(anchor, "body"):  # then it can share the line, and no other line moves
        return with_nodes(source.lines, [*changes, (anchor, f"{text}; {source.text_of(anchor)}")])
    return _inserted(with_nodes(source.lines, changes), anchor, anchor.lineno - 1, text)


def put_after(
    source: Source, anchor: ast.stmt, text: str, without: Sequence[ast.stmt] = ()
) -> list[str]:
    """Return the lines with a statement put after another, and with some simple ones gone."""
    changes: list[Change] = [(each, "pass") for each in without]
    if not hasattr(anchor, "body"):
        return with_nodes(source.lines, [*changes, (anchor, f"{source.text_of(anchor)}; {text}")])
    return _inserted(with_nodes(source.lines, changes), anchor, span(anchor)[-1], text)


def _inserted(lines: list[str], anchor: ast.stmt, index: int, text: str) -> list[str]:
    beside = lines[anchor.lineno - 1]
    return [*lines[:index], beside[: indent(beside)] + text, *lines[index:]]


def swapped(lines: list[str], upper: range, lower: range) -> list[str]:
    """Return the lines with two runs of them, given by their numbers, in each other's place."""
    return [
        *lines[: upper[0] - 1],
        *lines[lower[0] - 1 : lower[-1]],
        *lines[upper[-1] : lower[0] - 1],
        *lines[upper[0] - 1 : upper[-1]],
        *lines[lower[-1] :],
    ]


def neighbours_swapped(items: list[Node]) -> Iterator[list[Node]]:
    """Yield a list with its first two items swapped, then its next two, and so on."""
    for index in range(len(items) - 1):
        yield [*items[:index], items[index + 1], items[index], *items[index + 2 :]]
