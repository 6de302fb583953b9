"""Finds the version of a program in which a check saw its fault, so that its deal can be played."""

from enum import Enum

from grader.game import make_table
from grader.marking import as_marked
from grader.referee.table import Table
from grader.results import RUNS, CheckResult
from grader.sandbox.handle import Sandbox
from grader.student.program import Program
from grader.student.survey import survey


class Seen(Enum):
    """How far the grader had repaired the program when a check saw its fault."""

    AS_HANDED_IN = "as handed in"
    BEFORE_ANSWERS = "before its answers were repaired"
    AS_MARKED = "as marked"


def seen_by(check: CheckResult) -> Seen:
    """Return the version that a check's message is about."""
    if check.after_repairs:
        return Seen.AS_MARKED
    return Seen.AS_HANDED_IN if check.id == RUNS else Seen.BEFORE_ANSWERS


def table_as_seen(box: Sandbox, program: Program, seen: Seen) -> Table:
    """Return a table for that version. A later repair would hide the fault."""
    if seen == Seen.AS_HANDED_IN:
        return make_table(box, program, survey(box, program), aided=False)
    marked = as_marked(box, program)
    if seen == Seen.BEFORE_ANSWERS and marked.dead_answers:
        return make_table(box, marked.unaided.program, marked.setup)
    return marked.table
