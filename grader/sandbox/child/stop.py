"""How student code is stopped, and how the cause is described to the parent."""

import re
from collections.abc import Callable
from types import TracebackType
from typing import Any

from grader.sandbox.child.elsewhere import from_another_python
from grader.sandbox.run_error import ErrorKind

SourceLine = tuple[str, int]  # a path and a line's number
FindLoop = Callable[[list[SourceLine]], SourceLine | None]
REPEATS_OF_A_RECURSION = 10
NOT_MAIN = "student_program"  # the program's name while it is loaded only for its classes


class Stop(BaseException):
    """Unwinds student code. The loader sees to it that no `except` of theirs catches this."""

    def __init__(self, kind: str, text: str = "") -> None:
        self.kind = kind
        self.text = text


KINDS: list[tuple[type[BaseException], str]] = [
    (SystemExit, ErrorKind.EXIT),
    (MemoryError, ErrorKind.MEMORY),
    (RecursionError, ErrorKind.RECURSION),
    (PermissionError, ErrorKind.FORBIDDEN),
]


def without_addresses(text: str) -> str:
    """Show objects as a run at the keyboard would, less their addresses, which differ each time."""
    text = text.replace(f"{NOT_MAIN}.", "__main__.")
    return re.sub(r" at 0x[0-9a-fA-F]+", " at 0x…", text) if " at 0x" in text else text


def sendable(value: object) -> str:
    """Return a student's value as text that JSON can carry."""
    return without_addresses(str(value)[:20_000].encode(errors="replace").decode())


def student_lines(error: BaseException, folder: str) -> list[SourceLine]:
    """Return the student's lines that an error came through, outermost first."""
    found = []
    step = error.__traceback__
    while step:
        path = step.tb_frame.f_code.co_filename
        if path.startswith(folder):
            line = _line_of(step)
            if line:
                found.append((path, line))
        step = step.tb_next
    if error.__context__ and not found:
        # The timer can go off just after another error has left their code.
        return student_lines(error.__context__, folder)
    return found


def _line_of(step: TracebackType) -> int:
    """The jump that ends a turn of a loop can have no line, so take the last one before it."""
    last = 0
    for start, _, line in step.tb_frame.f_code.co_lines():
        if line and start <= step.tb_lasti:
            last = line
    return last


def describe(error: BaseException, folder: str, runaway: FindLoop, flooded: bool) -> dict[str, Any]:
    """Return an error's kind and text, and the student's line that failed or repeats for ever."""
    # A program that floods the screen is told so, whichever limit it met first.
    kind, text = (ErrorKind.OUTPUT, "") if flooded else _kind_and_text(error)
    found = {"kind": kind, "text": sendable(text.replace(folder, ".")[:300]), "file": "", "line": 0}
    lines = student_lines(error, folder)
    if lines:
        path, line = _line_to_blame(kind, lines, runaway)
        found.update(file=relative_name(path, folder), line=line)
    return found


def relative_name(path: str, folder: str) -> str:
    """Return a file's name within the submission."""
    return path[len(folder) + 1 :].replace("\\", "/")


def _kind_and_text(error: BaseException) -> tuple[str, str]:
    if isinstance(error, Stop):
        return error.kind, error.text
    lacking = from_another_python(error)
    if lacking:
        return ErrorKind.OTHER_PYTHON, lacking
    if isinstance(error, ModuleNotFoundError):
        return ErrorKind.PACKAGE, str(error.name)
    text = f"{type(error).__name__}: {error}"
    for error_class, kind in KINDS:
        if isinstance(error, error_class):
            return kind, text
    return ErrorKind.CRASH, text


def _line_to_blame(kind: str, lines: list[SourceLine], runaway: FindLoop) -> SourceLine:
    if kind == ErrorKind.RECURSION:
        for line in lines:
            if lines.count(line) >= REPEATS_OF_A_RECURSION:
                return line
    if kind in (ErrorKind.LOOP, ErrorKind.OUTPUT, ErrorKind.MEMORY):
        return runaway(lines) or lines[-1]
    return lines[-1]
