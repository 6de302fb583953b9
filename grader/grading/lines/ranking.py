"""Puts the suspects in order, by what they are and by how near they stand to the failure."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from grader.grading.lines.cases import Case
from grader.grading.lines.mistakes import suspects_on
from grader.grading.lines.mistakes.queries import head_of, named_in, read_in
from grader.grading.lines.mistakes.suspect import LIKELY, PLAIN, VERY_LIKELY, Suspect, suspect
from grader.sandbox.run_error import ErrorKind
from grader.source.edits import Edit, EditKind
from grader.source.model import Source
from grader.source.nodes import last_name, span
from grader.source.typos.crashes import for_a_crash

MOST_NODES = 12_000  # in a file that is searched: about 1,500 lines
Statement = ast.stmt | ast.ExceptHandler


class Ranked(NamedTuple):
    """An edit of one file, and how promising it is."""

    source: Source
    edit: Edit
    score: float


def ranked(case: Case, least_score: float) -> list[Ranked]:
    """Return the edits that might cure a failure, the likeliest first."""
    found = []
    for source in case.program.running:
        if len(source.nodes) > MOST_NODES:
            continue
        weights = _weights(case, source)
        for line, weight in weights.items():
            for each in suspects_on(source, line) if weight * PLAIN >= least_score else ():
                if each.odds * weight >= least_score and each.edit.lines != source.lines:
                    found.append(Ranked(source, each.edit, each.odds * weight))
        for each in _typos(case, source):
            found.append(Ranked(source, each.edit, each.odds * 8))
    return sorted(found, key=lambda each: -each.score)


def _typos(case: Case, source: Source) -> Iterator[Suspect]:
    """Yield the typos that may be behind a crash."""
    error = case.run_error or (case.fault and case.fault.run_error)
    if error and error.kind == ErrorKind.CRASH and error.file in (source.name, ""):
        for edit in for_a_crash(source, error.line, error.text):
            odds = LIKELY if edit.kind is EditKind.SHARED_VARIABLE else VERY_LIKELY
            yield suspect(edit.lines, edit.line, odds, f"This line {edit.sentence}")


def _weights(case: Case, source: Source) -> dict[int, float]:
    """Return how near each line stands to the failure. Functions that never ran are left out."""
    ran = {line for file, line in case.record.lines if file == source.name}
    entered: set[ast.AST] = {source.tree}
    for function in source.functions:
        if not ran.isdisjoint(range(function.body[0].lineno, span(function).stop)):
            entered.add(function)
    places = [each for each in case.check.findings[:1] if each.file == source.name]
    place = source.statement_at(places[0].line) if places else None
    weights: dict[int, float] = {}
    for node in source.nodes:
        if isinstance(node, Statement) and source.scope(node) in entered:
            lines = _own_lines(node)
            weight = _by_role(case, source, node) * _by_nearness(source, node, place)
            if ran.isdisjoint(lines):
                weight *= 0.15
            weights |= dict.fromkeys(lines, weight)
    return weights


def _own_lines(node: Statement) -> range:
    """Return a statement's lines, without those of its block."""
    body = getattr(node, "body", None)
    if body:
        return range(node.lineno, max(body[0].lineno, node.lineno + 1))
    return range(node.lineno, (node.end_lineno or 0) + 1)


def _by_role(case: Case, source: Source, node: Statement) -> float:
    role = case.program.names.role_at(source.name, node.lineno)
    if role == case.role:  # the method that is tested, or for a game what is in no such method
        return 1
    if not case.role:  # the classes have had their own checks
        return 0.03
    if isinstance(node, ast.FunctionDef):
        return 0.1
    return 0.6 if role.partition(".")[0] in case.role else 0.5


def _by_nearness(source: Source, node: Statement, place: ast.stmt | None) -> float:
    """The place itself comes first, then its `if` and its block, then what makes its values."""
    if not place:
        return 1
    if node is place:
        return 8
    parent = source.parent(node)
    is_beside = isinstance(node, ast.stmt) and head_of(source, node) is head_of(source, place)
    if is_beside or parent is place or node is source.parent(place):
        return 4
    scope = source.scope(node)
    involved = read_in(getattr(place, "test", place)) - {"self", "print"}
    named = set() if hasattr(node, "body") else named_in(node)
    if involved & {*named, last_name(scope)} or last_name(source.scope(place)) in named:
        return 2
    if scope is source.scope(place):
        return 1.5
    return 1 if source.class_at(node.lineno) else 0.4
