"""The instructor's decisions: what one line of an overrides file says."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

TOTAL = "total"
PROGRAM = "program"  # the target of a choice among attempts or rival files
DUE = "due"
FREE_DAYS = "free_days"
ABSENT = "absent"  # as an id: every student who handed nothing in


@dataclass(frozen=True)
class Misfit:
    """Why a line that was once right does not fit today's rubric. Such a line does not count."""

    why: str
    needs_marking: bool  # false when the thing that it marked has left the rubric


@dataclass(frozen=True)
class Decision:
    """One line of a file. `target` is a check's id, a row's title, "total", "program" or empty."""

    id: str
    target: str
    points: float | None
    comment: str
    adjust: float = 0
    file: str = ""
    line: int = 0
    due: str = ""
    marker: str = ""
    digest: str = ""  # of the work that it was made on; see changes.py
    signed: bool = False  # the points were written with a plus
    free_days: int | None = None
    includes: tuple[str, ...] = ()  # the open criteria that a row's points are meant to cover
    wrong_endings: tuple[str, ...] = ()  # the keys of those that a check was failed for
    source: Path = field(default=Path(), compare=False)  # its file
    misfit: Misfit | None = field(default=None, compare=False)
    for_all_absent: bool = field(default=False, compare=False)  # not so if `absent` is someone's id

    @cached_property
    def sets(self) -> dict[str, float | str]:
        """What it gives a value to. Two decisions that differ on one of these clash."""
        values: dict[str, float | str] = {}
        if self.due:
            values[DUE] = self.due
        if self.free_days is not None:
            values[FREE_DAYS] = self.free_days
        if self.target == PROGRAM:
            values[PROGRAM] = self.file
        elif self.points is not None:
            values[self.target] = self.points
        return values

    @cached_property
    def key(self) -> str:
        """A short name for it, which pages and results.json use. It changes with any edit."""
        marks = (self.id, self.target, self.points, float(self.adjust), self.signed, self.includes)
        words = (self.comment, self.file, self.line, self.marker, self.digest, *self.wrong_endings)
        return short_hash(ascii((marks, words, self.due, self.free_days)))

    @property
    def author(self) -> str:
        """Who made it, as far as that is known."""
        return self.marker or self.source.name

    @property
    def has_points(self) -> bool:
        """Whether it sets points or adjusts them."""
        return self.points is not None or bool(self.adjust)

    @property
    def is_on_code(self) -> bool:
        """Whether its comment is on a file or a line."""
        return self.target != PROGRAM and bool(self.file or self.line)


def short_hash(text: str) -> str:
    """Return twelve hexadecimal digits that stand for a text."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]


def by_student(decisions: Iterable[Decision]) -> dict[str, list[Decision]]:
    """Return each student's decisions, in their order."""
    grouped = defaultdict(list)
    for decision in decisions:
        grouped[decision.id].append(decision)
    return dict(grouped)


def same_person(one: Decision, other: Decision) -> bool:
    """Tell whether one person made both. Where a name is missing, a file stands for a person."""
    if one.marker and other.marker:
        return one.marker.casefold() == other.marker.casefold()
    return one.source == other.source


def without(decision: Decision, things: Iterable[str]) -> Decision | None:
    """Return what is left of a line once it no longer sets some things, if anything is."""
    things = set(things)
    if DUE in things:
        decision = replace(decision, due="")
    if FREE_DAYS in things:
        decision = replace(decision, free_days=None)
    if decision.target == PROGRAM and PROGRAM in things:
        decision = replace(decision, target="", file="")
    elif decision.target in things:
        decision = replace(
            decision, points=None, signed=False, includes=(), wrong_endings=(), misfit=None
        )
    if decision.sets or decision.adjust or decision.comment:
        return decision
    return None


def in_force(own: list[Decision]) -> list[Decision]:
    """Return one student's decisions, but for misfits and what their marker has since changed."""
    fitting = [decision for decision in own if not decision.misfit]
    kept = []
    for index, decision in enumerate(fitting):
        changed = _changed_later(decision, fitting[index + 1 :])
        if not changed:
            kept.append(decision)
        elif decision.target not in changed:
            rest = without(decision, changed)
            if rest:
                kept.append(rest)
    return kept


def _changed_later(decision: Decision, later: list[Decision]) -> set[str]:
    """What the same named marker sets again further down. Between files there is no order."""
    changed = set()
    for other in later:
        is_named = bool(decision.marker and other.marker)
        if is_named and same_person(decision, other) and other.source == decision.source:
            changed |= decision.sets.keys() & other.sets.keys()
    return changed


def extension(own: list[Decision]) -> str:
    """Return a student's own deadline, or "" if there is none or a clash."""
    return str(_agreed(own, DUE) or "")


def free_days(own: list[Decision]) -> int:
    """Return how many late days cost a student nothing."""
    return int(_agreed(own, FREE_DAYS) or 0)


def chosen_program(own: list[Decision]) -> str:
    """Return the attempt or file that was chosen, or "" if there is none or a clash."""
    return str(_agreed(own, PROGRAM) or "")


def _agreed(own: list[Decision], what: str) -> float | str | None:
    values = {decision.sets[what] for decision in in_force(own) if what in decision.sets}
    return values.pop() if len(values) == 1 else None


def for_absent(decisions: list[Decision], absent_ids: Iterable[str]) -> list[Decision]:
    """Add a copy of the lines for `absent` for each absent student with no total of their own."""
    for_all = [decision for decision in decisions if decision.for_all_absent]
    has_a_total = {decision.id for decision in decisions if TOTAL in decision.sets}
    copies = []
    for id in absent_ids:
        if id not in has_a_total:
            copies += [replace(decision, id=id) for decision in for_all]
    return decisions + copies
