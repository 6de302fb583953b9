"""A program as runs of tokens with its names and wording set aside, and where two agree."""

import builtins
import keyword
import zlib
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from grader.course.statements import read_statements, spelling
from grader.source.tokens import Kind, Token

RUN = 20  # tokens that must match in a row
MOST_PLACES = 20  # of one run in one program, that are tried as a block's start
_KEPT_WORDS = {*keyword.kwlist, *dir(builtins), "self"}


@dataclass(frozen=True)
class Block:
    """Tokens that match in a row: the index of the first in each program, and how many."""

    ours: int
    theirs: int
    length: int


class Fingerprint:
    """The tokens of some files, placed as in one text that joins them with line breaks."""

    def __init__(self, sources: Iterable[str], starter: Collection[str] = ()) -> None:
        """`starter` has the spelling of each statement that every student was given."""
        self.tokens: list[Token] = []
        self.given: set[int] = set()  # the indexes of the starter's tokens
        self.boundaries = {0}  # the indexes at which one statement ends and the next begins
        self.places: dict[int, list[int]] = defaultdict(list)  # where each run starts, by hash
        offset = 0
        for text in sources:
            first = len(self.tokens)
            for statement in read_statements(text):
                if spelling(statement) in starter:
                    self.given.update(range(len(self.tokens), len(self.tokens) + len(statement)))
                self.tokens += [each._replace(start=each.start + offset) for each in statement]
                self.boundaries.add(len(self.tokens))
            shapes = [_shape(token) for token in self.tokens[first:]]
            for index in range(len(shapes) - RUN + 1):
                self.places[hash(tuple(shapes[index : index + RUN]))].append(first + index)
            offset += len(text) + 1
        self.runs = set(self.places)

    def blocks(self, other: "Fingerprint", runs: set[int]) -> list[Block]:
        """Return the blocks that are made of these runs. No token is in two: the longest wins."""
        found = []
        ours_taken, theirs_taken = set[int](), set[int]()
        for stretch in sorted(self._stretches(other, runs), key=_longest_first):
            for block in _free_parts(stretch, ours_taken, theirs_taken):
                ours_taken.update(range(block.ours, block.ours + block.length))
                theirs_taken.update(range(block.theirs, block.theirs + block.length))
                found.append(block)
        return sorted(found, key=lambda block: block.ours)

    def whole_statements(self, other: "Fingerprint", block: Block) -> range:
        """Return the steps into a block that are left without a piece of a statement at its ends.

        Any two names agree, so a block may reach back into two statements that are unlike.
        """
        cuts = [
            step
            for step in range(block.length + 1)
            if block.ours + step in self.boundaries and block.theirs + step in other.boundaries
        ]
        return range(cuts[0], cuts[-1]) if len(cuts) > 1 else range(block.length)

    def _stretches(self, other: "Fingerprint", runs: set[int]) -> list[Block]:
        starts: set[tuple[int, int]] = set()
        for run in runs:
            for ours in self.places[run][:MOST_PLACES]:
                starts.update((ours, theirs) for theirs in other.places[run][:MOST_PLACES])
        stretches = []
        for ours, theirs in starts:
            if (ours - 1, theirs - 1) in starts:
                continue
            count = 1
            while (ours + count, theirs + count) in starts:
                count += 1
            stretches.append(Block(ours, theirs, count + RUN - 1))
        return stretches


def _shape(token: Token) -> int:
    """A number that is the same for any two names, and for any two strings."""
    text = token.text
    if token.kind is Kind.STRING:
        text = '""'
    elif token.kind is Kind.WORD and text not in _KEPT_WORDS:
        text = "name"
    return zlib.crc32(text.encode(errors="replace"))  # unlike hash(), the same in every run


def _longest_first(block: Block) -> tuple[int, int, int]:
    return -block.length, block.ours, block.theirs


def _free_parts(stretch: Block, ours_taken: set[int], theirs_taken: set[int]) -> list[Block]:
    """The parts of a stretch that are in no block yet, and are still as long as a run."""
    parts, start = [], 0
    for step in range(stretch.length + 1):
        is_taken = stretch.ours + step in ours_taken or stretch.theirs + step in theirs_taken
        if is_taken or step == stretch.length:
            if step - start >= RUN:
                parts.append(Block(stretch.ours + start, stretch.theirs + start, step - start))
            start = step + 1
    return parts
