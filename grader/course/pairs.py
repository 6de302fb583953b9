"""Exactly what matches in a pair of programs. It is evidence, so nothing else is marked."""

from bisect import bisect_right
from itertools import accumulate

from grader.course.fingerprints import Fingerprint
from grader.results import Marked, Result, SimilarPair
from grader.source.tokens import Token


class _Side:
    """One of the two programs, and what has been marked in it."""

    def __init__(self, result: Result, starter: set[str]) -> None:
        self.fingerprint = Fingerprint(result.sources.values(), starter)
        self._lines = result.code.split("\n")
        self._starts = [0, *accumulate(len(line) + 1 for line in self._lines)]
        self._matches: list[tuple[Token, bool]] = []

    def line_at(self, position: int) -> int:
        return bisect_right(self._starts, position)

    def mark(self, token: Token, same: bool) -> None:
        self._matches.append((token, same))

    def marked(self) -> list[Marked]:
        """The marked tokens, with neighbours on a line joined."""
        found: list[Marked] = []
        for token, same in sorted(self._matches, key=lambda match: match[0].start):
            for line in range(self.line_at(token.start), self.line_at(token.end - 1) + 1):
                text, offset = self._lines[line - 1], self._starts[line - 1]
                start, end = max(0, token.start - offset), min(len(text), token.end - offset)
                last = found[-1] if found and found[-1].line == line else None
                if last and last.same == same and not text[last.end : start].strip():
                    last.end = end
                else:
                    found.append(Marked(line, start, end, same))
        return found


def similar_pair(
    one: Result, other: Result, share: float, starter: set[str], starters_runs: set[int]
) -> SimilarPair:
    """Return a pair with its blocks. `starter` has the spelling of each given statement."""
    ours, theirs = _Side(one, starter), _Side(other, starter)
    our_print, their_print = ours.fingerprint, theirs.fingerprint
    common = (our_print.runs & their_print.runs) - starters_runs
    blocks = []
    for block in our_print.blocks(their_print, common):
        matches = []
        for step in our_print.whole_statements(their_print, block):
            here, there = block.ours + step, block.theirs + step
            if here not in our_print.given and there not in their_print.given:
                matches.append((our_print.tokens[here], their_print.tokens[there]))
        for our_token, their_token in matches:
            ours.mark(our_token, our_token.text == their_token.text)
            theirs.mark(their_token, our_token.text == their_token.text)
        if matches:
            (our_first, their_first), (our_last, their_last) = matches[0], matches[-1]
            our_lines = ours.line_at(our_first.start), ours.line_at(our_last.end - 1)
            their_lines = theirs.line_at(their_first.start), theirs.line_at(their_last.end - 1)
            blocks.append((*our_lines, *their_lines))
    marked = ours.marked(), theirs.marked()
    lines = sorted({each.line for each in marked[0]}), sorted({each.line for each in marked[1]})
    return SimilarPair((one.id, other.id), round(share, 2), lines, blocks, marked)
