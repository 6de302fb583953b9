"""One edit to a student's file, and the helpers that make its new lines.

The helpers keep the number of every other line where they can, so that messages stay true.
"""

import ast
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

Change = tuple[ast.expr | ast.stmt, str]  # a node, and the text that takes its place


class EditKind(Enum):
    """How much an edit says about its line."""

    TYPO = auto()  # it puts right what is wrong there
    SHARED_VARIABLE = auto()  # it makes a variable global, where a parameter may have been meant
    WAY_PAST = auto()  # it only gets past the line, whose fault may lie elsewhere


@dataclass(frozen=True)
class Edit:
    """A file's lines after an edit, the line of the typo, and the typo in words."""

    lines: list[str]
    line: int
    words: str  # they follow "Line 12", as in "needs a colon at its end"
    kind: EditKind = EditKind.TYPO

    @property
    def sentence(self) -> str:
        """The words with their full stop."""
        return self.words if self.words.endswith("?") else f"{self.words}."

    @property
    def text(self) -> str:
        """The whole file."""
        return "\n".join(self.lines)


def indent(line: str) -> int:
    """Return how far a line is indented."""
    return len(line) - len(line.lstrip())


def is_code(line: str) -> bool:
    """Tell whether a line is neither blank nor a comment."""
    return line.strip()[:1] not in ("", "#")


def with_line(lines: list[str], number: int, text: str) -> list[str]:
    """Return the lines with one of them replaced."""
    return [*lines[: number - 1], text, *lines[number:]]


def with_nodes(lines: list[str], changes: Iterable[Change]) -> list[str]:
    """Return the lines with some expressions or statements, none inside another, rewritten.

    Later lines of a new text are indented as far as the node's own line.
    """
    lines = list(lines)
    # From the end backwards, so that no change moves a node that is still to be changed.
    in_order = sorted(changes, key=lambda change: (change[0].lineno, change[0].col_offset))
    for node, text in reversed(in_order):
        first, last = node.lineno, node.end_lineno or node.lineno
        before = _between(lines[first - 1], 0, node.col_offset)
        after = _between(lines[last - 1], node.end_col_offset, None)
        margin = lines[first - 1][: indent(lines[first - 1])]
        new = (before + text.replace("\n", "\n" + margin) + after).split("\n")
        blank = [""] * (last - first + 1 - len(new))
        lines[first - 1 : last] = new + blank
    return lines


def text_of(lines: list[str], node: ast.expr | ast.stmt) -> str:
    """Return a node as the student wrote it, or in one spelling if it runs over several lines."""
    if node.lineno != node.end_lineno:
        return ast.unparse(node)
    return _between(lines[node.lineno - 1], node.col_offset, node.end_col_offset)


def _between(line: str, start: int | None, end: int | None) -> str:
    """Return part of a line. A node's columns count bytes of UTF-8."""
    return line.encode()[start:end].decode(errors="replace")


def shifted(lines: list[str], first: int, last: int, by: int) -> list[str]:
    """Return the lines with those from `first` to `last` indented more, or less."""
    lines = list(lines)
    for index in range(first - 1, min(last, len(lines))):
        if lines[index].strip():
            lines[index] = " " * (indent(lines[index]) + by) + lines[index].lstrip()
    return lines
