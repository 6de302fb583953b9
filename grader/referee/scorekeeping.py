"""Judges the running score that a game shows over a sitting."""

import re
from itertools import accumulate

from grader.referee.language import vocabulary
from grader.referee.language.scoreline import ANY_LINE, counters
from grader.referee.plan import Plan
from grader.referee.played import Played
from grader.referee.rules import Outcome, outcomes
from grader.verdicts import Verdict

COUNTS = {Outcome.WIN: "wins", Outcome.LOSS: "losses", Outcome.PUSH: "draws"}
Running = dict[Outcome, list[int]]  # each count, after each round


def expect_the_score(rounds: list[Played]) -> None:
    """The score may follow the announcements or the rules: a wrong result is charged elsewhere."""
    announced = [played.said.outcome or played.due for played in rounds]
    by_rules = [p.said.outcome if p.said.outcome in p.allowed else p.due for p in rounds]
    kinds = [o for o in Outcome if o in (*outcomes(rounds[0].table.house), *announced)]
    if any(
        _keeps(rounds, _running(each, kinds)) for each in (announced, by_rules) if None not in each
    ):
        labels = {outcome for played in rounds for outcome in played.score}
        missing = {*kinds} - labels
        if labels and len(missing) == 1 and len(rounds) > 1 and missing.isdisjoint(announced):
            raise rounds[0].fault(f"Your score does not show the {COUNTS[missing.pop()]}.")
        return
    due = _running(announced, kinds)
    if not any(played.score for played in rounds):
        raise _unlabelled(rounds, due)
    for index, played in enumerate(rounds):
        if any(played.score.get(outcome, 0) != due[outcome][index] for outcome in due):
            shown = ", ".join(
                f"{COUNTS[o]} {played.score[o]}" for o in Outcome if o in played.score
            )
            wanted = ", ".join(f"{COUNTS[outcome]} {due[outcome][index]}" for outcome in due)
            message = f"After round {played.number} your game shows {shown or 'no score'}."
            raise _stopping_at(played).fault(f"{message} It should show {wanted}.")


def _running(results: list[Outcome | None], kinds: list[Outcome]) -> Running:
    return {kind: list(accumulate(int(each == kind) for each in results)) for kind in kinds}


def _keeps(rounds: list[Played], due: Running) -> bool:
    """Each count must be right under its label or, failing labels, somewhere on the screen."""
    labelled = {kind: [played.score.get(kind, 0) for played in rounds] for kind in due}
    if sorted(labelled.values()) == sorted(due.values()):
        return labelled == due  # or else two labels are swapped
    numbers = counters([played.round.ending for played in rounds]).values()
    return all(counts in numbers for counts in due.values())


def _unlabelled(rounds: list[Played], due: Running) -> Verdict:
    """Return the verdict on a game in which no right score was found, and no labelled one."""
    last, endings = rounds[-1], [played.round.ending.lower() for played in rounds]
    places = counters(endings)
    numbered = list(range(1, len(rounds) + 1))
    climbing = [v for v in places.values() if v == sorted(v) != numbered and v[0] <= 1 < v[-1]]
    lines = {line for (line, _), values in places.items() if values in due.values()} - {ANY_LINE}
    has_three = any((line, 2) in places for line in lines)  # numbers, and some are right
    if has_three or (climbing and all(values in due.values() for values in climbing)):
        lost = [COUNTS[outcome] for outcome in due if due[outcome] not in places.values()]
        return last.fault(f"No number in your score follows the {' or the '.join(lost)}.")
    talk = rf"(?<!dealer )(?<!player )\b(?:{vocabulary.SCORE_TALK})\b(?![.!])"
    if not climbing and not all(re.search(talk, text) for text in endings):
        return last.fault(
            last.table.house.say("Your game does not show the $counts after each round.")
        )
    hint = "Show it as in the handout's sample run."
    return last.review("The grader could not read a running score.", hint)


def _stopping_at(played: Played) -> Played:
    """Return the same round from a sitting that ends with it, which is the smaller case."""
    number = played.number
    sitting = played.table.sit(Plan(played.sitting.plan.deals[:number], rounds=number))
    return Played(played.table, sitting, sitting.rounds[:number][-1])
