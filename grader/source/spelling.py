"""Tells which names a name may be a misspelling of."""

import difflib
from collections.abc import Iterable

NEAR_ENOUGH = 0.8
MOST_NEAR = 3


def near(name: str, known: Iterable[str]) -> list[str]:
    """Return the few known names that a name may be a misspelling of, nearest first."""
    nearness = {other: _nearness(name, other) for other in set(known) if other != name}
    found = [other for other in nearness if nearness[other] >= NEAR_ENOUGH]
    found.sort(key=lambda other: (-nearness[other], other))
    return found[:MOST_NEAR]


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
