"""Says whose each clone named <assignment>-<handle> is, from a roster."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

from grader.errors import InputError
from grader.intake.file_names import printable
from grader.sheets import read_sheet
from grader.submission import Submission


@dataclass(frozen=True)
class Member:
    """One student on the roster."""

    identifier: str  # what the gradebook knows them by
    handle: str
    group: str
    name: str
    email: str
    section: str


def read_roster(path: Path) -> list[Member]:
    """Read a roster of GitHub Classroom's shape, or of Classroom 50's."""
    rows = read_sheet(path).rows
    titles = [[re.sub("[ -]", "_", cell.lower()) for cell in row.cells] for row in rows]
    start = next((n for n, each in enumerate(titles) if _is_header(set(each))), None)
    if start is None:
        raise InputError(
            f"{path} is not a roster. Start it with identifier,github_username "
            "or with username,first_name,last_name,email."
        )
    members = []
    owners: dict[str, str] = {}
    for row in rows[start + 1 :]:
        cells = zip(titles[start], map(printable, row.cells), strict=False)
        member = _member(defaultdict(str, cells))
        if not member.identifier:
            continue
        handle = _slug(member.handle)
        if handle and owners.setdefault(handle, member.identifier) != member.identifier:
            raise InputError(
                f'{path}, line {row.line}: "{handle}" is also the handle of {owners[handle]}. '
                "Give it to one student."
            )
        members.append(member)
    if not members:
        raise InputError(f"{path} names no student. Export the roster again.")
    return list(dict.fromkeys(members))


def _is_header(titles: set[str]) -> bool:
    if "github_username" in titles:
        return bool(titles & {"identifier", "roster_identifier"})
    return {"username", "first_name", "last_name", "email"} <= titles


def _member(cells: dict[str, str]) -> Member:
    name = f"{cells['first_name']} {cells['last_name']}".strip() or cells["name"]
    if "github_username" in cells or "identifier" in cells or "roster_identifier" in cells:
        handle = cells["github_username"]
        identifier = cells["identifier"] or cells["roster_identifier"]
    else:  # Classroom 50
        handle = cells["username"]
        identifier = cells["email"] or name or handle
    return Member(identifier, handle, cells["group_name"], name, cells["email"], cells["section"])


def apply_roster(submissions: list[Submission], roster: list[Member]) -> list[str]:
    """Name each clone's students, and return notes on the clones that are nobody's."""
    by_ending = _by_ending(roster)
    start = assignment_of(submissions, roster)
    notes = []
    for submission in submissions:
        members = by_ending.get(_slug(submission.id).removeprefix(start))
        if not members:
            notes.append(f"Roster: {submission.id} matches no handle or group.")
            continue
        student = submission.student
        student.members = list(dict.fromkeys(each.identifier for each in members))
        names = dict.fromkeys(each.name or each.identifier for each in members)
        student.name = student.name or " and ".join(names)
        student.section = members[0].section
        for each in members:
            student.also_known_as(each.identifier, each.handle, each.name, each.email)
    return notes


def _by_ending(roster: list[Member]) -> dict[str, list[Member]]:
    """The students by what their clone's name may end with."""
    members = defaultdict(list)
    for member in roster:
        for ending in {_slug(member.handle), _slug(member.group)} - {""}:
            members[ending].append(member)
    return dict(members)


def assignment_of(submissions: list[Submission], roster: list[Member]) -> str:
    """Return the start that the clones share. A handle may hold dashes, and end like another."""
    endings = _by_ending(roster)
    shared, known = Counter[str](), Counter[str]()
    for submission in submissions:
        slug = _slug(submission.id)
        for cut in [0, *(dash.end() for dash in re.finditer("-", slug))]:
            shared[slug[:cut]] += 1
            if slug[cut:] in endings:
                known[slug[:cut]] += 1
    usual = [start for start in shared if 2 * shared[start] > len(submissions)]
    return max(usual, key=lambda start: (known[start], -len(start)), default="")


def _slug(text: str) -> str:
    return re.sub(r"\W+", "-", text.casefold()).strip("-")
