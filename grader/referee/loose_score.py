"""Accepts a right score whose counts have no fixed places on the screen.

print("You lead", wins, "to", losses) if wins > losses else print("You trail", losses, "to", wins)
"""

from grader.referee.language.scoreline import read_score
from grader.referee.played import Played
from grader.referee.rules import Outcome
from grader.sandbox.screen import possible_counts

Counts = dict[Outcome, int]
FEWEST_ROUNDS = 24  # in one run, so that other numbers cannot pass for the counts by chance
MOST_NUMBERS = 20  # in one ending. A numbered list of past rounds has every count in it


class LooseScore:
    """A score of which nothing is known, but that its counts are somewhere in every ending."""

    def __init__(self, outcomes: list[Outcome]) -> None:
        self.places = outcomes

    def fits(self, runs: list[list[Played]]) -> bool:
        """Tell whether every round shows each right count that is above 0."""
        longest = max(runs, key=len, default=[])
        if len(longest) < FEWEST_ROUNDS:
            return False
        if len(set(possible_counts(longest[-1].ending))) > MOST_NUMBERS:
            return False
        return all(len(self._follow(run)) > len(run) for run in runs)

    def fill_in(self, rounds: list[Played]) -> None:
        """Give the rounds of one run the score that each shows, and what each added to it."""
        scores = self._follow(rounds)
        for played, before, after in zip(rounds, scores, scores[1:], strict=False):
            played.score = after
            if played.due:  # or else another count may have risen, and fit the screen as well
                played.score_before, played.counted = before, {played.due: 1}

    def _follow(self, rounds: list[Played]) -> list[Counts]:
        """Return the score at the start and after each round, for as long as it is shown.

        Where the rules allow several results, each is followed until the screen rules it out.
        """
        histories = [[dict.fromkeys(self.places, 0)]]
        for played in rounds:
            longer = {}
            for history in histories:
                for outcome in played.allowed.intersection(self.places):
                    score = history[-1] | {outcome: history[-1][outcome] + 1}
                    if _shows(played.ending, score):
                        longer[tuple(score.values())] = [*history, score]
            if not longer:
                break
            histories = [longer[key] for key in sorted(longer)]
        return histories[0]


def _shows(ending: str, score: Counts) -> bool:
    if set(score.values()) - {0, *possible_counts(ending)}:
        return False
    named = read_score(ending[-1500:])
    has_swapped_labels = named != score and sorted(named.values()) == sorted(score.values())
    return not (has_swapped_labels and len(set(score.values())) == len(score))
