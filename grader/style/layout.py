"""One pass of pycodestyle over a file, which also collects its comments."""

import tokenize
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

import pycodestyle

# What a reader can see. Trailing spaces, tabs, line endings and the alignment of continued
# lines depend on the editor, and cost nothing.
CODES = [
    "E111",
    "E20",
    "E21",
    "E225",
    "E231",
    "E301",
    "E302",
    "E303",
    "E305",
    "E401",
    "E501",
    "E70",
]
LONG_LINE = "E501"
LEFT_OUT = ["E203", "E704"]  # formatters write these
# Some of pycodestyle's checks take time by the square of a statement's length, or of their faults.
MOST_TOKENS = 2000  # a longer statement is a table of data, and only its line lengths are judged
MOST_FAULTY_LINES = 500  # a check that has found this many has nothing more to tell


class LayoutFault(NamedTuple):
    """One of pycodestyle's complaints."""

    line: int
    code: str  # such as E225
    text: str


@dataclass
class Layout:
    """A file's comments by line, and its faults."""

    comments: dict[int, str] = field(default_factory=dict)
    faults: list[LayoutFault] = field(default_factory=list)


@cache
def _options(longest_line: int) -> Any:
    pycodestyle.USER_CONFIG = None  # or the settings of whoever runs the grader would move marks
    return pycodestyle.StyleGuide(select=CODES, max_line_length=longest_line, quiet=True).options


class _Checker(pycodestyle.Checker):  # type: ignore[misc]
    def __init__(self, lines: list[str], longest_line: int) -> None:
        super().__init__(lines=lines, options=_options(longest_line))
        self.layout = Layout()
        self.report_error = self._note
        self._faulty: dict[object, set[int]] = defaultdict(set)
        self._logical_checks: list[tuple[str, object, list[str]]]

    def _note(self, line: int, column: int, text: str, check: object) -> None:
        code, _, words = text.partition(" ")
        if len(self.tokens) > MOST_TOKENS and code != LONG_LINE:
            return
        self._faulty[check].add(line)
        if len(self._faulty[check]) == MOST_FAULTY_LINES:
            self._logical_checks = [each for each in self._logical_checks if each[1] is not check]
        if code.startswith(tuple(CODES)) and code not in LEFT_OUT:
            self.layout.faults.append(LayoutFault(line, code, words))

    def generate_tokens(self) -> Iterator[tokenize.TokenInfo]:
        for token in super().generate_tokens():
            if token.type == tokenize.COMMENT:
                self.layout.comments[token.start[0]] = token.string.lstrip("# ").rstrip()
            del self.tokens[MOST_TOKENS:]
            yield token


def read_layout(lines: list[str], longest_line: int) -> Layout:
    """Check the lines of a file that Python can parse."""
    checker = _Checker([line.expandtabs(4).rstrip() + "\n" for line in lines], longest_line)
    with suppress(SyntaxError, tokenize.TokenError):  # tabs and spaces that only agree at width 8
        checker.check_all()
    return checker.layout
