"""Fills marks into the instructor's own export from Canvas, Moodle, Blackboard or Brightspace."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from grader.course.matching import Match, Person, match_rows
from grader.course.worksheet import read_hand_in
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
_EMAILS = ("Email", "Email address")
_SECTIONS = ("Section", "Sections", "Child Course ID")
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


@dataclass(frozen=True)
class Gradebook:
    """An export as it was read, with the column for this lab."""

    sheet: Sheet
    system: str
    people: list[Person]
    column: _Column
    maximum: float  # 0 where none is stated

    def cell_of(self, person: Person) -> str:
        """Return what a student's cell holds now."""
        return person.row.cell(self.column.index)

    def is_excused(self, person: Person) -> bool:
        """Tell whether a student need not do this lab."""
        return self.cell_of(person).lower() in _EXCUSED


def read(path: Path, column: str | None = None) -> Gradebook:
    """Read an export, or say why it cannot be filled in."""
    sheet = read_sheet(path)
    book = _recognise(path, sheet.rows)
    target = _choose_column(path, book.columns, column)
    return Gradebook(sheet, book.system, book.people, target, _maximum(path, target))


def fill(path: Path, marks: list[Mark], column: str | None = None) -> Filled:
    """Return the gradebook with the marks in one column, and notes on each that is not there."""
    book = read(path, column)
    matches = match_rows(book.system, book.people, [(mark.id, mark.student) for mark in marks])
    point = _decimal_mark(book.sheet)
    values, notes = [], []
    for mark, found in zip(marks, matches, strict=True):
        notes += [f"{_label(mark)}: {note}" for note in found.notes]
        for person in found.people:
            label = f"{_label(mark)}, {person.name}" if len(found.people) > 1 else _label(mark)
            new, remarks = _entry(mark, person, book)
            if new:
                values.append((person.row, new.replace(".", point)))
            notes += [f"{label}: {remark}" for remark in remarks]
    notes += _rows_with_no_mark(book, matches)
    if not book.maximum:
        notes.append(f'"{book.column.title}" states no maximum, so the marks are not scaled.')
    by_id = {mark.id: found for mark, found in zip(marks, matches, strict=True)}
    data = book.sheet.edited(book.column.index, values)
    return Filled(data, book.column.header, notes, book.system, by_id)


def _rows_with_no_mark(book: Gradebook, matches: list[Match]) -> list[str]:
    matched = {person.row.line for found in matches for person in found.people}
    notes = []
    for person in book.people:
        name = person.name or person.key
        if name and person.row.line not in matched:
            notes.append(f"{name} (line {person.row.line}): no submission was matched.")
    return notes


def _entry(mark: Mark, person: Person, book: Gradebook) -> tuple[str, list[str]]:
    """What to write in a student's cell, if anything, and what to say about it."""
    old = book.cell_of(person)
    if mark.needs_review:
        left = f'as it was, "{old}",' if old else "blank"
        return "", [f"left {left} until the review is settled."]
    if book.is_excused(person):
        return "", ["excused in the gradebook, and left so."]
    points, remarks = round(scaled(mark.score, mark.max_score, book.maximum), 2), []
    if 0 < book.maximum < points and book.system in _ABOVE_THE_MAXIMUM:
        remarks.append(
            f"earned {points:g}, and the maximum of {book.maximum:g} was entered: "
            f"{_ABOVE_THE_MAXIMUM[book.system]}."
        )
        points = book.maximum
    new = f"{points:.2f}".rstrip("0").rstrip(".")
    if parse_number(old) not in (None, points):
        remarks.append(f"{new} replaces the earlier mark of {old}.")
    return new, remarks


def scaled(score: float, max_score: float, maximum: float) -> float:
    """Return a mark in the points of a column that is out of `maximum`."""
    return score * maximum / max_score if maximum and max_score else score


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
        book = _canvas(header, below) or _by_username(header, below) or _moodle(header, below)
        if book:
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
    columns = []
    for index, text in enumerate(header.cells):
        match = _CANVAS_COLUMN.fullmatch(text)
        maximum = points.cell(index) if points else ""
        if match and not maximum.startswith("("):  # "(read only)"
            columns.append(_Column(index, text, match["title"], maximum))
    students = [row for row in rows if row.cell(key[0])]
    return _Book("canvas", _people(header, students, key[0]), columns)


def _by_username(header: Row, rows: list[Row]) -> _Book | None:
    """Blackboard and Brightspace, which both write a column's maximum in its header."""
    key = _indexes(header, ["Username"]) or _indexes(header, ["OrgDefinedId"])
    for system, pattern in ("blackboard", _BLACKBOARD_COLUMN), ("brightspace", _BRIGHTSPACE_COLUMN):
        columns = []
        for index, text in enumerate(header.cells):
            match = pattern.fullmatch(text)
            if match:
                columns.append(_Column(index, text, match["title"], match["maximum"] or ""))
        if key and columns:
            return _Book(system, _people(header, rows, key[0]), columns)
    return None


def _moodle(header: Row, rows: list[Row]) -> _Book | None:
    """A worksheet. In any language the participant comes first, and the maximum after the grade."""
    key = _index(header, "Identifier", 0)
    rows = [row for row in rows if _PARTICIPANT.fullmatch(row.cell(key))]
    if not rows or not header.cell(key) or _PARTICIPANT.fullmatch(header.cell(key)):
        return None
    grade = _index(header, "Grade", _before_maximum(rows))
    maximum = _index(header, "Maximum Grade", grade + 1)
    if not (grade and header.cell(grade) and header.cell(maximum)):
        return None
    title, out_of = header.cell(grade), max(row.cell(maximum) for row in rows)
    people = _participants(header, rows, key, grade)
    return _Book("moodle", people, [_Column(grade, title, title, out_of)])


def _participants(header: Row, rows: list[Row], key: int, grade: int) -> list[Person]:
    name = _index(header, "Full name", key + 1)
    is_anonymous = header.cell(name).casefold() == "status"
    between = list(range(name + 1, grade))
    logins = _indexes(header, ["Email address", "ID number", "Username"])
    group, status = _indexes(header, ["Group"]), _indexes(header, ["Status"])
    modified = _indexes(header, ["Last modified (submission)"])
    people = []
    for row in rows:
        emails = [cell for cell in _cells(row, between + logins) if "@" in cell]
        person = Person(
            row,
            name="" if is_anonymous else row.cell(name),
            key=_PARTICIPANT.sub(r"\1", row.cell(key)),
            school_ids=_cells(row, between + logins),
            group=_first(row, group),
            possible_groups=_cells(row, between),
            email=emails[0] if emails else "",
            logins=_cells(row, logins),
            section=_first(row, group),
            hand_in=read_hand_in(_first(row, status), _first(row, modified)),
        )
        people.append(person)
    return people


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
    emails, sections = _indexes(header, _EMAILS), _indexes(header, _SECTIONS)
    people = []
    for row in rows:
        person = Person(
            row,
            name=" ".join(_cells(row, names)),
            key=row.cell(key),
            school_ids=_cells(row, ids),
            email=_first(row, emails),
            logins=[cell.removeprefix("#") for cell in _cells(row, ids)],
            section=_first(row, sections),
        )
        people.append(person)
    return people


def _indexes(header: Row, titles: Iterable[str]) -> list[int]:
    cells = [cell.casefold() for cell in header.cells]
    return [cells.index(title.casefold()) for title in titles if title.casefold() in cells]


def _index(header: Row, title: str, otherwise: int) -> int:
    return next(iter(_indexes(header, [title])), otherwise)


def _cells(row: Row, indexes: list[int]) -> list[str]:
    return [row.cell(index) for index in indexes if row.cell(index)]


def _first(row: Row, indexes: list[int]) -> str:
    return next(iter(_cells(row, indexes)), "")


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
    problem = f'no column "{wanted}"' if wanted and not meant else "several columns for marks"
    choices = ", ".join(f'"{each.header}"' for each in meant or columns)
    raise InputError(f"{path} has {problem}. Choose with --column NAME from: {choices}.")


def _maximum(path: Path, column: _Column) -> float:
    maximum = parse_number(column.maximum or "0")
    if maximum is None or maximum < 0:
        raise InputError(
            f'{path}: "{column.title}" is out of "{column.maximum}", which is not a plain number. '
            "Set the assignment to be graded in points, and export it again."
        )
    return maximum
