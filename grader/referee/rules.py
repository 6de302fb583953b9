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
    """The rule that decides a round."""

    PLAYER_BUST = "the player is bust"
    DEALER_BUST = "the dealer is bust"
    HIGHER = "the player has the higher total"
    LOWER = "the dealer has the higher total"
    TIE = "the totals are equal"
    NATURAL = "21 on two cards meets 21 on more"


def situation(player: Sequence[str], dealer: Sequence[str]) -> Situation:
    """Return the rule that decides between two hands."""
    ours, theirs = best_total(player), best_total(dealer)
    if max(ours, theirs) > 21:
        return Situation.PLAYER_BUST if ours > 21 else Situation.DEALER_BUST
    if ours != theirs:
        return Situation.HIGHER if ours > theirs else Situation.LOWER
    return Situation.TIE if is_natural(player) == is_natural(dealer) else Situation.NATURAL


def is_natural(cards: Sequence[str]) -> bool:
    """Tell whether a hand is 21 on two cards."""
    return len(cards) == 2 and best_total(cards) == 21


def plain_outcome(player: Sequence[str], dealer: Sequence[str], house: House = COURSE) -> Outcome:
    """Return the result when the totals are compared and no extension is played."""
    ours, theirs = [(best_total(cards), is_natural(cards)) for cards in (player, dealer)]
    if ours[0] > 21 or ours < theirs <= (21, True):
        return Outcome.LOSS
    return _tie(house) if ours == theirs else Outcome.WIN


def _tie(house: House) -> Outcome:
    return Outcome.PUSH if house.has_pushes else Outcome.LOSS


def outcomes(house: House) -> list[Outcome]:
    """Return the results that a round can have."""
    return [*dict.fromkeys([Outcome.WIN, Outcome.LOSS, _tie(house)])]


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
    return allowed


def drew_too_long(dealer: Sequence[str], house: House = COURSE) -> Sequence[str]:
    """Return the cards on which the dealer should have stood but drew, if any."""
    held = (dealer[:count] for count in range(2, len(dealer)))
    return next((cards for cards in held if not house.dealer_draws(cards)), [])


def stopped_too_soon(player: Sequence[str], dealer: Sequence[str], house: House = COURSE) -> bool:
    """Tell whether the dealer stood too low in a round that was still undecided."""
    return house.dealer_draws(dealer) and best_total(player) < 21 and len(player) < CHARLIE
