"""Finds what to type at a question that is no part of the rules, such as a name or a bet."""

import re

from grader.referee.trials import Effect, Trial
from grader.sandbox.game import count_hands

CRASHES, IS_REFUSED, ENDS_THE_GAME, SEATS_OTHERS, GETS_PAST = range(5)
LARGE_FUNDS, BETS = "1000", ("10", "100")


def ways_past(trial: Trial, extensions: bool) -> tuple[str, ...]:
    """Return the answer that does best, and then others for when the question comes back."""
    keys = _candidates(trial, extensions)
    best, best_worth = keys[0], -1
    for key in keys:
        effect = trial.answer(key)
        worth = _worth(effect)
        if worth > best_worth:
            best, best_worth = key, worth
        if worth == GETS_PAST or effect.hangs:
            break
    if best == "1" and _limits_the_next_answer(trial):
        best = LARGE_FUNDS
    if best.isdigit():  # `int(input())` would crash on any other
        keys.sort(key=lambda key: not key.isdigit())
    return tuple(dict.fromkeys([best, *keys]))


def _candidates(trial: Trial, extensions: bool) -> list[str]:
    clues, place = trial.game.clues, trial.asked.place
    suggested = trial.words.set_up_answers(extensions)
    on_the_screen = re.findall(r"(?<!\d)\d{2,6}(?!\d)", trial.asked.text[-200:])[-3:]
    earlier = [each.onward[0] for each in trial.profile.questions if each.onward]
    keys = [clues.as_written(suggested[0], place), *suggested[:8], *on_the_screen]
    return list(dict.fromkeys([*keys, *clues.keys_near(place)[:6], *earlier, *suggested[8:], "0"]))


def _worth(effect: Effect) -> int:
    if effect.asks_again and not effect.draws:
        return IS_REFUSED
    if count_hands(effect.run.rounds[0].draws) > 2 and not effect.asked.drawn:
        return SEATS_OTHERS  # as after "How many bots?"
    if effect.next or effect.draws or effect.deals:
        return GETS_PAST
    error = effect.run.error
    return CRASHES if error and error.exception == "ValueError" else ENDS_THE_GAME


def _limits_the_next_answer(trial: Trial) -> bool:
    """Tell whether a question asks for the player's funds: with 1, a larger bet is refused."""
    small = trial.answer("1")
    if not small.next or small.draws or small.deals or small.asks_again:
        return False
    if trial.answer("1", BETS[0]).draws:
        return False
    bets = (trial.answer(LARGE_FUNDS, bet) for bet in BETS)
    return any(bet.asked.place == small.next.place and (bet.draws or bet.deals) for bet in bets)
