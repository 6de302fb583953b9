"""The instructor's decisions, and what they do to a result."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from grader.checks import all_checks
from grader.results import CheckResult, Comment, Override, Result

TOTAL = "total"
PROGRAM = "program"  # the target of a choice among attempts or rival files
DUE = "due"
NO_CODE = "none"  # the digest of a submission that has no program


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
    digest: str = ""
    signed: bool = False  # the points were written with a plus
    source: str = field(default="", compare=False)  # the name of its file

    @cached_property
    def sets(self) -> dict[str, float | str]:
        """What it gives a value to. Two decisions that differ on one of these clash."""
        values: dict[str, float | str] = {DUE: self.due} if self.due else {}
        if self.target == PROGRAM:
            values[PROGRAM] = self.file
        elif self.points is not None:
            values[self.target] = self.points
        return values

    @property
    def author(self) -> str:
        """Who made it, as far as that is known."""
        return self.marker or self.source


Digests = Mapping[Decision, str]  # for lines that have none, from the last report


def by_student(decisions: Iterable[Decision]) -> dict[str, list[Decision]]:
    """Return each student's decisions, in their order."""
    grouped = defaultdict(list)
    for decision in decisions:
        grouped[decision.id].append(decision)
    return dict(grouped)


def clashes(own: list[Decision]) -> dict[str, list[Decision]]:
    """Return those of one student's decisions that disagree, by what they set."""
    rivals = defaultdict(list)
    for decision in own:
        for what in decision.sets:
            rivals[what].append(decision)
    return {what: each for what, each in rivals.items() if len({d.sets[what] for d in each}) > 1}


def agreed(own: list[Decision], what: str) -> str:
    """Return a student's deadline or chosen program, if there is one and no clash."""
    values = {str(decision.sets[what]) for decision in own if what in decision.sets}
    return values.pop() if len(values) == 1 else ""


def overruled(result: Result, own: list[Decision]) -> list[str]:
    """Return a note on each decision that another marker's total or row keeps from counting."""
    rows = {check.id: row.title for row in result.rows for check in row.checks}
    marks = [decision for decision in own if decision.points is not None]
    return [
        f'{result.name}: "{outer.target}" ({outer.author}) replaces "{inner.target}" '
        f"({inner.author})."
        for outer in marks
        for inner in marks
        if outer.author != inner.author and inner.target != outer.target
        if outer.target in (TOTAL, rows.get(inner.target))
    ]


def digest_of(result: Result) -> str:
    """Return what a decision on this code carries."""
    return result.digest or NO_CODE


def is_stale(decision: Decision, result: Result, digests: Digests) -> bool:
    """Tell whether it gave points to other code than today's."""
    has_points = decision.points is not None or bool(decision.adjust)
    return has_points and _made_on(decision, result, digests) != digest_of(result)


def apply_overrides(results: list[Result], decisions: list[Decision], digests: Digests) -> None:
    """Set the points and add the comments. What needs another look leaves the mark provisional."""
    grouped = by_student(decisions)
    for result in results:
        own = grouped.get(result.id, [])
        disputed = clashes(own)
        for decision in own:
            made_on = _made_on(decision, result, digests)
            if decision.points is not None and decision.target not in disputed:
                stale = is_stale(decision, result, digests)
                _set(result, decision.target, Override(decision.points, "", made_on, stale), own)
            _comment(result, decision, made_on == digest_of(result))
        result.unsettled += [_clash(what, rivals) for what, rivals in disputed.items()]
        result.unsettled += [_ambiguous(decision) for decision in own if decision.signed]
        if changed := [_named(each) for each in own if is_stale(each, result, digests)]:
            result.unsettled.append(
                f"The code has changed since you set {', '.join(dict.fromkeys(changed))}. "
                "The points still count, and wait for you to confirm them."
            )


def _made_on(decision: Decision, result: Result, digests: Digests) -> str:
    plain = Decision(decision.id, decision.target, decision.points, decision.comment)
    return decision.digest or digests.get(plain, result.digest) or NO_CODE


def _set(result: Result, target: str, override: Override, own: list[Decision]) -> None:
    words = (each.comment for each in own if target in each.sets and not _is_on_code(each))
    override.comment = " ".join(dict.fromkeys(filter(None, words)))  # two markers may agree
    if target == TOTAL:
        result.override = override
    elif row := next((row for row in result.rows if row.title == target), None):
        row.override = override
    elif check := _check(result, target, override.points):
        check.override = override
        check.hint *= check.status != "review"  # it told the student to wait for this
        check.status = "passed" if override.points >= check.max_score else "failed"


def _check(result: Result, target: str, points: float) -> CheckResult | None:
    for check in result.checks:
        if check.id == target:
            return check
    if not (known := all_checks().get(target)):  # a criterion that is worth nothing
        return None
    check = CheckResult(known.id, known.title, known.milestone, "passed", 0, points)
    # It is an extension that the grader did not notice.
    next((row for row in result.rows if row.is_extra), result.rows[0]).checks.append(check)
    return check


def _is_on_code(decision: Decision) -> bool:
    return decision.target != PROGRAM and bool(decision.file or decision.line)


def _comment(result: Result, decision: Decision, same_code: bool) -> None:
    on_code = _is_on_code(decision)
    text = decision.comment if on_code or decision.points is None else ""
    if not (text or decision.adjust):
        return
    known = {*(row.title for row in result.rows), *(check.id for check in result.checks)}
    comment = Comment(text, decision.target * (decision.target in known), adjust=decision.adjust)
    if on_code:
        main = next(iter(result.sources), "")
        file = decision.file if decision.file in result.sources else ""
        file = file or main * (decision.file in ("", result.program))
        if same_code and file and decision.line <= result.sources[file].rstrip().count("\n") + 1:
            comment.file, comment.line = file, decision.line
        else:  # beside today's line of that number, it would mislead
            place = filter(None, [decision.file, decision.line and f"line {decision.line}"])
            comment.text += f" ({', '.join(map(str, place))}{', of other code' * (not same_code)})"
    result.comments.append(comment)


def _named(decision: Decision) -> str:
    return "an adjustment" if decision.points is None else f'"{decision.target}"'


def _clash(what: str, rivals: list[Decision]) -> str:
    values = ((each.sets[what], each.author) for each in rivals)
    sides = [f"{v if isinstance(v, str) else format(v, 'g')} ({author})" for v, author in values]
    return f'A clash on "{what}": {" against ".join(sides)}. None counts until one is kept.'


def _ambiguous(decision: Decision) -> str:
    return (
        f'"+{decision.points:g}" sets "{decision.target}" to {decision.points:g}. To add that '
        "much, write it in the column adjust. To set it, take the plus away."
    )
