"""The typos of indentation."""

import re
from collections.abc import Iterator

from grader.source.edits import Edit, indent, is_code, shifted, with_line
from grader.source.tokens import without_comment

MOST_LEVELS = 5  # that a line is tried at


def code_above(lines: list[str], at: int) -> list[int]:
    """Return the numbers of the lines of code above a line, the nearest first."""
    return [number for number in range(at - 1, 0, -1) if is_code(lines[number - 1])]


def edits(lines: list[str], at: int, error: SyntaxError) -> Iterator[Edit]:
    """Yield the ways to indent that might repair an error at a line, likeliest first."""
    if any("\t" in line[: indent(line)] for line in lines):
        yield from _tabs_among_spaces(lines, at)
        return
    above = code_above(lines, at)
    if "expected an indented" in error.msg:
        named = re.search(r"line (\d+)", error.msg)
        head = int(named[1]) if named else [*above, at][0]
        yield from _empty_block(lines, at, head, error)
        level = indent(lines[head - 1])
        levels, words = [level + 4, level + 2], "needs to be indented"
    else:
        levels, words = _levels_around(lines, at), "does not line up with the lines around it"
    own_level = indent(lines[at - 1])
    for level in levels[:MOST_LEVELS]:
        for last in _block_ends(lines, at):
            yield Edit(shifted(lines, at, last, level - own_level), at, words)
    if above:  # the odd one out may be the line before
        by = own_level - indent(lines[above[0] - 1])
        yield Edit(shifted(lines, above[0], above[0], by), above[0], words)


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
    levels = list(dict.fromkeys([*map(indent, around), own_level + 4]))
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
