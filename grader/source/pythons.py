"""Lets every Python from 3.10 to 3.14 read a program that one of them can, with the same lines.

Annotations need nothing here: the sandbox's loader leaves them unevaluated, as Python 3.14 does.
Library names that only some versions have are in `sandbox/child/elsewhere.py`.
"""

import re
import sys
from functools import lru_cache

from grader.source import fstrings
from grader.source.fstrings import Literal, Unclosed
from grader.source.nodes import UNREADABLE, parse
from grader.verdicts import PLACE, Finding

_LANDMARK = re.compile(rf"(?P<comment>#.*)|(?P<bracket>[][(){{}}])|{fstrings.OPENING}")
_ONLY_SPACE = re.compile(r"(?:[ \t]|\\\n)*")
_ONLY_SPACE_IN_BRACKETS = re.compile(r"(?:\s|\\\n|#.*\n)*")
_SEVERAL_EXCEPTIONS = re.compile(r"^[ \t]*except[ \t]+([\w.]+[ \t]*,[\w., \t]*):", re.MULTILINE)
# Syntax that has no equal in older versions: what it is called, its version and its pattern.
_NEWER_SYNTAX = [
    ("`except*`", (3, 11), r"^[ \t]*except[ \t]*\*[ \t]*[\w(]"),
    ("a `type` statement", (3, 12), r"^[ \t]*type[ \t]+\w+(\[.*\])?[ \t]*=(?!=)"),
    ("type parameters", (3, 12), r"^[ \t]*(async )?def[ \t]+\w+[ \t]*\[.+\][ \t]*\("),
    ("type parameters", (3, 12), r"^[ \t]*class[ \t]+\w+[ \t]*\[.+\][ \t]*[(:]"),
    ("a default for a type parameter", (3, 13), r"^[ \t]*(def|class|type) \w+\[[^\]\n]*="),
    ("a t-string", (3, 14), r"(?<![\w'\\])([tT][rR]?|[rR][tT])[\"']~"),
]


def bridged(text: str) -> str:
    """Return a program with the newer forms of f-strings and of `except` in their older ones."""
    changes = []
    for run in _runs_of_strings(text):
        if any(fstrings.needs_312(literal) for literal in run):
            changes.append((run[0].start, run[-1].end, _older_strings(text, run)))
    if _SEVERAL_EXCEPTIONS.search(text):
        for match in _SEVERAL_EXCEPTIONS.finditer(_without_strings(text)):
            changes.append((match.start(1), match.end(1), f"({match[1]})"))
    return _changed(text, changes)


def newer_syntax(name: str, text: str) -> Finding | None:
    """Return the syntax in a file that this Python is too old to read, if there is any."""
    code = _without_strings(text)
    for words, version, pattern in reversed(_NEWER_SYNTAX):
        match = re.search(pattern, code, re.MULTILINE)
        if match and sys.version_info < version:
            line = code.count("\n", 0, match.start()) + 1
            message = (
                f"Line {line} of {name} uses {words}, which needs Python 3.{version[1]} or later. "
                f"It was graded with Python 3.{sys.version_info.minor}."
            )
            return Finding(name, line, message, PLACE)
    return None


def with_plain_strings(text: str) -> str:
    """Return a program with each f-string as a plain string of its size, to judge its layout.

    From Python 3.12 on, pycodestyle looks inside an f-string's braces.
    """
    changes = []
    for run in _runs_of_strings(text):
        for literal in run:
            if literal.is_formatted:
                plain = _plain_string(text[literal.start : literal.end])
                changes.append((literal.start, literal.end, plain))
    return _changed(text, changes)


def _plain_string(literal: str) -> str:
    filled = re.sub(r"[\"'\\]", "x", literal)
    if "\n" not in filled:
        return f'"{filled[1:-1]}"'
    above, _, last_line = filled.rpartition("\n")
    return f'"""{above[3:]}\n{last_line[:-3]}"""'


@lru_cache(maxsize=4)  # intake, the reader and the layout all ask about the same text
def _runs_of_strings(text: str) -> list[list[Literal]]:
    """Return the strings of a program. Those that Python joins, as in `"a" "b"`, come together."""
    runs: list[list[Literal]] = []
    depth = 0
    at = 0
    while True:
        found = _LANDMARK.search(text, at)
        if not found:
            break
        at = found.end()
        if found["bracket"]:
            depth += 1 if found["bracket"] in "([{" else -1
        elif found["quote"]:
            try:
                literal = fstrings.read_literal(text, found)
            except (Unclosed, RecursionError):  # a typo, which is not this module's to repair
                at = _end_of_the_line(text, at)
                continue
            gap = _ONLY_SPACE_IN_BRACKETS if depth > 0 else _ONLY_SPACE
            if runs and gap.fullmatch(text, runs[-1][-1].end, literal.start):
                runs[-1].append(literal)
            else:
                runs.append([literal])
            at = literal.end
    return runs


def _end_of_the_line(text: str, at: int) -> int:
    end = text.find("\n", at)
    return len(text) if end < 0 else end


def _older_strings(text: str, run: list[Literal]) -> str:
    """Return a run of strings as Python 3.10 reads it, or as it is if no Python reads it."""
    written = text[run[0].start : run[-1].end]
    try:
        older = _with_other_quotes(text, run) or _as_a_call_of_format(text, run)
        parse(f"({older})")
    except (Unclosed, *UNREADABLE):
        return written
    return older if older.count("\n") == written.count("\n") else written


def _with_other_quotes(text: str, run: list[Literal]) -> str | None:
    changes = []
    for literal in run:
        swapped = fstrings.with_other_quotes(text, literal)
        if swapped is None:
            return None
        changes.append((literal.start, literal.end, swapped))
    return _changed(text, changes, run[0].start, run[-1].end)


def _as_a_call_of_format(text: str, run: list[Literal]) -> str:
    changes = []
    arguments = []
    for literal in run:
        template, values = fstrings.as_a_template(literal)
        changes.append((literal.start, literal.end, template))
        arguments += [bridged(f"({value})") for value in values]
    return f"{_changed(text, changes, run[0].start, run[-1].end)}.format({', '.join(arguments)})"


def _without_strings(text: str) -> str:
    """Blank the comments, and what strings hold. Everything else keeps its position."""
    changes = []
    for run in _runs_of_strings(text):
        for literal in run:
            start = literal.start + len(literal.prefix) + 1
            changes.append((start, literal.end, re.sub(".", "~", text[start : literal.end])))
    return re.sub("#.*", lambda comment: " " * len(comment[0]), _changed(text, changes))


def _changed(
    text: str, changes: list[tuple[int, int, str]], start: int = 0, end: int | None = None
) -> str:
    """Return `text[start:end]`, with each change's new text in place of its span."""
    pieces = []
    for first, last, new in sorted(changes):
        pieces += [text[start:first], new]
        start = last
    return "".join([*pieces, text[start:end]])
