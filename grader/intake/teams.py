"""Reads Microsoft Teams' library: Submitted files/<name>/<assignment>/Version <n>/<file>."""

import re
from collections import defaultdict
from collections.abc import Callable
from itertools import chain

from grader.errors import InputError
from grader.intake.attempts import Likeness, likeness, newest_work
from grader.intake.clutter import without_clutter
from grader.intake.entries import Entry, Folder, children_of
from grader.intake.file_names import printable
from grader.intake.upload import Download, Upload, unprefixed
from grader.submission import Identity

_Answers = dict[str, list[Upload]]  # to one assignment, by student
_SUBMITTED = "submitted files"
_VERSION = re.compile(r"version (\d{1,6})", re.IGNORECASE)


def is_library(entries: list[Entry]) -> bool:
    """Whether this is the library, or its folder of students."""
    return is_named_library(entries) or _are_mostly(_is_student, entries)


def is_named_library(entries: list[Entry]) -> bool:
    """Whether the library is here, by its folder's name or the full depth of its versions."""
    return any(map(_is_submitted, entries)) or _are_mostly(_holds_assignments, entries)


def read(entries: list[Entry], assignment: str, download: Download) -> list[Upload]:
    """The versions of one assignment. All else is noted as passed over."""
    submitted = next(filter(_is_submitted, entries), None)
    if submitted:
        download.passed_over += [entry.name for entry in entries if entry is not submitted]
        entries = download.sift(children_of(submitted))
    by_title = _by_title(entries, download)
    title = _choose(by_title, assignment)
    download.passed_over += [each.name for each in entries if each.name not in by_title[title]]
    download.passed_over += [f'the assignment "{other}"' for other in by_title if other != title]
    if title:
        download.notes.append(f'Teams: the assignment "{printable(title)}" was graded.')
    return list(chain.from_iterable(by_title[title].values()))


def _by_title(students: list[Entry], download: Download) -> dict[str, _Answers]:
    """Each assignment's uploads. Versions that lie right under a student's name have no title."""
    by_title: dict[str, _Answers] = defaultdict(dict)
    for student in students:
        if _has_versions(student):
            by_title[""][student.name] = _versions(student.name, student)
            continue
        for work in without_clutter(children_of(student)):
            if isinstance(work, Folder):
                by_title[work.name][student.name] = _versions(student.name, work)
            else:
                download.passed_over.append(f"{student.name}/{work.name}")
    return by_title


def _are_mostly(is_so: Callable[[Entry], bool], entries: list[Entry]) -> bool:
    return 2 * sum(map(is_so, entries)) > len(entries)


def _is_submitted(entry: Entry) -> bool:
    return isinstance(entry, Folder) and entry.name.casefold() == _SUBMITTED


def _is_student(entry: Entry) -> bool:
    return _has_versions(entry) or _holds_assignments(entry)


def _holds_assignments(entry: Entry) -> bool:
    return any(map(_has_versions, children_of(entry)))


def _has_versions(entry: Entry) -> bool:
    inside = without_clutter(children_of(entry))
    return bool(inside) and all(_number(each) for each in inside)


def _number(entry: Entry) -> int:
    found = _VERSION.fullmatch(entry.name) if isinstance(entry, Folder) else None
    return int(found[1]) if found else 0


def _versions(name: str, work: Entry) -> list[Upload]:
    """An upload for each version. Files that lie beside the versions come before them."""
    uploads = []
    for entry in without_clutter(children_of(work)) or [work]:
        entries = [unprefixed(entry, None) if _number(entry) else entry]
        uploads.append(Upload(name, name, Identity(name, "teams"), entries, [], _number(entry)))
    return uploads


def _choose(by_title: dict[str, _Answers], wanted: str) -> str:
    """The assignment that is asked for, named for the game, or mostly answered with one."""
    titles = list(by_title)
    if wanted:
        meant = [title for title in titles if title.casefold() == wanted.strip().casefold()]
    elif len(titles) == 1:
        meant = titles
    else:
        named = [title for title in titles if re.search("black ?jack", title, re.IGNORECASE)]
        meant = [title for title in titles if _mostly_games(by_title[title])]
        meant = [title for title in meant if title in named] or meant
    if len(meant) == 1:
        return meant[0]
    choices = ", ".join(f'"{title}"' for title in sorted(titles)) or "none: the library is empty"
    raise InputError(f"Choose the Teams assignment with --assignment NAME from: {choices}.")


def _mostly_games(answers: _Answers) -> bool:
    games = sum(likeness(newest_work(each)) >= Likeness.PART for each in answers.values())
    return 2 * games >= len(answers)
