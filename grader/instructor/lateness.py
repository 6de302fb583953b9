"""Lateness, as far as a download tells it, and the penalty for it."""

import math
from datetime import datetime, timedelta

from grader.results import Result


def parse_deadline(text: str) -> datetime:
    """Read an ISO date and time. A date alone means the end of that day."""
    moment = datetime.fromisoformat(text.replace("Z", "+00:00"))
    if len(text) <= len("2000-01-01"):
        return moment + timedelta(days=1, seconds=-1)
    return moment.replace(second=59) if len(text) == len("2000-01-01 00:00") else moment


def apply_lateness(results: list[Result], deadline: datetime | None, percent: float) -> list[str]:
    """Mark late work, take `percent` off for each day begun, and say what is unknown."""
    unknown = 0
    for result in results:
        student, days = result.student, 0
        if deadline and student.submitted:
            submitted, due = datetime.fromisoformat(student.submitted), deadline
            if not (submitted.tzinfo and due.tzinfo):  # both are then the download's clock time
                submitted, due = submitted.replace(tzinfo=None), due.replace(tzinfo=None)
            days = max(0, math.ceil((submitted - due) / timedelta(days=1)))
            result.lateness = f"Late by {days} day{'s' * (days > 1)}" if days else ""
        elif student.late:
            days, result.lateness = 1, "Late"
        elif student.system != "canvas":  # Canvas flags all late work
            unknown += 1
        result.late_percent = min(100, days * percent)
    notes = []
    if unknown and (deadline or percent):
        cause = "the download has no time for them" if deadline else "there is no --deadline"
        notes.append(f"The lateness of {unknown} submissions is unknown: {cause}.")
    if percent and any(result.lateness == "Late" for result in results):
        notes.append("Work that the download only flags as late is counted as one day late.")
    return notes
