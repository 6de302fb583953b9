"""Work that is added to a class after its download."""

from dataclasses import replace
from pathlib import Path

from grader import intake
from grader.errors import InputError
from grader.intake.entries import on_disk
from grader.intake.file_names import original_stem, printable, stem_and_suffix
from grader.intake.students import download_in
from grader.submission import Submission

_NAMES_OF_A_GAME = ("blackjack", "main", "game")


def add_late_work(download: intake.Download, path: Path, skip: Path, assignment: str) -> None:
    """Add the students in `path`. For one who is in the class already, it is one more attempt."""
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
        download.submissions[index] = _as_an_attempt(usual, work, path)
        name = usual.student.name or usual.id
        download.notes.append(f"{name}: the work in {path} is their newest attempt.")


def _as_an_attempt(usual: Submission, work: Submission, path: Path) -> Submission:
    """A reflection or a picture that comes by itself does not take a program away."""
    student, label = work.student, work.attempt
    if not student.system:  # a file named for the student says nothing of who they are, or when
        student = replace(usual.student, submitted="")
    if not student.submitted:
        label = printable(path.name)
    written = work if work.reflection else usual
    between = [each for each in work.other_attempts if each.attempt not in usual.attempt_labels]
    labels = [*usual.attempt_labels, *(each.attempt for each in between), label]
    labels = list(dict.fromkeys(labels))
    new_files = [replace(file, attempt=file.attempt or label) for file in work.handed_in]
    newest = usual
    if work.program or not usual.program:
        earlier = [*usual.other_attempts, replace(usual, other_attempts=[]), *between]
        earlier = [each for each in earlier if each.program]
        newest = replace(work, id=usual.id, student=student, attempt=label, other_attempts=earlier)
    newest = replace(newest, reflection=written.reflection, reflection_file=written.reflection_file)
    return replace(newest, attempt_labels=labels, handed_in=usual.handed_in + new_files)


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
