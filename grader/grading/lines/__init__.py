"""Shows a student a line for each failed check, and a trace of the first. It changes no mark."""

from contextlib import suppress

from grader.errors import MachineError
from grader.grading.lines.cases import Case, case_of
from grader.grading.lines.places import place_for
from grader.grading.lines.places.classes import class_that_lacks_a_method
from grader.grading.lines.search import find_causes
from grader.grading.lines.trace import trace_of
from grader.grading.lines.workbench import Workbench
from grader.results import CheckResult, Result
from grader.rubric import Rubric
from grader.submission import Submission
from grader.verdicts import Verdict


def find_line(submission: Submission, result: Result, rubric: Rubric) -> None:
    """Give each failed check a cause or else a place, and give the next step its trace."""
    bugs = [check for check in result.checks if check.is_a_bug]
    bugs.sort(key=lambda check: check is not result.next_step)
    if not bugs or not submission.program:
        return
    try:
        with Workbench(submission, result, rubric) as bench:
            _explain(bench, bugs, result.next_step)
    except MachineError:
        raise
    except Exception as error:  # the mark stands without it
        result.notes.append(f"The search for the faulty line stopped early ({error!r:.200}).")


def _explain(bench: Workbench, bugs: list[CheckResult], next_step: CheckResult | None) -> None:
    cases = []
    for check in bugs:
        if check is next_step or not check.cause:
            with suppress(Verdict):  # its case cannot be run again
                cases.append(_with_a_place(bench, check))
    find_causes([case for case in cases if case and not case.check.cause])
    if cases and cases[0] and cases[0].check is next_step:
        cases[0].check.trace = trace_of(cases[0])


def _with_a_place(bench: Workbench, check: CheckResult) -> Case | None:
    case = case_of(bench, check)
    place = None
    if case and not check.cause:
        place = place_for(case)
    elif not check.findings:
        place = class_that_lacks_a_method(bench.handed_in.program, check.method)
    if place:
        check.findings = [place]
    return case
