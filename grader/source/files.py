"""Reads a student's file as Python would, and repairs what keeps Python from reading it."""

import ast
from importlib.util import decode_source

from grader.guesses import Guesses
from grader.source.edits import indent
from grader.source.model import Source, describe
from grader.source.nodes import UNREADABLE, parse
from grader.source.pythons import bridged, newer_syntax
from grader.source.typos.syntax import repair_syntax
from grader.verdicts import PLACE, Finding

MOST_PASSES = 10  # each repairs what it can, or sets one definition aside


def read_source(name: str, content: bytes, guesses: Guesses | None = None) -> Source:
    """Parse a file. Repair its typos, and set aside what cannot be repaired."""
    try:
        original = decode_source(content)
    except (SyntaxError, UnicodeError, LookupError) as error:
        reason = f"Python cannot read {name}, because it is not saved as UTF-8 ({error})."
        found = Finding(name, 0, reason, PLACE)
        return Source(name, content.decode("utf-8", "replace"), "", _no_code(), found, (), found)
    text = bridged(original)
    repairs: list[Finding] = []
    first_error = unrepaired = None
    for _ in range(MOST_PASSES):
        try:
            tree = parse(text)
        except UNREADABLE as error:
            found = _syntax_error(name, error)
        else:
            return Source(name, original, text, tree, first_error, tuple(repairs), unrepaired)
        too_new = newer_syntax(name, text)
        if too_new:  # it is no typo, and nothing of the file can be judged here
            return Source(name, original, "", _no_code(), too_new, (), too_new, is_too_new=True)
        first_error = first_error or found
        edits = repair_syntax(name, text, guesses or Guesses())
        if edits:
            text = edits[-1].text
            repairs += [describe(name, edit) for edit in edits]
            continue
        unrepaired = unrepaired or found
        if not found.line:
            break
        text = _set_aside(text, found.line)
    unrepaired = unrepaired or first_error
    return Source(name, original, "", _no_code(), first_error, tuple(repairs), unrepaired)


def _no_code() -> ast.Module:
    return ast.Module([], [])


def _syntax_error(name: str, error: Exception) -> Finding:
    line = getattr(error, "lineno", None) or 0
    where = f"on line {line} of {name}" if line else f"in {name}"
    reason = getattr(error, "msg", None) or str(error) or "it is nested too deeply"
    return Finding(name, line, f"There is a syntax error {where}: {reason}.", PLACE)


def _set_aside(text: str, line: int) -> str:
    """Blank the function or top-level statement around a line, and keep the line numbers."""
    lines = text.split("\n")
    at = min(line, len(lines)) - 1
    # A line that starts with a closing bracket belongs to the statement above it.
    code = [i for i, each in enumerate(lines) if each.strip() and each.lstrip()[0] not in "#)]}"]
    starts = [i for i in code if lines[i].lstrip().startswith("def ") or not indent(lines[i])]
    start = max((i for i in starts if i <= at), default=0)
    depth = indent(lines[start])
    end = min((i for i in code if i > at and indent(lines[i]) <= depth), default=len(lines))
    lines[start:end] = [""] * (end - start)
    lines[start] = text.split("\n")[start][:depth] + "pass"
    return "\n".join(lines)
