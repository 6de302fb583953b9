"""Edits for the slips of the pen that stop a game once it runs. None changes a rule of the game.

Each finder yields what might be the slip behind one kind of crash. A rehearsal tells which is.
"""

import ast
import builtins
import random
import re
import sys
import time
from collections.abc import Callable, Iterator

from grader.source.edits import Edit, near, shifted, with_line, with_nodes
from grader.source.listing import Listing, last_name

LIBRARY = {name: module.__name__ for module in (random, time) for name in dir(module)}
ELSEWHERE = "which only another function knows. Which parameters does this one need?"
METHODS = {*dir(str), *dir(list), *dir(dict), *LIBRARY}


def for_a_crash(code: Listing, line: int, error: str) -> Iterator[Edit]:
    """Yield the edits that might stop an error at a line, likeliest first."""
    for pattern, finder in FINDERS:
        if match := re.search(pattern, error):
            yield from finder(code, line, next(filter(None, match.groups()), ""))


def _unknown_name(code: Listing, line: int, name: str) -> Iterator[Edit]:
    uses = [node for node in code.names(name) if isinstance(node.ctx, ast.Load)]
    function = code.function_at(line)
    here = [node for node in uses if code.function_at(node.lineno) is function]
    if (
        name in sys.stdlib_module_names
        or name in ("shuffle", "randint", "choice", "sleep")
        and "(" in code.lines[line - 1]
        and code.calls(name)
    ):
        module = name if name in sys.stdlib_module_names else LIBRARY[name]
        form = f"__import__('{module}')" + ".{}" * (module != name)
        yield code.edit(uses, form, line, f"uses `{name}`, which is never imported")
    if name == "self":
        yield from _no_self(code, line, function.name if function else "")
    if function and code.class_at(line) and name in code.attributes:
        yield code.edit(here, "self.{}", line, f"needs `self.` in front of `{name}`")
    for other in near(name, {*code.visible_at(line), *dir(builtins), "__name__", "True", "False"}):
        edit = code.edit(here, other, line, f"has `{name}`: did you mean `{other}`?")
        yield _at_the_odd_one(code, edit, name, other)
    owners = {code.function_at(node.lineno) for node in code.stores(name)} - {None, function}
    if owners:
        yield _made_global(code, [*owners], name, line, ELSEWHERE)
    top = code.statement_at(line, code.tree)
    if not function and top and any(each.lineno > line for each in code.definitions(name)):
        yield _moved_to_the_end(code, top, f"uses `{name}` above the line that defines it")
    elif function and any(each.lineno > line for each in code.definitions(name)):
        for start in code.starts[-1:]:
            yield _moved_to_the_end(code, start, f"starts the game before `{name}` is defined")


def _moved_to_the_end(code: Listing, node: ast.stmt, slip: str) -> Edit:
    first, last = node.lineno - 1, node.end_lineno or node.lineno
    lines = [*code.lines[:first], *[""] * (last - first), *code.lines[last:]]
    return Edit([*lines, *code.lines[first:last]], node.lineno, slip)


def _unset_local(code: Listing, line: int, name: str) -> Iterator[Edit]:
    function = code.function_at(line)
    if name in code.classes:
        calls = [
            call.func for call in code.calls(name) if code.function_at(call.lineno) is function
        ]
        slip = f"gives a variable the name of the class `{name}`"
        yield code.edit(calls, "globals()['{}']", line, slip)
    elif function:
        others = {code.function_at(node.lineno) for node in code.stores(name)} - {function}
        if None in others:
            yield _made_global(code, [function], name, line, "which is not declared `global`")
        elif others:
            yield _made_global(code, [function, *others], name, line, ELSEWHERE)
        here = [n for n in code.names(name) if code.function_at(n.lineno) is function]
        for other in near(name, code.visible_at(line)):
            yield code.edit(here, other, line, f"has `{name}`: did you mean `{other}`?")


def _made_global(
    code: Listing, functions: list[ast.FunctionDef | None], name: str, line: int, why: str
) -> Edit:
    stores = [node for node in code.stores(name) if code.function_at(node.lineno) in functions]
    return code.edit(stores, "globals()['{}']", line, f"uses `{name}`, {why}")


def _hidden_class(code: Listing, line: int, name: str) -> Iterator[Edit]:
    for each in code.classes:
        calls = [call.func for call in code.calls(each)]
        if code.stores(each) and any(call.lineno == line for call in calls):
            slip = f"calls the class `{each}` after a variable has taken its name"
            yield code.edit(calls, "({} if isinstance({}, type) else type({}))", line, slip)


def _unknown_attribute(code: Listing, line: int, name: str) -> Iterator[Edit]:
    yield from _no_init(code, line, "")
    for function in code.definitions(name):
        first = isinstance(function, ast.FunctionDef) and [a.arg for a in function.args.args[:1]]
        home = max(
            (c for c in code.classes.values() if c.lineno < function.lineno),
            key=lambda c: c.lineno,
            default=None,
        )
        if first == ["self"] and home and function not in home.body:
            by = home.body[0].col_offset - function.col_offset
            lines = shifted(code.lines, function.lineno, function.end_lineno or 0, by)
            where = "outside its class" if by > 0 else "inside another method"
            slip = f"defines `{name}` {where}. A class's methods line up with each other"
            yield Edit(lines, function.lineno, slip)
    for function in code.definitions("__init__"):
        stores = [n for n in code.stores(name) if code.function_at(n.lineno) is function]
        if stores:
            uses = [n for n in code.names(name) if code.function_at(n.lineno) is function]
            lines = with_nodes(code.lines, [(stores[0], "{} = self.{}")]) if uses else code.lines
            yield Edit(lines, stores[0].lineno, f"needs `self.` in front of `{name}`")
    for other in near(name, code.attributes) + near(name, METHODS):
        reads = [n for n in code.nodes if isinstance(n, ast.Attribute) and n.attr == name]
        lines = code.lines
        for number in {node.end_lineno or 0 for node in reads if isinstance(node.ctx, ast.Load)}:
            lines = with_line(lines, number, re.sub(rf"\.{name}\b", f".{other}", lines[number - 1]))
        edit = Edit(lines, line, f"has `{name}`: did you mean `{other}`?")
        yield _at_the_odd_one(code, edit, name, other)


def _at_the_odd_one(code: Listing, edit: Edit, name: str, other: str) -> Edit:
    """Of two spellings, blame the one that is written once, even where it is defined."""
    kinds = ast.Name | ast.Attribute | ast.arg | ast.FunctionDef | ast.ClassDef
    named = [node for node in code.nodes if isinstance(node, kinds)]
    if not any(isinstance(node, ast.Attribute) and node.attr == name for node in named):
        here = code.function_at(edit.line)
        local = [n for n in named if last_name(n) == other and code.function_at(n.lineno) is here]
        named = [n for n in named if code.function_at(n.lineno) is here] if local else named
    ours, theirs = ([n for n in named if last_name(n) == each] for each in (name, other))
    if len(theirs) == 1 < len(ours) and not isinstance(getattr(theirs[0], "ctx", None), ast.Load):
        slip = f"has `{other}`, where the rest of your program has `{name}`"
        return edit._replace(line=theirs[0].lineno, slip=slip)
    return edit


def _no_init(code: Listing, line: int, name: str) -> Iterator[Edit]:
    for cls in code.classes.values():
        methods = {node.name: node for node in cls.body if isinstance(node, ast.FunctionDef)}
        if "__init__" not in methods and name in ("", cls.name):
            for wrong in near("__init__", methods):
                at = methods[wrong].lineno
                lines = with_line(code.lines, at, code.lines[at - 1].replace(wrong, "__init__", 1))
                yield Edit(lines, at, f"has `{wrong}`: did you mean `__init__`?")


def _no_self(code: Listing, line: int, name: str) -> Iterator[Edit]:
    for function in code.definitions(name):
        at = function.lineno
        if code.class_at(at) and not re.search(r"\(\s*self\b", code.lines[at - 1]):
            lines = with_line(code.lines, at, code.lines[at - 1].replace("(", "(self, ", 1))
            yield Edit(lines, at, "needs `self` as its first parameter")


def _no_brackets(code: Listing, line: int, name: str) -> Iterator[Edit]:
    for node in sorted(code.uncalled, key=lambda node: abs(node.lineno - line))[:6]:
        slip = f"needs brackets after `{ast.unparse(node).rpartition('.')[2]}`"
        yield code.edit([node], "{}()", node.lineno, slip)


def _unknown_module(code: Listing, line: int, name: str) -> Iterator[Edit]:
    for other in near(name, ["random", "time", "sys", "os", "math", "itertools", "string"]):
        old = code.lines[line - 1]
        new = (
            other
            if old.lstrip().startswith("from") or " as " in old
            else f"{other}, {other} as {name}"
        )
        lines = with_line(code.lines, line, old.replace(name, new, 1))
        yield Edit(lines, line, f"imports `{name}`: did you mean `{other}`?")


FINDERS: list[tuple[str, Callable[[Listing, int, str], Iterator[Edit]]]] = [
    (r"NameError: name '(\w+)'", _unknown_name),
    (r"UnboundLocalError: .*?'(\w+)'", _unset_local),
    (r"'(method|function|builtin_function_or_method|type)'|\"method\"|type object|argument: 'self'|not (?:method|function)", _no_brackets),
    (r"has no attribute '(\w+)'", _unknown_attribute),
    (r"(\w+)\(\) takes no arguments", _no_init),
    (r"(\w+)\(\) takes (?:from \d to )?\d+ positional", _no_self),
    (r"'(\w+)' object is not callable", _hidden_class),
    (r"^(\w+)$", _unknown_module),
]  # fmt: skip


def for_no_game(code: Listing) -> Iterator[Edit]:
    """Yield the edits that might start a game which is written, but never asks anything."""
    yield from _no_brackets(code, len(code.lines), "")
    functions = [node for node in code.tree.body if isinstance(node, ast.FunctionDef)]
    started = {
        name
        for start in code.starts
        if not isinstance(start, ast.If)
        for name in code.called_in(start)
    }
    called = started | {name for each in functions for name in code.called_in(each) - {each.name}}
    for function in reversed(functions):
        if function.name not in called and len(function.args.args) == len(function.args.defaults):
            slip = f"defines `{function.name}`, but nothing ever calls it"
            yield Edit([*code.lines, f"{function.name}()"], function.lineno, slip)


def for_a_dead_answer(code: Listing) -> Iterator[Edit]:
    """Yield the edits that might make a question take the answers that it offers."""
    if nodes := [n for n in code.uncalled if isinstance(n, ast.Attribute) and n.attr in dir(str)]:
        first = min(nodes, key=lambda node: node.lineno)
        yield code.edit(nodes, "{}()", first.lineno, f"needs brackets after `{first.attr}`")


def last_resorts(code: Listing, line: int, error: str) -> Iterator[Edit]:
    """Yield ways past a line that only prints, counts or tries something out, and crashes."""
    node = code.statement_at(line)
    if isinstance(node, ast.Expr | ast.Assign | ast.Return) and re.search(
        r"concatenate str|'int' and 'str'", error
    ):
        sums = [
            each
            for each in ast.walk(node)
            if isinstance(each, ast.BinOp) and isinstance(each.op, ast.Add)
        ]
        parts = [p for each in sums for p in (each.left, each.right) if p not in sums]
        if any(isinstance(part, ast.Constant) and isinstance(part.value, str) for part in parts):
            whole = [p for p in parts if not any(o is not p and p in ast.walk(o) for o in parts)]
            edit = code.edit(whole, "str({})", line, "joins a string to something else with `+`")
            yield edit._replace(is_a_repair="None" not in error)
    prints = isinstance(node, ast.Expr) and "print" in code.called_in(node)
    counts = isinstance(node, ast.AugAssign) and ast.unparse(node.value) == "1"
    if (
        node
        and (prints or counts or node in code.tree.body)
        and code.lines[node.lineno - 1][: node.col_offset].strip() == ""
    ):
        last = node.end_lineno or line
        blank = [
            code.lines[node.lineno - 1][: node.col_offset] + "pass",
            *[""] * (last - node.lineno),
        ]
        lines = [*code.lines[: node.lineno - 1], *blank, *code.lines[last:]]
        yield Edit(lines, line, f"crashes with {error}, and was left out", False)
