"""The page that shows two similar submissions side by side."""

from collections import defaultdict
from dataclasses import dataclass, field

from grader.reports.listing import MOST_LINES
from grader.reports.pages import environment
from grader.results import Marked, Result, SimilarPair


@dataclass
class Line:
    """One line of one side."""

    file: str
    number: int  # in its file
    anchor: int  # its number among the lines of all the files, as in a `SimilarPair`
    # Its text, each piece with its class on the page: "same", "renamed" or "".
    pieces: list[tuple[str, str]]
    is_marked: bool
    blocks: list[tuple[int, "Line", "Line"]] = field(default_factory=list)  # that start here


def pair_page(pair: SimilarPair, results: list[Result]) -> bytes:
    """Return the page, for the instructor."""
    ours, theirs = _lines(results[0], pair.marked[0]), _lines(results[1], pair.marked[1])
    for number, (first, last, their_first, their_last) in enumerate(pair.blocks, 1):
        ours[first - 1].blocks.append((number, theirs[their_first - 1], theirs[their_last - 1]))
        theirs[their_first - 1].blocks.append((number, ours[first - 1], ours[last - 1]))
    sides = [(results[0], _by_file(ours)), (results[1], _by_file(theirs))]
    return environment().get_template("pair.html").render(pair=pair, sides=sides).encode()


def _lines(result: Result, marked: list[Marked]) -> list[Line]:
    by_line = defaultdict(list)
    for each in marked:
        by_line[each.line].append(each)
    lines: list[Line] = []
    for key, source in result.sources.items():
        name = key if lines else result.program or key  # the first, as the student named it
        for number, text in enumerate(source.split("\n"), 1):
            anchor = len(lines) + 1
            own = by_line[anchor]
            lines.append(Line(name, number, anchor, _pieces(text, own), bool(own)))
    return lines


def _pieces(text: str, marked: list[Marked]) -> list[tuple[str, str]]:
    pieces, end = [], 0
    for each in marked:
        pieces.append((text[end : each.start], ""))
        pieces.append((text[each.start : each.end], "same" if each.same else "renamed"))
        end = each.end
    return [*pieces, (text[end:], "")]


def _by_file(lines: list[Line]) -> dict[str, list[Line]]:
    files = defaultdict(list)
    for line in lines:
        if line.number <= MOST_LINES:
            files[line.file].append(line)
    return files
