"""One round of a sitting, as a check sees it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from grader.lab.house import House
from grader.referee import judge, rules
from grader.referee.hearing import Heard
from grader.referee.language.reading import Reading
from grader.referee.language.scoreline import Score
from grader.referee.plan import Deal, Habits, Plan, Round
from grader.referee.rules import Outcome
from grader.referee.sitting import Sitting
from grader.verdicts import Fault, Review, Verdict


class Game(Protocol):
    """What a round, or a tour, needs of its table."""

    house: House
    played: dict[Deal, "Played"]

    @property
    def habits(self) -> Habits: ...
    def sit(self, plan: Plan) -> Sitting: ...
    def play(self, player: str, dealer: str) -> "Played": ...
    def need_key(self, intent: str) -> None: ...


@dataclass
class Played:
    """A round, ready to be judged on the cards that were really dealt."""

    table: Game
    sitting: Sitting
    round: Round

    @cached_property
    def heard(self) -> Heard:
        """What the game said of it."""
        return Heard(self.round, self.table.habits, self.number == 1)

    @property
    def cards(self) -> str:
        """Both hands, in a sentence."""
        return judge.both_hands(self.round)

    @property
    def score(self) -> Score:
        """The score shown after the round."""
        return self.heard.score

    @property
    def said(self) -> Reading:
        """The result that the game announced."""
        return self.heard.said

    @property
    def outcome(self) -> Outcome | None:
        """The result as the game has it, in words or else in the score."""
        return self.heard.outcome

    @property
    def allowed(self) -> set[Outcome]:
        """The results that the rules allow for these cards."""
        return rules.allowed_outcomes(self.round.player, self.round.dealer, self.table.house)

    @property
    def due(self) -> Outcome | None:
        """The result by the totals, if the cards are known and the rules leave no choice."""
        round_ = self.round
        known = round_.draws and not round_.kept_cards and "?" not in round_.player + round_.dealer
        return self.allowed.pop() if known and len(self.allowed) == 1 else None

    @property
    def clear(self) -> bool:
        """Whether the round got to "go on?", with one result that can be counted."""
        single = self.said.outcome or (self.due and not self.said.outcomes)
        return self.round.asked_to_go_on and not self.round.lacked and bool(single)

    @property
    def steered(self) -> bool:
        """Whether the referee chose this round's cards. It cannot if they are dealt early."""
        return self.round.steered

    @property
    def number(self) -> int:
        """The round's place in its sitting, from 1."""
        return self.sitting.rounds.index(self.round) + 1

    @property
    def deal(self) -> Deal | None:
        """The cards that were meant for it, if any were."""
        return next(iter(self.sitting.plan.deals[self.number - 1 :]), None)

    @cached_property
    def doubt(self) -> Review | None:
        """A request for review, when the referee may have seen the cards wrongly."""
        is_cut_short = self.sitting.run_error and not self.round.finished
        why = "" if is_cut_short else judge.doubt(self.round, self.deal, self.table.habits)
        return self.review(f"The grader is not sure of this round: {why}.") if why else None

    def fault(self, message: str, hint: str = "") -> Verdict:
        """Return a fault with this round as its evidence, or a review if the round is in doubt."""
        return self.doubt or Fault(message, hint, self.sitting.evidence(self.round))

    def review(self, message: str, hint: str = "") -> Review:
        """Return a request for review with this round as its evidence."""
        return Review(message, hint, self.sitting.evidence(self.round))

    def expect(self, verdict: Verdict | None, hint: str = "") -> None:
        """Raise one of the judge's verdicts, with this round as its evidence."""
        if verdict:
            verdict.evidence, verdict.hint = self.sitting.evidence(self.round), verdict.hint or hint
            raise self.doubt or verdict

    def expect_the_dealer_to_draw(self) -> None:
        """The dealer must not stand too soon."""
        if fault := judge.dealer_draws(self.round, self.table.house):
            self.expect_an_end()
            self.expect(fault)

    def expect_the_dealer_to_stand(self, hint: str = "") -> None:
        """The dealer must not draw too long."""
        self.expect(judge.dealer_stands(self.round, self.table.house), hint)

    def expect_the_moves(self) -> None:
        """Stop a check whose deal needed a move that this game has no key for."""
        if self.round.lacked:
            self.table.need_key(self.round.lacked)

    def expect_an_end(self) -> None:
        """The round must get as far as its result."""
        self.expect_the_moves()
        if self.round.finished or self.said.outcomes:
            return
        if self.sitting.run_error:
            raise self.sitting.stopped()
        if self.sitting.ended and not self.table.habits.wording.speaks:
            return  # it has no results at all, which the judge will say
        if self.sitting.ended:
            message = f"{self.cards} Your game ended there, in the middle of the round."
            raise self.fault(message).because("not asked again").in_passing()
        raise self.review(f"{self.cards} The grader could not get to the end of this round.")

    def expect_the_right_result(self, hint: str = "") -> None:
        """The game must give a result that the rules allow."""
        self.expect_an_end()
        verdict = judge.result(self.heard, self.table.house)
        if verdict and not self.said.plain and self.sitting.run_error and not self.round.finished:
            raise self.sitting.stopped()
        self.expect(verdict, hint)
        usual = self.table.sit(Plan((self.table.habits.simple,))).run_error
        if not self.round.finished and self.sitting.run_error not in (None, usual):
            raise self.sitting.stopped("After the result")
