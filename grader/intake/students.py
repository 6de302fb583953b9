"""Parts the top of a class folder or archive into one submission a student."""

from collections import defaultdict
from dataclasses import replace

from grader.intake import gradescope, limits, plain, systems, teams
from grader.intake.attempts import newest_work
from grader.intake.clutter import without_clutter, without_paperwork
from grader.intake.entries import Entry, Folder, children_of
from grader.intake.file_names import printable, unused
from grader.intake.upload import Download, Upload
from grader.submission import Submission


def download_in(entries: list[Entry], assignment: str) -> Download:
    """Each student's work, under an id that nobody else has."""
    download = Download()
    by_owner: dict[str, list[Upload]] = defaultdict(list)
    for upload in _uploads(entries, assignment, download):
        by_owner[upload.owner].append(upload)
    taken: set[str] = set()
    for uploads in by_owner.values():
        submission = newest_work(uploads)
        submission.id = unused(submission.id, "", taken)
        taken.add(submission.id.casefold())
        download.submissions.append(for_a_person_if_unread(submission))
    download.submissions.sort(key=lambda each: (each.student.name or each.id).casefold())
    if download.passed_over:
        download.notes.append(f"Passed over: {printable(', '.join(download.passed_over))}.")
    return download


def for_a_person_if_unread(submission: Submission) -> Submission:
    """In a class, an upload with no program that can be read is not a final 0."""
    if submission.program:
        return submission
    return replace(
        submission, doubt="No program could be read, so a person must look at the upload."
    )


def _uploads(entries: list[Entry], assignment: str, download: Download) -> list[Upload]:
    everything, entries = entries, download.sift(entries)
    for recognise in (gradescope.recognise, systems.recognise):
        uploads, others = recognise(entries)
        if uploads:
            return uploads + plain.read(download.sift(others, without_paperwork), download)
    alone = plain.as_one_student(everything)
    if alone:
        download.passed_over = []
        download.notes.append("These files were read as the work of one student.")
        return [alone]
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
