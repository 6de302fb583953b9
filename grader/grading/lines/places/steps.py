"""What the steps of a recorded game do."""

import ast
from collections import defaultdict

from grader.grading.lines.cases import GameCase
from grader.grading.lines.record import Ran, Record
from grader.referee.language.results import read_result
from grader.referee.language.scoreline import without_a_score
from grader.referee.rules import Outcome
from grader.sandbox.game import Role
from grader.sandbox.screen import lines_of
from grader.source.nodes import called_in


def asks(step: Ran) -> bool:
    """Tell whether a step calls `input` itself."""
    return "input" in called_in(step.head)


def questions(case: GameCase, record: Record, role: Role) -> list[int]:
    """Return the indexes of the statements that ask the move, or whether to go on.

    A question is known by the line that asks it, and by the line that called that.
    """
    question = case.table.probe().known(role)
    found = []
    for index, step in enumerate(record.statements):
        if question and asks(step):
            here = [f"{each.source.name}:{each.line}" for each in [step, *callers(record, step)]]
            if question.place.split("\t")[:2] == here[:2]:
                found.append(index)
    return found


def callers(record: Record, step: Ran) -> list[Ran]:
    """Return the steps whose calls are open around a step, the innermost first."""
    steps = record.statements
    found = [step]
    for earlier in reversed(steps[: steps.index(step)]):
        if earlier.depth < found[-1].depth:
            found.append(earlier)
    return found[1:]


def last_round(case: GameCase, record: Record | None = None) -> list[Ran]:
    """Return the steps from the last move on, or all of them if no move was made."""
    record = record or case.record
    steps = record.statements
    made = [index for index in questions(case, record, Role.MOVE) if not steps[index].raised]
    return steps[made[-1] :] if made else steps


def announces(step: Ran) -> frozenset[Outcome]:
    """Return the results that a step prints in words."""
    if not step.printed.strip() or asks(step):
        return frozenset()
    return read_result([without_a_score(line) for line in lines_of(step.printed.lower())]).outcomes


def partings(steps: list[Ran], others: list[Ran]) -> list[Ran]:
    """Return the decisions among some steps that do not go the same ways among others."""
    ours, theirs = _ways(steps), _ways(others)
    decisions = [step for step in steps if step.node in ours]
    return [step for step in decisions if ours[step.node] != theirs[step.node]]


def _ways(steps: list[Ran]) -> dict[ast.stmt | None, set[object]]:
    ways: dict[ast.stmt | None, set[object]] = defaultdict(set)
    for step in steps:
        if isinstance(step.node, ast.If | ast.While) and step.taken is not None:
            ways[step.node].add(step.taken)
        elif isinstance(step.node, ast.Return) and step.returned in ("True", "False"):
            ways[step.node].add(step.returned)
    return ways


def first_call_of(case: GameCase, role: str, record: Record) -> Ran | None:
    """Return the first step that calls one of the lab's classes or methods."""
    part = case.program.names.parts.get(role)
    for step in record.statements:
        if part and part.name in called_in(step.head):
            return step
    return None
