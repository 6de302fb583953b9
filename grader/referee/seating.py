"""Works out the order of a game's deal, and which of its two hands is the player's."""

import re
from dataclasses import replace

from grader.lab.cards import best_total
from grader.referee.evidence import screen_of
from grader.referee.keys import Intent
from grader.referee.language import vocabulary
from grader.referee.probe import Probe
from grader.referee.trials import Effect, Trial
from grader.sandbox.game import (
    DEALER,
    NO_HAND,
    NOBODY,
    PLAYER,
    Deal,
    Draw,
    GameProfile,
    GameRun,
    Plan,
    Round,
)
from grader.sandbox.screen import numbers_in

ALL_DIFFERENT = Deal("", "10 9 8 7 2")
# No two pairs of these cards have the same total.
DISTINCT = Deal("2 3 9", "10 8")
ORDERS = "P PP PD DP PPD DPP PDP PPDD DDPP PDPD DPDP PPDDD DDDPP"
HIGH, LOW = Deal("10 8", "10 9"), Deal("7 5", "8 4")
MOST_BURNT = 5
SWAP = str.maketrans({PLAYER: DEALER, DEALER: PLAYER})


def seated(probe: Probe, run: GameRun) -> GameProfile | None:
    """Return the profile with the order of the deal, and the hand served first as the player."""
    draws = run.rounds[-1].draws
    if probe.profile.at_chance and len(draws) == 4:
        # Where a card is only its value, two 9s could be taken for each other.
        plan = Plan((ALL_DIFFERENT,), leave_at=run.asked[-1].number)
        draws = probe.game.run(plan, probe.profile).rounds[-1].draws[:4] or draws
    hands = _last_two_hands(draws)
    if not draws or run.rounds[-1].has_odd_cards:
        return None
    if probe.profile.at_chance and len(hands) < 2 and (len(draws) > 2 or not hands):
        return _seated_by_totals(probe, len(draws), run.asked[-1].number)
    if not hands:
        return None
    profile = dealt_in_order(probe.profile, draws)
    opening = profile.opening
    if probe.profile.at_chance and opening.count(DEALER) == 1 == opening.count(NOBODY):
        opening = opening.replace(NOBODY, DEALER)  # as after `dealer[1] = "?"`
    return replace(profile, opening=opening)


def dealt_in_order(profile: GameProfile, draws: list[Draw]) -> GameProfile:
    """Return a profile whose deal is these draws. The hand that is served first is the player's."""
    try_outs = _count_try_outs(draws, _last_two_hands(draws))
    served = dict.fromkeys(each.hand for each in draws[try_outs:] if each.hand != NO_HAND)
    sides = dict(zip(served, (PLAYER, DEALER), strict=False))
    opening = "".join(sides.get(each.hand, NOBODY) for each in draws[try_outs:])
    return replace(profile, try_outs=try_outs, opening=opening)


def with_seats_swapped(profile: GameProfile) -> GameProfile:
    """Return a profile in which the hand that is served first is the dealer's."""
    return replace(profile, opening=profile.opening.translate(SWAP), dealer_seat=0)


def is_called_the_dealer(run: GameRun, draw: Draw) -> bool:
    """Tell whether the hand that got a card has a dealer's name."""
    return bool(re.search(vocabulary.DEALER, run.notes.owners.get(str(draw.hand), "").lower()))


def _last_two_hands(draws: list[Draw]) -> list[int]:
    return list(dict.fromkeys(each.hand for each in reversed(draws) if each.hand != NO_HAND))[:2]


def _count_try_outs(draws: list[Draw], hands: list[int]) -> int:
    """Count the draws of lines that try the classes out, which come before the last two hands'.

    A few cards that go to nobody are taken to be burnt, as a part of every deal.
    """
    first = next(index for index, each in enumerate(draws) if each.hand in hands)
    are_burnt = first <= MOST_BURNT and all(each.hand == NO_HAND for each in draws[:first])
    return 0 if are_burnt else first


def _seated_by_totals(probe: Probe, count: int, number: int) -> GameProfile | None:
    """Find the order of the deal in a game with no hands: the one that the game bears out."""
    likely = None
    for order in ORDERS.split():
        if len(order) != count:
            continue
        profile = replace(probe.profile, by_totals=True, opening=order)
        run = probe.game.run(Plan((DISTINCT,), leave_at=number), profile)
        round_ = run.rounds[0]
        if len(run.asked) <= number or not _has_those_cards(round_):
            continue
        trial = Trial(probe.game, profile, Plan((DISTINCT,)), run.asked[number])
        for key in trial.keys(Intent.HIT)[:8]:
            effect = trial.answer(key)
            total = best_total(effect.run.rounds[0].cards(PLAYER))
            if effect.gives_a_card and total not in round_.numbers:
                # The card may be the dealer's after a stand, but then the question does not return.
                if effect.next and effect.next.wording == trial.asked.wording and not effect.deals:
                    return profile
                likely = likely or profile
    return likely


def _has_those_cards(round_: Round) -> bool:
    """Tell whether a game has the player's total, or shows just the cards that are face up."""
    player, dealer = round_.cards(PLAYER), round_.cards(DEALER)
    if best_total(player) in round_.numbers:
        return True
    shown = numbers_in(round_.asked[-1].text)
    is_shown = [best_total([card]) in shown for card in player + dealer]
    return is_shown in ([True, True, True], [True, True, True, False])


def player_among(probe: Probe, trial: Trial, effects: list[Effect]) -> str:
    """Return which of two sides, so far named by the order of the deal, is really the player.

    The player is the one who gets a card by asking, does not draw unasked, and sees both cards.
    """
    profile, place = trial.profile, trial.asked.place
    if DEALER not in profile.opening:  # only one side has been dealt to
        asks_on = {each.taker for each in effects if each.taker and each.asks_again}
        return DEALER if asks_on == {DEALER} else PLAYER
    takers = {each.taker for each in effects if each.taker}
    asks = takers.pop() if len(takers) == 1 else ""
    waits = ""
    low = probe.trial_at(place, profile, LOW)
    others = [each.key for each in effects if not each.draws and not each.asks_again]
    if low and others:
        draws = low.answer(others[0]).run.rounds[0].draws[len(profile.opening) :]
        waits = draws[0].side.translate(SWAP).strip(NOBODY) if draws else ""
    if asks and asks == waits:
        return asks
    votes = [asks, waits, _shows_both_cards(probe, trial), _is_not_called_the_dealer(trial)]
    return max(filter(None, votes), key=votes.count, default=PLAYER)


def _shows_both_cards(probe: Probe, trial: Trial) -> str:
    """Return the one side whose cards both change the screen, or ""."""
    usual = trial.plan.deals[0]

    def screen(deal: Deal) -> str:
        return screen_of(probe.game.run(Plan((deal,)), trial.profile).rounds[:1])

    def others(hand: str) -> list[str]:
        first, second = hand.split()
        return [f"9 {second}", f"{first} 10" if second == "9" else f"{first} 9"]

    shown = []
    if all(screen(replace(usual, player=each)) != screen(usual) for each in others(usual.player)):
        shown.append(PLAYER)
    if all(screen(replace(usual, dealer=each)) != screen(usual) for each in others(usual.dealer)):
        shown.append(DEALER)
    return shown[0] if len(shown) == 1 else ""


def _is_not_called_the_dealer(trial: Trial) -> str:
    """Return the side that its name points to, which only breaks a tie."""
    run = trial.game.run(trial.plan, trial.profile)
    named = {draw.side for draw in run.rounds[0].draws if is_called_the_dealer(run, draw)}
    return named.pop().translate(SWAP).strip(NOBODY) if len(named) == 1 else ""
