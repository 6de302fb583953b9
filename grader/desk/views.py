"""What the desk's pages show, worked out for the templates."""

import re
from collections import defaultdict
from dataclasses import replace
from functools import cache
from typing import Any

import jinja2

from grader.course.changes import today
from grader.course.clashes import find_clashes
from grader.course.decisions import chosen_program
from grader.desk.marks import Marks, Paper, key_of
from grader.lab.cards import NAMES
from grader.reports import listing, pages
from grader.results import Result
from grader.verdicts import CheckKind, Evidence

MOST_BUTTONS = 6  # for one check's points
MOST_OFFERED = 300  # earlier comments


@cache
def _environment() -> jinja2.Environment:
    loaders = [jinja2.PackageLoader("grader.desk"), jinja2.PackageLoader("grader.reports")]
    return pages.environment().overlay(loader=jinja2.ChoiceLoader(loaders))


def warm_up() -> None:
    """Compile the templates of a student's page before the first is asked for."""
    for name in ("desk.html", "paper.html", "controls.html", "parts.html"):
        _environment().get_template(name)


def render(template: str, **values: Any) -> str:
    """Return a page, or a part of one."""
    return _environment().get_template(template).render(**values)


class Veil:
    """Takes a student's name and ids out of their own text, when names are hidden."""

    def __init__(self, result: Result, hidden: bool) -> None:
        student = result.student
        names = " ".join([student.name, *student.members]) if hidden else ""
        words = {*re.findall(r"[^\W\d_]{2,}", names.title())} - {*NAMES.values()}
        ids = [result.id, student.name, student.email, student.system_id, student.school_id]
        whole = (r"[\W_]?".join(re.findall(r"[^\W_]+", id)) for id in ids if hidden and id[2:])
        self._pattern = "|".join(sorted(filter(None, [*whole, *words]), key=len, reverse=True))

    def __call__(self, text: str) -> str:
        if not self._pattern:
            return text
        return re.sub(rf"(?i)(?<![^\W\d_])(?:{self._pattern})(?![^\W\d_])", "▒▒▒", text)

    def evidence(self, evidence: Evidence) -> Evidence:
        """Return evidence whose screen names nobody."""
        return replace(evidence, screen=self(evidence.screen))


def name_of(paper: Paper, hidden: bool) -> str:
    """Return what the desk calls a student."""
    return f"Student {paper.number}" if hidden else paper.result.name


def in_order(marks: Marks, hidden: bool) -> list[Paper]:
    """Return the papers by name, or by number when the names are hidden."""
    return [marks.papers[number] for number in (sorted(marks.papers) if hidden else marks.papers)]


def reasons(result: Result) -> list[str]:
    """Return, in a few words each, why a mark waits for a person."""
    reviews = result.reviews
    found = ["Choose which file to grade."] * result.in_doubt + result.unsettled
    if doubts := [check for check in reviews if not check.is_manual and not result.in_doubt]:
        ids = ", ".join(check.id for check in doubts[:3])
        more = f" and {len(doubts) - 3} more" * (len(doubts) > 3)
        found.append(f"{ids}{more}: {doubts[0].message.rpartition('. ')[2]}")
    if manual := [check.id for check in reviews if check.is_manual]:
        found.append(f"To mark by hand: {', '.join(manual)}.")
    return found


def paper_view(marks: Marks, paper: Paper, hidden: bool) -> dict[str, Any]:
    """Return the values of a student's page."""
    result, everyone = paper.result, in_order(marks, hidden)
    at = next(index for index, each in enumerate(everyone) if each is paper)
    others = everyone[at + 1 :] + everyone[:at]
    graded = {check.id: check for check in paper.as_graded().checks}
    # A deduction that was charged goes no lower than the grader's cap on it.
    ranges = marks.batch.reader.ranges | {
        c.id: (c.earned, 0) for c in graded.values() if c.earned < 0
    }
    by_status = defaultdict(list)
    for check in result.checks:
        if check.id in ranges and len({*ranges[check.id]}) > 1:
            by_status[graded[check.id].status if check.id in graded else "passed"].append(check)
    groups = pages.by_cause([check for check in by_status["review"] if not check.is_manual])
    groups += [[check] for check in by_status["review"] if check.is_manual]
    waiting = {check.id for check in result.reviews}
    left = ([check.id for check in group if check.id in waiting] for group in groups)
    return {
        "paper": paper,
        "result": result,
        "name": name_of(paper, hidden),
        "veil": Veil(result, hidden),
        "following": next((each for each in others if each.waits), None),
        "neighbours": (everyone[at - 1], everyone[(at + 1) % len(everyone)]),
        "groups": groups,
        "in_hand": next(filter(None, left), []) if not result.in_doubt else [],
        "faults": by_status["failed"] + by_status["blocked"],
        "passed": by_status["passed"],
        "open": waiting,
        "ranges": ranges,
        "steps": lambda check: _steps(*ranges[check.id]),
        "versions": list(marks.versions.get(result.id, {})),
        "version": chosen_program(paper.own),
        "disputed": {c.about: c.withheld for c in find_clashes(result, paper.own)},
        "doubtful": [each for each in paper.own if each.signed or marks.is_stale(paper, each)],
        "key_of": key_of,
        "digest": str(today(result)),
        "listings": _listings(result),
        "offered": marks.earlier_comments()[:MOST_OFFERED],
    }


def _steps(least: float, most: float) -> list[float]:
    """The points that get a button: whole ones where they are few, or else quarters."""
    span = most - least
    parts = int(span) if span == int(span) and 2 <= span < MOST_BUTTONS else 4 if span > 2 else 2
    return [round(least + span * part / parts, 2) + 0.0 for part in range(parts + 1)]


Line = tuple[str, list[tuple[str, str]]]  # its text, and the notes under it with their kinds


def _listings(result: Result) -> dict[str, list[Line]]:
    notes: dict[tuple[str, int], list[tuple[str, str]]] = defaultdict(list)
    for check in (check for check in result.checks if check.status != "passed"):
        for finding in check.findings:
            kind = "style" if check.kind == CheckKind.STYLE else "finding"
            notes[finding.file, finding.line or 1].append((kind, finding.text))
    for each in result.comments:
        points = f" ({each.adjust:+g})" * bool(each.adjust)
        notes[each.file, each.line or 1].append(("comment", each.text + points))
    return {
        file: [
            (line, list(dict.fromkeys(notes.get((file, number), ()))))
            for number, line in enumerate(source.rstrip().split("\n")[: listing.MOST_LINES], 1)
        ]
        for file, source in result.sources.items()
    }
