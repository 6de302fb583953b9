"""What each failed deduction takes: never more than the work that it is about has earned."""

from grader.results import Result
from grader.rubric import Rubric
from grader.student.student import Student


def deduct(result: Result, rubric: Rubric, student: Student) -> None:
    """Give each failed deduction its negative points."""
    checks = {check.id: check for check in result.checks}
    differing = {role for role, _ in student.binding.differences}
    whole = {role.removesuffix(".__init__") for role in differing}
    tested = student.ledger.tested.items()
    about = {
        "lab.interface": [c for c, role in tested if {role, role.split(".")[0]} & whole],
        "lab.runs": [check for check in checks if check.startswith("game.")],
    }
    for name, points in rubric.deductions.items():
        if checks[name].status == "failed":
            earned = sum(checks[check].earned for check in about[name] if check in checks)
            checks[name].earned = 0.0 - min(points, earned)
