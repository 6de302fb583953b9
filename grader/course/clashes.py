"""Finds the decisions on one student that cannot all count."""

from collections import defaultdict
from dataclasses import dataclass, field

from grader.course.changes import has_code_digest_only
from grader.course.decisions import TOTAL, Decision, same_person
from grader.results import Result


@dataclass
class Side:
    """What one party to a clash decided, and the comments of theirs that may explain it."""

    decisions: list[Decision]  # the first is the one that the clash is about
    # Each with whether it is taken to explain them, until a person says otherwise.
    comments: dict[Decision, bool] = field(default_factory=dict)


@dataclass
class Clash:
    """Sides that disagree. Keeping one side removes the others."""

    message: str
    sides: list[Side]
    withheld: list[Decision]  # these do not count meanwhile
    about: str = ""  # what the sides set differently, if that is the clash
    open_criteria: list[str] = field(default_factory=list)  # that a row's points would swallow


def find_clashes(result: Result, own: list[Decision]) -> list[Clash]:
    """Return the clashes among the decisions that are in force for a student."""
    clashes = _different_values(result, own) + _same_comment(own)
    disputed = [decision for clash in clashes for decision in clash.withheld]
    for decision in own:
        # An earlier release let these stand with a note, and what it settled stays settled.
        if decision in disputed or has_code_digest_only(decision):
            continue
        clash = _over_anothers_marks(decision, result, own)
        clash = clash or _over_open_criteria(decision, result, own)
        if clash:
            clashes.append(clash)
    return clashes


def covers(decision: Decision, result: Result) -> list[str]:
    """Return the rows and checks whose points are replaced by a decision's."""
    covered: list[str] = []
    if decision.points is None:
        return covered
    for row in result.rows:
        if decision.target == TOTAL:
            covered.append(row.title)
        if decision.target in (TOTAL, row.title):
            covered += [check.id for check in row.checks]
    return covered


def open_criteria(decision: Decision, result: Result, own: list[Decision]) -> list[str]:
    """Return the criteria in a set row that nobody has marked, or said that the row includes."""
    marked = {each.target for each in own if each.points is not None}
    marked.update(decision.includes)
    for row in result.rows:
        if row.title == decision.target and decision.points is not None:
            return [check.id for check in row.checks if check.is_manual and check.id not in marked]
    return []


def repeats(own: list[Decision]) -> list[Decision]:
    """Return the comments that another marker has already made, at the same place and cost."""
    repeated = []
    for group in _comments_alike(own):
        for index, decision in enumerate(group):
            if any(_is_a_repeat(decision, earlier) for earlier in group[:index]):
                repeated.append(decision)
    return repeated


def repeats_of(decision: Decision, own: list[Decision]) -> list[Decision]:
    """Return the other markers' comments that count as one with this."""
    for group in _comments_alike(own):
        if decision in group:
            return [each for each in group if _is_a_repeat(each, decision)]
    return []


def _is_a_repeat(decision: Decision, earlier: Decision) -> bool:
    return _placed(decision) == _placed(earlier) and not same_person(decision, earlier)


def _placed(decision: Decision) -> tuple[str, str, int, float]:
    return decision.target, decision.file, decision.line, decision.adjust


def _comments_alike(own: list[Decision]) -> list[list[Decision]]:
    """Groups of comments that have the same words."""
    groups = defaultdict(list)
    for decision in own:
        if not decision.sets:
            words = " ".join(decision.comment.casefold().split()).rstrip(".!")
            groups[words].append(decision)
    return [group for group in groups.values() if len(group) > 1]


def _different_values(result: Result, own: list[Decision]) -> list[Clash]:
    setters = defaultdict(list)
    for decision in own:
        for what in decision.sets:
            setters[what].append(decision)
    clashes = []
    for what, rivals in setters.items():
        if len({each.sets[what] for each in rivals}) == 1:
            continue
        named = " against ".join(f"{_shown(each.sets[what])} ({each.author})" for each in rivals)
        message = f'A clash on "{what}": {named}. None counts until one is kept.'
        sides = []
        for each in rivals:
            others = [rival for rival in rivals if rival is not each]
            sides.append(Side([each], _comments_near([what], each, others, result, own)))
        clashes.append(Clash(message, sides, rivals, about=what))
    return clashes


def _comments_near(
    targets: list[str],
    decision: Decision,
    rivals: list[Decision],
    result: Result,
    own: list[Decision],
) -> dict[Decision, bool]:
    """A marker's comments on disputed targets, on their rows or the whole, and on what is in them.

    One that is elsewhere and has points of its own, or is on only a part, is taken to stand alone.
    """
    around = ["", TOTAL]
    around += [row.title for row in result.rows if any(c.id in targets for c in row.checks)]
    inside = covers(decision, result)
    found = {}
    for comment in own:
        if comment.sets or not same_person(comment, decision):
            continue
        if any(same_person(comment, rival) for rival in rivals):
            continue
        if comment.target in targets:
            found[comment] = True
        elif comment.target in around and not comment.is_on_code:
            found[comment] = not comment.adjust
        elif comment.target in inside:
            found[comment] = False
    return found


def _same_comment(own: list[Decision]) -> list[Clash]:
    """Two markers charge for the same thing, but in other places or by other amounts."""
    clashes = []
    for group in _comments_alike(own):
        sides = _by_person([decision for decision in group if decision.adjust])
        if len({frozenset(map(_placed, side)) for side in sides}) < 2:
            continue
        amounts = [f"{sum(each.adjust for each in side):+g} ({side[0].author})" for side in sides]
        what = f'the comment "{group[0].comment}"' if group[0].comment else "an adjustment"
        message = f"A clash on {what}: {' against '.join(amounts)}. None counts until one is kept."
        withheld = [each for side in sides for each in side]
        clashes.append(Clash(message, [Side(side) for side in sides], withheld))
    return clashes


def _by_person(decisions: list[Decision]) -> list[list[Decision]]:
    people: list[list[Decision]] = []
    for decision in decisions:
        for theirs in people:
            if same_person(theirs[0], decision):
                theirs.append(decision)
                break
        else:
            people.append([decision])
    return people


def _over_anothers_marks(outer: Decision, result: Result, own: list[Decision]) -> Clash | None:
    covered = covers(outer, result)
    marks = [each for each in own if each.points is not None and each.target in covered]
    inner = [each for each in marks if not same_person(each, outer)]
    if not inner:
        return None
    named = ", ".join(f'"{each.target}" ({each.author})' for each in inner)
    message = (
        f'A clash: "{outer.target}" set to {outer.points:g} ({outer.author}) would replace '
        f"{named}. It does not count until one side is kept."
    )
    theirs = Side(inner)
    for each in inner:
        for comment, explains in _comments_near([each.target], each, [outer], result, own).items():
            theirs.comments[comment] = explains or theirs.comments.get(comment, False)
    disputed = [each.target for each in (outer, *inner)]
    over = Side([outer], _comments_near(disputed, outer, inner, result, own))
    return Clash(message, [over, theirs], [outer])


def _over_open_criteria(row: Decision, result: Result, own: list[Decision]) -> Clash | None:
    criteria = open_criteria(row, result, own)
    if not criteria:
        return None
    message = (
        f'"{row.target}" is set to {row.points:g}, but {", ".join(criteria)} in it is not marked. '
        "The row's points count once you say that they include it: at the desk, or by putting "
        "its id in the column includes."
    )
    return Clash(message, [Side([row])], [row], open_criteria=criteria)


def _shown(value: float | str) -> str:
    return value if isinstance(value, str) else f"{value:g}"
