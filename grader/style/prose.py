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
HEADER_OF = {"elif": "if 0: 0\n", "else": "if 0: 0\n", "except": "try: 0\n"}
CODE = (ast.Call, ast.AugAssign, ast.Subscript, ast.Import, ast.ImportFrom, ast.FunctionDef)


class Kind(Enum):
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


def kind_of(text: str, name: str = "", owner: str = "") -> Kind:
    """Judge a comment, which may be about a function and the class that owns it."""
    text = text.strip()[:LONGEST]
    words = words_of(text)
    own = [word for word in words if word not in FILLER]
    if NOTE.search(text):
        return Kind.NOTE
    if _is_code(text):
        return Kind.OLD_CODE
    if not words or FOR_A_TOOL.match(text) or (DECORATION.search(text) and len(own) <= 3):
        return Kind.BANNER
    letters = [word for word in words if not word.isdigit()]
    if 2 * sum(len(word) for word in letters if _is_noise(word)) > sum(map(len, letters)):
        return Kind.GIBBERISH
    if len("".join(words)) < 3 and text.isascii() or len(words) > 2 and len(set(words)) == 1:
        return Kind.GIBBERISH
    # "Shuffle the deck" says something. "The shuffle method of deck" only says where it stands.
    place = words_of(owner) if {"function", "method"} & {*words} else []
    if name and {*own} <= {*words_of(name), name.lower().strip("_"), *place}:
        return Kind.NAME
    return Kind.ALOUD if {*own} <= SYNTAX else Kind.REAL


def _is_noise(word: str) -> bool:
    sounds = re.sub("sch|[cpst]h|[crs]z", "s", word) if len(word) > 5 else word
    return word.isascii() and bool(UNSAYABLE.search(sounds) or KEYBOARD.search(word))


def _is_code(text: str) -> bool:
    """Code parses, and does something that prose such as `Ace = 11` or `hit (h)` does not."""
    if not re.search(r"\w[(\[]|[-+]=|\w\.\w+ ?=|^(from \w+ )?import \w+$|[<>=].*:$|^else:$", text):
        return False
    opens = re.match(r"(if|elif|else|for|while|def|except)\b", text)
    whole = HEADER_OF.get(opens[1], "") + text.removesuffix(":") + ": pass" if opens else text
    for attempt in (text, whole):
        try:
            tree = parse(attempt)
        except UNREADABLE:
            continue
        is_a_label = isinstance(tree.body[0], ast.AnnAssign) if tree.body else True
        does = (*CODE, ast.Attribute)
        return not is_a_label and (bool(opens) or any(isinstance(n, does) for n in ast.walk(tree)))
    return False
