"""A program as the runs of code that are left when all that a copier may change is set aside."""

import ast
import io
import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import accumulate, count

from grader.intake.outline import parse

RUN = 30  # characters that must match in a row, once names, comments and spaces are gone
SHORTEST_BLOCK = 10  # runs
MOST_REPEATS = 20  # of one run in one program, that are tried as a block's start
_FOR_HINTS = ("typing", "__future__", "collections.abc")


class Fingerprint:
    """The hashes of the runs in some files, whose lines are counted as those of one text."""

    def __init__(self, sources: Iterable[str]) -> None:
        from copydetect import CodeFingerprint

        self._text = " " + "\n".join(map(_bare, sources))  # the lexer drops opening line breaks
        text = io.StringIO(self._text)
        self._found = CodeFingerprint("program.py", RUN, 1, fp=text, language="python")
        self.runs = {int(run) for run in self._found.hashes}

    def lines_of(self, runs: set[int]) -> list[int]:
        """Return the lines on which one of the runs begins or ends."""
        starts = [place for run in runs for place in self._places(run)]
        places = {place + step for place in starts for step in (1, RUN // 2, RUN - 2)}
        return sorted(set(map(self._line, places)))

    def blocks(self, other: "Fingerprint", runs: set[int]) -> list[tuple[int, int, int, int]]:
        """Return the first and last line of each matching block, here and then in the other."""
        pairs = {
            (ours, theirs)
            for run in runs
            for ours in self._places(run)[:MOST_REPEATS]
            for theirs in other._places(run)[:MOST_REPEATS]
        }
        stretches = [
            (next(n for n in count(1) if (ours + n, theirs + n) not in pairs), ours, theirs)
            for ours, theirs in pairs
            if (ours - 1, theirs - 1) not in pairs
        ]
        found, taken = [], set[tuple[int, int]]()
        for length, ours, theirs in sorted(stretches, reverse=True):  # the longest goes first
            places = {(0, ours + n) for n in range(length)} | {
                (1, theirs + n) for n in range(length)
            }
            if length >= SHORTEST_BLOCK and 2 * len(places & taken) < len(places):
                taken |= places
                end = length + RUN - 3
                here = self._line(ours + 1), self._line(ours + end)
                found.append((*here, other._line(theirs + 1), other._line(theirs + end)))
        return sorted(found)

    def _places(self, run: int) -> list[int]:
        return [int(place) for place in self._found.hash_idx[run]]

    def _line(self, place: int) -> int:
        cuts, shifts, ends = self._map
        return bisect_right(ends, place + shifts[max(0, bisect_right(cuts, place - 1) - 1)]) + 1

    @cached_property
    def _map(self) -> tuple[list[int], list[int], list[int]]:
        """Where text was set aside and how much, and where each line ends."""
        cuts, shifts = ([int(row[column]) for row in self._found.offsets] for column in (0, 1))
        return cuts, shifts, list(accumulate(len(line) + 1 for line in self._text.split("\n")))


def _bare(source: str) -> str:
    """The source with spaces in place of its type hints and docstrings, if it can be parsed."""
    data = source.encode(errors="replace")
    if not (tree := parse(data)):
        return source
    bare = bytearray(data)
    for start, end in _spans(tree, data):
        bare[start:end] = re.sub(rb"[^\n]", b" ", data[start:end])
    return bare.decode(errors="replace")


def _spans(tree: ast.Module, data: bytes) -> Iterator[tuple[int, int]]:
    lines = [0, *accumulate(map(len, data.splitlines(keepends=True)))]

    def span(node: ast.expr | ast.stmt) -> tuple[int, int]:
        end = lines[(node.end_lineno or 1) - 1] + (node.end_col_offset or 0)
        return lines[node.lineno - 1] + node.col_offset, end

    for node in ast.walk(tree):
        if isinstance(node, ast.stmt) and _does_nothing(node):
            yield span(node)
        for field, sign in ("annotation", b":"), ("returns", b"->"):
            if hint := getattr(node, field, None):
                start, end = span(hint)
                yield max(0, data.rfind(sign, 0, start)), end


def _does_nothing(node: ast.stmt) -> bool:
    return (
        (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
        or (isinstance(node, ast.AnnAssign) and not node.value)
        or (isinstance(node, ast.ImportFrom) and node.module in _FOR_HINTS)
    )
