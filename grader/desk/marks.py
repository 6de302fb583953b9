"""The class as the desk holds it: each student's result, with the files' decisions applied."""

import pickle
from collections import Counter
from dataclasses import dataclass, field

from grader.batch import Batch
from grader.course.applying import Standing, standing
from grader.course.decisions import (
    ABSENT,
    Decision,
    by_student,
    chosen_program,
    extension,
    free_days,
    short_hash,
)
from grader.course.versions import Graded
from grader.desk.files import Files, Placed
from grader.reports.terminal import progress_bar
from grader.results import ClassResults, Result
from grader.submission import Submission


@dataclass(frozen=True)
class Change:
    """What one click did to the files."""

    removed: list[Placed]
    added: list[Placed]


@dataclass
class Paper:
    """One student's work on the desk."""

    number: int  # stands for the name when names are hidden
    usual: Submission  # as intake gave it
    chosen: Submission  # the attempt or file that is graded
    pickled: bytes  # the grader's own result; a pickle is the quickest way to copy one
    unaided_score: float  # what the grader gives with no decision at all
    unaided_waits: bool
    own: list[Decision] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)  # at this desk, for Undo
    result: Result = field(init=False)
    waits: bool = field(init=False)  # these two are kept, since the queue needs everyone's
    score: float = field(init=False)

    def as_graded(self) -> Result:
        """Return a result that no decision has touched."""
        result: Result = pickle.loads(self.pickled)
        return result


class Marks:
    """Grades the class, and then follows the overrides files."""

    def __init__(self, batch: Batch, marker: str) -> None:
        self.batch, self.marker = batch, marker
        self.files = Files(batch.paths, batch.reader)
        with progress_bar(len(batch.submissions)) as advance:
            # With no decisions at first: the shares, and what is said of new work, rest on that.
            graded = batch.grade_what_counts(batch.submissions, [], advance)
        self.papers = _papers(batch.submissions, graded, first_number=1)
        absent = batch.grade_what_counts(batch.absent, [])
        self.absent = _papers(batch.absent, absent, len(self.papers) + 1)
        self._follow(everyone=True)

    def refresh(self) -> None:
        """Take in what was changed in the files from elsewhere."""
        if self.files.refresh():
            self._follow()

    def write(self, change: Change) -> None:
        """Change the files, and then the marks."""
        try:
            self.files.change(change.removed, change.added)
        finally:
            self._follow()

    def standing(self, paper: Paper) -> Standing:
        """Return how each of a student's decisions stands."""
        return standing(paper.result, paper.own, self.batch.history)

    def versions(self, paper: Paper) -> dict[str, Submission]:
        """Return the attempts and rival files that could be graded for a student, by name."""
        return self.batch.versions.get(paper.usual.id, {})

    def earlier_comments(self) -> list[tuple[str, float]]:
        """Return the class's comments with their points, the most used first."""
        counts: Counter[tuple[str, float]] = Counter()
        for paper in self.papers.values():
            counts.update((each.comment, each.adjust) for each in paper.own if each.comment)
        return [comment for comment, _ in counts.most_common()]

    def finish(self) -> ClassResults:
        """Write the report that `grade` would."""
        graded = [paper.as_graded() for paper in self.papers.values()]
        return self.batch.publish(graded, list(self.files.read.values()))

    def _follow(self, everyone: bool = False) -> None:
        grouped = by_student(self.files.decisions)
        for paper in [*self.papers.values(), *self.absent.values()]:
            own = grouped.get(paper.usual.id, [])
            if paper.usual.student.absent:
                own = own + [each for each in grouped.get(ABSENT, []) if each.for_all_absent]
            if own == paper.own and not everyone:
                continue
            if _bearing_on_the_attempt(own) != _bearing_on_the_attempt(paper.own):
                (graded,) = self.batch.grade_what_counts([paper.usual], own)
                paper.chosen, paper.pickled = graded.submission, pickle.dumps(graded.result)
            paper.own, paper.result = own, paper.as_graded()
            self.batch.settle([paper.result], own)
            paper.waits, paper.score = paper.result.needs_review, paper.result.score


def _bearing_on_the_attempt(own: list[Decision]) -> tuple[str, str, int]:
    """Besides a choice, more time can change which attempt is the best."""
    return chosen_program(own), extension(own), free_days(own)


def _papers(
    submissions: list[Submission], graded: list[Graded], first_number: int
) -> dict[int, Paper]:
    """The numbers are in an order that tells nothing of the names."""
    shuffled = sorted((each.id for each in submissions), key=lambda id: short_hash(ascii(id)))
    numbers = {id: number for number, id in enumerate(shuffled, first_number)}
    papers = {}
    for usual, each in zip(submissions, graded, strict=True):
        number, result = numbers[usual.id], each.result
        papers[number] = Paper(
            number, usual, each.submission, pickle.dumps(result), result.score, result.needs_review
        )
    return papers
