"""Says what the rounds that show one bug have in common. It runs nothing, and moves no mark."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from grader.lab.cards import best_total, is_soft, rank_of
from grader.referee import rules
from grader.referee.breach import Finding
from grader.referee.findings import LEFT_OVER, all_breaches
from grader.referee.judged import Judged
from grader.referee.played import Played
from grader.referee.rules import Rule, Situation
from grader.results import CheckResult
from grader.verdicts import Verdict

FEWEST_ROUNDS = 3  # that make a pattern
LEAST_SHARE = 0.75  # of the rounds that fit a description must fail, or it misleads
DEALERS_RULES = (Rule.DEALER_DRAWS, Rule.DEALER_STANDS)


def describe_the_rounds(check: CheckResult, verdict: Verdict, judged: Judged) -> None:
    """Give a failed check the pattern of its first bug, and the nearest round that is right."""
    finding = _finding_behind(check, verdict, judged)
    if not finding or not finding.smallest or not check.evidence:
        return
    example, reader = finding.smallest, judged.reader
    bug = {each.kind for each in all_breaches(example, reader) if each.rule is finding.rule}
    # Cards that an earlier round has left behind would blur every other bug's pattern.
    only_first = any(each.verdict.cause == LEFT_OVER for each in judged.findings)
    rounds, failing, right = [], [], []
    for played in judged.rounds:
        if played.doubt or (only_first and played.index):
            continue
        found = {each.kind for each in all_breaches(played, reader)}
        rounds.append(played)
        if found & bug:
            failing.append(played)
        elif not found and played.finished:
            right.append(played)
    subject = "The first of these" if verdict.names_others else "This"
    words = pattern_of(failing, rounds, finding.rule)
    if words:
        check.pattern = f"{subject} happened in {words}."
    if right:
        deal = min(right, key=lambda other: _distance(example, other)).deal
        check.evidence.nearest_right = [deal.player, deal.dealer]


def _finding_behind(check: CheckResult, verdict: Verdict, judged: Judged) -> Finding | None:
    """Return the bug that a check names first, if one round by itself can show it."""
    if check.id in (Rule.TALLY.value, Rule.ACES.value, Rule.LONG_SITTING.value):
        return None
    for finding in judged.findings:
        if finding.rule.value == check.id and finding.verdict.cause == verdict.cause:
            is_a_later_round = finding.smallest is not None and finding.smallest.index > 0
            return None if is_a_later_round and finding.rule is not Rule.SCORE else finding
    return None


def pattern_of(failing: Sequence[Played], rounds: Sequence[Played], rule: Rule) -> str:
    """Return words for the narrowest kind of round that holds all the failing ones, or ""."""
    if len(failing) < FEWEST_ROUNDS:
        return ""
    facts = {played: list(_facts(played, rule)) for played in rounds}
    shared = [fact for fact in facts[failing[0]] if all(fact in facts[each] for each in failing)]
    best: tuple[str, ...] = ()
    fewest = len(rounds)
    for some in [*combinations(shared, 1), *combinations(shared, 2)]:
        fitting = sum(set(some) <= set(facts[played]) for played in rounds)
        if fitting < fewest:
            best, fewest = some, fitting
    if len(failing) < LEAST_SHARE * fewest:
        return ""
    count = f"all {fewest}" if len(failing) == fewest else f"{len(failing)} of the {fewest}"
    if not best:
        return f"{count} test rounds"
    return f"{count} test rounds in which {' and '.join(best)}, and in no other"


def _facts(played: Played, rule: Rule) -> Iterator[str]:
    """Yield what is true of a round. Where two fit equally well, the earlier is said."""
    if rule in DEALERS_RULES:
        # What the dealer ends with is the bug's own doing, so it is no part of a pattern.
        yield from _about_the_dealers_turn(played)
        if best_total(played.player) < 21:
            yield "the player has less than 21"
        return
    if rule is not Rule.MOVES:
        situation = rules.situation(played.player, played.dealer)
        if situation is not Situation.NATURAL:
            yield situation.value
        if played.due:
            yield f"the result should be {played.due.value}"
    yield from _about_a_hand("the player", played.player)
    yield from _about_a_hand("the dealer", played.dealer)
    if played.stood:
        yield "the player stands"
    if played.index:
        yield "a round has been played before"


def _about_a_hand(who: str, cards: list[str]) -> Iterator[str]:
    total = best_total(cards)
    yield f"{who} is bust" if total > 21 else f"{who} is not bust"
    yield f"{who} has {total}"
    if total == 21:
        yield f"{who} has 21 on {'two cards' if len(cards) == 2 else 'three cards or more'}"
    yield f"{who} draws a card" if len(cards) > 2 else f"{who} draws no card"
    if len(cards) >= rules.CHARLIE:
        yield f"{who} has five cards or more"
    aces = Counter(map(rank_of, cards))["A"]
    if aces:
        yield f"{who} has an ace"
    if aces > 1:
        yield f"{who} has two aces or more"


def _about_the_dealers_turn(played: Played) -> Iterator[str]:
    limit, ours = played.house.dealer_stands_on, best_total(played.player)
    for count in range(2, len(played.dealer) + 1):
        held = played.dealer[:count]
        total = best_total(held)
        yield f"the dealer gets to {total}"
        if is_soft(held):
            yield f"the dealer gets to a soft {total}"
        if count > 2 and total < limit:
            yield f"the dealer is still below {limit} after a draw"
        if ours <= total < limit:
            yield f"the dealer is below {limit} but not behind the player"
        if limit <= total < ours:
            yield f"the dealer gets to {limit} or more but is behind the player"


def _distance(one: Played, other: Played) -> tuple[int, int]:
    """Measure how unlike two rounds are: by how many cards each side has, and then by totals."""
    cards = totals = 0
    for ours, theirs in ((one.player, other.player), (one.dealer, other.dealer)):
        cards += abs(len(ours) - len(theirs))
        totals += abs(best_total(ours) - best_total(theirs))
    return cards, totals
