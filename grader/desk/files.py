"""Keeps the desk and the overrides files in step. The files are the only record."""

import csv
import io
import os
import shutil
import tempfile
from collections.abc import Collection, Iterable
from pathlib import Path

from grader.course.decisions import Decision
from grader.course.overrides import COLUMNS, OPTIONAL, RARE, OverridesFile, Part, Reader, together
from grader.errors import InputError
from grader.sheets import Row, Sheet

BOM = "\ufeff"
Placed = tuple[Path, Decision]


class Conflict(InputError):
    """Someone else changed what was about to be changed."""

    def __init__(self) -> None:
        super().__init__(
            "Nothing was saved: this was changed meanwhile, in another tab or in the file. "
            "Here it is as it now stands."
        )


class Files:
    """The files that were given. New decisions go in the first, which need not exist yet."""

    def __init__(self, paths: list[Path], reader: Reader) -> None:
        self.reader, self.own = reader, paths[0]
        self.read = {path: self._read(path) for path in paths}

    @property
    def decisions(self) -> list[Decision]:
        """Those of every file."""
        return together(self.read.values())

    def refresh(self) -> bool:
        """Read again whatever has changed on disk, and tell whether anything had."""
        changed = {path: self._read(path) for path in self.read if self._has_changed(path)}
        self.read |= changed
        return bool(changed)

    def holding(self, decisions: Collection[Decision]) -> list[Placed]:
        """Return where some decisions are written. A line that was copied is in several files."""
        ids = {decision.id for decision in decisions}
        places = []
        for path, file in self.read.items():
            places += [(path, d) for d in file.decisions if d.id in ids and d in decisions]
        return places

    def change(self, remove: list[Placed], add: list[Placed]) -> None:
        """Return once the change is on the disk. Lines are added before any is taken away."""
        for path in dict.fromkeys(path for path, _ in add + remove):
            draft = _Draft(self.read[path], self.reader)
            draft.remove([decision for place, decision in remove if place == path])
            draft.add([decision for place, decision in add if place == path])
            self._save(path, draft.text())

    def _read(self, path: Path) -> OverridesFile:
        if path == self.own and not path.exists() and path.parent.is_dir():
            return OverridesFile(path, Sheet([], ",", [], ""), [])
        return self.reader.read(path)

    def _has_changed(self, path: Path) -> bool:
        sheet = self.read[path].sheet
        now = path.read_bytes() if path.exists() else b""
        return now != (sheet.bom + "".join(sheet.lines)).encode()

    def _save(self, path: Path, text: str) -> None:
        target = path.resolve()
        try:
            with tempfile.TemporaryDirectory(prefix=".saving-", dir=target.parent) as folder:
                draft = Path(folder, path.name)
                with open(draft, "wb") as stream:
                    stream.write(text.encode())
                    stream.flush()
                    os.fsync(stream.fileno())
                saved = self.reader.read(path, draft)  # so that what is saved can always be read
                if self._has_changed(path):
                    raise Conflict
                if target.exists():
                    shutil.copymode(target, draft)
                os.replace(draft, target)
        except OSError as error:
            raise InputError(
                f"Nothing was saved: cannot write {path} ({error.strerror}). "
                "If it is open in Excel, close it and decide again."
            ) from error
        self.read[path] = saved


class _Draft:
    """A file's text while it is changed. Every line that it can leave alone stays as it is."""

    def __init__(self, file: OverridesFile, reader: Reader) -> None:
        self._file, self._reader = file, reader
        self._lines = list(file.sheet.lines)
        self._added: list[str] = []
        self._delimiter = file.sheet.delimiter
        self._ending = "\n" if self._lines and not self._lines[0].endswith("\r\n") else "\r\n"

    def remove(self, gone: list[Decision]) -> None:
        ids = {decision.id for decision in gone}
        for part in self._file.parts:
            for row, decision in part.lines:
                if decision and decision.id in ids and decision in gone:
                    self._replace(row, "")

    def add(self, new: list[Decision]) -> None:
        if not new:
            return
        point = "," if self._delimiter == ";" else "."
        rows = [cells_of(decision, point) for decision in new]
        names = COLUMNS + OPTIONAL + [name for name in RARE if any(row[name] for row in rows)]
        neighbours: list[Decision] = []
        if self._file.parts:
            part = self._file.parts[-1]
            names = self._add_columns(part, names)
            neighbours = [each for row, each in part.lines if each and self._is_still_there(row)]
        else:
            self._added.append(self._written(names))
        for decision, cells in zip(new, rows, strict=True):
            if any(_is_refused_beside(decision, each) for each in neighbours):
                self._added.append(self._written(names))
                neighbours = []
            self._added.append(self._written(cells.get(name, "") for name in names))
            neighbours.append(decision)

    def text(self) -> str:
        text = "".join(self._lines)
        if text and not text.endswith(("\r", "\n")):
            text += self._ending
        text += "".join(self._added)
        if self._file.sheet.bom or not text.isascii():
            return BOM + text  # Excel needs it for accents
        return text

    def _add_columns(self, part: Part, wanted: list[str]) -> list[str]:
        """Add the wanted columns that a header lacks, and return all of its columns."""
        missing = [name for name in wanted if name not in part.names]
        if missing:
            self._replace(part.header, self._written([*part.header.cells, *missing]))
            width = len(part.names)
            for row, _ in part.lines:
                # A comment with bare commas would spill into the new columns.
                if any(row.cells[width:]) and self._is_still_there(row):
                    comment = self._reader.cells(row, part.names, self._delimiter)["comment"]
                    self._replace(row, self._written([*row.cells[: width - 1], comment]))
        return [*part.names, *missing]

    def _is_still_there(self, row: Row) -> bool:
        return bool(self._lines[row.line - 1])

    def _replace(self, row: Row, text: str) -> None:
        """Keep the number of lines, so that the other rows' numbers stay right."""
        self._lines[row.line - 1 : row.last_line] = [text] + [""] * (row.last_line - row.line)

    def _written(self, cells: Iterable[str]) -> str:
        text = io.StringIO()
        csv.writer(text, delimiter=self._delimiter).writerow(cells)
        return text.getvalue().removesuffix("\r\n") + self._ending


def cells_of(decision: Decision, point: str = ".") -> dict[str, str]:
    """Return a decision's cells, none of which a spreadsheet would run."""
    cells = {
        "id": decision.id,
        "check": decision.target,
        "comment": decision.comment,
        "file": decision.file,
        "due": decision.due,
        "marker": decision.marker,
        "digest": decision.digest,
        "includes": " ".join(decision.includes),
        "wrong_endings": " ".join(decision.wrong_endings),
    }
    for name, text in cells.items():
        if text.startswith(("=", "+", "-", "@")):
            cells[name] = f"'{text}"
    numbers = {
        "points": decision.points,
        "adjust": decision.adjust or None,
        "line": decision.line or None,
        "free_days": decision.free_days,
    }
    for name, number in numbers.items():
        cells[name] = "" if number is None else f"{number:.7g}".replace(".", point)
    if decision.signed:
        cells["points"] = f"+{cells['points']}"
    return cells


def _is_refused_beside(one: Decision, other: Decision) -> bool:
    """Under one header, two values with no marker are an error. Under two, they clash."""
    if one.id != other.id or one.marker or other.marker:
        return False
    return any(other.sets.get(what, value) != value for what, value in one.sets.items())
