"""Finds a game that counts some cards wrongly, so that this is not taken for a fault in its rules.

A round's twin has the same totals, made without one kind of card. If the game gets the twin right,
that kind of card is the cause.
"""

from collections.abc import Iterator
from enum import Enum

from grader.lab.cards import best_total
from grader.referee.rules import Rule
from grader.sandbox.game import PLAYER, Deal

FACES = ("J", "Q", "K")


class Count(Enum):
    """A kind of card that a game must count rightly."""

    FACE = "face cards"
    TEN = "tens"
    ACE = "aces"

    @property
    def rule(self) -> Rule:
        """The rule that counting it wrongly goes against."""
        return Rule.ACES if self is Count.ACE else Rule.TALLY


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
