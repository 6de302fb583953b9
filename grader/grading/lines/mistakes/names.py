"""Mistakes in which variable a line uses, and in how it is given its value."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from grader.grading.lines.mistakes.queries import (
    Named,
    called,
    first_values,
    inside,
    named_in,
    read_in,
    times_read,
)
from grader.grading.lines.mistakes.suspect import (
    FAIR,
    LIKELY,
    PLAIN,
    POSSIBLE,
    REMOTE,
    VERY_LIKELY,
    Finders,
    Suspect,
    like,
    neighbours_swapped,
    put_before,
    rewrite,
    suspect,
)
from grader.source.model import Source
from grader.source.nodes import is_read, last_name, returned_by
from grader.source.spelling import near

MOST_ALIKE = 3  # names that are tried in the place of one


@lru_cache(maxsize=8)
def _uses(source: Source) -> dict[str, set[object]]:
    """Return the ways in which each name is used. Names that share one are easily mixed up."""
    uses: dict[str, set[object]] = defaultdict(set)
    for node in source.nodes:
        if isinstance(node, ast.Attribute) and last_name(node.value) != "self":
            uses[last_name(node.value)].add(node.attr)
        elif isinstance(node, ast.Assign):
            for target in getattr(node.targets[0], "elts", node.targets):
                uses[last_name(target)].add(_kind_of_value(source, node))
        elif isinstance(node, ast.AugAssign):
            uses[last_name(node.target)].add("+=" + source.text_of(node.value))
        elif isinstance(node, ast.arg) and node.arg != "self":
            uses[node.arg].add(source.scope(node))
        elif isinstance(node, ast.FunctionDef) and not node.name.startswith("_"):
            uses[node.name].add((source.parent(node), len(node.args.args), not returned_by(node)))
    return dict(uses)


def _kind_of_value(source: Source, node: ast.Assign) -> object:
    if isinstance(node.value, ast.Constant):
        return repr(node.value.value)
    if isinstance(node.value, ast.Name):
        return source.scope(node)
    return called(node.value) or node


def _used_alike(source: Source, node: Named) -> list[str]:
    """Return the few names that are used most like a node's."""
    name, uses = last_name(node), _uses(source)
    known = source.attributes if isinstance(node, ast.Attribute) else named_in(source.scope(node))
    shared = {}
    for other in sorted(known - {name}):
        shared[other] = len(uses.get(name, set()) & uses.get(other, set()))
    alike = [other for other in shared if shared[other]]
    return sorted(alike, key=lambda other: -shared[other])[:MOST_ALIKE]


def _renamed(node: Named, name: str) -> str:
    return ast.unparse(like(node, id=name, attr=name))


def _mixed_up(source: Source, node: Named) -> Iterator[Suspect]:
    """wins += 1    # in the branch for a loss"""
    name = last_name(node)
    if name == "self" or name in source.classes:
        return
    statement = source.around(node, ast.stmt)
    same = [node]
    if isinstance(statement, ast.Assign) and not is_read(node):  # as in wins = wins + 1
        same = [each for each in inside(statement, Named) if last_name(each) == name]
    is_a_count = isinstance(source.parent(node), ast.AugAssign) or len(same) > 1
    is_a_view = source.field(node) == "func" and "show" in name.lower()
    if source.field(node) == "func" and not is_a_view:
        return
    hint = f"This line uses `{name}`. Is that the one that you mean here?"
    for rank, other in enumerate(_used_alike(source, node)):
        is_neglected = not times_read(source)[other] or (is_a_count and not _grows(source, other))
        odds = (FAIR if is_a_count else POSSIBLE) / (1 + rank / 2)
        if is_neglected or is_a_view:
            odds *= LIKELY
        changes = [(each, _renamed(each, other)) for each in same]
        yield Suspect(source.edit(changes, node.lineno, hint), odds)


def _grows(source: Source, name: str) -> bool:
    is_summed = any(isinstance(value, ast.BinOp) for value in source.assigned.get(name, []))
    return is_summed or "+=1" in _uses(source).get(name, set())


def _stored_and_never_read(source: Source, node: Named) -> Iterator[Suspect]:
    """plying = False"""
    if is_read(node):
        return
    name = last_name(node)
    read = read_in(source.scope(node) if isinstance(node, ast.Name) else source.tree)
    hint = f"This line stores a value in `{name}`, but nothing reads that. Check its spelling."
    for other in near(name, read) if name not in read else ():
        yield rewrite(source, node, _renamed(node, other), PLAIN * 2, hint)


def _missing_self(source: Source, node: ast.Name) -> Iterator[Suspect]:
    """cards = random.sample(self.cards, 52)"""
    is_an_attribute = any(each.attr == node.id for each in inside(source.tree, ast.Attribute))
    if is_read(node) or not is_an_attribute or not source.class_at(node.lineno):
        return
    hint = f"This `{node.id}` is gone when the method ends. Who needs it later?"
    odds = POSSIBLE if node.id in read_in(source.scope(node)) else PLAIN
    yield rewrite(source, node, f"self.{node.id}", odds, hint)


def _backwards(source: Source, node: ast.Assign) -> Iterator[Suspect]:
    """rank = self.rank"""
    target, value = node.targets[0], node.value
    if isinstance(target, ast.Name) and isinstance(value, ast.Attribute):
        hint = "`=` copies from its right side into its left. Which side has the value already?"
        odds = PLAIN if last_name(source.scope(node)) == "__init__" else REMOTE
        yield rewrite(source, node, f"{source.text_of(value)} = {target.id}", odds, hint)


def _sign_after_the_equals(source: Source, node: ast.Assign) -> Iterator[Suspect]:
    """wins =+ 1"""
    value, name = node.value, source.text_of(node.targets[0])
    if isinstance(value, ast.UnaryOp) and isinstance(value.op, ast.UAdd | ast.USub):
        sign = "+" if isinstance(value.op, ast.UAdd) else "-"
        hint = f"Python reads `={sign}` as `=` and then a sign. What becomes of the old `{name}`?"
        # One who writes it once writes it everywhere, and only all of them together pass.
        lines = [re.sub(rf"(?<=[\w\]])\s*=[{sign}] ?", f" {sign}= ", line) for line in source.lines]
        yield suspect(lines, node.lineno, PLAIN, hint)


def _unpacked_out_of_order(source: Source, node: ast.Assign) -> Iterator[Suspect]:
    """self.suit, self.rank = rank, suit"""
    target = node.targets[0]
    hint = "These names take their values by position. Are both sides in the same order?"
    for items in neighbours_swapped(getattr(target, "elts", [])):
        yield rewrite(source, target, like(target, elts=items), FAIR, hint)


def _replaced_for_added(source: Source, node: ast.Assign) -> Iterator[Suspect]:
    """total = card.value    # in the loop over the cards"""
    target = node.targets[0]
    name, value = source.text_of(target), source.text_of(node.value)
    if last_name(target) in read_in(node.value) or value in ("0", "[]"):
        return
    if called(node.value) in source.classes or isinstance(node.value, ast.UnaryOp | ast.ListComp):
        return
    starts = first_values(source, last_name(target))
    hint = f"This line replaces `{name}`. What becomes of what it held before?"
    if starts & {"0", "''", "[]"} or value == "1":
        yield rewrite(source, node, f"{name} += {value}", VERY_LIKELY, hint)
    if "[]" in starts:
        yield rewrite(source, node, f"{name}.append({value})", VERY_LIKELY, hint)


def _added_for_replaced(source: Source, node: ast.AugAssign) -> Iterator[Suspect]:
    """total += total + card.value"""
    name = source.text_of(node.target)
    odds = PLAIN if last_name(node.target) in read_in(node.value) else REMOTE
    hint = f"This builds on what `{name}` held before. Should it?"
    yield rewrite(source, node, f"{name} = {source.text_of(node.value)}", odds, hint)


def _parameter_ignored(source: Source, node: ast.Assign) -> Iterator[Suspect]:
    """self.owner = "Player"    # in __init__(self, owner)"""
    function = source.function_at(node.lineno)
    if not function or isinstance(node.targets[0], ast.Name):
        return
    used = {each.id for each in inside(function, ast.Name) if is_read(each)}
    for parameter in function.args.args[1:]:
        if parameter.arg not in used:
            hint = f"Nothing here uses the parameter `{parameter.arg}`. What was it for?"
            odds = PLAIN if parameter.arg in last_name(node.targets[0]).lower() else LIKELY
            yield rewrite(source, node.value, parameter.arg, odds, hint)


def _attribute_hides_a_method(source: Source, node: ast.Attribute) -> Iterator[Suspect]:
    """self.tally = 0"""
    cls = source.class_at(node.lineno)
    if is_read(node) or not cls or node.attr not in map(last_name, cls.body):
        return
    hint = f"This names a value `{node.attr}`, and a method has that name too. Which is left?"
    uses = [each for each in inside(cls, ast.Attribute) if each.attr == node.attr]
    as_data = [each for each in uses if source.field(each) != "func"]
    first = min(each.lineno for each in as_data if not is_read(each))
    changes = [(each, _renamed(each, f"{node.attr}_")) for each in as_data]
    yield Suspect(source.edit(changes, first, hint), PLAIN * 2)


def _missing_global(source: Source, node: ast.Name) -> Iterator[Suspect]:
    """playing = False    # in a function, for a loop that is outside it"""
    function = source.function_at(node.lineno)
    if is_read(node) or not function or isinstance(source.parent(node), ast.For):
        return
    declared = [name for each in inside(function, ast.Global) for name in each.names]
    is_outside_too = any(source.scope(each) is source.tree for each in source.stores(node.id))
    if is_outside_too and node.id not in declared:
        hint = f"This makes a new `{node.id}`, the function's own. Does the one outside change?"
        lines = put_before(source, function.body[0], f"global {node.id}")
        yield suspect(lines, node.lineno, VERY_LIKELY, hint)


def _no_first_value(source: Source, node: ast.Name) -> Iterator[Suspect]:
    """total += card.value    # with no `total = 0` above it"""
    function, name, statement = source.function_at(node.lineno), node.id, source.parent(node)
    if is_read(node) or not function or not isinstance(statement, ast.Assign | ast.AugAssign):
        return
    uses = [each for each in inside(function, ast.Name | ast.arg) if last_name(each) == name]
    builds_on_it = isinstance(statement, ast.AugAssign) or name in read_in(statement.value)
    if builds_on_it and node is uses[0]:
        hint = f"This builds on the old value of `{name}`. Where does it get its first one?"
        lines = put_before(source, function.body[0], f"{name} = 0")
        yield suspect(lines, node.lineno, PLAIN / 2, hint)


def _list_as_a_default(source: Source, node: ast.FunctionDef) -> Iterator[Suspect]:
    """def __init__(self, owner="Player", cards=[]):"""
    hint = "A default is made only once, when the `def` runs. How many objects get this very list?"
    for parameter, default in zip(node.args.args[::-1], node.args.defaults[::-1], strict=False):
        if isinstance(default, ast.List):
            lines = put_before(source, node.body[0], f"{parameter.arg} = list({parameter.arg})")
            yield suspect(lines, default.lineno, PLAIN, hint)


def _list_of_the_class(source: Source, node: ast.Assign) -> Iterator[Suspect]:
    """class hand: cards = []"""
    cls = source.parent(node)
    if not isinstance(cls, ast.ClassDef) or source.text_of(node.value) != "[]":
        return
    hint = "This list is made once, for the whole class. How many objects share it?"
    for method in inside(cls, ast.FunctionDef):
        if method.name == "__init__":
            lines = put_before(source, method.body[0], f"self.{source.text_of(node)}")
            yield suspect(lines, node.lineno, PLAIN, hint)


FINDERS: Finders = [
    (Named, _mixed_up),
    (Named, _stored_and_never_read),
    (ast.Name, _missing_self),
    (ast.Assign, _backwards),
    (ast.Assign, _sign_after_the_equals),
    (ast.Assign, _unpacked_out_of_order),
    (ast.Assign, _replaced_for_added),
    (ast.AugAssign, _added_for_replaced),
    (ast.Assign, _parameter_ignored),
    (ast.Attribute, _attribute_hides_a_method),
    (ast.Name, _missing_global),
    (ast.Name, _no_first_value),
    (ast.FunctionDef, _list_as_a_default),
    (ast.Assign, _list_of_the_class),
]
