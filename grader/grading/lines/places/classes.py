"""Places for a failed check of the classes."""

import ast

from grader.grading.lines.cases import Case
from grader.grading.lines.mistakes.queries import inside, read_in, stored_in
from grader.grading.lines.record import Ran
from grader.source.nodes import called_in, is_prose
from grader.student.program import Program
from grader.verdicts import PLACE, Finding


def line_that_made_the_answer(case: Case) -> Finding | None:
    """Return the line that made a method's wrong answer. A crash has its own line already."""
    if case.run_error or (case.fault and case.fault.run_error):
        return None
    steps = [each for each in case.record.statements if each.node and not is_prose(each.node)]
    method = case.program.names.parts.get(case.role)
    own = [each for each in steps if method and each.function == method.node.name]
    if not own:
        return None
    if case.role == "hand.tally":
        place = _of_a_total(steps, is_about_aces=case.check.id == "hand.aces")
    elif case.role == "deck.__init__":
        place = _where_cards_are_made(case, steps)
    else:
        place = _last_print(own)
    last = next((each for each in reversed(own) if not isinstance(each.node, ast.For)), own[-1])
    return place or last.place(f"is the last to do anything in `{last.function}`")


def class_that_lacks_a_method(program: Program, role: str) -> Finding | None:
    """Return where the class begins that a missing method belongs in."""
    part = program.names.parts.get(role.partition(".")[0])
    if not part:
        return None
    did = "begins the class that it belongs in"
    return Finding(part.source.name, part.node.lineno, f"This line {did}.", PLACE, did)


def _of_a_total(steps: list[Ran], is_about_aces: bool) -> Finding | None:
    """Return the last test of the running total, for aces, or else its last change."""
    last = steps[-1]
    if not isinstance(last.node, ast.Return):
        return None
    total = read_in(last.head) - {"self"}
    for step in reversed(steps[:-1]) if is_about_aces else ():
        if any(total & read_in(test) for test in inside(step.head, ast.Compare)):
            return step.place("last tested the total of this hand")
    for step in reversed(steps):
        if step.changed and total & stored_in(step.head):
            return step.place("last changed the total of this hand")
    return None


def _where_cards_are_made(case: Case, steps: list[Ran]) -> Finding | None:
    card = case.program.names.parts.get("card")
    for step in steps:
        if card and card.name in called_in(step.head):
            loop = step.source.around(step.head, ast.For)
            if loop:
                return step.place("begins the loop that makes the cards", loop.lineno)
            return step.place("makes a card")
    return None


def _last_print(steps: list[Ran]) -> Finding | None:
    for step in reversed(steps):
        if step.printed.strip():
            return step.place(f"is the last that printed anything in `{step.function}`")
    return None
