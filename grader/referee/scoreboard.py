"""Finds a game's score by contrast: the numbers that step with its wins, losses and draws."""

import re
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from functools import lru_cache

from grader.lab.house import House
from grader.referee.language import vocabulary
from grader.referee.language.scoreline import read_score
from grader.referee.loose_score import LooseScore
from grader.referee.played import Played
from grader.referee.rules import Outcome, outcomes
from grader.sandbox.screen import lines_of, possible_counts, shape

Numbers = dict[Hashable, int]  # those in one ending, each under a name for its place
Reader = Callable[[str], Numbers]
MOST_NUMBERS = 8  # from the end of an ending
LEAST_FIT = 0.3  # of a number that is taken for a count. A right count has a fit of 1
GOOD_FIT = 0.7
_NUMBER = re.compile(r"(?:(?<=[a-z:] )-)?\d{1,6}")
_ANOTHER_VIEW = re.compile(rf"\b(?:{vocabulary.DEALER}|{vocabulary.SPEAKER}|my)\b")
_THE_PLAYER = re.compile(rf"\b(?:{vocabulary.PLAYER}|your)\b")


@dataclass(frozen=True)
class Scoreboard:
    """Where a game shows each count."""

    read: Reader
    places: dict[Outcome, Hashable]
    fit: float  # the sum of its counts' fits
    restarts: bool = False  # it begins at 0 in every round

    @property
    def has_labels(self) -> bool:
        """Whether its counts were found by their English names."""
        return self.read is _by_label

    def fill_in(self, rounds: list[Played]) -> None:
        """Give the rounds of one run the score that each shows, and what each added to it."""
        before: dict[Outcome, int] | None = dict.fromkeys(self.places, 0)
        for played in rounds:
            numbers = self.read(played.ending)
            shown = {o: numbers[place] for o, place in self.places.items() if place in numbers}
            if not shown or (len(shown) < len(self.places) and not self.has_labels):
                before = None
                continue
            played.score = {outcome: shown.get(outcome, 0) for outcome in self.places}
            played.score_before = before
            if before is not None:
                start = dict.fromkeys(before, 0) if self.restarts else before
                steps = {o: played.score[o] - start[o] for o in self.places}
                if min(steps.values()) >= 0:  # a count that goes down says nothing of the result
                    played.counted = {outcome: step for outcome, step in steps.items() if step}
            before = played.score


def find_scoreboard(runs: list[list[Played]], house: House) -> Scoreboard | LooseScore | None:
    """Return the score that follows the results best, or None if no number follows any."""
    wanted = [o for o in outcomes(house) if any(p.due is o for run in runs for p in run)]
    best = _best_numbers(_by_position, runs, wanted, restarts=False)
    if best.fit < len(wanted):
        by_line = _best_numbers(_by_line, runs, wanted, restarts=False)
        best = max(by_line, best, key=lambda board: board.fit)
    if best.fit < len(wanted):  # such as "no wins and one loss"
        by_label = _best_numbers(_by_label, runs, wanted, restarts=False)
        best = by_label if by_label.fit == len(wanted) else best
    loose = LooseScore(outcomes(house))
    if best.fit < len(wanted) and loose.fits(runs):
        return loose
    is_whole = wanted and len(best.places) == len(wanted) and best.fit >= GOOD_FIT * len(wanted)
    if is_whole and not _has_wrong_labels(best, runs):
        return best
    labelled = _labelled(runs)
    if labelled:
        # A count in words that does not fit is likelier misread than wrong.
        return None if _is_in_words(runs) else _with_the_last_count(labelled, runs, wanted)
    restarting = _best_numbers(_by_line, runs, wanted, restarts=True)
    # What one round leaves to the next may spoil most results, but none of a first round.
    at_first = _best_numbers(_by_line, [run[:1] for run in runs], wanted, restarts=False)
    if restarting.fit > best.fit + LEAST_FIT:
        best = restarting
    elif at_first.fit == len(wanted) > 1:
        best = at_first
    return _with_the_last_count(best, runs, wanted) if best.places else None


def _with_the_last_count(
    board: Scoreboard, runs: list[list[Played]], wanted: list[Outcome]
) -> Scoreboard:
    """Find a third count by elimination: the number that goes up when the other two do not."""
    missing = [outcome for outcome in wanted if outcome not in board.places]
    if len(missing) != 1 or len(board.places) != 2:
        return board

    def read(ending: str) -> Numbers:
        return _by_line(ending) | board.read(ending)

    steps = _steps_by_place(read, runs, board.restarts)
    counted = set()
    for place in board.places.values():
        counted |= {id(played) for played, step in steps.get(place, []) if step}
    for place, seen in steps.items():
        agree = sum(step == (id(played) not in counted) for played, step in seen)
        if any(step == 1 for _, step in seen) and agree >= 0.98 * len(seen) > 0:
            places = board.places | {missing[0]: place}
            return replace(board, read=read, places={o: places[o] for o in Outcome if o in places})
    return board


@lru_cache(maxsize=512)
def _by_position(ending: str) -> Numbers:
    """Name each number by how many follow it. That is quick, and suits most right scores."""
    numbers = possible_counts(ending[-400:])[-MOST_NUMBERS:]
    return dict(enumerate(reversed(numbers)))


@lru_cache(maxsize=512)
def _by_line(ending: str) -> Numbers:
    found: Numbers = {}
    seen: list[str] = []
    for line in reversed(lines_of(ending)[-30:]):
        numbers = _NUMBER.findall(line)[-MOST_NUMBERS:]
        if numbers:
            seen.append(shape(line))
            for place, number in enumerate(reversed(numbers)):
                found[seen[-1], seen.count(seen[-1]), place] = int(number)
    return found


def _by_label(ending: str) -> Numbers:
    found: Numbers = {}
    found.update(read_score(ending[-1500:]).items())
    return found


def _best_numbers(
    read: Reader, runs: list[list[Played]], wanted: list[Outcome], restarts: bool
) -> Scoreboard:
    steps = _steps_by_place(read, runs, restarts)
    judged = sum(played.due is not None for run in runs for played in run)
    fits = []
    for place, seen in steps.items():
        moved = [(played, step) for played, step in seen if step]
        is_a_count = sum(step not in (1, 2) for _, step in moved) <= len(seen) / 10
        counts_rounds = len(moved) >= 0.95 * len(seen) and len(wanted) > 1
        if is_a_count and not counts_rounds and len(seen) > judged / 3:
            for outcome in wanted:
                fits.append((_fit(outcome, seen, moved, judged), outcome, place))
    places: dict[Outcome, Hashable] = {}
    total = 0.0
    for fit, outcome, place in sorted(fits, key=lambda each: -each[0]):
        if fit >= LEAST_FIT and outcome not in places and place not in places.values():
            places[outcome] = place
            total += fit
    return Scoreboard(read, {o: places[o] for o in Outcome if o in places}, total, restarts)


Steps = list[tuple[Played, int]]


def _steps_by_place(
    read: Reader, runs: list[list[Played]], restarts: bool
) -> dict[Hashable, Steps]:
    """Return by how much each number changed in each round whose result is beyond doubt."""
    steps: dict[Hashable, Steps] = {}
    for run in runs:
        before: Numbers | None = None
        for played in run:
            numbers = read(played.ending)
            for place, value in numbers.items() if played.due else ():
                if before is None or restarts:
                    steps.setdefault(place, []).append((played, value))
                elif place in before:
                    steps.setdefault(place, []).append((played, value - before[place]))
            before = (before or {}) | numbers  # some rounds may not show them
    return steps


def _fit(outcome: Outcome, seen: Steps, moved: Steps, judged: int) -> float:
    """Return 1 for a number that goes up by one with a result and with nothing else."""
    right = sum(played.due is outcome and step == 1 for played, step in moved)
    wrong = sum(played.due is not outcome for played, _ in moved)
    due = sum(played.due is outcome for played, _ in seen)
    fit = right / (due + wrong) if right else 0.0
    return fit if len(seen) == judged else fit * 0.99


def _labelled(runs: list[list[Played]]) -> Scoreboard | None:
    rounds = [played for run in runs for played in run]
    sample = [read_score(played.ending[-1500:]) for played in rounds[:: len(rounds) // 20 + 1]]
    if sum(map(bool, sample)) <= len(sample) / 3:
        return None
    named = {outcome for score in sample for outcome in score}
    return Scoreboard(_by_label, {o: o for o in Outcome if o in named}, 0.0)


def _is_in_words(runs: list[list[Played]]) -> bool:
    """Tell whether some count above 0 is read from an ending that has no such digits."""
    for played in max(runs, key=len):
        counts = {abs(count) for count in read_score(played.ending[-1500:]).values()}
        if counts - {0, *possible_counts(played.ending)}:
            return True
    return False


def _has_wrong_labels(board: Scoreboard, runs: list[list[Played]]) -> bool:
    """Tell whether the right numbers stand under each other's names, or have a minus sign.

    print("Wins:", losses, "Losses:", wins)
    """
    differs = False
    for run in runs[:6]:
        ending = run[-1].ending
        numbers, named = board.read(ending), read_score(ending[-1500:])
        found = {outcome: numbers.get(place, -1) for outcome, place in board.places.items()}
        if sorted(found.values()) != sorted(map(abs, named.values())):
            return False
        if found != named and _is_from_another_view(ending, named):
            return False
        if found == named and len(set(found.values())) == len(found):
            return False  # labels do not change places, so any other reading was a wrong one
        differs = differs or found != named
    return differs


def _is_from_another_view(ending: str, named: dict[Outcome, int]) -> bool:
    """ "My wins: 2" and "House record: 2 wins" may be the player's losses."""
    for line in reversed(lines_of(ending)):
        if str(named.get(Outcome.WIN)) in _NUMBER.findall(line):
            return bool(_ANOTHER_VIEW.search(line)) and not _THE_PLAYER.search(line)
    return False
