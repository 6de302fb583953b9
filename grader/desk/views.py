"""What a student's page at the desk shows, worked out for the templates."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import jinja2

from grader.course.changes import today
from grader.course.clashes import covers
from grader.course.decisions import PROGRAM, TOTAL, Decision, chosen_program, free_days
from grader.course.endings import ending_key
from grader.desk.marks import Marks, Paper
from grader.reports import listing, pages
from grader.results import CheckResult, Result
from grader.verdicts import CheckKind, Ending, Evidence, Status

MOST_BUTTONS = 6  # for one check's points


@cache
def _environment() -> jinja2.Environment:
    loaders = [jinja2.PackageLoader("grader.desk"), jinja2.PackageLoader("grader.reports")]
    environment = pages.environment().overlay(loader=jinja2.ChoiceLoader(loaders))
    environment.globals = {**environment.globals, "Evidence": Evidence, "ending_key": ending_key}
    return environment


def warm_up() -> None:
    """Compile the templates of a student's page before the first is asked for."""
    for name in ("desk.html", "paper.html", "controls.html", "parts.html"):
        _environment().get_template(name)


def render(template: str, **values: Any) -> str:
    """Return a page, or a part of one."""
    return _environment().get_template(template).render(**values)


@dataclass
class Group:
    """Checks that the grader left to a person for one reason."""

    checks: list[CheckResult]
    still_open: list[CheckResult]
    endings: list[Ending]  # if reading these is what they wait for
    example: CheckResult  # the first, with the evidence that it had before any decision


@dataclass(frozen=True)
class Note:
    """Words under a line of code. The kind is its class in desk.css."""

    kind: str
    text: str


class PaperView:
    """One student's page. The templates know it as `view`."""

    def __init__(self, marks: Marks, paper: Paper) -> None:
        self._marks, self._paper, self._result = marks, paper, paper.result
        self._graded = paper.as_graded()
        self._graded_checks = {check.id: check for check in self._graded.checks}
        self.standing = marks.standing(paper)
        self.digest = str(today(paper.result))
        self.open_ids = {check.id for check in paper.result.reviews}
        self.unjudged = [check for check in paper.result.reviews if not check.is_manual]
        self.groups = self._groups()
        self.faults = self._graded_as(Status.FAILED) + self._graded_as(Status.BLOCKED)
        self.passed = self._graded_as(Status.PASSED)
        self.listings = _listings(paper.result)
        self.chosen = chosen_program(paper.own)
        self.free_days = free_days(paper.own)
        self.deadline = marks.batch.deadline
        # The group that the keys p and f decide. The choice of a file comes before any.
        waiting = [group for group in self.groups if group.still_open]
        self.current = waiting[0] if waiting and not paper.result.in_doubt else None

    def bounds(self, check: CheckResult) -> tuple[float, float]:
        """Return the points of a fail and of a pass."""
        graded = self._graded_checks.get(check.id)
        if graded and graded.earned < 0:
            return graded.earned, 0  # a deduction goes no lower than the grader's cap on it
        return self._marks.batch.reader.ranges.get(check.id, (0, 0))

    def steps(self, check: CheckResult) -> list[float]:
        """Return the points that get a button: whole ones where they are few, or else quarters."""
        least, most = self.bounds(check)
        span = most - least
        if span == int(span) and 2 <= span < MOST_BUTTONS:
            parts = int(span)
        else:
            parts = 4 if span > 2 else 2
        return [round(least + span * part / parts, 2) + 0.0 for part in range(parts + 1)]

    def digits(self, check: CheckResult) -> list[int]:
        """Return the digit keys that give a check so many points."""
        least, most = self.bounds(check)
        return [digit for digit in range(10) if least <= digit <= most]

    def all_marked(self, checks: list[CheckResult], passed: bool) -> list[tuple[str, float]]:
        """Return the points that pass, or fail, each of some checks."""
        return [(check.id, self.bounds(check)[1 if passed else 0]) for check in checks]

    def beside(self, target: str) -> list[Decision]:
        """Return what is shown with a check or a row: its comments, and others' marks of it."""
        me = self._marks.marker.casefold()
        shown = []
        for each in self._paper.own:
            is_anothers = each.marker.casefold() != me or each.source != self._marks.files.own
            if each.target == target and (each.comment or each.adjust or is_anothers):
                shown.append(each)
        return shown

    def replaced_by(self, target: str) -> Decision | None:
        """Return the total or row whose points count in place of a target's."""
        for decision in self.standing.counted:
            if target in covers(decision, self._result):
                return decision
        return None

    def graders_view(self, decision: Decision) -> str:
        """Return what the grader itself gives today's work for the thing that was decided."""
        if decision.points is None:
            return ""
        scores = {TOTAL: f"{self._graded.score:g} of {self._graded.max_score:g}"}
        for row in self._graded.rows:
            scores[row.title] = f"{row.score:g} of {row.max_score:g}"
            for check in row.checks:
                if check.status != Status.REVIEW:
                    scores[check.id] = f"{check.score:g} of {check.max_score:g}"
        return scores.get(decision.target, "")

    def versions(self) -> dict[str, Result | None]:
        """Return what could be graded. While the choice is open, each has the grader's result."""
        versions = self._marks.versions(self._paper)
        is_reopened = any(each.target == PROGRAM for each in self.standing.stale)
        if self._result.in_doubt or is_reopened:
            results = self._marks.batch.grade(list(versions.values()))
            return dict(zip(versions, results, strict=True))
        return dict.fromkeys(versions) if len(versions) > 1 else {}

    def _graded_as(self, status: Status) -> list[CheckResult]:
        """The checks that are worth points, by how they stood before any decision."""
        found = []
        for check in self._result.checks:
            graded = self._graded_checks.get(check.id)
            least, most = self.bounds(check)
            if least < most and status == (graded.status if graded else Status.PASSED):
                found.append(check)
        return found

    def _groups(self) -> list[Group]:
        decided = {check.id: check for check in self._graded_as(Status.REVIEW)}
        reviews = [self._graded_checks[id] for id in decided]
        criteria = [check for check in reviews if check.is_manual]
        unread = [check for check in reviews if _is_shown_by_an_ending(check)]
        others = [check for check in reviews if check not in criteria + unread]
        groups = []
        for graded in [unread, *pages.by_cause(others), *([each] for each in criteria)]:
            checks = [decided[check.id] for check in graded]
            still_open = [check for check in checks if check.id in self.open_ids]
            endings = _endings(graded) if graded is unread else []
            if checks:
                groups.append(Group(checks, still_open, endings, graded[0]))
        return groups


def _is_shown_by_an_ending(check: CheckResult) -> bool:
    """An answer on the endings must not decide a check whose rounds are in none of them."""
    endings = check.evidence.endings if check.evidence else []
    return any(check.id in ending.checks for ending in endings)


def _endings(checks: list[CheckResult]) -> list[Ending]:
    """Each distinct ending once, with only those of its checks that are among these."""
    ids = [check.id for check in checks]
    endings = []
    for check in checks:
        for ending in check.evidence.endings if check.evidence else []:
            ending = replace(ending, checks=[id for id in ending.checks if id in ids])
            if ending not in endings:
                endings.append(ending)
    return endings


def _listings(result: Result) -> dict[str, list[tuple[str, list[Note]]]]:
    """Each file's lines, with the notes that go under each."""
    notes: dict[tuple[str, int], list[Note]] = defaultdict(list)
    for check in result.checks:
        kind = "style" if check.kind == CheckKind.STYLE else "finding"
        for finding in check.findings if check.status != Status.PASSED else []:
            notes[finding.file, finding.line or 1].append(Note(kind, finding.text))
    for comment in result.comments:
        text = f"{comment.text} ({comment.adjust:+g})" if comment.adjust else comment.text
        notes[comment.file, comment.line or 1].append(Note("comment", text))
    listings = {}
    for file, source in result.sources.items():
        lines = source.rstrip().split("\n")[: listing.MOST_LINES]
        listings[file] = [
            (line, list(dict.fromkeys(notes[file, number]))) for number, line in enumerate(lines, 1)
        ]
    return listings
