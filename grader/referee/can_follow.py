"""What the referee takes for granted in a game. Where that does not hold, it raises a review.

A game has two hands, begins in the same way in every run, asks for a move at a question of its
own, and means the same by an answer in every round.
"""

from dataclasses import replace

from grader.referee.evidence import evidence_of
from grader.referee.keys import Intent, find_hit
from grader.referee.probe import Probe
from grader.referee.trials import Effect, Trial
from grader.sandbox.game import (
    DEALER,
    NOBODY,
    PLAYER,
    Deal,
    Draw,
    GameRun,
    Move,
    Plan,
    count_hands,
)
from grader.verdicts import Review

STAND_KEYS = 12  # that are tried to make the dealer draw
HITS = Plan((Deal("2 3 2 4", "10 9"),) * 3)


def expect_two_hands(run: GameRun, draws: list[Draw]) -> None:
    """Some cards of one round must have gone into no more than two hands."""
    if count_hands(draws) > 2:
        message = "Your game deals to more than two hands, and the grader can follow only two."
        raise Review(message, "Let the number of players be one.", evidence_of(run))


def expect_a_steady_deal(trial: Trial, effects: list[Effect]) -> None:
    """The first move must come after the same deal to two hands in every run."""
    profile = trial.profile
    if profile.at_chance or not (profile.try_outs or NOBODY in profile.opening):
        return
    runs = [trial.game.run(replace(trial.plan, seed=seed), profile) for seed in (1, 2, 3, 4)]
    if len({len(run.rounds[0].draws) for run in runs}) > 1:
        message = "Your program plays other cards before the game, and the grader loses its place."
        raise Review(message, "", evidence_of(runs[0]))
    for effect in effects:
        expect_two_hands(effect.run, effect.run.rounds[0].draws[: trial.asked.drawn + 1])


def expect_a_question_of_its_own(trial: Trial) -> None:
    """One prompt must not take every command: "stand", and after that "deal"."""
    effects = map(trial.answer, trial.keys(Intent.STAND)[:STAND_KEYS])
    stand = next((each for each in effects if each.taker == DEALER or each.hangs), None)
    if not stand or not stand.asks_again:
        return
    for key in trial.game.clues.keys_near(trial.asked.place):
        effect = trial.answer(stand.key, key)
        if effect.deals and not trial.answer(key).deals:
            message = "The grader cannot follow a game that takes moves and deals at one question."
            raise Review(message, "", evidence_of(effect.run))


def expect_steady_answers(probe: Probe) -> None:
    """The entries of a menu must keep their places."""
    run = probe.run(HITS)
    for round_ in run.rounds:
        for asked in round_.asked:
            later_sides = {draw.side for draw in round_.draws[asked.drawn :]}
            if asked.move is Move.HIT and PLAYER not in later_sides:
                _expect_no_other_hit(Trial(probe.game, probe.profile, HITS, asked))
                return


def _expect_no_other_hit(trial: Trial) -> None:
    """A hit that gave no card is the game's fault, unless the question now offers another."""
    keys = [key for key in trial.words.options if key != trial.asked.typed]
    hit = find_hit(trial, keys, at_once=True)
    if hit is not None:
        message = "The answer for a hit changes, and the grader cannot follow that."
        raise Review(message, "Keep each answer's meaning.", evidence_of(trial.answer(hit).run))
