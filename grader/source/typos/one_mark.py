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
    ":": "a colon",
    "in ": "the word `in`",
    "def ": "the word `def`",
}
MISTAKEN_FOR = {";": ":,", ".": ",", ",": ".", ":": "=,", "{": "([", "[": "(", "(": "["}
PYTHONS_WORDS = {*keyword.kwlist, *dir(builtins), *dir(str), *dir(list), *dir(dict)}


def repairs(lines: list[str], at: int) -> Iterator[Repair]:
    """Yield what a line might have been meant as."""
    line = without_comment(lines[at - 1]).rstrip()
    known = PYTHONS_WORDS | words_in("\n".join(lines[: at - 1] + lines[at:]))
    for text, words in [*_in_an_f_string(line), *_space_in_a_name(line), *_one_mark(line)]:
        if _is_sensible(text, known):
            yield text, words
    yield from _comment_without_its_mark(line)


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
    tree = parse_line(re.sub(r"^\s*elif\b", "if", line))
    if tree is None or not tree.body:
        # A line within brackets cannot be parsed alone.
        return line.endswith(",") and parse_line(f"f({line})") is not None
    statement = tree.body[0]
    if isinstance(statement, ast.Expr) and not isinstance(statement.value, ast.Call):
        return line.endswith(",")
    if isinstance(statement, ast.AnnAssign) and statement.value is None:
        return False
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    stored = {node.id for node in names if isinstance(node.ctx, ast.Store)}
    return all(node.id in known or node.id in stored for node in names)
