"""What Moodle's grading worksheet says of when work came in. Its download says nothing of that.

Moodle writes these cells in the instructor's language, and only English is read.
"""

import re
from dataclasses import dataclass
from datetime import datetime

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})[a-z]*"
_YEAR_AND_TIME = r",? (?P<year>\d{4}),? (?P<hour>\d\d?):(?P<minute>\d\d)(?: ?(?P<half>[ap])m)?"
_TIMES = [
    re.compile(rf"\b(?P<day>\d\d?) {_MONTH}{_YEAR_AND_TIME}"),  # 4 November 2026, 8:00 PM
    re.compile(rf"\b{_MONTH} (?P<day>\d\d?){_YEAR_AND_TIME}"),  # November 4, 2026, 8:00 PM
]
_SECONDS = {"year": 365 * 86400, "day": 86400, "hour": 3600, "min": 60, "sec": 1}
_SPAN = rf"(\d+) ({'|'.join(_SECONDS)})s?"


@dataclass(frozen=True)
class HandIn:
    """One row's Status and Last modified (submission)."""

    submitted: str = ""  # ISO 8601
    late_seconds: int | None = None  # after Moodle's own due date; None where it does not say
    extended_to: str = ""  # ISO 8601
    draft: bool = False


def read_hand_in(status: str, last_modified: str) -> HandIn:
    """Read cells such as "Submitted for grading - 2 days 3 hours late"."""
    status = " ".join(status.lower().split())
    if status.startswith("no submission"):  # its time is then only that of a visit
        return HandIn()
    late = re.search(rf"(?:{_SPAN} )+late", status)
    seconds = None
    if late:
        seconds = sum(int(count) * _SECONDS[unit] for count, unit in re.findall(_SPAN, late[0]))
    elif status.startswith("submitted for grading"):
        seconds = 0
    extension = status.partition("extension granted until")[2]
    return HandIn(_time(last_modified), seconds, _time(extension), status.startswith("draft"))


def _time(text: str) -> str:
    for pattern in _TIMES:
        found = pattern.search(" ".join(text.lower().split()))
        if not found:
            continue
        hour = int(found["hour"])
        if found["half"]:
            hour = hour % 12 + (12 if found["half"] == "p" else 0)
        date = int(found["year"]), _MONTHS.index(found["month"]) + 1, int(found["day"])
        try:
            return datetime(*date, hour, int(found["minute"])).isoformat(timespec="minutes")
        except ValueError:  # someone has edited the cell
            return ""
    return ""
