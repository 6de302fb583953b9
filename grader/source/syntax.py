"""Mends the slips that keep Python from reading a file. No student code runs for this."""

import ast
import keyword
import re
from collections.abc import Iterator
from itertools import islice

from grader.source.edits import Edit, indent, is_code, near, parse, shifted, with_line

MOST_SLIPS = 12
MOST_TRIES = 150  # for one slip
LONGEST_FILE, LONGEST_LINE = 40_000, 400  # characters
UNREADABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
LOOK_ALIKES = str.maketrans("“”„‘’–−\xa0\u3000（）：，", '"""\'\'--  ():,', "\u200b\ufeff")
STRANGERS = [
    ("[“”„‘’]", "has curly quotes, as a word processor makes them. Python reads only straight ones, so type them again"),
    ("[\xa0\u3000\u200b\ufeff]", "has a non-breaking or invisible space, which often comes with pasted text. Type the line again"),
    ("", "has a mark that only looks like one of Python's, such as a long dash. Type it again"),
]  # fmt: skip
PAIRS = {"(": ")", "[": "]", "{": "}"}
REWRITES = [
    (r"^(\s*)(?:else if|elseif|elsif|else(?= +\w))\b", r"\1elif", "has an `else` with a condition, which Python writes `elif`"),
    (r"^(\s*)elif\s*:", r"\1else:", "has an `elif` with no condition"),
    (r"^(\s*(?:if|elif|while)\b.*?[^=!<>])=(?![=<>])", r"\1==", "has `=`, which stores a value, where it compares"),
    (r"=([<>])", r"\1=", "has the two signs of a comparison the wrong way round"),
    (r"^(\s*)print +([^(].*)", r"\1print(\2)", "needs brackets around what it prints"),
    (r"^(\s*def \w+)\s*:", r"\1():", "needs brackets after the function's name"),
    (r"\s*\+\+$", " += 1", "has `++`, which Python does not have"),
    (r"&&", " and ", "has `&&`, which Python writes `and`"),
    (r"\|\|", " or ", "has `||`, which Python writes `or`"),
    (r"^(\s*)//", r"\1#", "starts a comment with `//`, and not with `#`"),
    (r"(?<=[)\]])[:.]$", "", "has a stray mark at its end"),
]  # fmt: skip
_STRING_OR_COMMENT = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|#.*""")


def error_in(text: str) -> Exception | None:
    """Return Python's reason for refusing a text, if it has one."""
    try:
        parse(text)
    except UNREADABLE as error:
        return error
    return None


def mend_syntax(text: str) -> list[Edit]:
    """Return the edits, one after another, that get Python furthest through a text."""
    edits: list[Edit] = []
    error = error_in(text)
    while isinstance(error, SyntaxError) and len(edits) < MOST_SLIPS and len(text) < LONGEST_FILE:
        lines, best = text.split("\n"), None
        at = min(error.lineno or 1, len(lines))
        for edit in islice(_candidates(lines, at, error), MOST_TRIES):
            after = error_in(edit.text)
            worth = _progress(error, after, edit) if edit.lines != lines else 0
            if worth > (best[0] if best else 0):
                best = worth, edit, after
            if not after:
                break
        if not best:
            break
        edits.append(best[1])
        text, error = best[1].text, best[2]
    return edits


def _progress(before: SyntaxError, after: Exception | None, edit: Edit) -> int:
    """Rank what an edit leaves: no error, one further on, or one that the first had hidden."""
    if after is None:
        return 10**9 * _makes_sense(edit.lines[edit.line - 1])
    if not isinstance(after, SyntaxError) or not _makes_sense(edit.lines[edit.line - 1]):
        return 0
    line, old = after.lineno or 0, before.lineno or 0
    if line > max(old, edit.line):
        return 10 + line
    # Python finds faults of quotes and brackets first, wherever they are, and `return`'s last.
    early = r"unterminated|never closed|unmatched|does not match|invalid (non-p|char)|unindent|tabs"
    hidden = re.search(early, before.msg) and not re.search(early, after.msg)
    late = "outside" in after.msg and "outside" not in before.msg
    return 2 * (line != old and bool(hidden or late)) + (
        line == old and "expected ':'" in after.msg != before.msg
    )


def _makes_sense(line: str) -> bool:
    """Refuse a bracket that was closed where Python can read it but the student cannot have meant."""
    text = line.strip().removeprefix("el")
    try:
        tree = ast.parse(text + " pass" * text.endswith(":"))
    except UNREADABLE:
        return True
    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call) and node.args):
        name, given = ast.unparse(call.func), ast.unparse(call.args[0])
        if name in ("str", "len", "int") and isinstance(call.args[0], ast.BinOp | ast.Compare):
            return name != "len" and not re.search(r"['\"]|[<>=]", given)
        if name == "input" and re.search(r"['\"]\.(lower|upper|strip)\(", given):
            return False
    return True


def _candidates(lines: list[str], at: int, error: SyntaxError) -> Iterator[Edit]:
    """Yield the edits that might mend an error, likeliest first."""
    earlier = [n for n in range(at - 1, 0, -1) if is_code(lines[n - 1])]
    if error.msg.startswith(("invalid character", "invalid non-printable")):
        slip = next(words for marks, words in STRANGERS if re.search(marks, lines[at - 1]))
        yield Edit(with_line(lines, at, lines[at - 1].translate(LOOK_ALIKES)), at, slip)
    if isinstance(error, IndentationError) or "outside" in error.msg:
        yield from _indents(lines, at, earlier, error)
    yield from _docstrings(lines, at)
    for number in [at, *earlier[:2]]:
        if len(lines[number - 1]) < LONGEST_LINE:
            for text, slip in _in_line(lines[number - 1]):
                yield Edit(with_line(lines, number, text), number, slip)
    if error.end_lineno and at < error.end_lineno or "never closed" in error.msg:
        yield from _long_brackets(lines, at)
    yield from _indents(lines, at, earlier, error)


def _docstrings(lines: list[str], at: int) -> Iterator[Edit]:
    for number, line in enumerate(lines[:at], 1):
        for marks in ('"""', "'''"):
            if line.count(marks) == 1 and len(text := line.strip().strip(marks[0])) > 0:
                closed = line[: indent(line)] + marks + text + marks
                slip = "needs three quotes at each end of its docstring"
                yield Edit(with_line(lines, number, closed), number, slip)


def _in_line(line: str) -> Iterator[tuple[str, str]]:
    masked = _STRING_OR_COMMENT.sub(lambda m: "" if m[0][0] == "#" else "s" * len(m[0]), line)
    code = line[: len(masked := masked.rstrip())]
    if re.search("['\"]", masked):
        yield from ((text, "has a quote that is not closed") for text in _quotes(line.rstrip()))
        return
    if re.match(r"\s*(if|elif|else|for|while|def|class|try|except|finally|with)\b", code):
        yield code.rstrip(";,. ") + ":", "needs a colon at its end"
    for pattern, new, slip in REWRITES:
        if re.search(pattern, masked):
            yield re.sub(pattern, new, code), slip
    if (first := re.match(r"\s*([A-Za-z]+)\b", code)) and first[1] not in keyword.kwlist:
        for word in near(first[1], keyword.kwlist):
            yield code.replace(first[1], word, 1), f"misspells `{word}`"
    yield from _brackets(code, masked)
    for gap in re.finditer(r"(?<=[\w)\]])\s+(?=\w)", masked):
        if "(" in masked[: gap.start()] or "[" in masked[: gap.start()] or masked.endswith(","):
            yield f"{code[: gap.start()]},{code[gap.start() :]}", "needs a comma"
    yield code + ",", "needs a comma"


def _quotes(line: str) -> Iterator[str]:
    end = len(line.rstrip(":").rstrip(")]"))
    for mark, other in ("\"'", "'\""):
        if mark in line:
            if line[end - 1] == other:
                yield line[: end - 1] + mark + line[end:]
            if line.count(mark) > 2:  # an apostrophe
                yield re.sub(rf"(?<=[a-zA-Z]){mark}(?=[a-z])", rf"\\{mark}", line)
            joins = [
                m.start()
                for m in re.finditer(r"\s*[+,]\s*[\w.]+[\s\w.()\[\]]*(?:[+,]|\)$)|\)\.", line)
            ]
            ends = range(len(line.rstrip(":")), end - 1, -1)
            for place in [
                *joins,
                *reversed(ends),
                *(m.end() for m in re.finditer(r"[(=] ?", line)),
            ]:
                yield line[:place] + mark + line[place:]


def _brackets(code: str, masked: str) -> Iterator[tuple[str, str]]:
    opened: list[int] = []
    for place, mark in enumerate(masked):
        if mark in PAIRS:
            opened.append(place)
        elif mark in PAIRS.values():
            if opened and PAIRS[masked[opened[-1]]] != mark:
                right = PAIRS[masked[opened[-1]]]
                yield code[:place] + right + code[place:], "has a bracket that is not closed"
                yield code[:place] + right + code[place + 1 :], "closes a bracket with another kind"
            elif not opened:
                yield code[:place] + code[place + 1 :], "has one closing bracket too many"
            del opened[-1:]
    if opened:
        closers = "".join(PAIRS[masked[place]] for place in reversed(opened))
        inside = [m.start() for m in re.finditer(r"(?<=[\w)\]])(?:\s|[.,)])", masked)]
        for place in [len(code.rstrip(":")), *(p for p in inside if p > opened[0])]:
            yield code[:place] + closers + code[place:], "has a bracket that is not closed"


def _long_brackets(lines: list[str], at: int) -> Iterator[Edit]:
    """A list or a call that runs over several lines may lack its end, or a comma, on any."""
    for number, line in enumerate(lines[at : at + 20], at + 1):
        for mark in [*PAIRS.values(), ","] if is_code(line) and "#" not in line else ():
            slip = "needs a comma" if mark == "," else "ends a bracket that is not closed"
            yield Edit(with_line(lines, number, line + mark), number, slip)


def _indents(lines: list[str], at: int, earlier: list[int], error: SyntaxError) -> Iterator[Edit]:
    line, slip = lines[at - 1], "does not line up with the lines around it"
    if any("\t" in each[: indent(each)] for each in lines):
        for width in (4, 8, 2):
            yield Edit([each.expandtabs(width) for each in lines], at, "mixes tabs and spaces")
        return
    if "expected an indented" in error.msg:
        named = re.search(r"line (\d+)", error.msg)
        head = int(named[1]) if named else [*earlier, at][0]
        level = indent(lines[head - 1])
        is_apart = at == head or not is_code(line) or indent(line) < level or at > head + 1
        is_next = re.match(r"\s*(def|class|elif|else|except)\b", line) and "class" not in error.msg
        if is_next or (is_apart and not line.lstrip().startswith(('"', "'"))):
            code = _STRING_OR_COMMENT.sub(lambda m: m[0] * (m[0][0] != "#"), lines[head - 1])
            yield Edit(with_line(lines, head, code + " pass"), head, "needs a body")
        levels, slip = [level + 4, level + 2], "needs to be indented"
    else:
        around = [lines[n - 1] for n in earlier[:40]] + [*filter(is_code, lines[at : at + 3])]
        levels = [*dict.fromkeys([*map(indent, around), indent(line) + 4])]
        levels.sort(key=lambda level: abs(level - indent(line)))
    for level in levels[:5]:
        for last in _block_ends(lines, at):
            yield Edit(shifted(lines, at, last, level - indent(line)), at, slip)
    for number in earlier[:1]:  # the odd one out may be the line before
        yield Edit(
            shifted(lines, number, number, indent(line) - indent(lines[number - 1])), number, slip
        )


def _block_ends(lines: list[str], at: int) -> list[int]:
    """Return the last line of the statement at a line, and of the block that it opens."""
    later = [
        (n, indent(line) - indent(lines[at - 1]))
        for n, line in enumerate(lines, 1)
        if n > at and is_code(line)
    ]
    own = next((n - 1 for n, depth in later if depth <= 0), len(lines))
    apart = (
        n - 1
        for n, depth in later
        if depth < 0 or not depth and re.match(r"\s*(def|class) ", lines[n - 1])
    )
    return list(dict.fromkeys([at, own, next(apart, len(lines))]))


def set_aside(lines: list[str], at: int) -> None:
    """Blank the function or top-level statement around a line, and keep the line numbers."""
    code = [i for i, line in enumerate(lines) if line.strip() and line.lstrip()[0] not in "#)]}"]
    starts = (i for i in reversed(code) if i < at)
    start = next(
        (i for i in starts if lines[i].lstrip().startswith("def ") or not indent(lines[i])), 0
    )
    depth = indent(lines[start])
    end = next(
        (i for i in code if i > max(start, at - 1) and indent(lines[i]) <= depth), len(lines)
    )
    lines[start:end] = [lines[start][:depth] + "pass", *[""] * (end - start - 1)]
