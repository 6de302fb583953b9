"""Tells who handed in what from the names in a course system's download."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime

from grader.intake import canvas, limits
from grader.intake.clutter import without_paperwork
from grader.intake.entries import READ_ERRORS, Entry, File
from grader.intake.upload import FEEDBACK_PAGE, Named, Upload, unprefixed
from grader.submission import Identity

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?:{'|'.join(_MONTHS)})[a-z]*\.?"

# Students who are in no group hand in together, under a name with no id.
_MOODLE = re.compile(
    r"(?P<prefix>(?P<name>.*?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+)(?:_(?P<file>.*))?"
)
_BLACKBOARD = re.compile(
    r"(?P<prefix>.+?)_attempt_(?P<day>\d{4}-\d\d-\d\d)-(?P<time>\d\d-\d\d-\d\d)"
    r"(?:\.txt|_(?P<file>.+))"
)
_BRIGHTSPACE = re.compile(
    r"(?P<prefix>(?P<id>\d+-\d+) - (?:(?P<school_id>[^\s\d]*\d\S*|[a-z._@-]+) - )?(?P<name>.+?) ?- "
    rf"(?P<date>(?i:{_MONTH} \d\d?|\d\d? {_MONTH})),? (?P<year>\d{{4}}),? "
    r"(?P<hour>\d\d?)[:_.]?(?P<minute>\d\d)(?:\s?(?P<half>[AaPp])\.?[Mm]\.?)?)"
    r"(?: ?- ?(?P<file>.+))?"
)
_RECEIPT_NAME = re.compile(r"[^:\n]+: *(?P<name>.*) \((?P<username>[^()\n]+)\)")


def recognise(entries: list[Entry]) -> tuple[list[Upload], list[Entry]]:
    """The uploads of the system that named at least half of the entries, and the other entries."""
    for pattern, read in _SYSTEMS:
        named: Named = []
        others = []
        for entry in entries:
            match = pattern.fullmatch(entry.name)
            if match:
                named.append((match, entry))
            else:
                others.append(entry)
        if len(named) >= len(without_paperwork(others)):
            uploads = list(read(named))
            if uploads:
                return uploads, others
    return [], entries


def _moodle(named: Named) -> Iterator[Upload]:
    for match, entry in named:
        if match["file"]:  # a flat download, with no folder for each student
            page = f"{match['prefix']}_{FEEDBACK_PAGE}"
        else:
            page = f"{entry.name}/{FEEDBACK_PAGE}"
        student = Identity(match["name"], "moodle", match["id"] or "", feedback_path=page)
        id = match["id"] or match["name"]
        yield Upload(id, id, student, [unprefixed(entry, match["file"])])


def _blackboard(named: Named) -> Iterator[Upload]:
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
    start = b""
    if isinstance(entry, File):
        with suppress(*READ_ERRORS), entry.open() as stream:
            start = stream.read(limits.KB)
    found = _RECEIPT_NAME.match(start.decode("utf-8", "replace"))
    return (found["name"], found["username"]) if found else ("", "")


def _brightspace(named: Named) -> Iterator[Upload]:
    for match, entry in named:
        student = Identity(match["name"], "brightspace", match["id"])
        student.school_id = match["school_id"] or ""
        student.submitted = _brightspace_time(match)
        separator = " - " if match["file"] else "/"
        student.feedback_path = match["prefix"] + separator + FEEDBACK_PAGE
        yield Upload(match["id"], match["id"], student, [unprefixed(entry, match["file"])])


def _brightspace_time(match: re.Match[str]) -> str:
    day, month = sorted(match["date"].lower().split())  # "Mar 1" or "1 March": digits sort first
    hour = int(match["hour"])
    if match["half"]:
        hour = hour % 12 + (12 if match["half"] in "Pp" else 0)
    date = int(match["year"]), _MONTHS.index(month[:3]) + 1, int(day)
    try:
        return datetime(*date, hour, int(match["minute"])).isoformat()
    except ValueError:
        return ""  # someone has edited the name


# Canvas comes last, since its names are the least distinctive.
_SYSTEMS: list[tuple[re.Pattern[str], Callable[[Named], Iterator[Upload]]]] = [
    (_MOODLE, _moodle),
    (_BRIGHTSPACE, _brightspace),
    (_BLACKBOARD, _blackboard),
    (canvas.NAME, canvas.read),
]
