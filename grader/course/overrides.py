"""Reads the overrides files: CSVs of the instructor's decisions, one a line."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from grader.checks import all_checks
from grader.course.decisions import ABSENT, PROGRAM, TOTAL, Decision, Misfit
from grader.course.lateness import parse_deadline
from grader.errors import InputError
from grader.rubric import Rubric, suggestion
from grader.sheets import Row, Sheet, parse_number, read_sheet

COLUMNS = ["id", "check", "points", "comment"]
OPTIONAL = ["adjust", "file", "line", "due", "marker", "digest"]
RARE = ["free_days", "includes", "wrong_endings"]  # the desk adds these only when it needs them
USUAL_FILE = Path("overrides.csv")
MOST_NAMED = 5
CRITERION = "manual."  # how a rubric starts the id of a criterion that a person marks
_NEEDED = {"id", "check", "points"}
_QUOTE_BEFORE_A_FORMULA = re.compile(r"^'(?=[=+\-@])")


@dataclass
class Part:
    """A header and the lines under it. A file that was joined from several has several."""

    header: Row
    names: tuple[str, ...]
    lines: list[tuple[Row, Decision | None]] = field(default_factory=list)  # None: not in this run


@dataclass
class OverridesFile:
    """One file as it was read."""

    path: Path
    sheet: Sheet
    parts: list[Part]

    @cached_property
    def decisions(self) -> list[Decision]:
        """Those that are about this run's students."""
        return [decision for part in self.parts for _, decision in part.lines if decision]


class _Names:
    """Finds a name as a spreadsheet leaves it: no leading zeros, or a quote before a formula."""

    def __init__(self, names: Iterable[str]) -> None:
        self.exact = {name.strip(): name for name in names}
        self.folded = defaultdict(list)
        for name in self.exact.values():
            self.folded[self._fold(name)].append(name)

    def find(self, written: str) -> str | None:
        if written in self.exact:
            return self.exact[written]
        near = self.folded.get(self._fold(written), [])
        return near[0] if written and len(near) == 1 else None

    @staticmethod
    def _fold(name: str) -> str:
        return " ".join(name.casefold().split()).lstrip("'0")


class Reader:
    """Reads the files of one class. It remembers each line, so that reading again is quick."""

    def __init__(self, rubric: Rubric, ids: Iterable[str]) -> None:
        self.ranges = _ranges(rubric)
        students = list(ids)
        self._absent_is_a_student = ABSENT in students
        self._ids, self._targets = _Names([*students, ABSENT]), _Names([PROGRAM, *self.ranges])
        # After a line's points: a target with its own points or an empty cell, or a header.
        targets = "|".join(map(re.escape, self.ranges))
        self._pasted = re.compile(
            rf'(?i)[,;\t]"?(?:(?:{targets})"?[,;\t] *(?:[+-]?\d|[,;\t])|check[,;\t]points)'
        )
        self._known: dict[tuple[object, ...], Decision | None] = {}

    def read(self, path: Path, draft: Path | None = None) -> OverridesFile:
        """Return what a file holds, or raise an error that names the line at fault.

        With a `draft`, that is read as if it had replaced the file.
        """
        sheet = read_sheet(draft or path)
        parts = []
        for part, rows in self._under_each_header(sheet, path):
            set_on: dict[tuple[str, str], tuple[int, object]] = {}
            for row in rows:
                try:
                    decision = self._line(row, part.names, sheet.delimiter, path)
                    _refuse_a_second_value(decision, row.line, set_on)
                except InputError as error:
                    raise InputError(f"{path}, line {row.line}: {error}") from None
                part.lines.append((row, decision))
            parts.append(part)
        return OverridesFile(path, sheet, parts)

    def _under_each_header(self, sheet: Sheet, path: Path) -> list[tuple[Part, list[Row]]]:
        sections: list[tuple[Part, list[Row]]] = []
        above = []
        for row in sheet.rows:
            part = _header(row)
            if part:
                sections.append((part, []))
            elif sections:
                sections[-1][1].append(row)
            else:
                above.append(row)
        if above and not sections:
            raise InputError(f"{path}, line {above[0].line}: start with {','.join(COLUMNS)}.")
        if above:  # a title, or lines that a spreadsheet sorted above their header
            first, rows = sections[0]
            column = first.names.index("id")
            rows[:0] = [row for row in above if self._ids.find(row.cell(column))]
        return sections

    def _line(
        self, row: Row, names: tuple[str, ...], delimiter: str, path: Path
    ) -> Decision | None:
        key = (path, names, *row.cells)
        if key not in self._known:
            self._known[key] = self.decision(self.cells(row, names, delimiter), path)
        return self._known[key]

    def cells(self, row: Row, names: Sequence[str], delimiter: str) -> dict[str, str]:
        """Return a line's cells by column. A comment in the last column needs no quotes."""
        cells = defaultdict(str, zip(names, row.cells, strict=False))
        extra = delimiter.join(row.cells[len(names) :]).rstrip(delimiter)
        after_points = delimiter.join(row.cells[names.index("points") + 1 :])
        if extra:
            after_points = delimiter + after_points
        if self._pasted.search(after_points) or delimiter * 2 in delimiter + extra:
            raise InputError("two lines seem to be pasted into one. Give each a line of its own.")
        if extra:
            split_title = any(title.startswith(cells["check"] + delimiter) for title in self.ranges)
            if names[-1] != "comment" or split_title or cells["comment"].isdecimal():
                raise InputError(
                    f'too many cells. Put quotes around a cell that holds a "{delimiter}".'
                )
            rest = filter(None, row.cells[len(names) :])
            cells["comment"] = f"{delimiter} ".join([cells["comment"], *rest])
        return cells

    def decision(self, written: dict[str, str], source: Path = Path()) -> Decision | None:
        """Return what some cells decide, or None when their student is not in this run."""
        cells = defaultdict(str)
        for name, text in written.items():
            cells[name] = _QUOTE_BEFORE_A_FORMULA.sub("", text)
        if not cells["id"]:
            raise InputError("the id is missing.")
        student = self._ids.find(cells["id"])
        if not student:
            return None
        target = self._targets.find(cells["check"]) or cells["check"]
        _require_a_decision(target, cells)
        misfit = self._misfit(target, cells)
        most = self.ranges[TOTAL][1]
        return Decision(
            id=student,
            target=target,
            points=_number(cells["points"]) if cells["points"] else None,
            comment=cells["comment"],
            adjust=_number(cells["adjust"] or "0", (-most, most)),
            file=cells["file"],
            line=_line_number(cells["line"]),
            due=_due(cells["due"]),
            marker=cells["marker"],
            digest=cells["digest"],
            signed=cells["points"].startswith("+"),
            free_days=_days(cells["free_days"]),
            includes=tuple(cells["includes"].split()),
            wrong_endings=tuple(cells["wrong_endings"].split()),
            source=source,
            misfit=misfit,
            for_all_absent=student == ABSENT and not self._absent_is_a_student,
        )

    def _misfit(self, target: str, cells: dict[str, str]) -> Misfit | None:
        """Why a line does not fit the rubric. Where that may be a typo, it is an error.

        A line that has a digest was checked when it was saved, so the rubric has changed since.
        """
        if target == PROGRAM or not (target or cells["points"]):
            return None
        if target not in self.ranges:
            why = f'there is no check or row "{target}".{suggestion(target, self.ranges)}'
            if target.startswith(CRITERION) or (cells["digest"] and target in all_checks()):
                return Misfit(why, needs_marking=False)
            if target and cells["digest"]:
                return Misfit(why, needs_marking=True)
            raise InputError(why)
        try:
            _number(cells["points"] or "0", self.ranges[target])
        except InputError as error:
            if not cells["digest"]:
                raise
            return Misfit(str(error), needs_marking=True)
        return None

    def notes(self, files: list[OverridesFile]) -> list[str]:
        """Return what the instructor should know of how the files were read."""
        notes = []
        for file in files:
            if len(file.parts) > 1:
                lines = ", ".join(str(part.header.line) for part in file.parts[1:])
                notes.append(
                    f"{file.path} repeats its header on line {lines}, "
                    "and was read as files that were joined."
                )
            notes += self._not_in_this_run(file) + _not_in_this_rubric(file)
        twice = sum(len(file.decisions) for file in files) - len(together(files))
        if twice:
            notes.append(f"Lines of overrides that repeat another, and count once: {twice}.")
        return notes

    def _not_in_this_run(self, file: OverridesFile) -> list[str]:
        unknown = []
        for part in file.parts:
            column = part.names.index("id")
            unknown += [(row.line, row.cell(column)) for row, found in part.lines if not found]
        notes = [
            f'{file.path}, line {line}: "{id}" is not in this run, so the line was not used.'
            + suggestion(id, self._ids.exact)
            for line, id in unknown[:MOST_NAMED]
        ]
        more = len(unknown) - MOST_NAMED
        if more > 0:
            notes.append(f"{file.path} has {more} more lines for students not in this run.")
        return notes


def together(files: Iterable[OverridesFile]) -> list[Decision]:
    """Return the decisions of several files. One that was copied counts once, at its last place."""
    decisions = [decision for file in files for decision in file.decisions]
    last_first = {decision.key: decision for decision in reversed(decisions)}
    return list(reversed(last_first.values()))


def read_overrides(path: Path, rubric: Rubric, ids: list[str]) -> list[Decision]:
    """Return the decisions in a file, or raise an error that names the line at fault."""
    return together([Reader(rubric, ids).read(path)])


def unused(given: list[Path], folders: Iterable[Path]) -> list[str]:
    """Return a note on each overrides.csv that lies in one of the folders and was not given."""
    found = {(folder / USUAL_FILE).resolve(): folder / USUAL_FILE for folder in folders}
    return [
        f"{found[path]} was not used. To apply it, give it with --overrides."
        for path in sorted(found.keys() - {path.resolve() for path in given})
        if path.is_file()
    ]


def _ranges(rubric: Rubric) -> dict[str, tuple[float, float]]:
    """The least and the most that each target can be set to."""
    ranges = {TOTAL: (0.0, sum(row.points for row in rubric.rows))}
    for row in rubric.rows:
        for target, points in {row.title: row.points, **row.checks, **row.manual}.items():
            ranges[target] = (0, points)
    for target, points in rubric.deductions.items():
        ranges[target] = (-points, 0)
    return ranges


def _header(row: Row) -> Part | None:
    if "points" not in "".join(row.cells).lower():  # quick, since nearly every row is no header
        return None
    names = tuple(cell.strip('\ufeff"').lower() for cell in row.cells)
    return Part(row, names) if _NEEDED.issubset(names) else None


def _refuse_a_second_value(
    decision: Decision | None, line: int, set_on: dict[tuple[str, str], tuple[int, object]]
) -> None:
    """With no marker's name, two values under one header may be a slip, a change or a clash."""
    if not decision or decision.marker:
        return
    for what, value in decision.sets.items():
        earlier_line, earlier = set_on.setdefault((decision.id, what), (line, value))
        if earlier != value:
            raise InputError(f'line {earlier_line} already sets "{what}" for this student.')


def _not_in_this_rubric(file: OverridesFile) -> list[str]:
    dropped = [each.misfit for each in file.decisions if each.misfit]
    reasons = dict.fromkeys(misfit.why for misfit in dropped if not misfit.needs_marking)
    return [f"{file.path} has lines that were not used: {why}" for why in reasons]


def _require_a_decision(target: str, cells: dict[str, str]) -> None:
    if target == PROGRAM:
        if cells["points"] or not cells["file"]:
            raise InputError(f'"{PROGRAM}" takes a name in the column file, and no points.')
    elif not any(cells[name] for name in ("points", "comment", "adjust", "due", "free_days")):
        raise InputError("this decides nothing. Give points, a comment, adjust, due or free_days.")


def _number(text: str, bounds: tuple[float, float] | None = None) -> float:
    value = parse_number(text)
    if value is not None and (not bounds or bounds[0] <= value <= bounds[1]):
        return value + 0.0  # never -0
    if not bounds:
        raise InputError(f'"{text}" is not a number.')
    message = f'"{text}" is not a number from {bounds[0]:g} to {bounds[1]:g}.'
    if value is not None and bounds[0] == 0:
        message += " To add points or take some away, use adjust."
    raise InputError(message)


def _line_number(text: str) -> int:
    if text and not re.fullmatch(r"[1-9][0-9]{0,6}", text):
        raise InputError(f'"{text}" is not the number of a line.')
    return int(text or 0)


def _days(text: str) -> int | None:
    if text and not re.fullmatch(r"[0-9]{1,3}", text):
        raise InputError(f'"{text}" is not a whole number of days.')
    return int(text) if text else None


def _due(text: str) -> str:
    try:
        if text:
            parse_deadline(text)
    except ValueError:
        raise InputError(f'write "{text}" as 2027-03-01 or 2027-03-01T17:00.') from None
    return text
