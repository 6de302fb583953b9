"""Judges one round on the cards that were really dealt."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from grader.cards import best_total, spoken
from grader.referee import rules
from grader.referee.language.reading import Reading, read_result, says_something
from grader.referee.language.scoreline import Score, counters
from grader.referee.language.screen import lines_of, shape
from grader.referee.plan import Round
from grader.referee.rules import Outcome
from grader.referee.sitting import Sitting, by_role, read_ending
from grader.verdicts import Fault, Review

if TYPE_CHECKING:
    from grader.referee.table import Table

REWORD = "Say it in plain words, such as 'You win', 'Dealer wins' or 'It's a draw'."


@dataclass
class Played:
    """One round of a sitting, ready to be judged on the cards that were really dealt."""

    table: "Table"
    sitting: Sitting
    round: Round

    @property
    def cards(self) -> str:
        """Both hands, in a sentence."""
        player, dealer = (
            f"{spoken(cards)} ({best_total(cards)})"
            for cards in (self.round.player, self.round.dealer)
        )
        return f"The player had {player} and the dealer had {dealer}."

    @cached_property
    def score(self) -> Score:
        """The score shown after the round."""
        return read_ending(self.round, self.table.habits)[0]

    @cached_property
    def news(self) -> set[str]:
        """The shapes of the lines after the last move that other rounds do not print as well."""
        return {*map(shape, read_ending(self.round, self.table.habits)[1])} - self.table.routine

    @cached_property
    def said(self) -> Reading:
        """The result that the game announced."""
        habits = self.table.habits
        lines = read_ending(self.round, habits)[1]
        lines = [line for line in lines if says_something(line, habits.speaker_is_dealer)]
        news = [line for line in lines if shape(line) not in self.table.routine]
        if (reading := read_result(news, habits.speaker_is_dealer)).outcomes:
            return reading
        # The same announcement may follow every result. A line with numbers is likelier a score.
        lines = [line for line in lines if not re.search(r"\d", line)]
        reading = read_result(lines, habits.speaker_is_dealer)
        return reading if reading.plain else Reading()

    @property
    def counted(self) -> Outcome | None:
        """The result that the score line shows after a first round."""
        if self.number > 1:
            return None
        score = self.score
        # Unlabelled numbers show which results are alike. Words must show which is which.
        anchored = (played.said.outcome == due for due, played in self.table.samples.items())
        if len(score) < len(Outcome) == len(self.table.tallies) and any(anchored):
            shown = counters([self.round.ending])
            score = {o: shown.get(place, [0])[0] for o, place in self.table.tallies.items()}
        counted = [outcome for outcome, count in score.items() if count]
        return counted[0] if len(counted) == 1 else None

    @property
    def outcome(self) -> Outcome | None:
        """The result as the game has it, in words or else in the score."""
        return self.said.outcome or self.counted

    @property
    def allowed(self) -> set[Outcome]:
        """The results that the rules allow for these cards."""
        return rules.allowed_outcomes(self.round.player, self.round.dealer)

    @property
    def due(self) -> Outcome | None:
        """The result by the totals, if the cards are known and the rules leave no choice."""
        return self.allowed.pop() if self.round.draws and len(self.allowed) == 1 else None

    @property
    def clear(self) -> bool:
        """Whether the round got to "go on?", with one result that can be counted."""
        single = self.said.outcome or (self.due and not self.said.outcomes)
        return self.round.asked_to_go_on and not self.round.lacked and bool(single)

    @property
    def steered(self) -> bool:
        """Whether the referee chose this round's cards. It cannot if they are dealt early."""
        first = sum(len(each.draws) for each in self.sitting.rounds[: self.number - 1])
        return bool(self.round.draws and self.sitting.shoe.meant[first])

    @property
    def number(self) -> int:
        """The round's place in its sitting, from 1."""
        return self.sitting.rounds.index(self.round) + 1

    def fault(self, message: str, hint: str = "") -> Fault:
        """Return a fault with this round as its evidence."""
        self.table.charged.add(None)
        return Fault(message, hint, self.sitting.evidence(self.round))

    def review(self, message: str, hint: str = "") -> Review:
        """Return a request for review with this round as its evidence."""
        return Review(message, hint, self.sitting.evidence(self.round))

    def expect_the_moves(self) -> None:
        """Stop a check whose deal needed a move that this game has no key for."""
        if self.round.lacked:
            self.table.need_key(self.round.lacked)

    def expect_an_end(self) -> None:
        """The round must get as far as its result."""
        self.expect_the_moves()
        if self.round.finished or self.said.outcomes:
            return
        if self.sitting.trouble:
            raise self.table.stopped(self.sitting)
        if self.sitting.ended:
            raise self.fault(f"{self.cards} Your game ended there, in the middle of the round.")
        raise self.review(f"{self.cards} The grader could not get to the end of this round.")

    def expect_the_right_result(self, hint: str = "") -> None:
        """The game must give a result that the rules allow."""
        self.expect_an_end()
        allowed = self.allowed
        due = rules.plain_outcome(self.round.player, self.round.dealer).value
        said, counted, start = self.said, self.counted, f"{self.cards} That is {due} for the player"
        if said.outcome in allowed:
            return
        if said.outcome and (said.plain or said.outcome == counted):
            if {each.outcome for each in self.table.samples.values()} == {said.outcome}:
                hint = "Every round gets this result. Is the result returned, and then used?"
            raise self.fault(f"{start}, but your game announced {said.outcome.value}.", hint)
        if said.plain:
            both = " and ".join(sorted(outcome.value for outcome in said.outcomes))
            raise self.fault(
                f"{start}, but your game announced {both}.",
                "Can two of your branches run in one round?",
            )
        if self.sitting.trouble and not self.round.finished:
            raise self.table.stopped(self.sitting)
        if not said.outcomes and self._is_silent():
            raise self.fault(
                f"{start}, but your game did not say who won.",
                "Which of your branches covers this case?",
            )
        if counted not in allowed or not self.news or self._worded_like_another_result():
            raise self.review(f"{start}. The grader could not read who your game says won.", REWORD)

    def _worded_like_another_result(self) -> bool:
        alike = {o for o, other in self.table.samples.items() if other.news == self.news}
        return bool(alike - self.allowed)

    def _is_silent(self) -> bool:
        """Tell whether a game that can announce a result printed nothing of the kind this time."""
        if self.table.habits.blind:
            return False
        won, lost = (self.table.play(player, "10 2 7") for player in ("10 K", "10 8"))
        dealers_draws = won.news & lost.news
        speaks = won.said.outcome or lost.said.outcome
        opening = {
            *map(shape, lines_of(by_role("".join(won.round.before).lower(), self.table.habits)))
        }
        return bool(speaks) and self.news <= dealers_draws | opening
