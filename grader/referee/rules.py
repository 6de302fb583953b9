"""What the assignment allows, given the cards that were really dealt."""

from collections.abc import Sequence
from enum import Enum

from grader.lab.cards import best_total
from grader.lab.house import COURSE, House

CHARLIE = 5


class Outcome(Enum):
    """A round's result, from the player's side."""

    WIN = "a win"
    LOSS = "a loss"
    PUSH = "a draw"


class Situation(Enum):
    """What decides a round."""

    PLAYER_BUST = "the player is bust"
    DEALER_BUST = "the dealer is bust"
    HIGHER = "the player has the higher total"
    LOWER = "the dealer has the higher total"
    TIE = "the totals are equal"
    NATURAL = "21 on two cards meets 21 on more"


class Rule(Enum):
    """What a round can go against. Each value is the id of the check that pays for it."""

    MOVES = "game.moves"
    DEALER_DRAWS = "game.dealer_draws"
    DEALER_STANDS = "game.dealer_stands"
    PLAYER_BUST = "game.player_bust"
    DEALER_BUST = "game.dealer_bust"
    HIGHER_TOTAL = "game.higher_total"
    PUSH = "game.push"
    TWENTY_ONE = "game.twenty_one"
    REPLAY = "game.replay"
    SCORE = "game.score"
    LONG_SITTING = "game.long_sitting"
    TALLY = "hand.tally"
    ACES = "hand.aces"


DEALER_RULES = (Rule.DEALER_DRAWS, Rule.DEALER_STANDS)


def situation(player: Sequence[str], dealer: Sequence[str]) -> Situation:
    """Return what decides between two hands."""
    ours, theirs = best_total(player), best_total(dealer)
    if ours > 21:
        return Situation.PLAYER_BUST
    if theirs > 21:
        return Situation.DEALER_BUST
    if ours != theirs:
        return Situation.HIGHER if ours > theirs else Situation.LOWER
    return Situation.TIE if is_natural(player) == is_natural(dealer) else Situation.NATURAL


def deciding_rule(player: Sequence[str], dealer: Sequence[str], house: House = COURSE) -> Rule:
    """Return the rule that a wrong result between two hands goes against."""
    found = situation(player, dealer)
    if found is Situation.PLAYER_BUST:
        return Rule.PLAYER_BUST
    if found is Situation.TIE and not house.has_pushes:
        return Rule.PUSH
    if 21 in (best_total(player), best_total(dealer)):
        return Rule.TWENTY_ONE
    if found is Situation.DEALER_BUST:
        return Rule.DEALER_BUST
    return Rule.PUSH if found is Situation.TIE else Rule.HIGHER_TOTAL


def is_natural(cards: Sequence[str]) -> bool:
    """Tell whether some cards are a natural: two that make 21."""
    return len(cards) == 2 and best_total(cards) == 21


def plain_outcome(player: Sequence[str], dealer: Sequence[str], house: House = COURSE) -> Outcome:
    """Return the result when the totals are compared and no extension is played."""
    found = situation(player, dealer)
    if found is Situation.TIE:
        return _tie(house)
    if found is Situation.NATURAL:
        return Outcome.WIN if is_natural(player) else Outcome.LOSS
    return Outcome.WIN if found in (Situation.DEALER_BUST, Situation.HIGHER) else Outcome.LOSS


def _tie(house: House) -> Outcome:
    return Outcome.PUSH if house.has_pushes else Outcome.LOSS


def outcomes(house: House) -> list[Outcome]:
    """Return the results that a round can have."""
    return list(Outcome) if house.has_pushes else [Outcome.WIN, Outcome.LOSS]


def allowed_outcomes(
    player: Sequence[str], dealer: Sequence[str], house: House = COURSE
) -> set[Outcome]:
    """Return every result that a correct game may give."""
    allowed, total = {plain_outcome(player, dealer, house)}, best_total(player)
    if total == 21 and not is_natural(player):
        allowed.add(Outcome.WIN)  # winning at once
        if is_natural(dealer):
            allowed.add(_tie(house))
    if total <= 21 and len(player) >= CHARLIE:
        allowed.add(Outcome.WIN)
    if has_charlie(dealer):  # a game may give the dealer that rule too
        allowed.add(Outcome.LOSS)
    return allowed


def has_charlie(cards: Sequence[str]) -> bool:
    """Tell whether a hand is five cards or more, and not over 21."""
    return len(cards) >= CHARLIE and best_total(cards) <= 21


def drew_too_long(dealer: Sequence[str], house: House = COURSE) -> Sequence[str]:
    """Return the cards on which the dealer should have stood but drew, if any."""
    for count in range(2, len(dealer)):
        if not house.dealer_draws(dealer[:count]):
            return dealer[:count]
    return []


def stopped_too_soon(player: Sequence[str], dealer: Sequence[str], house: House = COURSE) -> bool:
    """Tell whether the dealer stood too low in a round that was still undecided."""
    is_decided = best_total(player) >= 21 or has_charlie(player)
    return not is_decided and house.dealer_draws(dealer)
