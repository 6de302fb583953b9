"""A typo is repaired and charged once, and other names are mapped to their roles."""

import pytest
from helpers import ROOT, SOLUTION, check, edited, faults, grade_all

TYPOS = {
    "colon": ("if yours > theirs:", "if yours > theirs"),
    "bracket": ('    dealer = deal(pack, "Dealer")', '    dealer = deal(pack, "Dealer"'),
    "quote": ('print("Dealer draws a card.")', 'print("Dealer draws a card.)'),
    "curly quotes": ('print("Dealer draws a card.")', "print(“Dealer draws a card.”)"),
    "indent": ("    pack.shuffle()", "     pack.shuffle()"),
    "assignment": ("if yours > theirs:", "if yours = theirs + 1 or yours > theirs:"),
    "import": ("import random", "import randon"),
    "name": ("        player.add(drawn)", "        player.add(drwan)"),
    "counter": ("total += VALUES", "totl += VALUES"),
    "self.": ("        return self.cards.pop()", "        return cards.pop()"),
    "brackets": ("    pack = deck()", "    pack = deck"),
}
NAMES = {
    "classes": ("class deck", "class Pack", "deck()", "Pack()", ": deck", ": Pack"),
    "by behaviour": ("def draw(", "def zap(", ".draw(", ".zap("),
    "a property": ("    def tally(", "    @property\n    def tally(", "tally()", "tally"),
    "swapped": (
        "suit: str, rank: str",
        "rank: str, suit: str",
        "card(suit, rank)",
        "card(rank, suit)",
    ),
    "a list": (
        "self.cards.append(card)",
        "self.cards = self.cards + card",
        "add(pack.draw())",
        "add([pack.draw()])",
        "add(drawn)",
        "add([drawn])",
    ),
    "owner needed": ('owner: str = "Player"', "owner: str"),
}


@pytest.fixture(scope="module")
def results():
    return grade_all({name: edited(*pairs) for name, pairs in (TYPOS | NAMES).items()})


@pytest.mark.parametrize("name", TYPOS)
def test_a_typo_costs_the_deduction_alone_at_its_line(results, name):
    line = SOLUTION[: SOLUTION.index(TYPOS[name][0])].count("\n") + 1
    assert (faults(results[name]), results[name].rows[0].score) == ({"lab.runs": "failed"}, 62)
    assert check(results[name], "lab.runs").findings[0].line == line
    assert not results[name].runs


@pytest.mark.parametrize("name", NAMES)
def test_another_name_or_parameter_costs_the_deduction_alone(results, name):
    assert faults(results[name]) == {"lab.interface": "failed"}


@pytest.mark.parametrize(
    "old, new",
    [
        ("drawn = pack.draw()", "drawn = pack.cards.pop()"),
        ("dealer.add(pack.draw())", "dealer.cards.append(pack.cards.pop())"),
    ],
)
def test_later_cards_may_bypass_draw(old, new):
    assert faults(grade_all({"a": edited(old, new)})["a"]) == {}


def test_a_prompt_that_comes_back_without_its_menu_is_no_end_of_the_round():
    source = (ROOT / "tests/corpus/correct/bare-except-around-menu.py").read_text("utf-8")
    source = edited(
        'int(input("Enter your choice: "))', 'input("Enter your choice: ")', source=source
    )
    found = faults(grade_all({"a": source})["a"])
    assert {c for c, status in found.items() if status == "failed"} <= {"game.moves", "lab.runs"}
    assert found["game.moves"] == "failed"


def test_a_dead_answer_fails_its_check_and_holds_up_no_other():
    source = edited(
        'ask("[H]it [S]tand: ", ["hit", "stand"]) == "stand"',
        'input("[H]it [S]tand: ") == "s" or "S"',
    )
    assert faults(grade_all({"a": source})["a"]) == {"game.moves": "failed"}
