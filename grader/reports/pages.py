"""The HTML pages. Each is one file that needs nothing else."""

from collections import defaultdict
from functools import cache
from statistics import fmean, median
from typing import Any

import jinja2
from markupsafe import Markup

from grader.lab.cards import RANKS, SYMBOLS, full_name, rank_of
from grader.reports import text
from grader.reports.lessons import lessons_of, tags_of
from grader.reports.listing import Listings, with_code
from grader.reports.losses import losses_of
from grader.reports.spreadsheet import csv_text
from grader.results import CheckResult, ClassResults, Result

BANDS = 10
FEW = 4  # of each list at the top of the class page; the rest are folded away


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
    made.globals.update(names_line=text.names_line, beyond_findings=text.beyond_findings)
    made.globals.update(standing=text.standing)
    made.filters.update(with_code=with_code, to_the_instructor=text.to_the_instructor)
    return made


def _render(template: str, **values: Any) -> bytes:
    return environment().get_template(template).render(**values).encode()


def student_page(result: Result) -> bytes:
    """Return the page for one student. It says nothing of any other."""
    return _render("student.html", result=result, losses=losses_of(result))


def class_page(results: ClassResults, overrides_file: str = "") -> bytes:
    """Return the instructor's page. `overrides_file` is where their decisions are read from."""
    everyone = results.submissions
    scores = [result.score for result in everyone]
    full = everyone[0].max_score
    bands = {result.id: min(BANDS - 1, int(result.score / full * BANDS)) for result in everyone}
    lessons = lessons_of(everyone)
    return _render(
        "class.html",
        results=results,
        names={result.id: result.name for result in (*everyone, *results.earlier)},
        mean=round(fmean(scores), 1),
        median=round(median(scores), 1),
        few=FEW,
        **_needs_you(everyone),
        bands=bands,
        spread=[(n, full * n / BANDS, list(bands.values()).count(n)) for n in range(BANDS)],
        lessons=lessons,
        tags=tags_of(lessons),
        overrides_file=overrides_file,
        override_lines=_override_lines,
    )


def _needs_you(everyone: list[Result]) -> dict[str, list[Any]]:
    lists: dict[str, list[Any]] = {"reviews": [], "stuck": [], "unsettled": []}
    for result in everyone:
        if result.reviews or result.in_doubt:
            lists["reviews"].append((result, by_cause(result.reviews)))
        if result.problem and not (result.reviews or result.override or result.student.absent):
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
