"""The sandbox's record of one run, as a list of the student's own statements in running order."""

import ast
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from grader.sandbox.messages import Message
from grader.sandbox.screen import visible
from grader.source.model import Source
from grader.source.nodes import span
from grader.student.runner import Runner
from grader.verdicts import PLACE, Finding

FileLine = tuple[str, int]
Value = str | list[str]  # as it is shown, or some cards by their labels


@dataclass(eq=False)
class Ran:
    """One run of one statement, or the start of a call."""

    source: Source
    line: int
    node: ast.stmt | None  # None for the start of a call
    function: str  # "" outside any
    frame: int  # alike for the statements of one call
    depth: int  # calls that are open around it
    resumes: bool  # it goes on after a call that it made
    changed: dict[str, Value]
    printed: str
    raised: str | None
    returned: Value | None  # None when the call goes on
    taken: bool | None = None  # whether a condition held or a loop went on, where that is known

    @property
    def head(self) -> ast.AST:
        """The statement, without any block under it."""
        for field in ("test", "iter"):
            part: ast.AST | None = getattr(self.node, field, None)
            if part:
                return part
        return self.node if self.node and not hasattr(self.node, "body") else ast.Pass()

    def place(self, did: str, line: int = 0) -> Finding:
        """Return this line as a place to start. `did` follows "This line"."""
        return Finding(self.source.name, line or self.line, f"This line {did}.", PLACE, did)


@dataclass(frozen=True)
class Record:
    """One run."""

    steps: list[Ran]
    lines: set[FileLine]  # all that ran, in the methods that were stepped over too
    calls: list[tuple[str, int, str]]  # that a crash came through: file, line and function
    length: int  # how many lines were run in all

    @cached_property
    def statements(self) -> list[Ran]:
        """The steps, without the starts of calls and the definitions."""
        silent = ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom | ast.Global
        return [each for each in self.steps if each.node and not isinstance(each.node, silent)]


def read_record(runner: Runner) -> Record:
    """Stop following a program, and return what it has done since that began."""
    seen = runner.box.follow(runner.context, None)
    sources = {source.name: source for source in runner.program.running}
    steps: list[Ran] = []
    for raw in seen.get("steps", []):
        if raw["file"] in sources:
            _add(steps, _read_step(raw, sources[raw["file"]], runner.setup.labels))
    for step, following in zip(steps, [*steps[1:], None], strict=False):
        step.taken = _is_taken(step, following)
    lines = {(str(file), int(line)) for file, line in seen.get("ran", [])}
    calls = [(str(file), int(line), _function(name)) for file, line, name in seen.get("calls", [])]
    return Record(steps, lines, calls, int(seen.get("length", 0)))


def _read_step(raw: Message, source: Source, labels: dict[str, str]) -> Ran:
    line = int(raw["line"])
    node = None if raw["kind"] == "call" else _statement_at(source, line)
    return Ran(
        source,
        node.lineno if node else line,
        node,
        _function(raw["function"]),
        int(raw["frame"]),
        int(raw["depth"]),
        resumes=raw["kind"] == "back",
        changed={str(name): _shown(value, labels) for name, value in raw["changed"].items()},
        printed=visible(str(raw["printed"])),
        raised=str(raw["raised"]) if "raised" in raw else None,
        returned=_shown(raw["returned"], labels) if "returned" in raw else None,
    )


@lru_cache(maxsize=1024)
def _statement_at(source: Source, line: int) -> ast.stmt | None:
    """Return a line's statement. In `if done: break`, that is the `if`."""
    node = source.statement_at(line)
    while node and getattr(source.parent(node), "lineno", 0) == node.lineno:
        if not isinstance(source.parent(node), ast.stmt):
            break
        node = source.parent(node)
    return node


def _add(steps: list[Ran], step: Ran) -> None:
    """Add a step. A statement over several lines has several records, which become one."""
    last = steps[-1] if steps else None
    if not last or not step.node or (last.frame, last.node) != (step.frame, step.node):
        steps.append(step)
        return
    last.changed.update(step.changed)
    last.printed += step.printed
    last.raised = step.raised or last.raised
    last.returned = step.returned


def _is_taken(step: Ran, following: Ran | None) -> bool | None:
    node = step.node
    if not isinstance(node, ast.If | ast.While | ast.For) or step.raised:
        return None
    if node.body[0].lineno == node.lineno:  # on one line, the record cannot tell
        return None
    if not following:
        return None if step.returned is None else False
    if following.depth > step.depth:  # the condition is still being worked out
        return None
    inside = range(node.body[0].lineno, span(node.body[-1]).stop)
    return following.frame == step.frame and following.line in inside


def _shown(value: Any, labels: dict[str, str]) -> Value:
    if not isinstance(value, list):
        return str(value)
    if all(card in labels for card in value):
        return [labels[card] for card in value]
    return ", ".join("card(" + str(card).replace("\t", ", ") + ")" for card in value)


def _function(name: object) -> str:
    return "" if name == "<module>" else str(name)
