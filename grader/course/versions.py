"""What else could be graded for a student: each of their attempts, and each rival file."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from grader.intake import limits, open_download, students
from grader.intake.assembly import assemble
from grader.intake.attempts import counted
from grader.intake.contents import gather
from grader.intake.entries import Entry
from grader.intake.scripts import choose
from grader.intake.upload import Download, Upload
from grader.submission import Submission

Versions = dict[str, Submission]  # by the name that a decision gives
_WHICH_ATTEMPT = re.compile(r"(?:The newest of|Of) \d+ attempts")  # intake's note on its own choice


def read_versions(
    path: Path, skip: Path, assignment: str, submissions: list[Submission]
) -> dict[str, Versions]:
    """Return the versions, by id, of those among the submissions that leave a choice."""
    wanted = {s.id: s for s in submissions if s.doubt or any(map(_WHICH_ATTEMPT.match, s.notes))}
    if not wanted:
        return {}
    found = {}
    with ExitStack() as opened:
        entries = opened.enter_context(open_download(path.resolve(), skip.resolve()))
        for submission, uploads in students.each_student(entries, assignment, Download()):
            if usual := wanted.get(id := submission.id):
                found[id] = {name: _chosen(name, work, usual) for name, work in _each(uploads)}
    return found


def _each(uploads: list[Upload]) -> Iterator[tuple[str, Submission]]:
    """Yield the work as it stood after each attempt that changed it, once for each rival."""
    attempts = [list(parts) for _, parts in groupby(sorted(uploads, key=_when), _when)]
    so_far: list[Upload] = []
    before = None
    for parts in attempts:
        work = counted(so_far := so_far + parts)
        version, time = _when(parts[0])
        name = f"attempt of {time[:19] or f'Version {version}'}" * (len(attempts) > 1)
        if work.files != before:
            rivals = _rivals([entry for part in parts for entry in part.entries], work)
            for each in rivals or [work]:
                file = (each.handed_in_as or "no program") * bool(rivals or not name)
                yield ": ".join(filter(None, [name, file])), each
        before = work.files


def _when(upload: Upload) -> tuple[int, str]:
    return upload.version, upload.student.submitted


def _rivals(entries: list[Entry], work: Submission) -> list[Submission]:
    with suppress(limits.Refused):
        contents = gather(entries if work.doubt else [])
        choice = choose(contents.code)
        if choice and choice.rivals:
            keys = (choice.program, *choice.rivals)
            return [assemble(Submission(work.id, work.student), contents, key) for key in keys]
    return []


def _chosen(name: str, work: Submission, usual: Submission) -> Submission:
    student = replace(usual.student, submitted=work.student.submitted, late=work.student.late)
    notes = [note for note in work.notes if not _WHICH_ATTEMPT.match(note)]
    notes.append(f"Your instructor chose what to grade: {name}.")
    reflection = work.reflection or usual.reflection
    work = replace(work, id=usual.id, student=student, notes=notes, reflection=reflection)
    return replace(work, handed_in=usual.handed_in)
