"""Whether one comment says anything, in any language."""

import ast
import re
from enum import Enum

from grader.source.nodes import UNREADABLE, parse

NOTE = re.compile(
    r"^\W*(TODO\b(?! [A-Z]{2,} [A-Z]{2,})|(?i:to-?do\s*([:(!-]|$)|todo (fix|finish|add|write|make)"
    r"|(fixme|tbd|xxx)\b))|(?i:your code (goes )?here|lorem ipsum)"
)
DECORATION = re.compile(r"([-=*#~_+/<>─═])\1\1")
FOR_A_TOOL = re.compile(r"!/|(fmt|type|pylint|pragma|ruff|(-\*- )?coding):|noqa\b")
FILLER = set(
    """a an the this that is it its my our here of for to and another some called named function
    functions method def class comment docstring doc description stuff thing things does do
    something code part section blah bla""".split()  # noqa: SIM905
)
# A comment of these words alone reads the code aloud.
SYNTAX = set(
    """while loop loops if else elif statement statements print prints variable variables call
    calls set sets make makes create define defines declare return returns import imports end
    start begin line block value values""".split()  # noqa: SIM905
)
KEYBOARD = re.compile("qwer|uiop|asd|sdf|dfg|fgh|hjk|jkl|lkj|zxc|abcd")
UNSAYABLE = re.compile(
    r"^[^aeiouy]{3,}$|[^aeiouy]{6}|(.)\1\1|^(..+)\2\2|q[^uia]|[jvx][bcfghjkmqvwxz]"
)
LONGEST = 500  # characters of a comment that are read
LOOKS_LIKE_CODE = re.compile(r"\w[(\[]|[-+]=|\w\.\w+ ?=|^(from \w+ )?import \w+$|[<>=].*:$|^else:$")
OPENS_A_BLOCK = re.compile(r"(if|elif|else|for|while|def|except)\b")
HEADER_OF = {"elif": "if 0: 0\n", "else": "if 0: 0\n", "except": "try: 0\n"}  # so that it parses
ONLY_IN_CODE = (
    ast.Call
    | ast.AugAssign
    | ast.Subscript
    | ast.Attribute
    | ast.Import
    | ast.ImportFrom
    | ast.FunctionDef
)


class CommentKind(Enum):
    """What a comment is. The value is how a finding says so."""

    REAL = ""
    NOTE = "is a note that is left over"
    OLD_CODE = "is old code"
    BANNER = "is only a banner or a mark for a tool"
    GIBBERISH = "is not made of words"
    ALOUD = "only says what kind of code this is"
    NAME = "only repeats its name"


def words_of(text: str) -> list[str]:
    """Return the words of a text or of a name such as `showHand`, in lower case."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:LONGEST])
    return re.findall(r"[^\W\d_]+|\d+", spaced.lower())


def kind_of(text: str, name: str = "", owner: str = "") -> CommentKind:
    """Judge a comment, which may be about a function and the class that owns it."""
    text = text.strip()[:LONGEST]
    words = words_of(text)
    telling = [word for word in words if word not in FILLER]
    if NOTE.search(text):
        return CommentKind.NOTE
    if _is_code(text):
        return CommentKind.OLD_CODE
    if not words or FOR_A_TOOL.match(text) or (DECORATION.search(text) and len(telling) <= 3):
        return CommentKind.BANNER
    if _is_gibberish(text, words):
        return CommentKind.GIBBERISH
    if name and _repeats_the_name(words, name, owner):
        return CommentKind.NAME
    return CommentKind.ALOUD if SYNTAX.issuperset(telling) else CommentKind.REAL


def _is_gibberish(text: str, words: list[str]) -> bool:
    """As `asdf jkl`, `ok` and `banana banana banana` are."""
    letters = [word for word in words if not word.isdigit()]
    noise = list(filter(_is_noise, letters))
    is_mostly_noise = 2 * len("".join(noise)) > len("".join(letters))
    is_too_short = text.isascii() and len("".join(words)) < 3
    is_one_word_repeated = len(words) > 2 and len(set(words)) == 1
    return is_mostly_noise or is_too_short or is_one_word_repeated


def _is_noise(word: str) -> bool:
    # German and Polish write one sound with several consonants.
    sounds = re.sub("sch|[cpst]h|[crs]z", "s", word) if len(word) > 5 else word
    return word.isascii() and bool(UNSAYABLE.search(sounds) or KEYBOARD.search(word))


def _repeats_the_name(words: list[str], name: str, owner: str) -> bool:
    """`Shuffle the deck` says something. `The shuffle method of deck` only says where it is."""
    known = {*FILLER, *words_of(name), name.lower().strip("_")}
    if "function" in words or "method" in words:
        known.update(words_of(owner))
    return known.issuperset(words)


def _is_code(text: str) -> bool:
    """Code parses, and does something that prose such as `Ace = 11` or `hit (h)` does not."""
    if not LOOKS_LIKE_CODE.search(text):
        return False
    tree = _tree_of(text)
    keyword = OPENS_A_BLOCK.match(text)
    if keyword and not tree:
        tree = _tree_of(HEADER_OF.get(keyword[1], "") + text.removesuffix(":") + ": pass")
    if not tree or not tree.body:
        return False
    if isinstance(tree.body[0], ast.AnnAssign):  # a label, as in `score: wins[0]`
        return False
    return bool(keyword) or any(isinstance(node, ONLY_IN_CODE) for node in ast.walk(tree))


def _tree_of(text: str) -> ast.Module | None:
    try:
        return parse(text)
    except UNREADABLE:
        return None
