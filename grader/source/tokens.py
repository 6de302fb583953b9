"""Splits Python into comments, strings, words and symbols.

Python's own `tokenize` gives up at the first mistake, and a student's file may have many.
"""

import re
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple


class Kind(Enum):
    """What a token is."""

    COMMENT = "comment"
    STRING = "string"
    OPEN_STRING = "open_string"  # runs to the end of its line, or with three quotes of the file
    NUMBER = "number"
    WORD = "word"
    SYMBOL = "symbol"


class Token(NamedTuple):
    """A piece of text, and where it starts. White space is in no token."""

    kind: Kind
    text: str
    start: int

    @property
    def end(self) -> int:
        """The position after its last character."""
        return self.start + len(self.text)


_TOKEN = re.compile(
    r"""
      (?P<comment> \#[^\r\n]* )
    | (?P<string> "{3}[\s\S]*?"{3} | '{3}[\s\S]*?'{3}
                | "(?!"")(?:\\.|[^"\\\r\n])*" | '(?!'')(?:\\.|[^'\\\r\n])*' )
    | (?P<open_string> "{3}[\s\S]* | '{3}[\s\S]* | ["'][^\r\n]* )
    | (?P<number> \d+\b )
    | (?P<word> \w+ )
    | (?P<symbol> \S )
    """,
    re.VERBOSE,
)


def tokens(text: str) -> Iterator[Token]:
    """Yield the tokens of any text, in order."""
    for match in _TOKEN.finditer(text):
        yield Token(Kind(match.lastgroup), match[0], match.start())


def words_in(text: str) -> set[str]:
    """Return the names and keywords that stand outside strings and comments."""
    return {token.text for token in tokens(text) if token.kind is Kind.WORD}


def without_comment(line: str) -> str:
    """Return a line up to its comment."""
    for token in tokens(line):
        if token.kind is Kind.COMMENT:
            return line[: token.start]
    return line


def with_strings_masked(line: str) -> str:
    """Return a line with each closed string turned into as many letters, to search the rest."""
    for token in tokens(line):
        if token.kind is Kind.STRING:
            line = line[: token.start] + "s" * len(token.text) + line[token.end :]
    return line
