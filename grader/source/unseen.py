"""Finds code that a student has written, but that Python never sees as they meant it."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from grader.source.model import Source
from grader.source.nodes import is_stub, parse_line, span, takes_self

# A sentence may parse as Python, so a line of a docstring must also start as code does.
STARTS_AS_CODE = re.compile(
    r"\s*(return\b[^.]*$|return .*[(\[]|self\.\w+.*[=(]|print\("
    r"|for \w+ in .*:$|[\w.]+ [+-]?= |random\.)"
)


class Unseen(NamedTuple):
    """A function's name, its class's if it was meant as a method, and what hides its code."""

    home: str
    name: str
    line: int
    words: str


def unseen(source: Source) -> Iterator[Unseen]:
    """Yield each function that is out of its place, replaced by a stub, or inside a docstring."""
    bodies = {"": source.tree.body}
    bodies.update({name: cls.body for name, cls in source.classes.items()})
    for home, body in bodies.items():
        functions = [node for node in body if isinstance(node, ast.FunctionDef)]
        last_named = {function.name: function for function in functions}
        for function in functions:
            yield from _replaced_by_a_stub(home, function, last_named[function.name])
            yield from _inside_its_docstring(source, home, function)
            yield from _out_of_place(source, home, function)


def _replaced_by_a_stub(
    home: str, function: ast.FunctionDef, last: ast.FunctionDef
) -> Iterator[Unseen]:
    """The student wrote a method above the starter's, and left the starter's in place."""
    if is_stub(last) and not is_stub(function):
        words = (
            f"This is a second, empty `def {last.name}`. When two have one name, Python keeps "
            "only the last, so the one that you wrote above it is lost."
        )
        yield Unseen(home, last.name, last.lineno, words)


def _inside_its_docstring(source: Source, home: str, function: ast.FunctionDef) -> Iterator[Unseen]:
    """The code was typed between the starter's quotes.

    def draw(self):
        '''Remove one card.
        return self.cards.pop()
        '''
    """
    if not is_stub(function):
        return
    numbers = [n for node in function.body if isinstance(node, ast.Expr) for n in span(node)]
    for number in numbers:
        line = source.lines[number - 1].lstrip().strip("\"'")
        if STARTS_AS_CODE.match(line) and parse_line(line):
            words = (
                f"This line is inside the docstring of `{function.name}`. Whatever stands between "
                "the triple quotes is only text, and never runs."
            )
            yield Unseen(home, function.name, number, words)
            return


def _out_of_place(source: Source, home: str, function: ast.FunctionDef) -> Iterator[Unseen]:
    """A `def` with `self` stands at the left edge, or inside the method above it."""
    above = [cls.name for cls in source.classes.values() if cls.lineno < function.lineno]
    nearest = above[-1] if above else ""
    if not home and nearest and takes_self(function):
        words = (
            f"`{function.name}` starts at the left edge, so it is outside the class `{nearest}`. "
            "A class has only the methods that are indented under it."
        )
        yield Unseen(nearest, function.name, function.lineno, words)
    for inner in ast.walk(function):
        if isinstance(inner, ast.FunctionDef) and inner is not function and takes_self(inner):
            words = (
                f"`{inner.name}` is indented inside `{function.name}`, so the class does not have "
                "it. The `def`s of a class's methods line up with each other."
            )
            yield Unseen(home or nearest, inner.name, inner.lineno, words)
