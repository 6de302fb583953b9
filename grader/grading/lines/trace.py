"""Turns the sandbox's record of a failing case into a short trace of the student's own lines."""

import ast
from collections.abc import Iterator
from typing import Any

from grader.grading.lines.case import Case, Place
from grader.results import Step, Trace
from grader.sandbox.messages import Message
from grader.sandbox.run_error import ErrorKind
from grader.sandbox.screen import visible
from grader.source.model import Source

MOST_STEPS = 40
AROUND = 12  # steps that are kept beyond a line of interest
STOPS = {
    "abandoned": "The game waits here for an answer.",
    "SystemExit": "The program ends here.",
    "loop": "It has gone round so often that the grader stops it here.",
    "input": "This asks for an answer, which only the game should do.",
}
SILENT = ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom | ast.Global | ast.Try


def trace_of(case: Case) -> Trace | None:
    """Return the steps of a case that matter most, if any of the student's lines ran."""
    run_error, cause = case.run_error, case.check.cause
    marked = [(each.file, each.line) for each in (cause, run_error) if each]
    record = case.followed([*_stepped_over(case, marked)])
    codes = {each.name: each for each in case.program.sources}
    raw = [each for each in record.get("steps", ()) if each["file"] in codes]
    steps = [*_steps(raw, codes, case.runner.setup.labels)]
    if not steps:
        return None
    start = _start(steps, marked, from_the_top=not case.is_a_game and not run_error)
    shown = steps[start : start + MOST_STEPS]
    calls = [
        Step(str(file), int(line), _function(name), depth)
        for depth, (file, line, name) in enumerate(record["calls"])
        if file in codes and run_error and run_error.kind in (ErrorKind.CRASH, ErrorKind.RECURSION)
    ]
    return Trace(case.words, shown, start, len(steps) - start - len(shown), calls)


def _stepped_over(case: Case, marked: list[Place]) -> Iterator[Place]:
    """Yield the methods of the three classes that the failure is not about."""
    for role, part in case.program.names.parts.items():
        node, file = part.node, part.source.name
        lines = range(node.lineno, (node.end_lineno or 0) + 1)
        is_marked = any(file == name and line in lines for name, line in marked)
        is_tested = role == case.role or (role, case.role) == ("hand.__init__", "hand.add")
        if "." not in role or not (is_marked or is_tested):  # a class's own body too
            yield file, min(each.lineno for each in (node, *node.decorator_list))


def _start(steps: list[Step], marked: list[Place], from_the_top: bool) -> int:
    """Return where to begin: near the end, unless that would miss the marked line."""
    start = 0 if from_the_top else max(0, len(steps) - MOST_STEPS)
    at = [index for index, step in enumerate(steps) if (step.file, step.line) in marked[:1]]
    if len(at) > 4 * MOST_STEPS:  # an endless loop: show how it was entered
        return max(0, at[0] - AROUND)
    if at and not any(start <= index < start + MOST_STEPS for index in at):
        return max(0, at[0 if from_the_top else -1] - AROUND)
    return start


def _steps(raw: list[Message], codes: dict[str, Source], labels: dict[str, str]) -> Iterator[Step]:
    """Make one step of each statement's run of records, and leave out those that tell nothing."""
    nodes: dict[Place, ast.stmt | None] = {}
    merged: list[Message] = []
    for each in raw:
        place = each["file"], each["line"]
        if place not in nodes:
            nodes[place] = codes[place[0]].statement_at(place[1])
        each["node"] = None if each["kind"] == "call" else nodes[place]
        last = merged[-1] if merged else None
        if last and each["node"] and (last["frame"], last["node"]) == (each["frame"], each["node"]):
            kept = {"changed": last["changed"] | each["changed"], "kind": last["kind"]}
            last.update(each | kept | {"printed": last["printed"] + each["printed"]})
        else:
            merged.append(each)
    for each, following in zip(merged, [*merged[1:], None], strict=False):
        step, node = _step(each, following, labels), each["node"]
        has_news = step.changed or step.printed or step.returned or step.note
        if each["kind"] == "call":
            is_shown = bool(step.function)
        elif not node or isinstance(node, SILENT) or _is_set_up(node, step):
            is_shown = "raised" in each and not isinstance(node, ast.Try)
        else:
            is_shown = each["kind"] == "line" or bool(has_news)
        if is_shown:
            yield step


def _is_set_up(node: ast.stmt, step: Step) -> bool:
    """Tell whether a statement is a docstring, a constant, or the guard around `main()`."""
    if step.function or step.note and "__name__" not in ast.unparse(getattr(node, "test", node)):
        return False
    return node.col_offset == 0 and not any(
        type(n) is ast.Call for n in ast.walk(getattr(node, "test", node))
    )


def _step(each: Message, following: Message | None, labels: dict[str, str]) -> Step:
    def shown(value: Any) -> str | list[str]:
        if not isinstance(value, list):
            return str(value)
        if all(card in labels for card in value):
            return [labels[card] for card in value]
        return ", ".join(f"card({', '.join(str(card).split(chr(9)))})" for card in value)

    node, line = each["node"], int(each["line"])
    step = Step(
        each["file"], node.lineno if node else line, _function(each["function"]), int(each["depth"])
    )
    step.changed = {str(name): shown(value) for name, value in each["changed"].items()}
    step.printed = visible(str(each["printed"])).strip("\n")
    is_inside = following is not None and following["depth"] > each["depth"]
    if each["kind"] == "call":
        step.note = f"`{step.function}` is called."
    elif "raised" in each:
        step.note = STOPS.get(str(each["raised"]), f"`{each['raised']}` stops this line.")
    elif (
        isinstance(node, ast.If | ast.While | ast.For)
        and not is_inside
        and (following or "returned" in each)
    ):
        goes_on = following and following["frame"] == each["frame"]
        inside = range(node.body[0].lineno, (node.body[-1].end_lineno or 0) + 1)
        if node.body[0].lineno > node.lineno:  # or else the record cannot tell
            step.note = _branch(node, bool(following and goes_on and following["line"] in inside))
    if "returned" in each and "raised" not in each and step.function not in ("", "__init__"):
        if isinstance(node, ast.Return) and node.value:
            step.returned = shown(each["returned"])
        else:
            step.note += f" `{step.function}` ends, and returns nothing."
    step.note = step.note.strip()
    return step


def _branch(node: ast.If | ast.While | ast.For, is_taken: bool) -> str:
    if isinstance(node, ast.For):
        return "The loop takes its next item." if is_taken else "No items are left: the loop ends."
    if isinstance(node, ast.While):
        return "True, so the loop runs." if is_taken else "False, so the loop ends."
    return "True, so this branch runs." if is_taken else "False, so this branch is skipped."


def _function(name: object) -> str:
    return "" if name == "<module>" else str(name)
