"""Which of a student's attempts counts, and what else an instructor could choose to grade."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum

from grader.readings import best_reading
from grader.results import Result
from grader.rubric import Rubric
from grader.submission import Submission

MOST_ATTEMPTS = 8  # that are graded for one student
Versions = dict[str, Submission]  # by the name that a decision gives


class Attempts(str, Enum):
    """The rule for which attempt counts."""

    BEST = "best"  # after its late penalty
    LAST = "last"


@dataclass(frozen=True)
class Graded:
    """The work that counts for a student, and its result before lateness and decisions."""

    submission: Submission
    result: Result


@dataclass(frozen=True)
class _Attempt:
    work: Submission
    late_percent: float

    def after_penalty(self, points: float) -> float:
        return round(points * (1 - self.late_percent / 100), 2)


def grade_attempts(
    submissions: list[Submission],
    newest: list[Result],
    rule: Attempts,
    rubric: Rubric,
    grade: Callable[[list[Submission]], list[Result]],
    late_percent: Callable[[Submission], float],
) -> list[Graded]:
    """Return what counts for each student, given the result of their `newest` work.

    Only the other attempts that could earn more are graded: all at once, to be shared out.
    """
    by_hand = sum(sum(row.manual.values()) for row in rubric.rows)
    full_marks = sum(rubric.points.values()) + by_hand

    contenders: list[list[_Attempt]] = []
    for submission, result in zip(submissions, newest, strict=True):
        attempts = _likeliest_first(submission, late_percent)
        # Points by hand are penalised too, and are taken to be earned.
        to_beat = attempts[0].after_penalty(result.score + by_hand)
        others = [each for each in attempts[1:] if each.after_penalty(full_marks) > to_beat]
        contenders.append(attempts[:1] + (others if rule is Attempts.BEST else []))

    waiting: list[Submission] = []
    for attempts in contenders:
        waiting += [each.work for each in attempts[1:MOST_ATTEMPTS]]
    more = iter(grade(waiting) if waiting else [])

    graded = []
    for attempts, result in zip(contenders, newest, strict=True):
        results = [result] + [next(more) for _ in attempts[1:MOST_ATTEMPTS]]
        graded.append(_best(attempts, results, by_hand, rule))
    return graded


def _likeliest_first(
    submission: Submission, late_percent: Callable[[Submission], float]
) -> list[_Attempt]:
    """The newest, then the last attempt before each step of the penalty, and then the rest."""
    last_at_its_step: dict[float, _Attempt] = {}
    rest = []
    for work in [submission, *reversed(other_attempts(submission))]:
        attempt = _Attempt(work, late_percent(work))
        if attempt.late_percent in last_at_its_step:
            rest.append(attempt)
        else:
            last_at_its_step[attempt.late_percent] = attempt
    return [*last_at_its_step.values(), *rest]


def _best(
    attempts: list[_Attempt], results: list[Result], by_hand: float, rule: Attempts
) -> Graded:
    """Choose among attempts that have been graded, and say on the result which counts and why."""
    pairs = list(zip(attempts, results, strict=False))  # the last few may not have been
    attempt, result = best_reading(
        pairs,
        lambda pair: pair[0].after_penalty(pair[1].score + by_hand),
        float,
        most=MOST_ATTEMPTS,
        ceiling=lambda _: float("inf"),
    ).reading

    newest = attempts[0].work
    if len(newest.attempt_labels) > 1:
        note = _which_counts(attempt.work, newest)
        if attempt.work is not newest:
            note += f" It earns the most after any late penalty. {_earned(*pairs[0])}"
        elif rule is Attempts.BEST and newest.other_attempts:
            note += " No other earns more after any late penalty."
        if len(attempts) > len(pairs):
            note += f" Only {len(pairs)} of them were graded."
        result.notes.insert(0, note)

    most = attempt.after_penalty(result.score + result.at_stake)
    for other, its_result in pairs:
        if other.after_penalty(its_result.score + its_result.at_stake) > most and not result.doubt:
            result.doubt = f"{_name(other.work)} may earn more, but only a person can mark it all."
    return Graded(attempt.work.as_graded(result.program), result)


def _which_counts(work: Submission, newest: Submission) -> str:
    labels = newest.attempt_labels
    # Canvas shows only files of like names, and not when each came.
    what = "uploads" if work.student.system == "canvas" else "attempts"
    if work.attempt == labels[-1]:
        return f"The newest of {len(labels)} {what} counts, handed in {_when(work)}."
    note = f"Of {len(labels)} {what}, the one handed in {_when(work)} counts."
    if work is newest:
        note += " No later one holds a new game that can be graded."
    return note


def _earned(attempt: _Attempt, result: Result) -> str:
    words = f"{_name(attempt.work)} earned {result.score:g}"
    if attempt.late_percent:
        words += f", less {attempt.late_percent:g}% for lateness"
    return f"{words}."


def _name(work: Submission) -> str:
    return f"The work handed in {_when(work)}"


def _when(work: Submission) -> str:
    if work.student.submitted:
        return work.student.submitted[:16].replace("T", " ")
    return f"as {work.attempt if work.student.system == 'teams' else work.handed_in_as}"


def other_attempts(usual: Submission) -> list[Submission]:
    """Return a student's other works, oldest first, with all that is known of the student now."""
    works = []
    for work in usual.other_attempts:
        student = replace(usual.student, submitted=work.student.submitted, late=work.student.late)
        student.late_seconds = None  # Moodle's worksheet times only the last attempt
        work = replace(work, id=usual.id, student=student, handed_in=usual.handed_in)
        works.append(
            replace(work, reflection=usual.reflection, reflection_file=usual.reflection_file)
        )
    return works


def versions_of(usual: Submission) -> Versions:
    """Return each attempt, and each file of one that could be the program, if there is a choice."""
    labels = usual.attempt_labels
    if len(labels) < 2 and not usual.rivals and not usual.doubt:
        return {}
    works = [*other_attempts(usual), usual]
    if len(labels) > 1:
        works.sort(key=lambda work: labels.index(work.attempt))
    versions = {}
    for work in works:
        for program in work.each_program():
            parts = []
            if len(labels) > 1:
                parts.append(f"attempt of {work.attempt}")
            if work.rivals or not parts:
                parts.append(program.handed_in_as or "no program")
            name = ": ".join(parts)
            if name in versions:  # one upload both changed the game and brought other classes
                name += f": {program.handed_in_as}"
            notes = [*program.notes, f"Your instructor chose what to grade: {name}."]
            versions[name] = replace(program, notes=notes, other_attempts=[], attempt_labels=[])
    return versions
