"""Follows one student's uploads in order, and finds the work as it stood after each attempt."""

import posixpath
import re
from dataclasses import replace
from enum import IntEnum
from itertools import groupby

from grader.intake import limits
from grader.intake.assembly import assemble
from grader.intake.contents import Code, Contents, gather
from grader.intake.file_names import is_python, printable
from grader.intake.joining import updated, with_what_it_lacks, without_wrapping
from grader.intake.outline import normalised
from grader.intake.reflection import is_named_as_reflection
from grader.intake.scripts import ranked
from grader.intake.upload import Upload
from grader.submission import Submission

_OPENS_FILES = re.compile(rb"\b(?:open|read_text|read_bytes)\b")
_Substance = frozenset[bytes]


class Likeness(IntEnum):
    """How like the lab's program some work is. Less like it never takes the place of more."""

    NO_PROGRAM = 0
    SOMETHING_ELSE = 1  # a test, another lab, an empty file or the starter
    PART = 2  # the classes alone, or a window
    GAME = 3


def likeness(work: Submission) -> Likeness:
    """Judge a submission's program, with its modules."""
    if not work.program:
        return Likeness.NO_PROGRAM
    code = {key: Code(key, work.files[key]) for key in (work.program, *work.modules)}
    try:
        (script,) = ranked(code, [work.program])
    except limits.Refused:
        return Likeness.SOMETHING_ELSE
    own = [each for each in script.outlines if not each.is_the_starter]
    if script.is_helper or not any(each.about_blackjack for each in own):
        return Likeness.SOMETHING_ELSE
    if script.opens_a_window or not any(each.asks for each in own):
        return Likeness.PART
    return Likeness.GAME


def newest_work(uploads: list[Upload]) -> Submission:
    """The newest program among one student's uploads. Its `other_attempts` has the rest."""
    attempts = _attempts(uploads)
    labels = [_label(attempt) for attempt in attempts]
    contents = [gather(attempt.entries) for attempt in attempts]
    if len(attempts) == 1:
        work = _as_of(attempts[0], assemble(Submission(""), contents[0]))
        return replace(work, attempt_labels=labels)

    history = _History()
    handed_in = []
    for attempt, label, brought in zip(attempts, labels, contents, strict=True):
        history.add(attempt, without_wrapping(brought))
        handed_in += [replace(file, attempt=label) for file in brought.handed_in]
    return replace(history.newest(), attempt_labels=labels, handed_in=handed_in)


class _History:
    """The different works that a student has had, and the one that stands."""

    def __init__(self) -> None:
        self._works: dict[_Substance, Submission] = {}
        self._standing = Submission("")
        self._held = Contents()  # what the standing work is made from

    def add(self, attempt: Upload, brought: Contents) -> None:
        """An attempt either brings a program of its own, or adds to the one that stands."""
        fresh = with_what_it_lacks(brought, self._held)
        new_work = assemble(Submission(""), fresh)
        if not self._standing.program:
            self._stand(attempt, new_work, fresh)
            return
        programs = [each.handed_in_as for each in (self._standing, *self._standing.rivals)]
        keys = [self._held.key_of(name) for name in programs]
        joined = updated(self._held, brought, keep=keys)
        old_work = assemble(Submission(""), joined, keys)

        is_a_module = _is_a_module_of(new_work, old_work)
        if not is_a_module and likeness(new_work) >= likeness(self._standing):
            self._stand(attempt, new_work, fresh)
            return
        if old_work.program:  # unless together they are past a limit
            self._stand(attempt, old_work, joined)
        if not is_a_module and likeness(new_work) is Likeness.PART:
            self._record(attempt, new_work)  # good classes alone may earn more than a bad game

    def newest(self) -> Submission:
        """The work that stands, with the others that have a program."""
        newest = self._works[_substance(self._standing)]
        others = [each for each in self._works.values() if each is not newest and each.program]
        written = self._standing
        work = replace(newest, reflection=written.reflection, other_attempts=others)
        return replace(work, reflection_file=written.reflection_file)

    def _stand(self, attempt: Upload, work: Submission, contents: Contents) -> None:
        self._standing, self._held = work, contents
        self._record(attempt, work)

    def _record(self, attempt: Upload, work: Submission) -> None:
        """Work that comes again, unchanged, keeps the time at which it first came."""
        work = _as_of(attempt, work)
        substance = _substance(work)
        first = self._works.get(substance)
        if first:
            work = replace(work, student=first.student, attempt=first.attempt)
        self._works[substance] = work


def _is_a_module_of(new_work: Submission, old_work: Submission) -> bool:
    """As when cards.py comes by itself, after the game that imports it."""
    modules = [old_work.files[key] for key in old_work.modules]
    return bool(new_work.program) and new_work.files[new_work.program] in modules


def _substance(work: Submission) -> _Substance:
    """What can change the mark: the code, and the data if the code opens files."""
    found = set()
    for each in (work, *work.rivals):
        if each.program:
            found |= {normalised(each.files[key]) for key in (each.program, *each.modules)}
    if any(map(_OPENS_FILES.search, found)):
        for key, content in work.files.items():
            if not is_python(key) and not is_named_as_reflection(key):
                found.add(posixpath.basename(key).encode() + b"\0" + content)
    return frozenset(found)


def _attempts(uploads: list[Upload]) -> list[Upload]:
    """One upload for each attempt, oldest first."""
    attempts = []
    for _, group in groupby(sorted(uploads, key=_order), _order):
        parts = list(group)
        whole = replace(parts[0], entries=[], notes=[])
        for part in parts:
            whole.entries += part.entries
            whole.notes += part.notes
        attempts.append(whole)
    return attempts


def _order(upload: Upload) -> tuple[int, str]:
    return upload.version, upload.student.submitted


def _label(attempt: Upload) -> str:
    """Stored decisions name an attempt by this."""
    return attempt.student.submitted[:19] or f"Version {attempt.version}"


def _as_of(attempt: Upload, work: Submission) -> Submission:
    """The work with the name, the time and the notes of the attempt that brought it."""
    student = replace(attempt.student)
    for detail in ("name", "system_id", "email", "school_id", "feedback_path"):
        setattr(student, detail, printable(getattr(student, detail)))
    notes = [printable(note) for note in attempt.notes]
    rivals = [replace(rival, notes=notes + rival.notes) for rival in work.rivals]
    work = replace(work, id=printable(attempt.id), student=student, attempt=_label(attempt))
    return replace(work, notes=notes + work.notes, rivals=rivals)
