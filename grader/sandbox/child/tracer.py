"""Follows one run line by line: which of the student's lines ran, and what each of them did."""

import sys
import traceback
from collections import deque
from collections.abc import Callable
from types import FrameType
from typing import Any, NamedTuple

from grader.sandbox.child.cardfile import CardFile
from grader.sandbox.child.console import Console
from grader.sandbox.child.stop import Stop, relative_name, sendable
from grader.sandbox.child.values import (
    LONGEST_VALUE,
    MOST_ITEMS,
    attributes,
    is_code,
    written,
)
from grader.sandbox.messages import Message

MOST_STEPS = 4000
MOST_VALUES = 8  # that one step shows
MOST_VARIABLES = 60  # that are watched in one call
MOST_CALLS = 12
LONGEST_OUTPUT = 240  # characters
Value = str | list[str]  # as it is shown, or some cards by name


class OpenCall(NamedTuple):
    """A call of the student's that has not yet returned."""

    frame: FrameType
    number: int  # of its first step
    values: dict[str, Value]  # as they were last seen


class Tracer:
    """The record of one run. It runs none of the student's code by looking, not even a `__str__`.

    A function in `over`, given by its file and first line, makes no steps, and nor do its calls.
    """

    def __init__(self, folder: str, over: list[list[Any]], console: Console) -> None:
        self.folder = folder
        self.over = {tuple(function) for function in over}
        self.console = console
        self.cards: CardFile | None = None
        self.ran: set[tuple[str, int]] = set()
        self.length = 0  # how many lines were run in all
        self.steps: list[Message] = []
        self.calls: list[tuple[str, int, str]] = []  # that a crash came through
        self._open: list[OpenCall] = []
        self._hidden: FrameType | None = None  # the outermost call that makes no steps
        self._quiet = False

    def start(self, cards: CardFile, quiet: bool) -> None:
        """Follow what runs next. If `quiet`, only note which lines it runs."""
        self.cards = cards
        self._quiet = quiet
        self._open = []
        self._hidden = None
        sys.settrace(self._event)

    def report(self) -> Message:
        """Return all that was seen."""
        ran = sorted((self._name(path), line) for path, line in self.ran)
        return {"ran": ran, "steps": self.steps, "calls": self.calls, "length": self.length}

    def note_the_crash(self, error: BaseException) -> None:
        """Keep the student's own calls that led to an error."""
        if self._quiet or getattr(error, "kind", "") == "abandoned":
            return
        calls = []
        for frame, line in traceback.walk_tb(error.__traceback__):
            code = frame.f_code
            if code.co_filename.startswith(self.folder):
                calls.append((self._name(code.co_filename), line or 0, code.co_name))
        self.calls = calls[:MOST_CALLS]

    def listening(self, ask: Callable[[str], str]) -> Callable[[], str]:
        """Return a keyboard whose question and answer become part of the step that asks."""

        def listen() -> str:
            question = self.console.take()
            self._printed(question)
            answer = ask(question)
            self._printed(answer + "\n")
            return answer

        return listen

    def _name(self, path: str) -> str:
        return relative_name(path, self.folder)

    def _event(self, frame: FrameType, event: str, value: Any) -> Any:
        code = frame.f_code
        if not code.co_filename.startswith(self.folder):
            return None
        self.ran.add((code.co_filename, frame.f_lineno or 0))
        self.length += 1
        if self._hidden:
            if event == "return" and frame is self._hidden:
                self._hidden = None
        elif self._quiet or len(self.steps) >= MOST_STEPS:
            pass
        elif event == "call":
            is_inline = code.co_name[0] == "<" and code.co_name != "<module>"  # a comprehension
            if is_inline or (self._name(code.co_filename), code.co_firstlineno) in self.over:
                self._hidden = frame
            else:
                self._enter(frame)
        elif self._open and self._open[-1].frame is frame:
            self._go_on(frame, event, value)
        return self._event

    def _enter(self, frame: FrameType) -> None:
        self._printed(self.console.take())
        values = self._values(frame)
        self._open.append(OpenCall(frame, len(self.steps), values))
        given = {name: value for name, value in values.items() if _root(name) in frame.f_locals}
        self._begin("call")["changed"] = dict([*given.items()][:MOST_VALUES])

    def _go_on(self, frame: FrameType, event: str, value: Any) -> None:
        """Finish the step that was running, and begin the next."""
        step = self.steps[-1]
        known = self._open[-1].values
        now = self._values(frame)
        changed = [(name, new) for name, new in now.items() if known.get(name) != new]
        step["changed"].update(changed[:MOST_VALUES])
        known.update(now)
        self._printed(self.console.take())
        if event == "line":
            self._begin("line")
        elif event == "exception":
            error = value[1]
            if not isinstance(error, StopIteration):  # which only ends a loop
                self._quiet = isinstance(error, Stop | SystemExit)
                step["raised"] = error.kind if isinstance(error, Stop) else type(error).__name__
        else:
            step["returned"] = self._shown(value)
            self._open.pop()
            if self._open:
                self._begin("back")

    def _begin(self, kind: str) -> Message:
        frame, number, _ = self._open[-1]
        code = frame.f_code
        where = {"file": self._name(code.co_filename), "line": frame.f_lineno or 0}
        call = {"function": code.co_name, "frame": number, "depth": len(self._open) - 1}
        self.steps.append({"kind": kind, **where, **call, "changed": {}, "printed": ""})
        return self.steps[-1]

    def _printed(self, text: str) -> None:
        if self.steps and not self._quiet and len(self.steps) < MOST_STEPS:
            self.steps[-1]["printed"] = (self.steps[-1]["printed"] + text)[:LONGEST_OUTPUT]

    def _values(self, frame: FrameType) -> dict[str, Value]:
        """Return the variables that a frame's code uses, and what its objects hold."""
        shared = frame.f_globals
        names = {name: shared[name] for name in frame.f_code.co_names if name in shared}
        own = {} if frame.f_code.co_name == "<module>" else frame.f_locals
        waiting = deque([*own.items(), *names.items()])
        found: dict[str, Value] = {}
        assert self.cards
        while waiting and len(found) < MOST_VARIABLES:
            name, value = waiting.popleft()
            if name.startswith("__") or (name not in own and is_code(value)):
                continue
            shown_as_a_card = self.cards.is_card(value) and name != "self"
            inside = None if shown_as_a_card else attributes(value)
            if inside is None or isinstance(value, list):
                found[name] = self._shown(value)
            elif name.count(".") < 2:
                waiting += ((f"{name}.{part}", each) for part, each in inside.items())
        return found

    def _shown(self, value: Any) -> Value:
        assert self.cards
        items = [value]
        if isinstance(value, list) and 0 < list.__len__(value) <= MOST_ITEMS:
            items = list.copy(value)
        if all(map(self.cards.is_card, items)) and any(map(self.cards.has_a_name, items)):
            return [sendable(self.cards.name_of(item))[:LONGEST_VALUE] for item in items]
        text = sendable(written(value))
        return text if len(text) <= LONGEST_VALUE else text[: LONGEST_VALUE - 1] + "…"


def _root(name: str) -> str:
    return name.partition(".")[0]
