"""Finds out how a game words its results, from a few rounds that differ in little else."""

import re
from collections.abc import Callable

from grader.lab.house import House
from grader.referee.hearing import Heard, by_role, read_ending
from grader.referee.language.reading import says_something
from grader.referee.language.scoreline import counters
from grader.referee.plan import Deal, Habits, Round
from grader.referee.rules import Outcome, outcomes, plain_outcome
from grader.sandbox.screen import lines_of, shape

ALIKE = {
    Outcome.WIN: Deal("7 4 9", "10 9"),
    Outcome.LOSS: Deal("7 4 7", "10 9"),
    Outcome.PUSH: Deal("7 4 8", "10 9"),
}
# A win and a loss in which the dealer draws. What both print is about the dealer's draw.
DEALER_DRAWS = [Deal("10 K", "10 2 7"), Deal("10 8", "10 2 7")]
_WINNER = re.compile(r"(?<![\w'])([^\W\d]{2,}) (?:wins|won|has won|is the winner)\b(?!\W*\d+\W*$)")


def learn_wording(habits: Habits, house: House, play: Callable[[Deal], Round]) -> None:
    """Fill in a game's `habits.wording`."""
    rounds, wording = {due: play(ALIKE[due]) for due in outcomes(house)}, habits.wording
    wording.ties_lose = not house.has_pushes
    _learn_names(habits, rounds[Outcome.WIN], rounds[Outcome.LOSS])
    # A dealer who draws wrongly may give all these rounds one result, which is then no routine.
    differ = len({plain_outcome(each.player, each.dealer, house) for each in rounds.values()}) > 1
    endings = [
        {
            shape(line)
            for line in read_ending(each, habits)[1]
            if differ or not says_something(line, True)
        }
        for each in rounds.values()
    ]
    after_a_hit = [text for each in rounds.values() for text in each.before[1:]]
    wording.always = _shapes(after_a_hit, habits).union(set.intersection(*endings))
    heard = {due: Heard(each, habits) for due, each in rounds.items()}
    wording.results = {due: each.unusual for due, each in heard.items()}
    # Unlabelled numbers show which results are alike. Words must show which is which.
    if any(each.said.outcome == due for due, each in heard.items()):
        places = counters([each.ending for each in rounds.values()]).items()
        wording.counts = {
            due: place
            for due in rounds
            for place, values in places
            if values == [int(other == due) for other in rounds]
        }
    won, lost = (Heard(play(deal), habits) for deal in DEALER_DRAWS)
    wording.speaks = any(each.said.outcome for each in (won, lost))
    wording.no_results = won.unusual & lost.unusual | _shapes(won.round.before, habits)
    wording.has_one_result = differ and len({each.outcome for each in heard.values()}) == 1


def _shapes(texts: list[str], habits: Habits) -> frozenset[str]:
    return frozenset(map(shape, lines_of(by_role("\n".join(texts).lower(), habits))))


def _learn_names(habits: Habits, won: Round, lost: Round) -> None:
    """A name that wins only one of the two rounds belongs to the side that no other name has."""
    winners = [_WINNER.findall("\n".join(read_ending(each, habits)[1])) for each in (won, lost)]
    for names, others, role in zip(winners, winners[::-1], ("player", "dealer"), strict=True):
        for name in {*names} - {*others}:
            if not says_something(f"{name} wins", True):
                habits.names[name] = "player" if "dealer" in others else role
