"""Chooses the next step, and words what a student cannot see for themselves. It moves no mark."""

from grader.checks import all_checks
from grader.results import CheckResult, Result
from grader.source.unseen import unseen
from grader.student.student import Student
from grader.verdicts import CAUSE, Finding

NOTHING_YET = "Nothing is written yet: every class and method is still as the starter left it."
BEGIN = (
    "Begin with the card class: `__init__`, and then `cardInfo()`. Your code replaces each `pass`."
)
CLASSES = ("card.", "deck.", "hand.")


def advise(result: Result, student: Student) -> None:
    """Set the check to fix first, and put each cause that is already known before all else."""
    checks = {check.id: check for check in result.checks if check.status == "failed"}
    failed = [checks[c] for c in all_checks() if c in checks and checks[c].max_score]
    failed = [check for check in failed if not check.id.startswith(("style.", "bonus."))]
    has_unseen = bool(failed) and _name_what_is_unseen(failed, student)
    for check in failed:
        if check.cause:  # the usual hint might name another
            check.hint = check.cause.text
    mends = student.rehearsal.mends
    is_a_slip = student.syntax_error or any(mend.kind == CAUSE for mend in mends)
    if is_a_slip or (mends and not any(check.id.startswith(CLASSES) for check in failed)):
        result.fix_first = "lab.runs"
    elif failed:
        result.fix_first = failed[0].id
        parts = student.binding.parts.values()
        if parts and not (any(p.is_written for p in parts) or student.asks_anything or has_unseen):
            result.problem = failed[0].message = NOTHING_YET
            failed[0].hint = student.house.rename(BEGIN)


def _name_what_is_unseen(failed: list[CheckResult], student: Student) -> bool:
    names, named = student.binding.cast["names"], False
    for source in student.sources:
        for each in unseen(source):
            for check in failed:
                part, _, method = student.ledger.tested.get(check.id, "").partition(".")
                is_its_method = names.get(part) == each.home and each.name in (method, "__init__")
                is_the_game = (
                    not each.home and check.id.startswith("game.") and student.table.unplayable
                )
                if (is_its_method or is_the_game) and not check.cause:
                    check.findings = [Finding(source.name, each.line, each.words)]
                    named = True
                    if "not written" in check.message:
                        check.message = f"Python finds no code in {part}.{method}()."
                    break
    return named
