"""The HTML pages. Each is one file that needs nothing else."""

import re
from collections import Counter, defaultdict
from functools import cache
from statistics import fmean, median
from typing import Any

import jinja2
from markupsafe import Markup

from grader.lab.cards import RANKS, SYMBOLS, full_name, rank_of
from grader.reports import text
from grader.reports.listing import Listings, with_code
from grader.reports.spreadsheet import csv_text
from grader.results import CheckResult, ClassResults, Result

BANDS = 10
MOST_FAILED = 8
FEW = 4  # of each list at the top of the class page; the rest are folded away
_ON_WHAT_COUNTS = re.compile(r"\d attempts|was graded")  # a student's other notes are for them


def _finalize(value: object) -> object:
    if isinstance(value, float):
        return f"{value:g}"
    return text.inert(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _face(label: str) -> dict[str, str] | None:
    if rank_of(label) not in RANKS or label[-1] not in SYMBOLS:
        return None
    colour = "red" if label[-1] in "HD" else "black"
    return {
        "rank": rank_of(label),
        "suit": SYMBOLS[label[-1]],
        "colour": colour,
        "name": full_name(label),
    }


@cache
def environment() -> jinja2.Environment:
    """Return the templates, and what they may call."""
    made = jinja2.Environment(
        loader=jinja2.PackageLoader("grader.reports"),
        autoescape=True,
        auto_reload=False,
        finalize=_finalize,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    made.globals.update(STATUS=text.STATUS, provisional=text.provisional, face=_face)
    made.globals.update(covered=text.covered, points=text.points, listings=Listings)
    made.globals.update(pointed_at=text.pointed_at, pointer=text.pointer)
    made.filters["with_code"] = with_code
    return made


def _render(template: str, **values: Any) -> bytes:
    return environment().get_template(template).render(**values).encode()


def student_page(result: Result) -> bytes:
    """Return the page for one student. It says nothing of any other."""
    return _render("student.html", result=result, milestones=text.milestones(result))


def class_page(results: ClassResults) -> bytes:
    """Return the instructor's page."""
    everyone = results.submissions
    scores, full = [result.score for result in everyone], everyone[0].max_score
    bands = {result.id: min(BANDS - 1, int(result.score / full * BANDS)) for result in everyone}
    failed = {result.id: _failed(result) for result in everyone}
    titles = {check.id: check.title for checks in failed.values() for check in checks}
    counts = Counter(check.id for checks in failed.values() for check in checks)
    return _render(
        "class.html",
        results=results,
        names={result.id: result.name for result in (*everyone, *results.earlier)},
        mean=round(fmean(scores), 1),
        median=round(median(scores), 1),
        few=FEW,
        **_needs_you(everyone),
        notes={r.id: [n for n in r.notes if _ON_WHAT_COUNTS.search(n)] for r in everyone},
        bands=bands,
        spread=[(n, full * n / BANDS, list(bands.values()).count(n)) for n in range(BANDS)],
        failed=failed,
        most_failed=[(check, titles[check], n) for check, n in counts.most_common(MOST_FAILED)],
        override_lines=_override_lines,
    )


def _failed(result: Result) -> list[CheckResult]:
    # A program that cannot be played says nothing of what the class finds hard.
    if result.problem:
        return []
    return [check for check in result.checks if check.status == "failed"]


def _needs_you(everyone: list[Result]) -> dict[str, list[Any]]:
    lists: dict[str, list[Any]] = {"reviews": [], "stuck": [], "unsettled": []}
    for result in everyone:
        if result.reviews or result.in_doubt:
            lists["reviews"].append((result, by_cause(result.reviews)))
        if result.problem and not (result.reviews or result.override):
            lists["stuck"].append((result, result.problem))
        lists["unsettled"] += [(result, why) for why in result.unsettled]
    return lists


def by_cause(checks: list[CheckResult]) -> list[list[CheckResult]]:
    """Put together the reviews that have one cause."""
    groups = defaultdict(list)
    for check in checks:
        groups[check.message].append(check)
    return list(groups.values())


def _override_lines(result: Result, checks: list[CheckResult]) -> str:
    rows: list[list[str | float]] = [
        [result.id, c.id, c.max_score, "Checked by hand."] for c in checks
    ]
    total = max(0, round(result.score - result.adjustment, 2))
    return csv_text(rows or [[result.id, "total", total, "Checked by hand."]]).replace("\r", "")
