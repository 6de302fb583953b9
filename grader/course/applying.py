"""What a student's decisions do to their result."""

from collections import defaultdict
from dataclasses import dataclass, field

from grader.checks import all_checks
from grader.course import changes
from grader.course.changes import History, Part
from grader.course.clashes import Clash, covers, find_clashes, open_criteria, repeats, repeats_of
from grader.course.decisions import PROGRAM, TOTAL, Decision, in_force, same_person
from grader.course.endings import show_wrong_endings
from grader.results import CheckResult, Comment, Override, Result
from grader.verdicts import Status


@dataclass
class Standing:
    """How each of one student's decisions stands on today's work and rubric."""

    counted: list[Decision] = field(default_factory=list)
    clashes: list[Clash] = field(default_factory=list)
    stale: dict[Decision, Part] = field(default_factory=dict)  # they count, and wait for a look
    lines_gone: list[Decision] = field(default_factory=list)  # comments whose line is not there
    repeats: list[Decision] = field(default_factory=list)
    replaced: list[Decision] = field(default_factory=list)  # by a later line of the same marker's
    misfits: list[Decision] = field(default_factory=list)
    signed: list[Decision] = field(default_factory=list)
    # By a decision on earlier work: its repeats on earlier work. One answer settles them all.
    old_repeats: dict[Decision, list[Decision]] = field(default_factory=dict)


def standing(result: Result, own: list[Decision], history: History) -> Standing:
    """Sort one student's decisions by what becomes of them."""
    current = in_force(own)
    found = Standing(clashes=find_clashes(result, current), repeats=repeats(current))
    found.misfits = [decision for decision in own if decision.misfit]
    found.replaced = [each for each in own if each not in current and not each.misfit]
    withheld = [decision for clash in found.clashes for decision in clash.withheld]
    for decision in current:
        if decision in withheld or decision in found.repeats:
            continue
        found.counted.append(decision)
        part = changes.changed(decision, result, history)
        if part:
            found.stale[decision] = part
        if _line_has_gone(decision, result, history):
            found.lines_gone.append(decision)
        if decision.signed:
            found.signed.append(decision)
    for decision in [*found.stale, *found.lines_gone]:
        found.old_repeats[decision] = [
            each
            for each in repeats_of(decision, current)
            if changes.changed(each, result, history) or _line_has_gone(each, result, history)
        ]
    return found


def _line_has_gone(decision: Decision, result: Result, history: History) -> bool:
    return decision.is_on_code and changes.line_today(decision, result, history) is None


def apply_decisions(result: Result, own: list[Decision], history: History) -> list[str]:
    """Set the points, add the comments, and return notes for the instructor.

    What needs another look goes in `unsettled`, which leaves the mark provisional.
    """
    found = standing(result, own, history)
    for decision in own:
        if not changes.is_complete(decision):
            result.decided_on[decision.key] = str(changes.made_on(decision, result, history))
    for decision in found.counted:
        if decision.points is not None:
            code = changes.made_on(decision, result, history).code
            words = _words_on(decision.target, found.counted)
            override = Override(decision.points, words, code, decision in found.stale)
            _set(result, decision.target, override)
        _comment(result, decision, history)
    for check in result.checks:
        if check.override and check.status == Status.FAILED:
            on_it = [each for each in found.counted if each.target == check.id]
            show_wrong_endings(check, {key for each in on_it for key in each.wrong_endings})
    result.unsettled += _unsettled(found)
    return [f"{result.name}: {note}" for note in _notes(result, found)]


def _words_on(target: str, counted: list[Decision]) -> str:
    """The comments that come with a target's points. Two markers may agree on the points."""
    words: list[str] = []
    for each in counted:
        if target in each.sets and not each.is_on_code and each.comment not in ("", *words):
            words.append(each.comment)
    return " ".join(words)


def _set(result: Result, target: str, override: Override) -> None:
    if target == TOTAL:
        result.override = override
        return
    for row in result.rows:
        if row.title == target:
            row.override = override
            return
    check = next((each for each in result.checks if each.id == target), None)
    check = check or _add_unnoticed_extension(result, target, override.points)
    if check:
        check.override = override
        if check.status == Status.REVIEW:
            check.hint = ""  # it told the student to wait for this
        check.status = Status.PASSED if override.points >= check.max_score else Status.FAILED


def _add_unnoticed_extension(result: Result, target: str, points: float) -> CheckResult | None:
    known = all_checks().get(target)
    if not known:  # a criterion that is worth nothing
        return None
    check = CheckResult(
        known.id, known.title, known.milestone, Status.PASSED, 0, points, kind=known.kind
    )
    extra_rows = [row for row in result.rows if row.is_extra]
    (extra_rows or result.rows)[0].checks.append(check)
    return check


def _comment(result: Result, decision: Decision, history: History) -> None:
    comment = Comment(decision.comment, adjust=decision.adjust)
    if decision.is_on_code:
        _place(comment, decision, result, history)
    elif decision.points is not None:
        comment.text = ""  # it is shown with the points
    targets = [row.title for row in result.rows] + [check.id for check in result.checks]
    if decision.target in targets:
        comment.about = decision.target
    if comment.text or comment.adjust:
        result.comments.append(comment)


def _place(comment: Comment, decision: Decision, result: Result, history: History) -> None:
    """Put a comment beside its line. If the line has gone, its words are held back."""
    file, line = changes.file_of(decision, result), changes.line_today(decision, result, history)
    if line is None:
        comment.text = ""
    elif file and line <= result.sources[file].rstrip().count("\n") + 1:
        comment.file, comment.line = file, line
    else:  # a place that was mistyped
        place = [decision.file, f"line {line}" if line else ""]
        comment.text += f" ({', '.join(filter(None, place))})"


def _unsettled(found: Standing) -> list[str]:
    reasons = [clash.message for clash in found.clashes]
    for each in found.signed:
        reasons.append(
            f'"+{each.points:g}" sets "{each.target}" to {each.points:g}. To add that much, '
            "write it in the column adjust. To set it, take the plus away."
        )
    for each in found.misfits:
        if each.misfit and each.misfit.needs_marking:
            reasons.append(
                f'The decision on "{each.target}" does not fit this rubric, and does not count: '
                f"{each.misfit.why}"
            )
    names: dict[Part, list[str]] = defaultdict(list)
    for each, part in found.stale.items():
        if _named(each) not in names[part]:
            names[part].append(_named(each))
    for part, decided in names.items():
        reasons.append(
            f"{part.value} since you set {', '.join(decided)}. "
            "That still counts, and waits for you to confirm it."
        )
    return reasons


def _named(decision: Decision) -> str:
    if decision.target == PROGRAM:
        return "what to grade"
    return "an adjustment" if decision.points is None else f'"{decision.target}"'


def _notes(result: Result, found: Standing) -> list[str]:
    notes = []
    for each in found.repeats:
        notes.append(f'{each.author} repeats another marker\'s "{each.comment}". It counts once.')
    for each in found.replaced:
        notes.append(f'{each.author} sets "{", ".join(each.sets)}" again. The later line counts.')
    for each in found.lines_gone:
        notes.append(f'"{each.comment}" is held back, since the code that it was on has gone.')
    for outer in found.counted:
        covered = covers(outer, result)
        for inner in found.counted:
            is_replaced = inner.points is not None and inner.target in covered
            if is_replaced and not same_person(inner, outer):
                notes.append(
                    f'"{outer.target}" ({outer.author}) replaces "{inner.target}" ({inner.author}).'
                )
        for criterion in open_criteria(outer, result, found.counted):
            notes.append(f'"{outer.target}" is set, and so {criterion} was never marked.')
    return notes
