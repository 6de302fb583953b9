"""How student code is stopped, and how the cause is described to the parent."""

import re
import traceback
from typing import Any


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


def describe(error: BaseException, folder: str, loop: tuple[str, int] | None) -> dict[str, Any]:
    """Return an error's kind and text, and the student's innermost line or endless `loop`."""
    if isinstance(error, Stop):
        kind, text = error.kind, error.text
    else:
        kind = next((kind for cls, kind in KINDS if isinstance(error, cls)), "crash")
        text = f"{type(error).__name__}: {error}"
    if kind == "package":
        text = str(getattr(error, "name", ""))
    found = {"kind": kind, "text": sendable(text.replace(folder, ".")[:300]), "file": "", "line": 0}
    places = [(f.f_code.co_filename, line) for f, line in traceback.walk_tb(error.__traceback__)]
    for path, line in [loop] if loop and kind in ("loop", "output", "memory") else places:
        if path.startswith(folder):
            found.update(file=path[len(folder) + 1 :].replace("\\", "/"), line=line)
    return found
