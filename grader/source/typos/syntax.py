"""Repairs the typos that keep Python from reading a file. No student code runs for this."""

import ast
import re
from collections.abc import Iterator
from itertools import islice

from grader.guesses import Guess, Guesses, Topic
from grader.source.edits import Edit, indent, is_code, with_line
from grader.source.nodes import UNREADABLE, parse, parse_line
from grader.source.tokens import Kind, tokens, words_in
from grader.source.typos import indentation, one_line, one_mark

MOST_TYPOS = 12
MOST_TRIES = 150  # for one typo
MOST_EDITS = 8  # that are kept for one typo, as readings
LONGEST_FILE = 40_000  # characters
LONGEST_LINE = 400
LONGEST_BRACKET = 20  # lines
# How much good an edit does. One that moves the error on is worth FURTHER plus the new line.
NO_GOOD, ONLY_A_COLON_LEFT, UNCOVERS_ANOTHER, FURTHER, READABLE = 0, 1, 2, 10, 10**9
# Python reports these before any other error, wherever in the file they are.
FOUND_FIRST = re.compile(
    r"unterminated|never closed|unmatched|does not match|invalid (non-p|char)|unindent|tabs"
)


def error_in(text: str) -> Exception | None:
    """Return Python's reason for refusing a text, if it has one."""
    try:
        parse(text)
    except UNREADABLE as error:
        return error
    return None


def repair_syntax(file: str, text: str, guesses: Guesses) -> list[Edit]:
    """Return the edits, one after another, that get Python furthest through a text."""
    edits: list[Edit] = []
    error = error_in(text)
    while isinstance(error, SyntaxError) and len(edits) < MOST_TYPOS and len(text) < LONGEST_FILE:
        best = _best_edits(text.split("\n"), error)
        if not best:
            break
        guess = Guess(Topic.SYNTAX, error.msg, file, error.lineno or 0)
        edits.append(best[guesses.choose(guess, range(len(best)))])
        text = edits[-1].text
        error = error_in(text)
    return edits


def _best_edits(lines: list[str], error: SyntaxError) -> list[Edit]:
    """Return the edits that do most good, likeliest first. No two make the same program."""
    best: dict[str, Edit] = {}
    most, at = NO_GOOD, error.lineno or 1
    seen = {"\n".join(lines)}
    for edit in islice(_candidates(lines, error), MOST_TRIES):
        if edit.text in seen:
            continue
        seen.add(edit.text)
        after = error_in(edit.text)
        worth = _worth(edit, error, after)
        if worth > most:
            best, most = {}, worth
        if worth == most > NO_GOOD:
            best.setdefault(edit.text if after else ast.dump(parse(edit.text)), edit)
    known = one_mark.known_words(lines, at)
    return sorted(best.values(), key=lambda edit: _oddness(edit, lines, known))[:MOST_EDITS]


def _oddness(edit: Edit, lines: list[str], known: set[str]) -> tuple[int, int]:
    """Rank edits that Python reads equally well. A typo is small, and leaves a natural line.

    return maxgood                      # for `return maxgood)`: nothing has that name
    hand("Dealer), hand(")              # a string seldom holds half a bracket
    """
    line = edit.lines[edit.line - 1]
    if line.strip() == lines[edit.line - 1].strip():  # it is only indented anew
        line = ""
    strings = [token.text for token in tokens(line) if token.kind is Kind.STRING]
    odd = len(words_in(line) - known)
    odd += sum(bool(re.search(r"^[^(\[]*[)\]]|[(\[][^)\]]*$", text)) for text in strings)
    return odd, sum(new != old for new, old in zip(edit.lines, lines, strict=True))


def _worth(edit: Edit, before: SyntaxError, after: Exception | None) -> int:
    """Rank what an edit leaves: no error, one further on, or one that the first had hidden."""
    if _closes_a_bracket_too_late(edit.lines[edit.line - 1]):
        return NO_GOOD
    if after is None:
        return READABLE
    if not isinstance(after, SyntaxError):
        return NO_GOOD
    line, old_line = after.lineno or 0, before.lineno or 0
    if line > max(old_line, edit.line):
        return FURTHER + line
    if line == old_line:
        needs_a_colon = "expected ':'" in after.msg and after.msg != before.msg
        return ONLY_A_COLON_LEFT if needs_a_colon else NO_GOOD
    was_hidden = FOUND_FIRST.search(before.msg) and not FOUND_FIRST.search(after.msg)
    was_hidden = was_hidden or ("unterminated" in before.msg and "never closed" in after.msg)
    # A `return` outside a function is reported only once all else is right.
    is_found_last = "outside" in after.msg and "outside" not in before.msg
    return UNCOVERS_ANOTHER if was_hidden or is_found_last else NO_GOOD


def _closes_a_bracket_too_late(line: str) -> bool:
    """Tell whether Python can read a line, though the student cannot have meant it.

    if len(self.cards == 0):
    answer = input("Hit? ".lower())
    """
    tree = parse_line(line.strip().removeprefix("el"))
    if tree is None:
        return False
    for call in ast.walk(tree):
        if not isinstance(call, ast.Call) or not call.args:
            continue
        name, given = ast.unparse(call.func), ast.unparse(call.args[0])
        if name in ("str", "len", "int") and isinstance(call.args[0], ast.BinOp | ast.Compare):
            return name == "len" or bool(re.search(r"['\"<>=]", given))
        if name == "input" and re.search(r"['\"]\.(lower|upper|strip)\(", given):
            return True
    return False


def _candidates(lines: list[str], error: SyntaxError) -> Iterator[Edit]:
    """Yield the edits that might repair an error, likeliest first."""
    at = min(error.lineno or 1, len(lines))
    if error.msg.startswith(("invalid character", "invalid non-printable")):
        text, words = one_line.pasted_character(lines[at - 1])
        yield Edit(with_line(lines, at, text), at, words)
    if isinstance(error, IndentationError) or "outside" in error.msg:
        yield from indentation.edits(lines, at, error)
    yield from _open_docstring(lines, at)
    # Python may notice a typo only on a later line.
    for number in [at, *indentation.code_above(lines, at)[:2]]:
        if len(lines[number - 1]) < LONGEST_LINE:
            for text, words in one_line.repairs(lines[number - 1]):
                yield Edit(with_line(lines, number, text), number, words)
    if at < (error.end_lineno or 0) or "never closed" in error.msg:
        yield from _bracket_over_several_lines(lines, at)
    yield from indentation.edits(lines, at, error)
    if len(lines[at - 1]) < LONGEST_LINE and not isinstance(error, IndentationError):
        for text, words in one_mark.repairs(lines, at):
            yield Edit(with_line(lines, at, text), at, words)


def _open_docstring(lines: list[str], at: int) -> Iterator[Edit]:
    """A docstring lacks some of its quotes.

    def draw(self):
        '''Remove one card.'
    """
    words = "needs three quotes at each end of its docstring"
    for number, line in enumerate(lines[:at], 1):
        for quotes in ('"""', "'''"):
            text = line.strip().strip(quotes[0])
            if line.count(quotes) == 1 and text:
                closed = line[: indent(line)] + quotes + text + quotes
                yield Edit(with_line(lines, number, closed), number, words)
            elif line.count(quotes[:2]) == 1 and quotes not in line and "=" not in line:
                # It is the first or the last line of a longer one.
                yield Edit(
                    with_line(lines, number, line.replace(quotes[:2], quotes)), number, words
                )


def _bracket_over_several_lines(lines: list[str], at: int) -> Iterator[Edit]:
    """A long list or call lacks its end, or a comma, on any of its lines.

    RANKS = ["Ace", "2", "3",
             "Queen", "King"
    """
    for number, line in enumerate(lines[at : at + LONGEST_BRACKET], at + 1):
        if is_code(line) and "#" not in line:
            for bracket in ")]}":
                words = "ends a bracket that is not closed"
                yield Edit(with_line(lines, number, line + bracket), number, words)
            yield Edit(with_line(lines, number, line + ","), number, "needs a comma")
