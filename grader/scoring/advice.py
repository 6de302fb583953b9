"""Chooses the next step, and words what a student cannot see for themselves. It moves no mark."""

from grader import game
from grader.repairs import Repaired
from grader.results import RUNS, CheckResult, Result
from grader.scoring.blame import Verdicts
from grader.source.unseen import unseen
from grader.student.program import Program
from grader.verdicts import CAUSE, CheckKind, Finding, Status, Stub

NOTHING_YET = "Nothing is written yet: every class and method is still as the starter left it."
BEGIN = (
    "Begin with the card class: `__init__`, and then `cardInfo()`. Your code replaces each `pass`."
)


def advise(result: Result, repaired: Repaired, verdicts: Verdicts) -> None:
    """Set the check to fix first, and put each cause that is already known before all else."""
    program = repaired.program
    failed = _failed_in_running_order(result, verdicts)
    has_unseen = bool(failed) and _name_what_is_unseen(failed, repaired, verdicts)
    for check in failed:
        if check.cause:  # the usual hint might name another
            check.hint = check.cause.text
    if _typo_comes_first(repaired, failed):
        result.fix_first = RUNS
    elif failed:
        result.fix_first = failed[0].id
        if _is_untouched(program) and not has_unseen:
            result.problem = failed[0].message = NOTHING_YET
            failed[0].hint = program.house.rename(BEGIN)


def _failed_in_running_order(result: Result, verdicts: Verdicts) -> list[CheckResult]:
    failed = []
    for check in result.checks:
        is_behaviour = check.kind in (CheckKind.CLASS, CheckKind.GAME)
        if is_behaviour and check.status == Status.FAILED and check.max_score:
            failed.append(check)
    order = list(verdicts)
    return sorted(failed, key=lambda check: order.index(check.id))


def _typo_comes_first(repaired: Repaired, failed: list[CheckResult]) -> bool:
    """A line that was only left out comes after the classes, which may be why it crashes."""
    if repaired.program.syntax_error or any(each.kind == CAUSE for each in repaired.repairs):
        return True
    return bool(repaired.repairs) and not any(check.kind == CheckKind.CLASS for check in failed)


def _is_untouched(program: Program) -> bool:
    parts = program.names.parts.values()
    return bool(parts) and not any(part.is_written for part in parts) and not program.asks_anything


def _name_what_is_unseen(failed: list[CheckResult], repaired: Repaired, verdicts: Verdicts) -> bool:
    """Point to code that is written, but where Python does not look, such as inside a docstring."""
    program, named = repaired.program, False
    for source in program.sources:
        for each in unseen(source):
            for check in failed:
                if check.cause or not _explains(each.home, each.name, check, repaired):
                    continue
                check.findings = [Finding(source.name, each.line, each.words)]
                named = True
                if isinstance(verdicts[check.id], Stub):
                    check.message = f"Python finds no code in {check.method}()."
                break
    return named


def _explains(class_name: str, function: str, check: CheckResult, repaired: Repaired) -> bool:
    """Tell whether unseen code in some place would make a check fail."""
    if check.kind == CheckKind.GAME:
        return not class_name and bool(game.probe(repaired.table))
    role, _, method = check.method.partition(".")
    theirs = repaired.program.names.parts.get(role)
    return theirs is not None and theirs.name == class_name and function in (method, "__init__")
