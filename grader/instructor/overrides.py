"""The instructor's own decisions: a CSV with the columns id, check, points and comment."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from grader.checks import all_checks
from grader.errors import InputError
from grader.instructor.rubric import Rubric, suggestion
from grader.instructor.sheets import Row, parse_number, read_sheet
from grader.results import CheckResult, Override, Result

COLUMNS = ["id", "check", "points", "comment"]
TOTAL = "total"


@dataclass(frozen=True)
class Decision:
    """One line of the file. `target` is a check's id, a row's title or "total"."""

    id: str
    target: str
    points: float
    comment: str


def read_overrides(path: Path, rubric: Rubric, ids: list[str]) -> list[Decision]:
    """Return the decisions in a file, or raise an error that names the line at fault."""
    sheet = read_sheet(path)
    header = next((r for r in sheet.rows if {*COLUMNS[:3]} <= {*map(str.lower, r.cells)}), None)
    if not header:
        if not sheet.rows:
            return []
        raise InputError(f"{path}, line {sheet.rows[0].line}: start with {','.join(COLUMNS)}.")
    names = [cell.lower() for cell in header.cells]
    most = {TOTAL: sum(row.points for row in rubric.rows)}
    for row in rubric.rows:
        most |= {row.title: row.points, **row.checks}
    decisions, lines = [], dict[tuple[str, str], int]()
    for line in sheet.rows:
        if line.line < header.line and line.cell(names.index("id")) not in ids or line is header:
            continue  # a title above the header
        try:
            decision = _decision(_cells(line, names, sheet.delimiter, most), ids, most)
            if (
                earlier := lines.setdefault((decision.id, decision.target), line.line)
            ) != line.line:
                raise InputError(
                    f'line {earlier} already sets "{decision.target}" for this student.'
                )
        except InputError as error:
            raise InputError(f"{path}, line {line.line}: {error}") from None
        decisions.append(decision)
    return decisions


def _cells(line: Row, names: list[str], delimiter: str, targets: Iterable[str]) -> dict[str, str]:
    cells = dict.fromkeys(COLUMNS, "") | dict(zip(names, line.cells, strict=False))
    if any(extra := line.cells[len(names) :]):
        split_title = any(title.startswith(cells["check"] + delimiter) for title in targets)
        if names[-1] != "comment" or split_title or cells["comment"].isdecimal():
            raise InputError(
                f'too many cells. Put quotes around a cell that holds a "{delimiter}".'
            )
        cells["comment"] = f"{delimiter} ".join([cells["comment"], *filter(None, extra)])
    return cells


def _decision(cells: dict[str, str], ids: list[str], most: dict[str, float]) -> Decision:
    student = _lookup(cells["id"], ids, "submission")
    target, points = _lookup(cells["check"], most, "check or row"), parse_number(cells["points"])
    if points is None or not 0 <= points <= most[target]:
        raise InputError(f'"{cells["points"]}" is not a number from 0 to {most[target]:g}.')
    return Decision(student, target, points, cells["comment"])


def _lookup(written: str, known: Iterable[str], what: str) -> str:
    # A spreadsheet drops leading zeros, and grades.csv puts a quote before a would-be formula.
    for fold in (str.strip, lambda name: " ".join(name.casefold().split()).lstrip("'0")):
        found = [name for name in known if written and fold(name) == fold(written)]
        if len(found) == 1:
            return found[0]
    raise InputError(f'there is no {what} "{written}".{suggestion(written, known)}')


def earlier_digests(results_file: Path) -> dict[Decision, str]:
    """Return the code that each decision was first applied to, from the last results.json."""
    digests = {}

    def keep(part: dict[str, Any]) -> dict[str, Any]:
        """Pass up only the overrides, so that a large file takes little memory."""
        inner = part.get("rows", []) + part.get("checks", [])
        found = {target: o for each in inner for target, o in each["found"].items()}
        if override := part.get("override"):
            found[TOTAL if "rows" in part else part.get("id", part.get("title"))] = override
        for target, o in found.items() if "rows" in part else ():
            digests[Decision(part["id"], target, o["points"], o["comment"])] = o["digest"]
        return {"found": found} if "max_score" in part else part

    with suppress(OSError, ValueError, LookupError, TypeError):
        json.loads(results_file.read_bytes(), object_hook=keep)
    return digests


def apply_overrides(
    results: list[Result], decisions: list[Decision], digests: dict[Decision, str]
) -> None:
    """Set the points, and flag each decision that was made on other code than today's."""
    by_id = {result.id: result for result in results}
    for decision in decisions:
        result = by_id[decision.id]
        digest = digests.get(decision, result.digest)
        override = Override(decision.points, decision.comment, digest, digest != result.digest)
        if decision.target == TOTAL:
            result.override = override
        for row in result.rows:
            if row.title == decision.target:
                row.override = override
        if decision.target in all_checks():
            check = _check(result, decision)
            check.override = override
            check.status = "passed" if decision.points >= check.max_score else "failed"


def _check(result: Result, decision: Decision) -> CheckResult:
    for check in result.checks:
        if check.id == decision.target:
            return check
    known = all_checks()[decision.target]  # an extension that the grader did not notice
    check = CheckResult(known.id, known.title, known.milestone, "passed", 0, decision.points)
    next((row for row in result.rows if row.is_extra), result.rows[0]).checks.append(check)
    return check
