"""Mistakes in how a program branches, repeats and returns, and in steps that it leaves out."""

import ast
from collections.abc import Iterator
from typing import Any

from grader.grading.lines.mistakes.tree import (
    LIKELY,
    PLAIN,
    POSSIBLE,
    REMOTE,
    Finders,
    Loop,
    Suspect,
    Tree,
    called,
    change,
    like,
    text,
    used_in,
)
from grader.source.nodes import called_in, last_name, returned_by

Exit = ast.Return | ast.Break | ast.Continue


def _once_or_again(code: Tree, node: ast.If | ast.While) -> Iterator[Suspect]:
    if isinstance(node, ast.While):
        hint = "A `while` repeats for as long as its condition holds. How often should this happen?"
        yield change(node, ast.If(node.test, node.body, node.orelse), 0.6, hint)
    elif not node.orelse and not isinstance(node.body[-1], Exit) and not code.is_elif(node):
        hint = (
            "An `if` runs its block once at most. What if its condition is still true afterwards?"
        )
        is_affected = used_in(node.test) & used_in(ast.Module(node.body, []), ast.expr_context)
        odds = LIKELY * 2 if is_affected else POSSIBLE
        yield change(node, ast.While(node.test, node.body, []), odds, hint)


def _branches(code: Tree, node: ast.If) -> Iterator[Suspect]:
    before, _ = code.block(node)
    if code.is_elif(node):
        hint = "An `elif` is skipped whenever a branch above it has run. Should this one be?"
        first = code.chain(node)
        yield Suspect(node.lineno, 0.7, hint, {node: [], first: [first, node]})
    elif before and isinstance(before[-1], ast.If):
        last: Any = before[-1]
        while last.orelse and code.is_elif(last.orelse[0]):
            last = last.orelse[0]
        if not last.orelse and not isinstance(last.body[-1], Exit):
            hint = "This `if` is tested even when the one above it has run. Can both run, or its `else` too?"
            odds = LIKELY * 2 if node.orelse else 2
            yield Suspect(node.lineno, odds, hint, {node: [], last: like(last, orelse=[node])})
    if node.orelse and not code.is_elif(node.orelse[0]):
        hint = "Read each branch of this `if` beside its condition. Does each do its own job?"
        yield change(node, like(node, body=node.orelse, orelse=node.body), REMOTE, hint)
    if not node.orelse:
        hint = "This block runs only when its condition is true. Do the rules depend on that?"
        yield change(node, node.body, REMOTE, hint)
        hint = "Follow this case into this `if`. Do the rules call for what it does?"
        yield change(node, [], REMOTE, hint)


def _print_or_return(code: Tree, node: ast.Expr | ast.Return) -> Iterator[Suspect]:
    scope, value = code.scope(node), node.value
    if scope is code.tree or value is None:
        return
    if isinstance(node, ast.Return):
        hint = "`return` hands a value to the caller, and shows nothing. Does anything print it?"
        yield change(
            node, f"print({text(value)})", REMOTE if code.is_a_value(scope) else LIKELY * 2, hint
        )
        if called(value) != "print":
            return
    elif code.block(node)[1] and not isinstance(value, ast.Name):
        return
    odds = LIKELY if code.is_a_value(scope) else REMOTE
    odds *= LIKELY if not returned_by(scope) else 1
    if isinstance(value, ast.Call) and called(value) == "print" and value.args:
        hint = "`print` only shows a value. What does the caller get back?"
        parts = value.args
        joined = f"' '.join(map(str, [{', '.join(map(text, parts))}]))"
        yield change(node, f"return {joined if parts[1:] else text(parts[0])}", odds * 2, hint)
    elif not code.gives_nothing(value) and called(value) not in ("append", "shuffle", "print"):
        hint = "This line works out a value. What does the caller get back?"
        yield change(node, ast.Return(value), odds * 2, hint)


def _no_return(code: Tree, node: ast.stmt) -> Iterator[Suspect]:
    """A function, or one way through it, ends without the value that its caller uses."""
    scope, parent = code.scope(node), code.parent(node)
    if (
        code.block(node)[1]
        or isinstance(node, Exit | ast.Raise)
        or scope is code.tree
        or code.is_elif(node)
    ):
        return
    is_last = parent is scope
    if not code.is_a_value(scope) and last_name(scope) not in ("tally", "draw", "cardInfo"):
        return
    stored = [n for n in ast.walk(scope) if isinstance(n, ast.Name) and type(n.ctx) is ast.Store]
    names = [*dict.fromkeys(each.id for each in sorted(stored, key=lambda each: each.lineno))]
    given = [*dict.fromkeys(map(text, returned_by(scope)))]
    hint = f"`{scope.name}` can end here. What does its caller get back then?"
    if is_last:
        if (
            given
            and isinstance(node, ast.While | ast.If)
            and (text(node.test) == "True" or _always_returns(node))
        ):
            return
        guesses = given or [*names[:3], *names[-2:], ", ".join(names[:3]) or "True"]
        for value in dict.fromkeys(guesses):
            odds = LIKELY if given else LIKELY * 3
            yield Suspect(node.end_lineno or 0, odds, hint, {node: [node, f"return {value}"]})
    elif isinstance(parent, ast.If) and given:
        for value in dict.fromkeys([*given[:3], "True", "False"]):
            yield change(node, [node, f"return {value}"], 0.5, hint)


def _always_returns(node: ast.stmt) -> bool:
    if isinstance(node, ast.If):
        return all(part and _always_returns(part[-1]) for part in (node.body, node.orelse))
    return isinstance(node, ast.Return)


def _exit(code: Tree, node: Exit) -> Iterator[Suspect]:
    word = type(node).__name__.lower()
    does = {
        "break": "leaves only the nearest loop",
        "continue": "goes back to the top of the loop",
        "return": "ends the whole function",
    }
    hint = f"This `{word}` {does[word]}. Which line runs next, and which should?"
    if code.around(node, Loop):
        for other in sorted({*does, "pass"} - {word}) if not getattr(node, "value", None) else ():
            is_idle = word == "continue" or other == "pass" and isinstance(code.parent(node), Loop)
            yield change(node, other, LIKELY if is_idle else 0.8, hint)
    elif isinstance(node, ast.Return) and not node.value:
        yield change(node, "pass", REMOTE, hint)
    if (
        isinstance(node, ast.Return)
        and not node.value
        and code.is_a_value(scope := code.scope(node))
    ):
        for name in sorted(used_in(scope, ast.Store))[:4]:
            hint = "This `return` has nothing after it. What does the caller get back?"
            yield change(node, f"return {name}", LIKELY * 2, hint)
    if isinstance(node, ast.Return) and isinstance(node.value, ast.Tuple):
        items, hint = (
            node.value.elts,
            "The commas make this a tuple of several values. What does the caller expect?",
        )
        if any(isinstance(getattr(item, "value", 0), str) for item in items):
            yield change(node, f"return ' '.join(map(str, {text(node.value)}))", 2, hint)
        hint = "These values are handed back by position. Does the caller take them in this order?"
        for place in range(len(items) - 1):
            swapped = [*items[:place], items[place + 1], items[place], *items[place + 2 :]]
            yield change(node.value, like(node.value, elts=swapped), 0.7, hint)


def _no_way_out(code: Tree, node: ast.stmt) -> Iterator[Suspect]:
    is_last = isinstance(code.parent(node), ast.If) and not code.block(node)[1]
    if is_last and not isinstance(node, Exit | ast.If):
        if code.around(node, ast.While):
            hint = "After this line the loop goes round again. Should it, in this case?"
            yield change(
                node, [node, "break"], LIKELY * 2 if isinstance(node, ast.Pass) else POSSIBLE, hint
            )
        elif code.scope(node) is not code.tree and code.block(code.chain(code.parent(node)))[1]:
            hint = "After this line the function carries on below the `if`. Should it?"
            yield change(node, [node, "return"], 0.5, hint)


def _stale(code: Tree, node: ast.While | ast.If) -> Iterator[Suspect]:
    """A condition looks at a value that was worked out before things changed."""
    found = [n for n in ast.walk(code.scope(node)) if isinstance(n, ast.Assign)]
    latest = {
        text(n.targets[0]): n
        for n in sorted(found, key=lambda n: n.lineno)
        if n.lineno < node.lineno
    }
    for name in sorted(
        {text(n) for n in ast.walk(node.test) if type(n) in (ast.Name, ast.Attribute)}
    ):
        if not (made := latest.get(name)) or not isinstance(made.value, ast.Call):
            continue
        if isinstance(node, ast.While):
            hint = (
                f"This loop looks at `{name}`. Does anything inside the loop bring it up to date?"
            )
            is_kept = last_name(made.targets[0]) in used_in(node, ast.Store)
            again = like(node, body=[*node.body, made])
            yield change(
                node, again, REMOTE if is_kept or ".tally" in text(node.test) else PLAIN, hint
            )
        elif "input" not in called_in(made) and called(made.value) not in code.classes:
            first = code.chain(node)
            hint = f"`{name}` is worked out here, once. Do the cards change before it is used?"
            odds = 3 if "tally" in called_in(made) else REMOTE
            fresh = [n for n in latest.values() if called(n.value) == called(made.value)]
            for again_ in ([made], fresh) if len(fresh) > 1 else ([made],):
                yield Suspect(made.lineno, odds, hint, {first: [*again_, first]})


def _never_counted(code: Tree, node: ast.While) -> Iterator[Suspect]:
    """A loop's condition has a counter that the loop does not move."""
    for test in (each for each in ast.walk(node.test) if isinstance(each, ast.Compare)):
        name = last_name(test.left)
        is_a_counter = (
            "0" in map(text, code.assigned.get(name, ())) or text(test.comparators[0]) == "0"
        )
        if name and is_a_counter and name not in used_in(node, ast.Store):
            sign = "+" if isinstance(test.ops[0], ast.Lt | ast.LtE) else "-"
            hint = f"This loop's condition looks at `{name}`. Does the loop ever change it?"
            again = like(
                node, body=[*node.body, ast.Expr(ast.Name(f"{text(test.left)} {sign}= 1"))]
            )
            yield change(node, again, PLAIN, hint)


def _one_too_many(code: Tree, node: ast.stmt) -> Iterator[Suspect]:
    before, _ = code.block(node)
    is_repeat = any(text(each) == text(node) for each in before if type(each) is type(node))
    if code.scope(node) is not code.tree or code.around(node, Loop):
        hint = "What does this line do in this case? Should that happen here?"
        yield change(node, [], 1.5 if is_repeat else 0.4, hint)


def _left_out(code: Tree, node: ast.Assign) -> Iterator[Suspect]:
    if called(node.value).lower() == "deck" and "shuffle" not in called_in(code.scope(node)):
        hint = "This makes a new deck, with its cards in order. What happens to it before the deal?"
        yield change(node, [node, f"{text(node.targets[0])}.shuffle()"], LIKELY * 2, hint)


def _not_taken(code: Tree, node: ast.Return) -> Iterator[Suspect]:
    if isinstance(node.value, ast.Name) and "draw" in last_name(scope := code.scope(node)).lower():
        hint = "This hands a card back. Is that card still in the deck?"
        for pile in sorted(
            {
                text(n)
                for n in ast.walk(scope)
                if type(n) is ast.Attribute and text(n.value) == "self"
            }
        ):
            yield change(node, [f"{pile}.remove({node.value.id})", node], POSSIBLE, hint)


FINDERS: Finders = [
    (ast.If | ast.While, _once_or_again),
    (ast.If, _branches),
    (ast.Expr | ast.Return, _print_or_return),
    (ast.stmt, _no_return),
    (Exit, _exit),
    (ast.stmt, _no_way_out),
    (ast.If | ast.While, _stale),
    (ast.While, _never_counted),
    (ast.Expr | ast.Assign | ast.AugAssign | ast.Delete, _one_too_many),
    (ast.Assign, _left_out),
    (ast.Return, _not_taken),
]
