"""Tries a course's own checks: each must pass on its solution, and must not on the starter."""

from pathlib import Path

from grader import intake
from grader.errors import InputError
from grader.lab import paths
from grader.lab.starter import starter
from grader.reports.terminal import say
from grader.reports.text import explanation, score_line
from grader.results import CheckResult, Result
from grader.rubric import read_rubric
from grader.run import grade_here
from grader.submission import Submission
from grader.verdicts import Status


def try_checks(rubric_path: Path, solution: Path) -> bool:
    """Print how each of the course's checks does, and tell whether all are ready for a class."""
    rubric = read_rubric(rubric_path)
    if not rubric.course_file:
        raise InputError(
            f"{rubric_path} has no `course.` check. Write yours in {paths.COURSE_CHECKS.name} "
            "beside it, and give each a line such as | `course.is_blackjack` | 3 |"
        )
    files = {"blackjack.py": starter(rubric.house).encode()}
    untouched = Submission("starter", files=files, program="blackjack.py")
    solved, started = grade_here([intake.read_one(solution), untouched], rubric)
    problems = 0
    for check in rubric.checks.values():
        if check.is_the_courses:
            problem = _problem(check.id, solved, started)
            if problem:
                problems += 1
                say(f"{check.id} {problem}", "red")
            else:
                say(f"{check.id} passes on the solution, and fails on the starter.", "green")
    say(f"{solved.program or solution}: {score_line(solved)}", "bold")
    return not problems


def _problem(id: str, solved: Result, started: Result) -> str:
    on_solution, on_starter = _find(solved, id), _find(started, id)
    if not on_solution or not on_starter:
        return f"has no points. Give it a line in the rubric, such as | `{id}` | 3 |"
    if on_solution.status != Status.PASSED:
        return f"does not pass on the solution.\n{explanation(on_solution, solved.sources)}"
    if on_starter.status == Status.PASSED:
        return "passes on the starter, so it would give points for nothing."
    if on_starter.status == Status.REVIEW:
        return f"sends the starter to review.\n{explanation(on_starter)}"
    return ""


def _find(result: Result, id: str) -> CheckResult | None:
    return next((check for check in result.checks if check.id == id), None)
