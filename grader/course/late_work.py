"""Work that is added to a class after its download."""

from dataclasses import replace
from pathlib import Path

from grader import intake
from grader.errors import InputError
from grader.intake.entries import on_disk
from grader.intake.file_names import original_stem, stem_and_suffix
from grader.intake.students import download_in
from grader.submission import Submission

_NAMES_OF_A_GAME = ("blackjack", "main", "game")


def add_late_work(download: intake.Download, path: Path, skip: Path, assignment: str) -> None:
    """Add the students in `path`. One who is in the class already keeps the later work."""
    added = _read(path, skip, assignment)
    download.notes += added.notes
    places = {each.id.casefold(): index for index, each in enumerate(download.submissions)}
    for work in added.submissions:
        index = places.get(work.id.casefold())
        if index is None:
            download.submissions.append(work)
            continue
        usual = download.submissions[index]
        if work.files == usual.files and work.reflection == usual.reflection:
            continue
        if work.student.submitted and work.student.submitted <= usual.student.submitted:
            continue  # the class's download has caught up
        download.submissions[index] = _in_place_of(usual, work)
        name = usual.student.name or usual.id
        download.notes.append(f"{name}: the work in {path} counts, and not that in the download.")


def _in_place_of(usual: Submission, work: Submission) -> Submission:
    """A reflection or a picture that comes by itself does not take a program away."""
    reflection = work.reflection or usual.reflection
    handed_in = usual.handed_in + work.handed_in
    if usual.program and not work.program:
        return replace(usual, reflection=reflection, handed_in=handed_in)
    student = work.student
    if not student.system:  # a file named for the student says nothing of who they are, or when
        student = replace(usual.student, submitted="")
    return replace(work, id=usual.id, student=student, reflection=reflection, handed_in=handed_in)


def _read(path: Path, skip: Path, assignment: str) -> intake.Download:
    """Read a download, a folder of students, or one student's script, folder or zip."""
    if path.is_file() and stem_and_suffix(path.name)[1] not in (".zip", ".tar"):
        added = download_in([on_disk(path)], assignment)
    else:
        added = intake.read_download(path, skip, assignment)
    if any(_names_nobody(work) for work in added.submissions):
        added = intake.Download([intake.read_one(path)])
    if not added.submissions or _names_nobody(added.submissions[0]):
        raise InputError(f"Cannot tell whose work {path} is. Give it the student's id or name.")
    return added


def _names_nobody(work: Submission) -> bool:
    return not work.student.system and original_stem(work.id) in _NAMES_OF_A_GAME
