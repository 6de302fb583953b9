"""Places for a fault in how a round is played, or in what it leaves to the next."""

import ast

from grader import game
from grader.grading.lines.cases import GameCase
from grader.grading.lines.mistakes.queries import called, read_in, stored_in
from grader.grading.lines.places.steps import (
    asks,
    first_call_of,
    last_round,
    partings,
    questions,
)
from grader.grading.lines.record import Ran
from grader.referee.judge import asked_when_bust
from grader.sandbox.game import Role
from grader.source.nodes import called_in, is_string
from grader.verdicts import Finding, NotWritten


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
    moves = questions(case, case.record, Role.MOVE)
    return case.record.statements[moves[0]].place("asks the player to move") if moves else None


def draw_that_is_only_shown(case: GameCase) -> Finding | None:
    """print("You draw", pack.draw().cardInfo())"""
    draw = case.program.names.parts.get("deck.draw")
    for step in case.record.statements:
        is_a_print = called(getattr(step.node, "value", None)) == "print"
        if draw and is_a_print and draw.name in called_in(step.head):
            return step.place("drew a card, and printed it")
    return None


def test_of_the_move(case: GameCase) -> Finding | None:
    """Return the first test that follows the first move."""
    moves = questions(case, case.record, Role.MOVE)
    return _test_after(case.record.statements, moves[0]) if moves else None


def test_of_the_last_answer(case: GameCase) -> Finding | None:
    """Return the first test that follows the last answer, where it is that answer that fails."""
    steps = case.record.statements
    answered = [index for index, step in enumerate(steps) if asks(step) and not step.raised]
    if not answered or case.played or isinstance(case.fault, NotWritten):
        return None
    return _test_after(steps, answered[-1])


def _test_after(steps: list[Ran], start: int) -> Finding:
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
    """Return the decision with a draw under it, or the first that depends on the dealer's total."""
    low = case.record_of(game.evidence_of(case.table, "10 10", "10 2 8"))
    draw = case.program.names.parts.get("deck.draw")
    after_the_stand = last_round(case, low)[1:]
    # The player's own loop may be tested once more after the stand.
    earlier = {step.node for step in low.statements if step not in after_the_stand}
    for step in after_the_stand:
        if step.node in earlier:
            continue
        if isinstance(step.node, ast.If | ast.While) and draw and _only_draws(step.node, draw.name):
            return step.place("decides whether a card is drawn after the stand")
    high = case.record_of(game.evidence_of(case.table, "10 10", "10 10"))
    parted = partings(low.statements, high.statements)
    if not parted:
        return None
    return parted[0].place("goes one way when the dealer has 12, and another way with 20")


def _only_draws(node: ast.If | ast.While, draw: str) -> bool:
    """Tell whether a loop or a branch on a total draws a card itself, and asks nothing."""
    simple = [each for each in node.body if not hasattr(each, "body")]
    is_on_a_total = any(isinstance(each, ast.Lt | ast.LtE) for each in ast.walk(node.test))
    draws = any(draw in called_in(each) for each in simple)
    return is_on_a_total and draws and "input" not in called_in(node)


def variable_that_is_left_behind(case: GameCase) -> Finding | None:
    """Return the line in an earlier round that set what makes the last round go another way.

    busted = True    # and no round sets it to False again
    """
    played, steps = case.played, case.record.statements
    ends = [index for index in questions(case, case.record, Role.GO_ON) if not steps[index].raised]
    if not played or not played.index or not ends:
        return None
    earlier, last = steps[: ends[-1]], steps[ends[-1] :]
    alone = case.record_of(
        game.evidence_of(case.table, case.deals[-1].player, case.deals[-1].dealer)
    )
    reached = {step.node for step in alone.statements}
    for decision in partings(last, alone.statements):
        renewed = {name for step in last[: last.index(decision)] for name in stored_in(step.head)}
        names = read_in(decision.head) - renewed if decision.node in reached else set()
        for step in reversed(earlier):
            left = sorted(names & stored_in(step.head))
            if left and step.changed:
                return step.place(f"set `{left[0]}` in an earlier round than the one that fails")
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
