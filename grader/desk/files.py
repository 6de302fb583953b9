"""Keeps the desk and the overrides files in step. The files are the only record."""

import csv
import io
import os
import re
import shutil
import tempfile
from collections.abc import Collection, Iterable
from pathlib import Path

from grader.course.decisions import Decision
from grader.course.overrides import COLUMNS, OPTIONAL, OverridesFile, Reader, together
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
        """Return where some decisions are written."""
        ids = {decision.id for decision in decisions}
        return [
            (path, each)
            for path, file in self.read.items()
            for each in file.decisions
            if each.id in ids and each in decisions
        ]

    def change(self, remove: list[Placed], add: list[Placed]) -> None:
        """Return once the change is on the disk. Lines are added before any is taken away."""
        for path in dict.fromkeys(path for path, _ in add + remove):
            gone, new = ([each for at, each in some if at == path] for some in (remove, add))
            self._save(path, self._edited(self.read[path], gone, new))

    def _read(self, path: Path) -> OverridesFile:
        if path == self.own and not path.exists() and path.parent.is_dir():
            return OverridesFile(path, Sheet([], ",", [], ""), [])
        return self.reader.read(path)

    def _has_changed(self, path: Path) -> bool:
        sheet = self.read[path].sheet
        now = path.read_bytes() if path.exists() else b""
        return now != (sheet.bom + "".join(sheet.lines)).encode()

    def _edited(self, file: OverridesFile, gone: list[Decision], new: list[Decision]) -> str:
        """The file's text with the change. Every line that it can leave alone stays as it is."""
        lines, delimiter = list(file.sheet.lines), file.sheet.delimiter
        ending = "\n" if lines and not lines[0].endswith("\r\n") else "\r\n"

        def written(cells: Iterable[str]) -> str:
            text = io.StringIO()
            csv.writer(text, delimiter=delimiter).writerow(cells)
            return text.getvalue().removesuffix("\r\n") + ending

        def put(row: Row, text: str) -> None:
            lines[row.line - 1 : row.last_line] = [text] + [""] * (row.last_line - row.line)

        names, added = COLUMNS + OPTIONAL, list[str]()
        ids = {decision.id for decision in gone + new}
        if part := file.parts[-1] if file.parts and new else None:
            missing = [name for name in names if name not in part.names]
            names = [*part.names, *missing]
            if missing:
                put(part.header, written([*part.header.cells, *missing]))
                for row, _ in part.lines:
                    if any(row.cells[len(part.names) :]):  # it would spill into the new columns
                        comment = self.reader.cells(row, part.names, delimiter)["comment"]
                        put(row, written([*row.cells[: len(part.names) - 1], comment]))
        beside = [d for _, d in part.lines if d and d.id in ids and d not in gone] if part else []
        for decision in new:
            # Under one header, two values for one thing are a slip. Under two, they are a clash.
            if not (part or added) or any(_rivals(decision, each) for each in beside):
                added.append(written(names))
                beside = []
            cells = cells_of(decision, "," if delimiter == ";" else ".")
            added.append(written(cells.get(name, "") for name in names))
            beside.append(decision)
        for row, each in (line for section in file.parts for line in section.lines):
            if each and each.id in ids and each in gone:
                put(row, "")
        text = "".join(lines)
        text += ending * (text[-1:] not in "\r\n") + "".join(added)
        return (file.sheet.bom or BOM * (not text.isascii())) + text  # Excel needs it for accents

    def _save(self, path: Path, text: str) -> None:
        target = path.resolve()
        try:
            with tempfile.TemporaryDirectory(prefix=".saving-", dir=target.parent) as folder:
                with open(draft := Path(folder, path.name), "wb") as stream:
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


def cells_of(decision: Decision, point: str = ".") -> dict[str, str]:
    """Return a decision's cells, none of which a spreadsheet would run."""
    texts = {name: getattr(decision, name) for name in ("id", "comment", "file", "due", "marker")}
    texts |= {"check": decision.target, "digest": decision.digest}
    numbers = {"points": decision.points, "adjust": decision.adjust or None}
    cells = {name: re.sub(r"^(?=[=+\-@])", "'", text) for name, text in texts.items()}
    cells |= {n: "" if v is None else f"{v:g}".replace(".", point) for n, v in numbers.items()}
    cells["points"] = "+" * decision.signed + cells["points"]
    return cells | {"line": str(decision.line or "")}


def _rivals(one: Decision, other: Decision) -> bool:
    same_hand = (one.id, one.marker) == (other.id, other.marker)
    return same_hand and any(other.sets.get(what, v) != v for what, v in one.sets.items())
