"""Whose mark has moved since the class's last report, and why."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from grader.reports.staging import holds_a_class
from grader.results import Move, Result

MOST_CHECKS_NAMED = 4


@dataclass(frozen=True)
class Mark:
    """A mark, and the things that it was made of."""

    name: str
    score: float
    provisional: bool
    absent: bool
    code: str  # its digest
    late_percent: float
    adjustment: float
    set_by_hand: dict[str, float]  # by check, row or "total"
    earned: dict[str, float]  # by check
    worth: dict[str, float]  # by check


def read_marks(folder: Path) -> dict[str, Mark]:
    """Return the marks in a report, by id. A report that is missing or damaged has none."""
    marks = {}

    def take(part: dict[str, Any]) -> dict[str, Any] | None:
        """Let go of each submission once it is read, so that a large class needs little memory."""
        if not isinstance(part.get("rows"), list) or "max_score" not in part:
            return part
        marks[part["id"]] = _stored_mark(part)
        return None

    try:
        json.loads((folder / "results.json").read_bytes(), object_hook=take)
    except (OSError, ValueError, LookupError, TypeError):
        return {}
    return marks


def _stored_mark(stored: dict[str, Any]) -> Mark:
    targets, earned, worth = {"total": stored}, {}, {}
    for row in stored["rows"]:
        targets[row["title"]] = row
        for check in row["checks"]:
            targets[check["id"]] = check
            earned[check["id"]] = check["earned"]
            worth[check["id"]] = check["max_score"]
    return Mark(
        name=stored["student"]["name"] or stored["id"],
        score=stored["score"],
        provisional=stored["needs_review"],
        absent=stored["student"].get("absent", False),
        code=stored["digest"],
        late_percent=stored["late_percent"],
        adjustment=round(sum(each["adjust"] for each in stored.get("comments", [])), 2),
        set_by_hand={
            name: part["override"]["points"] for name, part in targets.items() if part["override"]
        },
        earned=earned,
        worth=worth,
    )


def _mark(result: Result) -> Mark:
    return Mark(
        name=result.name,
        score=result.score,
        provisional=result.needs_review,
        absent=result.student.absent,
        code=result.digest,
        late_percent=result.late_percent,
        adjustment=result.adjustment,
        set_by_hand={name: each.points for name, each in result.overrides.items()},
        earned={check.id: check.earned for check in result.checks},
        worth={check.id: check.max_score for check in result.checks},
    )


def since_the_report_in(folder: Path, results: list[Result]) -> list[Move] | None:
    """Return each mark that has changed, come, gone, or become final or provisional."""
    earlier = read_marks(folder) if holds_a_class(folder) else {}
    if not earlier:
        return None
    moved = []
    for result in results:
        old, new = earlier.get(result.id), _mark(result)
        if not old:
            why = "handed nothing in, and was given a mark" if new.absent else "new in the class"
            moved.append(Move(result.id, new.name, None, new.score, why))
        elif (old.score, old.provisional) != (new.score, new.provisional):
            moved.append(Move(result.id, new.name, old.score, new.score, _why(old, new)))
    present = {result.id for result in results}
    for id, old in earlier.items():
        if id not in present:
            why = "the mark for no work was taken back" if old.absent else "not in this download"
            moved.append(Move(id, old.name, old.score, None, why))
    return moved


def _why(old: Mark, new: Mark) -> str:
    reasons = _in_the_grading(old, new)
    if old.late_percent != new.late_percent:
        reasons.append(f"the late penalty went from {old.late_percent:g}% to {new.late_percent:g}%")
    for target in _differing(old.set_by_hand, new.set_by_hand):
        if target in new.set_by_hand:
            reasons.append(f'"{target}" was set to {new.set_by_hand[target]:g} by hand')
        else:
            reasons.append(f'the points set by hand for "{target}" no longer count')
    if old.adjustment != new.adjustment:
        reasons.append(f"the adjustment went from {old.adjustment:g} to {new.adjustment:g}")
    if old.provisional != new.provisional:
        reasons.append("now provisional" if new.provisional else "now final")
    return "; ".join(reasons) or "the rubric has changed"


def _in_the_grading(old: Mark, new: Mark) -> list[str]:
    if old.absent and not new.absent:
        return ["work has come in"]
    if new.absent and not old.absent:
        return ["not in this download"]
    reasons = []
    if old.code != new.code:
        reasons.append("other code was graded")
    # An extension's checks come and go with the code, and not only with the rubric.
    reweighed = _differing(old.worth, new.worth)
    if any(old.code == new.code or (id in old.worth and id in new.worth) for id in reweighed):
        reasons.append("the rubric has changed")
    checks = _differing(old.earned, new.earned)
    for id in checks[:MOST_CHECKS_NAMED]:
        reasons.append(f"{id} went from {old.earned.get(id, 0):g} to {new.earned.get(id, 0):g}")
    if len(checks) > MOST_CHECKS_NAMED:
        reasons.append(f"{len(checks) - MOST_CHECKS_NAMED} more checks changed")
    return reasons


def _differing(old: dict[str, float], new: dict[str, float]) -> list[str]:
    return [name for name in old | new if old.get(name) != new.get(name)]
