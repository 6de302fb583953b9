"""Gathers the few distinct endings of a game whose results cannot be read, for a person to read."""

from collections import Counter, defaultdict

from grader.referee.breach import Case, Finding
from grader.referee.played import Played
from grader.referee.rules import Outcome, Rule
from grader.sandbox.screen import lines_of, shape
from grader.verdicts import Ending, Review

MOST_ENDINGS = 10
COMMON = 0.05  # of the rounds


def unread_results(unread: list[Case]) -> list[Finding]:
    """Return a review for each rule whose results could not be read. Each has all the endings."""
    endings = _endings([case.played for case in unread])
    found: dict[Rule, Finding] = {}
    for case in sorted(unread, key=lambda each: (each.played.index, len(each.played.round.draws))):
        if case.breach.rule not in found:
            evidence = case.played.evidence()
            evidence.endings = endings
            review = Review(case.breach.message, case.breach.hint, evidence)
            found[case.breach.rule] = Finding(case.breach.rule, review, case.played)
    return list(found.values())


def _endings(rounds: list[Played]) -> list[Ending]:
    if not rounds:
        return []
    groups = sorted(_by_ending(rounds).items(), key=lambda each: -len(each[1]))
    # A check is settled by these endings only if they cover every one of its rounds.
    left_out = {each.rule for _, alike in groups[MOST_ENDINGS:] for each in alike}
    firsts = [min(alike, key=lambda each: len(each.round.draws)) for _, alike in groups]
    in_every_ending = set.intersection(*map(_forms, firsts))
    endings = []
    for first, (_, alike) in zip(firsts, groups[:MOST_ENDINGS], strict=False):
        forms = _forms(first) - in_every_ending or _forms(first)
        endings.append(
            Ending(
                "\n".join(line for line in lines_of(first.printed) if shape(line) in forms),
                len(alike),
                sorted({each.due.value for each in alike if each.due}),
                sorted({each.rule.value for each in alike if each.rule not in left_out}),
                {"Player": first.player, "Dealer": first.dealer},
            )
        )
    return endings


def _forms(played: Played) -> set[str]:
    """Return the shapes of the lines that may be a result. One that is printed twice seldom is."""
    once = {form for form, count in played.said.lines if count == 1}
    return once or {form for form, _ in played.said.lines}


def _by_ending(rounds: list[Played]) -> dict[frozenset[str], list[Played]]:
    """Group rounds by their common lines, so that a card's name or a tally splits no group."""
    counts: Counter[str] = Counter()
    results: dict[str, set[Outcome | None]] = defaultdict(set)
    for played in rounds:
        for form in _forms(played):
            counts[form] += 1
            results[form].add(played.due)
    groups = defaultdict(list)
    for played in rounds:
        every = _forms(played)
        telling = {form for form in every if not results[form] >= set(Outcome)} or every
        common = {form for form in telling if counts[form] >= COMMON * len(rounds)}
        groups[frozenset(common or telling)].append(played)
    return groups
