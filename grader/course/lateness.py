"""Lateness, as far as a download or a worksheet tells it, and the penalty for it."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta, tzinfo

from grader.results import Result
from grader.submission import Identity

MOST_NAMED = 5
_DEADLINE = re.compile(r"(?P<day>\d{4}-?\d\d-?\d\d)(?:[Tt _](?P<time>[\d:.]+))? ?(?P<offset>.*)")
_DAY = timedelta(days=1)


def parse_deadline(text: str) -> datetime:
    """Read an ISO date and time. The whole of the day or the minute that it names is in time."""
    parts = _DEADLINE.fullmatch(text.strip())
    if not parts:
        raise ValueError(text)
    time = parts["time"] or "23:59"
    offset = parts["offset"].replace("Z", "+00:00")
    moment = datetime.fromisoformat(f"{parts['day']}T{time}{offset}")
    has_seconds = len(time.replace(":", "")) > len("2359")
    return moment if has_seconds else moment.replace(second=59)


@dataclass(frozen=True)
class LatePolicy:
    """What the course charges for late work."""

    deadline: datetime | None = None
    percent: float = 0  # of the mark, for each day begun
    zone: tzinfo | None = None  # the instructor's; with none, this computer's
    grace: float = 0  # minutes by which every deadline is put off
    cap: float = 100  # the most percent that lateness takes

    def due(self, student: Identity, extension: str = "") -> datetime | None:
        """Return a student's deadline. An extension never makes it earlier."""
        extension = extension or student.extended_to
        if not extension or self.is_too_early(extension):
            return self.deadline
        return parse_deadline(extension)

    def is_too_early(self, extension: str) -> bool:
        """Tell whether an extension ends before the class's own deadline."""
        if not self.deadline:
            return False
        return _placed(parse_deadline(extension), self.zone) < _placed(self.deadline, self.zone)

    def days_late(self, student: Identity, extension: str = "") -> int | None:
        """Return the days begun after a student's deadline, or None where that is unknown."""
        due, grace = self.due(student, extension), timedelta(minutes=self.grace)
        if due and student.submitted:
            return _days_late(datetime.fromisoformat(student.submitted), due + grace, self.zone)
        if extension and not self.is_too_early(extension):
            return 0  # with no time to compare it with, it waives the lateness
        if student.late_seconds is not None:
            return max(0, math.ceil((timedelta(seconds=student.late_seconds) - grace) / _DAY))
        if student.late:
            return 1
        return 0 if student.system == "canvas" else None  # Canvas flags all late work

    def percent_off(self, student: Identity, extension: str = "", free_days: int = 0) -> float:
        """Return the share of the mark that lateness takes."""
        days = self.days_late(student, extension) or 0
        return min(self.cap, max(0, days - free_days) * self.percent)


def apply_lateness(
    results: list[Result], policy: LatePolicy, free_days: Mapping[str, int] | None = None
) -> list[str]:
    """Mark and charge late work, and return notes on what was assumed or is unknown.

    A result's `due` is its extension. `free_days` are by id.
    """
    notes, unknown = [], []
    for result in results:
        student = result.student
        if student.absent:
            continue
        if result.due and policy.is_too_early(result.due):
            notes.append(
                f"{result.name}: the extension until {result.due} ends before the deadline, "
                "and was not used."
            )
            result.due = ""
        free = (free_days or {}).get(result.id, 0)
        days = policy.days_late(student, result.due)
        result.late_percent = policy.percent_off(student, result.due, free)
        if days is None:
            unknown.append(result)
        elif days:
            result.lateness = _in_words(days, free, _is_only_flagged(student))
        notes += _assumptions(result, policy)
    if policy.deadline and not policy.percent:
        notes.append("Late work is charged nothing: there is a deadline, but no --late-penalty.")
    if unknown and (policy.deadline or policy.percent):
        notes.append(_unknown(unknown, policy))
    return list(dict.fromkeys(notes))


def _is_only_flagged(student: Identity) -> bool:
    return student.late and not student.submitted and student.late_seconds is None


def _in_words(days: int, free_days: int, only_flagged: bool) -> str:
    words = "Late" if only_flagged else f"Late by {_counted(days, 'day')}"
    if free_days:
        words += f" ({_counted(min(days, free_days), 'free day')} used)"
    return words


def _counted(number: int, thing: str) -> str:
    return f"1 {thing}" if number == 1 else f"{number} {thing}s"


def _unknown(results: list[Result], policy: LatePolicy) -> str:
    who = f"{len(results)} submissions"
    if len(results) <= MOST_NAMED:
        who = ", ".join(result.name for result in results)
    if not policy.deadline and any(result.student.submitted for result in results):
        cause = "there is no --deadline"
    elif any(result.student.system == "moodle" for result in results):
        cause = "it needs a fresh grading worksheet, in English, as --gradebook"
    else:
        cause = "the download has no time for it"
    return f"The lateness of {who} is unknown, and was not charged: {cause}."


def _assumptions(result: Result, policy: LatePolicy) -> list[str]:
    student = result.student
    if _is_only_flagged(student):
        if result.due:
            return ["An extension waives lateness that the download only flags, with no time."]
        if policy.percent:
            return ["Work that the download only flags as late is counted as one day late."]
    due = policy.deadline or policy.due(student, result.due)
    if due and student.submitted:
        return _assumed_zone(datetime.fromisoformat(student.submitted), due, policy.zone)
    return []


def _assumed_zone(submitted: datetime, deadline: datetime, zone: tzinfo | None) -> list[str]:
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
    return max(0, math.ceil(late / _DAY))


def _placed(deadline: datetime, zone: tzinfo | None) -> datetime:
    if deadline.tzinfo:
        return deadline
    return deadline.replace(tzinfo=zone) if zone else deadline.astimezone()
