"""Writes a student's value as a trace shows it, without running any of their code."""

import enum
import sys
from typing import Any

MOST_ITEMS = 12  # of a list that is written out
LONGEST_VALUE = 60  # characters
_BRACKETS: dict[type, str] = {list: "[%s]", tuple: "(%s)", set: "{%s}", dict: "{%s}"}


def is_code(value: object) -> bool:
    """Tell whether a value is a function, a class or a module."""
    return callable(value) or type(value) is type(sys)


def attributes(value: object) -> dict[str, Any] | None:
    """Return what an object holds, if its class is the student's."""
    if is_code(value) or isinstance(value, enum.Enum) or not _is_the_students(type(value)):
        return None
    try:
        held = dict(object.__getattribute__(value, "__dict__"))
    except AttributeError:
        return None
    return {_as_written(name, type(value)): each for name, each in held.items()}


def _as_written(name: str, kind: type) -> str:
    """Python keeps `self.__cards` under the name `_hand__cards`."""
    for cls in kind.__mro__:
        prefix = "_" + cls.__name__.lstrip("_")
        if str(name).startswith(prefix + "__"):
            return name.removeprefix(prefix)
    return name


def _is_the_students(kind: type) -> bool:
    if kind.__module__.partition(".")[0] in sys.stdlib_module_names:
        return False
    return "__file__" in getattr(sys.modules.get(kind.__module__), "__dict__", {})


def written(value: Any, depth: int = 0) -> str:
    """Return a value as Python would write it, or in a few words where that would be long."""
    kind = type(value)
    if kind is int and abs(value) > 10**30:
        return "a huge number"
    if kind is str:
        return repr(value[:LONGEST_VALUE])
    if value is None or kind in (bool, int, float, range):
        return repr(value)
    if isinstance(value, enum.Enum):
        return f"{kind.__name__}.{value.name}"
    for base in _BRACKETS:
        if isinstance(value, base):
            return _collection(value, base, depth)
    if is_code(value):
        return "a class, not yet called" if isinstance(value, type) else "a function, not called"
    return f"a {kind.__name__}"


def _collection(value: Any, base: Any, depth: int) -> str:
    # The methods are the built-in `base`'s, since the student's subclass may have its own.
    size = base.__len__(value)
    if size > MOST_ITEMS or depth > 1:
        return f"a {base.__name__} of {size}"
    if base is dict:
        pairs = dict.items(value)
        parts = [f"{written(key, depth + 1)}: {written(item, depth + 1)}" for key, item in pairs]
    else:
        parts = [written(item, depth + 1) for item in base.__iter__(value)]
    if base is set:
        parts.sort()
    return _BRACKETS[base] % ", ".join(parts)
