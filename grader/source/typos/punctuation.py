"""The crashes that come of a wrong or missing mark, in a line that Python can still read."""

import ast
import re
from collections.abc import Iterator

from grader.source.edits import Edit, with_line
from grader.source.model import Source
from grader.source.nodes import is_string, last_name
from grader.source.typos.misspelt import LIBRARY_NAMES


def _rewritten(source: Source, line: int, pattern: str, new: str, words: str) -> Iterator[Edit]:
    text = re.sub(pattern, new, source.lines[line - 1], count=1)
    if text != source.lines[line - 1]:
        yield Edit(with_line(source.lines, line, text), line, words)


def comma_for_a_dot(source: Source, line: int, name: str) -> Iterator[Edit]:
    """return self,cards.pop()"""
    if name in source.attributes or name in LIBRARY_NAMES:
        words = f"has a comma before `{name}`, where it needs a dot"
        yield from _rewritten(source, line, rf"(?<=[\w)\]]),{name}\b", f".{name}", words)


def dot_for_a_comma(source: Source, line: int, name: str) -> Iterator[Edit]:
    """card(suit. rank)"""
    if name in source.visible_at(line) and not source.definitions(name):
        words = f"has a dot before `{name}`, where it needs a comma"
        yield from _rewritten(source, line, rf"\. ?{name}\b", f", {name}", words)


def missing_dot(source: Source, line: int, name: str) -> Iterator[Edit]:
    """selfcards.append(card), or self_cards"""
    for start in sorted(source.visible_at(line)):
        rest = name.removeprefix(start).removeprefix("_")
        if name.startswith(start) and (rest in source.attributes or rest in LIBRARY_NAMES):
            words = f"has `{name}`: did you mean `{start}.{rest}`?"
            yield from _rewritten(source, line, rf"\b{name}\b", f"{start}.{rest}", words)


def missing_space(source: Source, line: int, name: str) -> Iterator[Edit]:
    """returntotal"""
    for word in ("return", "import", "global"):
        if name.startswith(word):
            words = f"needs a space after `{word}`"
            yield from _rewritten(source, line, rf"\b{word}(?=\w)", f"{word} ", words)


def missing_quotes(source: Source, line: int, name: str) -> Iterator[Edit]:
    """if card.rank == Ace:"""
    strings = [ast.literal_eval(node) for node in source.nodes if is_string(node)]
    is_written = any(re.search(rf"\b{name}\b", text) for text in strings)
    uses = [node for node in source.uses(name, line) if node.lineno == line]
    is_a_value = all(source.field(node) in ("comparators", "args", "elts") for node in uses)
    if uses and is_written and is_a_value and not source.stores(name):
        changes = [(node, repr(name)) for node in uses]
        yield source.edit(changes, line, f"needs quotes around `{name}`")


def two_equals_signs(source: Source, line: int, name: str) -> Iterator[Edit]:
    """total == 0, where `total` is to be made"""
    yield from comparisons_that_do_nothing(source, name)


def comparisons_that_do_nothing(source: Source, name: str = "") -> Iterator[Edit]:
    """playing == False, as a whole line. With a `name`, only the lines that are about it."""
    for node in source.nodes:
        test = node.value if isinstance(node, ast.Expr) else None
        if isinstance(test, ast.Compare) and name in ("", last_name(test.left)):
            words = "has `==`, which compares, where it should store a value"
            yield from _rewritten(source, test.lineno, "==", "=", words)


def brackets_after_a_value(source: Source, line: int, name: str) -> Iterator[Edit]:
    """self.rank(), or self.cards(0)"""
    for call in source.nodes:
        if not isinstance(call, ast.Call) or call.lineno != line:
            continue
        called, text = last_name(call.func), source.text_of(call.func)
        if called not in source.assigned or source.definitions(called):
            continue
        if not call.args:
            yield source.edit([(call, text)], line, f"has brackets after `{called}`, a plain value")
        elif len(call.args) == 1:
            change = call, f"{text}[{source.text_of(call.args[0])}]"
            yield source.edit([change], line, f"needs square brackets after `{called}`")


def nothing_after_a_string(source: Source, line: int, name: str) -> Iterator[Edit]:
    """print("Wins: %d" (wins)), or print("Wins:" (wins))"""
    for call in source.nodes:
        if isinstance(call, ast.Call) and call.lineno == line and is_string(call.func):
            text = source.text_of(call.func)
            rest = source.text_of(call).removeprefix(text)
            mark, words = ("%", "a `%`") if re.search(r"%[-\d.]*[dsf]", text) else (",", "a comma")
            yield source.edit([(call, text + mark + rest)], line, f"needs {words} after its string")


def square_brackets_in_a_call(source: Source, line: int, name: str) -> Iterator[Edit]:
    """self.cards.append[card]"""
    for node in source.nodes:
        if isinstance(node, ast.Subscript) and node.lineno == line:
            called = last_name(node.value)
            if called and called not in source.assigned:
                change = node, f"{source.text_of(node.value)}({source.text_of(node.slice)})"
                yield source.edit([change], line, f"needs round brackets after `{called}`")
