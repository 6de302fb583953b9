"""The typos that crash nothing, but keep a game from starting or from taking its answers."""

import ast
from collections.abc import Iterator

from grader.source.edits import Change, Edit
from grader.source.model import Source
from grader.source.nodes import called_in, is_string
from grader.source.typos.crashes import for_a_hidden_crash, missing_brackets
from grader.source.typos.punctuation import comparisons_that_do_nothing


def for_no_game(source: Source) -> Iterator[Edit]:
    """Yield the edits that might start a game which is written, but never asks anything."""
    yield from _misspelt_guard(source)
    yield from missing_brackets(source, len(source.lines))
    yield from _game_that_is_never_called(source)


def for_a_dead_answer(source: Source) -> Iterator[Edit]:
    """Yield the edits that might make a question take any of the answers that it offers."""
    yield from _string_method_without_brackets(source)
    yield from for_a_hidden_crash(source)


def for_an_endless_loop(source: Source) -> Iterator[Edit]:
    """Yield the edits that might let a loop end."""
    yield from for_a_hidden_crash(source)
    yield from comparisons_that_do_nothing(source)
    yield from missing_brackets(source, len(source.lines))  # while self.cards: self.cards.pop


def for_a_wrong_answer(source: Source) -> Iterator[Edit]:
    """Yield the usual ways in which an answer is compared wrongly, each put right."""
    yield from _string_method_without_brackets(source)
    yield from for_a_hidden_crash(source)
    yield from _or_that_is_always_true(source)
    yield from _answer_that_can_never_match(source)


def _misspelt_guard(source: Source) -> Iterator[Edit]:
    """if __name__ == "_main_":"""
    for name in source.names("__name__"):
        test = source.parent(name)
        if isinstance(test, ast.Compare) and test.left is name:
            written = test.comparators[0]
            if is_string(written) and ast.literal_eval(written) != "__main__":
                words = f'has `{source.text_of(written)}`: did you mean `"__main__"`?'
                yield source.edit([(written, '"__main__"')], written.lineno, words)


def _game_that_is_never_called(source: Source) -> Iterator[Edit]:
    """The file has `def main():`, and no `main()` that runs."""
    functions = [node for node in source.tree.body if isinstance(node, ast.FunctionDef)]
    called = set()
    for start in source.starts:
        called |= called_in(start)
    for function in functions:
        called |= called_in(function) - {function.name}
    for function in reversed(functions):
        needs_arguments = len(function.args.args) != len(function.args.defaults)
        if function.name not in called and not needs_arguments:
            words = f"defines `{function.name}`, but nothing ever calls it"
            yield Edit([*source.lines, f"{function.name}()"], function.lineno, words)


def _string_method_without_brackets(source: Source) -> Iterator[Edit]:
    """answer = input("Hit or stand? ").lower"""
    attributes = [node for node in source.uncalled if isinstance(node, ast.Attribute)]
    methods = [node for node in attributes if hasattr(str, node.attr)]
    if methods:
        first = min(methods, key=lambda node: node.lineno)
        changes = [(node, source.text_of(node) + "()") for node in methods]
        yield source.edit(changes, first.lineno, f"needs brackets after `{first.attr}`")


def _or_that_is_always_true(source: Source) -> Iterator[Edit]:
    """Whatever the answer, one side of the `or` is true.

    if answer == "h" or "H":
    while answer != "q" or answer != "Q":
    """
    changes: list[Change] = []
    for node in source.nodes:
        if isinstance(node, ast.BoolOp) and isinstance(node.op, ast.Or):
            meant = _as_a_test_of_membership(node)
            if meant:
                changes.append((node, meant))
    if changes:
        words = "has an `or` that is true whatever the answer. What does each side test?"
        # tally() may have such an `or` too, but no answer goes through that one.
        asking = [each for each in changes if "input" in called_in(source.scope(each[0]))]
        yield source.edit(changes, _first_line(asking or changes), words)


def _as_a_test_of_membership(either: ast.BoolOp) -> str:
    """Return `answer in ('h', 'H')` for an `or` that is always true, and "" for any other."""
    first = either.values[0]
    if not isinstance(first, ast.Compare) or not isinstance(first.ops[0], ast.Eq | ast.NotEq):
        return ""
    answer = ast.unparse(first.left)
    keys = []
    for side in either.values:
        if isinstance(side, ast.Compare) and ast.unparse(side.left) == answer:
            side = side.comparators[0]
        if not isinstance(side, ast.Constant):
            return ""
        keys.append(ast.unparse(side))
    if isinstance(first.ops[0], ast.NotEq):
        return f"{answer} not in ({', '.join(keys)})"
    if any(isinstance(side, ast.Constant) for side in either.values):
        return f"{answer} in ({', '.join(keys)})"
    return ""


def _answer_that_can_never_match(source: Source) -> Iterator[Edit]:
    """The answer has been turned into something else than what it is compared with.

    if input("Hit? ").lower() == "Y":
    if int(input("1 to hit: ")) == "1":
    """
    answers = {}
    for node in source.nodes:
        if isinstance(node, ast.Assign) and "input" in called_in(node):
            answers[ast.unparse(node.targets[0])] = ast.unparse(node.value)
    changes: list[Change] = []
    for node in source.nodes:
        if not isinstance(node, ast.Compare):
            continue
        left, key = ast.unparse(node.left), node.comparators[0]
        making = answers.get(left.partition(".")[0], "") + left
        if "input(" in making and isinstance(key, ast.Constant):
            possible = _as_an_answer_would_be(str(key.value), making)
            if possible != key.value:
                changes.append((key, repr(possible)))
    if changes:
        words = (
            "compares the answer with something that it can never be. "
            "What exactly does the answer hold by then?"
        )
        yield source.edit(changes, _first_line(changes), words)


def _as_an_answer_would_be(typed: str, making: str) -> str | int:
    """Return what becomes of a typed answer. `making` is the code that it goes through."""
    if making.startswith("int(") and typed.isdecimal():
        return int(typed)
    if ".lower()" in making:
        return typed.lower()
    if ".upper()" in making:
        return typed.upper()
    return typed


def _first_line(changes: list[Change]) -> int:
    return min(node.lineno for node, _ in changes)
