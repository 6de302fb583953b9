"""Parts the top of a class folder or archive into one submission a student."""

from collections import defaultdict
from collections.abc import Iterator

from grader.intake import gradescope, limits, plain, systems, teams
from grader.intake.attempts import counted
from grader.intake.clutter import without_clutter, without_paperwork
from grader.intake.entries import Entry, Folder, children_of
from grader.intake.file_names import printable, unused
from grader.intake.upload import Download, Upload
from grader.submission import Submission


def download_in(entries: list[Entry], assignment: str) -> Download:
    """Each student's work, under an id that nobody else has."""
    download = Download()
    submissions = [submission for submission, _ in each_student(entries, assignment, download)]
    download.submissions = sorted(submissions, key=lambda s: (s.student.name or s.id).casefold())
    if download.passed_over:
        download.notes.append(f"Passed over: {printable(', '.join(download.passed_over))}.")
    return download


def each_student(
    entries: list[Entry], assignment: str, download: Download
) -> Iterator[tuple[Submission, list[Upload]]]:
    """Yield the work that counts, under an id of its own, with all of that student's uploads."""
    by_owner: dict[str, list[Upload]] = defaultdict(list)
    for upload in _uploads(entries, assignment, download):
        by_owner[upload.owner].append(upload)
    taken: set[str] = set()
    for uploads in by_owner.values():
        submission = counted(uploads)
        submission.id = unused(submission.id, "", taken)
        taken.add(submission.id.casefold())
        yield submission, uploads


def _uploads(entries: list[Entry], assignment: str, download: Download) -> list[Upload]:
    entries = download.sift(entries)
    for recognise in (gradescope.recognise, systems.recognise):
        uploads, others = recognise(entries)
        if uploads:
            return uploads + plain.read(download.sift(others, without_paperwork), download)
    entries = download.sift(entries, without_paperwork)
    if len(entries) == 1 and isinstance(entries[0], Folder) and _wraps_a_class(entries[0]):
        return _uploads(entries[0].children(), assignment, download)
    if teams.is_library(entries):
        return teams.read(entries, assignment, download)
    return plain.read(entries, download)


def _wraps_a_class(folder: Folder) -> bool:
    """Whether a lone folder holds the class, as when that was zipped, and not one student."""
    inside = folder.children()
    if _holds_a_download(inside):
        return True
    return not teams.is_library([folder]) and plain.is_class(without_clutter(inside))


def _holds_a_download(entries: list[Entry]) -> bool:
    """Whether a course system's download is here, or in a folder that stands alone."""
    for _ in range(limits.FOLDER_DEPTH):
        entries = without_clutter(entries)
        if any(entry.name == gradescope.METADATA for entry in entries):
            return True
        if systems.recognise(entries)[0] or teams.is_named_library(entries):
            return True
        if len(entries) != 1:
            break
        entries = children_of(entries[0])
    return False
