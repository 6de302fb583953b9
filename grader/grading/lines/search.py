"""Tries suspects in turn. One is the cause if its edit passes the check and breaks no other.

Each faces three tests, the cheapest first. The search is bounded by a count of those, never by
seconds, so it always gives the same answer.
"""

from collections.abc import Iterable
from dataclasses import replace

from grader.grading.lines.case import LOOP_TURNS, Case
from grader.grading.lines.mistakes.tree import Suspect, Tree
from grader.guesses import Guesses
from grader.marking import mark_reading
from grader.results import Result
from grader.sandbox.handle import Sandbox
from grader.source.nodes import UNREADABLE
from grader.verdicts import CheckKind, Finding, Status

# What each test costs. One is about 10 ms.
ONE_DEAL, CLASS_CHECK, GAME_CHECK, EVERY_CHECK = 1, 3, 6, 30
A_QUESTION = 0.02  # as well, since an edit may break an answer and have every key tried
NOT_THE_RULES = (CheckKind.STYLE, CheckKind.EXTENSION, CheckKind.MANUAL)
MOST_EFFORT = 250
SECOND_LOOK = 50  # for a better cause, once one is found that leaves other checks failing


class Search:
    """The search for one check's cause."""

    def __init__(self, case: Case, result: Result) -> None:
        self.case, self.effort = case, 0.0
        self._before = _statuses(result)

    @property
    def _spent(self) -> float:
        return self.effort + self.case.box.questions * A_QUESTION

    def cause(self, suspects: Iterable[tuple[Tree, str, Suspect]]) -> Finding | None:
        """Return the first suspect whose edit leaves the fewest checks failing."""
        best, fewest, most, tried = None, len(self._before), float(MOST_EFFORT), set[str]()
        for code, file, suspect in suspects:
            if self._spent >= most or not fewest or self.case.box.out_of_time:
                break
            try:
                text = code.rewritten(suspect)
                left = None if text in tried else self._failures_left(file, text)
            except UNREADABLE:
                continue
            tried.add(text)
            if left is not None and left < fewest:
                best, fewest = Finding(file, suspect.line, suspect.hint), left
                most = min(most, self._spent + SECOND_LOOK)
        return best

    def _failures_left(self, file: str, text: str) -> int | None:
        """Return how many checks still fail after an edit, or None if it is no repair."""
        case = self.case
        if case.is_a_game:
            self.effort += ONE_DEAL + len(case.evidence.keys) / 30
            if not case.goes_otherwise(file, text):
                return None
        if case.fails_alone:
            self.effort += GAME_CHECK if case.is_a_game else CLASS_CHECK
            if not case.passes(file, text):
                return None
        self.effort += EVERY_CHECK
        after = self._mark(file, text)
        wanted = [case.check.id, *(c for c, was in self._before.items() if was == Status.PASSED)]
        if any(after.get(check) != Status.PASSED for check in wanted):
            return None
        return sum(status == Status.FAILED for status in after.values())

    def _mark(self, file: str, text: str) -> dict[str, Status]:
        submission = self.case.submission
        self.case.box.close()  # a process has one sandbox at a time
        edited = replace(submission, files=submission.files | {file: text.encode()})
        box = Sandbox(LOOP_TURNS)
        try:
            return _statuses(
                mark_reading(
                    edited, self.case.rubric, Guesses(self.case.reading), box, NOT_THE_RULES
                )
            )
        finally:
            self.effort += box.questions * A_QUESTION


def _statuses(result: Result) -> dict[str, Status]:
    return {check.id: check.status for check in result.checks if check.kind not in NOT_THE_RULES}
