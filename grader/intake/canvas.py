"""Reads the names in a Canvas download: <name>[_LATE]_<user>_<attachment>_<file>."""

import re
from collections import defaultdict
from collections.abc import Iterator
from statistics import median

from grader.intake.entries import Entry
from grader.intake.file_names import CANVAS_RENAME, WORK_ENDINGS, suffix_of
from grader.intake.upload import FEEDBACK_PAGE, Named, Upload, unprefixed
from grader.submission import Identity

NAME = re.compile(
    r"(?P<prefix>(?:(?P<anonymous>(?:LATE_)?anon)|(?P<name>.*?)(?:_LATE)?)"
    r"_(?P<id>(?(anonymous)[A-Za-z0-9]+|\d+)))"
    r"_(?:(?P<attachment>\d{1,20})_(?P<file>.+)|(?P<typed>(?:text|link)\.html))"
)
GROUP_NAME = re.compile(r"(?i)(?<![a-z])(?:team|group|grupo|gruppe|pair)")
_RENAME = re.compile(rf"{CANVAS_RENAME}(?=\.\w+$)")
_AFTER_THE_NUMBERS = 10  # where Canvas goes on with random letters


def read(named: Named) -> Iterator[Upload]:
    """One upload for each file, unless these names only look like Canvas's."""
    named = _with_true_numbers(named)
    if _is_a_plain_class(named):
        return
    by_user: dict[str, Named] = defaultdict(list)
    for match, entry in sorted(named, key=lambda pair: -int(pair[0]["attachment"] or 0)):
        by_user[match["id"]].append((match, entry))
    for user, files in by_user.items():
        names = [match["file"] or match["typed"] for match, _ in files]
        for (match, entry), name, version in zip(files, names, _versions(names), strict=True):
            student = _identity(match, entry)
            yield Upload(user, user, student, [unprefixed(entry, name)], version=version)


def _versions(names: list[str]) -> list[int]:
    """Number one student's files, which come newest first. A file's first upload is version 1."""
    uploads_of_a_file: list[list[int]] = []
    for index, name in enumerate(names):
        for uploads in uploads_of_a_file:
            if _may_be_uploaded_again(name, names[uploads[-1]]):
                uploads.append(index)
                break
        else:
            uploads_of_a_file.append([index])
    newest = max(map(len, uploads_of_a_file))
    versions = [1] * len(names)
    for uploads in uploads_of_a_file:
        for age, index in enumerate(uploads[:-1]):
            versions[index] = newest - age
    return versions


def _may_be_uploaded_again(older: str, newer: str) -> bool:
    """Canvas renames a second lab.py to lab-1.py, and counts up. So lab-5.py is no new lab-6.py."""
    original = _RENAME.sub("", older)
    if original != _RENAME.sub("", newer) or _count_in(newer) < _count_in(older):
        return False
    # level-1.txt and level-2.txt are two files.
    return older == original or suffix_of(older) in WORK_ENDINGS


def _count_in(name: str) -> int:
    rename = _RENAME.search(name)
    if not rename:
        return 0
    number = rename[0].removeprefix("-")
    return int(number) if len(number) == 1 else _AFTER_THE_NUMBERS


def _is_a_plain_class(named: Named) -> bool:
    """As in lab_6_2025_surname.py. Canvas would have numbered every file anew."""
    numbers = {match.group("id", "attachment") for match, _ in named}
    return len(named) > 1 and len(numbers) == 1


def _identity(match: re.Match[str], entry: Entry) -> Identity:
    name = "" if match["anonymous"] else entry.name[: match.end("name")]
    prefix = entry.name[: match.end("prefix")]
    student = Identity(name, "canvas", match["id"], late="LATE" in prefix.split("_"))
    if match["attachment"] and not match["anonymous"]:
        # Canvas takes the first two numbers between underscores for the ids.
        prefix = re.sub(r"_(?=\d)", "", name) + prefix[len(name) :]
        student.feedback_path = f"{prefix}_{match['attachment']}_{FEEDBACK_PAGE}"
    return student


def _with_true_numbers(named: Named) -> Named:
    """Settle which numbers are the ids. In team_3_4101_9001_a.py, 3 is the group's number."""
    splits = [(_ways_to_split(match), entry) for match, entry in named]
    certain = []
    for matches, _ in splits:
        if len(matches) == 1 and matches[0]["file"]:
            certain.append(int(matches[0]["attachment"]))
    usual = median(certain) if certain else 0
    return [(_likeliest(matches, usual), entry) for matches, entry in splits]


def _ways_to_split(match: re.Match[str]) -> list[re.Match[str]]:
    matches = [match]
    while not match["anonymous"] and (len(match["id"]) <= 3 or GROUP_NAME.match(match.string)):
        following = NAME.fullmatch(match.string, match.end("id"))
        if not following or following["name"] or len(following["id"]) < len(match["id"]):
            break
        match = following
        matches.append(match)
    return matches


def _likeliest(matches: list[re.Match[str]], usual: float) -> re.Match[str]:
    """Files are numbered as they come, so the true number is near the class's `usual` one."""
    if usual:
        return min(matches, key=lambda each: abs(int(each["attachment"] or usual) - usual))
    first = matches[0]
    is_a_groups_number = len(first["id"]) < 3 or GROUP_NAME.match(first.string)
    return matches[1] if len(matches) > 1 and is_a_groups_number else first
