"""A game may deal, ask and go on in an order of its own. One that is wrong is told of that alone."""

import pytest
from helpers import PLAIN, check, edited, faults, grade_all

NEW = '    pack = deck()\n    pack.shuffle()\n    player = hand("Player")\n    dealer = hand("Dealer")\n'
DEAL = "    for _ in range(2):\n        player.add(pack.draw())\n        dealer.add(pack.draw())\n"
SHOW = "    dealer.showFirst()\n"
TURN = "    player.showHand()\n    player_turn(pack, player)\n"
ASK = '        choice = input("Hit or stand? (h/s) ").lower()\n'
HIT = "            player.add(pack.draw())\n            player.showHand()\n"
STAND = '        elif choice == "s":\n'
RETRY = '            print("Please type h or s.")\n'
IN_FRENCH = (
    *("Hit or stand? (h/s)", "Tirer ou rester ? (t/r)"),
    *('choice == "h"', 'choice == "t"', 'choice == "s"', 'choice == "r"'),
)


def confirming(when, question="Are you sure? (y/n) ", yes="y"):
    return (
        ASK,
        f'{ASK}        if {when} and input("{question}") != "{yes}":\n            continue\n',
    )


SOUND = {
    "a hit is confirmed": confirming('choice == "h"'),
    "a stand is confirmed": confirming('choice == "s"'),
    "a risky hit is confirmed": confirming('choice == "h" and player.tally() > 16'),
    "a very risky hit is confirmed": confirming('choice == "h" and player.tally() > 18'),
    "both moves are confirmed in French": (
        *confirming('choice in ("t", "r")', "Vraiment ? (o/n) ", "o"),
        *IN_FRENCH,
    ),
    "a hit waits for a key": (HIT, '            key = input("Press enter for the card")\n' + HIT),
    "hit and stand are two questions": (
        ASK,
        '        choice = "h" if input("Do you want to hit? (y/n) ") == "y" else ""\n'
        '        if not choice and input("Do you want to stand? (y/n) ") == "y":\n'
        '            choice = "s"\n',
    ),
    "the keys follow both words": ("Hit or stand? (h/s)", "Hit or Stay (H or S)!"),
    "three cards are burnt": (DEAL, "    for _ in range(3):\n        pack.draw()\n" + DEAL),
    "one line deals and hits": (
        DEAL + SHOW + TURN,
        "    while True:\n        player.add(pack.draw())\n"
        "        if len(dealer.cards) < 2:\n            dealer.add(pack.draw())\n"
        "        if len(player.cards) < 2:\n            continue\n"
        "        dealer.showFirst()\n        player.showHand()\n"
        '        if player.tally() >= 21 or input("Hit or stand? (h/s) ") != "h":\n'
        "            break\n",
    ),
    "the next round is dealt before the question": (
        *(NEW + DEAL, "    pack, player, dealer = TABLE.pop()\n"),
        "def play_round():",
        f"def deal():\n{NEW}{DEAL}    return pack, player, dealer\nTABLE = [deal()]\ndef play_round():",
        *("        again = input", "        TABLE.append(deal())\n        again = input"),
    ),
    "funds are asked for in French, and can run out": (
        "def main():\n",
        "def number(question):\n    text = input(question)\n"
        "    return int(text) if text.isdecimal() else 1\n"
        'def main():\n    cash = number("Combien avez-vous ? ")\n',
        "        result = play_round()\n",
        '        bet = number("Mise ? ")\n        while bet > cash:\n'
        '            bet = number("Trop. Mise ? ")\n        result = play_round()\n'
        '        cash += {"win": bet, "loss": -bet, "draw": 0}[result]\n',
        *(
            "        again = input",
            "        if cash <= 0:\n            break\n        again = input",
        ),
    ),
}
# Edits, the checks that each must fail, and words of the first one's message.
WRONG = {
    "the player is dealt nothing": (
        (DEAL, "    dealer.add(pack.draw())\n" * 2),
        "game.deal",
        "The player starts with 0 cards",
    ),
    "nobody is dealt anything": (
        (DEAL + SHOW, "", *IN_FRENCH),
        "game.deal game.hidden_card",
        "The player starts with 0 cards",
    ),
    "the dealer is dealt one card": (
        (DEAL, "    player.add(pack.draw())\n" * 2 + "    dealer.add(pack.draw())\n"),
        "game.deal",
        "The dealer starts with one card",
    ),
    "a hit gives two cards": (
        (HIT, "            player.add(pack.draw())\n" + HIT),
        "game.moves",
        "the player got 2 cards",
    ),
    "the answer to a retry is not returned": (
        (
            *(ASK, "        choice = ask()\n", STAND + "            break\n", ""),
            *(RETRY, "            break\n", "def player_turn("),
            "def ask():\n" + ASK[4:] + '    if choice in ("h", "s"):\n        return choice\n'
            "    ask()\ndef player_turn(",
        ),
        "game.stray_answers",
        "asks again, but then 'h' does not give the player a new card",
    ),
}
# The grader cannot follow these, and must not guess.
UNSURE = {
    "a card is drawn before each question": (
        *(ASK, "        extra = pack.draw()\n" + ASK),
        *(HIT, HIT.replace("pack.draw()", "extra")),
    ),
    "a bot is always dealt in": (
        DEAL,
        '    bot = hand("Bot")\n    for seat in (player, bot, dealer) * 2:\n'
        "        seat.add(pack.draw())\n",
    ),
    "a bot is dealt its cards in one go": (
        DEAL,
        '    bot = hand("Bot")\n    for seat in (player, player, bot, bot, dealer, dealer):\n'
        "        seat.add(pack.draw())\n",
    ),
    "a bot is dealt first": (
        DEAL,
        '    bot = hand("Bot")\n    for seat in (bot, bot, player, player, dealer, dealer):\n'
        "        seat.add(pack.draw())\n",
    ),
    "a hit empties the hand": (HIT, "            player.cards = []\n" + HIT),
    "one menu deals and takes the moves": (
        *(NEW, '    while menu() != "1":\n        pass\n' + NEW),
        *(ASK, '        choice = {"2": "h", "3": "s"}.get(menu())\n'),
        "def player_turn(",
        'def menu():\n    return input("1) Deal  2) Hit  3) Stand: ")\ndef player_turn(',
    ),
}


@pytest.fixture(scope="module")
def results():
    edits = SOUND | UNSURE | {name: each[0] for name, each in WRONG.items()}
    return grade_all({name: edited(*each, source=PLAIN) for name, each in edits.items()})


@pytest.mark.parametrize("name", SOUND)
def test_a_correct_game_loses_nothing(results, name):
    assert faults(results[name]) == {}


@pytest.mark.parametrize("name", WRONG)
def test_a_wrong_one_fails_its_own_checks_alone(results, name):
    _, checks, words = WRONG[name]
    assert faults(results[name]) == dict.fromkeys(checks.split(), "failed")
    assert words in check(results[name], checks.split()[0]).message


@pytest.mark.parametrize("name", UNSURE)
def test_a_game_that_cannot_be_followed_fails_nothing(results, name):
    assert "failed" not in faults(results[name]).values()
