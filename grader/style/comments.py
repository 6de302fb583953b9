"""Docstrings and comments: whether they are there, and whether they say anything."""

import ast
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from grader.source.nodes import Definition, is_prose
from grader.style.pieces import Piece, WrittenFile
from grader.style.prose import FILLER, CommentKind, kind_of, words_of
from grader.style.work import Measure, Work
from grader.verdicts import Finding

TOO_COMMON = 3  # differently named functions with the same words
CLUTTER = 0.1  # what each leftover or empty comment costs
WITHIN = 1 / 3  # what it costs to comment only at the tops of files, classes and functions
LEFTOVERS = (CommentKind.NOTE, CommentKind.OLD_CODE)
EMPTY = (CommentKind.GIBBERISH, CommentKind.ALOUD)


class Description(NamedTuple):
    """What is written about a function. With no text, there is nothing."""

    kind: CommentKind
    text: str

    @property
    def is_real(self) -> bool:
        """Whether it says something."""
        return self.kind is CommentKind.REAL


class CodeComment(NamedTuple):
    """A comment or a docstring. A heading is at the top of a file, a class or a function."""

    file: WrittenFile
    line: int
    text: str
    kind: CommentKind
    piece: Piece | None
    is_heading: bool

    @property
    def explains(self) -> bool:
        """Whether it is real, and more than a label of one word."""
        is_a_label = self.text.isascii() and len(words_of(self.text)) < 2
        return self.kind is CommentKind.REAL and not is_a_label

    @property
    def is_given(self) -> bool:
        """Whether it came with the starter."""
        return self.file.is_given(self.line)


def under_each_def(work: Work) -> Measure:
    """Each function earns an equal share. A comment above the def earns half, as one finding."""
    if not work.lab.functions:
        return Measure(0.0, [work.files[0].finding(1, "The program has no functions to comment.")])
    under = {piece: _description(piece, _texts_under(piece)) for piece in work.lab.functions}
    for piece in _sayable_gibberish(under):
        under[piece] = Description(CommentKind.GIBBERISH, under[piece].text)
    copied = _with_the_same_words(under)

    earned = 0
    missing: list[Finding] = []
    above: list[Finding] = []
    for piece, description in under.items():
        title = piece.title
        if description.is_real and piece in copied:
            missing.append(piece.finding(f"{title} has the same comment as other functions."))
        elif description.is_real:
            if piece in work.lab.earning:
                earned += 1
        elif _description(piece, _texts_above(piece)).is_real:
            above.append(piece.finding(f"The comment for {title} is above its def, not under it."))
        elif description.text:
            missing.append(piece.finding(f"The comment for {title} {description.kind.value}."))
        else:
            missing.append(piece.finding(f"{title} has no docstring or comment under its def."))
    share = 1 - (len(missing) + len(above) / 2) / max(1, earned + len(missing) + len(above))
    if len(above) > 1:
        above[0].text += f" The same goes for {len(above) - 1} more."
    return Measure(share, above[:1] + missing)


def _with_the_same_words(under: dict[Piece, Description]) -> set[Piece]:
    """Return the functions that share a comment, such as `Does its job well.`"""
    gists = {piece: _gist(each.text, piece.name) for piece, each in under.items()}
    names = defaultdict(set)
    for piece, gist in gists.items():
        names[gist].add(piece.name)
    return {piece for piece, gist in gists.items() if len(names[gist]) >= TOO_COMMON}


def _sayable_gibberish(under: dict[Piece, Description]) -> list[Piece]:
    """Random letters may look like words, as `kobatu` does. Among much gibberish, words recur."""
    gibberish = sum(each.kind is CommentKind.GIBBERISH for each in under.values())
    if gibberish < max(3, len(under) / 4):
        return []
    words = {piece: set(words_of(each.text)) for piece, each in under.items() if each.is_real}
    uses = Counter(FILLER)
    for each in words.values():
        uses.update(each)
    used_once = {word for word, count in uses.items() if count == 1 and word.isascii()}
    return [piece for piece in words if words[piece] <= used_once]


def meaningful(work: Work) -> Measure:
    """There must be enough real comments, one of them within the code, and no clutter."""
    lab = work.lab
    comments: list[CodeComment] = []
    for file in work.files:
        comments += _comments(work, file)
    real = [each for each in comments if each.explains and _earns(work, each)]
    own = [each for each in real if not each.is_given]
    count = len({_gist(each.text) for each in own})
    wanted = max(1, round(lab.earning_statements / max(1, work.thresholds["lines_a_comment"])))
    enough = min(1.0, count / wanted + _share_from_the_starter(work, real))

    share = enough
    lacks = []
    if enough < 1:
        lacks.append(
            f"Write at least {wanted} comments or docstrings of your own that explain something."
            f" This program has {count}."
        )
    if all(each.is_heading for each in own):
        share *= 1 - WITHIN
        lacks.append(
            "No comment explains a step within the code. Add one where it is hardest to read."
        )
    findings = []
    if lacks and lab.pieces:
        longest = max(lab.pieces, key=lambda piece: len(piece.statements))
        findings.append(longest.finding(" ".join(lacks)))
    clutter = list(_clutter(work, comments))
    return Measure(share * max(0.0, 1 - CLUTTER * len(clutter)), findings + clutter)


def _earns(work: Work, comment: CodeComment) -> bool:
    return comment.piece is None or comment.piece in work.lab.earning


def _share_from_the_starter(work: Work, real: list[CodeComment]) -> float:
    """The starter's docstrings serve for the classes' part of the lab."""
    kept = [each for each in real if each.is_given and each.piece and each.piece.owner]
    methods = [piece for piece in work.lab.functions if piece.owner]
    described = min(1.0, len(kept) / max(1, len(methods)))
    return described * work.for_classes / (work.progress or 1)


def _clutter(work: Work, comments: list[CodeComment]) -> Iterator[Finding]:
    """Notes, old code and try-outs are part of the work until the lab is finished."""
    leftovers = set()
    if work.lab.is_finished:
        leftovers = {(each.file, each.line) for each in comments if each.kind in LEFTOVERS}
    for comment in comments:
        file, line = comment.file, comment.line
        starts_a_leftover = (file, line) in leftovers and (file, line - 1) not in leftovers
        is_within_the_code = line in file.layout.comments and not comment.is_heading
        if starts_a_leftover or (comment.kind in EMPTY and is_within_the_code):
            yield file.finding(line, f"This comment {comment.kind.value}.")
    for file, statements in work.lab.try_outs.items():
        if statements and work.lab.is_finished:
            text = "This code only tries the classes out. The finished game does not need it."
            yield file.finding(min(node.lineno for node in statements), text)


def _comments(work: Work, file: WrittenFile) -> Iterator[CodeComment]:
    """Yield the comments and docstrings on the code that is judged."""
    strings = {node.lineno: _text(node) for node in file.statements if is_prose(node)}
    definitions = {node.lineno for node in file.statements if isinstance(node, Definition)}
    function_at: dict[int, Piece] = {}
    for function in work.lab.functions:
        if function.file is file:
            function_at.update(dict.fromkeys(function.lines, function))
    code_lines = sorted(file.source.code_lines)
    for line, text in sorted((file.layout.comments | strings).items()):
        before, after = _code_around(line, code_lines)
        about = line if line in strings else after
        if about in work.unjudged[file]:
            continue
        piece = function_at.get(about)
        kind = kind_of(text, piece.name, piece.owner) if piece else kind_of(text)
        opens_a_block = after != line and (before == 0 or before in definitions)
        yield CodeComment(file, line, text, kind, piece, opens_a_block or after in definitions)


def _code_around(line: int, code_lines: list[int]) -> tuple[int, int]:
    """Return the last line of code before a line, or 0, and the first from that line on."""
    index = bisect_left(code_lines, line)
    before = code_lines[index - 1] if index else 0
    after = code_lines[index] if index < len(code_lines) else line
    return before, after


def _text(statement: ast.stmt) -> str:
    assert isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return str(statement.value.value)


def _texts_under(piece: Piece) -> list[str]:
    """Return a function's docstring, and the comments from its def to its first line of code."""
    first, *rest = piece.body
    texts = []
    code_starts = first.lineno
    if is_prose(first):
        texts.append(_text(first))
        if rest:
            code_starts = rest[0].lineno
    def_line = piece.lines[0]
    for line in range(def_line, max(code_starts, def_line + 1)):
        texts.append(piece.file.layout.comments.get(line, ""))
    return texts


def _texts_above(piece: Piece) -> list[str]:
    assert piece.function
    decorators = [node.lineno for node in piece.function.decorator_list]
    line = min([piece.function.lineno, *decorators]) - 1
    texts = []
    while line in piece.file.layout.comments and line not in piece.file.source.code_lines:
        texts.append(piece.file.layout.comments[line])
        line -= 1
    return texts


def _description(piece: Piece, texts: list[str]) -> Description:
    """Return the first real one of a function's comments, or else the first."""
    found = []
    for text in texts:
        if text.strip():
            found.append(Description(kind_of(text, piece.name, piece.owner), text))
    found = [each for each in found if each.is_real] or found
    return found[0] if found else Description(CommentKind.BANNER, "")


def _gist(text: str, name: str = "") -> str:
    """Return the words that tell one comment from another, apart from the name that it quotes."""
    words = words_of(text.replace(f"{name}()", "") if name else text)
    return " ".join(word for word in words if word not in FILLER and not word.isdigit())
