"""Tells one class from another in a report's folder, so that no run destroys another's report.

The folder holds the class that was graded last. Those that it held before are kept whole in
`other-classes`, and one comes back, with its settings, when it is graded again.
"""

import hashlib
import json
import os
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from grader.course import moves, settings
from grader.intake.file_names import portable, unused
from grader.reports import staging
from grader.submission import Submission

OTHERS = "other-classes"
STUDENTS_FILE = ".students.json"
_DESK_FILE = ".desk.json"

# By id, a sign that it is the same student. A course system's id is enough, but two plain
# folders may both hold a student1.py, so there the sign is a hash of the work.
Students = dict[str, str]
_ID_IS_ENOUGH = ""


@dataclass(frozen=True)
class Class:
    """What tells a class from others."""

    download: str  # its path
    students: Students
    has_report: bool = False


def students_of(submissions: list[Submission]) -> Students:
    """Return what is kept of some students, to know them again."""
    students = {}
    for each in submissions:
        if each.student.system:
            students[each.id] = _ID_IS_ENOUGH
        else:
            students[each.id] = hashlib.sha256(each.files.get(each.program, b"")).hexdigest()[:16]
    return students


def find(out: Path, this: Class) -> Path | None:
    """Return the folder that holds this class's report or settings, if any does."""
    best, most = None, -1
    for folder in _folders(out):
        stored = _stored(folder)
        if stored and _is_the_same(stored, this):
            shared = len(stored.students.keys() & this.students.keys())
            if shared > most:
                best, most = folder, shared
    return best


def everyone_in(out: Path) -> set[str]:
    """Return the ids of all who have work in any class that the folder holds."""
    ids: set[str] = set()
    for folder in _folders(out):
        ids.update(_stored_students(folder))
    return ids


def _folders(out: Path) -> list[Path]:
    return [out, *sorted((out / OTHERS).glob("*/"))]


def _is_the_same(stored: Class, this: Class) -> bool:
    """A later download has most of the earlier one's students. One late student's does not."""
    shared = stored.students.keys() & this.students.keys()
    if stored.download == this.download:
        return 2 * len(shared) >= len(stored.students)
    if not stored.students:  # settings that were written by hand, or a report that is damaged
        return not stored.has_report
    known = any(stored.students[id] in (_ID_IS_ENOUGH, this.students[id]) for id in shared)
    return known and 2 * len(shared) > len(stored.students)


def _stored(folder: Path) -> Class | None:
    saved = settings.read(folder)
    has_report = staging.holds_a_class(folder)
    if not saved and not has_report:
        return None
    return Class(saved.get("submissions", [""])[0], _stored_students(folder), has_report)


def _stored_students(folder: Path) -> Students:
    with suppress(OSError, ValueError, TypeError):
        return dict(json.loads((folder / STUDENTS_FILE).read_bytes()))
    # Earlier releases wrote only the marks.
    return dict.fromkeys(moves.read_marks(folder), _ID_IS_ENOUGH)


def make_room(out: Path, this: Class) -> Path | None:
    """Give the folder to this class, and return where another class was moved to, if one was."""
    home, there = find(out, this), _stored(out)
    if home == out:
        return None
    kept = None
    if there:
        taken = {path.name.casefold() for path in (out / OTHERS).glob("*")}
        name = portable(Path(there.download).stem or "class")
        kept = out / OTHERS / unused(name, "", taken)
        _move(out, kept)
    if home:
        _move(home, out)
        with suppress(OSError):  # someone's own file may be in it
            home.rmdir()
            home.parent.rmdir()
    return kept


def _move(source: Path, target: Path) -> None:
    saved = settings.read(source)
    staging.move_report(source, target, [STUDENTS_FILE, _DESK_FILE, settings.FILE])
    if saved:  # their paths start from the folder that they are in
        _replace(target / settings.FILE, settings.as_file(saved, target))


def keep_gradebook(out: Path) -> Path | None:
    """Copy a filled gradebook that the next report will not have, and return the copy."""
    filled = out / "gradebook.csv"
    if not filled.is_file() or not staging.wrote(out, filled.name):
        return None
    taken = {path.name.casefold() for path in out.iterdir()}
    copy = out / unused("old-gradebook", ".csv", taken)
    shutil.copy2(filled, copy)
    return copy


def remember(out: Path, this: Class, texts: settings.Texts) -> None:
    """Save the class's settings, and who is in it."""
    out.mkdir(parents=True, exist_ok=True)
    _replace(out / STUDENTS_FILE, json.dumps(this.students, indent=0).encode())
    _replace(out / settings.FILE, settings.as_file(texts, out))


def _replace(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    draft.write_bytes(content)
    os.replace(draft, path)
