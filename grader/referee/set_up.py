"""Finds what to type at a question that is no part of the rules, such as a name or a bet."""

import re

from grader.referee.trials import Effect, Trial
from grader.sandbox.game import PLAYER, Move, Phase, Role, count_hands

CRASHES, IS_REFUSED, ENDS_THE_GAME, SEATS_OTHERS, CHANGES_THE_TURN, GETS_PAST = range(6)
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
    on_the_screen = _amounts_in(trial.asked.text)
    first = trial.answer(clues.as_written(suggested[0], place))
    if first.next and first.asks_again:  # a refusal may name the limits
        on_the_screen += _amounts_in(first.next.text)
    earlier = [each.onward[0] for each in trial.profile.questions if each.onward]
    keys = [first.key, *suggested[:8], *on_the_screen]
    keys += [*clues.keys_near(place)[:6], *trial.words.options]
    return list(dict.fromkeys([*keys, *earlier, *suggested[8:], "0"]))


def _amounts_in(text: str) -> list[str]:
    return re.findall(r"(?<!\d)\d{2,6}(?!\d)", text[-200:])[-3:]


def _worth(effect: Effect) -> int:
    if effect.asks_again and not effect.draws:
        return IS_REFUSED
    if count_hands(effect.run.rounds[0].draws) > 2 and not effect.asked.drawn:
        return SEATS_OTHERS  # as after "How many bots?"
    if effect.next or effect.draws or effect.deals:
        return CHANGES_THE_TURN if _changes_the_turn(effect) else GETS_PAST
    error = effect.run.error
    return CRASHES if error and error.exception == "ValueError" else ENDS_THE_GAME


def _changes_the_turn(effect: Effect) -> bool:
    asked = effect.asked
    moves = [each for each in effect.round.asked if each.move and each.number < asked.number]
    is_waiting = moves and moves[-1].move is not Move.STRAY and moves[-1].drawn == asked.drawn
    return _takes_the_move_back(effect) if is_waiting else _moves_unasked(effect)


def _takes_the_move_back(effect: Effect) -> bool:
    """As "no" does to "Are you sure?"."""
    is_asked_to_move = effect.next is not None and effect.next.role is Role.MOVE
    return is_asked_to_move and not effect.draws and not effect.deals


def _moves_unasked(effect: Effect) -> bool:
    """As "yes" does to "Double down?" or "Surrender?"."""
    asked = effect.asked
    if asked.phase is Phase.BEFORE:  # or as "no" does to "Play?", above the dealer's turn
        return effect.run.exited and not effect.next
    if asked.phase is not Phase.TURN or len(effect.round.cards(PLAYER, asked.drawn)) < 2:
        return False
    is_over = effect.next is None or effect.next.role is Role.GO_ON or effect.deals
    return is_over or effect.gives_a_card


def _limits_the_next_answer(trial: Trial) -> bool:
    """Tell whether a question asks for the player's funds: with 1, a larger bet is refused."""
    small = trial.answer("1")
    if not small.next or small.draws or small.deals or small.asks_again:
        return False
    if trial.answer("1", BETS[0]).draws:
        return False
    bets = (trial.answer(LARGE_FUNDS, bet) for bet in BETS)
    return any(bet.asked.place == small.next.place and (bet.draws or bet.deals) for bet in bets)
