"""Parses a student's file with the few calls put in that let the host follow it."""

import ast
from collections.abc import Iterator
from typing import NamedTuple, TypeVar

Node = TypeVar("Node", bound=ast.AST)


class Hooks(NamedTuple):
    """What a run needs to see."""

    classes: tuple[str, ...]  # the names of those that play a role
    piles: bool = False  # each `pop` and each indexing


def instrumented(path: str, hooks: Hooks) -> ast.Module:
    """Return a file's tree, with its hooks.

    A class passes through `__adopt__` as it is defined, since a script may deal at once and
    rebind the name. Nothing catches `__Stop__`, or a bare `except` around `input` would spin
    for ever when a game is abandoned. Each turn of a `while` loop calls `__turn__`.
    """
    with open(path, "rb") as file:
        tree = ast.parse(file.read(), path)
    for node in list(ast.walk(tree) if hooks.piles else _statements(tree)):
        if isinstance(node, ast.ClassDef) and node.name in hooks.classes:
            node.decorator_list.insert(0, _at(node, _name("__adopt__")))
        elif isinstance(node, ast.Try) and node.handlers:
            handler = ast.ExceptHandler(_name("__Stop__"), None, [ast.Raise()])
            node.handlers.insert(0, _at(node, handler))
        elif isinstance(node, ast.While):
            turn = ast.Call(_name("__turn__"), [ast.Constant(node.lineno)], [])
            node.body.insert(0, _at(node, ast.Expr(turn)))
        elif isinstance(node, ast.Subscript | ast.Attribute) and _may_take_a_card(node):
            node.value = _at(node.value, ast.Call(_name("__pile__"), [node.value], []))
    return tree


def _may_take_a_card(node: ast.Subscript | ast.Attribute) -> bool:
    reads = isinstance(node.ctx, ast.Load)
    return reads and (isinstance(node, ast.Subscript) or node.attr in ("pop", "popleft"))


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    for field in ("body", "orelse", "handlers", "finalbody", "cases"):
        for inner in getattr(node, field, ()):
            yield inner
            yield from _statements(inner)


def _name(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def _at(place: ast.AST, node: Node) -> Node:
    return ast.fix_missing_locations(ast.copy_location(node, place))
