"""The typos of indentation."""

import re
from collections.abc import Iterator
from itertools import pairwise
from statistics import mode

from grader.source.edits import Edit, indent, is_code, shifted, with_line
from grader.source.tokens import without_comment

MOST_LEVELS = 5  # that a line is tried at
MOST_STATEMENTS = 8  # in a body that is not indented
OUT_OF_LINE = "does not line up with the lines around it"


def code_above(lines: list[str], at: int) -> list[int]:
    """Return the numbers of the lines of code above a line, the nearest first."""
    return [number for number in range(at - 1, 0, -1) if is_code(lines[number - 1])]


def edits(lines: list[str], at: int, error: SyntaxError) -> Iterator[Edit]:
    """Yield the ways to indent that might repair an error at a line, likeliest first."""
    if any("\t" in line[: indent(line)] for line in lines):
        yield from _tabs_among_spaces(lines, at)
        lines = [line.expandtabs(4) for line in lines]
    above = code_above(lines, at)
    if "expected an indented" in error.msg:
        named = re.search(r"line (\d+)", error.msg)
        head = int(named[1]) if named else [*above, at][0]
        yield from _empty_block(lines, at, head, error)
        level = indent(lines[head - 1])
        deeper = [each for each in _levels_around(lines, at) if each > level]
        levels = list(dict.fromkeys([level + _step(lines), *deeper[:2]]))
        words = "needs to be indented"
        ends = [*_block_ends(lines, at), *_statement_ends(lines, at)]
    else:
        ends = _block_ends(lines, at)
        levels, words = _levels_around(lines, at), OUT_OF_LINE
    own_level = indent(lines[at - 1])
    if _follows_an_odd_first_line(lines, at):
        yield from _line_before_moved(lines, at)
    for level in levels[:MOST_LEVELS]:
        for last in ends:
            yield Edit(shifted(lines, at, last, level - own_level), at, words)
    yield from _line_before_moved(lines, at)
    yield from _head_too_far_out(lines, at)


def _line_before_moved(lines: list[str], at: int) -> Iterator[Edit]:
    """The odd one out may be the line before."""
    for before in code_above(lines, at)[:1]:
        own_level = indent(lines[at - 1])
        level = own_level - _step(lines) if _opens_a_block(lines[before - 1]) else own_level
        if level >= 0:
            moved = shifted(lines, before, before, level - indent(lines[before - 1]))
            yield Edit(moved, before, OUT_OF_LINE)


def _follows_an_odd_first_line(lines: list[str], at: int) -> bool:
    """A block's first line sets its level, so Python objects to the second, which is right.

    def deal():
          "Deal two hands."
        pack = deck()
    """
    above = [lines[number - 1] for number in code_above(lines, at)[:2]]
    if len(above) < 2 or _opens_a_block(above[0]) or not _opens_a_block(above[1]):
        return False
    return indent(lines[at - 1]) == indent(above[1]) + _step(lines) != indent(above[0])


def _head_too_far_out(lines: list[str], at: int) -> Iterator[Edit]:
    """The line that opens a block is not indented enough, and Python objects after its body.

        pack.shuffle()
    if total == 21:
            print("Blackjack!")
        player.showHand()
    """
    level = indent(lines[at - 1])
    for number in code_above(lines, at):
        by = level - indent(lines[number - 1])
        if by > 0:
            yield Edit(shifted(lines, number, number, by), number, OUT_OF_LINE)
            return


def _opens_a_block(line: str) -> bool:
    return without_comment(line).rstrip().endswith(":")


def _step(lines: list[str]) -> int:
    """Return by how much the file usually indents a block."""
    code = list(filter(is_code, lines))
    steps = [indent(body) - indent(head) for head, body in pairwise(code) if _opens_a_block(head)]
    return mode([step for step in steps if step > 0] or [4])


def _statement_ends(lines: list[str], at: int) -> list[int]:
    """Return the last line of each statement from a line on. A body may end after any of them.

    while total > 21 and aces:
    total -= 10
    aces -= 1
    return total
    """
    level, ends = indent(lines[at - 1]), []
    for number in range(at + 1, _block_ends(lines, at)[-1] + 1):
        if is_code(lines[number - 1]) and indent(lines[number - 1]) == level:
            ends.append(number - 1)
    return ends[:MOST_STATEMENTS]


def _tabs_among_spaces(lines: list[str], at: int) -> Iterator[Edit]:
    """Some lines are indented with tabs, which the student's editor showed as so many spaces."""
    for width in (4, 8, 2):
        yield Edit([line.expandtabs(width) for line in lines], at, "mixes tabs and spaces")


def _empty_block(lines: list[str], at: int, head: int, error: SyntaxError) -> Iterator[Edit]:
    """A block has no body yet.

    def shuffle(self):
        # to do
    def draw(self):
    """
    line = lines[at - 1]
    is_further_out = indent(line) < indent(lines[head - 1])
    is_apart = at != head + 1 or not is_code(line) or is_further_out
    is_a_docstring = line.lstrip().startswith(('"', "'"))
    is_next = re.match(r"\s*(def|class|elif|else|except)\b", line) and "class" not in error.msg
    if is_next or (is_apart and not is_a_docstring):
        filled = without_comment(lines[head - 1]) + " pass"
        yield Edit(with_line(lines, head, filled), head, "needs a body")


def _levels_around(lines: list[str], at: int) -> list[int]:
    """Return the levels that a line may belong at, the nearest to its own first."""
    own_level = indent(lines[at - 1])
    around = [lines[number - 1] for number in code_above(lines, at)[:40]]
    around += filter(is_code, lines[at : at + 3])
    levels = list(dict.fromkeys([*map(indent, around), own_level + _step(lines)]))
    return sorted(levels, key=lambda level: abs(level - own_level))


def _block_ends(lines: list[str], at: int) -> list[int]:
    """Return where the lines that move with a line may end.

    That is at the line itself, after the block that it opens, or after the block that it is in.
    """
    level = indent(lines[at - 1])
    end_of_own = end_of_outer = len(lines)
    for number in range(len(lines), at, -1):
        line = lines[number - 1]
        if is_code(line) and indent(line) <= level:
            end_of_own = number - 1
            if indent(line) < level or re.match(r"\s*(def|class) ", line):
                end_of_outer = number - 1
    return list(dict.fromkeys([at, end_of_own, end_of_outer]))
