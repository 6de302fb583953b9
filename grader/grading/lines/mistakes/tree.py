"""A file's tree with the questions that finders of mistakes ask of it, and what they yield."""

import ast
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from grader.source.model import Source
from grader.source.nodes import last_name, returned_by

Node = TypeVar("Node", bound=ast.AST)
# What takes a node's place: another node, an expression as text, or some statements.
New = ast.AST | str | Sequence[ast.AST | str]
Loop = ast.For | ast.While
# The odds of a suspect. One that is PLAIN looks wrong before anything has run.
PLAIN, LIKELY, POSSIBLE, REMOTE = 30.0, 4.0, 1.0, 0.3


class Suspect(NamedTuple):
    """A line that may be wrong, the hint if it is, and the changes that would show it."""

    line: int
    odds: float
    hint: str
    changes: dict[ast.AST, New] | str  # or the whole new text


Finders = list[tuple[Any, Callable[["Tree", Any], Iterator[Suspect]]]]  # by kind of node
text = ast.unparse


def change(node: ast.expr | ast.stmt, new: New, odds: float, hint: str) -> Suspect:
    """Return the suspect that one change would confirm."""
    return Suspect(node.lineno, odds, hint, {node: new})


def like(node: Node, **fields: object) -> Node:
    """Return a node's twin, but for some fields."""
    twin = copy(node)
    vars(twin).update(fields)
    return twin


def constant(node: ast.AST, kind: type) -> bool:
    """Tell whether a node is a literal of exactly this type."""
    return isinstance(node, ast.Constant) and type(node.value) is kind


def called(node: ast.AST | None) -> str:
    """Return the name that a node calls, if it is a call."""
    return last_name(node.func) if isinstance(node, ast.Call) else ""


def used_in(node: ast.AST, how: type = ast.Load) -> set[str]:
    """Return the variables and attributes that a node reads, or else stores."""
    named = (each for each in ast.walk(node) if isinstance(each, ast.Name | ast.Attribute))
    return {last_name(each) for each in named if isinstance(each.ctx, how)}


class Tree(Source):
    """A file, with the questions that only the finders of mistakes ask."""

    def rewritten(self, suspect: Suspect) -> str:
        """Return the file's text with a suspect's changes made."""
        if isinstance(suspect.changes, str):
            return suspect.changes
        undo = []
        try:
            for node, new in suspect.changes.items():
                parent, field = self.places[node]
                undo.append((parent, field, old := getattr(parent, field)))
                made = [_node(each, node) for each in (new if isinstance(new, list) else [new])]
                if isinstance(old, list):
                    items = [each for item in old for each in (made if item is node else [item])]
                    setattr(parent, field, items or [ast.Pass()] * (field == "body"))
                else:
                    setattr(parent, field, made[0])
            return text(self.tree)
        finally:
            for parent, field, old in reversed(undo):
                setattr(parent, field, old)

    def is_elif(self, node: ast.AST) -> bool:
        """Tell whether an `if` is written as `elif`."""
        return isinstance(node, ast.If) and self.lines[node.lineno - 1].lstrip()[:4] == "elif"

    def chain(self, node: ast.stmt) -> ast.stmt:
        """Return the `if` that an `elif` belongs to. Any other statement is its own."""
        return self.chain(self.parent(node)) if self.is_elif(node) else node

    def is_a_test(self, node: ast.AST) -> bool:
        """Tell whether a node is used as true or false."""
        return self.field(node) == "test" or isinstance(self.parent(node), ast.BoolOp)

    def gives_nothing(self, node: ast.AST) -> bool:
        """Tell whether a node calls one of the file's functions that returns no value."""
        found = [each for each in self.functions if each.name == called(node)]
        return bool(found) and not any(map(returned_by, found))

    def is_a_value(self, function: ast.AST) -> bool:
        """Tell whether some call of a function uses what it returns."""
        return last_name(function) in self._valued

    def values_of(self, node: ast.AST) -> list[ast.expr]:
        """Return an expression with all that may have been put in it, a few steps back."""
        found: list[Any] = [node]
        for _ in range(3):
            found += [value for each in found for value in self._sources(each)]
            found = [*dict.fromkeys(found)]
        return found

    def _sources(self, node: ast.AST) -> list[ast.expr]:
        if isinstance(node, ast.Call | ast.Subscript):
            own = [v for f in self.functions if f.name == called(node) for v in returned_by(f)]
            inner = getattr(node.func if isinstance(node, ast.Call) else node, "value", None)
            return own or [inner] * bool(inner)  # type: ignore[list-item]
        return self.assigned.get(last_name(node), [])

    @cached_property
    def reads(self) -> Counter[str]:
        """How often each variable or attribute is read."""
        named = (node for node in self.nodes if isinstance(node, ast.Name | ast.Attribute))
        return Counter(last_name(node) for node in named if isinstance(node.ctx, ast.Load))

    @cached_property
    def prose(self) -> set[ast.AST]:
        """The docstrings and the annotations, which do nothing."""
        found = [n for n in self.nodes if isinstance(n, ast.Expr) and constant(n.value, str)]
        notes = [n for n in self.places if self.field(n) in ("annotation", "returns")]
        return {each for node in (*found, *notes) for each in ast.walk(node)}

    @cached_property
    def strings(self) -> Counter[str]:
        """How often each short string is written."""
        found: list[Any] = [n for n in self.nodes if constant(n, str) and n not in self.prose]
        return Counter(node.value for node in found if len(node.value) < 16)

    @cached_property
    def _valued(self) -> set[str]:
        return {called(n) for n in self.nodes if called(n) and type(self.parent(n)) is not ast.Expr}


def _node(new: Any, old: ast.AST) -> Any:
    if not isinstance(new, str):
        return new
    return ast.Expr(ast.Name(new)) if isinstance(old, ast.stmt) else ast.Name(new)
