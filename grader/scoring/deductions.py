"""What each failed deduction takes: never more than the work that it is about has earned."""

from grader.results import Result
from grader.rubric import Rubric
from grader.student.program import Program
from grader.verdicts import Status


def deduct(result: Result, rubric: Rubric, program: Program) -> None:
    """Give each failed deduction its negative points. `checks/test_lab.py` declares them."""
    for check in result.checks:
        deduction = rubric.checks[check.id].deduction
        if deduction and check.status == Status.FAILED:
            covered = [c for c in result.checks if deduction.covers(rubric.checks[c.id], program)]
            earned = sum(each.earned for each in covered)
            check.earned = 0.0 - min(rubric.deductions[check.id], earned)
