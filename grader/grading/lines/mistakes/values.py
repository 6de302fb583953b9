"""Mistakes in numbers, strings, lists and arithmetic."""

import ast
import re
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
from grader.lab.cards import NAMES, NUMBERS, SUITS
from grader.source.nodes import last_name
from grader.source.spelling import near

OF_THE_RULES = (10, 11, 17, 21, 52)
RESULTS = {
    "You win.": r"\bw[io]ns?\b",
    "You lose.": r"\blos[est]",
    "It is a draw.": r"\b(draw|tie|push)\b",
}
SETS = [
    [*NUMBERS, *NAMES],
    [*NUMBERS, *NAMES.values()],
    [*NAMES.values()][:3],
    [*NAMES][:3],
    [*SUITS.values()],
    [*SUITS],
    [*"♠♥♦♣"],
]
INDEX = "Which item does this index pick? The first item of a list is number 0."
RANGE = "Write out the numbers that this `range` gives. Which is the first, and which the last?"


def _number(code: Tree, node: ast.Constant) -> Iterator[Suspect]:
    value: Any = node.value
    if type(value) is bool:
        hint = f"Follow this `{value}` to where it is used. What does it make happen there?"
        yield change(node, repr(not value), 0.1 if code.field(node) == "test" else 1.5, hint)
    if type(value) is not int or isinstance(parent := code.parent(node), ast.UnaryOp):
        return
    hint = f"Work this case out on paper. Is {value} the right number here?"
    odds = dict.fromkeys([value - 1, value + 1], 0.15 if value in OF_THE_RULES else 0.7)
    if called(parent) in ("range", "randint", "randrange"):
        odds = dict.fromkeys(odds, LIKELY) | {0: POSSIBLE}
        hint = RANGE if called(parent) == "range" else hint
    elif code.field(node) == "slice" or isinstance(parent, ast.Slice) or called(parent) == "pop":
        odds, hint = odds | {0: LIKELY, -1: POSSIBLE}, INDEX
    else:
        for right in OF_THE_RULES if value not in OF_THE_RULES else (1, 10, 11, 17, 21):
            is_close = value not in OF_THE_RULES and abs(right - value) < 4
            if value > 3 or (value == 1 and right < 12) or right == 1:
                odds[right] = LIKELY * 2 if is_close else REMOTE
        if isinstance(parent, ast.Assign) and value == 1:
            odds[0] = LIKELY
        if value in (1, 10, 11) and not isinstance(parent, ast.Compare):
            odds |= dict.fromkeys({10, 11} - {value}, 0.8) if value > 1 else {10: 0.5, 11: 0.5}
    for other in sorted(odds.keys() - {value}):
        yield change(node, repr(other), odds[other], hint)


def _spelling(code: Tree, node: ast.Constant) -> Iterator[Suspect]:
    word = node.value
    if not isinstance(word, str) or isinstance(code.parent(node), ast.JoinedStr):
        return
    if re.search(r"{[\w.]+[^{}]*}", word) and last_name(code.parent(node)) != "format":
        hint = (
            "The braces in this string are printed as they stand. What makes Python fill them in?"
        )
        yield change(node, "f" + repr(word), PLAIN, hint)
    is_compared = bool(code.around(node, ast.Compare)) or code.field(node) == "slice"
    if (
        word in code.strings
        and word.strip()
        and called(code.parent(node)) not in ("print", "input")
    ):
        plain = word.lower().strip()
        alike = [each for each in code.strings if each.lower().strip() == plain]
        starts = [
            each
            for each in code.strings
            if is_compared and each.isalnum() and (plain[0] == each.lower() or each[0] == word)
        ]
        starts += [each for each in code.strings if len(plain) > 3 and each[:3] == word[:3]]
        for other in dict.fromkeys([*alike, *near(word, code.strings), *starts]):
            is_odd = code.strings[word] <= code.strings[other] and other not in starts
            odds = (LIKELY * 3 if is_odd else POSSIBLE) * (1 if is_compared else 0.5)
            hint = (
                f"`{text(node)}` must match other text in your program, letter for letter. Does it?"
            )
            if other != word:
                yield change(node, repr(other), odds, hint)
    if " " in word and any(re.search(each, word, re.I) for each in RESULTS.values()):
        for other in RESULTS:
            hint = "Who has won when this line runs? Is that what its words say?"
            yield change(node, repr(other), 0.5, hint)


def _named_twice(code: Tree, node: ast.Constant) -> Iterator[Suspect]:
    """A rank or a suit stands in the place of one that the file never names."""
    for names in (NAMES.values(), SUITS.values()):
        for case in (str, str.lower, str.upper):
            if str(node.value) in map(case, names):
                hint = f"Is `{text(node)}` the card that this line is about?"
                for other in map(case, names):
                    is_short = code.strings[other] < code.strings[str(node.value)] - 1
                    odds = PLAIN + node.lineno / 1000 if is_short else REMOTE  # the later copy
                    if other != node.value:
                        yield change(node, repr(other), odds, hint)


def _faces(code: Tree, node: ast.List | ast.Tuple | ast.Dict) -> Iterator[Suspect]:
    """A table of values has all three face cards wrong."""
    items: list[Any] = node.values if isinstance(node, ast.Dict) else node.elts
    for place in range(len(items) - 2) if len(items) < 15 else ():
        three = items[place : place + 3]
        if [*map(text, three)] in (["11", "12", "13"], ["11", "11", "11"]):
            hint = "What is a Jack, a Queen or a King worth? What does this make them worth?"
            yield Suspect(three[0].lineno, LIKELY * 2, hint, dict.fromkeys(three, "10"))


def _other_choice(code: Tree, node: ast.Constant) -> Iterator[Suspect]:
    """One of a few words or codes, such as a result, stands where another belongs."""
    if not (slot := _slot(code, node)):
        return
    hint = f"When this line runs, is `{text(node)}` the one that fits what has happened?"
    peers = (n for n in code.nodes if type(n) is ast.Constant and _slot(code, n) == slot)
    for other in [*dict.fromkeys(map(text, peers))][:6]:
        if other != text(node):
            is_rare = code.strings[other.strip("'")] == 1
            yield change(node, other, LIKELY if is_rare else 1.2, hint)


def _slot(code: Tree, node: ast.Constant) -> object:
    parent, place = code.parent(node), 0
    if type(node.value) not in (str, int) or len(str(node.value)) > 15:
        return None
    if isinstance(parent, ast.Tuple):
        parent, place = code.parent(parent), parent.elts.index(node)
    if isinstance(parent, ast.Return | ast.IfExp):
        return code.scope(node), place, type(node.value)
    if isinstance(parent, ast.Assign | ast.Subscript | ast.Compare):
        about = getattr(parent, "targets", [getattr(parent, "left", None) or parent.value])[0]  # type: ignore[union-attr]
        is_a_code = isinstance(node.value, str) or isinstance(parent, ast.Subscript)
        return is_a_code and (last_name(about), type(node.value))
    return None


def _listed(code: Tree, node: ast.List | ast.Tuple | ast.Set | ast.Dict) -> Iterator[Suspect]:
    items: list[Any] = node.keys if isinstance(node, ast.Dict) else node.elts
    if not items or not all(isinstance(item, ast.Constant) for item in items):
        return
    words = [str(item.value) for item in items]
    case = next(
        (each for each in (str.lower, str.upper) if each("".join(words)) == "".join(words)), str
    )
    for whole in ([*map(case, each)] for each in SETS):
        missing = [word for word in whole if word not in words]
        if (
            not 0 < len(missing) <= (len(whole) + 2) // 4
            or isinstance(node, ast.Dict)
            and len(whole) == 4
        ):
            continue
        odd = [i for n, i in enumerate(items) if words[n] not in whole or words[n] in words[:n]]
        hint = "Count what is listed here. Is each one there, once, and spelt as everywhere else?"
        added = [ast.Constant(word) for word in missing]
        if isinstance(node, ast.Dict):
            worth = [
                ast.Constant(int(w) if w.isdecimal() else 10 + (w[0] in "Aa")) for w in missing
            ]
            new: ast.AST = like(node, keys=items + added, values=[*node.values, *worth])
        else:
            ordered = [ast.Constant(word) for word in whole]
            yield change(node, like(node, elts=[*items, *added]), PLAIN / (1 + len(odd)), hint)
            new = like(node, elts=ordered)
        yield Suspect((odd or [node])[0].lineno, PLAIN / 2, hint, {node: new})
    for item in items if not isinstance(node, ast.Dict) else ():
        is_twice = isinstance(item.value, str) and words.count(item.value) > 1
        if is_twice or (len(items) == 14 and item.value in (1, "1", 11, "11")):
            hint = "Count what is listed here. Does every one of them belong?"
            yield change(node, like(node, elts=[i for i in items if i is not item]), PLAIN, hint)


def _arithmetic(code: Tree, node: ast.BinOp | ast.AugAssign) -> Iterator[Suspect]:
    others: dict[type, list[type]] = {
        ast.Add: [ast.Sub],
        ast.Sub: [ast.Add],
        ast.Mult: [ast.Add],
        ast.Div: [ast.FloorDiv],
    }
    if any(constant(each, str) for each in ast.walk(node)) and isinstance(node, ast.BinOp):
        return
    for other in others.get(type(node.op), ()):
        hint = "Work this line out with the values of this case. Is the result what you meant?"
        yield change(node, like(node, op=other()), 0.6 if other is ast.Sub else 1.5, hint)
    if isinstance(node, ast.BinOp) and text(node.right) == "1":
        hint = (
            "This is one more or one less than the value itself. Try the first and the last item."
        )
        yield change(node, node.left, LIKELY if called(node.left) == "len" else POSSIBLE, hint)


def _bounds(code: Tree, node: ast.expr) -> Iterator[Suspect]:
    parent = code.parent(node)
    if isinstance(node, ast.Constant) or not isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
        return
    if (
        code.field(node) == "slice"
        or code.field(node) == "args"
        and called(parent) in ("range", "randint", "randrange", "pop")
    ):
        hint = RANGE if called(parent) == "range" else INDEX
        if isinstance(node, ast.Slice):
            hint = "Which items does this slice leave out?"
            yield change(parent, parent.value, 2, hint)
        elif isinstance(node, ast.UnaryOp):
            yield change(node, "0", 2, "A negative index counts from the end. Which item is this?")
        else:
            is_a_length = called(node) == "len" and called(parent) != "range"
            yield change(node, f"({text(node)}) - 1", PLAIN if is_a_length else POSSIBLE, hint)
            yield change(node, f"({text(node)}) + 1", 0.7, hint)


def _first_letter(code: Tree, node: ast.Subscript) -> Iterator[Suspect]:
    if text(node.slice) == "0" and "input" in map(called, code.values_of(node.value)):
        hint = "This takes the first letter of the answer. What if the answer has no letters?"
        yield change(node, f"{text(node.value)}[:1]", LIKELY * 2, hint)


FINDERS: Finders = [
    (ast.Constant, _number),
    (ast.Constant, _spelling),
    (ast.Constant, _named_twice),
    (ast.Constant, _other_choice),
    (ast.List | ast.Tuple | ast.Dict, _faces),
    (ast.List | ast.Tuple | ast.Set | ast.Dict, _listed),
    (ast.BinOp | ast.AugAssign, _arithmetic),
    (ast.expr, _bounds),
    (ast.Subscript, _first_letter),
]
