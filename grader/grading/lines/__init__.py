"""Shows a student the line behind their first failure, and a trace of it. It changes no mark."""

from contextlib import suppress

from grader.errors import MachineError
from grader.grading.lines import suspicion
from grader.grading.lines.case import Case
from grader.grading.lines.search import Search
from grader.grading.lines.trace import trace_of
from grader.results import CheckResult, Result
from grader.rubric import Rubric
from grader.submission import Submission
from grader.verdicts import Verdict


def find_line(submission: Submission, result: Result, rubric: Rubric) -> None:
    """Give the result's next step its cause, if one can be found, and its trace."""
    check = result.next_step
    if not check or not check.is_a_bug:
        return
    case = None
    try:
        with suppress(Verdict):
            case = Case(submission.as_graded(result.program), rubric, check, result.reading)
            _explain(case, check, result)
    except MachineError:
        raise
    except Exception as error:  # the mark stands without it
        result.notes.append(f"The search for the faulty line stopped early ({error!r:.200}).")
    finally:
        if case:
            case.box.close()


def _explain(case: Case, check: CheckResult, result: Result) -> None:
    if any(source.error for source in case.program.sources) or not case.prepare():
        return
    if not check.cause:
        ran = {(str(file), int(line)) for file, line in case.followed(None).get("ran", ())}
        if cause := Search(case, result).cause(suspicion.ranked(case, ran)):
            check.findings.insert(0, cause)
            check.hint = cause.text
        elif not check.findings and not case.is_unwritten:
            check.findings += suspicion.place(case, ran)
    check.trace = trace_of(case)
