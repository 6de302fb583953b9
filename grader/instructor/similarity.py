"""Finds pairs of submissions with much code in common. It never changes a mark."""

import io
from bisect import bisect_right
from collections import Counter, defaultdict
from importlib.util import find_spec
from itertools import accumulate, combinations
from typing import Any

from grader import course
from grader.errors import InputError
from grader.results import Result, SimilarPair

RUN = 30  # characters that must match in a row, once names, comments and spaces are gone
THRESHOLD = 0.6  # of the smaller program
SMALLEST = 300  # runs; less code than this is alike by nature
MOST_SHARERS = 25  # a run that more students have is the assignment's, and not one student's
MOST_PAIRS = 100


def require() -> None:
    """Refuse early when the optional library is missing."""
    if not find_spec("copydetect"):
        raise InputError("--similar needs the optional library copydetect: pip install copydetect")


def similar_pairs(results: list[Result]) -> list[SimilarPair]:
    """Return the pairs past the threshold, most alike first."""
    starter = _fingerprint((course.STARTER / "blackjack.py").read_text(encoding="utf-8")).hashes
    holders: dict[int, list[int]] = defaultdict(list)
    for index, result in enumerate(results):
        for run in _fingerprint(result.code).hashes - starter:
            holders[int(run)].append(index)
    rare = [indexes for indexes in holders.values() if len(indexes) <= MOST_SHARERS]
    sizes = Counter(index for indexes in rare for index in indexes)
    groups, shared = Counter(map(tuple, rare)), Counter[tuple[int, int]]()
    for indexes, count in groups.items():
        for pair in combinations(indexes, 2):
            shared[pair] += count
    shares = {pair: n / max(SMALLEST, min(sizes[i] for i in pair)) for pair, n in shared.items()}
    close = sorted((p for p in shares if shares[p] >= THRESHOLD), key=lambda p: (-shares[p], p))
    return [_pair(results[a], results[b], shares[a, b], starter) for a, b in close[:MOST_PAIRS]]


def _pair(one: Result, other: Result, share: float, starter: set[int]) -> SimilarPair:
    ours, theirs = _fingerprint(one.code), _fingerprint(other.code)
    common = (ours.hashes & theirs.hashes) - starter
    lines = _matching(one.code, ours, common), _matching(other.code, theirs, common)
    return SimilarPair((one.id, other.id), round(share, 2), lines)


def _fingerprint(text: str) -> Any:
    from copydetect import CodeFingerprint

    return CodeFingerprint("program.py", RUN, 1, fp=io.StringIO(text), language="python")


def _matching(text: str, fingerprint: Any, common: set[int]) -> list[int]:
    """Return the lines of a text on which one of the common runs begins or ends."""
    starts = [int(place) for run in common for place in fingerprint.hash_idx[run]]
    cuts, shifts = ([int(row[column]) for row in fingerprint.offsets] for column in (0, 1))
    ends = list(accumulate(len(line) + 1 for line in text.split("\n")))
    places = {place + step for place in starts for step in (1, RUN // 2, RUN - 2)}
    raw = (place + shifts[max(0, bisect_right(cuts, place - 1) - 1)] for place in places)
    return sorted({bisect_right(ends, place) + 1 for place in raw})
