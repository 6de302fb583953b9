"""Finds a place to start for a failed check, by watching its case run.

A place is not called the fault. What is said of it is only what the line was seen to do.
"""

from collections.abc import Callable

from grader import game
from grader.grading.lines.cases import Case, GameCase
from grader.grading.lines.places import classes, results, rounds, score
from grader.grading.lines.workbench import MOST_ROUNDS
from grader.verdicts import Finding

Locator = Callable[[GameCase], Finding | None]

OF_A_RESULT = (
    results.branch_that_gave_the_result,
    results.parting_from_a_right_round,
    results.last_comparison,
)
OF_THE_SCORE = (
    score.score_that_lacks_a_count,
    score.count_that_starts_again,
    score.count_that_changed,
    score.result_that_is_not_counted,
    score.line_that_shows_the_score,
)
# For each check, the ways to find its place, in the order in which they are tried.
LOCATORS: dict[str, tuple[Locator, ...]] = {
    "game.deal": (rounds.first_card_dealt,),
    "game.hidden_card": (rounds.print_that_gives_the_card_away, rounds.question_of_the_move),
    "game.moves": (rounds.draw_that_is_only_shown, rounds.test_of_the_move),
    "game.dealer_draws": (rounds.dealers_decision,),
    "game.dealer_stands": (rounds.dealers_decision,),
    "game.player_bust": (rounds.loop_that_asks_again, *OF_A_RESULT),
    "game.dealer_bust": OF_A_RESULT,
    "game.higher_total": OF_A_RESULT,
    "game.push": OF_A_RESULT,
    "game.twenty_one": OF_A_RESULT,
    "game.replay": (
        rounds.hand_that_is_kept,
        rounds.variable_that_is_left_behind,
        rounds.test_of_the_last_answer,
    ),
    "game.score": OF_THE_SCORE,
    "game.shuffles": (rounds.where_the_deck_is_made,),
    "game.stray_answers": (rounds.test_of_the_last_answer,),
    "game.long_sitting": (rounds.where_the_deck_is_made,),
    "hand.tally": OF_A_RESULT,
    "hand.aces": OF_A_RESULT,
}


def place_for(case: Case) -> Finding | None:
    """Return the line that has most to do with a failure, if that is better than its own."""
    if not isinstance(case, GameCase):
        return classes.line_that_made_the_answer(case)
    if game.probe(case.table):
        return None if case.check.findings else rounds.last_line(case)
    if len(case.deals) > MOST_ROUNDS and case.check.id == "game.long_sitting":
        return rounds.where_the_deck_is_made(case)
    if case.check.findings:  # where it crashed
        return None
    for locator in (*LOCATORS.get(case.check.id, ()), rounds.last_line):
        place = locator(case)
        if place:
            return place
    return None
