"""Finds a question that comes between a move and what it does, such as "Are you sure?".

The player then answers it as it does a pause, so that the move counts as one answer.
"""

from dataclasses import replace

from grader.referee.language.questions import Kind
from grader.referee.trials import STRAY, Effect, Trial
from grader.sandbox.game import GameProfile, KnownQuestion, Role

MOST_FIRST_KEYS, MOST_SECOND_KEYS = 12, 6


def with_confirmations(trial: Trial) -> GameProfile:
    """Return the profile with those that follow a question, if it then does what a move does.

    That is to bring either side a card, so the trial's dealer must have a low hand.
    """
    confirmed, takers = trial, _takers(trial)
    while len(takers) < 2:
        found = _next_confirmation(confirmed, takers)
        if not found:
            return confirmed.profile if trial.words.kind is Kind.MOVE else trial.profile
        questions = (*confirmed.profile.questions, found)
        confirmed = replace(trial, profile=replace(trial.profile, questions=questions))
        takers = _takers(confirmed)
    return confirmed.profile


def _takers(trial: Trial) -> set[str]:
    """Return the sides that get a card after one answer."""
    takers: set[str] = set()
    for key in trial.move_keys()[:MOST_FIRST_KEYS]:
        effect = trial.answer(key)
        takers.update(effect.taker)
        if len(takers) == 2 or effect.hangs:
            break
    return takers


def _next_confirmation(trial: Trial, takers: set[str]) -> KnownQuestion | None:
    """Return a question whose answer brings a card to a side that is not among the `takers`."""
    tried = {(trial.asked.place, trial.asked.wording)}
    for key in trial.move_keys()[:MOST_FIRST_KEYS]:
        effect = trial.answer(key)
        asked = effect.next
        if effect.hangs:
            break
        if not asked or not _only_asks(effect) or (asked.place, asked.wording) in tried:
            continue
        tried.add((asked.place, asked.wording))
        for second in _ways_to_agree(replace(trial, asked=asked)):
            done = trial.answer(key, second)
            if done.hangs:
                return None
            if done.taker not in ("", *takers) and not done.deals and not _is_a_retry(trial, done):
                where = asked.place, asked.wording, asked.phase
                return KnownQuestion(*where, Role.PAUSE, onward=(second,))
    return None


def _only_asks(effect: Effect) -> bool:
    is_new = effect.next is not None and effect.next.role is Role.UNKNOWN
    return is_new and not effect.draws and not effect.deals


def _ways_to_agree(trial: Trial) -> list[str]:
    suggested = trial.words.set_up_answers(extensions=False)[:1]
    return list(dict.fromkeys([*suggested, *trial.keys("again")[:MOST_SECOND_KEYS], ""]))


def _is_a_retry(trial: Trial, second: Effect) -> bool:
    """Tell whether the second question only takes, after any answer, what the first refused."""
    is_a_move_key = second.key in trial.words.offered("hit") + trial.words.offered("stand")
    is_alike = second.asked.wording == trial.asked.wording
    if trial.words.is_yes_or_no and not is_alike:  # "Hit? (y/n)", and then "Stand? (y/n)"
        return False
    return is_a_move_key and trial.answer(STRAY, second.key).taker == second.taker
