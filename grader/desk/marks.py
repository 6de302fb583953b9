"""The class as the desk holds it, and every change that a marker can make."""

import hashlib
import pickle
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path

from grader.batch import Batch
from grader.course.changes import changed, today
from grader.course.decisions import DUE, Decision, by_student
from grader.desk.files import Conflict, Files, Placed, cells_of
from grader.errors import InputError
from grader.reports.terminal import progress_bar
from grader.results import ClassResults, Result
from grader.submission import Submission


@dataclass
class Paper:
    """One student's work on the desk."""

    number: int  # stands for the name when names are hidden
    usual: Submission
    chosen: Submission
    frozen: bytes  # the grader's own result; a pickle is the quickest way to copy one
    own: list[Decision] = field(default_factory=list)
    history: list[tuple[list[Placed], list[Placed]]] = field(default_factory=list)  # out, and in
    result: Result = field(init=False)
    waits: bool = field(init=False)
    score: float = field(init=False)

    def as_graded(self) -> Result:
        """Return a result that no decision has touched."""
        result: Result = pickle.loads(self.frozen)
        return result


def key_of(decision: Decision) -> str:
    """Return the name by which a page knows a decision."""
    return decision.key


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


class Marks:
    """Grades the class, and then follows the overrides files."""

    def __init__(self, batch: Batch, marker: str) -> None:
        self.batch, self.marker = batch, marker
        self.files = Files(batch.paths, batch.reader)
        self.versions = batch.versions
        chosen = batch.to_grade(self.files.decisions)
        with progress_bar(len(chosen)) as advance:
            graded = batch.grade(chosen, advance)
        shuffled = sorted((each.id for each in chosen), key=lambda id: _hash(ascii(id)))
        numbers = {id: number for number, id in enumerate(shuffled, 1)}
        self.papers = {
            numbers[usual.id]: Paper(numbers[usual.id], usual, work, pickle.dumps(result))
            for usual, work, result in zip(batch.submissions, chosen, graded, strict=True)
        }
        self._follow(everyone=True)

    def refresh(self) -> None:
        """Take in what was changed in the files from elsewhere."""
        if self.files.refresh():
            self._follow()

    def decide(self, paper: Paper, lines: list[dict[str, str]], seen: Collection[str]) -> None:
        """Save some cells as decisions, in place of the marker's own that set the same things.

        Another marker's stay, so that a disagreement shows as a clash.
        """
        new = [self._decision(paper, cells) for cells in lines]
        slots = {what for decision in new for what in decision.sets}
        if not slots and all(decision in paper.own for decision in new):
            raise InputError("That comment is already there.")
        old = [decision for decision in paper.own if slots & decision.sets.keys()]
        if any(key_of(decision) not in seen for decision in old):
            raise Conflict
        ours = [each for path, each in self.files.holding(old) if path == self.files.own]
        old = [each for each in ours if each.marker in ("", self.marker)]
        self._change(paper, old, [*filter(None, (_without(each, slots) for each in old)), *new])

    def remove(self, paper: Paper, key: str) -> None:
        """Take a decision back."""
        self._change(paper, [self._find(paper, key)], [])

    def keep(self, paper: Paper, key: str, seen: Collection[str]) -> None:
        """Settle a clash in favour of one decision."""
        kept = self._find(paper, key).sets
        old = [d for d in paper.own if any(d.sets.get(what, v) != v for what, v in kept.items())]
        if any(key_of(decision) not in seen for decision in old):
            raise Conflict
        self._change(paper, old, [])

    def confirm(self, paper: Paper, key: str, as_adjustment: bool = False) -> None:
        """Say that a decision holds for today's code, and what a plus before its points meant."""
        old = self._find(paper, key)
        new = replace(old, signed=False, digest=str(today(paper.result)))
        if as_adjustment:
            new = replace(new, points=None, adjust=old.adjust + (old.points or 0))
        self._change(paper, [old], [new], self.files.holding([old])[0][0])

    def undo(self, paper: Paper) -> None:
        """Reverse the last change that was made to a paper at this desk."""
        if not paper.history:
            raise InputError("There is nothing to undo here. Older decisions have a Remove button.")
        went, came = paper.history[-1]
        ours = [decision for _, decision in came]
        if any(decision not in paper.own for decision in ours):
            paper.history.clear()
            raise Conflict
        self._write(
            came, went
        )  # whatever was decided elsewhere meanwhile stays, if need be as a clash
        paper.history.pop()

    def is_stale(self, paper: Paper, decision: Decision) -> bool:
        """Tell whether a decision gave points to other code than the paper's."""
        return bool(changed(decision, paper.result, self.batch.history))

    def earlier_comments(self) -> list[tuple[str, float]]:
        """Return the class's comments with their points, the most used first."""
        own = (decision for paper in self.papers.values() for decision in paper.own)
        counts = Counter((each.comment, each.adjust) for each in own if each.comment)
        return [comment for comment, _ in counts.most_common()]

    def finish(self) -> ClassResults:
        """Write the report that `grade` would."""
        graded = [paper.as_graded() for paper in self.papers.values()]
        return self.batch.publish(graded, list(self.files.read.values()))

    def _decision(self, paper: Paper, cells: dict[str, str]) -> Decision:
        cells = {name: " ".join(text.splitlines()).strip() for name, text in cells.items()}
        cells |= {"id": paper.usual.id, "marker": self.marker, "digest": str(today(paper.result))}
        decision = self.batch.reader.decision(cells)
        assert decision
        if decision.misfit:
            raise InputError(decision.misfit.why)
        if decision.signed:
            raise InputError("Points with a plus are unclear. To add some, give them a comment.")
        return self.batch.reader.decision(cells_of(decision)) or decision  # as it will be read

    def _find(self, paper: Paper, key: str) -> Decision:
        for decision in paper.own:
            if key_of(decision) == key:
                return decision
        raise Conflict

    def _change(
        self, paper: Paper, old: list[Decision], new: list[Decision], path: Path | None = None
    ) -> None:
        went = self.files.holding([each for each in old if each not in new])
        came = [(path or self.files.own, each) for each in new if each not in paper.own]
        if went or came:
            self._write(went, came)
            paper.history.append((went, came))

    def _write(self, remove: list[Placed], add: list[Placed]) -> None:
        try:
            self.files.change(remove, add)
        finally:
            self._follow()

    def _follow(self, everyone: bool = False) -> None:
        grouped, batch = by_student(self.files.decisions), self.batch
        for paper in self.papers.values():
            own = grouped.get(paper.usual.id, [])
            if own == paper.own and not everyone:
                continue
            if (chosen := batch.chosen(paper.usual, own)) is not paper.chosen:
                (graded,) = batch.grade([chosen])
                paper.chosen, paper.frozen = chosen, pickle.dumps(graded)
            paper.own, paper.result = own, paper.as_graded()
            batch.settle([paper.result], own)
            paper.waits, paper.score = paper.result.needs_review, paper.result.score


def _without(decision: Decision, slots: set[str]) -> Decision | None:
    """What is left of a line once other lines set some of the things that it did."""
    if DUE in slots:
        decision = replace(decision, due="")
    if decision.target in slots:
        place = {} if decision.points is not None else {"target": "", "file": ""}
        decision = replace(decision, points=None, signed=False, **place)  # type: ignore[arg-type]
    return decision if decision.sets or decision.adjust or decision.comment else None
