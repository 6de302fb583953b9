"""Types answers that a game does not expect, and sees what becomes of it."""

from dataclasses import replace

from grader.referee.evidence import evidence_of, stopped
from grader.referee.keys import Intent
from grader.referee.probe import JOBS, MOVES, Probe
from grader.referee.table import Table
from grader.referee.trials import STRAY, Effect, Trial
from grader.sandbox.game import Asked, Deal, End, Move, Plan, Role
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


def expect_a_second_answer_to_count(table: Table, intent: Intent) -> None:
    """A game that asks again must not then do the opposite of what it is told.

    print("h or s, please")
    ask_for_a_move()    # with no `return`
    """
    probe = table.probe()
    role = Role.MOVE if intent in MOVES else Role.GO_ON
    key = probe.key_for(intent)
    plan = Plan((ONE_HIT,)) if role is Role.MOVE else Plan((table.simple, table.simple))
    first = next((asked for asked in probe.run(plan).asked if asked.role is role), None)
    if key is None or first is None:
        return
    trial = Trial(probe.game, probe.profile, plan, first)
    second = trial.answer(STRAY, key)
    if not _does_the_opposite(second, intent) or _does_the_opposite(trial.answer(key), intent):
        return
    refusal = trial.answer(STRAY)
    if refusal.asks_again and not refusal.draws and second.asked.wording == first.wording:
        message = f"After the answer '{STRAY}' your game asks again"
        message += f", but then '{key}' does not {JOBS[intent]}."
        hint = "Does the new answer get back to the code that acts on it?"
        raise Fault(message, hint, evidence_of(second.run)).because(ANSWER_IS_LOST)


def _does_the_opposite(effect: Effect, intent: Intent) -> bool:
    if effect.run.error:
        return False
    if intent is Intent.HIT:
        is_asked_to_move = effect.next and effect.next.role is Role.MOVE and not effect.deals
        return not effect.gives_a_card and not is_asked_to_move
    if intent is Intent.STAND:
        return effect.gives_a_card
    return effect.exits if intent is Intent.AGAIN else effect.deals
