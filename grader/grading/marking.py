"""Turns the verdicts on one submission into its result."""

import hashlib
import math
from dataclasses import replace

from grader.checks import all_checks
from grader.checks.slips import hint_for
from grader.checks.test_bonus import extensions_met
from grader.host.trouble import NEED_A_PERSON, Trouble
from grader.instructor.rubric import Rubric
from grader.results import CheckResult, Result, RowResult
from grader.style.work import Work
from grader.subject.remarks import remarks
from grader.subject.student import Student
from grader.submission import Submission
from grader.verdicts import Blocked, Fault, NotAttempted, NotWritten, Review, Verdict

TWO_PROGRAMS = "There are two programs here. Keep only the one that should be graded."
OWN_CARDS = (
    "Your deck gives no cards yet, so the grader made its own, such as card('Spades', 'King'). "
    "If you spell them differently, finish the deck first."
)


class Marking:
    """One submission while its checks run."""

    def __init__(self, submission: Submission, rubric: Rubric) -> None:
        self.submission, self.rubric = submission, rubric
        self.student = Student(submission)
        self.work = Work(self.student.sources, rubric.thresholds)
        self.verdicts: dict[str, Verdict | None] = {}
        self._causes: set[object] = set()

    def record(self, check_id: str, error: BaseException | None) -> None:
        """Note that a check passed, or what it raised."""
        verdict = None
        if isinstance(error, Verdict):
            verdict = error.with_traceback(None)
        elif isinstance(error, AssertionError) and error.args:
            verdict = Fault(str(error))
        elif error:
            verdict = Review(f"The grader could not finish this check ({error!r:.200}).")
        behavioural = not check_id.startswith("style.") and not isinstance(verdict, NotAttempted)
        self.verdicts[check_id] = (
            self._fair(check_id, verdict) if verdict and behavioural else verdict
        )

    def _fair(self, check_id: str, verdict: Verdict) -> Verdict:
        """Call a fault a fault only when it is the student's own, and only the first time."""
        trouble, loading = verdict.trouble, self.student.load_trouble
        if self.student.host.out_of_time:
            trouble = Trouble("slow")
        if trouble and trouble.kind in NEED_A_PERSON:
            return Review(f"Your program {trouble}.", "", verdict.evidence, trouble)
        if loading and loading.kind == "package":
            return Review(f"Your program {loading}.", trouble=loading)
        if not isinstance(verdict, Fault):
            return verdict
        if trouble and (error := self.student.syntax_error):  # it misses what was set aside
            return Blocked(f"Fix this first: {error.text}.")
        if check_id.startswith("game.") and self.student.add_spoils_the_game:
            return Blocked(f"Fix hand.add() first. It may be why this happens: {verdict.message}")
        cause = trouble if trouble and trouble.line else verdict.message
        if cause in self._causes:
            return Blocked(f"Fix this first: {verdict.message}")
        self._causes.add(cause)
        if trouble:
            verdict.hint = verdict.hint or hint_for(trouble)
        if not isinstance(verdict, NotWritten) and self.student.catalog.doubtful:
            if check_id.startswith("hand."):
                return Blocked(verdict.message, OWN_CARDS)
            if check_id.startswith("card.") and trouble and "argument" not in trouble.text:
                verdict.hint += f" {OWN_CARDS}"
        return verdict

    def result(self) -> Result:
        """Return the marks."""
        student, verdicts = self.student, self.verdicts
        if self.submission.doubt:  # the faults may be those of the wrong file
            for check_id, verdict in verdicts.items():
                if verdict and not isinstance(verdict, NotAttempted) and not verdict.share:
                    verdicts[check_id] = Review(verdict.message, TWO_PROGRAMS, verdict.evidence)
        result = _result(self.submission, self.rubric, verdicts)
        result.sources = {source.name: source.original for source in student.sources}
        text = "\0".join(result.sources.values())
        result.digest = hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
        result.extensions = extensions_met(student, self.submission.files)
        result.notes = [*result.notes, *remarks(self.submission, student)]
        result.unconfined = student.host.unconfined
        if error := student.syntax_error:
            result.fix_first = next(
                (c for c, v in verdicts.items() if v and error in v.findings), ""
            )
        if not text.strip():
            result.problem = f"{result.program} is empty."
        elif student.syntax_error or student.table.unplayable:
            first = next((v for c, v in verdicts.items() if c.startswith("game.") and v), None)
            result.problem = first.message.removeprefix("Fix this first: ") if first else ""
        return result


def unmarked(submission: Submission, rubric: Rubric, why: str, review: bool = False) -> Result:
    """Return the result of a submission on which no check could run."""
    verdict = Review(why) if review else Blocked(why)
    verdicts: dict[str, Verdict | None] = {
        check: NotAttempted("") if check.startswith("bonus.") else verdict for check in all_checks()
    }
    return replace(_result(submission, rubric, verdicts), problem=why)


def _result(submission: Submission, rubric: Rubric, verdicts: dict[str, Verdict | None]) -> Result:
    rows = []
    for row in rubric.rows:
        tried = {c: p for c, p in row.checks.items() if not isinstance(verdicts[c], NotAttempted)}
        checks = [_check(check, points, verdicts[check]) for check, points in tried.items()]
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


def _check(check_id: str, points: float, verdict: Verdict | None) -> CheckResult:
    check = all_checks()[check_id]
    result = CheckResult(check_id, check.title, check.milestone, "passed", points, points)
    if verdict:
        result.status, result.message = verdict.status, verdict.message
        result.earned = math.floor(round(points * verdict.share * 10, 6)) / 10
        result.hint = verdict.hint.strip() or (check.hint if isinstance(verdict, Fault) else "")
        result.evidence, result.findings = verdict.evidence, verdict.findings
    return result
