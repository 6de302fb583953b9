"""Tells whether the work that a decision was made on has changed since.

A decision's `digest` cell starts with the digest of the code. The desk adds those of the rest:

    911e1226f9b509ca writing=4f53cda18c2b uploads=0b1d6e72a9c3 line=5d41402abc4b

What a cell lacks is taken from the work when the line is first used, and kept in results.json.
"""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum
from pathlib import Path
from typing import Any

from grader.course.decisions import PROGRAM, TOTAL, Decision, short_hash
from grader.results import Result
from grader.submission import Submission

NO_CODE = "none"  # the digest of a submission that has no program
History = Mapping[str, str]  # from the last report: a digest cell, by the decision's key


class Part(Enum):
    """Something that a decision can rest on, by what the instructor is told when it changes."""

    CODE = "The code has changed"
    WRITING = "The reflection, or another file that is not code, has changed"
    UPLOADS = "More work has been handed in"


@dataclass(frozen=True)
class Digests:
    """The work at one moment. An empty digest is one that is not known."""

    code: str = ""
    writing: str = ""  # everything that is not code
    uploads: str = ""  # every file of every attempt
    line: str = ""  # the text of the line that a comment is on

    @classmethod
    def read(cls, cell: str) -> "Digests":
        """Return what a digest cell says."""
        code, *rest = cell.split() or [""]
        named = {name: value for name, _, value in (each.partition("=") for each in rest)}
        return cls(code, named.get("writing", ""), named.get("uploads", ""), named.get("line", ""))

    def __str__(self) -> str:
        named = {"writing": self.writing, "uploads": self.uploads, "line": self.line}
        return " ".join([self.code, *(f"{name}={each}" for name, each in named.items() if each)])


def note_uploads(result: Result, submission: Submission) -> None:
    """Give a result the digests of everything that its student handed in."""
    files = submission.handed_in
    result.writing_digest = _one_digest(file.digest for file in files if not file.is_code)
    result.uploads_digest = _one_digest(file.digest for file in files)


def _one_digest(digests: Iterable[str]) -> str:
    """Handing in the same file again does not change it."""
    return short_hash(" ".join(sorted(set(digests))))


def today(result: Result, decision: Decision | None = None) -> Digests:
    """Return the digests of the work as it is, with that of a decision's line if it has one."""
    digests = Digests(result.digest or NO_CODE, result.writing_digest, result.uploads_digest)
    if decision and decision.line:
        lines = _lines(result, file_of(decision, result))
        if decision.line <= len(lines):
            return replace(digests, line=short_hash(lines[decision.line - 1].strip()))
    return digests


def is_complete(decision: Decision) -> bool:
    """Tell whether a line itself says all that it was made on, so that no history is needed."""
    return bool(Digests.read(decision.digest).uploads)


def has_code_digest_only(decision: Decision) -> bool:
    """Tell whether a line is as the desk of an earlier release stored it."""
    return bool(decision.digest) and not is_complete(decision)


def made_on(decision: Decision, result: Result, history: History) -> Digests:
    """Return the digests of the work that a decision was made on, as far as they are known."""
    cell = decision.digest
    if not is_complete(decision):
        plain = Decision(decision.id, decision.target, decision.points, decision.comment)
        cell = history.get(decision.key) or cell or history.get(plain.key, "")
    known, now = Digests.read(cell), today(result, decision)
    if known.uploads:
        return known
    # A choice's code digest is of what was on the screen before it, and so says nothing.
    if known.code in ("", now.code) or decision.target == PROGRAM:
        return now
    return known


def has_a_total_on(result: Result, own: list[Decision], history: History) -> bool:
    """Tell whether a person is known to have set the whole mark for this very code."""
    for decision in own:
        is_known = decision.digest or decision.key in history
        if TOTAL in decision.sets and is_known:
            return made_on(decision, result, history).code == result.digest
    return False


def changed(decision: Decision, result: Result, history: History) -> Part | None:
    """Return what has changed of the work that a decision's points or choice rest on."""
    if not decision.has_points and decision.target != PROGRAM:
        return None
    then, now = made_on(decision, result, history), today(result)
    if not then.uploads:  # only the code is known, so it stands for everything
        return Part.CODE if then.code != now.code else None
    differs = {
        Part.CODE: then.code != now.code,
        Part.WRITING: then.writing != now.writing,
        Part.UPLOADS: then.uploads != now.uploads,
    }
    return next((part for part in _rests_on(decision, result) if differs[part]), None)


def _rests_on(decision: Decision, result: Result) -> list[Part]:
    if decision.target == PROGRAM:
        return [Part.UPLOADS]
    if decision.target == TOTAL or not (decision.target or decision.is_on_code):
        return [Part.CODE, Part.WRITING, Part.UPLOADS]
    for row in result.rows:
        criteria = [check.id for check in row.checks if check.is_manual]
        if decision.target in criteria and "reflection" in decision.target.casefold():
            return [Part.WRITING]
        if criteria and decision.target in (row.title, *criteria):
            return [Part.CODE, Part.WRITING]
    return [Part.CODE]


def file_of(decision: Decision, result: Result) -> str:
    """Return the key in `sources` of the file that a comment is on, or "" if there is none."""
    if decision.file in result.sources:
        return decision.file
    if decision.file in ("", result.program):
        return next(iter(result.sources), "")
    return ""


def line_today(decision: Decision, result: Result, history: History) -> int | None:
    """Return the number that a comment's line has in today's code, or None if it has gone."""
    then = made_on(decision, result, history)
    if then.code == today(result).code:
        return decision.line
    lines = _lines(result, file_of(decision, result))
    same = [n for n, text in enumerate(lines, 1) if short_hash(text.strip()) == then.line]
    return same[0] if len(same) == 1 else None


def _lines(result: Result, file: str) -> list[str]:
    return result.sources[file].rstrip().split("\n") if file else []


def read_history(results_file: Path) -> dict[str, str]:
    """Return what the last report knew of the work that each decision was first applied to."""
    history: dict[str, str] = {}

    def slimmed(part: dict[str, Any]) -> dict[str, Any]:
        """Drop each student once it is read, so that a large file takes little memory."""
        if "rows" not in part:
            return part
        history.update(_code_digests(part))
        history.update(part.get("decided_on", {}))
        return {}

    # With no earlier report to read, decisions are taken to be on today's work.
    with suppress(OSError, ValueError, LookupError, TypeError):
        json.loads(results_file.read_bytes(), object_hook=slimmed)
    return history


def _code_digests(student: dict[str, Any]) -> dict[str, str]:
    """The code digest beside each override, which is all that earlier releases stored."""
    overrides = {TOTAL: student.get("override")}
    for row in student["rows"]:
        overrides[row["title"]] = row.get("override")
        for check in row["checks"]:
            overrides[check["id"]] = check.get("override")
    digests = {}
    for target, override in overrides.items():
        if override:
            plain = Decision(student["id"], target, float(override["points"]), override["comment"])
            digests[plain.key] = override["digest"]
    return digests
