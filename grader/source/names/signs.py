"""The signs by which a method with another name suggests its role.

Each test reads a method's body as `ast.unparse` spells it, so strings have single quotes.
"""

import re
from collections.abc import Callable
from typing import NamedTuple


class Signs(NamedTuple):
    """What the name of a role's method tends to hold, and what its code does."""

    words: str  # a pattern
    does: Callable[[str], bool]

    def is_named_so(self, name: str) -> bool:
        """Tell whether a name holds one of the words."""
        return _has(self.words, name.lower())


def _has(pattern: str, code: str) -> bool:
    return re.search(pattern, code, re.DOTALL) is not None


def _shows_text(code: str) -> bool:
    return _has(r"print\(|return.*(?:['\"]|str\(|\(\)| \+ self)", code)


def _loops(code: str) -> bool:
    return _has(r"\bfor\b|\bwhile\b|\bsum\(|join\(", code)


def _names_a_card(code: str) -> bool:
    """return self.rank + " of " + self.suit"""
    return _shows_text(code) and len(set(re.findall(r"self\.(\w+)", code))) > 1


def _shuffles(code: str) -> bool:
    """random.shuffle(self.cards)"""
    draws_or_builds = _has(r"return self\.|\.pop\(\)|for \w+ in .*for \w+ in ", code)
    return _has(r"(?:shuffle|sample|rand\w+)\(", code) and not draws_or_builds


def _draws(code: str) -> bool:
    """return self.cards.pop()"""
    removes = _has(r"\.pop\w*\(|\.remove\(|\bdel ", code)
    picks = _has(r"return self\.\w+\[|return.*choice\(|= self\.\w+\[.*return", code)
    shuffles_by_hand = _has(r"for \w+ in .*rand", code)
    return (removes or picks) and not shuffles_by_hand


def _tallies(code: str) -> bool:
    """It adds up the cards, or returns a total that is kept.

    for card in self.cards:
        total += card.value
    """
    if re.match(r"return self\.(?:total|val|score|points|sum)\w*$", code):
        return True
    adds = _has(r"\+=|sum\(|(\w+) = \1 \+ ", code)
    adds_card_values = _has(r" \+ ", code) and _has(r"\b(?:10|11|21)\b", code)
    tells_true_or_false = _has(r"return [^\n]*[<>=]=|return True", code)
    does_another_job = _has(r"input\(|\.append\(\w+\)\n?$|= ''", code)
    is_a_sum = _loops(code) and (adds or adds_card_values)
    return is_a_sum and not tells_true_or_false and not does_another_job


def _adds(code: str) -> bool:
    """self.cards.append(card)"""
    keeps = _has(r"self\.\w+(?:\.(?:append|extend|insert)\(| \+= \[| = self\.\w+ \+ \[)", code)
    plays_a_turn = _has(r"input\([^\n]*(?i:hit|sta|another)", code)
    return keeps and not plays_a_turn


def _shows_the_hand(code: str) -> bool:
    """print(self.owner, self.cardList(), self.tally())"""
    if _has(r"print\([^\n]*self\.(?:owner|name)", code) and _has(r"\bfor\b", code):
        return True
    has_the_total = _has(r"\.tally\b|self\.(?:total|val|score)", code)
    asks_or_compares = _has(r"input\(|return [^\n'\"]*[<>=]", code)
    return _shows_text(code) and has_the_total and not asks_or_compares


def _shows_one_card(code: str) -> bool:
    """print(self.cards[0].cardInfo())"""
    picks_one = _has(r"\[-?[01]\]", code)
    return _shows_text(code) and picks_one and not _loops(code) and "==" not in code


def _lists_the_cards(code: str) -> bool:
    """It goes through the cards, and prints them or joins their names."""
    makes_text = _has(r"print\(|join\(|= ''", code)
    return makes_text and _has(r"\bfor\b|join\(", code) and "input(" not in code


CLASS_WORDS = {"deck": "deck|pack|shoe|pile|stack", "hand": "hand|player", "card": "card$"}
# Within a class, roles take their methods in this order.
SIGNS = {
    "card": {"cardInfo": Signs("info|str|name|show|display|desc|label|text|print", _names_a_card)},
    "deck": {
        "draw": Signs("draw|deal|take|pop|pick|pull|next|top|get|give|hit", _draws),
        "shuffle": Signs("shuf|mix|scramble|random", _shuffles),
    },
    "hand": {
        "add": Signs("add|take|hit|receive|get|give|append|draw|deal|put", _adds),
        "tally": Signs("total|val|score|points|sum|count|worth|calc", _tallies),
        "showHand": Signs("show|display|print|str|hand|reveal", _shows_the_hand),
        "showFirst": Signs("first|one|up|top|hid|part|peek|some", _shows_one_card),
        "cardList": Signs("list|cards|all|names|show|print", _lists_the_cards),
    },
}
