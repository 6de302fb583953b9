"""Tells which names a name may be a misspelling of."""

import difflib
from collections.abc import Iterable

NEAR_ENOUGH = 0.8
MOST_NEAR = 4


def near(name: str, known: Iterable[str], loosely: bool = False) -> list[str]:
    """Return the few known names that a name may be a misspelling of, nearest first.

    `loosely` is for a name that is surely wrong. Then one letter may differ however short it is.
    """
    nearness = {other: _nearness(name, other) for other in set(known) if other != name}
    found = [other for other in nearness if nearness[other] >= NEAR_ENOUGH]
    if loosely:
        found += [o for o in nearness if o not in found and _is_one_letter_apart(name, o)]
    found.sort(key=lambda other: (-nearness[other], other))
    return found[:MOST_NEAR]


def _is_one_letter_apart(name: str, other: str) -> bool:
    shorter, longer = sorted((name, other), key=len)
    if len(shorter) == len(longer):
        return sum(a != b for a, b in zip(name, other, strict=True)) == 1
    return any(longer[:at] + longer[at + 1 :] == shorter for at in range(len(longer)))


def _nearness(name: str, other: str) -> float:
    name = name.lower().replace("_", "")
    other = other.lower().replace("_", "")
    if name == other:  # show_hand for showHand
        return 2
    if sorted(name) == sorted(other):  # drwa for draw
        return 1
    if abs(len(name) - len(other)) > 3 or len(name) < 3:
        return 0
    ratio = difflib.SequenceMatcher(None, name, other).ratio()
    if len(name) == len(other) > 3 and sum(a != b for a, b in zip(name, other, strict=True)) == 1:
        return max(ratio, NEAR_ENOUGH)  # drew for draw
    return ratio
