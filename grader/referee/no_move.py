"""Says what to make of a game in which no question was found to be the move."""

import re
from dataclasses import replace

from grader.referee.evidence import evidence_of, screen_of, stopped
from grader.referee.keys import Intent
from grader.referee.language.questions import Kind
from grader.referee.probe import Probe
from grader.referee.seating import dealt_in_order, is_called_the_dealer, with_seats_swapped
from grader.referee.trials import words_of
from grader.sandbox.game import NO_HAND, GameRun, Phase, count_hands
from grader.verdicts import Fault, NotWritten, Review, Verdict


def without_a_move(failed: list[tuple[Probe, GameRun]]) -> Probe:
    """Return a probe for a game that deals and asks nothing, or raise why there is none."""
    first = failed[0][1]
    if first.error:
        raise stopped(first)
    every = [asked for _, run in failed for round_ in run.rounds for asked in round_.asked]
    mentions_a_move = any(words_of(asked).kind is Kind.MOVE for asked in every)
    draws_cards = any(round_.draws for _, run in failed for round_ in run.rounds)
    if draws_cards and any(words_of(each).kind is Kind.MOVE and not each.drawn for each in every):
        message = "Your game asks for a move before it deals, and the grader cannot follow that."
        raise Review(message, "", evidence_of(first))
    for probe, run in failed:
        # Hands that were only looked for among variables are no proof that a move does nothing.
        if _plainly_deals_two_hands(run) and not (mentions_a_move and probe.profile.at_chance):
            return _deals_only(probe, run, mentions_a_move)
    if mentions_a_move and not draws_cards and not re.search(r"\d", screen_of(first.rounds)):
        message = "Your game asks for a move without showing any cards."
        raise NotWritten(message, "", evidence_of(first))
    if all(words_of(asked).kind in (Kind.NAME, Kind.PAUSE, Kind.RULES) for asked in every):
        raise _never_asks(first)
    if draws_cards and not mentions_a_move:
        hint = "Ask in words such as 'Hit or stand? (h/s)', and name the answers in every question."
        raise Review("The grader could not find its way to a first move.", hint, evidence_of(first))
    message = "The grader cannot follow this game's cards from the deck into two hands."
    raise Review(message, "Keep each side's cards in a hand of its own.", evidence_of(first))


def _plainly_deals_two_hands(run: GameRun) -> bool:
    """Tell whether two hands got cards, and no question after that might have been the move."""
    first = run.rounds[0]
    unread = [each for each in run.asked if each.drawn and words_of(each).kind is Kind.UNKNOWN]
    return count_hands(first.draws) >= 2 and not unread and not first.has_odd_cards


def _deals_only(probe: Probe, run: GameRun, mentions_a_move: bool) -> Probe:
    draws = run.rounds[0].draws
    profile = dealt_in_order(probe.profile, draws)
    before = tuple(each for each in profile.questions if each.phase is Phase.BEFORE)
    profile = replace(profile, opening=profile.opening[:4], questions=before)
    first = next(each for each in draws[profile.try_outs :] if each.hand != NO_HAND)
    if is_called_the_dealer(run, first):
        profile = with_seats_swapped(profile)
    lack = _never_asks(run)
    if mentions_a_move:
        message = "Your game asks for a move, but no answer changes what it does."
        lack = Fault(message, "Is the answer stored, and then looked at?", evidence_of(run))
    return Probe(probe.game, profile, {Intent.HIT: lack, Intent.STAND: lack})


def _never_asks(run: GameRun) -> Verdict:
    """Return the verdict on a program that has no question about a move."""
    hint = "Does the code that runs deal two hands, and then ask with input()?"
    return NotWritten("Your program never asks the player to hit or stand.", hint, evidence_of(run))
