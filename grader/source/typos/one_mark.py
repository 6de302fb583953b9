"""The typos of syntax that no known pattern fits: one mark is missing, spare or wrong.

Every such edit of a line is tried, so only those that leave a sensible line are kept.
"""

import ast
import builtins
import keyword
import re
from collections.abc import Iterator

from grader.source.edits import indent
from grader.source.nodes import parse_line
from grader.source.tokens import Kind, tokens, without_comment, words_in
from grader.source.typos.one_line import Repair

# What may be missing between two tokens. None of these decides anything, as `<` or `or` would.
MISSING = {
    "+": "a `+`",
    ",": "a comma",
    ".": "a dot",
    "=": "an `=`",
    "(": "an opening bracket",
    "[": "an opening bracket",
    ")": "a closing bracket",
    "]": "a closing bracket",
    ":": "a colon",
    "in ": "the word `in`",
    "def ": "the word `def`",
}
MISTAKEN_FOR = {";": ":,", ".": ",", ",": ".", ":": "=,", "{": "([", "[": "(", "(": "["}
PYTHONS_WORDS = {*keyword.kwlist, *dir(builtins), *dir(str), *dir(list), *dir(dict)}


def known_words(lines: list[str], at: int) -> set[str]:
    """Return Python's words, and the names that a file has on its other lines."""
    return PYTHONS_WORDS | words_in("\n".join(lines[: at - 1] + lines[at:]))


def repairs(lines: list[str], at: int) -> Iterator[Repair]:
    """Yield what a line might have been meant as."""
    line = without_comment(lines[at - 1]).rstrip()
    known = known_words(lines, at)
    if any(token.kind is Kind.OPEN_STRING for token in tokens(line)):
        edits = list(_quote_anywhere(lines[at - 1]))
    else:
        edits = [*_in_an_f_string(line), *_space_in_a_name(line), *_run_together(line, known)]
        edits += _one_mark(line)
    for text, words in edits:
        if _is_sensible(text, known):
            yield text, words
    yield from _comment_without_its_mark(line)


def _quote_anywhere(line: str) -> Iterator[Repair]:
    """if answer in ("q, "quit"):"""
    for place in range(indent(line), len(line) + 1):
        is_inside_a_word = line[place - 1 : place + 1].isalnum()
        for quote in "\"'":
            if quote in line and not is_inside_a_word:
                yield line[:place] + quote + line[place:], "has a quote that is not closed"


def _run_together(line: str, known: set[str]) -> Iterator[Repair]:
    """Without the bracket or the space between them, two words have become one.

    self.cards.appendcard)
    def__init__(self):
    """
    for token in tokens(line):
        if token.kind is Kind.WORD and token.text not in known:
            for place in range(token.start + 1, token.end):
                first, second = line[token.start : place], line[place : token.end]
                if keyword.iskeyword(first) or keyword.iskeyword(second):
                    yield line[:place] + " " + line[place:], f"needs a space after `{first}`"
                elif first in known and (second in known or second.isdigit() or second == "f"):
                    for bracket in "([":
                        yield line[:place] + bracket + line[place:], "needs an opening bracket"


def _space_in_a_name(line: str) -> Iterator[Repair]:
    """player hand = hand()"""
    for gap in re.finditer(r"(?<=\w) (?=\w)", line):
        for joint in ("_", ""):
            yield line[: gap.start()] + joint + line[gap.end() :], "has a space in a name"


def _one_mark(line: str) -> Iterator[Repair]:
    """Some examples, of many.

    print("You have " str(total))
    for card self.cards:
    self..cards = []
    """
    for token in tokens(line):
        before, after = line[: token.start], line[token.end :]
        for mark, name in MISSING.items():
            yield before + mark + token.text + after, f"needs {name}"
        if token.kind is Kind.SYMBOL:
            for mark in MISTAKEN_FOR.get(token.text, ""):
                yield before + mark + after, f"has `{token.text}` where it needs `{mark}`"
            yield before + after, f"has a stray `{token.text}`"


def _in_an_f_string(line: str) -> Iterator[Repair]:
    """print(f"You have {player.tally()")"""
    for token in tokens(line):
        if token.kind is Kind.STRING and line[: token.start].endswith(("f", "F")):
            for edge in re.finditer(r"(?<=[\w)\]'(])(?!\w)|(?<![\w.{])(?=\w)", token.text):
                place = token.start + edge.start()
                # A brace opens before a word, and the others close after one.
                for mark in "{" if re.match(r"\w", line[place:]) else "})]":
                    words = f"needs a `{mark}` inside its f-string"
                    yield line[:place] + mark + line[place:], words


def _comment_without_its_mark(line: str) -> Iterator[Repair]:
    """deal two cards to each player"""
    if re.fullmatch(r"\s*(?:[^\W\d]+[,.]? ){2,}[\w ,.]*", line):
        text = line[: indent(line)] + "# " + line.lstrip()
        yield text, "is words and not Python. A comment needs a `#` in front"


def _is_sensible(line: str, known: set[str]) -> bool:
    """Tell whether a line parses, does something, and reads only names that the file has."""
    is_a_piece = line.rstrip().endswith(",")  # of a list or a call that goes on in the next line
    tree = _parse_piece(line) if is_a_piece else _parse_statement(line)
    if tree is None or not tree.body:
        return False
    statement = tree.body[0]
    if isinstance(statement, ast.Expr) and not isinstance(statement.value, ast.Call):
        return is_a_piece
    if isinstance(statement, ast.AnnAssign) and statement.value is None:
        return False
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    stored = {node.id for node in names if isinstance(node.ctx, ast.Store)}
    stored |= {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
    return all(node.id in known or node.id in stored for node in names)


def _parse_statement(line: str) -> ast.Module | None:
    code = without_comment(line).strip()
    if code.startswith("case "):
        return parse_line(f"match True:\n {code}")
    return parse_line(re.sub(r"^elif\b", "if", code))


def _parse_piece(line: str) -> ast.Module | None:
    for start, end in (("dict(", ")"), ("{", "}"), ("", ")"), ("", "]"), ("", "}")):
        tree = parse_line(start + line.strip() + end)
        if tree:
            return tree
    return None
