"""Types answers that a game does not expect, and sees what becomes of it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from grader.referee.evidence import evidence_of, stopped
from grader.referee.keys import Intent
from grader.referee.language.questions import Kind
from grader.referee.probe import JOBS, MOVES, Probe
from grader.referee.table import Table
from grader.referee.trials import STRAY, Effect, Trial, words_of
from grader.sandbox.game import Asked, Deal, End, GameRun, Move, Plan, Role
from grader.verdicts import Fault

MOST_PLACES = 8  # that get a stray answer
ONE_HIT = Deal("7 4 8", "10 9")
ANSWER_IS_LOST = "the new answer is not used"


def places(table: Table) -> list[tuple[Plan, Asked, Probe]]:
    """Return each place that asks, before and after a hit, with the plan that gets there."""
    probe = table.probe()
    two_rounds = Plan((table.simple, table.simple))
    tries = [(two_rounds, probe), (Plan((ONE_HIT,)), probe)]
    tries.append((Plan((Deal("A 10", "10 9"), table.simple)), probe))
    tries.append((two_rounds, table.with_extensions()))
    found: dict[tuple[str, bool], tuple[Plan, Asked, Probe]] = {}
    for plan, at in tries:
        has_hit = False
        for asked in at.run(plan).asked:
            if asked.typed is not None:
                found.setdefault((asked.place, has_hit), (plan, asked, at))
            has_hit = asked.move is Move.HIT
    return list(found.values())[:MOST_PLACES]


def answers_for(asked: Asked) -> list[str]:
    """Return the stray answers for one question."""
    usual = asked.typed or ""
    if asked.role not in (Role.MOVE, Role.GO_ON):
        return ["", STRAY]
    return ["", STRAY, usual.swapcase() if usual != usual.swapcase() else "99"]


def expect_the_game_to_survive(probe: Probe, plan: Plan, asked: Asked, stray: str) -> None:
    """A stray answer must not crash the game, or lock the player in the question."""
    usual = probe.run(plan)
    run = probe.run(replace(plan, typed=((asked.number, stray),)))
    typed = f"the answer '{stray}'" if stray else "an empty answer"
    if run.error and run.error != usual.error:
        raise stopped(run, f"After {typed}").in_passing()
    is_of_the_rules = asked.role in (Role.MOVE, Role.GO_ON)
    if run.end is End.STUCK and usual.end is not End.STUCK and is_of_the_rules:
        message = f"After {typed}, your game no longer takes the answers that it offers."
        hint = "Is the new answer stored, and then looked at?"
        raise Fault(message, hint, evidence_of(run)).because(ANSWER_IS_LOST)
    if stray == STRAY and _retry_of_its_own(run, asked, usual):
        twice = probe.run(replace(plan, typed=tuple(enumerate((stray, stray), asked.number))))
        if twice.error and twice.error != usual.error:
            raise stopped(twice, f"After {typed} twice in a row").in_passing()


def _retry_of_its_own(run: GameRun, asked: Asked, usual: GameRun) -> Asked | None:
    """Return the question that follows a stray answer, if the game asks it at no other time."""
    usual_places = {each.place for round_ in usual.rounds for each in round_.asked}
    for one, following in pairwise(each for round_ in run.rounds for each in round_.asked):
        if one.number == asked.number and one.role is not Role.PAUSE:
            is_new = following.place not in usual_places and following.drawn in (0, one.drawn)
            return following if is_new else None
    return None


def expect_a_refused_move_to_change_nothing(table: Table) -> None:
    """A question that refuses a stray answer must leave the cards as they were."""
    probe, plan = table.probe(), Plan((ONE_HIT,))
    moves = [asked for asked in probe.run(plan).asked if asked.role is Role.MOVE][:2]
    effects = [Trial(probe.game, probe.profile, plan, asked).answer(STRAY) for asked in moves]
    if not effects:
        return
    first, second = effects[0], effects[-1]
    if first.deals and first.next and first.next.role is Role.MOVE and not probe.deals_on:
        message = f"After the answer '{STRAY}' your game throws the round away, and deals anew."
        raise Fault(message, "What is run again in order to ask again?", evidence_of(first.run))
    is_refused = first.asks_again and not first.draws
    if is_refused and first.asked.place == second.asked.place and second.gives_a_card:
        message = f"Your game refuses the answer '{STRAY}' at first. After a hit it gives a card."
        raise Fault(message, "Is an earlier answer still stored?", evidence_of(second.run))


def expect_a_refused_go_on_to_change_nothing(table: Table) -> None:
    """The score of the next round must be the same as without the stray answer."""
    plan = Plan((table.simple, table.simple))
    usual = table.last_round(plan).played
    go_on = next((asked for asked in usual.run.asked if asked.role is Role.GO_ON), None)
    if not go_on or not usual.score or usual.index != 1:
        return
    run = table.run(replace(plan, deals=plan.deals * 2, typed=((go_on.number, STRAY),)))
    rounds = [each for each in table.judged().reader.read(run) if each.finished]
    if len(rounds) > 1 and rounds[1].score and rounds[1].due is usual.due:
        counted, due = sum(rounds[1].score.values()), sum(usual.score.values())
        if counted != due == 2:
            message = f"After the answer '{STRAY}', the score of 2 rounds adds up to {counted}."
            raise Fault(message, "What else is inside the loop that asks?", rounds[1].evidence())


def second_answers(table: Table) -> Iterator[tuple[Intent, str, Trial]]:
    """Yield each answer that works, with the first question that takes it."""
    probe = table.probe()
    for intent in Intent:
        role = Role.MOVE if intent in MOVES else Role.GO_ON
        key = probe.key_for(intent)
        plan = Plan((ONE_HIT,)) if role is Role.MOVE else Plan((table.simple, table.simple))
        first = next((asked for asked in probe.run(plan).asked if asked.role is role), None)
        if key is not None and first:
            trial = Trial(probe.game, probe.profile, plan, first)
            if not trial.answer(STRAY, key).run.error:
                yield intent, key, trial


def expect_a_second_answer_to_count(trial: Trial, intent: Intent, key: str) -> None:
    """A game that asks again must then do what it is told.

    print("h or s, please")
    ask_for_a_move()    # with no `return`
    """
    if not _does_its_job(trial.answer(key), intent):
        return
    refusal = trial.answer(STRAY)
    retry = _retry_of_its_own(refusal.run, trial.asked, trial.game.run(trial.plan, trial.profile))
    asks_anew = retry is not None and _asks_for_the_same(retry, trial, intent, key)
    if retry and retry.role is Role.PAUSE and not refusal.asks_again:
        # `input("h or s, please")` is a whole statement, and the game goes on without an answer.
        if asks_anew:
            _expect_the_job_done(refusal, intent, "does not look at the new answer")
        return
    second = trial.answer(STRAY, key)
    is_repeated = refusal.asks_again and second.asked.wording == trial.asked.wording
    if asks_anew or (is_repeated and not refusal.draws):
        _expect_the_job_done(second, intent, f"then '{key}' does not {JOBS[intent]}")


def _expect_the_job_done(effect: Effect, intent: Intent, otherwise: str) -> None:
    if not effect.run.error and not _does_its_job(effect, intent):
        message = f"After the answer '{STRAY}' your game asks again, but {otherwise}."
        hint = "Does the new answer get back to the code that acts on it?"
        raise Fault(message, hint, evidence_of(effect.run)).because(ANSWER_IS_LOST)


def _asks_for_the_same(retry: Asked, trial: Trial, intent: Intent, key: str) -> bool:
    """Tell whether a question is worded as a second try at the first."""
    words = words_of(retry)
    if words.kind is Kind.PAUSE:  # "That was not h or s, so you stand. Press Enter."
        return False
    if words.is_yes_or_no and retry.role is not Role.PAUSE:  # "Did you mean to quit? (y/n)"
        return False
    options = set(words.options)
    if len(options) < 2 or key not in options or not options <= set(trial.words.options):
        return False
    # In any language, a prompt that ends on one of the answers asks for one.
    last_word = re.findall(r"\w+", words.text.lower())[-1]
    return last_word in options or key in words.offered(intent)


def _does_its_job(effect: Effect, intent: Intent) -> bool:
    role = effect.next.role if effect.next and not effect.deals else None
    if intent is Intent.HIT:
        return effect.gives_a_card
    if intent is Intent.STAND:
        return not effect.gives_a_card and role is not Role.MOVE
    if intent is Intent.AGAIN:
        return not effect.exits and not effect.asks_again
    return not effect.deals and not effect.repeats
