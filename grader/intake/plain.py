"""A class that no course system named: an entry a student, and the files that go with it."""

import re
from collections import Counter, defaultdict

from grader.intake.entries import Entry, Folder
from grader.intake.names import original_stem, stem_and_suffix
from grader.intake.upload import Download, Upload, plain_id, unprefixed
from grader.submission import Identity

_PARTS_OF_A_PROGRAM = {
    *("blackjack", "main", "game", "classes", "card", "cards", "deck", "hand"),
    *("reflection", "src", "tests"),
}
_SIGNED = re.compile(r"(?P<file>.+?) - (?P<name>(?!copy\b).+)", re.IGNORECASE)


def is_class(entries: list[Entry]) -> bool:
    """Whether a lone folder's entries are many students' work, and not the parts of one's."""
    works = Counter(original_stem(each.name) for each in entries if _is_work(each))
    parts = _PARTS_OF_A_PROGRAM & {original_stem(each.name) for each in entries}
    # Downloads into one folder become blackjack.py, blackjack(1).py and so on.
    numbered = Counter(
        (original_stem(each.name), stem_and_suffix(each.name)[1])
        for each in entries
        if _is_work(each) and not isinstance(each, Folder)
    )
    repeated = sum(count for count in numbered.values() if count > 1)
    return works.total() > 1 and (not parts or 2 * repeated >= works.total())


def read(entries: list[Entry], download: Download) -> list[Upload]:
    """One upload a student. A reflection that belongs to nobody is noted as passed over."""
    signed, entries = _signed(entries)
    loose = [each for each in entries if _is_reflection(each)]
    entries = [each for each in entries if not _is_reflection(each)]
    ids = [each.name if isinstance(each, Folder) else plain_id(each.name) for each in entries]
    times = Counter(ids)  # entries whose ids would clash keep their endings
    uploads = signed + [
        Upload(f"/{n}", id if times[id] == 1 else entry.name, Identity(), [unprefixed(entry, None)])
        for n, (id, entry) in enumerate(zip(ids, entries, strict=True))
    ]
    by_words = defaultdict(list)
    for upload in uploads:
        by_words[_words(upload.student.name or upload.id)].append(upload)
    for reflection in loose:
        words = _words(stem_and_suffix(reflection.name)[0])
        if words and len(by_words[words]) == 1:
            by_words[words][0].entries.append(reflection)
        else:
            download.passed_over.append(reflection.name)
    return uploads


def _signed(entries: list[Entry]) -> tuple[list[Upload], list[Entry]]:
    """The uploads named `<file> - <student>.py`, as forms and shared drives do, and the rest."""
    by_name: dict[str, list[tuple[Entry, str]]] = defaultdict(list)
    for entry in entries:
        stem, suffix = stem_and_suffix(entry.name)
        if not isinstance(entry, Folder) and (found := _SIGNED.fullmatch(stem)):
            by_name[found["name"]].append((entry, found["file"] + suffix))
    uploads, taken = [], set()
    for name, files in by_name.items():
        works = [entry for entry, _ in files if _is_work(entry)]
        # In `<student> - blackjack.py` the same end is on everyone's file.
        if works and any(original_stem(own) in _PARTS_OF_A_PROGRAM for _, own in files):
            if not _words(name):
                continue
            id = plain_id(works[0].name) if len(works) == 1 else name
            uploads.append(Upload(name, id, Identity(name), [unprefixed(*each) for each in files]))
            taken |= {entry.name for entry, _ in files}
    return uploads, [entry for entry in entries if entry.name not in taken]


def _is_work(entry: Entry) -> bool:
    return isinstance(entry, Folder) or plain_id(entry.name) != entry.name


def _is_reflection(entry: Entry) -> bool:
    return not _is_work(entry) and "reflect" in entry.name.lower()


def _words(name: str) -> frozenset[str]:
    """The words of a file's name that may be its owner's."""
    words = re.findall(r"[^\W_]+", re.sub(r"\(\d+\)", "", name.casefold()))
    return frozenset(words) - _PARTS_OF_A_PROGRAM
