"""Places for a wrong score."""

import ast

from grader.grading.lines.cases import GameCase
from grader.grading.lines.mistakes.queries import inside, stored_in
from grader.grading.lines.places.steps import announces, callers, last_round
from grader.grading.lines.record import Ran
from grader.referee.language.scoreline import without_a_score
from grader.sandbox.screen import lines_of
from grader.source.nodes import last_name, returned_by
from grader.verdicts import Finding


def score_that_lacks_a_count(case: GameCase) -> Finding | None:
    """print("Wins:", wins, "Losses:", losses)"""
    played = case.played
    if played and played.score and not played.allowed & played.score.keys():
        return line_that_shows_the_score(case)
    return None


def count_that_starts_again(case: GameCase) -> Finding | None:
    """wins = 0    # inside the loop over the rounds"""
    steps = case.record.statements
    counts: set[str] = set()
    for step in steps:
        if _counts(step.node):
            counts |= stored_in(step.head)
    seen = set()
    for step in steps:
        is_a_start = (
            isinstance(step.node, ast.Assign) and step.source.text_of(step.node.value) == "0"
        )
        if is_a_start and counts & stored_in(step.head) and _is_shown_as_a_score(step, steps):
            if step.node in seen:
                return step.place("set a count back to 0 in a later round")
            seen.add(step.node)
    return None


def _is_shown_as_a_score(step: Ran, steps: list[Ran]) -> bool:
    names = stored_in(step.head)
    shown = [each.head for each in steps if _shows_a_score(each)]
    return any(names & {*map(last_name, ast.walk(head))} for head in shown)


def count_that_changed(case: GameCase) -> Finding | None:
    """Return the line that counted the round, or the call whose own copy it changed.

    def judge(wins): wins += 1
    """
    steps = last_round(case)
    counting = [step for step in steps if _counts(step.node)]
    if not counting:
        return None
    step = counting[-1]
    function = step.source.function_at(step.line)
    parameters = {each.arg for each in function.args.args} if function else set()
    above = callers(case.record, step)
    is_shown_outside = any(_shows_a_score(each) and each.depth < step.depth for each in steps)
    is_a_copy = function and stored_in(step.head) & parameters and not returned_by(function)
    if function and above and is_a_copy and is_shown_outside:
        return above[0].place(f"hands `{function.name}` the counts, and gets none back")
    return step.place("is the last that added 1 to anything in this round")


def _counts(node: ast.stmt | None) -> bool:
    """Tell whether a statement adds 1 to something, as `wins += 1` and `wins = wins + 1` do."""
    value = getattr(node, "value", None)
    if isinstance(node, ast.Assign):
        value = getattr(value, "right", None) or getattr(value, "operand", None)
    elif not isinstance(node, ast.AugAssign) or not isinstance(node.op, ast.Add):
        return False
    return isinstance(value, ast.Constant) and value.value == 1


def result_that_is_not_counted(case: GameCase) -> Finding | None:
    """print("Bust! You lose.")    # where the other branches also add 1 to a count"""
    announcing = [step for step in last_round(case) if announces(step)]
    if not case.played or not announcing:
        return None
    step = announcing[-1]
    if any(map(_counts, inside(step.source.scope(step.head), ast.stmt))):
        return step.place("printed the result of this round")
    return None


def line_that_shows_the_score(case: GameCase) -> Finding | None:
    """Return the first line that prints a score after the last round."""
    for step in last_round(case):
        if _shows_a_score(step):
            return step.place("printed the score")
    return None


def _shows_a_score(step: Ran) -> bool:
    lines = lines_of(step.printed.lower())
    return any(without_a_score(line).strip() != line.strip() for line in lines)
