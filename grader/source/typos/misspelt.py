"""The crashes that come of one name in two spellings. Either may be the typo."""

import ast
import builtins
import collections
import dataclasses
import enum
import itertools
import math
import os
import random
import re
import sys
import time
from collections.abc import Iterator, Sequence

from grader.lab.house import PEP_8
from grader.lab.interface import INTERFACE
from grader.source.edits import Edit, with_line
from grader.source.model import Source
from grader.source.nodes import is_read, is_string, last_name, span
from grader.source.spelling import near
from grader.source.tokens import Kind, tokens

MODULES = (random, time, sys, os, math, itertools, collections, enum, dataclasses)
BUILT_IN_NAMES = {*dir(builtins), "__name__"}
LIBRARY_NAMES = {name for each in (str, list, dict, set, *MODULES) for name in dir(each)}
LIBRARY_NAMES |= {"write", "flush", "readline", "name", "value", "popleft"}
LAB_NAMES = {*INTERFACE, *itertools.chain(*INTERFACE.values()), *PEP_8.values(), "self"}
Named = ast.Name | ast.Attribute | ast.arg | ast.FunctionDef | ast.ClassDef


def is_known(source: Source, node: ast.Name | ast.Attribute) -> bool:
    """Tell whether the file or Python has a name."""
    if isinstance(node, ast.Name):
        return node.id in BUILT_IN_NAMES or node.id in source.visible_at(node.lineno)
    return node.attr in LIBRARY_NAMES or node.attr in source.attributes


def variable(source: Source, line: int, name: str) -> Iterator[Edit]:
    """player.add(drwan), or `totl = 0` above `total += 10`"""
    own = near(name, source.visible_at(line), loosely=True)
    for other in own + near(name, BUILT_IN_NAMES, loosely=True):
        theirs = [node for node in _named(source, other) if not isinstance(node, ast.Attribute)]
        function = source.function_at(line)
        local = [node for node in theirs if source.function_at(node.lineno) is function]
        if function and not all(map(is_read, local)):
            theirs = local
        yield from _either_way(source, line, source.uses(name, line), theirs, name, other)


def variable_with_two_names(source: Source, line: int, name: str) -> Iterator[Edit]:
    """A variable is read by a part of its name, or by another name altogether.

    player_total = player.tally()
    if total > 21:
    """
    for other in sorted(source.visible_at(line) - {name, "self", "_"}):
        uses = source.uses(other, line)
        is_never_read = uses and not any(map(is_read, source.names(other)))
        if is_never_read or name in other.split("_"):
            yield _respelt(source, source.uses(name, line), other, line, _did_you_mean(name, other))


def attribute(source: Source, line: int, name: str) -> Iterator[Edit]:
    """self.cards.apend(card), or `def shufle(self):` above `pack.shuffle()`"""
    ours = [node for node in _named(source, name) if isinstance(node, ast.Attribute)]
    # Another class may have an attribute that is rightly spelt so.
    if name in source.attributes or name in LIBRARY_NAMES:
        ours = [node for node in ours if line in span(node)]
    own = near(name, source.attributes, loosely=True)
    for other in own + near(name, LIBRARY_NAMES - set(own), loosely=True):
        theirs = [n for n in _named(source, other) if _belongs_to_an_object(source, n)]
        yield from _either_way(source, line, ours, theirs, name, other)


def _belongs_to_an_object(source: Source, node: Named) -> bool:
    if isinstance(node, ast.Attribute):
        return True
    return bool(source.class_at(node.lineno)) and source.scope(node) is source.tree


def _either_way(
    source: Source, line: int, ours: Sequence[Named], theirs: Sequence[Named], name: str, other: str
) -> Iterator[Edit]:
    """Yield the edit that respells the unknown `name`, and the one that respells its definition.

    The definition is the likelier typo if it is the only place with its spelling, and the other
    spelling is the lab's or is written several times.
    """
    edits = [_respelt(source, ours, other, line, _did_you_mean(name, other))]
    if len(theirs) == 1 and not is_read(theirs[0]):
        words = f"has `{other}`, where the rest of your program has `{name}`"
        edits.append(_respelt(source, theirs, name, theirs[0].lineno, words))
        if other not in LAB_NAMES and (name in LAB_NAMES or len(_named(source, name)) > 1):
            edits.reverse()
    yield from edits


def _named(source: Source, name: str) -> list[Named]:
    return [node for node in source.nodes if isinstance(node, Named) and last_name(node) == name]


def _respelt(source: Source, nodes: Sequence[Named], new: str, line: int, words: str) -> Edit:
    """Return the edit that gives some uses of one name another spelling."""
    lines = list(source.lines)
    for node in sorted(nodes, key=lambda node: -(node.end_col_offset or 0)):
        old = last_name(node)
        if isinstance(node, ast.Name | ast.Attribute):  # the name is where the node ends
            number, end = span(node)[-1], node.end_col_offset
            raw = lines[number - 1].encode()
            if raw[:end].endswith(old.encode()):
                raw = raw[:end].removesuffix(old.encode()) + new.encode() + raw[end:]
            lines[number - 1] = raw.decode()
        else:
            lines[node.lineno - 1] = _with_word(lines[node.lineno - 1], old, new)
    return Edit(lines, line, words)


def _with_word(line: str, old: str, new: str) -> str:
    """Return a line with the first use of a word respelt."""
    for token in tokens(line):
        if token.kind is Kind.WORD and token.text == old:
            return line[: token.start] + new + line[token.end :]
    return line


def _did_you_mean(name: str, other: str) -> str:
    return f"has `{name}`: did you mean `{other}`?"


def _in_the_line(source: Source, line: int, name: str, other: str) -> Edit:
    lines = with_line(source.lines, line, _with_word(source.lines[line - 1], name, other))
    return Edit(lines, line, _did_you_mean(name, other))


def init(source: Source, line: int, name: str) -> Iterator[Edit]:
    """def _init_(self, suit, rank):"""
    for cls in source.classes.values():
        methods = {node.name: node for node in cls.body if isinstance(node, ast.FunctionDef)}
        if "__init__" not in methods and name in ("", cls.name):
            for wrong in near("__init__", methods):
                yield _in_the_line(source, methods[wrong].lineno, wrong, "__init__")


def init_of_any_class(source: Source, line: int, name: str) -> Iterator[Edit]:
    """An object lacks its attributes because `__int__` never ran."""
    yield from init(source, line, "")


def keyword(source: Source, line: int, name: str) -> Iterator[Edit]:
    """hand(ownr="Dealer")"""
    parameters = {node.arg for node in source.nodes if isinstance(node, ast.arg)}
    known = parameters | {"end", "sep", "flush", "key", "reverse", "start"}
    for node in source.nodes:
        if isinstance(node, ast.keyword) and node.arg == name:
            for other in near(name, known, loosely=True):
                yield _in_the_line(source, node.lineno, name, other)


def string(source: Source, line: int, name: str) -> Iterator[Edit]:
    """A key or a rank is spelt in two ways.

    score = {"wins": 0, "losses": 0}
    score["wnis"] += 1
    """
    written: dict[str, list[ast.expr]] = {}
    for node in source.nodes:
        if isinstance(node, ast.Constant) and is_string(node):
            written.setdefault(str(node.value), []).append(node)
    for other in near(name, written) if name in written else ():
        pairs = [(name, other), (other, name)]
        for wrong, right in sorted(pairs, key=lambda pair: len(written[pair[0]])):
            if len(written[wrong]) == 1:
                (node,) = written[wrong]
                change = node, source.text_of(node).replace(wrong, right)
                words = f"has `{wrong}`, where line {written[right][0].lineno} has `{right}`"
                yield source.edit([change], node.lineno, words)


def imported_name(source: Source, line: int, name: str) -> Iterator[Edit]:
    """from random import shufle"""
    for other in near(name, LIBRARY_NAMES, loosely=True):
        yield _in_the_line(source, line, name, other)


def module(source: Source, line: int, name: str) -> Iterator[Edit]:
    """import randon"""
    old = source.lines[line - 1]
    for other in near(name, [each.__name__ for each in MODULES] + ["string", "fractions"]):
        is_renamed = re.match(r"\s*from\b|.* as ", old)
        # The rest of the file may use either spelling.
        new = other if is_renamed else f"{other}, {other} as {name}"
        lines = with_line(source.lines, line, _with_word(old, name, new))
        yield Edit(lines, line, f"imports `{name}`: did you mean `{other}`?")
