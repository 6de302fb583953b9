"""Lists the values that a student's running code can reach."""

import sys
from collections.abc import Iterable
from types import FrameType, FunctionType, ModuleType
from typing import Any

DEEPEST = 3  # objects inside objects
_OPAQUE = {str, bool, float, type(None), FunctionType, ModuleType}
Variable = tuple[str, Any, Any]  # its name, the object that holds it, and its value


def student_frames(folder: str) -> list[FrameType]:
    """Return the innermost calls of the student's that are running."""
    frames: list[FrameType] = []
    frame: FrameType | None = sys._getframe(1)
    while frame and len(frames) < 6:
        if frame.f_code.co_filename.startswith(folder):
            frames.append(frame)
        frame = frame.f_back
    return frames


def variables(frames: Iterable[FrameType]) -> list[Variable]:
    """Return each list, tuple and small number that some calls can reach."""
    scopes = {}
    for frame in frames:
        scopes[id(frame)] = frame.f_locals
        scopes[id(frame.f_globals)] = frame.f_globals
    found: list[Variable] = []
    met: set[int] = set()
    for scope in scopes.values():
        _look_inside("", None, scope.items(), found, met, DEEPEST)
    return found


def _look_inside(
    prefix: str,
    holder: Any,
    parts: Iterable[tuple[Any, Any]],
    found: list[Variable],
    met: set[int],
    depth: int,
) -> None:
    for key, value in list(parts):
        if type(value) in _OPAQUE or id(value) in met or str(key)[:2] == "__":
            continue
        if isinstance(value, int):
            if 1 < value < 50:
                found.append(("", holder, int(value)))
            continue
        met.add(id(value))
        name = f"{prefix} {key}"
        if isinstance(value, list | tuple):
            found.append((name, holder, value))
        if depth:
            _look_inside(name, value, _parts_of(value), found, met, depth - 1)


def _parts_of(value: Any) -> Iterable[tuple[Any, Any]]:
    if isinstance(value, list | tuple):
        return enumerate(value) if len(value) < 5 else ()
    if isinstance(value, dict):
        return value.items() if len(value) < 10 else ()
    module = value.__module__ if isinstance(value, type) else type(value).__module__
    if module == "__main__" or module not in sys.stdlib_module_names:
        return getattr(value, "__dict__", {}).items()
    return ()
