"""Chooses among readings of a student's work: which file, which attempt, which repair or name.

A guess about what a student meant must not cost them points. So the likely readings are tried,
and the one that does best is kept. The search is bounded by a count and never by seconds, so
that a slow computer gives the same mark as a fast one.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Generic, TypeVar

Reading = TypeVar("Reading")
Outcome = TypeVar("Outcome")


@dataclass(frozen=True)
class Tried(Generic[Reading, Outcome]):
    """A reading, and what came of it."""

    reading: Reading
    outcome: Outcome
    mark: float


def best_reading(
    readings: Iterable[Reading],
    try_one: Callable[[Reading], Outcome],
    mark_of: Callable[[Outcome], float],
    *,
    most: int,
    ceiling: Callable[[Reading], float],
) -> Tried[Reading, Outcome]:
    """Try the first `most` readings, which come likeliest first, and return the best.

    A tie goes to the likelier. `ceiling` gives the highest mark that a reading could earn: one
    that could not beat the best so far is not tried. There must be at least one reading.
    """
    best: Tried[Reading, Outcome] | None = None
    for reading in islice(readings, most):
        if best is not None and ceiling(reading) <= best.mark:
            continue
        outcome = try_one(reading)
        mark = mark_of(outcome)
        if best is None or mark > best.mark:
            best = Tried(reading, outcome, mark)
    if best is None:
        raise ValueError("There is no reading to try.")
    return best
