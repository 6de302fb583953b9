"""Follows one run line by line: which of the student's lines ran, and what each of them did."""

import enum
import sys
import traceback
from collections import deque
from collections.abc import Callable
from types import FrameType
from typing import Any

from grader.sandbox.child.cardfile import CardFile
from grader.sandbox.child.console import Console
from grader.sandbox.child.stop import Stop, sendable
from grader.sandbox.messages import Message

MOST_STEPS = 4000
MOST_ITEMS, MOST_VALUES, MOST_CALLS = 12, 8, 12
LONGEST_VALUE, LONGEST_OUTPUT = 60, 240  # characters
Value = str | list[str]  # as it is shown, or some cards by name


class Tracer:
    """The record of one run. It runs none of the student's code by looking, not even a `__str__`.

    A function in `over`, given by its file and first line, makes no steps, and nor do its calls.
    """

    def __init__(self, folder: str, over: list[list[Any]], console: Console) -> None:
        self.folder, self.over, self.console = folder, {*map(tuple, over)}, console
        self.cards: CardFile | None = None
        self.ran: set[tuple[str, int]] = set()
        self.steps: list[Message] = []
        self.calls: list[tuple[str, int, str]] = []  # that a crash came through
        self._open: list[tuple[FrameType, int, dict[str, Value]]] = []  # with number and values
        self._hidden: FrameType | None = None  # the outermost call that makes no steps
        self._quiet = False

    def start(self, cards: CardFile, quiet: bool) -> None:
        """Follow what runs next. If `quiet`, only note which lines it runs."""
        self.cards, self._quiet, self._open, self._hidden = cards, quiet, [], None
        sys.settrace(self._event)

    def report(self) -> Message:
        """Return all that was seen."""
        ran = sorted((self._name(path), line) for path, line in self.ran)
        return {"ran": ran, "steps": self.steps, "calls": self.calls}

    def note_the_crash(self, error: BaseException) -> None:
        """Keep the student's own calls that led to an error."""
        if not self._quiet and getattr(error, "kind", "") != "abandoned":
            self.calls = [
                (self._name(frame.f_code.co_filename), line or 0, frame.f_code.co_name)
                for frame, line in traceback.walk_tb(error.__traceback__)
                if frame.f_code.co_filename.startswith(self.folder)
            ][:MOST_CALLS]

    def listening(self, ask: Callable[..., str]) -> Callable[..., str]:
        """Return an `input` whose question and answer become part of the step that asks."""

        def listen(prompt: object = "", stream: object = None) -> str:
            self._printed(self.console.take() + sendable(prompt))
            answer = ask(prompt)
            self._printed(answer + "\n")
            return answer

        return listen

    def _name(self, path: str) -> str:
        return path[len(self.folder) + 1 :].replace("\\", "/")

    def _event(self, frame: FrameType, event: str, value: Any) -> Any:
        code = frame.f_code
        if not code.co_filename.startswith(self.folder):
            return None
        self.ran.add((code.co_filename, frame.f_lineno or 0))
        if self._hidden:
            self._hidden = None if event == "return" and frame is self._hidden else self._hidden
        elif self._quiet or len(self.steps) >= MOST_STEPS:
            pass
        elif event == "call":
            is_inline = code.co_name[0] == "<" and code.co_name != "<module>"  # a comprehension
            if is_inline or (self._name(code.co_filename), code.co_firstlineno) in self.over:
                self._hidden = frame
            else:
                self._enter(frame)
        elif self._open and self._open[-1][0] is frame:
            self._go_on(frame, event, value)
        return self._event

    def _enter(self, frame: FrameType) -> None:
        self._printed(self.console.take())
        self._open.append((frame, len(self.steps), values := self._values(frame)))
        given = {name: value for name, value in values.items() if _root(name) in frame.f_locals}
        self._begin("call")["changed"] = dict([*given.items()][:MOST_VALUES])

    def _go_on(self, frame: FrameType, event: str, value: Any) -> None:
        step, known, now = self.steps[-1], self._open[-1][2], self._values(frame)
        changed = [(name, new) for name, new in now.items() if known.get(name) != new]
        step["changed"].update(changed[:MOST_VALUES])
        known.update(now)
        self._printed(self.console.take())
        if event == "line":
            self._begin("line")
        elif event == "exception":
            if not isinstance(value[1], StopIteration):  # which only ends a loop
                self._quiet = isinstance(value[1], Stop | SystemExit)
                step["raised"] = value[1].kind if isinstance(value[1], Stop) else value[0].__name__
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
        waiting, found = deque([*own.items(), *names.items()]), dict[str, Value]()
        assert self.cards
        while waiting and len(found) < 60:
            name, value = waiting.popleft()
            if name.startswith("__") or (name not in own and _is_code(value)):
                continue
            inside = None if self.cards.is_card(value) and name != "self" else _attributes(value)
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
        text = sendable(_written(value))
        return text if len(text) <= LONGEST_VALUE else text[: LONGEST_VALUE - 1] + "…"


def _root(name: str) -> str:
    return name.partition(".")[0]


def _is_code(value: object) -> bool:
    return callable(value) or type(value) is type(sys)


def _attributes(value: object) -> dict[str, Any] | None:
    """Return what an object holds, if its class is the student's."""
    if _is_code(value) or isinstance(value, enum.Enum) or "__file__" not in _home(value):
        return None
    try:
        return dict(object.__getattribute__(value, "__dict__"))
    except AttributeError:
        return None


def _home(value: object) -> dict[str, Any]:
    module = type(value).__module__
    is_library = module.partition(".")[0] in sys.stdlib_module_names
    return {} if is_library else getattr(sys.modules.get(module), "__dict__", {})


def _written(value: Any, depth: int = 0) -> str:
    kind = type(value)
    if kind is int and abs(value) > 10**30:
        return "a huge number"
    if value is None or kind in (bool, int, float, str, range):
        return repr(value[:LONGEST_VALUE] if kind is str else value)
    if isinstance(value, enum.Enum):
        return f"{kind.__name__}.{value.name}"
    for base, form in ((list, "[{}]"), (tuple, "({})"), (set, "{{{}}}"), (dict, "{{{}}}")):
        if isinstance(value, base):
            plain: Any = base
            if (size := plain.__len__(value)) > MOST_ITEMS or depth > 1:
                return f"a {base.__name__} of {size}"
            parts = [_written(item, depth + 1) for item in plain.__iter__(value)]
            if isinstance(value, dict):
                held = (_written(item, depth + 1) for item in dict.values(value))
                parts = [f"{key}: {item}" for key, item in zip(parts, held, strict=True)]
            return form.format(", ".join(sorted(parts) if base is set else parts))
    if _is_code(value):
        return "a class, not yet called" if isinstance(value, type) else "a function, not called"
    return f"a {kind.__name__}"
