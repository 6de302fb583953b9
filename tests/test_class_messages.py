"""What a check of the classes says is true of what it saw."""

import pytest
from helpers import RUBRIC, SOLUTION, check, edited, grade, in_tally, submission

from grader.checks.running import check_classes
from grader.sandbox.handle import Sandbox
from grader.student.program import read_program
from grader.student.runner import Runner
from grader.student.survey import survey
from grader.verdicts import CheckKind

INFO = '        return f"{self.rank} of {self.suit}{SUITS[self.suit]}"\n'
PRINTS = INFO.replace("return ", "print(").replace('"\n', '")\n')
DECK = """
class card:
    def __init__(self, suit, rank): self.suit, self.rank = suit, rank
class deck:
    def __init__(self):
        ranks = [*range(2, 11), "Jack", "Queen", "King", "Ace"]
        self.cards = [card(suit, rank) for suit in SUITS for rank in ranks]
    def draw(self): return self.cards.pop()
SUITS = ["Hearts", "Spades", "Clubs", "Diamonds"]
"""


def told(source, check_id):
    program = read_program(submission(source))
    checks = [check for check in RUBRIC.checks.values() if check.kind == CheckKind.CLASS]
    with Sandbox() as box:
        cases, _ = check_classes(checks, Runner(box, program, survey(box, program)))
    (verdict,) = cases[check_id]
    return verdict and verdict.message


@pytest.mark.parametrize(
    "body, message",
    [
        (PRINTS + '        return ""\n', "cardInfo() prints where it should return a string."),
        (PRINTS + '        return "."\n', "cardInfo() gave '.' for the 3 of Spades, and the same for the 2 of Spades."),
        (PRINTS + INFO, None),
        ("        return self.rank, self.suit\n", "cardInfo() returned ('2', 'Spades'), a tuple. It should return a string."),
    ],
    ids=["returns nothing", "returns a dot", "prints as well", "returns a tuple"],
)  # fmt: skip
def test_card_info_is_judged_by_what_it_returns(body, message):
    assert told(edited(INFO, body), "card.info") == message


def test_a_missing_suit_is_named_only_if_the_deck_names_its_suits():
    assert "It has no 2 of Spades." in told(edited('"Spades", ', "", source=DECK), "deck.cards")
    french = edited(
        '["Hearts", "Spades", "Clubs", "Diamonds"]', '["Pique", "Coeur", "Trefle"]', source=DECK
    )
    assert "It has the 2 in only 3 of the 4 suits." in told(french, "deck.cards")


def test_a_card_that_is_drawn_once_is_not_said_to_be_drawn_twice():
    swapped = "top = self.cards.pop(); return card(top.rank, top.suit)"
    source = edited("return self.cards.pop()", swapped, source=DECK)
    assert "not among those that deck() made" in told(source, "deck.draw")


def test_a_total_that_was_printed_is_not_said_to_be_given():
    source = edited(
        "while total > BLACKJACK and",
        "while False and",
        "        return total\n",
        "        print(total)\n",
        source=SOLUTION,
    )
    assert told(source, "hand.aces") == "tally() printed 22 for Ace, Ace. It should be 12."


def test_an_ace_that_counts_10_is_not_sent_to_the_code_that_lowers_aces():
    source = in_tally("return sum(int(c.rank) if c.rank.isdigit() else 10 for c in self.cards)")
    assert "as a face card does" in check(grade(source), "hand.aces").hint
