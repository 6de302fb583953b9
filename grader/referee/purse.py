"""Reads results from a game's money, where it has no score and no words that can be read."""

import re
from collections import defaultdict
from itertools import pairwise

from grader.referee.played import Played
from grader.referee.rules import Outcome
from grader.sandbox.screen import lines_of, shape

GOOD_FIT = 0.7  # of the rounds, in which the amount moves as the result should move it
_AMOUNT = re.compile(r"-?\d{1,9}(?:\.\d{1,9})?")


def count_by_the_purse(runs: list[list[Played]]) -> bool:
    """Find an amount that rises with wins and falls with losses, and note what it says of each.

    Return whether there is one.
    """
    by_line: dict[str, dict[Played, Outcome]] = defaultdict(dict)
    for run in runs:
        amounts = {played: _amounts(played) for played in run}
        for earlier, played in pairwise(run):
            for line in amounts[earlier].keys() & amounts[played].keys():
                by_line[line][played] = _result_of(amounts[played][line] - amounts[earlier][line])
    later_rounds = sum(played.due is not None for run in runs for played in run[1:])
    for _, results in sorted(by_line.items()):
        right = [played.due for played, result in results.items() if result is played.due]
        if len(right) >= GOOD_FIT * later_rounds and {Outcome.WIN, Outcome.LOSS} <= {*right}:
            for played, result in results.items():
                played.counted = {result: 1}
            return True
    return False


def _amounts(played: Played) -> dict[str, float]:
    """Return the last number on each line of a round's ending, by the line's shape."""
    numbers = {shape(line): _AMOUNT.findall(line) for line in lines_of(played.ending)}
    return {line: float(found[-1]) for line, found in numbers.items() if found}


def _result_of(gain: float) -> Outcome:
    if not gain:
        return Outcome.PUSH
    return Outcome.WIN if gain > 0 else Outcome.LOSS
