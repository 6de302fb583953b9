"""Says whose a card is, when it was picked but not seen in either hand.

Such a card may have been thrown away, as when a game picks again to avoid a double. Or it may be
kept somewhere else, such as a list for the face-down card. The game's own totals tell which.
"""

from grader.lab.cards import possible_totals
from grader.sandbox.game import DEALER, NO_HAND, NOBODY, PLAYER, Draw, Round
from grader.sandbox.screen import numbers_in


def place_loose_cards(round_: Round) -> None:
    """Give each loose card to the side that it was meant for, or to nobody, if that is clear."""
    for side in (PLAYER, DEALER):
        seen = [draw for draw in round_.draws if draw.side == side and draw.hand != NO_HAND]
        loose = [draw for draw in round_.draws if draw.meant == side and _is_loose(draw)]
        owner = _owner(round_, seen, loose) if seen and loose else None
        if owner:
            for draw in loose:
                draw.side, draw.hand = owner, NO_HAND


def _owner(round_: Round, seen: list[Draw], loose: list[Draw]) -> str | None:
    """Weigh one side's loose cards against those that were seen in its hand."""
    shown = numbers_in(_printed_after(round_, loose[0]))
    if _totals(seen + loose) & shown:
        return seen[0].side
    if _place(round_, seen[-1]) > _place(round_, loose[-1]):  # its hand was still in sight
        return NOBODY
    if _totals(seen + loose) & set(round_.numbers):
        return seen[0].side
    return NOBODY if _totals(seen) & shown else None


def _is_loose(draw: Draw) -> bool:
    return draw.hand == NO_HAND or draw.side == NOBODY


def _totals(draws: list[Draw]) -> set[int]:
    return possible_totals([draw.card for draw in draws])


def _place(round_: Round, draw: Draw) -> int:
    return next(place for place, each in enumerate(round_.draws) if each is draw)


def _printed_after(round_: Round, draw: Draw) -> str:
    later = [asked.text for asked in round_.asked if asked.drawn > _place(round_, draw)]
    return "\n".join([*later, round_.tail])
