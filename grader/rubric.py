"""Reads rubric.md, the only place where points and thresholds are written."""

import difflib
import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from grader.checks import Check, all_checks, course
from grader.errors import InputError
from grader.lab import paths
from grader.lab.house import COURSE, VALUES, House
from grader.sheets import parse_number
from grader.verdicts import CheckKind

THRESHOLDS = [
    "function_lines",
    "top_level_lines",
    "nesting",
    "longest_line",
    "lines_of_a_habit",
    "lines_a_comment",
    "own_lines",
    "tasks_a_function",
    "classes_percent",
]
LATER_THRESHOLDS = {"tasks_a_function": 2.0, "classes_percent": 45.0}  # for a rubric without them
# For a rubric that has no line for them.
DEDUCTIONS = {id: check.deduction.points for id, check in all_checks().items() if check.deduction}


@dataclass
class Requirement:
    """One row of the course's table, and the points of each check under it."""

    title: str
    points: float
    line: int
    checks: dict[str, float] = field(default_factory=dict)
    manual: dict[str, float] = field(default_factory=dict)  # criteria that a person marks
    titles: dict[str, str] = field(default_factory=dict)  # what each of those asks

    @property
    def is_extra(self) -> bool:
        """Whether its points come on top of the maximum."""
        kinds = {check.kind for id, check in all_checks().items() if id in self.checks}
        return kinds == {CheckKind.EXTENSION}

    def checks_of(self, kind: CheckKind) -> list[str]:
        """Return the ids of its checks of one kind, without the course's own."""
        return [
            id for id, check in all_checks().items() if id in self.checks and check.kind == kind
        ]


@dataclass
class Rubric:
    """The requirements in their order, and the style thresholds."""

    rows: list[Requirement] = field(default_factory=list)
    thresholds: dict[str, float] = field(default_factory=LATER_THRESHOLDS.copy)
    deductions: dict[str, float] = field(default_factory=DEDUCTIONS.copy)
    house: House = COURSE
    notes: list[str] = field(default_factory=list)  # how it was read, for the instructor
    course_file: course.CourseFile | None = None  # with the course's own checks

    @property
    def checks(self) -> dict[str, Check]:
        """Every check by its id, in running order, and worded for this term's rules."""
        return _every_check(self.house, self.course_file)

    @property
    def main_row(self) -> Requirement:
        """The row that has the checks of the game. Deductions come off it."""
        return max(self.rows, key=lambda row: len(row.checks_of(CheckKind.GAME)))

    @property
    def required(self) -> frozenset[str]:
        """The checks of extensions that count towards the maximum."""
        required = set()
        for row in self.rows:
            if not row.is_extra:
                required |= {id for id in row.checks_of(CheckKind.EXTENSION) if row.checks[id]}
        return frozenset(required)

    @property
    def points(self) -> dict[str, float]:
        """What each check is worth."""
        return {check: points for row in self.rows for check, points in row.checks.items()}

    @property
    def max_score(self) -> float:
        """Full marks, without extra credit."""
        return sum(row.points for row in self.rows if not row.is_extra)


@cache
def _every_check(house: House, file: course.CourseFile | None) -> dict[str, Check]:
    """Return the grader's checks and the course's. Those of the classes run first."""
    checks = all_checks(house) | (course.course_checks(file, house) if file else {})
    in_order = sorted(checks.values(), key=lambda check: check.kind != CheckKind.CLASS)
    return {check.id: check for check in in_order}


@dataclass
class _Entry:
    """One line of a table."""

    line: int
    heading: str
    table: str  # the first word of its header
    name: str
    value: str
    meaning: str


def suggestion(name: str, known: Iterable[str]) -> str:
    """Return " Did you mean ...?" for a name that is nearly one of the known."""
    close = difflib.get_close_matches(name, list(known), 1)
    return f' Did you mean "{close[0]}"?' if close else ""


def read_rubric(
    path: Path, graded: Iterable[Path] = (), course_checks: Path | None = None
) -> Rubric:
    """Return the rubric in a file, or raise an error that names the line at fault.

    If it lists a `course.` check, the course's file of checks is run. That file is beside the
    rubric unless `course_checks` says otherwise, and must not be among the `graded` work.
    """
    try:
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    except UnicodeError as error:
        raise InputError(f"{path} is not text in UTF-8. Save it as UTF-8.") from error
    reader = _Reader(path)
    entries = list(_entries(text))
    beside = path.with_name(paths.COURSE_CHECKS.name)
    if any(entry.name.lower().startswith(f"{course.GROUP}.") for entry in entries):
        if not course_checks:
            _expect_apart(beside, graded)
        reader.take_the_courses_file(course.read_course_file(course_checks or beside))
    elif beside.exists():
        reader.rubric.notes.append(
            f"{beside.name} is not used: {path.name} lists none of its checks."
        )
    # The requirements are read first, wherever they stand, since the checks go under them.
    for entry in sorted(entries, key=lambda entry: entry.table != "requirement"):
        reader.take(entry)
    reader.check_the_sums()
    return reader.rubric


def _expect_apart(course_checks: Path, graded: Iterable[Path]) -> None:
    """The course's checks are not confined, so a student's file must never be taken for them."""
    for work in graded:
        places = (course_checks.resolve(), course_checks.parent.resolve() / course_checks.name)
        if any(place.is_relative_to(work.resolve()) for place in places):
            raise InputError(
                f"{course_checks} is among the work to be graded, so it may be a student's. "
                f"Keep your rubric and your checks outside {work}."
            )


def _entries(text: str) -> Iterator[_Entry]:
    """Yield the lines of the tables, each with the heading above it."""
    heading, table = "", ""
    for number, line in enumerate(text.split("\n"), 1):
        line = " ".join(line.split())
        cells = [cell.strip(" `*") for cell in line.removeprefix("|").split("|")]
        if line.startswith("#"):
            heading, table = line.strip("# "), ""
        elif len(cells) > 1 and cells[1].lower() in ("points", "value"):
            table = cells[0].lower()
        elif len(cells) > 1 and table and not re.fullmatch(r"[-:| ]*", line):
            yield _Entry(number, heading, table, cells[0], cells[1], "".join(cells[2:3]))


class _Reader:
    def __init__(self, path: Path) -> None:
        self.path, self.rubric = path, Rubric()
        self.total: Requirement | None = None
        self.seen: dict[str, int] = {}

    def error(self, line: int, message: str) -> InputError:
        return InputError(f"{self.path}, line {line}: {message}")

    def take_the_courses_file(self, file: course.CourseFile) -> None:
        self.rubric.course_file = file
        self.rubric.house = replace(self.rubric.house, new_methods=course.new_methods(file))

    def take(self, entry: _Entry) -> None:
        value, name = parse_number(entry.value), entry.name.lower()
        if self.seen.setdefault(name, entry.line) != entry.line:
            raise self.error(entry.line, f'"{entry.name}" is already on line {self.seen[name]}.')
        if entry.table == "rule":
            self.take_a_rule(entry)
        elif value is None or value < 0:
            raise self.error(entry.line, f'"{entry.value}" is not a number of 0 or more.')
        elif entry.table == "threshold":
            self.expect_known(entry, "threshold", THRESHOLDS)
            self.rubric.thresholds[name] = value
        elif entry.table == "deduction" or name in DEDUCTIONS:
            self.expect_known(entry, "deduction", DEDUCTIONS)
            self.rubric.deductions[name] = value
        elif name.startswith("manual."):
            row = self.row_above(entry)
            row.manual[name], row.titles[name] = value, entry.meaning or entry.name
        elif entry.table == "check":
            self.expect_known(entry, "check", self.rubric.checks)
            self.row_above(entry).checks[name] = value
        elif name == "total":
            self.total = Requirement(entry.name, value, entry.line)
        else:
            self.rubric.rows.append(Requirement(entry.name, value, entry.line))

    def take_a_rule(self, entry: _Entry) -> None:
        self.expect_known(entry, "rule", VALUES)
        name, value = entry.name.lower(), entry.value.lower().replace(" ", "")
        if value not in VALUES[name]:
            allowed = ", ".join(sorted(VALUES[name]))
            raise self.error(entry.line, f'{name} cannot be "{entry.value}". It takes: {allowed}.')
        setting: dict[str, Any] = {name: int(value) if value.isdecimal() else value}
        self.rubric.house = replace(self.rubric.house, **setting)
        if not self.rubric.house.is_possible:
            raise self.error(entry.line, 'soft_17 can be "hit" only when dealer_stands_on is 17.')

    def expect_known(self, entry: _Entry, what: str, known: Iterable[str]) -> None:
        if entry.name.lower() not in known:
            hint = suggestion(entry.name, known)
            raise self.error(entry.line, f'there is no {what} "{entry.name}".{hint}')

    def row_above(self, entry: _Entry) -> Requirement:
        for row in self.rubric.rows:
            if row.title.lower() == entry.heading.lower():
                return row
        message = f'this check is under "{entry.heading}", which is not one of the requirements.'
        raise self.error(entry.line, message)

    def scale(self, row: Requirement) -> None:
        """Make a row's checks, and any deductions from it, fit its total in proportion."""
        points = row.checks | row.manual
        added = sum(points.values())
        if math.isclose(added, row.points):
            return
        differ = f'"{row.title}" is worth {row.points:g}, and its checks add up to {added:g}.'
        if not added or (row.is_extra and not row.points):
            raise self.error(row.line, differ)
        factor, rubric = row.points / added, self.rubric
        points = {check: round(each * factor, 2) for check, each in points.items()}
        largest = max(points, key=points.__getitem__)
        points[largest] = round(points[largest] + row.points - sum(points.values()), 2)
        for part in (row.checks, row.manual):
            part.update({check: points[check] for check in part})
        if row is rubric.main_row:
            rubric.deductions = {
                name: round(p * factor, 2) for name, p in rubric.deductions.items()
            }
        rubric.notes.append(f"In {self.path.name}, {differ} Each counts in proportion.")

    def check_the_sums(self) -> None:
        rubric = self.rubric
        if not rubric.max_score:
            raise self.error(1, 'no table headed "| Requirement | Points |" gives any points.')
        for row in rubric.rows:
            row.checks = {
                check: row.checks[check] for check in rubric.checks if check in row.checks
            }
            self.scale(row)
        totals = rubric.max_score, sum(row.points for row in rubric.rows)
        if self.total and not any(math.isclose(self.total.points, each) for each in totals):
            message = f"the total is {self.total.points:g}, but the rows add up to {totals[0]:g}."
            raise self.error(self.total.line, message)
        missing = [name for name in THRESHOLDS if name not in rubric.thresholds]
        if missing:
            message = f'the table of thresholds has no "{missing[0]}".'
            raise self.error(max(self.seen.values()), message)
