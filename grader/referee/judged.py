"""Plays and judges the generated rounds of one game, and says what they show about each rule."""

from collections.abc import Sequence
from dataclasses import dataclass

from grader.lab.cards import best_total
from grader.lab.house import House
from grader.referee import deals
from grader.referee.breach import STAND_DRAWS, UNREAD, WRONG_HAND, Breach, Case, Finding
from grader.referee.doubts import CONFUSED
from grader.referee.endings import unread_results
from grader.referee.evidence import stopped_in_round
from grader.referee.findings import LEFT_OVER, Finder, all_breaches, unsure
from grader.referee.keys import Intent
from grader.referee.played import Played
from grader.referee.probe import Probe
from grader.referee.reader import Reader
from grader.referee.rounds import play_runs
from grader.referee.rules import Rule
from grader.sandbox.game import Deal, Move
from grader.sandbox.run_error import ErrorKind
from grader.verdicts import Verdict

# Where hands are only looked for among variables, this share of a rule's rounds may look wrong and
# be in doubt before a person looks. In any other game, one such round is enough.
MOST_DOUBTS = 0.1
SELDOM = 0.03  # of the rounds
# Those that a game keeps or breaks within one round.
OF_ONE_ROUND = {*Rule} - {Rule.REPLAY, Rule.SCORE, Rule.LONG_SITTING}


@dataclass(frozen=True)
class Judged:
    """The generated rounds, and what was found in them."""

    reader: Reader
    finder: Finder
    rounds: list[Played]
    findings: list[Finding]
    kept: set[Rule]  # the rules that some round put to the test, and kept
    longest_run: int  # in finished rounds

    def verdict_on(self, case: Case) -> Verdict:
        """Return the verdict on one more round, with the cause of the known bug that it shows."""
        verdict = self.finder.verdict(case)
        count = self.finder.miscounts.behind(case, [case])
        if count:
            return verdict.because(count)
        for finding in self.findings:
            is_alike = finding.breach and finding.breach.kind == case.breach.kind
            if is_alike and finding.rule not in (Rule.TALLY, Rule.ACES):
                return verdict.because(finding.verdict.cause)
        return verdict


def judge_the_game(
    probe: Probe, house: House, runs: Sequence[Sequence[Deal]] | None = None
) -> Judged:
    """Play the generated deals, or some others, and return what they show."""
    first_rounds = [[deal] for deal in deals.generated_first_rounds(house)]
    if runs is not None:
        return _judged(probe, house, runs)
    if not probe.can(Intent.AGAIN) and not probe.deals_on:
        return _judged(probe, house, first_rounds)
    together = _judged(probe, house, deals.generated_runs(house))
    if not any(_spoils_later_rounds(finding) for finding in together.findings):
        return together
    # What one round leaves to the next would be taken for other bugs, so start afresh for each.
    alone = _judged(probe, house, first_rounds)
    findings = [each for each in alone.findings if each.rule in OF_ONE_ROUND]
    findings += [each for each in together.findings if _needs_several_rounds(each)]
    findings += [each for each in alone.findings if each.rule not in OF_ONE_ROUND]
    kept = alone.kept | (together.kept - OF_ONE_ROUND)
    rounds = alone.rounds + together.rounds
    return Judged(alone.reader, alone.finder, rounds, findings, kept, together.longest_run)


def _needs_several_rounds(finding: Finding) -> bool:
    if finding.rule is Rule.SCORE and finding.smallest:
        return finding.smallest.index > 0  # spoilt rounds may have hidden which count is which
    return finding.rule not in OF_ONE_ROUND


def _spoils_later_rounds(finding: Finding) -> bool:
    return finding.rule is Rule.REPLAY and (
        finding.verdict.cause == LEFT_OVER or finding.verdict.run_error is not None
    )


def _judged(probe: Probe, house: House, runs: Sequence[Sequence[Deal]]) -> Judged:
    played = play_runs(probe, runs, house)
    reader = Reader(played, probe, house)
    rounds = [each for run in played for each in run]
    cases, doubtful, unread, kept = [], [], [], set()
    by_round = {each: all_breaches(each, reader) for each in rounds}
    if probe.profile.at_chance:
        _doubt_a_seldom_wrong_hand(by_round)
    for each, breaches in by_round.items():
        for breach in breaches:
            if each.doubt and not breach.stops:
                doubtful.append(Case(each, breach))
            elif breach.kind is UNREAD:
                unread.append(Case(each, breach))
            else:
                cases.append(Case(each, breach))
        if not each.doubt and not each.kept_cards:
            broken = {breach.rule for breach in breaches}
            kept |= _put_to_the_test(each, any(b.spoils_the_round for b in breaches)) - broken
    finder = Finder(reader)
    findings = finder.findings(cases, kept)
    if reader.traits.has_a_witness:  # a wrong count may have led to an ending with no result
        unread = [case for case in unread if not finder.miscounts.may_explain(case.played)]
    findings += unread_results(unread)
    doubtful = [case for case in doubtful if not finder.miscounts.may_explain(case.played)]
    findings += _doubts(doubtful, rounds, kept, MOST_DOUBTS if probe.profile.at_chance else 0)
    findings += _stops_between_rounds(played)
    longest = max((sum(each.finished for each in run) for run in played), default=0)
    return Judged(reader, finder, rounds, findings, kept, longest)


def _doubt_a_seldom_wrong_hand(breaches: dict[Played, list[Breach]]) -> None:
    """A game that gives cards to the wrong hand does so often. If seldom, a list was mistaken."""
    wrong = [
        played
        for played, found in breaches.items()
        if not played.doubt and any(breach.kind in (STAND_DRAWS, WRONG_HAND) for breach in found)
    ]
    if len(wrong) < SELDOM * len(breaches):
        for played in wrong:
            played.doubt = CONFUSED


def _put_to_the_test(played: Played, is_spoiled: bool) -> set[Rule]:
    """Return the rules that a round could have broken."""
    tested = set()
    if any(each.move is Move.HIT for each in played.moves) and played.stood:
        tested.add(Rule.MOVES)
    if is_spoiled:
        return tested
    dealer_has_played = len(played.dealer) > 2 or (played.stood and not played.said.is_silent)
    if best_total(played.player) < 21 and dealer_has_played:
        if len(played.dealer) > 2 and not played.house.dealer_draws(played.dealer):
            tested.add(Rule.DEALER_DRAWS)
        if played.finished or played.is_announced:
            tested.add(Rule.DEALER_STANDS)
    if played.finished or (played.is_announced and played.said.words.outcome in played.allowed):
        tested.add(played.rule)
    if played.finished and played.score_before is not None:
        tested.add(Rule.SCORE)
    if played.finished and played.index:
        tested.add(Rule.REPLAY)
    return tested


def _doubts(
    doubtful: list[Case], rounds: list[Played], kept: set[Rule], share: float
) -> list[Finding]:
    """Return a review for each rule that only rounds in doubt tested, or that too many break."""
    found = []
    in_doubt = [each for each in rounds if each.doubt]
    for rule in Rule if in_doubt else ():
        wrong = [case.played for case in doubtful if case.breach.rule is rule]
        tested = [each for each in rounds if rule in _put_to_the_test(each, False)]
        if len(wrong) > share * len(tested):
            example = min(wrong, key=lambda each: each.index)
        elif rule not in kept and any(each.doubt for each in tested):
            example = next(each for each in tested if each.doubt)
        else:
            continue
        found.append(Finding(rule, unsure(example, example.doubt), example))
    return found


def _stops_between_rounds(played: list[list[Played]]) -> list[Finding]:
    """Return the crash of a game that has agreed to go on, and has dealt no card."""
    for rounds in sorted(filter(None, played), key=len):
        run, last = rounds[-1].run, rounds[-1]
        if len(run.rounds) > last.index + 1 and run.error:
            verdict = stopped_in_round(run, len(rounds) + 1)
            is_long = len(rounds) > 3 or run.error.ran_out
            if run.error.kind != ErrorKind.RECURSION or not is_long:
                return [Finding(Rule.LONG_SITTING if is_long else Rule.REPLAY, verdict)]
    return []
