"""Tells who handed in what from the names in a course system's download."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from statistics import median

from grader.intake import limits
from grader.intake.clutter import without_paperwork
from grader.intake.entries import READ_ERRORS, Entry, File
from grader.intake.names import CANVAS_RENAME, is_python
from grader.intake.upload import Upload, unprefixed
from grader.submission import Identity

_Named = list[tuple[re.Match[str], Entry]]
_PAGE = "feedback.html"
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?:{'|'.join(_MONTHS)})[a-z]*\.?"

_CANVAS = re.compile(
    r"(?P<prefix>(?:(?P<anonymous>(?:LATE_)?anon)|(?P<name>.*?)(?:_LATE)?)"
    r"_(?P<id>(?(anonymous)[A-Za-z0-9]+|\d+)))"
    r"_(?:(?P<attachment>\d{1,20})_(?P<file>.+)|(?P<typed>(?:text|link)\.html))"
)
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
GROUP_NAME = re.compile(r"(?i)(?<![a-z])(?:team|group|grupo|gruppe|pair)")
_RECEIPT_NAME = re.compile(r"[^:\n]+: *(?P<name>.*) \((?P<username>[^()\n]+)\)")


def recognise(entries: list[Entry]) -> tuple[list[Upload], list[Entry]]:
    """The uploads of the system that named at least half of the entries, and the other entries."""
    for pattern, read in _SYSTEMS:
        matches = [(pattern.fullmatch(entry.name), entry) for entry in entries]
        named = [(match, entry) for match, entry in matches if match]
        others = [entry for match, entry in matches if not match]
        if len(named) >= len(without_paperwork(others)) and (uploads := list(read(named))):
            return uploads, others
    return [], entries


def _canvas(named: _Named) -> Iterator[Upload]:
    readings = [(_canvas_readings(match), entry) for match, entry in named]
    sure = [int(each[0]["attachment"]) for each, _ in readings if not each[1:] and each[0]["file"]]
    usual = median(sure) if sure else 0
    named = [(_likeliest(each, usual), entry) for each, entry in readings]
    if len(named) > 1 and len({match.group("id", "attachment") for match, _ in named}) == 1:
        return  # a plain class named like lab_6_2025_surname.py: Canvas numbers every file anew
    newest_first = sorted(named, key=lambda pair: -int(pair[0]["attachment"] or 0))
    seen: dict[tuple[str, str], str] = {}
    for match, entry in newest_first:
        user, file = match["id"], match["file"] or match["typed"]
        name = "" if match["anonymous"] else entry.name[: match.end("name")]
        prefix = entry.name[: match.end("prefix")]
        student = Identity(name, "canvas", user, late="LATE" in prefix.split("_"))
        if match["attachment"] and not match["anonymous"]:
            # Canvas takes the first two numbers between underscores for the ids.
            prefix = re.sub(r"_(?=\d)", "", name) + prefix[len(name) :]
            student.feedback_path = f"{prefix}_{match['attachment']}_{_PAGE}"
        original = re.sub(rf"{CANVAS_RENAME}(?=\.\w+$)", "", file)
        # level-1.txt and level-2.txt are two files.
        if (user, original) in seen and (is_python(file) or file == original):
            note = f"{seen[user, original]} is the newest upload, and counts in place of {file}."
            yield Upload(user, user, student, [], [note])
        else:
            seen.setdefault((user, original), file)
            yield Upload(user, user, student, [unprefixed(entry, file)])


def _canvas_readings(match: re.Match[str]) -> list[re.Match[str]]:
    """The ways to read a name. In team_3_4101_9001_a.py, 3 may be the group's number."""
    readings = [match]
    while not match["anonymous"] and (len(match["id"]) <= 3 or GROUP_NAME.match(match.string)):
        following = _CANVAS.fullmatch(match.string, match.end("id"))
        if not following or following["name"] or len(following["id"]) < len(match["id"]):
            break
        readings.append(match := following)
    return readings


def _likeliest(readings: list[re.Match[str]], usual: float) -> re.Match[str]:
    """Files are numbered as they come, so the true number is near those of the class."""
    if usual:
        return min(readings, key=lambda each: abs(int(each["attachment"] or usual) - usual))
    first = readings[0]
    numbered = len(first["id"]) < 3 or GROUP_NAME.match(first.string)
    return readings[1] if readings[1:] and numbered else first


def _moodle(named: _Named) -> Iterator[Upload]:
    for match, entry in named:
        page = f"{match['prefix']}_{_PAGE}" if match["file"] else f"{entry.name}/{_PAGE}"
        student = Identity(match["name"], "moodle", match["id"] or "", feedback_path=page)
        id = match["id"] or match["name"]
        yield Upload(id, id, student, [unprefixed(entry, match["file"])])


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
        student = Identity(match["name"], "brightspace", match["id"])
        student.school_id, student.submitted = match["school_id"] or "", _brightspace_time(match)
        student.feedback_path = f"{match['prefix']}{' - ' if match['file'] else '/'}{_PAGE}"
        yield Upload(match["id"], match["id"], student, [unprefixed(entry, match["file"])])


def _brightspace_time(match: re.Match[str]) -> str:
    day, month = sorted(match["date"].lower().split())
    hour = int(match["hour"])
    if match["half"]:
        hour = hour % 12 + (12 if match["half"] in "Pp" else 0)
    date = int(match["year"]), _MONTHS.index(month[:3]) + 1, int(day)
    try:
        return datetime(*date, hour, int(match["minute"])).isoformat()
    except ValueError:
        return ""  # someone has edited the name


# Canvas comes last, since its names are the least distinctive.
_SYSTEMS: list[tuple[re.Pattern[str], Callable[[_Named], Iterator[Upload]]]] = [
    (_MOODLE, _moodle),
    (_BRIGHTSPACE, _brightspace),
    (_BLACKBOARD, _blackboard),
    (_CANVAS, _canvas),
]
