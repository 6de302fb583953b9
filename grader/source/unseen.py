"""Finds code that a student has written, but that Python never sees as they meant it."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from grader.source.model import Source
from grader.source.nodes import is_read, is_stub, last_name, parse_line, span, takes_self
from grader.source.spelling import near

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
    lost: str = ""  # the one name that Python cannot find because of it, if that is all


def unseen(source: Source) -> Iterator[Unseen]:
    """Yield the functions that Python does not run, and the values that objects do not keep."""
    bodies = {"": source.tree.body}
    bodies.update({name: cls.body for name, cls in source.classes.items()})
    for home, body in bodies.items():
        functions = [node for node in body if isinstance(node, ast.FunctionDef)]
        last_named = {function.name: function for function in functions}
        for function in functions:
            yield from _replaced_by_a_stub(home, function, last_named[function.name])
            yield from _inside_its_docstring(source, home, function)
            yield from _out_of_place(source, home, function)
    for cls in source.classes.values():
        yield from _misspelt_init(cls)
        for method in cls.body:
            if isinstance(method, ast.FunctionDef):
                yield from _no_self_parameter(cls, method)
                yield from _stored_without_self(cls, method)
                yield from _read_without_self(source, cls, method)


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


def _misspelt_init(cls: ast.ClassDef) -> Iterator[Unseen]:
    """def _init_(self, suit, rank):"""
    methods = {node.name: node for node in cls.body if isinstance(node, ast.FunctionDef)}
    if "__init__" in methods:
        return
    for name in near("__init__", methods)[:1]:
        words = (
            f"Python does not run `{name}` when it makes a {cls.name}. It looks for `__init__`, "
            "with two underscores on each side."
        )
        yield Unseen(cls.name, "__init__", methods[name].lineno, words)


def _no_self_parameter(cls: ast.ClassDef, method: ast.FunctionDef) -> Iterator[Unseen]:
    """def __init__(suit, rank): self.suit = suit"""
    parameters = {node.arg for node in ast.walk(method) if isinstance(node, ast.arg)}
    names = {node.id for node in ast.walk(method) if isinstance(node, ast.Name)}
    if "self" in names - parameters:
        words = (
            f"`{method.name}` uses `self`, but has no parameter of that name. Python hands every "
            "method its object first, before any other value."
        )
        yield Unseen(cls.name, method.name, method.lineno, words)


def _stored_without_self(cls: ast.ClassDef, method: ast.FunctionDef) -> Iterator[Unseen]:
    """What `__init__` puts in a plain variable is lost.

    def __init__(self, suit, rank):
        suit = suit
    """
    if method.name != "__init__":
        return
    kept, wanted = _attributes(cls, read=False), _attributes(cls, read=True)
    for node in method.body:
        if not isinstance(node, ast.Assign) or not isinstance(node.targets[0], ast.Name):
            continue
        name = node.targets[0].id
        changes_nothing = isinstance(node.value, ast.Name) and node.value.id == name
        is_the_only_list = not kept and ast.unparse(node.value) == "[]"
        if name not in kept and (changes_nothing or is_the_only_list or name in wanted):
            words = (
                f"This `{name}` is a variable of `__init__` alone, and is gone when that ends. "
                "An object keeps only what is stored with `self.` in front of its name."
            )
            yield Unseen(cls.name, "__init__", node.lineno, words, lost=name)


def _read_without_self(
    source: Source, cls: ast.ClassDef, method: ast.FunctionDef
) -> Iterator[Unseen]:
    """def describe(self): return "The " + rank"""
    kept = _attributes(cls, read=False)
    for node in ast.walk(method):
        if not isinstance(node, ast.Name) or node.id not in kept:
            continue
        if node.id not in source.visible_at(node.lineno):
            words = (
                f"`{method.name}` has no variable `{node.id}`. A method reaches what its object "
                "keeps in the same way as `__init__` stored it: through `self`."
            )
            yield Unseen(cls.name, method.name, node.lineno, words, lost=node.id)


def _attributes(cls: ast.ClassDef, read: bool) -> set[str]:
    """Return the names that a class reads through `self`, or else those that it stores."""
    found = set()
    for node in ast.walk(cls):
        is_own = isinstance(node, ast.Attribute) and last_name(node.value) == "self"
        if is_own and is_read(node) == read:
            found.add(last_name(node))
    return found
