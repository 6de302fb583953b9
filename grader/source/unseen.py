"""Finds code that a student has written, but that Python never sees as they meant it."""

import ast
import re
from collections.abc import Iterator
from textwrap import dedent
from typing import NamedTuple

from grader.source.edits import is_stub
from grader.source.listing import Listing

_CODE = re.compile(
    r"\s*(return\b[^.]*$|return .*[(\[]|self\.\w+.*[=(]|print\(|for \w+ in .*:$|[\w.]+ [+-]?= |random\.)"
)


class Unseen(NamedTuple):
    """A function's name, its class's if it was meant as a method, and what hides its code."""

    home: str
    name: str
    line: int
    words: str


def unseen(code: Listing) -> Iterator[Unseen]:
    """Yield each function that is out of its place, replaced by a stub, or inside a docstring."""
    homes: list[tuple[str, list[ast.stmt]]] = [("", code.tree.body)]
    for home, body in homes + [(name, cls.body) for name, cls in code.classes.items()]:
        functions = [node for node in body if isinstance(node, ast.FunctionDef)]
        last = {function.name: function for function in functions}
        for function in functions:
            name, later = function.name, last[function.name]
            if is_stub(later) and not is_stub(function):
                words = (
                    f"This is a second, empty `def {name}`. When two have one name, Python keeps "
                    "only the last, so the one that you wrote above it is lost."
                )
                yield Unseen(home, name, later.lineno, words)
            elif is_stub(function) and (line := _code_in_docstring(code, function)):
                words = (
                    f"This line is inside the docstring of `{name}`. Whatever stands between the "
                    "triple quotes is only text, and never runs."
                )
                yield Unseen(home, name, line, words)
            yield from _out_of_place(code, home, function)


def _out_of_place(code: Listing, home: str, function: ast.FunctionDef) -> Iterator[Unseen]:
    above = [cls.name for cls in code.classes.values() if cls.lineno < function.lineno]
    if not home and above and _takes_self(function):
        words = (
            f"`{function.name}` starts at the left edge, so it is outside the class `{above[-1]}`. "
            "A class has only the methods that are indented under it."
        )
        yield Unseen(above[-1], function.name, function.lineno, words)
    for inner in ast.walk(function):
        if isinstance(inner, ast.FunctionDef) and inner is not function and _takes_self(inner):
            words = (
                f"`{inner.name}` is indented inside `{function.name}`, so the class does not have "
                "it. The `def`s of a class's methods line up with each other."
            )
            yield Unseen(home or "".join(above[-1:]), inner.name, inner.lineno, words)


def _takes_self(function: ast.FunctionDef) -> bool:
    return [each.arg for each in function.args.args[:1]] == ["self"]


def _code_in_docstring(code: Listing, function: ast.FunctionDef) -> int:
    for node in function.body:
        for number in range(node.lineno, (node.end_lineno or 0) + 1):
            line = dedent(code.lines[number - 1]).strip("\"'")
            if isinstance(node, ast.Expr) and _CODE.match(line) and _is_python(line):
                return number
    return 0


def _is_python(line: str) -> bool:
    try:
        ast.parse(line + " pass" * line.endswith(":"))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return True
