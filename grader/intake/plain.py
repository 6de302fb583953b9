"""A class that no course system named: an entry a student, and the files that go with it."""

import re
from collections import Counter, defaultdict

from grader.intake import limits
from grader.intake.clutter import without_clutter
from grader.intake.contents import Contents, gather
from grader.intake.data import quoted_parts
from grader.intake.entries import Entry, Folder
from grader.intake.file_names import (
    kind_of_file,
    original_name,
    original_stem,
    printable,
    stem_and_suffix,
    suffix_of,
)
from grader.intake.reflection import is_named_as_reflection
from grader.intake.scripts import Script, ranked
from grader.intake.upload import Download, Upload, plain_id, unprefixed
from grader.lab.interface import CLASSES
from grader.submission import Identity

# Names that say what a file is, and not whose.
_PARTS_OF_A_PROGRAM = {
    *("blackjack", "main", "game", "classes", "cards", *CLASSES),
    *("reflection", "answers", "src", "tests"),
}
_MOST_PARTS = 20  # at the top of one student's work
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


def as_one_student(entries: list[Entry]) -> Upload | None:
    """The one upload that these entries are, if they are a program and its parts, and no class.

    The site's download, blackjack.py beside the cards.py that it imports, is one.
    """
    visible = without_clutter(entries)
    works = [each for each in visible if _is_work(each)]
    if not works or not 1 < len(visible) <= _MOST_PARTS:
        return None
    if len({original_name(each.name) for each in works}) < len(works):
        return None  # blackjack.py and blackjack(1).py
    # Only a program that lies at the top can have the rest as its parts.
    if not any(suffix_of(each.name) in (".py", ".ipynb") for each in works):
        return None
    contents = gather(entries)
    try:
        scripts = ranked(contents.code, list(contents.code))
    except limits.Refused:
        return None
    if not scripts or "/" in scripts[0].key:
        return None
    program = contents.code[scripts[0].key]
    if len(works) == 1 and not _is_named_as_a_part(program.shown):
        return None  # it is named for its student, like any other in a class
    parts = _parts_of(scripts, contents)
    if all(_belongs(each, parts) for each in visible):
        return Upload("", plain_id(program.shown), Identity(), entries)
    return None


def _parts_of(scripts: list[Script], contents: Contents) -> set[str]:
    """The top-level names, in lower case, of the likeliest program and of what goes with it."""
    best = scripts[0]

    def top_name(key: str) -> str:
        return contents.code[key].shown.partition("/")[0].casefold()

    parts = {top_name(key) for key in best.needs.values()}
    for outline in best.outlines:
        parts |= quoted_parts(outline.text)
    others = set()
    for script in scripts[1:]:
        if script.key in best.needs.values() or _goes_with(script, best):
            parts.add(top_name(script.key))
        else:
            others.add(top_name(script.key))
    return parts - others


def _goes_with(script: Script, best: Script) -> bool:
    """A test of the program, or a file such as cards.py that blackjack.py no longer imports."""
    if script.is_helper or script.uses(best):
        return True
    are_both_parts = _is_named_as_a_part(script.key) and _is_named_as_a_part(best.key)
    return are_both_parts and not script.plays and not script.is_rival_of(best)


def _belongs(entry: Entry, parts: set[str]) -> bool:
    """Whether an entry goes with a program, and cannot be another student's upload."""
    if printable(entry.name).casefold() in parts:
        return True
    if _is_work(entry):
        return False
    return _is_reflection(entry) or not kind_of_file(entry.name)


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
