"""Tells who handed in what from the names in a course system's download."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress

from grader.intake import limits
from grader.intake.clutter import without_paperwork
from grader.intake.entries import READ_ERRORS, Entry, File
from grader.intake.names import CANVAS_RENAME
from grader.intake.upload import Upload, unprefixed
from grader.submission import Identity

_Named = list[tuple[re.Match[str], Entry]]
_PAGE = "feedback.html"
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")

_CANVAS = re.compile(
    r"(?P<prefix>(?:(?P<anonymous>(?:LATE_)?anon)|(?P<name>.*?)(?:_LATE)?)"
    r"_(?P<id>(?(anonymous)[A-Za-z0-9]+|\d+)))"
    r"_(?:(?P<attachment>\d{1,20})_(?P<file>.+)|(?P<typed>(?:text|link)\.html))"
)
_MOODLE = re.compile(
    r"(?P<prefix>(?P<name>.*?)_(?P<id>\d+)_assignsubmission_[a-z]+)(?:_(?P<file>.*))?"
)
_BLACKBOARD = re.compile(
    r"(?P<prefix>.+?)_attempt_(?P<day>\d{4}-\d\d-\d\d)-(?P<time>\d\d-\d\d-\d\d)"
    r"(?:\.txt|_(?P<file>.+))"
)
_BRIGHTSPACE = re.compile(
    rf"(?P<prefix>(?P<id>\d+-\d+) - (?P<name>.+?) ?- (?P<month>{'|'.join(_MONTHS)})[a-z]*\.? "
    r"(?P<day>\d\d?), (?P<year>\d{4}) (?P<hour>\d\d?)[:_]?(?P<minute>\d\d)\s(?P<half>[AP]M))"
    r"(?: ?- ?(?P<file>.+))?"
)
_RECEIPT_NAME = re.compile(r"[^:\n]+: *(?P<name>.*) \((?P<username>[^()\n]+)\)")


def recognise(entries: list[Entry]) -> tuple[list[Upload], list[Entry]]:
    """The uploads of the system that named at least half of the entries, and the other entries."""
    for pattern, read in _SYSTEMS:
        matches = [(pattern.fullmatch(entry.name), entry) for entry in entries]
        named = [(match, entry) for match, entry in matches if match]
        others = without_paperwork(entry for match, entry in matches if not match)
        if len(named) >= len(others) and (uploads := list(read(named))):
            return uploads, others
    return [], entries


def _canvas(named: _Named) -> Iterator[Upload]:
    if len(named) > 1 and len({match.group("id", "attachment") for match, _ in named}) == 1:
        return  # a plain class named like lab_6_2025_surname.py: Canvas numbers every file anew
    newest_first = sorted(named, key=lambda pair: -int(pair[0]["attachment"] or 0))
    seen: dict[tuple[str, str], str] = {}
    for match, entry in newest_first:
        user, file = match["id"], match["file"] or match["typed"]
        late = "LATE" in match["prefix"].split("_")
        student = Identity(match["name"] or "", "canvas", user, late=late)
        if match["attachment"] and not match["anonymous"]:
            student.feedback_path = f"{match['prefix']}_{match['attachment']}_{_PAGE}"
        original = user, re.sub(rf"{CANVAS_RENAME}(?=\.\w+$)", "", file)
        if original in seen:
            note = f"{seen[original]} is the newest upload, and counts in place of {file}."
            yield Upload(user, user, student, [], [note])
        else:
            seen[original] = file
            yield Upload(user, user, student, [unprefixed(entry, file)])


def _moodle(named: _Named) -> Iterator[Upload]:
    for match, entry in named:
        page = f"{match['prefix']}_{_PAGE}" if match["file"] else f"{entry.name}/{_PAGE}"
        student = Identity(match["name"], "moodle", match["id"], feedback_path=page)
        yield Upload(match["id"], match["id"], student, [unprefixed(entry, match["file"])])


def _blackboard(named: _Named) -> Iterator[Upload]:
    receipts = {match["prefix"]: _receipt(entry) for match, entry in named if not match["file"]}
    for match, entry in named:
        prefix = match["prefix"]
        name, username = receipts.get(prefix, ("", ""))
        # Only the receipt shows where the assignment's name ends and a username with _ begins.
        if not prefix.endswith(f"_{username}"):
            username = prefix.rpartition("_")[2]
        submitted = f"{match['day']}T{match['time'].replace('-', ':')}"
        student = Identity(name, "blackboard", username, submitted=submitted)
        entries = [unprefixed(entry, match["file"])] if match["file"] else []
        yield Upload(prefix, username, student, entries)


def _receipt(entry: Entry) -> tuple[str, str]:
    """The student's name and username, from the first line of a Blackboard receipt."""
    if isinstance(entry, File):
        with suppress(*READ_ERRORS), entry.open() as stream:
            if found := _RECEIPT_NAME.match(stream.read(limits.KB).decode("utf-8", "replace")):
                return found["name"], found["username"]
    return "", ""


def _brightspace(named: _Named) -> Iterator[Upload]:
    for match, entry in named:
        month = _MONTHS.index(match["month"]) + 1
        hour = int(match["hour"]) % 12 + (12 if match["half"] == "PM" else 0)
        day = f"{match['year']}-{month:02}-{int(match['day']):02}"
        student = Identity(match["name"], "brightspace", match["id"])
        student.submitted = f"{day}T{hour:02}:{match['minute']}:00"
        student.feedback_path = f"{match['prefix']}{' - ' if match['file'] else '/'}{_PAGE}"
        yield Upload(match["id"], match["id"], student, [unprefixed(entry, match["file"])])


# Canvas comes last, since its names are the least distinctive.
_SYSTEMS: list[tuple[re.Pattern[str], Callable[[_Named], Iterator[Upload]]]] = [
    (_MOODLE, _moodle),
    (_BRIGHTSPACE, _brightspace),
    (_BLACKBOARD, _blackboard),
    (_CANVAS, _canvas),
]
