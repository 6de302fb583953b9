"""Turns the record of a failing case into a short trace of the student's own lines."""

import ast

from grader.grading.lines.cases import Case
from grader.grading.lines.record import FileLine, Ran
from grader.results import Step, Trace
from grader.sandbox.run_error import ErrorKind
from grader.source.nodes import called_in

MOST_STEPS = 40
AROUND = 12  # steps that are kept before a line of interest
STOPS = {
    "abandoned": "The game waits here for an answer.",
    "SystemExit": "The program ends here.",
    "loop": "It has gone round so often that the grader stops it here.",
    "input": "This asks for an answer, which only the game should do.",
}
BRANCHES = {  # when it is taken, and when it is not
    ast.For: ("The loop takes its next item.", "No items are left: the loop ends."),
    ast.While: ("True, so the loop runs.", "False, so the loop ends."),
    ast.If: ("True, so this branch runs.", "False, so this branch is skipped."),
}
SILENT = ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom | ast.Global


def trace_of(case: Case) -> Trace | None:
    """Return the steps of a case that matter most, if any of the student's lines ran."""
    error, record = case.run_error, case.record
    crash = [(error.file, error.line)] if error else []
    marked = [(each.file, each.line) for each in case.check.findings[:1]] + crash
    if case.stepped_over(marked) != case.stepped_over(crash):
        record = case.record_with(marked)
    steps = [_step(each) for each in record.steps if _is_worth_showing(each)]
    if not steps:
        return None
    start = _start(steps, marked, from_the_top=bool(case.role) and not error)
    shown = steps[start : start + MOST_STEPS]
    calls = []
    if error and error.kind in (ErrorKind.CRASH, ErrorKind.RECURSION):
        files = {source.name for source in case.program.sources}
        for depth, (file, line, function) in enumerate(record.calls):
            if file in files:
                calls.append(Step(file, line, function, depth))
    return Trace(case.words, shown, start, len(steps) - start - len(shown), calls)


def _start(steps: list[Step], marked: list[FileLine], from_the_top: bool) -> int:
    """Return where to begin: near the end, unless that would miss the marked line."""
    start = 0 if from_the_top else max(0, len(steps) - MOST_STEPS)
    at = [index for index, step in enumerate(steps) if (step.file, step.line) in marked[:1]]
    if len(at) > 4 * MOST_STEPS:  # an endless loop: show how it was entered
        return max(0, at[0] - AROUND)
    if at and not any(start <= index < start + MOST_STEPS for index in at):
        return max(0, at[0 if from_the_top else -1] - AROUND)
    return start


def _is_worth_showing(ran: Ran) -> bool:
    if not ran.node:
        return bool(ran.function)
    if isinstance(ran.node, ast.Try):
        return False
    if isinstance(ran.node, SILENT) or _is_set_up(ran):
        return ran.raised is not None
    if not ran.resumes:
        return True
    step = _step(ran)
    return bool(step.changed or step.printed or step.returned or step.note)


def _is_set_up(ran: Ran) -> bool:
    """Tell whether a statement is a docstring, a constant, or the guard around `main()`."""
    if ran.function or not ran.node or ran.node.col_offset:
        return False
    if type(ran.node) in BRANCHES:
        return "__name__" in ast.unparse(ran.head)
    return not called_in(ran.head)


def _step(ran: Ran) -> Step:
    step = Step(ran.source.name, ran.line, ran.function, ran.depth, ran.changed)
    step.printed = ran.printed.strip("\n")
    if not ran.node:
        step.note = f"`{ran.function}` is called."
    elif ran.raised:
        step.note = STOPS.get(ran.raised, f"`{ran.raised}` stops this line.")
    elif ran.taken is not None:
        if_taken, if_not = BRANCHES[type(ran.node)]
        step.note = if_taken if ran.taken else if_not
    if ran.returned is not None and not ran.raised and ran.function not in ("", "__init__"):
        if isinstance(ran.node, ast.Return) and ran.node.value:
            step.returned = ran.returned
        elif not isinstance(ran.node, ast.If) or ran.taken is not None:
            step.note = f"{step.note} `{ran.function}` ends, and returns nothing.".strip()
    return step
