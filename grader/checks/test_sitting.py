"""Checks of the game over several rounds."""

import re

from grader.referee import strays, unshuffled
from grader.referee.breach import DOES_NOT_ASK
from grader.referee.deals import FIRST_ROUNDS
from grader.referee.evidence import evidence_of, stopped, stopped_in_round
from grader.referee.keys import Intent
from grader.referee.language import vocabulary
from grader.referee.played import Played
from grader.referee.rules import Outcome, Rule
from grader.referee.table import Table
from grader.referee.trials import Trial
from grader.repairs import Repaired
from grader.sandbox.game import Deal, End, GameRun, Plan, Role
from grader.verdicts import Blocked, CheckKind, Fault, Review

GROUP, KIND, MILESTONE = "game", CheckKind.GAME, "The whole game"
LONG = 24  # rounds: enough to use up two decks
SAME_RUN = 8  # cards in a row that no shuffled game deals twice


def test_replay(table: Table) -> None:
    """After a round the game asks whether to go on, and either deals afresh or quits.

    What must be made new for each round? What ends the loop around the rounds?
    """
    table.expect_key(Intent.AGAIN)
    table.expect_key(Intent.QUIT)
    table.expect_the_rule(Rule.REPLAY)
    win, loss, tie, bust = FIRST_ROUNDS[:4]
    for deals in ((table.simple,) * 3, (win, loss, tie), (bust,)):
        with table.ledger.case():
            _expect_to_quit_after(table, deals)


def _expect_to_quit_after(table: Table, deals: tuple[Deal, ...]) -> None:
    """A game that goes on by calling itself may have as many loops to leave as rounds."""
    probe, plan = table.probe(), Plan(deals)
    run, go_on = table.run(plan), probe.known(Role.GO_ON)
    assert go_on
    if run.end is not End.LEFT or not run.asked or run.asked[-1].role is not Role.GO_ON:
        return
    if len(run.rounds) < len(deals) or run.asked[-1].wording != go_on.wording or not go_on.quit:
        return
    effect = Trial(probe.game, probe.profile, plan, run.asked[-1]).answer(*go_on.quit)
    if effect.run.error:
        raise stopped(effect.run, "On quitting")
    wordings = {each.wording for each in probe.profile.questions}
    # A question that is asked at no other time may be "Are you sure?".
    if effect.next and (effect.deals or effect.next.wording in wordings):
        when = "several rounds" if len(deals) > 1 else "a bust"
        message = f"After {when}, the answer for quitting does not end the game."
        raise Fault(message, "", evidence_of(effect.run)).because("quitting is not obeyed")


def test_score(table: Table) -> None:
    """After each round the game shows the $counts so far.

    Follow one count from where it starts, through the line that adds 1, to the line that prints it.
    """
    judged = table.judged()
    finished = [played for played in judged.rounds if played.finished and not played.doubt]
    if judged.reader.scoreboard or not finished:
        table.expect_the_rule(Rule.SCORE)
        _expect_a_count_of_draws(table, finished)
        return
    if not any(played.due for played in finished):
        raise Blocked("No round gets as far as one clear result.")
    # The same round, again and again: whatever keeps a count must change.
    rounds = judged.reader.read(table.run(Plan((table.simple,) * 4))) or finished[:1]
    endings = [re.sub(r"\d+", "", played.ending) for played in rounds if played.finished]
    talk = rf"(?<!dealer )(?<!player )\b(?:{vocabulary.SCORE_TALK})\b(?![.!])"
    speaks_of_one = all(re.search(talk, played.ending) for played in finished)
    may_follow_the_deal = table.probe().profile.deals_first  # and so be in no round's ending
    if may_follow_the_deal or (len(endings) > 3 and len(set(endings)) == len(endings)):
        hint = "Show it as in the handout's sample run."
        raise Review("The grader could not read a running score.", hint, rounds[-1].evidence())
    message = "Your game does not show the $counts after each round."
    hint = "Do you keep those counts from round to round, and print them when each round ends?"
    if speaks_of_one:
        message, hint = "No number that your game shows after a round follows the $counts.", ""
    raise Fault(table.house.say(message), hint, rounds[-1].evidence())


def _expect_a_count_of_draws(table: Table, finished: list[Played]) -> None:
    """A game that takes no round for a draw must still show that count, at 0."""
    judged = table.judged()
    board = judged.reader.scoreboard
    is_wrong_anyway = any(finding.rule is Rule.SCORE for finding in judged.findings)
    if not board or Outcome.PUSH in board.places or is_wrong_anyway or not table.house.has_pushes:
        return
    for played in finished:
        if played.score and not played.index:
            zeros = re.findall(r"(?<!\d)0(?!\d)", played.ending)
            if len(zeros) <= list(played.score.values()).count(0):
                hint = "Is there a count for them, and is it printed even when it is 0?"
                raise Fault("Your score does not show the draws.", hint, played.evidence())


def test_shuffles(repaired: Repaired, table: Table) -> None:
    """The game shuffles its cards.

    Is each deck shuffled before its first draw? Does anything set the seed of `random`?
    """
    first = _with_its_own_cards(table, 1, seed=1)
    if table.judged().reader.is_lost:
        message = "The grader lost track of the cards, and cannot tell whether they are shuffled."
        raise Review(message, "", evidence_of(first))
    substitutes = repaired.setup.substitutes
    if ("shuffle" in substitutes or not table.own_deck) and first.rounds[0].decks:
        own = repaired.unaided.table
        if first.rounds[0].shuffles or "shuffle" not in substitutes:
            return
        if not own.why_unplayable() and _varies(own):
            return
        raise Fault("Your game deals without calling shuffle().", "", evidence_of(first))
    if not _varies(table):
        raise Fault("Every game starts with the same cards.", "", evidence_of(first))
    if table.can(Intent.AGAIN):
        run = _with_its_own_cards(table, LONG, seed=1)
        cards = [draw.card for round_ in run.rounds for draw in round_.draws]
        stretches = [tuple(cards[n : n + SAME_RUN]) for n in range(len(cards) - SAME_RUN + 1)]
        if len(set(stretches)) < len(stretches):
            message = "Later rounds keep dealing the same cards in the same order."
            raise Fault(message, "", evidence_of(run))
    unshuffled.expect_every_card_to_vary(table)


def _with_its_own_cards(table: Table, rounds: int, seed: int) -> GameRun:
    return table.run(Plan((Deal(),) * rounds, seed))


def _varies(table: Table) -> bool:
    runs = [_with_its_own_cards(table, 1, seed) for seed in (1, 2, 3)]
    return len({tuple(draw.card for draw in run.rounds[0].draws[:4]) for run in runs}) > 1


def test_stray_answers(table: Table) -> None:
    """An answer that the game does not expect neither crashes it nor spoils what follows.

    What does your code do with an answer that is none of the choices?
    """
    if not table.can(Intent.HIT):
        table.need_key(Intent.STAND)
    for plan, asked, probe in strays.places(table):
        for stray in strays.answers_for(asked):
            with table.ledger.case():
                strays.expect_the_game_to_survive(probe, plan, asked, stray)
    for intent, key, trial in strays.second_answers(table):
        with table.ledger.case():
            strays.expect_a_second_answer_to_count(trial, intent, key)
    strays.expect_a_refused_move_to_change_nothing(table)
    strays.expect_a_refused_go_on_to_change_nothing(table)


def test_long_sitting(table: Table) -> None:
    """The game still plays by the rules after many rounds.

    What runs out, or piles up, as the rounds go by?
    """
    if not table.probe().deals_on:
        table.need_key(Intent.AGAIN)
    judged = table.judged()
    table.expect_the_rule(Rule.LONG_SITTING)
    if judged.longest_run >= LONG:
        with table.ledger.case():
            _expect_no_last_round(table)
        return
    with table.ledger.case():  # a fault elsewhere may have cut the generated runs short
        run = table.run(Plan((table.simple,) * LONG))
        rounds = judged.reader.read(run)
        done = sum(played.finished for played in rounds)
        for finding in judged.findings:
            if finding.rule is Rule.REPLAY and any(played.kept_cards for played in rounds):
                raise finding.verdict.in_passing()
        if run.error:
            verdict = stopped_in_round(run, done + 1)
            raise verdict if run.error.ran_out and done > 3 else verdict.in_passing()
        if done < LONG and not run.exited:
            raise Review(f"The grader could not play past round {done}.", "", evidence_of(run))
        if done < LONG and not (judged.reader.traits.may_go_broke or table.probe().deals_on):
            fault = Fault(f"Your game ends by itself after round {done}.", "", evidence_of(run))
            raise fault if rounds[-1].asked_to_go_on else fault.because(DOES_NOT_ASK)


def _expect_no_last_round(table: Table) -> None:
    """A game may end when the funds do, but not after so many rounds, whatever their results.

    for _ in range(25):
    """
    for played in table.judged().rounds:
        is_told_to_go_on = played.asked_to_go_on and played.round.asked[-1].typed is not None
        if is_told_to_go_on and played.run.exited and played.index == len(played.run.rounds) - 2:
            done = played.index + 1
            run = table.run(Plan((table.simple,) * (done + 1)))
            rounds = table.judged().reader.read(run)
            if run.exited and len(rounds) == done and not table.judged().reader.traits.may_go_broke:
                message = f"Your game ends after round {done}, though the player chose to go on."
                raise Fault(message, "", evidence_of(run))
            return
