"""Finds a game that counts cards wrongly, so that this is not taken for a fault in its rules."""

from collections.abc import Callable, Sequence
from enum import Enum
from itertools import product

from grader.lab.cards import NAMES, best_total, is_soft, rank_of, spoken
from grader.referee.played import Played
from grader.verdicts import Verdict


class Count(Enum):
    """Something that a game must count rightly."""

    TEN = "a 10 as 10"
    FACE = "a face card as 10"
    HIGH_ACE = "an ace as 11"
    LOW_ACE = "an ace as 1"


# Hands that need each count, and twins of low cards. Each is below 15 until its last card,
# so a dealer draws alike to both under any rules.
TWINS = {
    Count.TEN: [("10 4 6", "9 5 6")],
    Count.FACE: [("J 4 6", "9 5 6"), ("4 Q 6", "9 5 6"), ("6 4 K", "6 5 9")],
    Count.HIGH_ACE: [("A 3 6", "9 5 6"), ("5 4 A", "5 6 9")],
    Count.LOW_ACE: [
        ("A 3 10 6", "2 3 9 6"),
        ("9 4 A 6", "9 3 2 6"),
        ("A A 8", "7 5 8"),
        ("A 2 A 10 6", "2 3 2 7 6"),
        ("A A 10 8", "2 2 8 8"),
        ("A 3 10 9", "2 4 8 9"),
        ("A A", "7 5"),
    ],
}
RIVALS = ["10 9", "10 K"]
Play = Callable[[str, str], Played]


def miscount(play: Play, count: Count) -> Verdict | None:
    """Return the fault in a game that plays a hand and its twin differently."""
    for (ranks, twin), rival, side in product(TWINS[count], RIVALS, (1, -1)):
        played, usual = play(*(ranks, rival)[::side]), play(*(twin, rival)[::side])
        held = usual.round.player if side == 1 else usual.round.dealer
        is_whole = len(held) == len(twin.split())
        if is_whole and not (played.doubt or usual.doubt) and _course(played) != _course(usual):
            message = (
                f"Your game does not count {count.value} here. The "
                f"{'player' if side == 1 else 'dealer'}'s {spoken(ranks.split())} is played "
                f"differently from {spoken(twin.split())}, "
                f"though both make {best_total(twin.split())}."
            )
            return played.fault(message).because(count)
    return None


def _course(played: Played) -> object:
    return len(played.round.player), len(played.round.dealer), played.outcome


def counts_needed(played: Played) -> list[Count]:
    """Return what had to be counted rightly at some point of a round."""
    hands = [[c for c in cards if c != "?"] for cards in (played.round.player, played.round.dealer)]
    stages = [cards[:size] for cards in hands for size in range(2, len(cards) + 1)]
    needed = {
        Count.TEN: any(rank_of(card) == "10" for cards in hands for card in cards),
        Count.FACE: any(rank_of(card) in {*NAMES} - {"A"} for cards in hands for card in cards),
        Count.HIGH_ACE: any(map(is_soft, stages)),
        Count.LOW_ACE: any(_aces(cards) > is_soft(cards) for cards in stages),
    }
    return [count for count in Count if needed[count]]


def _aces(cards: Sequence[str]) -> int:
    return [*map(rank_of, cards)].count("A")
