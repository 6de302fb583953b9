"""Games that keep their cards in lists or totals of their own are judged by the same rules."""

import pytest
from helpers import edited, grade_all

GAME = """
import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
PACK = [(suit, value) for suit in SUITS for value in [*range(1, 11), 10, 10, 10]]

def pick():
    return random.choice(PACK)

def total(cards):
    low = sum(1 if value == 11 else value for _, value in cards)
    return low + 10 if low < 12 and any(value in (1, 11) for _, value in cards) else low

def winner(mine, theirs):
    ours, others = ((total(cards), total(cards) == 21 and len(cards) == 2) for cards in (mine, theirs))
    if total(mine) > 21 or (total(theirs) <= 21 and others > ours):
        return -1
    return 0 if ours == others else 1

def play():
    mine = [pick(), pick()]
    theirs = [pick(), pick()]
    print("You hold", mine, "and the dealer shows", theirs[0])
    while total(mine) < 21 and input("Hit or stand? (h/s) ") == "h":
        mine.append(pick())
        print("You hold", mine)
    while total(mine) <= 21 and total(theirs) < 17:
        theirs.append(pick())
    print("The dealer has", theirs, total(theirs), "and you have", total(mine))
    return winner(mine, theirs)

def main():
    money = 500
    while True:
        result = play()
        money += 5 * result
        print({1: "You win!", 0: "It's a draw.", -1: "You lose."}[result])
        print("Money:", money)
        if input("Play again? (y/n) ") == "n":
            break

main()
"""
IN_SPANISH = (
    '{1: "You win!", 0: "It\'s a draw.", -1: "You lose."}',
    '{1: "Ganaste", 0: "Empate", -1: "Perdiste"}',
)
LAST_CARD_MOVED_BY_ITSELF = (  # which looks like a card of the deal
    "    return random.choice(PACK)\n",
    "    return PILE.pop(0)\nPILE = []\ndef shuffle():\n    rest = PACK[:]\n    PILE.clear()\n"
    "    while len(rest) > 1:\n        PILE.append(rest.pop(random.randint(1, len(rest) - 1)))\n"
    "    PILE.append(rest.pop(0))\n",
    *("def play():\n", "def play():\n    shuffle()\n"),
)
CHASES = ("total(theirs) < 17", "total(theirs) < total(mine)")
ACE_IS_1 = ("return low + 10 if", "return low if")
# Edits of that game, and the checks that each must fail. None has a score.
EDITS = {
    "as it is": (("def pick():", "def pick():  # any card"), ""),
    "it shuffles by moving cards from one list to another": (
        (
            "    return random.choice(PACK)\n",
            "    return PILE.pop()\nPILE = []\ndef shuffle():\n    rest = PACK[:]\n    PILE.clear()\n"
            "    while rest:\n        PILE.append(rest.pop(random.randrange(len(rest))))\n",
            "def play():\n",
            "def play():\n    shuffle()\n",
        ),
        "",
    ),
    "its own shuffle never moves the first card": (
        (
            "    return random.choice(PACK)\n",
            "    return PILE.pop()\nPILE = []\ndef shuffle():\n    rest = PACK[:]\n    PILE.clear()\n"
            "    for left in range(51, 0, -1):\n        place = random.randint(1, left)\n"
            "        PILE.append(rest.pop(place))\n",
            "def play():\n",
            "def play():\n    shuffle()\n",
        ),
        "",
    ),
    "a card's place comes from random()": (
        (
            "    return random.choice(PACK)\n",
            "    return RANKS[int(random.random() * 13)]\nRANKS = PACK[:13]\nrandom.shuffle(RANKS)\n",
        ),
        "",
    ),
    "the wrong answer at the start skips to the dealer's turn": (
        (
            "\nmain()\n",
            '\nif input("Play (y) for yes (n) for no ") == "y":\n    main()\n'
            "else:\n    print([pick(), pick()])\n",
        ),
        "",
    ),
    "each draw of the dealer throws a card away": (
        ("        theirs.append(pick())\n", "        theirs.append([pick(), pick()][0])\n"),
        "",
    ),
    "the dealer's later cards are kept apart": (
        (
            "    while total(mine) <= 21 and total(theirs) < 17:\n        theirs.append(pick())\n",
            "    more = []\n    while total(mine) <= 21 and total(theirs + more) < 17:\n"
            "        more.append(pick())\n",
            "theirs, total(theirs), ",
            "theirs, more, total(theirs + more), ",
            "return winner(mine, theirs)",
            "return winner(mine, theirs + more)",
        ),
        "",
    ),
    "an ace is asked about, and rewritten": (
        (
            "        mine.append(pick())\n",
            "        new = pick()\n        if new[1] == 1:\n"
            "            new = (new[0], 11 if input('Ace: 1 or 11? ') == '11' else 1)\n"
            "        mine.append(new)\n",
        ),
        "",
    ),
    "the player is dealt one card": (
        (
            "    mine = [pick(), pick()]\n    theirs = [pick(), pick()]\n",
            "    mine = [pick()]\n",
            ', "and the dealer shows", theirs[0])',
            ")",
            "    while total(mine) <= 21 and",
            "    theirs = [pick(), pick()]\n    while total(mine) <= 21 and",
        ),
        "game.deal game.hidden_card",
    ),
    "the dealer's wrong draws are never shown": (
        ("< 17", "< 15", '"The dealer has", theirs, total(theirs), "and you have"', '"You have"'),
        "game.dealer_draws game.hidden_card",
    ),
    "a hit is added to a total, and to no list": (
        (
            "    while total(mine) < 21 and input(",
            "    mine = tuple(mine)\n    while total(mine) < 21 and input(",
            '        mine.append(pick())\n        print("You hold", mine)',
            '        mine += (pick(),)\n        print("You hold", mine, total(mine))',
        ),
        "",
    ),
    "only a capital Y makes the hand new": (
        (
            "    mine = [pick(), pick()]\n",
            "    mine = KEPT\n    mine += [pick(), pick()]\n",
            "def play():",
            "KEPT = []\ndef play():",
            "        result = play()\n",
            '        input("Your name? ").strip()\n        result = play()\n',
            '        if input("Play again? (y/n) ") == "n":\n',
            '        again = input("Play again? (Y/N) ")\n        if again == "Y":\n'
            '            KEPT.clear()\n        elif again == "N":\n',
        ),
        "",
    ),
    "two aces are 22, and no stand ends that round": (
        (
            "    while total(mine) <= 21 and",
            "    while [value for _, value in mine] == [1, 1]:\n        ask()\n"
            "    while total(mine) <= 21 and",
            'input("Hit or stand? (h/s) ")',
            "ask()",
            "def play():",
            'def ask():\n    return input("Hit or stand? (h/s) ")\n\ndef play():',
        ),
        "hand.aces",
    ),
    "the pack has no eights": (("[*range(1, 11), 10,", "[*range(1, 8), 9, 10, 10,"), ""),
    "only the money says who won": (IN_SPANISH, ""),
    "only the money says that a tie loses": (
        (*IN_SPANISH, "return 0 if ours", "return -1 if ours"),
        "game.push",
    ),
    "a low ace is not taken for the rule on a soft 17": (ACE_IS_1, "hand.aces"),
    "a chasing dealer's claim is heard, though aces count low": (
        (*CHASES, *ACE_IS_1),
        "game.dealer_draws hand.aces",
    ),
    "a dealer who tosses a coin counts rightly": (
        ("total(theirs) < 17", "total(theirs) < 17 and random.random() < 0.6"),
        "game.dealer_draws",
    ),
    "a bust is not announced, and runs into the next round": (
        (
            "        result = play()\n",
            "        print('A new hand, with', money)\n        result = play()\n"
            "        if result is None:\n            continue\n",
            "    while total(mine) <= 21 and",
            "    if total(mine) > 21:\n        return None\n    while total(mine) <= 21 and",
        ),
        "game.player_bust game.replay",
    ),
}


IN_VARIABLES = """
import random
def pick():
    return random.randint(2, 10)
up, down, first, second = pick(), pick(), pick(), pick()
print("The dealer shows", up, "and you hold", first, "and", second)
hits = []
while input("Hit or stand? (h/s) ") == "h":
    hits.append(pick())
    print("You draw", hits[-1])
mine, theirs = first + second + sum(hits), up + down
while theirs < 16:
    theirs += pick()
print("You have", mine, "and the dealer has", theirs)
if mine > 21 or mine < theirs <= 21:
    print("You lose.")
else:
    print("It's a draw." if mine == theirs else "You win!")
"""


def statuses(result):
    """The checks of the game that did not pass, and those of a class that the game failed."""
    return {
        check.id: check.status
        for check in result.checks
        if check.status != "passed"
        and (check.kind == "game" or (check.evidence and check.evidence.deals))
        and check.id != "game.score"
    }


@pytest.fixture(scope="module")
def results():
    sources = {name: edited(*edits, source=GAME) for name, (edits, _) in EDITS.items()}
    sources["no witness"] = edited(*IN_SPANISH, '        print("Money:", money)\n', "", source=GAME)
    sources["stake"] = edited("It's a draw.", "Level, you won 5 chips.", source=GAME)
    sources["lost"] = edited(*LAST_CARD_MOVED_BY_ITSELF, source=GAME)
    sources["endless"] = edited("total(theirs) < 17", "total(theirs) > 17", source=GAME)
    return grade_all(sources | {"variables": IN_VARIABLES})


@pytest.mark.parametrize("name", EDITS)
def test_an_edit_fails_its_own_checks_alone(results, name):
    assert statuses(results[name]) == dict.fromkeys(EDITS[name][1].split(), "failed")


def test_results_with_no_score_no_money_and_no_known_word_go_to_review(results):
    assert set(statuses(results["no witness"]).values()) == {"review"}


def test_a_dealer_who_never_stops_is_not_taken_for_a_shuffle_or_for_a_wrong_ace(results):
    failed = {id for id, status in statuses(results["endless"]).items() if status == "failed"}
    assert failed == {"game.dealer_draws", "game.dealer_stands", "lab.runs"}


def test_a_game_whose_hands_are_mistaken_fails_nothing(results):
    assert "failed" not in statuses(results["lost"]).values()


def test_an_amount_that_is_won_on_a_tie_fails_nothing(results):
    assert "failed" not in statuses(results["stake"]).values()


def test_a_game_with_a_variable_for_each_card_and_no_total_until_the_end_is_judged(results):
    found = statuses(results["variables"])
    assert found["game.dealer_draws"] == "failed"
    assert not found.keys() & {"game.dealer_stands", "game.higher_total", "game.push", "game.moves"}
