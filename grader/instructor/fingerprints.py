"""A program as the runs of code that are left when all that a copier may change is set aside."""

import ast
import io
import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate

from grader.intake.outline import parse

RUN = 30  # characters that must match in a row, once names, comments and spaces are gone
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
        starts = [int(place) for run in runs for place in self._found.hash_idx[run]]
        cuts, shifts = ([int(row[column]) for row in self._found.offsets] for column in (0, 1))
        ends = list(accumulate(len(line) + 1 for line in self._text.split("\n")))
        places = {place + step for place in starts for step in (1, RUN // 2, RUN - 2)}
        raw = (place + shifts[max(0, bisect_right(cuts, place - 1) - 1)] for place in places)
        return sorted({bisect_right(ends, place) + 1 for place in raw})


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
