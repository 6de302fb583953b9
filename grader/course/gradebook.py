"""Fills marks into the instructor's own export from Canvas, Moodle, Blackboard or Brightspace."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from grader.course.matching import Match, Person, match_rows
from grader.errors import InputError
from grader.sheets import Row, Sheet, parse_number, read_sheet
from grader.submission import Identity

_CANVAS_COLUMN = re.compile(r"(?P<title>.+) \(\d+\)")
# A calculated total says "up to" before its number, and so does not match.
_BLACKBOARD_COLUMN = re.compile(
    r"(?i)(?P<title>.+?) *"
    r"(?:\[[^][]*: *(?P<maximum>\d[\d.,]*)(?! Text)(?: [^][]*)?\]|(?<![] ])) *\|\d+"
)
_BRIGHTSPACE_COLUMN = re.compile(
    r"(?i)(?P<title>.+) Points Grade(?: *<.*?(?:Max ?Points: ?(?P<maximum>[\d.,]+).*)?>)?"
)
_PARTICIPANT = re.compile(r"\D+(\d+)")
_SCHOOL_IDS = ("SIS User ID", "SIS Login ID", "Username", "Student ID", "OrgDefinedId", "Email")
_NAMES = ("Student", "FirstName", "LastName", "First Name", "Last Name")
_EXCUSED = ("ex", "exempt")
_ABOVE_THE_MAXIMUM = {
    "moodle": "Moodle skips a mark above it",
    "brightspace": "Brightspace caps a mark there, unless the item is set to exceed it",
}


@dataclass(frozen=True)
class Mark:
    id: str
    student: Identity
    score: float
    max_score: float
    needs_review: bool


@dataclass(frozen=True)
class Filled:
    data: bytes
    column: str  # the header of the column that was filled
    notes: list[str]
    system: str = ""
    matches: dict[str, Match] = field(default_factory=dict)  # by the mark's id


@dataclass(frozen=True)
class _Column:
    index: int
    header: str
    title: str  # the header without what the course system adds to it
    maximum: str


@dataclass(frozen=True)
class _Book:
    system: str
    people: list[Person]
    columns: list[_Column]


def fill(path: Path, marks: list[Mark], column: str | None = None) -> Filled:
    """The gradebook with the marks in one column, and notes on every mark that is not there."""
    sheet = read_sheet(path)
    book = _recognise(path, sheet.rows)
    target = _choose_column(path, book.columns, column)
    maximum = _maximum(path, target)
    matches = match_rows(book.system, book.people, [(mark.id, mark.student) for mark in marks])
    point, values, notes = _decimal_mark(sheet), [], []
    for mark, found in zip(marks, matches, strict=True):
        notes += [f"{_label(mark)}: {note}" for note in found.notes]
        for person in found.people:
            label = _label(mark) + (f", {person.name}" if found.people[1:] else "")
            new, remarks = _entry(mark, person.row.cell(target.index), maximum, book.system)
            values += [(person.row, new.replace(".", point))] if new else []
            notes += [f"{label}: {remark}" for remark in remarks]
    matched = {person.row.line for found in matches for person in found.people}
    notes += [
        f"{person.name or person.key} (line {person.row.line}): no submission was matched."
        for person in book.people
        if person.row.line not in matched and (person.name or person.key)
    ]
    if not maximum:
        notes.append(f'"{target.title}" states no maximum, so the marks are not scaled.')
    by_id = {mark.id: found for mark, found in zip(marks, matches, strict=True)}
    return Filled(sheet.edited(target.index, values), target.header, notes, book.system, by_id)


def _entry(mark: Mark, old: str, maximum: float, system: str) -> tuple[str, list[str]]:
    """What to write in place of `old`, if anything, and what to say about it."""
    if mark.needs_review:
        left = f'as it was, "{old}",' if old else "blank"
        return "", [f"left {left} until the review is settled."]
    if old.lower() in _EXCUSED:
        return "", ["excused in the gradebook, and left so."]
    points, remarks = round(_scaled(mark, maximum), 2), []
    if 0 < maximum < points and system in _ABOVE_THE_MAXIMUM:
        remarks.append(
            f"earned {points:g}, and the maximum of {maximum:g} was entered: "
            f"{_ABOVE_THE_MAXIMUM[system]}."
        )
        points = maximum
    new = f"{points:.2f}".rstrip("0").rstrip(".")
    if parse_number(old) not in (None, points):
        remarks.append(f"{new} replaces the earlier mark of {old}.")
    return new, remarks


def _scaled(mark: Mark, maximum: float) -> float:
    return mark.score * maximum / mark.max_score if maximum and mark.max_score else mark.score


def _decimal_mark(sheet: Sheet) -> str:
    """The file's own decimal mark. With no number to show it, semicolons go with commas."""
    found = (re.fullmatch(r"\d+([.,])\d\d?", cell) for row in sheet.rows for cell in row.cells)
    seen = Counter(match[1] for match in found if match)
    return seen.most_common(1)[0][0] if seen else "," if sheet.delimiter == ";" else "."


def _label(mark: Mark) -> str:
    return f"{mark.student.name} ({mark.id})" if mark.student.name else mark.id


# Which system wrote the file


def _recognise(path: Path, rows: list[Row]) -> _Book:
    for number, header in enumerate(rows[:10]):  # someone may have put a title above it
        below = rows[number + 1 :]
        if book := _canvas(header, below) or _by_username(header, below) or _moodle(header, below):
            return book
    raise InputError(
        f"{path} is not a gradebook from Canvas, Blackboard or Brightspace, nor a grading "
        "worksheet from Moodle. Export it again, and leave its headers as they are."
    )


def _canvas(header: Row, rows: list[Row]) -> _Book | None:
    key = _indexes(header, ["ID"])
    if not key or not _indexes(header, ["Student", "LastName"]):
        return None
    # The row of maximums has no id, in any language. A row on posting grades may come before it.
    others = [row for row in rows if not row.cell(key[0])]
    points = next((row for row in others if _cells(row, _indexes(header, _NAMES))), None)
    columns = [
        _Column(index, text, match["title"], points.cell(index) if points else "")
        for index, text in enumerate(header.cells)
        if (match := _CANVAS_COLUMN.fullmatch(text))
    ]
    columns = [column for column in columns if not column.maximum.startswith("(")]  # read only
    return _Book("canvas", _people(header, [r for r in rows if r.cell(key[0])], key[0]), columns)


def _by_username(header: Row, rows: list[Row]) -> _Book | None:
    """Blackboard and Brightspace, which both write a column's maximum in its header."""
    key = _indexes(header, ["Username"]) or _indexes(header, ["OrgDefinedId"])
    for system, pattern in ("blackboard", _BLACKBOARD_COLUMN), ("brightspace", _BRIGHTSPACE_COLUMN):
        columns = [
            _Column(index, text, match["title"], match["maximum"] or "")
            for index, text in enumerate(header.cells)
            if (match := pattern.fullmatch(text))
        ]
        if key and columns:
            return _Book(system, _people(header, rows, key[0]), columns)
    return None


def _moodle(header: Row, rows: list[Row]) -> _Book | None:
    """A worksheet. In any language the participant comes first, and the maximum after the grade."""
    key = _index(header, "Identifier", 0)
    ids = {row.line: match[1] for row in rows if (match := _PARTICIPANT.fullmatch(row.cell(key)))}
    rows = [row for row in rows if row.line in ids]
    if not rows or not header.cell(key) or _PARTICIPANT.fullmatch(header.cell(key)):
        return None
    grade = _index(header, "Grade", _before_maximum(rows))
    maximum, name = _index(header, "Maximum Grade", grade + 1), _index(header, "Full name", key + 1)
    if not (grade and header.cell(grade) and header.cell(maximum)):
        return None
    school_ids = [*range(name + 1, grade), *_indexes(header, ["Email address", "ID number"])]
    group, between = _indexes(header, ["Group"]), [*range(name + 1, grade)]
    names = [] if header.cell(name).casefold() == "status" else [name]  # marking may be anonymous
    people = [
        Person(
            row,
            "".join(_cells(row, names)),
            ids[row.line],
            _cells(row, school_ids),
            "".join(_cells(row, group)),
            _cells(row, between),
        )
        for row in rows
    ]
    title = header.cell(grade)
    out_of = max(row.cell(maximum) for row in rows)
    return _Book("moodle", people, [_Column(grade, title, title, out_of)])


def _before_maximum(rows: list[Row]) -> int:
    """The last column of numbers or blanks that is followed by one number throughout, or 0."""
    for index in range(len(rows[0].cells) - 2, 1, -1):
        following = {parse_number(row.cell(index + 1)) for row in rows}
        grades = (parse_number(row.cell(index) or "0") for row in rows)
        if len(following) == 1 and None not in following and None not in grades:
            return index
    return 0


def _people(header: Row, rows: list[Row], key: int) -> list[Person]:
    names, ids = _indexes(header, _NAMES), _indexes(header, _SCHOOL_IDS)
    return [
        Person(row, " ".join(_cells(row, names)), row.cell(key), _cells(row, ids)) for row in rows
    ]


def _indexes(header: Row, titles: Iterable[str]) -> list[int]:
    cells = [cell.casefold() for cell in header.cells]
    return [cells.index(title.casefold()) for title in titles if title.casefold() in cells]


def _index(header: Row, title: str, otherwise: int) -> int:
    return next(iter(_indexes(header, [title])), otherwise)


def _cells(row: Row, indexes: list[int]) -> list[str]:
    return [row.cell(index) for index in indexes if row.cell(index)]


# Which column is meant


def _choose_column(path: Path, columns: list[_Column], wanted: str | None) -> _Column:
    if not columns:
        raise InputError(f"{path} has no column for marks. Create the assignment, then export.")
    if len(columns) == 1 and not wanted:
        return columns[0]
    name = (wanted or "blackjack").strip().casefold()
    exact = [each for each in columns if name in (each.header.casefold(), each.title.casefold())]
    words = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)")
    meant = exact if exact and wanted else [c for c in columns if words.search(c.title.casefold())]
    if len(meant) == 1:
        return meant[0]
    run_error = f'no column "{wanted}"' if wanted and not meant else "several columns for marks"
    choices = ", ".join(f'"{each.header}"' for each in meant or columns)
    raise InputError(f"{path} has {run_error}. Choose with --column NAME from: {choices}.")


def _maximum(path: Path, column: _Column) -> float:
    maximum = parse_number(column.maximum or "0")
    if maximum is None or maximum < 0:
        raise InputError(
            f'{path}: "{column.title}" is out of "{column.maximum}", which is not a plain number. '
            "Set the assignment to be graded in points, and export it again."
        )
    return maximum
