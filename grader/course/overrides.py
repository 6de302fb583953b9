"""Reads the overrides files: CSVs of the instructor's decisions, one a line."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from grader.course.decisions import PROGRAM, TOTAL, Decision, apply_overrides
from grader.course.lateness import parse_deadline
from grader.errors import InputError
from grader.rubric import Rubric, suggestion
from grader.sheets import Row, Sheet, parse_number, read_sheet

__all__ = ["Decision", "apply_overrides", "earlier_digests", "read_overrides"]

COLUMNS = ["id", "check", "points", "comment"]
OPTIONAL = ["adjust", "file", "line", "due", "marker", "digest"]
USUAL_FILE = Path("overrides.csv")
MOST_NAMED = 5
_NEEDED = {*COLUMNS[:3]}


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

    @property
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
        near = self.folded.get(self._fold(written), []) if written else []
        return self.exact.get(written) or (near[0] if len(near) == 1 else None)

    @staticmethod
    def _fold(name: str) -> str:
        return " ".join(name.casefold().split()).lstrip("'0")


class Reader:
    """Reads the files of one class. It remembers each line, so that reading again is quick."""

    def __init__(self, rubric: Rubric, ids: Iterable[str]) -> None:
        self.ranges = {TOTAL: (0.0, sum(row.points for row in rubric.rows))}
        for row in rubric.rows:
            most = {row.title: row.points, **row.checks, **row.manual}
            self.ranges |= {target: (0, points) for target, points in most.items()}
        self.ranges |= {target: (-points, 0) for target, points in rubric.deductions.items()}
        self._ids, self._targets = _Names(ids), _Names([PROGRAM, *self.ranges])
        targets = "|".join(map(re.escape, self.ranges))
        self._pasted = re.compile(
            rf'(?i)[,;\t]"?(?:(?:{targets})"?[,;\t] *(?:[+-]?\d|[,;\t])|check[,;\t]points)'
        )
        self._known: dict[tuple[object, ...], Decision | None] = {}

    def read(self, path: Path) -> OverridesFile:
        """Return what a file holds, or raise an error that names the line at fault."""
        sheet, name = read_sheet(path), path.name
        parts: list[Part] = []
        first = next(filter(None, map(_header, sheet.rows)), None)
        if sheet.rows and not first:
            raise InputError(f"{path}, line {sheet.rows[0].line}: start with {','.join(COLUMNS)}.")
        set_on: dict[tuple[str, str, str], tuple[int, object]] = {}
        for row in sheet.rows:
            if first and not parts and row is not first.header:
                if not self._ids.find(row.cell(first.names.index("id"))):
                    continue  # a title above the header
                parts.append(first)
            key = (name, parts[-1].names if parts else (), *row.cells)
            if key not in self._known and (part := _header(row)):
                parts += [part] * (parts != [first] or row is not parts[0].header)
                set_on.clear()
                continue
            try:
                if key not in self._known:
                    cells = self.cells(row, parts[-1].names, sheet.delimiter)
                    self._known[key] = self.decision(cells, name)
                if decision := self._known[key]:
                    for what, value in decision.sets.items():
                        place = decision.id, decision.marker, what
                        line, earlier = set_on.setdefault(place, (row.line, value))
                        if earlier != value:
                            raise InputError(f'line {line} already sets "{what}" for this student.')
            except InputError as error:
                raise InputError(f"{path}, line {row.line}: {error}") from None
            parts[-1].lines.append((row, decision))
        return OverridesFile(path, sheet, parts)

    def cells(self, row: Row, names: Sequence[str], delimiter: str) -> dict[str, str]:
        """Return a line's cells by column. A comment in the last column needs no quotes."""
        cells = dict.fromkeys(COLUMNS + OPTIONAL, "") | dict(zip(names, row.cells, strict=False))
        extra = delimiter.join(row.cells[len(names) :]).rstrip(delimiter)
        after = delimiter * bool(extra) + delimiter.join(row.cells[names.index("points") + 1 :])
        if self._pasted.search(after) or delimiter * 2 in delimiter + extra:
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

    def decision(self, cells: dict[str, str], source: str = "") -> Decision | None:
        """Return what some cells decide, or None when their student is not in this run."""
        cells = defaultdict(str, {k: re.sub(r"^'(?=[=+\-@])", "", v) for k, v in cells.items()})
        if not cells["id"]:
            raise InputError("the id is missing.")
        if not (student := self._ids.find(cells["id"])):
            return None
        target = self._targets.find(cells["check"]) or ""
        if not target and (cells["check"] or cells["points"]):
            near = suggestion(cells["check"], self.ranges)
            raise InputError(f'there is no check or row "{cells["check"]}".{near}')
        if target == PROGRAM and (cells["points"] or not cells["file"]):
            raise InputError(f'"{PROGRAM}" takes a name in the column file, and no points.')
        if not any(cells[n] for n in ("points", "comment", "adjust", "due")) and target != PROGRAM:
            raise InputError("this decides nothing. Give points, a comment, adjust or due.")
        if cells["line"] and not re.fullmatch(r"[1-9][0-9]{0,6}", cells["line"]):
            raise InputError(f'"{cells["line"]}" is not the number of a line.')
        most = self.ranges[TOTAL][1]
        return Decision(
            student,
            target,
            _number(cells["points"], *self.ranges[target]) if cells["points"] else None,
            cells["comment"],
            _number(cells["adjust"] or "0", -most, most),
            cells["file"],
            int(cells["line"] or 0),
            _due(cells["due"]),
            cells["marker"],
            cells["digest"],
            cells["points"].startswith("+"),
            source,
        )

    def notes(self, files: list[OverridesFile]) -> list[str]:
        """Return what the instructor should know of how the files were read."""
        notes = []
        for file in files:
            if lines := [str(part.header.line) for part in file.parts[1:]]:
                notes.append(
                    f"{file.path} repeats its header on line {', '.join(lines)}, "
                    "and was read as files that were joined."
                )
            absent = [
                (row.line, row.cell(part.names.index("id")))
                for part in file.parts
                for row, decision in part.lines
                if not decision
            ]
            notes += [
                f'{file.path}, line {line}: "{id}" is not in this run, so the line was not used.'
                + suggestion(id, self._ids.exact)
                for line, id in absent[:MOST_NAMED]
            ]
            if more := len(absent[MOST_NAMED:]):
                notes.append(f"{file.path} has {more} more lines for students not in this run.")
        decisions = together(files)
        if twice := sum(len(file.decisions) for file in files) - len(decisions):
            notes.append(f"Lines of overrides that repeat another, and count once: {twice}.")
        return notes


def together(files: Iterable[OverridesFile]) -> list[Decision]:
    """Return the decisions of several files. One that was copied counts once."""
    return list(dict.fromkeys(decision for file in files for decision in file.decisions))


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


def _header(row: Row) -> Part | None:
    names = tuple(cell.strip('\ufeff"').lower() for cell in row.cells)
    return Part(row, names) if _NEEDED.issubset(names) else None


def _number(text: str, least: float, most: float) -> float:
    if (value := parse_number(text)) is None or not least <= value <= most:
        advice = " To add points or take some away, use adjust." * (value is not None and not least)
        raise InputError(f'"{text}" is not a number from {least:g} to {most:g}.{advice}')
    return value + 0.0  # never -0


def _due(text: str) -> str:
    try:
        return text if text and parse_deadline(text) else ""
    except ValueError:
        raise InputError(f'write "{text}" as 2027-03-01 or 2027-03-01T17:00.') from None


def earlier_digests(results_file: Path) -> dict[Decision, str]:
    """Return the code that each decision was first applied to, from the last results.json."""
    digests = {}

    def keep(part: dict[str, Any]) -> dict[str, Any]:
        """Pass up only the overrides, so that a large file takes little memory."""
        inner = part.get("rows", []) + part.get("checks", [])
        found = {target: o for each in inner for target, o in each["found"].items()}
        if override := part.get("override"):
            found[TOTAL if "rows" in part else part.get("id", part.get("title"))] = override
        for target, o in found.items() if "rows" in part else ():
            digests[Decision(part["id"], target, o["points"], o["comment"])] = o["digest"]
        return {"found": found} if "max_score" in part else part

    with suppress(OSError, ValueError, LookupError, TypeError):
        json.loads(results_file.read_bytes(), object_hook=keep)
    return digests
