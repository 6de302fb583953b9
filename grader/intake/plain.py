"""A class that no course system named: an entry a student, and the files that go with it."""

import re
from collections import Counter, defaultdict

from grader.intake.entries import Entry, Folder
from grader.intake.file_names import original_name, original_stem, stem_and_suffix
from grader.intake.reflection import is_named_as_reflection
from grader.intake.upload import Download, Upload, plain_id, unprefixed
from grader.lab.interface import CLASSES
from grader.submission import Identity

# Names that say what a file is, and not whose.
_PARTS_OF_A_PROGRAM = {
    *("blackjack", "main", "game", "classes", "cards", *CLASSES),
    *("reflection", "answers", "src", "tests"),
}
_SIGNED = re.compile(r"(?P<file>.+?) - (?P<name>(?!copy\b).+)", re.IGNORECASE)


def is_class(entries: list[Entry]) -> bool:
    """Whether a lone folder's entries are many students' work, and not the parts of one's."""
    works = [each for each in entries if _is_work(each)]
    if len(works) < 2:
        return False
    if not any(_is_named_as_a_part(each.name) for each in entries):
        return True
    # Downloads into one folder become blackjack.py, blackjack(1).py and so on.
    names = Counter(original_name(each.name) for each in works if not isinstance(each, Folder))
    repeated = sum(count for count in names.values() if count > 1)
    return 2 * repeated >= len(works)


def read(entries: list[Entry], download: Download) -> list[Upload]:
    """One upload a student. A reflection that belongs to nobody is noted as passed over."""
    uploads, entries = _signed(entries)
    reflections = [each for each in entries if _is_reflection(each)]
    entries = [each for each in entries if not _is_reflection(each)]
    uses = Counter(map(_id_of, entries))
    for number, entry in enumerate(entries):
        # Entries whose ids would clash keep their endings.
        id = _id_of(entry) if uses[_id_of(entry)] == 1 else entry.name
        uploads.append(Upload(f"/{number}", id, Identity(), [unprefixed(entry, None)]))
    _join_reflections(uploads, reflections, download)
    return uploads


def _join_reflections(uploads: list[Upload], reflections: list[Entry], download: Download) -> None:
    """Give `REFLECTION - <name>.md` to the one student whose upload bears that name."""
    by_words = defaultdict(list)
    for upload in uploads:
        by_words[_owners_words(upload.student.name or upload.id)].append(upload)
    for reflection in reflections:
        words = _owners_words(stem_and_suffix(reflection.name)[0])
        if words and len(by_words[words]) == 1:
            by_words[words][0].entries.append(reflection)
        else:
            download.passed_over.append(reflection.name)


def _signed(entries: list[Entry]) -> tuple[list[Upload], list[Entry]]:
    """The uploads named `<file> - <student>.py`, as forms and shared drives do, and the rest."""
    by_student: dict[str, list[tuple[Entry, str]]] = defaultdict(list)
    for entry in entries:
        stem, suffix = stem_and_suffix(entry.name)
        found = _SIGNED.fullmatch(stem)
        if found and not isinstance(entry, Folder):
            by_student[found["name"]].append((entry, found["file"] + suffix))
    uploads = []
    taken: set[str] = set()
    for name, files in by_student.items():
        works = [entry for entry, _ in files if _is_work(entry)]
        # In `<student> - blackjack.py` the two parts are the other way round.
        is_in_order = any(_is_named_as_a_part(own_name) for _, own_name in files)
        if works and is_in_order and _owners_words(name):
            id = plain_id(works[0].name) if len(works) == 1 else name
            uploads.append(Upload(name, id, Identity(name), [unprefixed(*each) for each in files]))
            taken |= {entry.name for entry, _ in files}
    return uploads, [entry for entry in entries if entry.name not in taken]


def _id_of(entry: Entry) -> str:
    return entry.name if isinstance(entry, Folder) else plain_id(entry.name)


def _is_work(entry: Entry) -> bool:
    return isinstance(entry, Folder) or plain_id(entry.name) != entry.name


def _is_named_as_a_part(name: str) -> bool:
    return original_stem(name) in _PARTS_OF_A_PROGRAM


def _is_reflection(entry: Entry) -> bool:
    return not _is_work(entry) and is_named_as_reflection(entry.name)


def _owners_words(name: str) -> frozenset[str]:
    """The words of a file's name that may be its owner's."""
    words = re.findall(r"[^\W_]+", re.sub(r"\(\d+\)", "", name.casefold()))
    return frozenset(words) - _PARTS_OF_A_PROGRAM
