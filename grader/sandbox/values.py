"""Carries a method's arguments into a sandbox, and what it returns back out.

Numbers, text, True, False, None, and lists, tuples, sets and dicts of them arrive as they are.
A card, a deck or a hand stays in the sandbox, and goes by a name. Anything else is only described.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from typing import Any

Packed = list[Any]  # a tag, and then what that tag needs
MOST_ITEMS = 500
MOST_LEVELS = 4
LONGEST_TEXT = 20_000
LARGEST_NUMBER = 1e15  # that JSON carries exactly
_COLLECTIONS: dict[str, Any] = {"list": list, "tuple": tuple, "set": set}


@dataclass(frozen=True)
class Other:
    """A value that cannot be carried, by the name of its type."""

    type_name: str

    def __repr__(self) -> str:
        return f"<{self.type_name} object>"


def pack(value: Any, name_of: Callable[[Any], tuple[str, str] | None], level: int = 0) -> Packed:
    """Return a value for JSON. `name_of` gives the name and class of a card, a deck or a hand."""
    named = name_of(value)
    if named:
        return ["object", *named]
    if value is None or isinstance(value, bool) or _is_an_ordinary_number(value):
        return ["plain", value]
    if isinstance(value, str):
        return ["plain", value[:LONGEST_TEXT].encode(errors="replace").decode()]
    if level < MOST_LEVELS:
        if isinstance(value, dict):
            pairs = islice(value.items(), MOST_ITEMS)
            return ["dict", [[pack(each, name_of, level + 1) for each in pair] for pair in pairs]]
        for tag, kind in _COLLECTIONS.items():
            if isinstance(value, kind):
                return [tag, [pack(item, name_of, level + 1) for item in islice(value, MOST_ITEMS)]]
    return ["other", type(value).__name__]


def unpack(packed: Packed, find: Callable[[str, str], object]) -> Any:
    """Undo `pack`. `find` gives the object for a name and a class."""
    tag, content = packed[:2]
    if tag == "plain":
        return content
    if tag == "object":
        return find(*packed[1:])
    if tag == "dict":
        return {unpack(key, find): unpack(value, find) for key, value in content}
    if tag in _COLLECTIONS:
        return _COLLECTIONS[tag](unpack(item, find) for item in content)
    return Other(str(content))


def _is_an_ordinary_number(value: object) -> bool:
    if type(value) is float:
        return math.isfinite(value)
    return type(value) is int and abs(value) < LARGEST_NUMBER
