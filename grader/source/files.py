"""A student's Python files, parsed and never run."""

import ast
from dataclasses import dataclass, field
from functools import cached_property
from importlib.util import decode_source

from grader.source.edits import Edit, is_stub, parse
from grader.source.syntax import UNREADABLE, mend_syntax, set_aside
from grader.verdicts import CAUSE, PLACE, Finding

__all__ = ["Source", "is_stub", "read_source"]
MOST_PASSES = 10  # each mends what it can, or sets one definition aside


@dataclass
class Source:
    """One file. `text` and `tree` hold it mended, and without what could not be."""

    name: str
    original: str
    text: str
    tree: ast.Module
    error: Finding | None = None  # the first syntax error, whether mended or not
    mends: list[Finding] = field(default_factory=list)
    unmended: Finding | None = None  # the first syntax error whose function is set aside

    @cached_property
    def lines(self) -> list[str]:
        """The readable text, a line at a time."""
        return self.text.split("\n")

    def finding(self, edit: Edit) -> Finding:
        """Return the slip that an edit of this file mends."""
        text = f"In {self.name}, line {edit.line} {edit.sentence}"
        return Finding(self.name, edit.line, text, CAUSE if edit.is_a_repair else PLACE)


def read_source(name: str, content: bytes) -> Source:
    """Parse a file as Python would. Mend its slips, and set aside what cannot be mended."""
    source = Source(name, "", "", ast.Module([], []))
    try:
        text = source.original = decode_source(content)
    except (SyntaxError, UnicodeError, LookupError) as error:
        reason = f"Python cannot read {name}, because it is not saved as UTF-8 ({error})."
        source.original = content.decode("utf-8", "replace")
        source.error = source.unmended = Finding(name, 0, reason, PLACE)
        return source
    for _ in range(MOST_PASSES):
        try:
            source.tree, source.text = parse(text), text
            break
        except UNREADABLE as error:
            line = getattr(error, "lineno", None) or 0
            where = f"on line {line} of {name}" if line else f"in {name}"
            reason = getattr(error, "msg", None) or str(error) or "it is nested too deeply"
            found = Finding(name, line, f"There is a syntax error {where}: {reason}.", PLACE)
        source.error = source.error or found
        if edits := mend_syntax(text):
            text = edits[-1].text
            source.mends += map(source.finding, edits)
            continue
        source.unmended = source.unmended or found
        if not line:
            break
        lines = text.split("\n")
        set_aside(lines, min(line, len(lines)))
        text = "\n".join(lines)
    else:
        source.unmended = source.unmended or source.error
    return source
