"""Finds pairs of submissions with much code in common. It never changes a mark."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from itertools import combinations
from pathlib import Path

from grader import intake
from grader.course.fingerprints import Fingerprint
from grader.errors import InputError
from grader.intake.names import stem_and_suffix
from grader.lab import paths
from grader.results import Result, SimilarPair

THRESHOLD = 0.6  # of the smaller program
SMALLEST = 300  # runs; less code than this is alike by nature
MOST_SHARERS = 25  # a run that more programs have is the assignment's, and not one student's
MOST_PAIRS = 100
# More than a few copies of one program count as one, or they would pass for the assignment's.
FEW = 5
SAME_PROGRAM = 0.75  # of the larger
SAMPLE = 40  # the lowest hashes, which tell quickly who may have the same program

_Pair = tuple[int, int]


@dataclass(frozen=True)
class Comparison:
    """The pairs to show, and what they leave unsaid."""

    pairs: list[SimilarPair]
    notes: list[str]


def require() -> None:
    """Refuse early when the optional library is missing."""
    if not find_spec("copydetect"):
        raise InputError("--similar needs the optional library copydetect: pip install copydetect")


def read_earlier(paths: Sequence[Path], skip: Path | None = None, title: str = "") -> list[Result]:
    """Return the programs of past terms and known solutions, as results with no marks or page."""
    earlier: dict[str, Result] = {}
    for path in paths:
        alone = stem_and_suffix(path.name)[1] in (".py", ".ipynb") and path.is_file()
        if alone:
            works = [intake.read_one(path)]
        else:
            works = intake.read_download(path, skip, title).submissions
        if not any(work.program for work in works):
            raise InputError(f"{path} holds no Python program to compare with. Check --earlier.")
        for work in (work for work in works if work.program):
            id = f"earlier: {path}" + ("" if alone else f", {work.student.name} {work.id}")
            files = {key: work.files[key].splitlines() for key in (work.program, *work.modules)}
            texts = {key: b"\n".join(files[key]).decode("utf-8-sig", "replace") for key in files}
            earlier[id] = Result(" ".join(id.split()), 0, [], sources=texts)
    return list(earlier.values())


def similar_pairs(results: list[Result]) -> list[SimilarPair]:
    """Return the pairs past the threshold, most alike first."""
    return compare(results).pairs


def compare(results: list[Result], earlier: Sequence[Result] = ()) -> Comparison:
    """Compare a class's programs with one another and with earlier ones. A group counts once."""
    groups: dict[object, Result] = {}
    for result in results:
        group = result.student.group
        groups.setdefault((group, result.digest) if group else result.id, result)
    works = [*earlier, *groups.values()]
    starter = Fingerprint([(paths.STARTER / "blackjack.py").read_text(encoding="utf-8")]).runs
    runs = [Fingerprint(work.sources.values()).runs - starter for work in works]
    crowds = [each for each in _families(runs) if len(each) > FEW]
    copies = {(crowd[0], copy): n for crowd in crowds for n, copy in enumerate(crowd[1:])}
    shares = _shares(runs, {copy for _, copy in copies})
    shares |= {(a, b): len(runs[a] & runs[b]) / min(len(runs[a]), len(runs[b])) for a, b in copies}
    close = [pair for pair in shares if shares[pair] >= THRESHOLD and pair[1] >= len(earlier)]
    # One crowd must not take every place.
    close.sort(key=lambda pair: (copies.get(pair, 0), -shares[pair], pair))
    shown = sorted(close[:MOST_PAIRS], key=lambda pair: (-shares[pair], pair))
    notes = [
        f"Similarity: these {len(crowd)} are nearly the same program, and each is paired with the "
        f"first only: {', '.join(works[index].name for index in crowd)}."
        for crowd in crowds
        if crowd[-1] >= len(earlier)
    ]
    if len(close) > MOST_PAIRS:
        notes.append(f"Similarity: only {MOST_PAIRS} of {len(close)} similar pairs are listed.")
    return Comparison([_pair(works[a], works[b], shares[a, b], starter) for a, b in shown], notes)


def _families(runs: list[set[int]]) -> Iterator[list[int]]:
    """Yield the indexes of the programs that are nearly the same as the first among them."""
    families: dict[int, list[int]] = {}
    sampled: dict[int, list[int]] = defaultdict(list)
    for index, own in enumerate(runs):
        if len(own) < SMALLEST:
            continue
        sample = heapq.nsmallest(SAMPLE, own)
        for first, _ in Counter(i for run in sample for i in sampled[run]).most_common(FEW):
            if len(own & runs[first]) >= SAME_PROGRAM * max(len(own), len(runs[first])):
                families[first].append(index)
                break
        else:
            families[index] = [index]
            for run in sample:
                sampled[run].append(index)
    yield from families.values()


def _shares(runs: list[set[int]], left_out: set[int]) -> dict[_Pair, float]:
    """Return how much of the smaller program's rare code each pair has in common."""
    holders: dict[int, list[int]] = defaultdict(list)
    for index, own in enumerate(runs):
        for run in () if index in left_out else own:
            holders[run].append(index)
    rare = [indexes for indexes in holders.values() if len(indexes) <= MOST_SHARERS]
    sizes = Counter(index for indexes in rare for index in indexes)
    shared = Counter[_Pair]()
    for indexes, count in Counter(map(tuple, rare)).items():
        for pair in combinations(indexes, 2):
            shared[pair] += count
    return {pair: n / max(SMALLEST, min(sizes[i] for i in pair)) for pair, n in shared.items()}


def _pair(one: Result, other: Result, share: float, starter: set[int]) -> SimilarPair:
    ours, theirs = Fingerprint(one.sources.values()), Fingerprint(other.sources.values())
    common = (ours.runs & theirs.runs) - starter
    lines = ours.lines_of(common), theirs.lines_of(common)
    return SimilarPair((one.id, other.id), round(share, 2), lines, ours.blocks(theirs, common))
