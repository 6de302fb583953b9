"""One small edit, and what the finders of edits share."""

import ast
import difflib
import warnings
from collections.abc import Iterable
from typing import NamedTuple


class Edit(NamedTuple):
    """A file's lines after an edit, the line of the slip, and the slip in words."""

    lines: list[str]
    line: int
    slip: str  # follows "Line 12", as in "needs a colon at its end"
    is_a_repair: bool = True  # or else only a way past the line, whose fault may lie elsewhere

    @property
    def sentence(self) -> str:
        """The slip with its full stop."""
        return self.slip if self.slip.endswith("?") else f"{self.slip}."

    @property
    def text(self) -> str:
        """The whole file."""
        return "\n".join(self.lines)


def parse(text: str) -> ast.Module:
    """Return the tree of a text that Python would agree to run."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        compile(text, "", "exec", dont_inherit=True)  # finds a stray `return`, for one
        return ast.parse(text)


def with_line(lines: list[str], number: int, text: str) -> list[str]:
    """Return the lines with one of them replaced."""
    return [*lines[: number - 1], text, *lines[number:]]


def with_nodes(lines: list[str], changes: Iterable[tuple[ast.expr, str]]) -> list[str]:
    """Return the lines with some expressions rewritten. `{}` stands for what was there."""
    lines = lines[:]
    for node, form in sorted(changes, key=lambda each: (-each[0].lineno, -each[0].col_offset)):
        if node.lineno == node.end_lineno:
            raw = lines[node.lineno - 1].encode()
            parts = raw[: node.col_offset], raw[node.col_offset : node.end_col_offset]
            before, old = (part.decode(errors="replace") for part in parts)
            after = raw[node.end_col_offset :].decode(errors="replace")
            lines[node.lineno - 1] = before + form.replace("{}", old) + after
    return lines


def indent(line: str) -> int:
    """Return how far a line is indented."""
    return len(line) - len(line.lstrip())


def is_code(line: str) -> bool:
    """Tell whether a line is neither blank nor a comment."""
    return line.strip()[:1] not in ("", "#")


def is_stub(function: ast.FunctionDef | ast.ClassDef) -> bool:
    """Tell whether a function holds nothing but a docstring, `pass` or the like."""
    return all(
        isinstance(node, ast.Pass)
        or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
        or (isinstance(node, ast.Raise) and "NotImplemented" in ast.unparse(node))
        for node in function.body
    )


def shifted(lines: list[str], first: int, last: int, by: int) -> list[str]:
    """Return the lines with those from `first` to `last` indented more, or less."""
    moved = [
        " " * (indent(line) + by) + line.lstrip() if line.strip() else line
        for line in lines[first - 1 : last]
    ]
    return [*lines[: first - 1], *moved, *lines[last:]]


def near(name: str, known: Iterable[str]) -> list[str]:
    """Return the known names that a name may be a misspelling of, nearest first."""
    plain = name.lower().replace("_", "")

    def nearness(other: str) -> float:
        other = other.lower().replace("_", "")
        if sorted(other) == sorted(plain):
            return 1 + (other == plain)
        if abs(len(other) - len(plain)) > 3 or len(plain) < 3:
            return 0
        one_letter = len(other) == len(plain) > 3 and sum(map(str.__ne__, other, plain)) == 1
        return max(0.8 * one_letter, difflib.SequenceMatcher(None, plain, other).ratio())

    found = sorted((-nearness(other), other) for other in {*known} - {name})
    return [other for closeness, other in found if closeness <= -0.8][:3]
