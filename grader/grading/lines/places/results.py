"""Places for a round with the wrong result."""

import ast

from grader import game
from grader.grading.lines.cases import GameCase
from grader.grading.lines.mistakes.queries import inside, is_elif
from grader.grading.lines.places.steps import (
    announces,
    last_round,
    partings,
)
from grader.grading.lines.record import Ran
from grader.source.nodes import is_string
from grader.verdicts import Finding


def branch_that_gave_the_result(case: GameCase) -> Finding | None:
    """Return the last comparison before the wrong result was printed."""
    if not case.played or not case.played.finished:
        return None
    steps = last_round(case)
    wrong = [step for step in steps if announces(step) - case.played.allowed]
    if not wrong:
        return None
    before = steps[: steps.index(wrong[-1]) + 1]
    for step in reversed(before):
        if _compares_numbers(step):
            did = "is the last decision on the totals before that result"
            return step.place(did, _line_of_the_branch(step))
    return wrong[-1].place("printed the result of this round")


def parting_from_a_right_round(case: GameCase) -> Finding | None:
    """Return the last comparison that goes otherwise in the nearest round that is right."""
    nearest = case.check.evidence.nearest_right if case.check.evidence else []
    if not nearest:
        return None
    right = case.record_of(game.evidence_of(case.table, nearest[0], nearest[1]))
    for step in reversed(partings(case.record.statements, right.statements)):
        if _compares_numbers(step):
            did = "is where this round goes another way than a similar one that is right"
            return step.place(did, _line_of_the_branch(step))
    return None


def last_comparison(case: GameCase) -> Finding | None:
    """Return the last comparison of a round whose result cannot be read."""
    for step in reversed(last_round(case)):
        if _compares_numbers(step):
            return step.place("is the last decision on the totals", _line_of_the_branch(step))
    return None


def _compares_numbers(step: Ran) -> bool:
    """Tell whether a step chooses by totals, and not by a word or a code that stands for one.

    return mine.tally() > theirs.tally() or is_lucky
    """
    chooses = isinstance(step.node, ast.If) or bool(inside(step.head, ast.IfExp))
    if isinstance(step.node, ast.Return) and isinstance(step.node.value, ast.BoolOp):
        chooses = True
    return chooses and any(map(_is_of_totals, inside(step.head, ast.Compare)))


def _is_of_totals(test: ast.Compare) -> bool:
    other = test.comparators[0]
    value = getattr(getattr(other, "operand", other), "value", None)
    is_a_code = isinstance(value, int) and value < 4
    return not (is_string(other) or is_a_code or isinstance(test.ops[0], ast.In | ast.NotIn))


def _line_of_the_branch(step: Ran) -> int:
    """Return the line of the `else`, where a condition failed and that ran instead."""
    node = step.node
    if not isinstance(node, ast.If) or step.taken is not False or not node.orelse:
        return step.line
    if not is_elif(step.source, node.orelse[0]):
        for number in range(node.orelse[0].lineno, node.lineno, -1):
            if step.source.lines[number - 1].lstrip().startswith("else"):
                return number
    return step.line
