"""Mistakes in comparisons, and in `and`, `or` and `not`."""

import ast
from collections.abc import Iterator
from typing import Any

from grader.grading.lines.mistakes.tree import (
    LIKELY,
    PLAIN,
    POSSIBLE,
    REMOTE,
    Finders,
    Suspect,
    Tree,
    called,
    change,
    constant,
    like,
    text,
)

EDGE = "Look at this comparison when its two sides are equal. Is it true then, and should it be?"
BACKWARDS = "Put the values of this case into this comparison. Is it true when you mean it to be?"
EXACT = (
    "Which values make this comparison true? Are they all the ones that you mean, and no others?"
)
OTHERS: dict[type, list[tuple[type, float, str]]] = {
    ast.Lt: [(ast.LtE, 3, EDGE), (ast.Gt, 2, BACKWARDS), (ast.GtE, POSSIBLE, BACKWARDS)],
    ast.Gt: [(ast.GtE, 3, EDGE), (ast.Lt, 2, BACKWARDS), (ast.LtE, POSSIBLE, BACKWARDS)],
    ast.LtE: [(ast.Lt, 6, EDGE), (ast.GtE, 2, BACKWARDS), (ast.Gt, POSSIBLE, BACKWARDS), (ast.Eq, REMOTE, EXACT)],
    ast.GtE: [(ast.Gt, 6, EDGE), (ast.LtE, 2, BACKWARDS), (ast.Lt, POSSIBLE, BACKWARDS), (ast.Eq, REMOTE, EXACT)],
    ast.Eq: [(ast.NotEq, POSSIBLE, BACKWARDS), (ast.GtE, 0.6, EXACT), (ast.Gt, REMOTE, EXACT), (ast.LtE, REMOTE, EXACT)],
    ast.NotEq: [(ast.Eq, 2, BACKWARDS), (ast.Lt, POSSIBLE, EXACT), (ast.Gt, REMOTE, EXACT)],
    ast.In: [(ast.NotIn, 0.6, BACKWARDS)],
    ast.NotIn: [(ast.In, 0.6, BACKWARDS)],
    ast.Is: [(ast.Eq, LIKELY, "`is` asks whether two things are the very same object. Is that what you want to know?")],
    ast.IsNot: [(ast.NotEq, LIKELY, "`is not` asks whether two things are separate objects. Is that what you want to know?")],
}  # fmt: skip


def _comparison(code: Tree, node: ast.Compare) -> Iterator[Suspect]:
    of_words = any(constant(each, str) for each in ast.walk(node))
    for place, op in enumerate(node.ops):
        for other, odds, hint in OTHERS[type(op)]:
            if not (of_words and hint is EXACT):
                ops = [*node.ops[:place], other(), *node.ops[place + 1 :]]
                yield change(node, like(node, ops=ops), odds, hint)
    right = node.comparators[0]
    if isinstance(node.ops[0], ast.Eq | ast.NotEq):
        within = ast.In() if isinstance(node.ops[0], ast.Eq) else ast.NotIn()
        if isinstance(right, ast.List | ast.Tuple | ast.Set):
            hint = "This compares one value with a whole list. Can the two ever be equal?"
            yield change(node, like(node, ops=[within]), PLAIN, hint)
        if isinstance(right, ast.BoolOp):
            hint = "Python works out the brackets first, and they give just one value. Which?"
            listed = [ast.Tuple(right.values)]
            yield change(node, like(node, ops=[within], comparators=listed), PLAIN, hint)


def _kinds_compared(code: Tree, node: ast.Compare) -> Iterator[Suspect]:
    """A value is compared with something that it can never be. Others like it go with it."""
    left, tests = text(node.left), [n for n in ast.walk(code.scope(node)) if type(n) is ast.Compare]
    sides = [n.comparators[0] for n in tests if text(n.left) == left]
    words: list[Any] = [
        word
        for side in sides
        for word in getattr(side, "elts", [side])
        if isinstance(word, ast.Constant) and type(word.value) in (int, str)
    ]
    own = [word for word in words if word in ast.walk(node)]
    made = {called(each) for each in code.values_of(node.left)}
    is_text = "input" in made or any(constant(word, str) for word in words)
    forms: list[tuple[Any, float, str]] = [
        (
            str,
            PLAIN if is_text else REMOTE,
            "This compares with a number. Is the other side a number too, or is it text?"
            + " What kind of value does `input()` give?" * ("input" in made),
        ),
        (
            lambda word: int(word) if str(word).isdecimal() else word,
            PLAIN if "int" in made else LIKELY,
            "This compares with text, in quotes. Is the other side text too, or is it a number?",
        ),
    ]
    for case in ("lower", "upper"):
        hint = f"The value has been through `{case}()`. Can it ever be equal to this text?"
        if case in made:
            forms.append((lambda w, c=case: getattr(w, c)() if type(w) is str else w, PLAIN, hint))
    for form, odds, hint in forms:
        wrong = [word for word in words if form(word.value) != word.value]
        here = [word for word in wrong if word in own]
        for group in [here, *[wrong] * (wrong != here and wrong[:1] == here[:1])] if here else ():
            yield Suspect(node.lineno, odds, hint, {w: repr(form(w.value)) for w in group})


def _and_or(code: Tree, node: ast.BoolOp) -> Iterator[Suspect]:
    first, *others = node.values
    is_or = isinstance(node.op, ast.Or)
    word = "or" if is_or else "and"
    bare = [each for each in others if not isinstance(each, ast.Compare | ast.BoolOp)]
    if isinstance(first, ast.Compare) and bare:
        odds = PLAIN * 2 if isinstance(bare[0], ast.Constant) else POSSIBLE
        hint = (
            f"Each side of `{word}` is a test of its own, and `{text(bare[0])}` is compared "
            "with nothing. When is that side true?"
        )
        whole = [like(first, comparators=[v]) if v in bare else v for v in node.values]
        yield change(node, like(node, values=whole), odds, hint)
        yield change(node, ast.BoolOp(ast.And() if is_or else ast.Or(), whole), odds / 2, hint)
    if isinstance(last := others[-1], ast.Compare) and not isinstance(first, ast.Compare):
        hint = f"Each side of `{word}` is a test of its own. What is `{text(first)}` compared with?"
        whole = [v if v is last else like(last, left=v) for v in node.values]
        yield change(node, like(node, values=whole), LIKELY, hint)
    tests = [each for each in node.values if isinstance(each, ast.Compare)]
    is_hopeless = len(tests) > 1 and len({text(each.left) for each in tests}) == 1
    is_hopeless &= all(type(each.ops[0]) is (ast.NotEq if is_or else ast.Eq) for each in tests)
    hint = (
        "`or` is true when either side is. Try the values of this case: when is the whole false?"
        if is_or
        else "`and` is true only when both sides are. Try the values of this case: are they?"
    )
    other = ast.And() if is_or else ast.Or()
    yield change(node, like(node, op=other), PLAIN if is_hopeless else 3, hint)
    for part in node.values:
        hint = f"This condition also depends on `{text(part)}`. Do the rules?"
        rest = [each for each in node.values if each is not part]
        yield change(node, like(node, values=rest), 1.5, hint)


def _truth(code: Tree, node: ast.expr) -> Iterator[Suspect]:
    hint = "Is this condition true when you mean it to be, or just when you do not?"
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        yield change(node, node.operand, POSSIBLE, hint)
    elif code.is_a_test(node):
        yield change(node, ast.UnaryOp(ast.Not(), node), 0.6, hint)


def _caught(code: Tree, node: ast.ExceptHandler) -> Iterator[Suspect]:
    if node.type:
        hint = "This `except` catches one kind of error. Which kind does Python report here?"
        yield change(node.type, "Exception", LIKELY * 2, hint)


FINDERS: Finders = [
    (ast.Compare, _comparison),
    (ast.Compare, _kinds_compared),
    (ast.BoolOp, _and_or),
    (ast.UnaryOp | ast.Name | ast.Attribute | ast.Call, _truth),
    (ast.ExceptHandler, _caught),
]
