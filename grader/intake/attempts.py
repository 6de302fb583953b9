"""Decides which of a student's attempts counts, and when its code was first handed in."""

from dataclasses import replace
from itertools import groupby

from grader.intake.assembly import assemble
from grader.intake.contents import gather
from grader.intake.entries import Entry, Folder, children_of
from grader.intake.file_names import original_stem, printable, stem_and_suffix
from grader.intake.outline import normalised, read_outline
from grader.intake.upload import Upload
from grader.submission import Submission


def counted(uploads: list[Upload]) -> Submission:
    """The newest program among one student's uploads, with what it needs from the others."""
    first, *later = attempts = _attempts(uploads)
    work, held, source = _load(first.entries), first.entries, first
    first_seen = {_code(work): first} if later else {}
    for attempt in later:
        together = _overlaid(held, attempt.entries)
        alone, both = _load(attempt.entries), _load(together)
        replaces = has_a_game(alone) or (
            not has_a_game(work) and (alone.program or not work.program)
        )
        if _code(both) >= _code(alone if replaces else work) and both.doubt in ("", work.doubt):
            work, held = both if both.program else alone, together
        elif _changes_a_module(work, alone, both):
            work, held = both, together
        elif replaces:
            work, held = (
                replace(
                    alone,
                    reflection=both.reflection or work.reflection,
                    reflection_file=both.reflection_file or work.reflection_file,
                ),
                attempt.entries,
            )
        source = first_seen.setdefault(_code(work), attempt)
    student = source.student
    for detail in ("name", "system_id", "email", "school_id", "feedback_path"):
        setattr(student, detail, printable(getattr(student, detail)))
    notes = [*map(printable, source.notes), *_which(attempts, source), *work.notes]
    work = replace(work, id=printable(source.id), student=student, notes=notes)
    if later:
        work.handed_in = []
        for attempt in attempts:
            label = attempt.student.submitted[:19] or f"Version {attempt.version}"
            files = _load(attempt.entries).handed_in
            work.handed_in += [replace(file, attempt=label) for file in files]
    return work


def has_a_game(work: Submission) -> bool:
    """Whether there is code of the student's own, and it is about this lab."""
    outlines = (read_outline(work.files[key]) for key in _keys(work))
    return any(each.about_blackjack and not each.is_the_starter for each in outlines)


def _changes_a_module(work: Submission, alone: Submission, both: Submission) -> bool:
    """Whether an upload that is no game by itself is a new version of what the game imports."""
    same_script = work.program and work.files[work.program] == both.files.get(both.program)
    return bool(same_script and alone.program and _code(both) >= _code(alone) and not both.doubt)


def _attempts(uploads: list[Upload]) -> list[Upload]:
    """One upload for each attempt, oldest first."""
    attempts = []
    for _, group in groupby(sorted(uploads, key=_order), _order):
        parts = list(group)
        entries = [entry for part in parts for entry in part.entries]
        notes = [note for part in parts for note in part.notes]
        attempts.append(replace(parts[0], entries=entries, notes=notes))
    return attempts


def _order(upload: Upload) -> tuple[int, str]:
    return upload.version, upload.student.submitted


def _load(entries: list[Entry]) -> Submission:
    return assemble(Submission(""), gather(entries))


def _keys(work: Submission) -> list[str]:
    return [work.program, *work.modules] if work.program else []


def _code(work: Submission) -> frozenset[bytes]:
    return frozenset(normalised(work.files[key]) for key in _keys(work))


def _overlaid(old: list[Entry], new: list[Entry]) -> list[Entry]:
    """The new entries, and those of the old that they do not replace."""
    new = _opened(new)
    replaced = {_original(entry) for entry in new}
    return [entry for entry in _opened(old) if _original(entry) not in replaced] + new


def _opened(entries: list[Entry]) -> list[Entry]:
    """The entries, with its files in place of a folder that stands for a whole upload."""
    whole = [entry for entry in entries if isinstance(entry, Folder) and not entry.name]
    inside = [child for folder in whole for child in children_of(folder) or [folder]]
    return [entry for entry in entries if entry not in whole] + inside


def _original(entry: Entry) -> tuple[str, str]:
    return original_stem(entry.name), stem_and_suffix(entry.name)[1]


def _which(attempts: list[Upload], source: Upload) -> list[str]:
    if len(attempts) == 1:
        return []
    when = source.student.submitted[:16].replace("T", " ") or f"as Version {source.version}"
    if source is attempts[-1]:
        return [f"The newest of {len(attempts)} attempts counts, handed in {when}."]
    return [
        f"Of {len(attempts)} attempts, the one handed in {when} counts: "
        "the newest holds no new program that can be graded."
    ]
