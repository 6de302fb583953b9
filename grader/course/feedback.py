"""What a course system needs before it takes the marks and the feedback."""

import re

from grader.course.gradebook import Filled
from grader.course.matching import Person, named_like_groups
from grader.results import Result

_WORKSHEET = "give Moodle's grading worksheet with --gradebook"


def before_import(results: list[Result], book: Filled | None) -> list[str]:
    """Return what the instructor must know, lest the course system skip or change a mark."""
    systems = {result.student.system for result in results}
    notes = []
    if book and book.system == "moodle":
        notes.append(
            "In Moodle, upload gradebook.csv before feedback.zip. Moodle skips each row that was "
            "marked or given feedback after the worksheet was downloaded. So for a regrade give "
            "a fresh worksheet, or tick the option to update records modified more recently."
        )
    is_canvas = "canvas" in systems or (book and book.system == "canvas")
    if is_canvas and any(result.late_penalty for result in results):
        notes.append(
            "These marks include the late penalty. If the course has a late policy in Canvas, "
            "Canvas will charge lateness again: turn off one of the two."
        )
    return notes


def for_moodle(
    results: list[Result], book: Filled | None
) -> tuple[dict[str, list[str]], list[str]]:
    """Return, by id, the places in the feedback zip that are not the download's own, and notes.

    Moodle takes the number in a group's folder for a participant's. So a page that may reach
    the wrong person gets a plain name, which Moodle passes over.
    """
    moodle = [result for result in results if result.student.system == "moodle"]
    if not moodle:
        return {}, []
    if not book or book.system != "moodle":
        if not named_like_groups([result.student for result in moodle]):
            return {}, [f"If groups handed this in, {_WORKSHEET} before you upload feedback.zip."]
        for result in moodle:
            result.student.feedback_path = ""
        return {}, [
            f"These look like groups. For feedback.zip to reach their members, {_WORKSHEET}."
        ]
    paths = {}
    for result in moodle:
        match = book.matches[result.id]
        if match.by_group or not match.people:
            result.student.feedback_path = ""
        if match.by_group and match.people:
            paths[result.id] = [_path(person) for person in match.people]
        elif match.people:
            result.student.group = match.people[0].group  # older Moodles copy for each member
    return paths, []


def _path(person: Person) -> str:
    name = " ".join(re.findall(r"[^\W_]+", person.name)) or "Participant"
    return f"{name}_{person.key}_assignsubmission_file/feedback.html"
