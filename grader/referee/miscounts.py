"""Finds a game that counts some cards wrongly, so that this is not taken for a fault in its rules.

A round's twin has the same totals, made without one kind of card. If the game gets the twin right,
that kind of card is the cause.
"""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from enum import Enum

from grader.lab.cards import best_total, is_soft, spoken
from grader.referee import causes, judge, rules, who_won
from grader.referee.breach import DEALT_TWICE, STAND_DRAWS, WRONG_HAND, Case, WrongResult
from grader.referee.played import Played
from grader.referee.reader import Reader
from grader.referee.rules import DEALER_RULES, Rule
from grader.sandbox.game import NOBODY, PLAYER, Deal

FACES = ("J", "Q", "K")
FEWEST_WITH_ACES = 6  # wrong rounds that all have an ace, before that is more than chance


class Count(Enum):
    """A kind of card that a game must count rightly."""

    FACE = "face cards"
    TEN = "tens"
    ACE = "aces"

    @property
    def rule(self) -> Rule:
        """The rule that counting it wrongly goes against."""
        return Rule.ACES if self is Count.ACE else Rule.TALLY


class Miscounts:
    """The kinds of card that one game has been found to count wrongly."""

    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self.found: dict[Count, tuple[Case, str]] = {}  # a case of each, and how it is known
        self._explained_otherwise: set[Deal] = set()
        self._without_aces: set[Hashable] = set()  # kinds of breach that need none

    def look_over(self, cases: list[Case]) -> None:
        """Note what all of a game's wrong rounds show, before any is laid to a kind of card."""
        self._explained_otherwise = causes.with_stale_totals(cases)
        self._without_aces = {case.breach.kind for case in cases if not case.played.has_an_ace}

    def behind(self, case: Case, alike: list[Case]) -> Count | None:
        """Return the kind of card that explains a case. `alike` are all that show its breach."""
        breach, deal = case.breach, case.played.deal
        if not self._may_be_a_miscount(case):
            return None
        for count, twin_deal in () if breach.stops else twins(_up_to_the_breach(case)):
            twin = self._right_twin(twin_deal, case)
            if twin and (count in self.found or _is_the_same_test(twin, case)):
                hands = f"{spoken(twin.player)} against {spoken(twin.dealer)}"
                why = (
                    f"With {hands} that does not happen, so look at how {count.value} are treated."
                )
                if breach.rule in DEALER_RULES and twin_deal.player != deal.player:
                    why = f"The player had {spoken(case.played.player)}. {why}"
                self.found.setdefault(count, (case, why))
                return count
        if has_a_natural(deal):
            is_unseen = Count.ACE in self.found and self._miscounts_an_ace_in_two_cards()
            return Count.ACE if is_unseen else None
        if len(alike) >= FEWEST_WITH_ACES and breach.kind not in self._without_aces:
            self.found.setdefault(Count.ACE, (case, "That happens only in rounds with an ace."))
        known = [count for count in (Count.ACE, Count.FACE) if count in self.found]
        return next((count for count in known if _all_have(count, alike)), None)

    def may_explain(self, played: Played) -> bool:
        """Tell whether a round has a kind of card that the game is known to count wrongly."""
        return not counts_in(played.deal).isdisjoint(self.found)

    def _may_be_a_miscount(self, case: Case) -> bool:
        breach = case.breach
        if case.played.deal in self._explained_otherwise:
            return False
        if breach.kind in (STAND_DRAWS, WRONG_HAND, DEALT_TWICE):  # cards went astray
            return False
        if breach.rule in DEALER_RULES:
            if case.played.round.draws[-1].side == NOBODY:  # a twin would lack that card
                return False
            return Count.ACE in self.found or not is_at_a_soft_limit(case)
        if breach.stops:  # a line that crashes without an ace does not crash because of one
            return not case.played.has_an_ace or breach.kind not in self._without_aces
        return breach.is_about_totals

    def _right_twin(self, deal: Deal, case: Case) -> Played | None:
        twin = self.reader.first_round(deal, case.played.run.plan.seed)  # a dealer may toss a coin
        if not twin or not twin.finished or self.reader.why_unsure(twin):
            return None
        if len(twin.player) > len(deal.player.split()):  # the player could not stand
            return None
        if isinstance(case.breach.kind, WrongResult) and twin.outcome not in twin.allowed:
            return None
        wrong = [each.rule for each in judge.breaches(twin, self.reader.traits)]
        return None if case.breach.rule in wrong else twin

    def _miscounts_an_ace_in_two_cards(self) -> bool:
        """21 on two cards has no twin, so try 20 in its place."""
        for hands in (("A 9", "10 9"), ("10 9", "A 9"), ("9 A", "10 9"), ("10 9", "9 A")):
            played = self.reader.first_round(Deal(*hands))
            if played and played.finished and who_won.result(played, self.reader.traits):
                return True
        return False


def _up_to_the_breach(case: Case) -> Deal:
    """Return a case's deal without the cards that the dealer should not have drawn."""
    played, deal = case.played, case.played.deal
    if case.breach.rule is not Rule.DEALER_STANDS:
        return deal
    held = rules.drew_too_long(deal.dealer.split(), played.house)
    return replace(deal, dealer=" ".join(held)) if held else deal


def _all_have(count: Count, cases: list[Case]) -> bool:
    return all(count in counts_in(case.played.deal) for case in cases)


def is_at_a_soft_limit(case: Case) -> bool:
    """A dealer who is wrong on a soft 17 counts the ace rightly, and plays by the other rule."""
    if case.breach.rule not in DEALER_RULES:
        return False
    played = case.played
    held = rules.drew_too_long(played.dealer, played.house) or played.dealer
    return is_soft(held) and best_total(held) == played.house.dealer_stands_on


def _is_the_same_test(twin: Played, case: Case) -> bool:
    if isinstance(case.breach.kind, WrongResult):
        return rules.situation(twin.player, twin.dealer) is case.breach.kind.situation
    if not case.played.has_an_ace or "A" in twin.deal.dealer:  # so the dealer's values are alike
        pairs = zip(twin.dealer, case.played.dealer, strict=False)
        if any(best_total([ours]) != best_total([theirs]) for ours, theirs in pairs):
            return False
    return best_total(twin.player[: len(case.played.player)]) == best_total(case.played.player)


def counts_in(deal: Deal) -> set[Count]:
    """Return the kinds of card that a deal has."""
    ranks = {*deal.player.split(), *deal.dealer.split()}
    found = set()
    if "A" in ranks:
        found.add(Count.ACE)
    if "10" in ranks:
        found.add(Count.TEN)
    if not ranks.isdisjoint(FACES):
        found.add(Count.FACE)
    return found


def twins(deal: Deal) -> Iterator[tuple[Count, Deal]]:
    """Yield a twin for each kind of card that the deal can do without."""
    for count in Count:
        if count in counts_in(deal):
            player, dealer = _without(count, deal.player), _without(count, deal.dealer)
            if (player, dealer) != (deal.player, deal.dealer):
                yield count, Deal(player, dealer, deal.order[: deal.order.rfind(PLAYER) + 1])


def has_a_natural(deal: Deal) -> bool:
    """Tell whether a side has 21 on two cards, which has no twin without an ace."""
    return any(
        len(h.split()) == 2 and best_total(h.split()) == 21 for h in (deal.player, deal.dealer)
    )


def _without(count: Count, hand: str) -> str:
    ranks = hand.split()
    if count is Count.FACE:
        return " ".join("10" if rank in FACES else rank for rank in ranks)
    if count is Count.TEN:
        return " ".join("K" if rank == "10" else rank for rank in ranks)
    if "A" not in ranks:
        return hand
    # The low cards come first, so that nobody has reason to stop before the last.
    left, values = best_total(ranks), []
    for others in reversed(range(len(ranks))):
        values.append(min(10, left - 2 * others))
        left -= values[-1]
    if left or min(values) < 2:
        return hand
    return " ".join(str(value) for value in reversed(values))
