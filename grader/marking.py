"""Turns the verdicts on one submission into its result."""

import hashlib
import math
from collections.abc import Callable
from dataclasses import replace

from grader.checks import all_checks
from grader.checks.slips import hint_for
from grader.checks.test_bonus import extensions_met
from grader.errors import MachineError
from grader.referee.counting import Count
from grader.referee.table import Table
from grader.results import CheckResult, Result, RowResult
from grader.rubric import Rubric
from grader.sandbox.run_error import NEED_A_PERSON, RunError
from grader.scoring.advice import advise
from grader.scoring.blame import settle
from grader.scoring.deductions import deduct
from grader.student.remarks import remarks
from grader.student.student import Student
from grader.style.work import Work
from grader.submission import Submission
from grader.verdicts import Blocked, Fault, NotAttempted, NotWritten, NotYet, Review, Verdict

TWO_PROGRAMS = "There are two programs here. Keep only the one that should be graded."
OWN_CARDS = (
    "Your deck gives no cards yet, so the grader made its own, such as card('Spades', 'King'). "
    "If you spell them differently, finish the deck first."
)
MOST_BLOCKED = 10 / 70  # of the points for behaviour. When a fault holds up more, a person looks.
HELD_UP = "So much could not be checked that your instructor will look at it."


class Marking:
    """One submission while its checks run."""

    def __init__(self, submission: Submission, rubric: Rubric) -> None:
        self.submission, self.rubric = submission, rubric
        self.student = Student(submission, rubric.house)
        self.work = Work(self.student.sources, rubric.thresholds, self.student)

    def run(self, check_id: str, table: Callable[[], Table] | None = None) -> None:
        """Run one check, and note how it ends. `table` gives another table than the student's."""
        student, function = self.student, all_checks()[check_id].function
        if not table:
            _ = student.rehearsal  # the program runs as it was handed in, before any check
        student.ledger.check, student.story = check_id, []
        given: dict[str, Callable[[], object]] = {
            "student": lambda: student,
            "table": table or (lambda: student.table),
            "work": lambda: self.work,
        }
        verdict: Verdict | None = None
        try:
            function(*(given[name]() for name in all_checks()[check_id].takes))
        except MachineError:
            raise
        except Verdict as raised:
            verdict = raised
        except AssertionError as error:
            verdict = Fault.asserted(error)
        except Exception as error:
            verdict = Review(f"The grader could not finish this check ({error!r:.200}).")
        if student.sandbox.out_of_time and not check_id.startswith(("style.", "bonus.")):
            student.ledger.cases[check_id] = [Review(f"Your program {RunError('slow')}.")]
        elif verdict or check_id not in student.ledger.judged:
            student.ledger.note(verdict)

    def result(self) -> Result:
        """Return the marks."""
        student, table = self.student, self.student.table
        verdicts = self._verdicts()
        result = _result(self.submission, self.rubric, verdicts)
        deduct(result, self.rubric, student)
        result.sources = {source.name: source.original for source in student.sources}
        text = "\0".join(result.sources.values())
        result.digest = hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
        result.extensions = extensions_met(student, self.submission.files)
        result.notes = [
            *result.notes,
            *map(student.house.rename, remarks(self.submission, student)),
        ]
        result.hung = student.sandbox.has_hung
        result.unconfined = student.sandbox.unconfined
        seen_to_stop = not verdicts["lab.runs"] and student.rehearsal.stop
        result.runs = isinstance(verdicts["lab.runs"], Review | None) and not seen_to_stop
        if not text.strip():
            result.problem = f"{result.program} is empty."
        elif table.unplayable:
            has_slips = student.rehearsal.mends or student.syntax_error
            stop = verdicts["lab.runs"] if has_slips else table.unplayable
            result.problem = stop.message if stop else ""
        advise(result, student)
        return result

    def _verdicts(self) -> dict[str, Verdict | None]:
        ledger, points = self.student.ledger, self.rubric.points
        for check, cases in ledger.cases.items():
            if not check.startswith("style."):
                cases[:] = [case and self._fair(check, case) for case in cases]
        apart = ("style.", "lab.")  # each of these stands by itself
        counted = [c for c in all_checks() if points.get(c) and not c.startswith(apart)]
        verdicts = settle(ledger, counted)
        verdicts |= {c: cases[0] for c, cases in ledger.cases.items() if c.startswith(apart)}
        held_up = {
            check: verdict
            for check, verdict in verdicts.items()
            if check in counted and isinstance(verdict, Blocked) and not isinstance(verdict, NotYet)
        }
        if (
            sum(map(points.__getitem__, held_up))
            > MOST_BLOCKED * sum(points[c] for c in counted if not c.startswith("bonus.")) + 1e-9
        ):
            verdicts |= {check: Review(each.message, HELD_UP) for check, each in held_up.items()}
        if self.submission.doubt:  # the faults may be those of the wrong file
            for check, verdict in verdicts.items():
                if verdict and not isinstance(verdict, NotAttempted) and not verdict.share:
                    verdicts[check] = Review(verdict.message, TWO_PROGRAMS, verdict.evidence)
        return verdicts

    def _fair(self, check_id: str, verdict: Verdict) -> Verdict:
        """Call a fault a fault only when it is the student's own."""
        student, run_error = self.student, verdict.run_error
        if isinstance(verdict, NotAttempted):
            if check_id not in self.rubric.required:
                return verdict
            unplayable = student.table.unplayable
            verdict = (
                unplayable.in_passing()
                if unplayable
                else NotWritten(verdict.message).because(check_id)
            )
            run_error = verdict.run_error
        if student.load_run_error and student.load_run_error.kind == "package":
            run_error = student.load_run_error
        if run_error and run_error.kind in NEED_A_PERSON:
            return Review(f"Your program {run_error}.", "", verdict.evidence, run_error)
        if not isinstance(verdict, Fault):
            return verdict
        is_a_game = check_id.startswith("game.") and student.asks_anything
        if student.syntax_error and (run_error or (is_a_game and student.table.unplayable)):
            return Blocked(f"Fix this first: {student.syntax_error.text}")  # it was set aside
        if (
            run_error
            and is_a_game
            and (role := student.binding.role_at(run_error)) in student.broken
        ):
            return Blocked(f"Fix {role}() first. {verdict.message}")
        if run_error:
            verdict.hint = verdict.hint or hint_for(run_error)
        if not isinstance(verdict, NotWritten) and student.catalog.doubtful:
            if check_id.startswith("hand.") and not isinstance(verdict.cause, Count):
                unwritten = not student.binding.is_written("deck.__init__")
                return (NotYet if unwritten else Blocked)(verdict.message, OWN_CARDS)
            if check_id.startswith("card.") and run_error and "argument" not in run_error.text:
                verdict.hint += f" {OWN_CARDS}"
        return verdict


def unmarked(submission: Submission, rubric: Rubric, why: str, review: bool = False) -> Result:
    """Return the result of a submission on which no check could run."""
    verdict = Review(why) if review else Blocked(why)
    verdicts: dict[str, Verdict | None] = {
        check: NotAttempted("")
        if check.startswith("bonus.") and check not in rubric.required
        else verdict
        for check in all_checks()
    }
    return replace(_result(submission, rubric, verdicts), problem=why, runs=review)


def _result(submission: Submission, rubric: Rubric, verdicts: dict[str, Verdict | None]) -> Result:
    rows = []
    for row in rubric.rows:
        checks = [
            _check(check, points, verdicts[check], rubric)
            for check, points in row.checks.items()
            if (points or row.is_extra) and not isinstance(verdicts[check], NotAttempted)
        ]
        if row is rubric.main_row:
            checks += [_check(check, 0, verdicts[check], rubric) for check in rubric.deductions]
        rows.append(RowResult(row.title, row.points, checks, row.is_extra))
    return Result(
        submission.id,
        rubric.max_score,
        rows,
        submission.student,
        submission.handed_in_as or submission.program,
        notes=submission.notes,
        doubt=submission.doubt,
        reflection=submission.reflection,
    )


def _check(check_id: str, points: float, verdict: Verdict | None, rubric: Rubric) -> CheckResult:
    check = all_checks(rubric.house)[check_id]
    milestone = "Extensions" if check_id in rubric.required else check.milestone
    result = CheckResult(check_id, check.title, milestone, "passed", points, points)
    if verdict:
        result.status, result.message = verdict.status, verdict.message
        result.earned = math.floor(round(points * verdict.share * 10, 6)) / 10
        result.hint = verdict.hint.strip() or (check.hint if isinstance(verdict, Fault) else "")
        result.evidence, result.findings = verdict.evidence, verdict.findings
        if not check_id.startswith(("style.", "lab.")):  # those quote the student's own names
            result.message, result.hint = map(rubric.house.rename, (result.message, result.hint))
    return result
