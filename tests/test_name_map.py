"""The name map and its adapters, on the solution with a few edits and with no grading."""

import json

import pytest
from helpers import SOLUTION, edited

from grader.sandbox.adapters import LabCalls
from grader.sandbox.child.caller import Caller, lists_in
from grader.source.files import read_source
from grader.source.names import read_names

CLASSES = """
import random
SUITS = ["Spades", "Hearts", "Clubs", "Diamonds"]
class card:
    def __init__(self, suit, rank):
        self.suit, self.rank = suit, rank
    def cardInfo(self):
        return str(self.rank) + " of " + self.suit
class deck:
    def __init__(self):
        self.cards = [card(suit, rank) for suit in SUITS for rank in range(1, 14)]
    def shuffle(self):
        random.shuffle(self.cards)
    def draw(self):
        return self.cards.pop()
class hand:
    def __init__(self, owner="Player"):
        self.owner, self.cards = owner, []
    def add(self, card):
        self.cards.append(card)
    def showFirst(self):
        print(self.cards[0].cardInfo())
    def cardList(self):
        for each in self.cards:
            print(each.cardInfo())
    def showHand(self):
        print(self.owner, self.tally())
    def tally(self):
        return sum(each.rank for each in self.cards)
"""
ADD = "def add(self, card):\n        self.cards.append(card)"
TALLY = "    def tally(self):\n        return sum(each.rank for each in self.cards)"
SHOW_FIRST = "    def showFirst(self):\n        print(self.cards[0].cardInfo())\n"
# What the student is told, and the edits that make the classes so.
SHAPES = {
    "the class `Shoe`; the lab calls it `deck`": ("class deck", "class Shoe"),
    "the class `Thing`; the lab calls it `card`": ("class card", "class Thing", "[card(", "[Thing("),
    "`show_hand`; the lab calls it `showHand`": ("showHand", "show_hand"),
    "`a`; the lab calls it `cardInfo`": ("cardInfo", "a"),
    "`b`; the lab calls it `shuffle`": ("def shuffle", "def b"),
    "`c`; the lab calls it `draw`": ("def draw", "def c"),
    "`d`; the lab calls it `add`": ("def add", "def d"),
    "`e`; the lab calls it `showFirst`": ("showFirst", "e"),
    "`f`; the lab calls it `cardList`": ("cardList", "f"),
    "`g`; the lab calls it `showHand`": ("showHand", "g"),
    "`h`; the lab calls it `tally`": ("tally", "h"),
    "`card` takes `rank, suit`": ("self, suit, rank", "self, rank, suit", "card(suit, rank)", "card(rank, suit)"),
    "`add` takes a deck": (ADD, "def add(self, source):\n        self.cards.append(source.draw())"),
    "`add` takes a list": (ADD, "def add(self, new):\n        self.cards.extend(new)"),
    "`draw` takes `n`": ("def draw(self)", "def draw(self, n)", ".pop()", ".pop(-n)"),
    "`draw` takes `to`": ("def draw(self)", "def draw(self, to)", "return self.cards.pop()", "to.add(self.cards.pop())"),
    "`deck` takes `suits`": ("__init__(self):", "__init__(self, suits):", "in SUITS", "in suits", "class hand", "def main():\n    deck(list(SUITS))\nclass hand"),
    "`hand` must be given its owner": ('owner="Player"', "owner"),
    "`tally` takes `cards`": (TALLY, "    def tally(self, cards):\n        return sum(c.rank for c in cards)", "self.tally()", "self.tally(self.cards)"),
    "`tally` is a property": ("    def tally", "    @property\n    def tally", "tally()", "tally"),
    "`tally` is outside the class": (TALLY, "def tally(held):\n    return sum(c.rank for c in held.cards)", "self.tally()", "tally(self)"),
    "empty until `build` runs": ("__init__(self):", "__init__(self):\n        self.cards = []\n    def build(self):"),
    "keeps its total in `value`": (TALLY, "    value = 0", ADD, ADD + "\n        self.value += card.rank", "tally()", "value"),
    "has the switch `hide`": (SHOW_FIRST, "", "showHand(self):", "showHand(self, hide=False):\n        if hide:\n            return print(self.cards[0].cardInfo())"),
}  # fmt: skip


def names_of(text):
    return read_names([read_source("a.py", text.encode())])


def caller_of(text, names):
    """What the sandbox would make of the classes, with the map sent as it would be."""
    caller = Caller(LabCalls.from_wire(json.loads(json.dumps(names.calls.to_wire()))))
    variables = {}
    exec(text, variables)
    for part in ("card", "deck", "hand"):
        caller.classes[part], caller.homes[part] = variables[names.calls.names[part]], variables
    return caller


@pytest.mark.parametrize("text", [SOLUTION, CLASSES, CLASSES.replace("class hand", "class Hand")])
def test_the_labs_names_need_no_adapter(text):
    names = names_of(text)
    assert (names.differences, names.calls.adapters, len(names.parts)) == ((), {}, 14)


@pytest.mark.parametrize("told", SHAPES)
def test_a_difference_is_told_and_the_labs_calls_still_work(told, capsys):
    text = edited(*SHAPES[told], source=CLASSES)
    names = names_of(text)
    assert any(told in finding.text for _, finding in names.differences), names.differences
    caller = caller_of(text, names)
    pack, player = caller.new("deck"), caller.new("hand", "North")
    assert caller.call("card.cardInfo", caller.call("deck.draw", pack)) == "13 of Diamonds"
    caller.call("deck.shuffle", pack)
    assert [len(cards) for _, cards in lists_in(pack)] == [51]
    for rank in (7, 9):
        caller.call("hand.add", player, caller.new("card", "Clubs", rank))
    assert caller.call("hand.tally", player) == 16
    for method in ("showFirst", "cardList", "showHand"):
        caller.call(f"hand.{method}", player)
    assert capsys.readouterr().out == "7 of Clubs\n7 of Clubs\n9 of Clubs\nNorth 16\n"


def test_a_stub_has_its_role_but_is_not_written():
    names = names_of(edited("return self.cards.pop()", "pass", source=CLASSES))
    assert names.has("deck.draw") and not names.is_written("deck.draw")


def test_a_forgotten_self_is_no_choice_of_parameters():
    assert not names_of(edited("add(self, card)", "add(card)", source=CLASSES)).differences


def test_a_line_is_in_the_role_of_its_method():
    line = CLASSES.split("\n").index("        return self.cards.pop()") + 1
    names = names_of(CLASSES)
    assert [names.role_at("a.py", line), names.role_at("b.py", line)] == ["deck.draw", ""]


def test_a_hand_may_take_no_owner():
    assert names_of(CLASSES).takes_an_owner
    assert not names_of(edited(', owner="Player"', "", source=CLASSES)).takes_an_owner
