"""Says whose each clone named <assignment>-<handle> is, from a roster."""

import re
from collections import Counter, defaultdict
from pathlib import Path

from grader.errors import InputError
from grader.intake.names import printable
from grader.sheets import read_sheet
from grader.submission import Submission

Roster = dict[str, list[str]]  # the students' identifiers, by the end of their clone's name


def read_roster(path: Path) -> Roster:
    """Read the columns identifier and github_username, and group_name if there is one."""
    rows = read_sheet(path).rows
    titles = [[re.sub("[ -]", "_", cell.lower()) for cell in row.cells] for row in rows]
    start = next((n for n, each in enumerate(titles) if "github_username" in each), None)
    if start is None or not {"identifier", "roster_identifier"} & {*titles[start]}:
        raise InputError(f"{path} is not a roster. Start it with identifier,github_username.")
    roster: Roster = defaultdict(list)
    handles: dict[str, str] = {}
    for row in rows[start + 1 :]:
        cells = defaultdict(str, zip(titles[start], row.cells, strict=False))
        student = printable(cells["identifier"] or cells["roster_identifier"])
        handle = _slug(cells["github_username"])
        if student and handle and handles.setdefault(handle, student) != student:
            raise InputError(
                f'{path}, line {row.line}: "{handle}" is also the handle of {handles[handle]}. '
                "Give it to one student."
            )
        for end in (handle, _slug(cells["group_name"])):
            if student and end and student not in roster[end]:
                roster[end].append(student)
    return dict(roster)


def apply_roster(submissions: list[Submission], roster: Roster) -> list[str]:
    """Name each clone's students, and return notes on the clones that are nobody's."""
    slugs = [_slug(each.id) for each in submissions]
    assignment = _assignment(slugs, roster)
    notes = []
    for submission, slug in zip(submissions, slugs, strict=True):
        members = roster.get(slug.removeprefix(assignment))
        if members:
            submission.student.members = members
            submission.student.name = submission.student.name or " and ".join(members)
        else:
            notes.append(f"Roster: {submission.id} matches no handle or group.")
    return notes


def _assignment(slugs: list[str], roster: Roster) -> str:
    """The start that the clones share. A handle may hold dashes, and end like another handle."""
    splits = [
        (slug[:cut], slug[cut:])
        for slug in slugs
        for cut in (0, *(dash.end() for dash in re.finditer("-", slug)))
    ]
    shared = Counter(start for start, _ in splits)
    known = Counter(start for start, end in splits if end in roster)
    usual = (start for start in shared if 2 * shared[start] > len(slugs))
    return max(usual, key=lambda start: (known[start], -len(start)), default="")


def _slug(text: str) -> str:
    return re.sub(r"\W+", "-", text.casefold()).strip("-")
