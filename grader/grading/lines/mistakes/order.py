"""Mistakes in where a line stands: its indent, and what comes before it."""

import ast
from collections.abc import Iterator

from grader.grading.lines.mistakes.flow import Exit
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
    like,
    text,
    used_in,
)
from grader.source.nodes import last_name, returned_by

Definition = ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom | ast.Global
MOST_MOVED = 4  # statements


def _too_deep(code: Tree, node: ast.stmt) -> Iterator[Suspect]:
    """The end of a block belongs after it."""
    before, after = code.block(node)
    parent, moved = code.parent(node), [node, *after]
    if not isinstance(parent, ast.If | Loop) or len(moved) > MOST_MOVED or code.is_elif(node):
        return
    outer = code.chain(parent)
    gone: dict[ast.AST, New] = {each: [] for each in moved}
    loop = code.around(node, Loop)
    if isinstance(node, ast.Return) and loop:
        is_sure = parent is loop or code.field(node) == "orelse"
        hint = "This `return` is inside the loop. How many turns has the loop made when it runs?"
        if (
            "card" in text(getattr(loop, "iter", loop)).lower()
            or last_name(code.scope(node)) == "tally"
        ):
            hint = (
                "This `return` is inside the loop. How many cards has the loop seen when it runs?"
            )
        is_missed = not code.block(loop)[1] and text(getattr(loop, "test", loop)) != "True"
        odds = PLAIN if is_sure and is_missed else LIKELY if is_missed else REMOTE
        yield Suspect(node.lineno, odds, hint, gone | {loop: [loop, node]})
        if is_sure and not is_missed and any(map(returned_by, code.block(loop)[1])):
            yield Suspect(node.lineno, PLAIN if parent is loop else POSSIBLE, hint, gone)
    if not before or (parent is loop and isinstance(node, ast.Return)):
        return
    if isinstance(parent, Loop):
        hint = "This line is inside the loop, so it runs on every turn. How often should it run?"
    else:
        hint = "This line is inside a branch of the `if`. Should it run only in that case?"
    is_a_result = isinstance(moved[-1], ast.Return) and not code.block(outer)[1]
    is_dead = isinstance(before[-1], Exit)
    odds = PLAIN if is_dead else LIKELY * 2 if is_a_result else 2 / len(moved) ** 0.5
    yield Suspect(node.lineno, odds, hint, gone | {outer: [outer, *moved]})


def _too_shallow(code: Tree, node: ast.stmt) -> Iterator[Suspect]:
    """What follows a block belongs at its end."""
    before, after = code.block(node)
    inner = before[-1] if before and not isinstance(node, Definition) else None
    while isinstance(inner, ast.If | Loop):
        last = (inner.orelse or inner.body)[-1]
        if not code.is_elif(last) and not isinstance(last, Exit):
            if isinstance(inner, Loop):
                hint = "This line comes after the loop, so it runs only once. How often should it?"
            else:
                hint = (
                    "This line is outside the `if` above it, so it runs in every case. Should it?"
                )
            needs = isinstance(inner, ast.For) and last_name(inner.target) in used_in(node)
            needs |= isinstance(inner, ast.While) and bool(
                used_in(inner.test) & used_in(node, ast.Store)
            )
            needs |= isinstance(node, ast.Break) and isinstance(inner, ast.If)
            for count in range(min(len(after), MOST_MOVED - 2) + 1):
                moved = [node, *after[:count]]
                changes: dict[ast.AST, New] = {each: [] for each in moved}
                odds = (LIKELY * 3 if needs else 1.2) / (1 + 2 * count)
                yield Suspect(node.lineno, odds, hint, changes | {last: [last, *moved]})
        inner = last if code.is_elif(last) or isinstance(last, Loop) else None


def _starts_afresh(code: Tree, node: ast.Assign) -> Iterator[Suspect]:
    """What should be set up once is set up on every turn, or the other way round."""
    if _is_a_start(code, node):
        name = text(node.targets[0])
        together: list[ast.stmt] = [node]
        for each in code.block(node)[1]:
            if not (
                isinstance(each, ast.Assign)
                and _is_a_start(code, each)
                and type(each.value) is type(node.value)
                or name in text(each)
                and called(getattr(each, "value", None)) == "shuffle"
            ):
                break
            together.append(each)
        groups = [together, together[:1]][: len(together)]
        loop = code.around(node, Loop)
        while loop:
            hint = f"This line is inside the loop, so `{name}` starts afresh on every turn. What is left of the earlier turns?"
            for moved in groups:
                changes: dict[ast.AST, New] = {each: [] for each in moved}
                odds = POSSIBLE if called(node.value) else LIKELY * 3
                yield Suspect(node.lineno, odds, hint, changes | {loop: [*moved, loop]})
            loop = code.around(loop, Loop)
        for later in (each for each in code.block(node)[1] if isinstance(each, Loop)):
            hint = f"This line runs once, before the loop. What does `{name}` still hold on the second turn?"
            for moved in groups if last_name(node.targets[0]) in used_in(later) else ():
                odds = LIKELY if called(node.value) else POSSIBLE
                yield Suspect(
                    node.lineno, odds, hint, {later: like(later, body=[*moved, *later.body])}
                )
        if last_name(code.scope(node)) == "__init__" and text(node.value) == "0":
            for function in code.functions:
                grows = [
                    n
                    for n in ast.walk(function)
                    if type(n) is ast.AugAssign and text(n.target) == name
                ]
                if grows and function.name == "tally":
                    hint = f"`{name}` keeps its value from one call to the next. What does the second call start from?"
                    first = function.body[0]
                    yield Suspect(min(n.lineno for n in grows), PLAIN, hint, {first: [node, first]})


def _is_a_start(code: Tree, node: ast.Assign) -> bool:
    is_a_literal = isinstance(node.value, ast.Constant | ast.List | ast.Dict | ast.Tuple)
    return is_a_literal or called(node.value) in code.classes


def _out_of_turn(code: Tree, node: ast.stmt) -> Iterator[Suspect]:
    _, after = code.block(node)
    if isinstance(node, ast.If) and node.orelse and code.is_elif(node.orelse[0]):
        hint = "The first true condition wins, and the rest are skipped. Should this one be asked so early?"
        for below in (n for n in ast.walk(node) if code.is_elif(n) and n is not node):
            assert isinstance(below, ast.If)
            if code.chain(below) is not code.chain(node):
                continue
            changes: dict[ast.AST, New] = {node.test: below.test, below.test: node.test}
            changes |= {each: [] for each in (*node.body[1:], *below.body[1:])}
            changes |= {node.body[0]: below.body, below.body[0]: node.body}
            yield Suspect(node.lineno, 2 if below is node.orelse[0] else 0.7, hint, changes)
    if (
        isinstance(node, Definition)
        or code.scope(node) is code.tree
        and not code.around(node, Loop)
    ):
        return
    for count, other in enumerate(after[:3]):
        if isinstance(other, Definition):
            break
        are_tests = isinstance(node, ast.If) and isinstance(other, ast.If)
        if are_tests:
            hint = "This `if` is asked before those below it. Can it catch a case that is theirs?"
        elif isinstance(node, Exit):
            hint = "Nothing below this line in its block ever runs. What is left undone?"
        else:
            hint = "This line runs before the lines below it. Is it too early here?"
        is_related = are_tests or used_in(node, ast.expr_context) & used_in(
            other, ast.expr_context
        ) - {"self", "print"}
        if (
            isinstance(node, Exit)
            or is_related
            and (count == 0 or are_tests or not isinstance(other, Exit))
        ):
            odds = PLAIN if isinstance(node, Exit) else (2 if are_tests else 0.7) / (1 + count)
            if not isinstance(other, Exit) or isinstance(node, Exit):
                yield Suspect(node.lineno, odds, hint, {node: [], other: [other, node]})
        if are_tests and count:
            hint = "The `if`s above this one are asked first. Can one of them catch a case that is this one's?"
            yield Suspect(other.lineno, POSSIBLE, hint, {other: [], node: [other, node]})


FINDERS: Finders = [
    (ast.stmt, _too_deep),
    (ast.stmt, _too_shallow),
    (ast.Assign, _starts_afresh),
    (ast.stmt, _out_of_turn),
]
