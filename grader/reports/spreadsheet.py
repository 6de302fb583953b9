"""grades.csv, and lines for the overrides file."""

import csv
import io
from collections.abc import Iterable

from grader.reports.text import for_a_cell
from grader.results import Result


def csv_text(rows: Iterable[Iterable[str | float]]) -> str:
    """Return rows as CSV, with no cell that a spreadsheet would run."""
    text = io.StringIO()
    cells = ([for_a_cell(c) if isinstance(c, str) else f"{c:g}" for c in row] for row in rows)
    csv.writer(text).writerows(cells)
    return text.getvalue()


def grades_csv(results: list[Result]) -> bytes:
    """Return one line a submission."""
    header = ["id", "name", "score", "max_score", "needs_review", "at_stake"]
    header += [row.title for row in results[0].rows] + [
        "late_penalty",
        "file",
        "note",
        "adjustment",
        "due",
    ]
    rows: list[list[str | float]] = []
    for r in results:
        note = " ".join(filter(None, [r.problem, r.doubt * r.in_doubt, r.lateness]))
        note = " ".join([note, *r.unsettled])
        rows.append([r.id, r.student.name, r.score, r.max_score, "yes" if r.needs_review else "no"])
        rows[-1] += [r.at_stake, *(row.score for row in r.rows), r.late_penalty, r.program, note]
        rows[-1] += [r.adjustment, r.due]
    text = csv_text([header, *rows])
    return text.encode("ascii" if text.isascii() else "utf-8-sig")  # Excel needs the BOM for names
