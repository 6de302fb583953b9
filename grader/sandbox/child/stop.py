"""How student code is stopped, and how the cause is described to the parent."""

import re
from collections.abc import Callable
from typing import Any

Place = tuple[str, int]  # a path and a line


class Stop(BaseException):
    """Unwinds student code. The loader sees to it that no `except` of theirs catches this."""

    def __init__(self, kind: str, text: str = "") -> None:
        self.kind, self.text = kind, text


KINDS: list[tuple[type[BaseException], str]] = [
    (SystemExit, "exit"),
    (MemoryError, "memory"),
    (RecursionError, "recursion"),
    (ModuleNotFoundError, "package"),
    (PermissionError, "forbidden"),
]


def without_addresses(text: str) -> str:
    """Blank the addresses that Python shows for objects, which differ from run to run."""
    return re.sub(r" at 0x[0-9a-fA-F]+", " at 0x…", text) if " at 0x" in text else text


def sendable(value: object) -> str:
    """Return a student's value as text that JSON can carry."""
    return without_addresses(str(value)[:20_000].encode(errors="replace").decode())


def places(error: BaseException, folder: str) -> list[Place]:
    """Return the student's lines that an error came through, outermost first."""
    found, step = [], error.__traceback__
    while step:
        code = step.tb_frame.f_code
        if code.co_filename.startswith(folder):
            # The jump that ends a turn of a loop can have no line, so take the last that has.
            lines = [line for start, _, line in code.co_lines() if line and start <= step.tb_lasti]
            found += [(code.co_filename, line) for line in lines[-1:]]
        step = step.tb_next
    # The timer can go off just after another error has left their code.
    return places(error.__context__, folder) if error.__context__ and not found else found


def describe(
    error: BaseException, folder: str, runaway: Callable[[list[Place]], Place | None], flooded: bool
) -> dict[str, Any]:
    """Return an error's kind and text, and the student's line that failed or repeats for ever."""
    if flooded:  # whichever limit it met first
        kind, text = "output", ""
    elif isinstance(error, Stop):
        kind, text = error.kind, error.text
    else:
        kind = next((kind for cls, kind in KINDS if isinstance(error, cls)), "crash")
        text = f"{type(error).__name__}: {error}"
    if kind == "package":
        text = str(getattr(error, "name", ""))
    found = {"kind": kind, "text": sendable(text.replace(folder, ".")[:300]), "file": "", "line": 0}
    if theirs := places(error, folder):
        path, line = theirs[-1]
        if kind == "recursion":
            path, line = next((place for place in theirs if theirs.count(place) > 9), theirs[-1])
        elif kind in ("loop", "output", "memory"):
            path, line = runaway(theirs) or theirs[-1]
        found.update(file=path[len(folder) + 1 :].replace("\\", "/"), line=line)
    return found
