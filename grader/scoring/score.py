"""Turns the cases that the checks saw into a result."""

import hashlib
import math
from collections.abc import Mapping
from copy import copy

from grader import game
from grader.checks import Check
from grader.ledger import Cases
from grader.repairs import Repaired
from grader.results import RUNS, CheckResult, Result, RowResult
from grader.rubric import Rubric
from grader.scoring.advice import advise
from grader.scoring.blame import Verdicts, name_what_is_awaited, settle
from grader.scoring.deductions import deduct
from grader.scoring.fairness import (
    fair,
    review_a_doubtful_file,
    review_newer_syntax,
    review_what_is_held_up,
)
from grader.scoring.mistakes import mistake_of
from grader.scoring.remarks import remarks
from grader.submission import Submission
from grader.verdicts import (
    CheckKind,
    Fault,
    GraderFailed,
    NotAttempted,
    NotWritten,
    Review,
    Status,
    Verdict,
)

# Each of these stands by itself: it neither takes another check's blame nor passes its own on.
# Their messages quote the student's own names.
APART = (CheckKind.STYLE, CheckKind.DEDUCTION)
AFTER_REPAIRS = "The grader saw this after it had repaired your program."


def score(submission: Submission, rubric: Rubric, repaired: Repaired, cases: Cases) -> Result:
    """Return the marks, the notes and the next step."""
    program = repaired.program
    verdicts = _verdicts(rubric, repaired, cases)
    for source in program.sources:
        if source.is_too_new and source.error:
            verdicts = review_newer_syntax(verdicts, source.error.text)
    if submission.doubt and any(source.tree.body for source in program.sources):
        verdicts = review_a_doubtful_file(verdicts)
    result = result_of(submission, rubric, verdicts)
    deduct(result, rubric, program)
    name_what_is_awaited(result, verdicts)

    result.sources = {source.name: source.original for source in program.sources}
    text = "\0".join(result.sources.values())
    result.digest = hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
    result.notes += map(rubric.house.rename, remarks(submission, repaired))
    result.runs = _runs(verdicts.get(RUNS), repaired)
    if text.strip():
        result.problem = _why_it_cannot_be_played(verdicts.get(RUNS), repaired)
    else:
        result.problem = f"{result.program} is empty."
    for seen in cases.values():
        result.accident |= any(isinstance(verdict, GraderFailed) for verdict in seen)
    advise(result, repaired, verdicts)
    return result


def _verdicts(rubric: Rubric, repaired: Repaired, cases: Cases) -> Verdicts:
    """Give each check one verdict, so that each fault is charged once and to the student's own."""
    checks, points = rubric.checks, rubric.points
    fair_cases: Cases = {}
    for id, seen in cases.items():
        fair_cases[id] = [case and fair(case, checks[id], rubric, repaired) for case in seen]
    counted = [id for id in checks if points.get(id) and checks[id].kind not in APART]
    verdicts = settle(fair_cases, counted)
    for id, seen in fair_cases.items():
        if checks[id].kind in APART:
            verdicts[id] = seen[0]
    for id, verdict in verdicts.items():
        if verdict and checks[id].kind not in APART and _is_about_a_repair(verdict, repaired):
            verdicts[id] = verdict = copy(verdict)
            verdict.message += f" {AFTER_REPAIRS}"
            verdict.after_repairs = True
    return review_what_is_held_up(verdicts, counted, rubric)


def _is_about_a_repair(verdict: Verdict, repaired: Repaired) -> bool:
    """Tell whether a verdict reports what the program did once the grader had edited it."""
    if not isinstance(verdict, Fault) or isinstance(verdict, NotWritten):
        return False
    if any(verdict.cause == fault.cause for fault in repaired.dead_answers):
        return False  # that was seen before its repair
    return bool(repaired.repairs or repaired.dead_answers)


def _runs(on_running: Verdict | None, repaired: Repaired) -> bool:
    """Tell whether there is a game that runs as it was handed in, as far as is known."""
    if on_running is None:
        return not repaired.stop  # the check excuses some stops
    return isinstance(on_running, Review)


def _why_it_cannot_be_played(on_running: Verdict | None, repaired: Repaired) -> str:
    why = game.probe(repaired.table)
    if (why or repaired.starts_no_game) and (repaired.repairs or repaired.program.syntax_error):
        why = on_running
    return why.message if why else ""


def result_of(
    submission: Submission, rubric: Rubric, verdicts: Mapping[str, Verdict | None]
) -> Result:
    """Return the rows of the rubric, filled in. A check with no verdict has passed."""
    rows = []
    for row in rubric.rows:
        worth = {id: points for id, points in row.checks.items() if points or row.is_extra}
        if row is rubric.main_row:
            worth |= dict.fromkeys(rubric.deductions, 0)
        checks = []
        for id, points in worth.items():
            verdict = verdicts.get(id)
            if not isinstance(verdict, NotAttempted):
                checks.append(_check_result(rubric.checks[id], points, verdict, rubric))
        rows.append(RowResult(row.title, row.points, checks, row.is_extra))
    return Result(
        submission.id,
        rubric.max_score,
        rows,
        submission.student,
        submission.handed_in_as or submission.program,
        notes=list(submission.notes),
        doubt=submission.doubt,
        reflection=submission.reflection,
    )


def _check_result(
    check: Check, points: float, verdict: Verdict | None, rubric: Rubric
) -> CheckResult:
    is_required_extension = check.kind == CheckKind.EXTENSION and check.id in rubric.required
    milestone = "Extensions" if is_required_extension else check.milestone
    result = CheckResult(check.id, check.title, milestone, Status.PASSED, points, points)
    result.kind = check.kind
    result.method = check.method
    if verdict is None:
        return result
    result.status = verdict.status
    result.earned = math.floor(round(points * verdict.share * 10, 6)) / 10  # down, to a tenth
    result.message = verdict.message
    result.hint = verdict.hint.strip()
    if isinstance(verdict, Fault) and not result.hint:
        result.hint = check.hint
    result.evidence = verdict.evidence
    result.findings = verdict.findings
    result.incidental = verdict.incidental
    result.after_repairs = verdict.after_repairs
    if isinstance(verdict, Fault):
        result.mistake = mistake_of(verdict, check.kind)
    if check.kind not in APART:
        result.message = rubric.house.rename(result.message)
        result.hint = rubric.house.rename(result.hint)
    return result
