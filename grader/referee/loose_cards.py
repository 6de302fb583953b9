"""Says whose a card is, when it was picked but not seen in either hand.

Such a card may have been thrown away, as when a game picks again to avoid a double. Or it may be
kept somewhere else, such as a list for the face-down card. The game's own totals tell which.
"""

from grader.lab.cards import possible_totals
from grader.sandbox.game import DEALER, NO_HAND, NOBODY, PLAYER, Draw, Phase, Role, Round
from grader.sandbox.screen import numbers_in


def set_burnt_cards_aside(round_: Round) -> None:
    """A card of the deal is nobody's if both hands got two without it, as after a reshuffle."""
    loose = [draw for draw in round_.draws if draw.hand == NO_HAND and draw.side != NOBODY]
    if not loose:
        return
    deal = round_.draws[: round_.drawn_by_the_first_move]
    sides = [draw.side for draw in deal if draw.hand != NO_HAND]
    if sides.count(PLAYER) == 2 and sides.count(DEALER) >= 2:
        for draw in loose:
            draw.side = NOBODY


def place_loose_cards(round_: Round) -> None:
    """Give each loose card to the side that it was meant for, or to nobody."""
    draws = _of_this_deal(round_)
    for side in (PLAYER, DEALER):
        seen = [draw for draw in draws if draw.side == side and draw.hand != NO_HAND]
        loose = [draw for draw in draws if draw.meant == side and _is_loose(draw)]
        if not seen or not loose:
            continue
        owner = _owner(round_, seen, loose)
        round_.has_loose_cards |= owner is None
        for draw in loose:
            draw.side, draw.hand = owner or side, NO_HAND


def _of_this_deal(round_: Round) -> list[Draw]:
    """Until "go on?" is known, the cards that follow it are in the same record."""
    for asked in round_.asked:
        if asked.phase is Phase.AFTER and asked.role in (Role.UNKNOWN, Role.OTHER):
            return round_.draws[: asked.drawn]
    return round_.draws


def _is_loose(draw: Draw) -> bool:
    return draw.hand == NO_HAND or draw.side == NOBODY


def _owner(round_: Round, seen: list[Draw], loose: list[Draw]) -> str | None:
    """Return who has one side's loose cards, or None if the totals do not settle it."""
    if any(_place(round_, seen[0]) < _place(round_, d) < _place(round_, seen[-1]) for d in loose):
        return NOBODY  # the hand took cards before and after, and passed this one over
    side = seen[0].side
    shown = numbers_in(_printed_after(round_, loose[0]))
    with_them = _totals(seen + loose)
    others = [draw for draw in round_.draws if draw.side not in (side, NOBODY)]
    is_borne_out = bool(with_them & {*shown, *round_.numbers})
    if side == PLAYER and not is_borne_out and _totals(others + loose) & shown:
        return DEALER  # so the probe has the seats the wrong way round
    if len(seen) == 1 or not _totals(seen) & shown:
        return side if is_borne_out else None
    if not is_borne_out:
        return NOBODY
    return side if with_them & (shown - _totals(others)) else None


def _totals(draws: list[Draw]) -> set[int]:
    return possible_totals([draw.card for draw in draws])


def _printed_after(round_: Round, draw: Draw) -> str:
    later = [asked.text for asked in round_.asked if asked.drawn > _place(round_, draw)]
    return "\n".join([*later, round_.tail])


def _place(round_: Round, draw: Draw) -> int:
    return next(place for place, each in enumerate(round_.draws) if each is draw)
