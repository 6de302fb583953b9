"""Recognises one bug behind findings under several rules, so that it is charged once."""

from collections.abc import Callable

from grader.lab.cards import best_total
from grader.referee import rules
from grader.referee.breach import Case, Finding, WrongResult
from grader.referee.played import Played
from grader.referee.rules import Outcome, Rule
from grader.sandbox.game import Deal
from grader.verdicts import Fault

NEARLY_ALL = 0.9
ELSEWHERE = "In another round"
FEWEST_STALE = 3  # rounds, before it is more than chance that an earlier total explains them


def join(found: list[Finding], kept: set[Rule]) -> None:
    """Give findings that have one cause the same `cause`. `scoring/blame.py` does the rest.

    `kept` has the rules that some round kept.
    """
    faults = [each for each in found if isinstance(each.verdict, Fault)]
    _let_the_commonest_pay_for_a_crash(faults)
    _take_stale_totals_as_one_bug(faults)
    _take_a_chasing_dealer_as_one_bug(faults)
    _take_compared_busts_as_one_bug(faults, kept)
    _take_overlapping_ifs_as_one_bug(faults)


def _let_the_commonest_pay_for_a_crash(found: list[Finding]) -> None:
    """A crash in the branch for a tie also shows when both have 21, and is still the tie's."""
    paid = set()
    for finding in sorted(found, key=_how_common, reverse=True):
        if finding.verdict.run_error and finding.rule not in (Rule.TALLY, Rule.ACES):
            finding.verdict.incidental = finding.verdict.cause in paid
            paid.add(finding.verdict.cause)


def _how_common(finding: Finding) -> tuple[int, int]:
    """Rounds with a 21 count last, since the generated ones have so many."""
    hands = [(played.player, played.dealer) for played in finding.seen_in]
    return sum(21 not in map(best_total, each) for each in hands), len(hands)


def _take_stale_totals_as_one_bug(found: list[Finding]) -> None:
    """Give one cause to the wrong results of a game that compares totals from before the draws.

    total = player.tally()    # above the loop in which the player hits
    """
    for side in ("player", "dealer"):
        explained = [each for each in found if _fits_a_stale_total(each, side)]
        for finding in explained if len(explained) > 1 else ():
            finding.verdict.because(f"the {side}'s later cards are not counted")
            finding.verdict.hint = f"Is the {side}'s total taken before or after the last draw?"


def _fits_a_stale_total(finding: Finding, side: str) -> bool:
    cause = finding.verdict.cause
    if not isinstance(cause, WrongResult):
        return False
    fits = sum(_was_right_earlier(played, cause, side) for played in finding.seen_in)
    return fits >= NEARLY_ALL * len(finding.seen_in)


def _was_right_earlier(played: Played, wrong: WrongResult, side: str) -> bool:
    """Tell whether a wrong result is the right one for fewer of one side's cards."""
    cards = played.player if side == "player" else played.dealer
    for count in range(2, len(cards)):
        earlier = cards[:count]
        hands = (earlier, played.dealer) if side == "player" else (played.player, earlier)
        if {rules.plain_outcome(*hands, played.house)} == wrong.told:
            return True
    return False


def with_stale_totals(cases: list[Case]) -> set[Deal]:
    """Return the deals that a stale total explains, in a game that has them without aces too.

    Only with an ace can a total go down, so such a round would otherwise be laid to the ace.
    """
    wrong = {c.played: c.breach.kind for c in cases if isinstance(c.breach.kind, WrongResult)}
    no_ace = {played for played in wrong if not played.has_an_ace}
    explained = set()
    for side in ("player", "dealer"):
        stale = {played for played in wrong if _was_right_earlier(played, wrong[played], side)}
        if len(stale & no_ace) >= max(FEWEST_STALE, NEARLY_ALL * len(no_ace)):
            explained |= {played.deal for played in stale}
    return explained


def _take_a_chasing_dealer_as_one_bug(found: list[Finding]) -> None:
    """A dealer who draws until level with the player both stops too soon and draws too long.

    while theirs.tally() < mine.tally(): ...
    """
    stops = [each for each in found if each.rule is Rule.DEALER_DRAWS and each.seen_in]
    draws = [each for each in found if each.rule is Rule.DEALER_STANDS and each.seen_in]
    if len(stops) != 1 or len(draws) != 1:
        return
    # A game that miscounts its aces too has other totals than ours in rounds with one.
    stood, drew = ([p for p in each[0].seen_in if not p.has_an_ace] for each in (stops, draws))
    stops_ahead = all(best_total(p.dealer) >= best_total(p.player) for p in stood)
    draws_behind = all(best_total(p.dealer[:-1]) <= best_total(p.player) for p in drew)
    if stood and drew and stops_ahead and draws_behind:
        draws[0].verdict.because(stops[0].verdict.cause)
        stops[0].verdict.also(draws[0].verdict, ELSEWHERE)
        stops[0].verdict.hint = "Should the player's total have any say in the dealer's turn?"


def _take_compared_busts_as_one_bug(found: list[Finding], kept: set[Rule]) -> None:
    """A game that compares totals before it looks for a bust is wrong about either side's.

    if abs(21 - mine) < abs(21 - theirs): print("You win")
    """
    both = {Rule.PLAYER_BUST, Rule.DEALER_BUST}
    if both.isdisjoint(kept):  # it knows of neither bust, and must be told of each
        return
    for worth in (lambda total: total, lambda total: -abs(21 - total)):
        explained = [each for each in found if _fits_a_comparison(each, worth)]
        if both <= {each.rule for each in explained}:
            payer = max(explained, key=lambda each: (each.rule in both - kept, len(each.seen_in)))
            for finding in explained:
                finding.verdict.because("busts are compared like any totals")
                finding.verdict.incidental = finding is not payer
            other = next(each for each in explained if each.rule in both - {payer.rule})
            payer.verdict.also(other.verdict, ELSEWHERE)
            return


def _fits_a_comparison(finding: Finding, worth: Callable[[int], int]) -> bool:
    cause = finding.verdict.cause
    busts = (rules.Situation.PLAYER_BUST, rules.Situation.DEALER_BUST)
    if not isinstance(cause, WrongResult) or cause.situation not in busts:
        return False
    fits = 0
    for played in finding.seen_in:
        ours, theirs = worth(best_total(played.player)), worth(best_total(played.dealer))
        better = Outcome.WIN if ours > theirs else Outcome.LOSS
        fits += cause.told == {Outcome.PUSH if ours == theirs else better}
    return fits >= NEARLY_ALL * len(finding.seen_in)


def _take_overlapping_ifs_as_one_bug(found: list[Finding]) -> None:
    """Separate `if`s give two results, whichever side is bust.

    if player > 21: print("You lose")
    if player > dealer: print("You win")
    """
    for finding in found:
        cause = finding.verdict.cause
        if isinstance(cause, WrongResult) and len(cause.told) > 1:
            finding.verdict.because("two branches run in one round")
