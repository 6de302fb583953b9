"""Finds lines that tell a result by their signs or their layout, and not by their words.

print("Player", ">" if has_won else "<", "Dealer")
"""

import re
from collections import Counter, defaultdict

from grader.lab.cards import ranks_in, read_suits
from grader.referee.played import Played
from grader.referee.rules import Outcome
from grader.sandbox.screen import visible

FEWEST_SIGHTINGS = 3  # of a line that is more than a card's name in an unknown language


class ExactLines:
    """The lines that one game prints, to the letter, after one result alone."""

    def __init__(self, rounds: list[Played]) -> None:
        seen: dict[str, list[Outcome]] = defaultdict(list)
        in_a_turn: set[str] = set()
        for played in rounds:
            for asked in played.moves:
                in_a_turn |= _lines(visible(asked.text).lower())
            if played.due:
                for line in _lines(played.ending):
                    seen[line].append(played.due)
        totals = Counter(played.due for played in rounds)
        self.results: dict[str, Outcome] = {}
        for line, due in seen.items():
            # A line of cards goes with one result by chance, but not in most of its rounds.
            fewest = totals[due[0]] / 2 if ranks_in(line) or read_suits(line) else 0
            is_common = len(due) >= max(fewest, FEWEST_SIGHTINGS)
            if is_common and len(set(due)) == 1 and line not in in_a_turn:
                self.results[line] = due[0]

    def right_ones_in(self, played: Played) -> list[str]:
        """Return those in a round's ending that go with a result which the rules allow."""
        return [line for line in _lines(played.ending) if self.results.get(line) in played.allowed]


def _lines(text: str) -> set[str]:
    """Return lines as printed, but for their numbers."""
    return {line for line in re.sub(r"\d+", "0", text).split("\n") if line.strip()}
