"""Criteria that a person marks: the rubric's lines whose ids begin with `manual.`."""

from grader.results import CheckResult, Result
from grader.rubric import Rubric
from grader.verdicts import CheckKind, Status

MILESTONE = "Marked by hand"
MESSAGE = "These points are marked by hand, by your instructor."


def with_criteria(result: Result, rubric: Rubric) -> Result:
    """Add each criterion to its row, as a review that waits for its points."""
    for requirement, row in zip(rubric.rows, result.rows, strict=True):
        for id, points in requirement.manual.items():
            if points:
                title = requirement.titles[id]
                check = CheckResult(id, title, MILESTONE, Status.REVIEW, 0, points, MESSAGE)
                check.kind = CheckKind.MANUAL
                row.checks.append(check)
    return result
