"""Turns hundreds of judged rounds into a few verdicts: each bug once, in its smallest case."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from grader.lab.cards import best_total, is_soft, spoken
from grader.referee import judge, miscounts, rules
from grader.referee.doubts import disagrees_with_the_screen
from grader.referee.evidence import evidence_of, stopped
from grader.referee.judge import Breach
from grader.referee.miscounts import Count
from grader.referee.played import Played
from grader.referee.reader import Reader
from grader.referee.rules import Rule, Situation
from grader.sandbox.game import Deal, End, Move, Plan
from grader.sandbox.run_error import ErrorKind, worse_than_a_crash
from grader.verdicts import Fault, Review, Verdict

LEFT_OVER = "something is left over"
FEW_ROUNDS = 3  # a fault that takes more to show is one of a long sitting
MOST_TRIES = 4  # examples of one breach that are played again


@dataclass(frozen=True)
class Case:
    """A round, and one thing that is wrong with it."""

    played: Played
    breach: Breach


@dataclass(frozen=True)
class Finding:
    """One bug."""

    rule: Rule
    verdict: Verdict
    smallest: Played | None = None
    seen_in: tuple[Played, ...] = ()  # the generated rounds that show it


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
    last_move = played.moves[-1].move if played.moves else Move.NONE
    is_decided = best_total(played.player) >= 21 or rules.is_natural(played.dealer)
    if not is_decided and last_move is not Move.STAND and reader.traits.can_stand:
        return Rule.MOVES
    if rules.stopped_too_soon(played.player, played.dealer, played.house):
        return Rule.DEALER_DRAWS
    if rules.drew_too_long(played.dealer, played.house):
        return Rule.DEALER_STANDS
    return played.rule


class Finder:
    """Sorts a game's wrong rounds into bugs, by playing small cases of each again."""

    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self._miscounted: dict[Count, Verdict] = {}

    def findings(self, cases: list[Case]) -> list[Finding]:
        """Return the bugs behind some breaches."""
        groups: dict[tuple[Rule, Hashable], list[Case]] = defaultdict(list)
        for case in sorted(cases, key=_complexity):
            groups[case.breach.rule, case.breach.kind].append(case)
        for group in groups.values():  # a miscount that one group shows may explain another
            alone = self._alone(group[0])
            if alone:
                self._miscount(alone)
        found = [finding for group in groups.values() for finding in self._explain(group)]
        _let_the_commonest_pay_for_a_crash(found)
        return _with_stale_totals_as_one(found)

    def _explain(self, group: list[Case]) -> Iterator[Finding]:
        for _ in range(MOST_TRIES):
            if not group:
                return
            case = group[0]
            alone = self._alone(case)
            if alone is None and case.breach.first_round_only:
                group = group[1:]
                continue
            if alone is None and self._is_right_alone(case):
                yield self._after_other_rounds(group)
                return
            alone = alone or min(group, key=lambda each: each.played.index)
            count = self._miscount(alone)
            if count is None:
                yield self._finding(alone, group)
                return
            seen_in = [each for each in group if count in miscounts.counts_in(each.played.deal)]
            rounds = tuple(each.played for each in seen_in)
            yield Finding(count.rule, self._miscounted[count], alone.played, rounds)
            group = [each for each in group if each not in seen_in]

    def _replay(self, plan: Plan, breach: Breach) -> Case | None:
        """Play some deals, and return their last round if it shows the same breach."""
        rounds = self.reader.read(self.reader.probe.run(plan))
        if len(rounds) != len(plan.deals):
            return None
        for each in all_breaches(rounds[-1], self.reader):
            if each.kind == breach.kind and not rounds[-1].doubt:
                return Case(rounds[-1], each)
        return None

    def _alone(self, case: Case) -> Case | None:
        """Return the case as the first round of a game, if it shows there."""
        played = case.played
        if played.index == 0:
            return case
        if case.breach.stops and played.run.error and played.run.error.kind != ErrorKind.CRASH:
            return self._replay(Plan(played.run.plan.deals[played.index :][:1]), case.breach)
        return self._replay(Plan((_same_deal(played),), played.run.plan.seed), case.breach)

    def _is_right_alone(self, case: Case) -> bool:
        """Tell whether a round's own cards, as a first round, are seen not to show its breach."""
        played = case.played
        rounds = self.reader.read(self.reader.probe.run(Plan((_same_deal(played),))))
        if played.kept_cards or case.breach.stops:
            return True
        if not rounds or rounds[0].doubt or rounds[0].deal.player[:2] != played.deal.player[:2]:
            return False
        return all(
            each.rule is not case.breach.rule for each in all_breaches(rounds[0], self.reader)
        )

    def _after_other_rounds(self, group: list[Case]) -> Finding:
        """Return the bug behind a round that is right alone, in the fewest rounds that show it."""
        case = min(group, key=lambda each: each.played.index)
        if not case.played.index or not self._is_right_alone(case):
            case = group[0]
        played, breach = case.played, case.breach
        deals = played.run.plan.deals[: played.index + 1]
        shorter: list[tuple[Deal, ...]] = [
            (earlier, deals[-1]) for earlier in dict.fromkeys(deals[-2::-1][:6])
        ]
        shorter += [deals[-count:] for count in (3, 5, 10, 20) if count < len(deals)]
        for some in shorter:
            again = self._replay(Plan(some, played.run.plan.seed), breach)
            if again:
                case = again
                break
        played, breach = case.played, case.breach
        rounds = tuple(each.played for each in group)
        if breach.rule is Rule.SCORE or breach.verdict is Review:
            return self._finding(case, group)
        error = played.run.error if breach.stops else None
        is_long = played.index >= FEW_ROUNDS or bool(error and error.ran_out)
        verdict = self._verdict(case)
        if breach.stops:
            verdict = stopped(played.run, f"In round {played.index + 1}")
        elif breach.rule is not Rule.REPLAY:
            verdict.message = (
                f"In round {played.index + 1}: {verdict.message} The same cards are played rightly "
                "in a first round, so something is left over from an earlier one."
            )
            verdict.hint = "What must be made new for each round?"
            verdict.because(LEFT_OVER)
        if played.kept_cards:
            verdict.because(LEFT_OVER)
        rule = Rule.LONG_SITTING if is_long and breach.rule is not Rule.REPLAY else Rule.REPLAY
        return Finding(rule, verdict, played, rounds)

    def _finding(self, case: Case, group: list[Case]) -> Finding:
        rounds = tuple(each.played for each in group)
        return Finding(case.breach.rule, self._verdict(case), case.played, rounds)

    def _verdict(self, case: Case) -> Verdict:
        played, breach = case.played, case.breach
        if breach.stops:
            return stopped(played.run)
        why = disagrees_with_the_screen(played, self.reader.probe.profile)
        if why:
            return unsure(played, why)
        verdict = breach.verdict(breach.message, breach.hint, evidence_of(played.run, played.index))
        return verdict.because(breach.kind)

    def _miscount(self, case: Case) -> Count | None:
        """Return the kind of card without which the game gets a wrong round right."""
        played, breach = case.played, case.breach
        is_the_dealer = breach.rule in (Rule.DEALER_DRAWS, Rule.DEALER_STANDS)
        if breach.stops or not (breach.is_about_totals or is_the_dealer):
            return None
        for count, deal in miscounts.twins(played.deal):
            if count not in self._miscounted and _hits_a_soft_limit(case):
                continue
            twin = self._right_twin(deal, breach)
            if twin and (count in self._miscounted or _is_alike(twin, case)):
                self._note_a_miscount(count, case, twin)
                return count
        if Count.ACE in self._miscounted and miscounts.has_a_natural(played.deal):
            return Count.ACE if self._miscounts_an_ace_in_two_cards() else None
        return None

    def _miscounts_an_ace_in_two_cards(self) -> bool:
        """21 on two cards has no twin, so try 20 in its place."""
        for deal in (Deal("A 9", "10 9"), Deal("10 9", "A 9")):
            for played in self.reader.read(self.reader.probe.run(Plan((deal,)))):
                if played.finished and judge.result(played, self.reader.traits):
                    return True
        return False

    def _right_twin(self, deal: Deal, breach: Breach) -> Played | None:
        rounds = self.reader.read(self.reader.probe.run(Plan((deal,))))
        if not rounds or rounds[0].doubt or not rounds[0].finished:
            return None
        wrong = [each for each in all_breaches(rounds[0], self.reader) if each.rule is breach.rule]
        return None if wrong else rounds[0]

    def _note_a_miscount(self, count: Count, case: Case, twin: Played) -> None:
        if count not in self._miscounted:
            verdict = self._verdict(case)
            if isinstance(verdict, Fault):
                verdict.message += (
                    f" With {spoken(twin.player)} against {spoken(twin.dealer)} your game is right,"
                    f" so it counts {count.value} wrongly here."
                )
                verdict.hint = "Where does your game get the totals that it decides by?"
            self._miscounted[count] = verdict.because(count)


def unsure(played: Played, why: str) -> Review:
    """Return the request for a person to look at a round."""
    return Review(f"The grader is not sure of this round: {why}.", "", played.evidence())


def _same_deal(played: Played) -> Deal:
    """Return the deal that repeats a round. One that was cut short gets the rest as planned."""
    planned = played.run.plan.deals[played.index]
    has_a_repeat = any(draw.is_a_repeat for draw in played.round.draws)
    return played.deal if played.finished and played.stood and not has_a_repeat else planned


def _complexity(case: Case) -> tuple[object, ...]:
    """Order cases so that the first has the fewest things that could be its cause."""
    played = case.played
    counts = miscounts.counts_in(played.deal)
    cards = len(played.player) + len(played.dealer)
    has_a_natural = miscounts.has_a_natural(played.deal)
    return has_a_natural, Count.ACE in counts, Count.FACE in counts, cards, played.index > 0


def _hits_a_soft_limit(case: Case) -> bool:
    """A dealer who draws on a soft 17 counts the ace rightly, and has another rule."""
    played = case.played
    held = rules.drew_too_long(played.dealer, played.house)
    is_the_limit = is_soft(held) and best_total(held) == played.house.dealer_stands_on
    return case.breach.rule is Rule.DEALER_STANDS and is_the_limit


def _is_alike(twin: Played, case: Case) -> bool:
    """Tell whether a twin put the game to the same test."""
    if isinstance(case.breach.kind, tuple):
        return rules.situation(twin.player, twin.dealer) is case.breach.kind[0]
    return best_total(twin.player[: len(case.played.player)]) == best_total(case.played.player)


def _let_the_commonest_pay_for_a_crash(found: list[Finding]) -> None:
    """A crash in the branch for a tie also shows when both have 21, and is still the tie's."""
    paid = set()
    for finding in sorted(found, key=lambda each: -len(each.seen_in)):
        if finding.verdict.run_error:
            finding.verdict.incidental = finding.verdict.cause in paid
            paid.add(finding.verdict.cause)


def _with_stale_totals_as_one(found: list[Finding]) -> list[Finding]:
    """Give one cause to the wrong results of a game that compares totals from before the draws.

    total = player.tally()    # above the loop in which the player hits
    """
    for side in ("player", "dealer"):
        explained = [each for each in found if _is_stale(each, side)]
        for finding in explained if len(explained) > 1 else ():
            finding.verdict.because(f"the {side}'s later cards are not counted")
    return found


def _is_stale(finding: Finding, side: str) -> bool:
    cause = finding.verdict.cause
    if not (isinstance(cause, tuple) and isinstance(cause[0], Situation) and cause[1]):
        return False
    fits = 0
    for played in finding.seen_in:
        cards = played.player if side == "player" else played.dealer
        for earlier in (cards[:2], cards[:-1]) if len(cards) > 2 else ():
            hands = (earlier, played.dealer) if side == "player" else (played.player, earlier)
            if {rules.plain_outcome(*hands, played.house)} == cause[1]:
                fits += 1
                break
    return fits >= 0.9 * len(finding.seen_in)
