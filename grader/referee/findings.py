"""Turns hundreds of judged rounds into a few verdicts: each bug once, in its smallest case."""

from collections import defaultdict
from collections.abc import Hashable, Iterator

from grader.lab.cards import best_total
from grader.referee import causes, judge, rules
from grader.referee.breach import (
    DOES_NOT_ASK,
    HIT_MISCOUNTS,
    STAND_DRAWS,
    WRONG_HAND,
    Breach,
    Case,
    Finding,
)
from grader.referee.deals import FIRST_ROUNDS
from grader.referee.evidence import stopped, stopped_in_round
from grader.referee.miscounts import Count, Miscounts, counts_in, has_a_natural, is_at_a_soft_limit
from grader.referee.played import Played
from grader.referee.reader import Reader
from grader.referee.rules import DEALER_RULES, Rule
from grader.sandbox.game import Deal, End, Move, Plan
from grader.sandbox.run_error import worse_than_a_crash
from grader.verdicts import Fault, Review, Verdict

LEFT_OVER = "something is left over"
FEW_ROUNDS = 3  # a fault that takes more to show is one of a long sitting
MOST_TRIES = 4  # cases of one breach that are played again
TOSSES = 8  # seeds with which a dealer's round is played again, since some draw at random
FEWEST_AT_CHANCE = 5  # later rounds that must show a breach, where cards are harder to follow


def all_breaches(played: Played, reader: Reader) -> list[Breach]:
    """Return what the judge finds in a round, and whatever kept it from finishing."""
    found = judge.breaches(played, reader.traits)
    if played.finished or played.kept_cards:
        return found
    error = played.run.error
    if error:
        kind = error.kind if worse_than_a_crash(error) else (error.file, error.line)
        return [*found, Breach(_rule_of_a_crash(played, reader), kind, "", stops=True)]
    if played.run.end in (End.STUCK, End.UNKNOWN_QUESTION) and not found:
        message = f"{played.cards} The grader could not get to the end of this round."
        return [Breach(played.rule, "stuck", message, "", Review)]
    return found


def _rule_of_a_crash(played: Played, reader: Reader) -> Rule:
    """Return the rule of the part of the round that the game was in."""
    if played.is_announced and _stops_every_round(played, reader):
        return Rule.REPLAY
    last_move = played.moves[-1].move if played.moves else Move.NONE
    is_decided = best_total(played.player) >= 21 or rules.is_natural(played.dealer)
    if not is_decided and last_move is not Move.STAND and reader.traits.can_stand:
        return Rule.MOVES
    if rules.stopped_too_soon(played.player, played.dealer, played.house):
        return Rule.DEALER_DRAWS
    if rules.drew_too_long(played.dealer, played.house):
        return Rule.DEALER_STANDS
    return played.rule


def _stops_every_round(played: Played, reader: Reader) -> bool:
    """A crash after a win and after a loss alike is no fault of the result's own branch."""
    runs = [reader.probe.run(Plan((deal,))) for deal in FIRST_ROUNDS[:2]]
    return all(run.error == played.run.error for run in runs)


class Finder:
    """Sorts a game's wrong rounds into bugs, by playing small cases of each again."""

    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self.miscounts = Miscounts(reader)

    def findings(self, cases: list[Case], kept: set[Rule]) -> list[Finding]:
        """Return the bugs behind some breaches. `kept` has the rules that other rounds kept."""
        # A move that gives too many cards does so whatever the dealer holds.
        if any(case.breach.kind in (STAND_DRAWS, HIT_MISCOUNTS) for case in cases):
            cases = [case for case in cases if case.breach.kind != WRONG_HAND]
        groups: dict[tuple[Rule, Hashable], list[Case]] = defaultdict(list)
        for case in sorted(cases, key=_complexity):
            groups[case.breach.rule, case.breach.kind].append(case)
        self.miscounts.look_over(cases)
        for group in groups.values():  # a miscount that one group shows may explain another
            alone = self._alone(group[0])
            if alone:
                self.miscounts.behind(alone, group)
        found = [finding for group in groups.values() for finding in self._explain(group)]
        causes.join(found, kept)
        return found

    def verdict(self, case: Case) -> Verdict:
        """Return what a student is told of one case."""
        played, breach = case.played, case.breach
        if breach.stops:
            return stopped(played.run)
        why = self.reader.why_unsure(played)
        if why:
            return unsure(played, why)
        return breach.verdict(breach.message, breach.hint, played.evidence()).because(breach.kind)

    def _explain(self, group: list[Case]) -> Iterator[Finding]:
        """Yield the bugs behind one kind of breach. A miscount may hide another."""
        for _ in range(MOST_TRIES):
            if not group:
                return
            alone = self._alone(group[0])
            if alone is None and group[0].breach.first_round_only:
                group = group[1:]
                continue
            if alone is None and self._is_right_alone(group[0]):
                if len(group) >= FEWEST_AT_CHANCE or self._is_sure_of(group[0]):
                    yield self._after_other_rounds(group)
                return
            alone = alone or min(group, key=lambda each: each.played.index)
            count = self.miscounts.behind(alone, group)
            if count is None:
                yield _finding(alone.breach.rule, self.verdict(alone), alone, group)
                return
            explained = [each for each in group if count in counts_in(each.played.deal)]
            yield _finding(count.rule, self._miscount(count), alone, explained)
            group = [each for each in group if count not in counts_in(each.played.deal)]

    def _is_sure_of(self, case: Case) -> bool:
        return case.breach.stops or not self.reader.probe.profile.at_chance

    def _miscount(self, count: Count) -> Verdict:
        case, why = self.miscounts.found[count]
        verdict = self.verdict(case)
        if isinstance(verdict, Fault):
            verdict.message += f" {why}"
            if not verdict.run_error:
                verdict.hint = "Which totals, or which cards, does your game decide by?"
        return verdict.because(count)

    def _replay(self, plan: Plan, breach: Breach) -> Case | None:
        """Play some deals, and return their last round if it shows the same breach."""
        rounds = self.reader.read(self.reader.probe.run(plan))
        if len(rounds) != len(plan.deals) or (rounds[-1].doubt and not breach.stops):
            return None
        for each in all_breaches(rounds[-1], self.reader):
            if each.kind == breach.kind:
                return Case(rounds[-1], each)
        return None

    def _alone(self, case: Case) -> Case | None:
        """Return the case as the first round of a game, if it shows there."""
        if case.played.index == 0:
            return case
        tries = TOSSES if case.breach.rule in DEALER_RULES else 1
        for seed in range(1, tries + 1):
            again = self._replay(Plan((_same_deal(case.played),), seed), case.breach)
            if again:
                return again
        return None

    def _is_right_alone(self, case: Case) -> bool:
        """Tell whether a round's own cards, as a first round, are seen not to show its breach."""
        if case.played.kept_cards or case.breach.stops:
            return True
        again = self.reader.first_round(_same_deal(case.played))
        if not again or again.doubt:
            return False
        if best_total(again.player[:2]) != best_total(case.played.player[:2]):
            return False
        return all(each.rule is not case.breach.rule for each in all_breaches(again, self.reader))

    def _in_the_fewest_rounds(self, group: list[Case]) -> Case:
        case = min(group, key=lambda each: each.played.index)
        if not case.played.index or not self._is_right_alone(case):
            case = group[0]
        plan = case.played.run.plan
        deals = plan.deals[: case.played.index + 1]
        shorter: list[tuple[Deal, ...]] = [(earlier, deals[-1]) for earlier in deals[-2::-1][:6]]
        shorter += [deals[-count:] for count in (3, 5, 10, 20) if count < len(deals)]
        for some in shorter:
            again = self._replay(Plan(some, plan.seed), case.breach)
            if again:
                return again
        return case

    def _after_other_rounds(self, group: list[Case]) -> Finding:
        """Return the bug behind a round that is right when it is played first."""
        case = self._in_the_fewest_rounds(group)
        played, breach = case.played, case.breach
        verdict = self.verdict(case)
        if (
            breach.rule is Rule.SCORE
            or breach.kind == DOES_NOT_ASK
            or not isinstance(verdict, Fault)
        ):
            return _finding(breach.rule, verdict, case, group)
        if breach.rule is Rule.REPLAY:
            return _finding(Rule.REPLAY, verdict.because(LEFT_OVER), case, group)
        is_long = played.index >= FEW_ROUNDS
        if breach.stops:
            verdict = stopped_in_round(played.run, played.index + 1)
            is_long = is_long or bool(played.run.error and played.run.error.ran_out)
        else:
            verdict.message = (
                f"In round {played.index + 1}: {verdict.message} The same cards are played rightly "
                "in a first round, so something is left over from an earlier one."
            )
            verdict.hint = "What must be made new for each round?"
            if is_long and not played.run.rounds[1].decks:
                verdict.hint += " What happens when the deck runs low?"
            verdict.because(LEFT_OVER)
        return _finding(Rule.LONG_SITTING if is_long else Rule.REPLAY, verdict, case, group)


def unsure(played: Played, why: str) -> Review:
    """Return the request for a person to look at a round."""
    return Review(f"The grader is not sure of this round: {why}.", "", played.evidence())


def _finding(rule: Rule, verdict: Verdict, smallest: Case, cases: list[Case]) -> Finding:
    rounds = tuple(each.played for each in cases)
    return Finding(rule, verdict, smallest.played, rounds, smallest.breach)


def _same_deal(played: Played) -> Deal:
    """Return the deal that repeats a round. One that was cut short gets the rest as planned."""
    planned = played.run.plan.deals[played.index]
    has_a_repeat = any(draw.is_a_repeat for draw in played.round.draws)
    got_too_many = len(played.player) > len(planned.player.split())
    is_whole = played.finished and played.stood and not has_a_repeat and not got_too_many
    return played.deal if is_whole else planned


def _complexity(case: Case) -> tuple[object, ...]:
    """Order cases so that the first has the fewest things that could be its cause."""
    deal = case.played.deal
    cards = len(case.played.round.draws)
    has_no_twin = has_a_natural(deal) or is_at_a_soft_limit(case)
    hands_with_aces = ("A" in deal.player) + ("A" in deal.dealer)
    return has_no_twin, hands_with_aces, Count.FACE in counts_in(deal), cards, case.played.index
