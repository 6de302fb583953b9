"""Parses a student's file with the few calls put in that let the sandbox follow it."""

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
    for ever when a game is abandoned. A loop calls `__loop__` as it begins, and each turn of a
    `while` calls `__turn__`.
    """
    with open(path, "rb") as file:
        tree = ast.parse(file.read(), path)
    if hooks.piles:
        _hook_piles(tree)
    for block, node in list(_statements(tree)):
        if isinstance(node, ast.ClassDef) and node.name in hooks.classes:
            node.decorator_list.insert(0, _at(node, _name("__adopt__")))
        elif isinstance(node, ast.Try) and node.handlers:
            handler = ast.ExceptHandler(_name("__Stop__"), None, [ast.Raise()])
            node.handlers.insert(0, _at(node, handler))
        elif isinstance(node, ast.For):
            node.iter = _at(node.iter, _call("__loop__", _span(path, node), node.iter))
        elif isinstance(node, ast.While):
            span = _span(path, node)
            block.insert(block.index(node), _at(node, ast.Expr(_call("__loop__", span))))
            node.body.insert(0, _at(node, ast.Expr(_call("__turn__", span))))
    return tree


def _hook_piles(tree: ast.Module) -> None:
    """Pass the list in `cards[i]` to `__pile__`, and in `cards.pop()` to `__emptying__`."""
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.Subscript | ast.Attribute) and _may_take_a_card(node):
            hook = "__pile__" if isinstance(node, ast.Subscript) else "__emptying__"
            node.value = _at(node.value, _call(hook, node.value))


def _may_take_a_card(node: ast.Subscript | ast.Attribute) -> bool:
    if not isinstance(node.ctx, ast.Load):
        return False
    return isinstance(node, ast.Subscript) or node.attr in ("pop", "popleft", "clear")


def _statements(node: ast.AST) -> Iterator[tuple[list[ast.AST], ast.AST]]:
    """Yield each statement at any depth, with the block that holds it."""
    for field in ("body", "orelse", "handlers", "finalbody", "cases"):
        block = getattr(node, field, [])
        for statement in block:
            yield block, statement
            yield from _statements(statement)


def _span(path: str, loop: ast.For | ast.While) -> ast.Tuple:
    parts = path, loop.lineno, loop.body[-1].end_lineno
    return ast.Tuple([ast.Constant(part) for part in parts], ast.Load())


def _call(name: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(_name(name), [*arguments], [])


def _name(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def _at(original: ast.AST, node: Node) -> Node:
    """Give a new node the line number of one that the student wrote."""
    return ast.fix_missing_locations(ast.copy_location(node, original))
