"""Parts the top of a class folder or zip into one submission a student."""

from collections import Counter, defaultdict

from grader.intake import gradescope, systems
from grader.intake.clutter import without_clutter, without_paperwork
from grader.intake.entries import Entry, Folder
from grader.intake.names import original_stem, printable, unused
from grader.intake.upload import Upload, plain_id, unprefixed
from grader.intake.work import load
from grader.submission import Identity, Submission

# A lone folder that holds one of these is one student's work, and not a wrapper around a class.
_PARTS_OF_A_PROGRAM = {
    *("blackjack", "main", "game", "classes", "card", "cards", "deck", "hand"),
    *("reflection", "src", "tests"),
}


def submissions_in(entries: list[Entry]) -> list[Submission]:
    """Each student's newest attempt, under an id that nobody else has."""
    by_owner: dict[str, list[Upload]] = defaultdict(list)
    for upload in _uploads(entries):
        by_owner[upload.owner].append(upload)
    submissions = [_newest(uploads) for uploads in by_owner.values()]
    taken: set[str] = set()
    for submission in submissions:
        submission.id = unused(submission.id, "", taken)
        taken.add(submission.id.casefold())
    return sorted(submissions, key=lambda each: (each.student.name or each.id).casefold())


def _uploads(entries: list[Entry]) -> list[Upload]:
    entries = without_clutter(entries)
    for recognise in (gradescope.recognise, systems.recognise):
        uploads, others = recognise(entries)
        if uploads:
            return uploads + _plain(without_paperwork(others))
    entries = without_paperwork(entries)
    if len(entries) == 1 and isinstance(entries[0], Folder):
        inside = entries[0].children()
        if _is_class(without_clutter(inside)):
            return _uploads(inside)
    return _plain(entries)


def _is_class(entries: list[Entry]) -> bool:
    names = [entry.name for entry in entries]
    if gradescope.METADATA in names or systems.recognise(entries)[0]:
        return True
    works = [
        each for each in entries if isinstance(each, Folder) or plain_id(each.name) != each.name
    ]
    return len(works) > 1 and _PARTS_OF_A_PROGRAM.isdisjoint(map(original_stem, names))


def _plain(entries: list[Entry]) -> list[Upload]:
    """One upload an entry. Entries whose ids would clash keep their endings."""
    ids = [each.name if isinstance(each, Folder) else plain_id(each.name) for each in entries]
    times = Counter(ids)
    return [
        Upload(f"/{n}", id if times[id] == 1 else entry.name, Identity(), [unprefixed(entry, None)])
        for n, (id, entry) in enumerate(zip(ids, entries, strict=True))
    ]


def _newest(uploads: list[Upload]) -> Submission:
    times = sorted({upload.student.submitted for upload in uploads})
    parts = [upload for upload in uploads if upload.student.submitted == times[-1]]
    notes = [printable(note) for upload in parts for note in upload.notes]
    if len(times) > 1:
        when = times[-1][:16].replace("T", " ")
        notes.append(f"The newest of {len(times)} attempts counts, handed in {when}.")
    student = parts[0].student
    for detail in ("name", "system_id", "email", "feedback_path"):
        setattr(student, detail, printable(getattr(student, detail)))
    entries = without_clutter(entry for upload in parts for entry in upload.entries)
    return load(Submission(printable(parts[0].id), student, notes=notes), entries)
