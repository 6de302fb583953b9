"""grades.csv, and lines for the overrides file."""

import csv
import io
from collections.abc import Iterable

from grader.reports.text import for_a_cell
from grader.results import Result


def csv_text(rows: Iterable[Iterable[str | float]]) -> str:
    """Return rows as CSV, with no cell that a spreadsheet would run."""
    text = io.StringIO()
    writer = csv.writer(text)
    for row in rows:
        writer.writerow(for_a_cell(cell) if isinstance(cell, str) else f"{cell:g}" for cell in row)
    return text.getvalue()


def grades_csv(results: list[Result]) -> bytes:
    """Return one line a submission."""
    header = ["id", "name", "score", "max_score", "needs_review", "at_stake"]
    header += [row.title for row in results[0].rows]
    header += ["late_penalty", "file", "note", "adjustment", "due", "section"]
    text = csv_text([header, *map(_line, results)])
    return text.encode("ascii" if text.isascii() else "utf-8-sig")  # Excel needs the BOM for names


def _line(result: Result) -> list[str | float]:
    return [
        result.id,
        result.student.name,
        result.score,
        result.max_score,
        "yes" if result.needs_review else "no",
        result.at_stake,
        *(row.score for row in result.rows),
        result.late_penalty,
        result.program,
        _note(result),
        result.adjustment,
        result.due,
        result.student.section,
    ]


def _note(result: Result) -> str:
    parts = [result.problem, result.doubt if result.in_doubt else "", result.lateness]
    if result.student.draft:
        parts.append("A draft in Moodle.")
    return " ".join(part for part in parts + result.unsettled if part)
