"""Edits that might make a question take the answers that it offers."""

import ast
from collections.abc import Iterator

from grader.source.edits import Edit
from grader.source.listing import Listing
from grader.source.slips import for_a_dead_answer


def edits(code: Listing) -> Iterator[Edit]:
    """Yield the usual ways in which an answer is compared wrongly, each put right."""
    yield from for_a_dead_answer(code)
    either = [n for n in code.nodes if isinstance(n, ast.BoolOp) and isinstance(n.op, ast.Or)]
    changes: list[tuple[ast.expr, str]] = []
    for node in either:
        first, *others = node.values
        if isinstance(first, ast.Compare) and isinstance(first.ops[0], ast.Eq | ast.NotEq):
            left, unequal = ast.unparse(first.left), isinstance(first.ops[0], ast.NotEq)
            words = [getattr(each, "comparators", [each])[0] for each in node.values]
            bare = any(isinstance(each, ast.Constant) for each in others)
            alike = all(ast.unparse(getattr(each, "left", first.left)) == left for each in others)
            if (bare or unequal) and alike and all(isinstance(w, ast.Constant) for w in words):
                listed = ", ".join(map(ast.unparse, words))
                changes.append((node, f"{left} {'not in' if unequal else 'in'} ({listed})"))
    if changes:
        yield code.edits(
            changes, "has an `or` that is true whatever the answer. What does each side test?"
        )
    answers = {
        ast.unparse(node.targets[0]): ast.unparse(node.value)
        for node in code.nodes
        if isinstance(node, ast.Assign) and "input" in code.called_in(node)
    }
    changes = []
    for test in (n for n in code.nodes if isinstance(n, ast.Compare)):
        left, word = ast.unparse(test.left), test.comparators[0]
        made = answers.get(left.partition(".")[0], "") + left
        if "input(" in made and isinstance(word, ast.Constant):
            text = str(word.value)
            text = (
                text.lower() if ".lower()" in made else text.upper() if ".upper()" in made else text
            )
            possible = int(text) if made.startswith("int(") and text.isdecimal() else text
            changes += [(word, repr(possible))] * (possible != word.value)
    if changes:
        slip = "compares the answer with something that it can never be. What exactly does the answer hold by then?"
        yield code.edits(changes, slip)
