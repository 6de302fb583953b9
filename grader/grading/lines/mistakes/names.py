"""Mistakes in which variable a line uses, and in how it is given its value."""

import ast
import builtins
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from grader.grading.lines.mistakes.tree import (
    LIKELY,
    PLAIN,
    POSSIBLE,
    REMOTE,
    Finders,
    Loop,
    New,
    Suspect,
    Tree,
    called,
    change,
    constant,
    like,
    text,
    used_in,
)
from grader.source.nodes import called_in, last_name, returned_by
from grader.source.spelling import near

Named = ast.Name | ast.Attribute
MOST_KIN = 3


@lru_cache(maxsize=4)
def _habits(code: Tree) -> dict[str, set[object]]:
    """Return how each name is used. Names with a habit in common are easily mixed up."""
    habits: dict[str, set[object]] = defaultdict(set)
    for node in code.nodes:
        if isinstance(node, ast.Attribute) and last_name(node.value) != "self":
            habits[last_name(node.value)].add(node.attr)
        elif isinstance(node, ast.Assign):
            value = node.value
            shape = called(value) or (text(value) if isinstance(value, ast.Constant) else "")
            for target in (each for t in node.targets for each in getattr(t, "elts", [t])):
                home = code.parent(node)
                habits[last_name(target)] |= {shape, isinstance(home, ast.ClassDef) and home}
                habits[last_name(target)].add(isinstance(value, ast.Tuple) and node)
                habits[last_name(target)].add(isinstance(value, ast.Name) and code.scope(node))
        elif isinstance(node, ast.AugAssign):
            habits[last_name(node.target)].add("+=" + text(node.value))
        elif isinstance(node, ast.arg) and node.arg != "self":
            habits[node.arg].add(code.scope(node))
        elif isinstance(node, ast.For | ast.comprehension):
            habits[last_name(node.target)].add(("for", code.scope(node)))
        elif isinstance(node, ast.FunctionDef) and node.name[0] != "_":
            gives = bool(returned_by(node))
            habits[node.name].add((code.parent(node), len(node.args.args), gives))
    return {name: {*filter(None, found)} for name, found in habits.items() if name}


def _renamed(node: Named, name: str) -> ast.AST:
    return like(node, id=name, attr=name)


def _is_counted(code: Tree, name: str) -> bool:
    habits, values = _habits(code).get(name, set()), code.assigned.get(name, ())
    return "+=1" in habits or any(isinstance(value, ast.BinOp) for value in values)


def _mixed_up(code: Tree, node: Named) -> Iterator[Suspect]:
    name, habits = last_name(node), _habits(code)
    if name == "self" or name in code.classes:
        return
    if isinstance(node, ast.Name):
        known = {last_name(n) for n in ast.walk(code.scope(node)) if type(n) in (ast.Name, ast.arg)}
        known |= {each for each in code.assigned if each.isupper() and name.isupper()}
    else:
        known = code.attributes
    shared = {k: len(habits.get(name, set()) & habits.get(k, set())) for k in known - {name}}
    kin = sorted((k for k in shared if shared[k]), key=lambda k: (-shared[k], k))[:MOST_KIN]
    statement, parent = code.around(node, ast.stmt), code.parent(node)
    twins = [n for n in ast.walk(statement) if isinstance(n, Named) and last_name(n) == name]
    twins = twins if isinstance(statement, ast.Assign) else []
    test = code.around(node, ast.Compare)
    is_with_itself = test and text(test.left) == text(test.comparators[0])
    hint = f"This line uses `{name}`. Is that the one that you mean here?"
    for place, other in enumerate(kin):
        odds = (2 if isinstance(parent, ast.AugAssign) else POSSIBLE) / (1 + place / 2)
        odds *= (
            LIKELY if not code.reads[other] or code.field(node) == "func" and "show" in name else 1
        )
        never_counts = _is_counted(code, name) and not _is_counted(code, other)
        odds *= LIKELY if never_counts and isinstance(node.ctx, ast.Store) else 1
        yield change(node, _renamed(node, other), PLAIN if is_with_itself else odds, hint)
        if len(twins) > 1 and node is twins[0]:
            yield Suspect(
                node.lineno, odds * 2, hint, {each: _renamed(each, other) for each in twins}
            )
    if isinstance(node, ast.Name) and isinstance(parent, ast.Assign) and node is parent.value:
        unused = (a.arg for a in ast.walk(code.scope(node)) if isinstance(a, ast.arg))
        for other in (each for each in unused if each not in used_in(code.scope(node))):
            yield change(node, other, PLAIN, hint)


def _misspelt(code: Tree, node: Named) -> Iterator[Suspect]:
    name = last_name(node)
    if isinstance(node.ctx, ast.Store):
        scope = code.scope(node) if isinstance(node, ast.Name) else code.tree
        if name not in (read := used_in(scope)):
            hint = (
                f"This line stores a value in `{name}`, but nothing reads that. Check its spelling."
            )
            for other in near(name, read):
                yield change(node, _renamed(node, other), PLAIN * 2, hint)
    elif isinstance(node, ast.Name) and name not in {*dir(builtins), *code.visible_at(node.lineno)}:
        hint = f"Python looks for a variable named `{name}` here. Is there one, or is it meant as text?"
        yield change(node, repr(name), LIKELY, hint)
        hint = f"Nothing gives `{name}` a value before this line. What is it called further up?"
        stored = used_in(scope := code.scope(node), ast.Store)
        stored |= {each.arg for each in ast.walk(scope) if isinstance(each, ast.arg)}
        for other in sorted(stored - {"self"}, key=lambda each: (code.reads[each], each))[:6]:
            yield change(node, other, 2, hint)


def _self(code: Tree, node: Named) -> Iterator[Suspect]:
    name, scope = last_name(node), code.scope(node)
    if scope is code.tree or not isinstance(code.parent(scope), ast.ClassDef):
        return
    if isinstance(node, ast.Attribute):
        if text(node.value) == "self" and name not in code.attributes:
            hint = f"`self.{name}` belongs to the object. Was anything ever stored there?"
            yield change(node, name, PLAIN, hint)
        if text(node.value) == "self" and name not in _members(code, code.parent(scope)):
            hint = f"`self` is this whole object. Is it the one that has `{name}`?"
            for other in sorted(used_in(scope, ast.Store))[:4]:
                yield change(node.value, other, LIKELY, hint)
    elif isinstance(node.ctx, ast.Store) and any(
        isinstance(each, ast.Attribute) and each.attr == name for each in code.nodes
    ):
        hint = f"This `{name}` is a variable of this one call, and is gone when the method ends. Who needs it later?"
        is_lost = name not in used_in(scope)
        yield change(node, f"self.{name}", PLAIN if is_lost else POSSIBLE, hint)
    if text(node) in code.classes and isinstance(code.parent(node), ast.Attribute):
        hint = f"`{name}` is the class, which all its objects share. Which one object do you mean?"
        yield change(node, "self", LIKELY * 2, hint)


def _members(code: Tree, cls: ast.ClassDef) -> set[str]:
    return used_in(cls, ast.Store) | {*map(last_name, cls.body)}


def _assignment(code: Tree, node: ast.Assign) -> Iterator[Suspect]:
    target, value = node.targets[0], node.value
    name, scope = text(target), code.scope(node)
    if isinstance(value, ast.UnaryOp) and isinstance(value.op, ast.UAdd | ast.USub):
        sign = "+" if isinstance(value.op, ast.UAdd) else "-"
        hint = f"Python reads `={sign}` as `=` and then a sign. What becomes of the old value of `{name}`?"
        yield change(node, f"{name} {sign}= {text(value.operand)}", PLAIN, hint)
    elif isinstance(target, ast.Tuple):
        hint = "These names take their values by position. Are both sides in the same order?"
        for place in range(len(items := target.elts) - 1):
            swapped = [*items[:place], items[place + 1], items[place], *items[place + 2 :]]
            yield change(target, like(target, elts=swapped), 2, hint)
    elif last_name(target) not in used_in(value) and last_name(scope) != "__init__":
        starts = [
            text(each) for each in code.assigned.get(last_name(target), ()) if each is not value
        ]
        is_a_sum = {"0", "''", "[]"} & {*starts} and text(value) not in ("0", "[]")
        hint = f"This line replaces `{name}`. What becomes of what it held before?"
        if is_a_sum or text(value) == "1":
            yield change(node, f"{name} += {text(value)}", LIKELY * 2, hint)
            if "[]" in starts:
                yield change(node, f"{name}.append({text(value)})", LIKELY * 2, hint)
            elif constant(value, int):
                yield change(node, f"{name} -= {text(value)}", POSSIBLE, hint)
    if isinstance(target, ast.Name) and isinstance(value, ast.Attribute):
        if value.attr not in code.assigned.keys() - {name} or last_name(scope) == "__init__":
            hint = "`=` copies from its right side into its left. Which side has the value already?"
            yield change(node, f"{text(value)} = {name}", PLAIN if value.attr == name else 2, hint)
    if isinstance(target, ast.Attribute):
        if any(function.name == target.attr for function in code.functions):
            hint = f"This gives the name `{target.attr}` to a value, and a method has that name too. Which of them is left?"
            home = code.class_at(node.lineno) or scope
            uses = [n for n in ast.walk(home) if type(n) is ast.Attribute and n.attr == target.attr]
            data: dict[ast.AST, New]
            data = {n: _renamed(n, f"{n.attr}_") for n in uses if code.field(n) != "func"}
            first = min(each.lineno for each in uses if isinstance(each.ctx, ast.Store))
            yield Suspect(first, PLAIN * 2, hint, data)
        if isinstance(value, ast.Name | ast.Attribute):
            hint = f"`=` makes no copy: this is the very same list as `{text(value)}`. Who else changes it?"
            yield change(value, f"list({text(value)})", POSSIBLE, hint)
        for other in ast.walk(scope.args) if scope is not code.tree else ():
            if isinstance(other, ast.arg) and other.arg not in {"self", *used_in(scope)}:
                hint = f"Nothing here uses the parameter `{other.arg}`. What was it for?"
                yield change(value, other.arg, LIKELY * 2, hint)


def _running(code: Tree, node: ast.AugAssign) -> Iterator[Suspect]:
    name = text(node.target)
    hint = f"This builds on what `{name}` held before. Should it?"
    yield change(node, f"{name} = {text(node.value)}", REMOTE, hint)
    if last_name(node.target) in used_in(node.value) and isinstance(node.value, ast.BinOp):
        hint = f"`{name}` is counted on both sides here. Work the line out with real numbers."
        yield change(node, f"{name} = {text(node.value)}", PLAIN, hint)
    if isinstance(node.op, ast.Add) and "[]" in map(text, code.values_of(node.target)):
        hint = "`+=` joins two lists. Is the right side a list?"
        yield change(node.value, ast.List([node.value]), LIKELY, hint)


def _not_shared(code: Tree, node: ast.Name) -> Iterator[Suspect]:
    """A variable belongs to one function, or has no first value."""
    scope, statement = code.scope(node), code.around(node, ast.stmt)
    if not isinstance(node.ctx, ast.Store) or not isinstance(statement, ast.Assign | ast.AugAssign):
        return
    stores = sorted(code.stores(node.id), key=lambda each: each.lineno)
    own = [each for each in stores if code.scope(each) is scope]
    if node is not own[0] or any(
        node.id in getattr(n, "names", ())
        for n in code.nodes
        if type(n) is ast.Global and code.scope(n) is scope
    ):
        return
    first = next((each for each in scope.body if each not in code.prose), statement)
    if scope is not code.tree and any(code.scope(each) is code.tree for each in stores):
        hint = f"Inside a function, this makes a new `{node.id}` of the function's own. Does the one outside change?"
        yield Suspect(node.lineno, LIKELY * 2, hint, {first: [f"global {node.id}", first]})
    elif isinstance(statement, ast.AugAssign) or node.id in used_in(statement.value):
        hint = f"This builds on the old value of `{node.id}`. Where does it get its first one?"
        for start in ("0", "''"):
            yield Suspect(node.lineno, LIKELY, hint, {first: [f"{node.id} = {start}", first]})


def _shared_list(code: Tree, node: ast.List) -> Iterator[Suspect]:
    parent = code.parent(node)
    if isinstance(parent, ast.arguments):
        name = (
            parent.args[parent.defaults.index(node) - len(parent.defaults)].arg
            if node in parent.defaults
            else ""
        )
        first = code.parent(parent).body[0]
        hint = "A default value is made only once, when the `def` runs. How many objects get this very list?"
        if name:
            yield Suspect(node.lineno, PLAIN, hint, {first: [f"{name} = list({name})", first]})
    elif isinstance(parent, ast.Assign) and isinstance(cls := code.parent(parent), ast.ClassDef):
        hint = "This list is made once, for the whole class. How many objects share it?"
        own = f"self.{text(parent.targets[0])} = {text(node)}"
        for start in (each for each in cls.body if last_name(each) == "__init__"):
            assert isinstance(start, ast.FunctionDef)
            yield Suspect(node.lineno, PLAIN, hint, {start.body[0]: [own, start.body[0]]})


def _loop_variable(code: Tree, node: Loop) -> Iterator[Suspect]:
    if not isinstance(node, ast.For):
        return
    name, over = text(node.target), node.iter
    hint = f"What does `{name}` hold on each turn of this loop: a position, or an item?"
    if called(over) == "range" and isinstance(over, ast.Call) and over.args:
        if called(last := over.args[-1]) == "len" and isinstance(last, ast.Call) and last.args:
            yield change(over, last.args[0], 2, hint)
        elif not isinstance(last, ast.Constant):
            yield change(last, f"len({text(last)})", POSSIBLE, hint)
    elif called(over) == "len":
        yield change(
            over,
            f"range({text(over)})",
            PLAIN,
            "A `for` needs something to go through. What does `len` give?",
        )
    else:
        yield change(over, f"range(len({text(over)}))", POSSIBLE, hint)
        if {"remove", "pop", "append"} & called_in(node) and last_name(over) in used_in(
            ast.Module(node.body, [])
        ):
            hint = (
                "This loop changes the list that it is going through. Which items does it get to?"
            )
            yield change(over, f"list({text(over)})", LIKELY, hint)


FINDERS: Finders = [
    (Named, _mixed_up),
    (Named, _misspelt),
    (Named, _self),
    (ast.Assign, _assignment),
    (ast.AugAssign, _running),
    (ast.Name, _not_shared),
    (ast.List, _shared_list),
    (ast.For, _loop_variable),
]
