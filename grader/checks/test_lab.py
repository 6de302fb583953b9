"""The two deductions. Each stands in place of the checks that its slip would have failed."""

from grader.student.student import Student
from grader.verdicts import CAUSE, Fault, NotWritten, NotYet

GROUP, MILESTONE = "lab", "As handed in"


def test_interface(student: Student) -> None:
    """The classes and methods have the lab's names and parameters.

    Other programs find your classes by these names. The starter file has them all.
    """
    if findings := [finding for _, finding in student.binding.differences]:
        fault = Fault(" ".join(finding.text for finding in findings))
        fault.findings = findings
        raise fault


def test_runs(student: Student) -> None:
    """The program runs as it was handed in.

    Run your program after every few lines that you write, and once more before you hand it in.
    """
    table, rehearsal = student.table, student.rehearsal
    unrepaired = [source.unrepaired for source in student.sources if source.unrepaired]
    if findings := sorted([*unrepaired, *rehearsal.mends], key=lambda each: each.kind != CAUSE):
        done = "The grader read past that, and marked the rest." * bool(rehearsal.mends)
        stop = rehearsal.stop if not any(source.error for source in student.sources) else None
        message = " ".join([*(finding.text for finding in findings), done]).strip()
        fault = Fault(message, "", stop.evidence if stop else None)
        fault.findings = findings
        raise fault
    stop = rehearsal.stop
    missing = table.unplayable or table.habits.lacks.get("hit")
    if not student.asks_anything or isinstance(missing, NotWritten):
        raise NotYet("There is no game to run yet.")
    # A dealer who empties the deck under a wrong tally() only shows that bug again.
    is_knock_on = (
        stop and stop.run_error and stop.run_error.ran_out and "hand.tally" in student.broken
    )
    if stop and not is_knock_on and not isinstance(stop, NotWritten):
        raise stop
