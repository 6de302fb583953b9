"""Runs checks, and notes how each of their cases ends. Nothing here knows of points."""

from collections.abc import Iterable
from dataclasses import replace

from grader.checks.declare import Check
from grader.errors import MachineError
from grader.ledger import Cases, Ledger, passed
from grader.repairs import Repaired, needs_substitutes
from grader.sandbox.handle import Sandbox
from grader.sandbox.run_error import ErrorKind, RunError
from grader.student.runner import Runner
from grader.student.setup import Setup
from grader.student.student import Student
from grader.style.work import Work
from grader.verdicts import CheckKind, Fault, GraderFailed, Review, Verdict


def check_classes(checks: Iterable[Check], runner: Runner) -> tuple[Cases, Setup]:
    """Run checks of the classes. Also return the setup with a substitute for each that failed."""
    ledger = Ledger()
    for check in checks:
        student = Student(runner, check.method)
        run_check(check, ledger, student=student)
        if _works_unaided(check, ledger, runner):
            ledger.cases[check.id] = [None]
            continue
        _doubt_if_out_of_time(check, ledger, runner.box)
        runner = replace(runner, setup=student.setup)
    return ledger.cases, runner.setup


def _works_unaided(check: Check, ledger: Ledger, runner: Runner) -> bool:
    """Tell whether a method crashed only on the type of what a substitute returned.

    print("Total: " + self.tally())    # with a tally() that returns text
    """
    errors = [case.run_error for case in ledger.cases[check.id] if case and case.run_error]
    if not runner.setup.substitutes or not any(each.exception == "TypeError" for each in errors):
        return False
    second, unaided = Ledger(), replace(runner, setup=replace(runner.setup, substitutes={}))
    run_check(check, second, student=Student(unaided, check.method))
    return bool(passed(second.cases))


def check_game(checks: Iterable[Check], box: Sandbox, repaired: Repaired) -> Cases:
    """Run checks at the game's table. They may add cases to checks of the classes too."""
    table = repaired.table
    runner = Runner(box, repaired.program, repaired.setup)
    for check in checks:
        student = Student(runner, check.method)
        run_check(check, table.ledger, student=student, table=table, repaired=repaired)
        if check.kind != CheckKind.EXTENSION:  # most programs attempt none
            _doubt_if_out_of_time(check, table.ledger, box)
    return table.ledger.cases


def without_faults_of_substitutes(
    cases: Cases, checks: Iterable[Check], box: Sandbox, repaired: Repaired
) -> Cases:
    """Pass each check of the game that fails with substitutes, and passes without them.

    def showHand(self): ...    # fails its check, since it hides the dealer's second card
    dealer.showHand()          # so this gives nothing away, and ours would
    """
    unaided = repaired.unaided
    if unaided.stop or unaided.table is repaired.table or unaided.program is not repaired.program:
        return cases
    failed = [c for c in checks if any(isinstance(case, Fault) for case in cases.get(c.id, []))]
    if not failed or needs_substitutes(box, unaided.program, unaided.setup):
        return cases
    second = check_game(failed, box, replace(repaired, table=unaided.table))
    if second.keys() - {check.id for check in failed}:  # a bug of the classes got in the way
        return cases
    return cases | {check: second[check] for check in passed(second)}


def check_style(checks: Iterable[Check], work: Work) -> Cases:
    """Run checks of the text."""
    ledger = Ledger()
    for check in checks:
        run_check(check, ledger, work=work)
    return ledger.cases


def run_check(check: Check, ledger: Ledger, **given: object) -> None:
    """Call a check with those of the `given` that it takes, and note how it ends."""
    ledger.check = check.id
    try:
        check.function(*[given[name] for name in check.takes])
    except MachineError:
        raise
    except Verdict as verdict:
        ledger.note(verdict)
    except AssertionError as error:
        ledger.note(Fault.asserted(error))
    except Exception as error:
        ledger.note(GraderFailed(f"The grader could not finish this check ({error!r:.200})."))
    else:
        if check.id not in ledger.judged:
            ledger.note(None)


def _doubt_if_out_of_time(check: Check, ledger: Ledger, box: Sandbox) -> None:
    if box.out_of_time:
        ledger.cases[check.id] = [Review(f"Your program {RunError(ErrorKind.SLOW)}.")]
