"""Docstrings and comments: whether they are there, and whether they say anything."""

import ast
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from grader.style.files import DEFINITIONS, Piece, WrittenFile, is_prose, span
from grader.style.prose import FILLER, Kind, kind_of, words_of
from grader.style.work import Measure, Work
from grader.verdicts import Finding

TOO_COMMON = 3  # differently named functions with the same words
CLUTTER = 0.1  # what each leftover or empty comment costs
WITHIN = 1 / 3  # what it costs to comment only at the tops of files, classes and functions
LEFTOVERS = (Kind.NOTE, Kind.OLD_CODE)
EMPTY = (Kind.GIBBERISH, Kind.ALOUD)


class Comment(NamedTuple):
    """A comment or a docstring. A heading is at the top of a file, a class or a function."""

    file: WrittenFile
    line: int
    text: str
    kind: Kind
    piece: Piece | None
    is_heading: bool

    @property
    def explains(self) -> bool:
        """Whether it is real, and more than a label of one word."""
        is_a_label = self.text.isascii() and len(words_of(self.text)) < 2
        return self.kind is Kind.REAL and not is_a_label


def under_each_def(work: Work) -> Measure:
    """Each function earns an equal share. A comment above the def earns half, as one finding."""
    if not work.lab.functions:
        return Measure(0.0, [work.files[0].finding(1, "The program has no functions to comment.")])
    under = {piece: _best(piece, _under(piece)) for piece in work.lab.functions}
    under |= {piece: (Kind.GIBBERISH, under[piece][1]) for piece in _sayable_gibberish(under)}
    users = defaultdict(set)
    for piece, (_, text) in under.items():
        users[_gist(text, piece.name)].add(piece.name)
    findings, above, total = list[Finding](), list[Finding](), 0
    for piece, (kind, text) in under.items():
        title = piece.title
        if kind is Kind.REAL and len(users[_gist(text, piece.name)]) < TOO_COMMON:
            total += piece in work.lab.earning
            continue
        total += 1
        if kind is Kind.REAL:
            findings.append(piece.finding(f"{title} has the same comment as other functions."))
        elif _best(piece, _above(piece))[0] is Kind.REAL:
            above.append(piece.finding(f"The comment for {title} is above its def, not under it."))
        elif text:
            findings.append(piece.finding(f"The comment for {title} {kind.value}."))
        else:
            findings.append(piece.finding(f"{title} has no docstring or comment under its def."))
    share = 1 - (len(findings) + len(above) / 2) / max(1, total)
    if len(above) > 1:
        above[0].text += f" The same goes for {len(above) - 1} more."
    return Measure(share, above[:1] + findings)


def _sayable_gibberish(under: dict[Piece, tuple[Kind, str]]) -> list[Piece]:
    """Random letters may look like words. Among much gibberish, real words must recur."""
    if 4 * sum(kind is Kind.GIBBERISH for kind, _ in under.values()) < max(len(under), 12):
        return []
    words = {p: {*words_of(text)} for p, (kind, text) in under.items() if kind is Kind.REAL}
    uses = Counter(word for each in (*words.values(), FILLER) for word in each)
    return [p for p in words if all(word.isascii() and uses[word] == 1 for word in words[p])]


def meaningful(work: Work) -> Measure:
    """There must be enough real comments, one of them within the code, and no clutter."""
    lab = work.lab
    comments = [each for file in work.files for each in _comments(work, file)]
    real = [c for c in comments if c.explains and (not c.piece or c.piece in lab.earning)]
    own = [comment for comment in real if not comment.file.is_given(comment.line)]
    count = len({_gist(comment.text) for comment in own})
    size = sum(len(piece.statements) + 1 for piece in lab.earning)
    wanted = max(1, round(size / max(1, work.thresholds["lines_a_comment"])))
    # The starter's docstrings serve for the classes.
    given = sum(bool(c.piece and c.piece.owner) for c in real if c.file.is_given(c.line))
    classes = min(1.0, given / max(1, sum(bool(piece.owner) for piece in lab.functions)))
    enough = min(1.0, count / wanted + classes * work.for_classes / (work.progress or 1))
    is_explained = any(not comment.is_heading for comment in own)
    lacks = []
    if enough < 1:
        lacks.append(
            f"Write at least {wanted} comments or docstrings of your own that explain something."
            f" This program has {count}."
        )
    if not is_explained:
        lacks.append(
            "No comment explains a step within the code. Add one where it is hardest to read."
        )
    longest = max(lab.pieces, key=lambda piece: len(piece.statements), default=None)
    findings = [longest.finding(" ".join(lacks))] if lacks and longest else []
    clutter = list(_clutter(work, comments))
    share = enough * (1 if is_explained else 1 - WITHIN) * max(0.0, 1 - CLUTTER * len(clutter))
    return Measure(share, findings + clutter)


def _clutter(work: Work, comments: list[Comment]) -> Iterator[Finding]:
    """Notes, old code and try-outs are part of the work until the lab is finished."""
    leftovers = {(c.file, c.line) for c in comments if c.kind in LEFTOVERS}
    for comment in comments:
        file, line, kind = comment.file, comment.line, comment.kind
        is_left = work.lab.is_finished and kind in LEFTOVERS and (file, line - 1) not in leftovers
        if is_left or (kind in EMPTY and line in file.layout.comments and not comment.is_heading):
            yield file.finding(line, f"This comment {kind.value}.")
    for file, statements in work.lab.try_outs.items():
        if statements and work.lab.is_finished:
            text = "This code only tries the classes out. The finished game does not need it."
            yield file.finding(min(node.lineno for node in statements), text)


def _comments(work: Work, file: WrittenFile) -> Iterator[Comment]:
    """Yield the comments and docstrings on the code that is judged."""
    strings = {node.lineno: _text(node) for node, _ in file.statements if is_prose(node)}
    functions = [piece for piece in work.lab.functions if piece.file is file]
    inside = {line: piece for piece in functions if piece.function for line in span(piece.function)}
    heads = {node.lineno for node, _ in file.statements if isinstance(node, DEFINITIONS)}
    code = sorted(file.code_lines)
    for line, text in sorted((file.layout.comments | strings).items()):
        at = bisect_left(code, line)
        before, after = code[at - 1] if at else 0, code[at] if at < len(code) else line
        about = line if line in strings else after
        if about not in work.unjudged[file]:
            piece = inside.get(about)
            kind = kind_of(text, piece.name, piece.owner) if piece else kind_of(text)
            is_heading = after in heads or (after != line and (not before or before in heads))
            yield Comment(file, line, text, kind, piece, is_heading)


def _text(statement: ast.stmt) -> str:
    return str(statement.value.value)  # type: ignore[attr-defined]


def _under(piece: Piece) -> list[str]:
    assert piece.function
    first, *rest = piece.body
    end = rest[0].lineno if is_prose(first) and rest else first.lineno
    lines = range(piece.function.lineno, max(end, piece.function.lineno + 1))
    docstring = _text(first) if is_prose(first) else ""
    return [docstring, *(piece.file.layout.comments.get(line, "") for line in lines)]


def _above(piece: Piece) -> list[str]:
    assert piece.function
    line = min([piece.function.lineno, *(n.lineno for n in piece.function.decorator_list)]) - 1
    texts = []
    while line in piece.file.layout.comments and line not in piece.file.code_lines:
        texts.append(piece.file.layout.comments[line])
        line -= 1
    return texts


def _best(piece: Piece, texts: list[str]) -> tuple[Kind, str]:
    """Return the first real one of a function's comments, or else the first."""
    judged = [(kind_of(text, piece.name, piece.owner), text) for text in texts if text.strip()]
    return min(judged, key=lambda each: each[0] is not Kind.REAL, default=(Kind.BANNER, ""))


def _gist(text: str, name: str = "") -> str:
    """Return the words that tell one comment from another, apart from the name that it quotes."""
    words = words_of(text.replace(f"{name}()", "") if name else text)
    return " ".join(word for word in words if word not in FILLER and not word.isdigit())
