"""Places for a fault in how a round is played, or in what it leaves to the next."""

import ast

from grader import game
from grader.grading.lines.cases import GameCase
from grader.grading.lines.mistakes.queries import called
from grader.grading.lines.places.steps import (
    asks,
    first_call_of,
    is_the_move,
    last_round,
    partings,
)
from grader.referee.judge import asked_when_bust
from grader.source.nodes import called_in, is_string
from grader.verdicts import Finding


def first_card_dealt(case: GameCase) -> Finding | None:
    """Return the first line that calls draw()."""
    step = first_call_of(case, "deck.draw", case.record)
    return step.place("drew the first card") if step else None


def print_that_gives_the_card_away(case: GameCase) -> Finding | None:
    """Return the first line that prints something else when the hidden card is another."""
    one = case.record_of(game.evidence_of(case.table, "7 4 8", "10 9"))
    other = case.record_of(game.evidence_of(case.table, "7 4 8", "10 K"))
    stand = last_round(case, one)[:1]
    before_the_stand = one.statements[: one.statements.index(stand[0]) + 1] if stand else []
    prints = [step for step in before_the_stand if step.printed]
    twins = [step for step in other.statements if step.printed]
    for step, twin in zip(prints, twins, strict=False):
        if step.printed != twin.printed:
            return step.place("is the first to print something that depends on the hidden card")
    return None


def question_of_the_move(case: GameCase) -> Finding | None:
    """Return the line that asks for a move. What the player should see must come before it."""
    for step in case.record.statements:
        if asks(step) and is_the_move(case, step):
            return step.place("asks the player to move")
    return None


def draw_that_is_only_shown(case: GameCase) -> Finding | None:
    """print("You draw", pack.draw().cardInfo())"""
    draw = case.program.names.parts.get("deck.draw")
    for step in case.record.statements:
        is_a_print = called(getattr(step.node, "value", None)) == "print"
        if draw and is_a_print and draw.name in called_in(step.head):
            return step.place("drew a card, and printed it")
    return None


def test_of_the_answer(case: GameCase) -> Finding | None:
    """Return the first test of the last answer that the check is about."""
    steps = case.record.statements
    answered = [index for index, step in enumerate(steps) if asks(step) and not step.raised]
    if not answered:
        return None
    start = answered[0] if case.check.id == "game.moves" else answered[-1]
    if case.check.id == "game.moves":
        start = next((index for index in answered if is_the_move(case, steps[index])), start)
    tests = [step for step in steps[start:] if isinstance(step.node, ast.If | ast.While)]
    # A function that only asks until the answer is valid leaves the choice to its caller.
    choosing = [step for step in tests if any(map(is_string, ast.walk(step.head)))]
    if tests:
        return (choosing or tests)[0].place("is a test that runs after the answer")
    return steps[start].place("asked the question")


def loop_that_asks_again(case: GameCase) -> Finding | None:
    """Return the loop around the move, in a round in which a player who is bust is asked again."""
    if not case.played or not asked_when_bust(case.played):
        return None
    for step in reversed(case.record.statements):
        if isinstance(step.node, ast.While) and step.taken and "input" in called_in(step.node):
            return step.place("begins the loop that asked again")
    return None


def dealers_decision(case: GameCase) -> Finding | None:
    """Return the first decision that goes one way when the dealer has 12, and another with 20."""
    low = case.record_of(game.evidence_of(case.table, "10 10", "10 2 8"))
    high = case.record_of(game.evidence_of(case.table, "10 10", "10 10"))
    parted = partings(low, high)
    if parted:
        return parted[0].place("goes one way when the dealer has 12, and another way with 20")
    return None


def hand_that_is_kept(case: GameCase) -> Finding | None:
    """player = hand()    # above the loop over the rounds"""
    if not case.played or not case.played.kept_cards:
        return None
    step = first_call_of(case, "hand", case.record)
    return step.place("made a hand for the first round") if step else None


def where_the_deck_is_made(case: GameCase) -> Finding | None:
    """Return the line that makes the first deck, for one that runs out or is not shuffled."""
    first = case.record_of(game.evidence_of(case.table, "10 9", "10 8"))
    step = first_call_of(case, "deck", first)
    return step.place("made the deck") if step else None


def last_line(case: GameCase) -> Finding | None:
    """Return how far the program got."""
    steps = [step for step in case.record.statements if not step.resumes]
    return steps[-1].place("is the last of yours that ran") if steps else None
