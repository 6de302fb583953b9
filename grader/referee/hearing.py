"""What a game said of one round: its result and its score. No game is played for this."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from grader.referee.language.reading import SAID, Reading, read_result, says_something
from grader.referee.language.scoreline import Score, counters, split_score
from grader.referee.language.vocabulary import TIE_LOSES
from grader.referee.plan import Habits, Round
from grader.referee.rules import Outcome
from grader.sandbox.screen import shape


def by_role(text: str, habits: Habits) -> str:
    """Put "dealer" and "player" for the names that a game gives them."""
    for name, role in habits.names.items():
        text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", role, text)
    return text


def read_ending(round_: Round, habits: Habits) -> tuple[Score, list[str]]:
    """Return the score shown after a round, and the other lines that may hold its result."""
    text = by_role(round_.ending[-6000:].lower(), habits)
    score, lines = split_score(text, habits.speaker_is_dealer)
    return score, [line for line in lines if line not in habits.greeting]


@dataclass
class Heard:
    """A round's ending, read in the light of how this game words its other rounds."""

    round: Round
    habits: Habits
    is_first: bool = True

    @cached_property
    def _ending(self) -> tuple[Score, list[str]]:
        return read_ending(self.round, self.habits)

    @property
    def score(self) -> Score:
        """The score shown after the round."""
        return self._ending[0]

    @cached_property
    def unusual(self) -> frozenset[str]:
        """The shapes of the lines after the last move that other rounds do not print as well."""
        return frozenset(map(shape, self._ending[1])) - self.habits.wording.always

    @cached_property
    def said(self) -> Reading:
        """The result that the game announced."""
        reading = self._strongest()
        is_a_tie = reading.outcomes - {Outcome.LOSS} == {Outcome.PUSH}
        if is_a_tie and self.habits.wording.ties_lose:
            lines = [line for line in self._ending[1] if says_something(line, True)]
            if Outcome.LOSS in reading.outcomes or re.search(TIE_LOSES, "\n".join(lines)):
                return replace(reading, outcomes=frozenset([Outcome.LOSS]))
        return reading

    def _strongest(self) -> Reading:
        speaker = self.habits.speaker_is_dealer
        lines = [line for line in self._ending[1] if says_something(line, speaker)]
        unusual = [line for line in lines if shape(line) not in self.habits.wording.always]
        if (reading := read_result(unusual, speaker)).outcomes:
            return reading
        # The same announcement may follow every result. A line with numbers is likelier a score.
        reading = read_result([line for line in lines if not re.search(r"\d", line)], speaker)
        return reading if reading.strength >= SAID else Reading()

    @property
    def counted(self) -> Outcome | None:
        """The result that the score line shows after a first round."""
        score, places = self.score, self.habits.wording.counts
        if len(score) < len(places) == len(self.habits.wording.results):
            shown = counters([self.round.ending])
            score = {outcome: shown.get(place, [0])[0] for outcome, place in places.items()}
        counted = [outcome for outcome, count in score.items() if count]
        return counted[0] if len(counted) == 1 and self.is_first else None

    @property
    def outcome(self) -> Outcome | None:
        """The result as the game has it, in words or else in the score."""
        return self.said.outcome or self.counted

    @property
    def is_silent(self) -> bool:
        """Whether nothing was printed that could be a result, in any words."""
        wording = self.habits.wording
        has_words = any(shapes - wording.no_results for shapes in wording.results.values())
        could_tell = wording.speaks or not (has_words or self.counted)
        return could_tell and not self.said.outcomes and self.unusual <= wording.no_results
