"""Chooses the next step, and words what a student cannot see for themselves. It moves no mark."""

from grader import game
from grader.repairs import Repaired
from grader.results import RUNS, CheckResult, Result
from grader.scoring.blame import Verdicts
from grader.scoring.patterns import describe_the_rounds
from grader.source.unseen import Unseen, unseen
from grader.student.program import Program
from grader.verdicts import CAUSE, CheckKind, Finding, Status, Stub, Verdict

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
        verdict, judged = verdicts[check.id], repaired.table.already_judged
        if verdict and judged:
            describe_the_rounds(check, verdict, judged)
    if _typo_comes_first(repaired, failed):
        result.fix_first = RUNS
    elif failed:
        result.fix_first = _first_to_fix(failed, verdicts).id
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


def _first_to_fix(failed: list[CheckResult], verdicts: Verdicts) -> CheckResult:
    """A fault in a method that is written comes before a method that is not written yet."""
    for check in failed:
        is_only_unwritten = isinstance(verdicts[check.id], Stub) and not check.cause
        if check.kind == CheckKind.CLASS and not is_only_unwritten:
            return check
    return failed[0]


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
    named = False
    for source in repaired.program.running:
        for each in unseen(source):
            for check in failed:
                verdict = verdicts[check.id]
                if check.cause or not verdict or not _explains(each, check, verdict, repaired):
                    continue
                check.findings = [Finding(source.name, each.line, each.words)]
                named = True
                if isinstance(verdict, Stub):
                    _reword_a_stub(check, each)
                    break  # the methods after it are only not written yet
    return named


def _reword_a_stub(check: CheckResult, each: Unseen) -> None:
    if check.method.endswith(f".{each.name}"):
        check.message = f"Python finds no code in {check.method}()."
    else:
        check.message += f" Before you write it, look at `{each.name}` again."


def _explains(each: Unseen, check: CheckResult, verdict: Verdict, repaired: Repaired) -> bool:
    """Tell whether unseen code in some place would make a check fail."""
    if check.kind == CheckKind.GAME:
        return not each.home and bool(game.probe(repaired.table))
    role, _, method = check.method.partition(".")
    theirs = repaired.program.names.parts.get(role)
    if not theirs or theirs.name != each.home or each.name not in (method, "__init__"):
        return False
    if isinstance(verdict, Stub) or (each.name == method and not each.lost):
        return True
    error = verdict.run_error
    if each.lost:
        return error is not None and f"'{each.lost}'" in error.text
    return error is not None  # an object that `__init__` never set up crashes when it is used
