"""Runs the checks on submissions, one after another."""

from collections.abc import Callable, Iterable

from grader.errors import MachineError
from grader.grading.best_file import grade_the_best_file
from grader.marking import mark, unmarked
from grader.results import Result
from grader.rubric import Rubric
from grader.submission import Submission


def grade(submissions: list[Submission], rubric: Rubric) -> list[Result]:
    """Return the results of some submissions, in their order."""
    results: list[Result] = []
    grade_each(submissions, rubric, results.append)
    return results


def grade_each(
    submissions: Iterable[Submission],
    rubric: Rubric,
    deliver: Callable[[Result], None],
    lines: bool = False,
) -> None:
    """Grade submissions as they come, and deliver each result before taking the next."""
    if not __debug__:
        raise MachineError("The checks need `assert`. Run Python without -O or PYTHONOPTIMIZE.")
    if not rubric.points.keys() <= rubric.checks.keys():
        raise MachineError("The grader could not load its own checks, so nothing was graded.")
    for submission in submissions:
        result = grade_the_best_file(submission, rubric, lambda each: _mark(each, rubric))
        if lines:
            from grader.grading.lines import find_line

            find_line(submission, result, rubric)
        deliver(result)


def _mark(submission: Submission, rubric: Rubric) -> Result:
    if not submission.program:
        return unmarked(submission, rubric, submission.problem)
    try:
        return mark(submission, rubric)
    except MachineError:
        raise
    except Exception as error:
        why = f"The grader could not finish this submission ({error!r:.200})."
        return unmarked(submission, rubric, why, review=True)
