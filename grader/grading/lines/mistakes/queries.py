"""The questions about a file that only the search for a faulty line asks."""

import ast
from collections import Counter
from functools import lru_cache
from typing import Any

from grader.source.model import Source
from grader.source.nodes import is_prose, is_read, last_name, returned_by

Loop = ast.For | ast.While
Exit = ast.Return | ast.Break | ast.Continue
Named = ast.Name | ast.Attribute
STEPS_BACK = 3  # that a value is followed


def is_literal(node: ast.AST, kind: type) -> bool:
    """Tell whether a node is a value of exactly this type, written out."""
    return isinstance(node, ast.Constant) and type(node.value) is kind


def called(node: ast.AST | None) -> str:
    """Return the name that a node calls, if it is a call."""
    return last_name(node.func) if isinstance(node, ast.Call) else ""


@lru_cache(maxsize=512)
def inside(node: ast.AST, kind: Any) -> list[Any]:
    """Return the nodes of a kind within a node, in the order of their lines."""
    return [each for each in _in_order(node) if isinstance(each, kind)]


@lru_cache(maxsize=512)
def _in_order(node: ast.AST) -> list[Any]:
    found: list[Any] = [each for each in ast.walk(node) if hasattr(each, "lineno")]
    return sorted(found, key=lambda each: (each.lineno, each.col_offset))


def named_in(node: ast.AST) -> set[str]:
    """Return the variables and attributes that a node reads or stores."""
    return {last_name(each) for each in inside(node, Named)}


def read_in(node: ast.AST) -> set[str]:
    """Return the variables and attributes that a node reads."""
    return {last_name(each) for each in inside(node, Named) if is_read(each)}


def stored_in(node: ast.AST) -> set[str]:
    """Return the variables and attributes to which a node gives a value."""
    return {last_name(each) for each in inside(node, Named) if not is_read(each)}


def is_elif(source: Source, node: ast.AST) -> bool:
    """Tell whether an `if` is written as `elif`."""
    return isinstance(node, ast.If) and source.lines[node.lineno - 1].lstrip().startswith("elif")


def head_of(source: Source, node: ast.stmt) -> ast.stmt:
    """Return the `if` that an `elif` belongs to. Any other statement is its own head."""
    while is_elif(source, node):
        node = source.parent(node)
    return node


def elifs_below(source: Source, node: ast.If) -> list[ast.If]:
    """Return the `elif`s that follow an `if` or an `elif`."""
    found = []
    while node.orelse and isinstance(node.orelse[0], ast.If) and is_elif(source, node.orelse[0]):
        node = node.orelse[0]
        found.append(node)
    return found


def is_last_in_its_block(source: Source, node: ast.stmt) -> bool:
    """Tell whether no statement follows in the same block."""
    _, after = source.block(node)
    return not after


def gives_nothing(source: Source, node: ast.AST) -> bool:
    """Tell whether a node calls one of the file's functions that returns no value."""
    found = [each for each in source.functions if each.name == called(node)]
    return bool(found) and not any(map(returned_by, found))


def is_used_as_a_value(source: Source, function: ast.AST) -> bool:
    """Tell whether some caller needs what a function returns. The checks call three methods."""
    if last_name(function) in ("tally", "draw", "cardInfo"):
        return True
    for call in inside(source.tree, ast.Call):
        if called(call) == last_name(function) and not isinstance(source.parent(call), ast.Expr):
            return True
    return False


def first_values(source: Source, name: str) -> set[str]:
    """Return, as text, the values that `=` gives to a name anywhere."""
    return {ast.unparse(value) for value in source.assigned.get(name, [])}


def calls_behind(source: Source, node: ast.expr) -> set[str]:
    """Return what may have been called to make a value, such as `input` and `lower`."""
    found = newest = {node}
    for _ in range(STEPS_BACK):
        newest = {origin for each in newest for origin in _origins(source, each)}
        found = found | newest
    return {called(each) for each in found}


def _origins(source: Source, node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.Subscript):
        return [node.value]
    if not isinstance(node, ast.Call):
        return source.assigned.get(last_name(node), [])
    for function in source.functions:
        if function.name == called(node):
            return returned_by(function)
    return [node.func.value] if isinstance(node.func, ast.Attribute) else []


@lru_cache(maxsize=8)
def times_read(source: Source) -> Counter[str]:
    """Return how often each variable or attribute is read."""
    return Counter(last_name(node) for node in inside(source.tree, Named) if is_read(node))


@lru_cache(maxsize=8)
def prose(source: Source) -> set[ast.AST]:
    """Return the nodes of the docstrings and the annotations, which do nothing."""
    found: set[ast.AST] = set()
    for node, (_, field) in source.places.items():
        if is_prose(node) or field in ("annotation", "returns"):
            found.update(ast.walk(node))
    return found


@lru_cache(maxsize=8)
def short_strings(source: Source) -> Counter[str]:
    """Return how often each short string is written."""
    found: Counter[str] = Counter()
    for node in inside(source.tree, ast.Constant):
        if isinstance(node.value, str) and len(node.value) < 16 and node not in prose(source):
            found[node.value] += 1
    return found
