"""What a style check is given, and how a measure becomes its share of the points."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from grader.lab.house import COURSE, House
from grader.source.model import Source
from grader.source.names import NameMap, read_names
from grader.style.lab_code import LabCode
from grader.style.pieces import WrittenFile
from grader.style.tasks import Task
from grader.verdicts import Blocked, Fault, Finding, NotYet

Thresholds = dict[str, float]


@dataclass
class Measure:
    """The share of a check's points that a whole lab in this style earns, and why it is not all."""

    share: float
    findings: list[Finding] = field(default_factory=list)


class Work:
    """The `work` that a style check is given. `passed` has the checks that the game passed."""

    def __init__(
        self,
        sources: Sequence[Source],
        thresholds: Thresholds,
        names: NameMap | None = None,
        passed: Collection[str] = (),
        house: House = COURSE,
    ) -> None:
        self.thresholds = thresholds
        self._names = names
        self._passed = passed
        self.files = [
            WrittenFile(source, int(thresholds["longest_line"]), house) for source in sources
        ]

    @cached_property
    def lab(self) -> LabCode:
        """The code that counts."""
        names = self._names or read_names([file.source for file in self.files])
        return LabCode(self.files, names, self._passed)

    @cached_property
    def unjudged(self) -> dict[WrittenFile, set[int]]:
        """The lines of each file that neither earn nor cost."""
        return {file: self.lab.unjudged_lines(file) for file in self.files}

    @property
    def for_classes(self) -> float:
        """The share of the style points that the classes written so far can earn."""
        return self._classes_share * self.lab.classes_written

    @property
    def for_game(self) -> float:
        """The share of the style points that the whole game can earn."""
        return 1 - self._classes_share

    @property
    def progress(self) -> float:
        """How much of the lab is written."""
        return self.for_classes + self.for_game * len(self.lab.written) / len(Task)

    @property
    def _classes_share(self) -> float:
        return min(1.0, self.thresholds["classes_percent"] / 100)

    def expect(self, measure: Measure) -> None:
        """End a check with its share of the points, in proportion to the lab that is written."""
        if not any(file.own_lines for file in self.files):
            errors = [file.source.unrepaired.text for file in self.files if file.source.unrepaired]
            raise Blocked(errors[0] if errors else "There is no code of your own to mark yet.")
        if not self.progress:
            raise NotYet("None of the lab's classes or game is here, so there is no style to mark.")
        most, why_not_all = self._most_so_far()
        share = max(0.0, measure.share) * most
        if round(share, 6) >= 1:
            return
        sentences = [finding.text for finding in measure.findings[:1]]
        if len(measure.findings) > 1:
            sentences.append(f"There are {len(measure.findings)} findings in all.")
        if round(most, 6) < 1:
            sentences.append(f"Style counts for {most:.0%} so far: {why_not_all}.")
        # With nothing found, it is only that the lab is unfinished.
        kind = Fault if measure.findings or measure.share < 1 else NotYet
        verdict = kind(" ".join(sentences))
        verdict.findings = measure.findings
        verdict.share = share
        raise verdict

    def _most_so_far(self) -> tuple[float, str]:
        """Return the share of the points that the work so far can earn, and what it lacks."""
        written, enough = self.lab.earning_statements, self.thresholds["own_lines"]
        if enough and written / enough < self.progress:
            why = f"it counts in full from {enough:g} statements, and this has {written}"
            return written / enough, why
        lacks = []
        if self.lab.classes_written < 1:
            lacks.append("some of the lab's methods are not written")
        missing = [task.words for task in Task if task not in self.lab.written]
        if not self.lab.written:
            lacks.append("there is no game yet")
        elif missing:
            lacks.append(f"the grader found no code that {listed(missing, 'or')}")
        return min(1.0, self.progress), ", and ".join(lacks)


def listed(words: list[str], last: str = "and") -> str:
    """Return some words as "a, b and c"."""
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"
