"""Lateness, as far as a download tells it, and the penalty for it."""

import math
import re
from datetime import datetime, timedelta, tzinfo

from grader.results import Result

_DEADLINE = re.compile(r"(?P<day>\d{4}-?\d\d-?\d\d)(?:[Tt _](?P<time>[\d:.]+))? ?(?P<offset>.*)")
_EXTENDED = "An extension waives lateness that the download only flags, since it gives no time."


def parse_deadline(text: str) -> datetime:
    """Read an ISO date and time. The whole of the day or the minute that it names is in time."""
    if not (parts := _DEADLINE.fullmatch(text.strip())):
        raise ValueError(text)
    time = parts["time"] or "23:59"
    moment = datetime.fromisoformat(
        f"{parts['day']}T{time}{parts['offset'].replace('Z', '+00:00')}"
    )
    return moment.replace(second=59) if len(time.replace(":", "")) <= len("2359") else moment


def apply_lateness(
    results: list[Result], deadline: datetime | None, percent: float, zone: tzinfo | None = None
) -> list[str]:
    """Mark late work, take `percent` off for each day begun, and say what is assumed or unknown.

    `zone` is the instructor's. With none, it is this computer's. A result's `due` is its own.
    """
    unknown, notes = 0, []
    for result in results:
        student, days = result.student, 0
        due = parse_deadline(result.due) if result.due else deadline
        if due and student.submitted:
            submitted = datetime.fromisoformat(student.submitted)
            days = _days_late(submitted, due, zone)
            result.lateness = f"Late by {days} day{'s' * (days > 1)}" if days else ""
            notes += _assumed(submitted, due, zone) if due is deadline or not deadline else []
        elif result.due:
            notes += [_EXTENDED] * student.late
        elif student.late:
            days, result.lateness = 1, "Late"
        elif student.system != "canvas":  # Canvas flags all late work
            unknown += 1
        result.late_percent = min(100, days * percent)
    if unknown and (deadline or percent):
        cause = "the download has no time for them" if deadline else "there is no --deadline"
        notes.append(f"The lateness of {unknown} submissions is unknown: {cause}.")
    if percent and any(result.lateness == "Late" for result in results):
        notes.append("Work that the download only flags as late is counted as one day late.")
    return list(dict.fromkeys(notes))


def _days_late(submitted: datetime, deadline: datetime, zone: tzinfo | None) -> int:
    """Days are counted on the clock, so that one of 23 or 25 hours is still one day."""
    if not submitted.tzinfo:
        due = deadline.astimezone(zone) if deadline.tzinfo and zone else deadline
        return _days(due, submitted)
    due = _placed(deadline, zone)
    if submitted <= due:
        return 0
    if zone or due.astimezone().utcoffset() == due.utcoffset():
        return max(1, _days(due.astimezone(zone), submitted.astimezone(zone)))
    # The deadline's zone is unknown, but a download in local time shows the clocks going back.
    ours, theirs = due.utcoffset(), submitted.utcoffset()
    went_back = ours is not None and theirs and ours - theirs == timedelta(hours=1)
    return max(1, _days(due, submitted if went_back else submitted.astimezone(due.tzinfo)))


def _days(due: datetime, submitted: datetime) -> int:
    late = submitted.replace(tzinfo=None) - due.replace(tzinfo=None)
    return max(0, math.ceil(late / timedelta(days=1)))


def _placed(deadline: datetime, zone: tzinfo | None) -> datetime:
    if deadline.tzinfo:
        return deadline
    return deadline.replace(tzinfo=zone) if zone else deadline.astimezone()


def _assumed(submitted: datetime, deadline: datetime, zone: tzinfo | None) -> list[str]:
    """Which zone was taken for the one of the two times that has none."""
    if bool(submitted.tzinfo) == bool(deadline.tzinfo):
        return []
    if deadline.tzinfo:
        taken = zone or f"the deadline's, {deadline.tzname()}"
        return [f"The download's times have no time zone, and were read in {taken}."]
    due = _placed(deadline, zone)
    taken = zone or f"this computer's time zone, {due.tzname()}"
    advice = "" if zone else " If the course is elsewhere, give --timezone."
    return [f"The deadline was read in {taken}: {due.isoformat(' ', 'minutes')}.{advice}"]
