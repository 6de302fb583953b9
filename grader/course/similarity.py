"""Finds pairs of submissions with much code in common. It never changes a mark."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

from grader import intake
from grader.course.fingerprints import Fingerprint
from grader.course.pairs import similar_pair
from grader.course.statements import read_statements, spelling
from grader.errors import InputError
from grader.intake.file_names import stem_and_suffix
from grader.lab.starter import every_starter
from grader.results import Result, SimilarPair
from grader.submission import Submission

THRESHOLD = 0.6  # of the smaller program
SMALLEST = 200  # runs; less code than this is alike by nature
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


def read_earlier(paths: Sequence[Path], skip: Path | None = None, title: str = "") -> list[Result]:
    """Return the programs of past terms and known solutions, as results with no marks or page."""
    earlier: dict[str, Result] = {}
    for path in paths:
        alone = stem_and_suffix(path.name)[1] in (".py", ".ipynb") and path.is_file()
        if alone:
            works = [intake.read_one(path)]
        else:
            works = intake.read_download(path, skip, title).submissions
        works = [work for work in works if work.program]
        if not works:
            raise InputError(f"{path} holds no Python program to compare with. Check --earlier.")
        for work in works:
            id = f"earlier: {path}" if alone else f"earlier: {path}, {work.student.name} {work.id}"
            earlier[id] = Result(" ".join(id.split()), 0, [], sources=_texts(work))
    return list(earlier.values())


def _texts(work: Submission) -> dict[str, str]:
    texts = {}
    for key in (work.program, *work.modules):
        texts[key] = b"\n".join(work.files[key].splitlines()).decode("utf-8-sig", "replace")
    return texts


def compare(results: list[Result], earlier: Sequence[Result] = ()) -> Comparison:
    """Compare a class's programs with one another and with earlier ones. A group counts once."""
    works = [*earlier, *_one_of_each_group(results)]
    starters = list(every_starter())
    given = {spelling(each) for text in starters for each in read_statements(text)}
    starters_runs = Fingerprint(starters).runs
    runs = [Fingerprint(work.sources.values()).runs - starters_runs for work in works]
    crowds = [family for family in _families(runs) if len(family) > FEW]
    shares = _close_pairs(runs, crowds)
    close = [pair for pair in shares if pair[1] >= len(earlier)]
    pairs = []
    for one, other in sorted(close[:MOST_PAIRS], key=lambda pair: (-shares[pair], pair)):
        share = shares[one, other]
        pairs.append(similar_pair(works[one], works[other], share, given, starters_runs))
    notes = []
    for crowd in crowds:
        if crowd[-1] >= len(earlier):
            names = ", ".join(works[index].name for index in crowd)
            notes.append(
                f"Similarity: these {len(crowd)} are nearly the same program, and each is paired "
                f"with the first only: {names}."
            )
    if len(close) > MOST_PAIRS:
        notes.append(f"Similarity: only {MOST_PAIRS} of {len(close)} similar pairs are listed.")
    return Comparison(pairs, notes)


def _one_of_each_group(results: list[Result]) -> list[Result]:
    first: dict[object, Result] = {}
    for result in results:
        group = result.student.group
        first.setdefault((group, result.digest) if group else result.id, result)
    return list(first.values())


def _close_pairs(runs: list[set[int]], crowds: list[list[int]]) -> dict[_Pair, float]:
    """Return the shares past the threshold, in the order in which they deserve a place.

    A crowd's later members come last, so that one crowd does not take every place.
    """
    turn: dict[_Pair, int] = {}
    for first, *copies in crowds:
        for number, copy in enumerate(copies):
            turn[first, copy] = number
    shares = _shares(runs, left_out={copy for _, copy in turn})
    for first, copy in turn:
        smaller = min(len(runs[first]), len(runs[copy]))
        shares[first, copy] = len(runs[first] & runs[copy]) / smaller
    close = [pair for pair in shares if shares[pair] >= THRESHOLD]
    close.sort(key=lambda pair: (turn.get(pair, 0), -shares[pair], pair))
    return {pair: shares[pair] for pair in close}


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
        if index not in left_out:
            for run in own:
                holders[run].append(index)
    # Runs that the same programs hold are counted together, which is much quicker.
    rare = Counter(tuple(each) for each in holders.values() if len(each) <= MOST_SHARERS)
    sizes, shared = Counter[int](), Counter[_Pair]()
    for indexes, count in rare.items():
        for index in indexes:
            sizes[index] += count
        for pair in combinations(indexes, 2):
            shared[pair] += count
    shares = {}
    for (one, other), count in shared.items():
        shares[one, other] = count / max(SMALLEST, min(sizes[one], sizes[other]))
    return shares
