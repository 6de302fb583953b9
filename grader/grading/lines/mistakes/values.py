"""Mistakes in numbers, strings, lists and arithmetic."""

import ast
import re
from collections.abc import Iterator
from typing import Any

from grader.grading.lines.mistakes.queries import (
    called,
    calls_behind,
    inside,
    is_literal,
    short_strings,
)
from grader.grading.lines.mistakes.suspect import (
    FAIR,
    LIKELY,
    PLAIN,
    POSSIBLE,
    REMOTE,
    VERY_LIKELY,
    Finders,
    Suspect,
    rewrite,
)
from grader.lab.cards import NAMES, NUMBERS, SUITS
from grader.source.model import Source
from grader.source.nodes import is_read, last_name
from grader.source.spelling import near

OF_THE_RULES = (10, 11, 17, 21, 52)
BOUNDED = ("range", "randint", "randrange")
RESULT_WORDS = re.compile(r"\bw[io]ns?\b|\blos[est]|\b(draw|tie|push)\b", re.IGNORECASE)
FACES = list(NAMES.values())[:3]
# What a list of ranks or suits is meant to hold.
WHOLE_LISTS = [
    [*NUMBERS, *NAMES],
    [*NUMBERS, *NAMES.values()],
    FACES,
    [face[0] for face in FACES],
    [*SUITS.values()],
    [*SUITS],
]
MOST_CHOICES = 5
INDEX = "Which item does this index pick? The first item of a list is number 0."
RANGE = "Write out the numbers that this can give. Which is the first, and which the last?"


def _wrong_number(source: Source, node: ast.Constant) -> Iterator[Suspect]:
    """for rank in range(2, 10):"""
    value: Any = node.value
    parent = source.parent(node)
    if type(value) is not int or isinstance(parent, ast.UnaryOp):
        return
    if called(parent) in BOUNDED:
        others, hint = {value - 1: LIKELY, value + 1: LIKELY}, RANGE
    elif source.field(node) == "slice" or isinstance(parent, ast.Slice) or called(parent) == "pop":
        others, hint = {value + 1: POSSIBLE, 0: VERY_LIKELY}, INDEX
    elif isinstance(parent, ast.Dict | ast.List | ast.Tuple) and value < 10:
        return
    else:
        others = _numbers_mistaken_for(value)
        hint = f"Work this case out on paper. Is {value} the right number here?"
    for other, odds in others.items():
        if other != value:
            yield rewrite(source, node, repr(other), odds, hint)


def _numbers_mistaken_for(value: int) -> dict[int, float]:
    """Return what may have been meant, with its odds. A number of the rules is seldom wrong."""
    if value in (10, 11):
        return {value - 1: REMOTE, value + 1: REMOTE, 10: POSSIBLE, 11: POSSIBLE}
    if value in OF_THE_RULES:
        return {}
    others = {value - 1: POSSIBLE, value + 1: POSSIBLE}
    for right in OF_THE_RULES:
        if abs(right - value) < 4:
            others[right] = VERY_LIKELY
    return others


def _wrong_truth(source: Source, node: ast.Constant) -> Iterator[Suspect]:
    """show_table(dealer, player, hide=False)"""
    if is_literal(node, bool) and source.field(node) != "test":
        hint = f"Follow this `{node.value!r}` to where it is used. What does it make happen there?"
        yield rewrite(source, node, repr(not node.value), FAIR, hint)


def _text_of(source: Source, node: ast.Constant) -> str:
    """Return a string's value, or "" for any other constant and for a part of an f-string."""
    is_whole = not isinstance(source.parent(node), ast.JoinedStr)
    return node.value if isinstance(node.value, str) and is_whole else ""


def _missing_f(source: Source, node: ast.Constant) -> Iterator[Suspect]:
    """return "{self.rank} of {self.suit}" """
    text = _text_of(source, node)
    if re.search(r"{[\w.]+[^{}]*}", text) and last_name(source.parent(node)) != "format":
        hint = "The braces in this string stay as they stand. What makes Python fill them in?"
        yield rewrite(source, node, f"f{text!r}", PLAIN, hint)


def _misspelt_word(source: Source, node: ast.Constant) -> Iterator[Suspect]:
    """if card.rank == "ace":    # where the deck has "Ace" """
    word, known = _text_of(source, node), short_strings(source)
    if not word.strip() or word not in known or called(source.parent(node)) in ("print", "input"):
        return
    hint = f"`{source.text_of(node)}` must match other text of yours, letter for letter. Does it?"
    initials = [other for other in known if word in (other[:1], other[:1].lower())]
    initials += [other for other in known if other == word[0] and other != word]
    for other in near(word, known):
        is_the_odd_one = known[word] <= known[other]
        yield rewrite(source, node, repr(other), VERY_LIKELY if is_the_odd_one else POSSIBLE, hint)
    for other in initials[:MOST_CHOICES] if source.around(node, ast.Compare) else ():
        if other != word and other.isalpha():
            yield rewrite(source, node, repr(other), POSSIBLE, hint)


def _wrong_result_in_words(source: Source, node: ast.Constant) -> Iterator[Suspect]:
    """if player.tally() > 21: print("You win!")"""
    text = _text_of(source, node)
    if " " in text and RESULT_WORDS.search(text):
        hint = "Who has won when this line runs? Is that what its words say?"
        for other in ("You win.", "You lose.", "It is a draw."):
            yield rewrite(source, node, repr(other), REMOTE, hint)


def _card_named_twice(source: Source, node: ast.Constant) -> Iterator[Suspect]:
    """A rank or a suit stands in the place of one that the file names less often.

    self.cards.append(card("Clubs", rank))    # twice, and "Diamonds" never
    """
    word, known = _text_of(source, node), short_strings(source)
    hint = f"Is `{source.text_of(node)}` the card that this line is about?"
    for names in (NAMES.values(), SUITS.values()):
        for case in (str, str.lower, str.upper):
            spelt = [case(name) for name in names]
            for other in spelt if word in spelt else ():
                if known[other] < known[word] - 1:
                    # Of two copies, the later is likelier to be the wrong one.
                    yield rewrite(source, node, repr(other), PLAIN + node.lineno / 1000, hint)


def _wrong_code_word(source: Source, node: ast.Constant) -> Iterator[Suspect]:
    """return "loss"    # in the branch for a tie"""
    job = _job_of(source, node)
    if not job:
        return
    peers = [each for each in inside(source.tree, ast.Constant) if _job_of(source, each) == job]
    others = dict.fromkeys(each.value for each in peers if each.value != node.value)
    hint = f"When this line runs, is `{source.text_of(node)}` the one that fits what has happened?"
    for other in list(others)[:MOST_CHOICES]:
        yield rewrite(source, node, repr(other), FAIR, hint)


def _job_of(source: Source, node: ast.Constant) -> object:
    """Return something equal for the constants that are one function's or variable's choices."""
    if type(node.value) not in (str, int) or len(str(node.value)) > 15:
        return None
    parent = source.parent(node)
    if isinstance(parent, ast.Tuple) and node is parent.elts[0]:
        parent = source.parent(parent)
    if isinstance(parent, ast.Return | ast.IfExp):
        return source.scope(node), type(node.value)
    if isinstance(parent, ast.Subscript):
        return last_name(parent.value), type(node.value)
    if isinstance(parent, ast.Assign) and isinstance(node.value, str):
        return last_name(parent.targets[0]), str
    return None


def _faces_count_on(source: Source, node: ast.List | ast.Tuple | ast.Dict) -> Iterator[Suspect]:
    """{"Jack": 11, "Queen": 12, "King": 13}"""
    items = node.values if isinstance(node, ast.Dict) else node.elts
    for index in range(len(items) - 2):
        three = items[index : index + 3]
        if [getattr(each, "value", None) for each in three] in ([11, 12, 13], [11, 11, 11]):
            hint = "What is a Jack, a Queen or a King worth? What does this make them worth?"
            changes = [(each, "10") for each in three]
            yield Suspect(source.edit(changes, three[0].lineno, hint), VERY_LIKELY)


def _wrong_list_of_cards(source: Source, node: ast.List | ast.Tuple | ast.Set) -> Iterator[Suspect]:
    """if rank in ["J", "Q"]:"""
    words = [str(item.value) for item in node.elts if isinstance(item, ast.Constant)]
    if not words or len(words) < len(node.elts):
        return
    hint = "Count what is listed here. Is each one there, once, and spelt as everywhere else?"
    for case in (str, str.lower, str.upper):
        for listed in WHOLE_LISTS:
            whole = [case(word) for word in listed]
            missing = [word for word in whole if word not in words]
            is_too_long = not missing and len(words) == len(whole) + 1 > len(SUITS) + 1
            if is_too_long or 0 < len(missing) <= (len(whole) + 2) // 4:
                yield rewrite(source, node, repr(_like_those(whole, node)), PLAIN, hint)


def _like_those(words: list[str], node: ast.List | ast.Tuple | ast.Set) -> list[object]:
    """Return some ranks, with their numbers as numbers if the student's list has them so."""
    if any(is_literal(item, int) for item in node.elts):
        return [int(word) if word.isdecimal() else word for word in words]
    return list(words)


def _off_by_one(source: Source, node: ast.BinOp) -> Iterator[Suspect]:
    """for i in range(len(self.cards) - 1):"""
    if getattr(node.right, "value", None) == 1:
        hint = "This is one more or one less than the value itself. Try the first and last item."
        odds = LIKELY if called(node.left) == "len" else POSSIBLE
        yield rewrite(source, node, node.left, odds, hint)


def _one_past_the_end(source: Source, node: ast.Call) -> Iterator[Suspect]:
    """random.randint(0, len(self.cards))"""
    is_an_index = source.field(node) == "slice" or called(source.parent(node)) in ("randint", "pop")
    if called(node) == "len" and is_an_index:
        yield rewrite(source, node, f"{source.text_of(node)} - 1", PLAIN, INDEX)


def _wrong_items(source: Source, node: ast.Subscript) -> Iterator[Suspect]:
    """print(self.cards[-1].cardInfo())    # in showFirst"""
    if isinstance(node.slice, ast.Slice) and is_read(node):
        yield rewrite(source, node, node.value, FAIR, "Which items does this slice leave out?")
    if isinstance(node.slice, ast.UnaryOp):
        hint = "A negative index counts from the end. Which item is this?"
        yield rewrite(source, node.slice, "0", LIKELY, hint)


def _first_letter(source: Source, node: ast.Subscript) -> Iterator[Suspect]:
    """if input("Hit? ")[0] == "h":"""
    if getattr(node.slice, "value", None) != 0 or not is_read(node):
        return
    if "input" in calls_behind(source, node.value):
        hint = "This takes the first letter of the answer. What if the answer has no letters?"
        subscripts = inside(source.scope(node), ast.Subscript)
        alike = [each for each in subscripts if source.text_of(each) == source.text_of(node)]
        changes = [(each.slice, ":1") for each in alike]  # an `elif` would crash in its turn
        yield Suspect(source.edit(changes, node.lineno, hint), VERY_LIKELY)
    else:
        hint = "This takes only the first item or character. Is that all of what you need?"
        yield rewrite(source, node, node.value, REMOTE, hint)


FINDERS: Finders = [
    (ast.Constant, _wrong_number),
    (ast.Constant, _wrong_truth),
    (ast.Constant, _missing_f),
    (ast.Constant, _misspelt_word),
    (ast.Constant, _wrong_result_in_words),
    (ast.Constant, _card_named_twice),
    (ast.Constant, _wrong_code_word),
    (ast.List | ast.Tuple | ast.Dict, _faces_count_on),
    (ast.List | ast.Tuple | ast.Set, _wrong_list_of_cards),
    (ast.BinOp, _off_by_one),
    (ast.Call, _one_past_the_end),
    (ast.Subscript, _wrong_items),
    (ast.Subscript, _first_letter),
]
