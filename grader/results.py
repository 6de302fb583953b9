"""The marks, as results.json stores them. Reports read these and nothing else."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import IO, Any

from grader.guesses import Reading
from grader.submission import Identity
from grader.verdicts import CAUSE, CheckKind, Evidence, Finding, Status

FORMAT = 1
RUNS = "lab.runs"  # the check that the program runs as it was handed in
DERIVED = ("score", "at_stake", "needs_review")  # stored beside the fields, for other programs


@dataclass
class Override:
    """Points that the instructor set by hand."""

    points: float
    comment: str
    digest: str  # of the student's code when this override was first applied
    stale: bool = False  # the code has changed since


@dataclass
class Comment:
    """The instructor's words on a line, a check, a row or the whole, and any points with them."""

    text: str
    about: str = ""  # a check's id or a row's title
    file: str = ""  # a key of the result's `sources`
    line: int = 0
    adjust: float = 0  # added to the mark after everything else


@dataclass
class Step:
    """One of the student's lines as it ran. A value is text, or a list of cards such as "KS"."""

    file: str
    line: int
    function: str  # "" outside any
    depth: int  # calls that are open around it
    changed: dict[str, str | list[str]] = field(default_factory=dict)  # or were handed in
    printed: str = ""
    note: str = ""  # such as the branch that ran
    returned: str | list[str] = ""


@dataclass
class Trace:
    """A failing case, a line at a time."""

    case: str  # what was run, in a sentence
    steps: list[Step]
    before: int = 0  # steps that are left out at the start
    after: int = 0
    calls: list[Step] = field(default_factory=list)  # that led to a crash, outermost first


@dataclass
class CheckResult:
    """One check of one submission."""

    id: str
    title: str
    milestone: str
    status: Status
    earned: float
    max_score: float
    message: str = ""
    hint: str = ""
    evidence: Evidence | None = None
    findings: list[Finding] = field(default_factory=list)  # a cause comes first
    override: Override | None = None
    trace: Trace | None = None
    kind: CheckKind = CheckKind.GAME
    method: str = ""  # that a check of a class is about, such as "hand.tally"
    incidental: bool = False  # it pays for a fault that it only met on its way
    after_repairs: bool = False  # its message is about the program as the grader had edited it
    waits_for: str = ""  # the id of the check whose fault holds this one up, if that is known
    pattern: str = ""  # a sentence on what the rounds that failed have in common
    mistake: str = ""  # alike for the students who failed this check in the same way

    @property
    def waits_for_the_lab(self) -> bool:
        """Whether it is style with no fault, whose points grow as the lab is written."""
        return self.kind == CheckKind.STYLE and self.status == Status.BLOCKED and self.earned > 0

    @property
    def is_a_bug(self) -> bool:
        """Whether the program was seen to do something wrong, as opposed to being untidy."""
        is_behaviour = self.kind in (CheckKind.CLASS, CheckKind.GAME) or self.id == RUNS
        return self.status == Status.FAILED and is_behaviour

    @property
    def can_be_replayed(self) -> bool:
        """Whether there is a deal to play again, or a call of the classes to watch."""
        is_a_class = self.status == Status.FAILED and self.kind == CheckKind.CLASS
        return is_a_class or bool(self.evidence and self.evidence.seed is not None)

    @property
    def cause(self) -> Finding | None:
        """The first line that there is evidence against."""
        return next((each for each in self.findings if each.kind == CAUSE), None)

    @property
    def score(self) -> float:
        """The points that count."""
        return self.override.points if self.override else self.earned

    @property
    def is_manual(self) -> bool:
        """Whether it is a criterion that only a person marks."""
        return self.kind == CheckKind.MANUAL


@dataclass
class RowResult:
    """One row of the rubric."""

    title: str
    max_score: float
    checks: list[CheckResult]
    is_extra: bool = False
    override: Override | None = None

    @property
    def score(self) -> float:
        """The points that count."""
        return (
            self.override.points if self.override else round(sum(c.score for c in self.checks), 2)
        )

    @property
    def reviews(self) -> list[CheckResult]:
        """The checks whose points wait for a person."""
        waiting = (
            c for c in self.checks if c.status == Status.REVIEW and not c.override and c.max_score
        )
        return [] if self.override else list(waiting)


@dataclass
class Result:
    """One submission's marks and everything that its page shows."""

    id: str
    max_score: float
    rows: list[RowResult]
    student: Identity = field(default_factory=Identity)
    program: str = ""  # the file that was graded, as the student named it
    sources: dict[str, str] = field(default_factory=dict)
    digest: str = ""
    notes: list[str] = field(default_factory=list)
    problem: str = ""  # why it could not run
    doubt: str = ""  # why the instructor must confirm the choice of file
    extensions: list[str] = field(default_factory=list)
    reflection: str = ""
    unconfined: list[str] = field(default_factory=list)
    lateness: str = ""
    late_percent: float = 0
    override: Override | None = None
    fix_first: str = ""  # the id of a check that goes before all others
    page: str = ""
    runs: bool = True  # false when there is no game that runs as it was handed in
    hung: bool = False  # it reached a limit on time or memory, so another run might differ
    comments: list[Comment] = field(default_factory=list)
    unsettled: list[str] = field(default_factory=list)  # why a decision needs another look
    due: str = ""  # this student's own deadline
    accident: bool = False  # a sandbox or the grader broke down, so another run might differ
    writing_digest: str = ""  # of all that was handed in and is not code
    uploads_digest: str = ""  # of every file of every attempt
    reading: Reading = ()  # the guesses that it was marked on, for playing its game again
    decided_on: dict[str, str] = field(default_factory=dict)  # see course/changes.py

    @property
    def name(self) -> str:
        """What to call the student."""
        return self.student.name or self.id

    @property
    def code(self) -> str:
        """All the source as one text. A similar pair's line numbers count in this."""
        return "\n".join(self.sources.values())

    @property
    def checks(self) -> Iterator[CheckResult]:
        """Every check, in the rubric's order."""
        return (check for row in self.rows for check in row.checks)

    @property
    def late_penalty(self) -> float:
        """The points taken for lateness."""
        percent = 0 if self.override else self.late_percent
        return round(sum(row.score for row in self.rows) * percent / 100, 2)

    @property
    def adjustment(self) -> float:
        """The points that the instructor's comments add, or take away."""
        return round(sum(comment.adjust for comment in self.comments), 2)

    @property
    def score(self) -> float:
        """The mark."""
        marked = self.override.points if self.override else sum(row.score for row in self.rows)
        return max(0.0, round(marked - self.late_penalty + self.adjustment, 2))

    @property
    def reviews(self) -> list[CheckResult]:
        """The checks whose points wait for a person."""
        return [] if self.override else [check for row in self.rows for check in row.reviews]

    @property
    def at_stake(self) -> float:
        """The points that open reviews could add."""
        return round(sum(check.max_score - check.earned for check in self.reviews), 2)

    @property
    def needs_review(self) -> bool:
        """Whether the mark is provisional."""
        return bool(self.reviews or self.unsettled or self.in_doubt)

    @property
    def in_doubt(self) -> bool:
        """Whether the choice of file is still open. Overruling the grader settles it."""
        criteria = {check.id for check in self.checks if check.is_manual}
        return bool(self.doubt) and self.overrides.keys() <= criteria

    @property
    def overrides(self) -> dict[str, Override]:
        """The instructor's overrides, by what they set."""
        parts = {c.id: c.override for c in self.checks} | {r.title: r.override for r in self.rows}
        return {name: o for name, o in (parts | {"total": self.override}).items() if o}

    @property
    def next_step(self) -> CheckResult | None:
        """The one thing to fix first: the earliest fault, or else the earliest doubt."""
        rows = (row for row in self.rows if not (self.override or row.override or row.is_extra))
        checks = [c for row in rows for c in row.checks if not (c.override or c.is_manual)]
        short = [c for c in checks if c.id == self.fix_first and c.status == Status.FAILED]
        short = short or [check for check in checks if check.score < check.max_score]
        return min(short, key=_urgency, default=None)


def _urgency(check: CheckResult) -> tuple[bool, int]:
    """Order what is left to fix: behaviour before style, and faults before doubts."""
    by_status = {Status.FAILED: 0, Status.REVIEW: 1, Status.BLOCKED: 1, Status.PASSED: 2}
    return check.kind == CheckKind.STYLE, by_status[check.status]


@dataclass
class Marked:
    """Part of a line that matches the other program of a pair."""

    line: int
    start: int
    end: int
    same: bool  # false for another name or string in the same place


@dataclass
class SimilarPair:
    """Two submissions with much in common, and each one's matching lines."""

    ids: tuple[str, str]
    share: float
    lines: tuple[list[int], list[int]]
    # The first and last line of a block in the one, and then of its match in the other.
    blocks: list[tuple[int, int, int, int]] = field(default_factory=list)
    marked: tuple[list[Marked], list[Marked]] = field(default_factory=lambda: ([], []))


@dataclass
class Move:
    """A mark that is not as it was in the class's last report. None stands for no mark."""

    id: str
    name: str
    before: float | None
    after: float | None
    why: str

    @property
    def told(self) -> str:
        """From what to what, and why."""
        old, new = ("no mark" if n is None else f"{n:g}" for n in (self.before, self.after))
        return f"still {new} ({self.why})" if old == new else f"from {old} to {new} ({self.why})"


@dataclass
class ClassResults:
    """One run of the grader."""

    submissions: list[Result]
    notes: list[str] = field(default_factory=list)
    similar: list[SimilarPair] | None = None  # None when nobody looked
    earlier: list[Result] = field(default_factory=list)  # past work that `similar` may name
    moved: list[Move] | None = None  # None when there was no earlier report


def write_json(results: ClassResults, file: IO[str]) -> None:
    """Write results.json, one submission a line, so that a large class needs little memory."""
    head = json.dumps(
        {"format": FORMAT, "notes": results.notes, "similar": results.similar}, default=_plain
    )
    file.write(head[:-1] + ', "submissions": [')
    for index, result in enumerate(results.submissions):
        file.write(("," if index else "") + "\n" + json.dumps(result, default=_plain))
    file.write("\n]}\n")


def _plain(value: Any) -> dict[str, Any]:
    derived = {name: getattr(value, name) for name in DERIVED if hasattr(type(value), name)}
    if isinstance(value, Result):
        derived["next_step"] = value.next_step and value.next_step.id
    return {**vars(value), **derived}
