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
GIVES_UP = (  # on any answer that is neither move
    *(RETRY, "            return True\n", "    player_turn(pack, player)\n"),
    '    if player_turn(pack, player):\n        print("You lose.")\n        return "loss"\n',
)
IN_FRENCH = (
    *("Hit or stand? (h/s)", "Tirer ou rester ? (t/r)"),
    *('choice == "h"', 'choice == "t"', 'choice == "s"', 'choice == "r"'),
)


def confirming(when, question="Are you sure? (y/n) ", yes="y"):
    return (
        ASK,
        f'{ASK}        if {when} and input("{question}") != "{yes}":\n            continue\n',
    )


def offering(question, yes, when="player.tally() in (9, 10, 11)", card=True):
    taken = "player.add(pack.draw())" if card else 'print("You lose.")\n        return "loss"'
    return (
        "    player_turn(pack, player)\n",
        f'    if {when} and input("{question}") == "{yes}":\n        {taken}\n'
        "    else:\n        player_turn(pack, player)\n",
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
    "a stand on a low total is confirmed": confirming('choice == "s" and player.tally() < 12'),
    "a rare confirmation speaks of a card": confirming(
        'choice == "s" and player.tally() < 12', "Another card is safe. Sure? (y/n) "
    ),
    "doubling is sometimes offered": offering("Double down (one card, then stand)? (y/n) ", "y"),
    "doubling is sometimes offered in French": offering("Doubler ? (o/n) ", "o"),
    "giving up is sometimes offered in plain words": offering(
        "Throw it in? (y/n) ", "y", card=False
    ),
    "doubling is always offered in French": offering("Doubler ? (o/n) ", "o", "True"),
    "the first card goes to each side in turn": (
        *("def play_round():", "TURNS = []\ndef play_round():"),
        DEAL,
        "    TURNS.append(1)\n"
        "    for seat in ([player, dealer] if len(TURNS) % 2 else [dealer, player]) * 2:\n"
        "        seat.add(pack.draw())\n",
    ),
    "the first card goes to either side by chance": (
        DEAL,
        "    for seat in random.sample([player, dealer], 2) * 2:\n        seat.add(pack.draw())\n",
    ),
    "the next card is shown after the result": (
        "    return decide(player, dealer)",
        "    result = decide(player, dealer)\n"
        '    print("Next was", pack.draw().cardInfo())\n    return result',
    ),
    "spare hands work out the odds": (
        ASK,
        "        for rank in RANKS:\n            trial = hand()\n"
        '            for each in [*player.cards, card("Clubs", rank)]:\n'
        "                trial.add(each)\n" + ASK,
    ),
    "hands keep copies of their cards": (
        "self.cards.append(card)",
        "self.cards.append(type(card)(card.suit, card.rank))",
    ),
    "a refusal names the limits of a bet": (
        "        result = play_round()\n",
        '        while input("Stake? ") not in map(str, range(200, 501)):\n'
        '            print("From 200 to 500.")\n        result = play_round()\n',
    ),
    "a stray answer is taken for a stand, after a pause": (
        RETRY,
        '            input("That was not h or s, so you stand. Press Enter.")\n            break\n',
    ),
    "a pause comes between the dealer's hand and the result": (
        "    return decide(player, dealer)",
        '    key = input("Press enter to step")\n    return decide(player, dealer)',
    ),
    "a pause names the answers, and the question comes back": (
        RETRY,
        '            input("Oops! Press Enter, then type h or s.")\n',
    ),
    "a card is burnt before each hit": (HIT, "            pack.draw()\n" + HIT),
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
    "a bet is made of chips, until a letter ends it": (
        "        result = play_round()\n",
        '        chips = ["5", "10", "20", "25", "50", "100", "500", "n"]\n'
        "        while input(\"Add a chip, or 'n' to deal: \") != chips[-1]:\n"
        "            pass\n        result = play_round()\n",
    ),
    "quitting after a loss is confirmed": (
        '        if again == "n":',
        '        if again == "n" and (not losses or input("On a loss? (y/n) ") == "y"):',
    ),
    "five cards win for the dealer": (
        *("while dealer.tally() < 17:", "while dealer.tally() < 17 and len(dealer.cards) < 5:"),
        "    if mine > theirs:",
        '    if len(dealer.cards) == 5:\n        print("Dealer wins.")\n        return "loss"\n'
        "    if mine > theirs:",
    ),
    "only a capital S stands, and any other answer gives the round up": (
        *(ASK, '        choice = input("[H]it or [S]tand? ")\n'),
        *('choice == "h"', 'choice == "H"', 'choice == "s"', 'choice == "S"'),
        *GIVES_UP,
    ),
    "a capital S is yes, and a small one gives the round up": (
        *(ASK, '        choice = input("Mais uma carta? S/N ")\n'),
        *('choice == "h"', 'choice == "S"', 'choice == "s"', 'choice == "N"'),
        *GIVES_UP,
    ),
    "the usual owner is named in French": ('owner="Player"', 'owner="Joueur"'),
}
# Edits, the checks that each must fail, and words of the first one's message.
WRONG = {
    "shuffle returns a copy, which a game with a bug then uses": (
        (
            *("random.shuffle(self.cards)", "return random.sample(self.cards, 52)"),
            *("    pack.shuffle()\n", "    pack.cards = pack.shuffle()\n"),
            *("dealer.tally() < 17", "dealer.tally() < 18"),
        ),
        "game.dealer_stands deck.shuffle",
        "still drew a card",
    ),
    "the usual owner is the dealer": (
        ('owner="Player"', 'owner="Dealer"'),
        "hand.show_hand",
        "given no owner",
    ),
    "after a bust, quitting only leaves an inner loop": (
        (
            '        if again == "n":\n',
            '        while again == "n" and BUST:\n            BUST.clear()\n'
            '            again = input("Play again? (y/n) ")\n        if again == "n":\n',
            *('        print("You bust!', '        BUST.append(1)\n        print("You bust!'),
            *("def decide(", "BUST = []\ndef decide("),
        ),
        "game.replay",
        "After a bust, the answer for quitting does not end the game",
    ),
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
    "the answer to a retry is not stored": (
        (
            '        if again == "n":',
            '        if again not in ("y", "n"):\n            input("Please type y or n: ")\n'
            '        if again == "n":',
        ),
        "game.stray_answers",
        "asks again, but does not look at the new answer",
    ),
    "the answer to a retry goes to another name": (
        (
            *IN_FRENCH,
            '        if choice == "t":',
            '        if choice not in ("t", "r"):\n            choix = input("Encore (t/r) ")\n'
            '        if choice == "t":',
            *(RETRY, "            break\n"),
        ),
        "game.stray_answers",
        "asks again, but then 't' does not give the player a new card",
    ),
    "only one stray answer is caught": (
        (
            ASK,
            '        try:\n            number = int(input("1) Hit  2) Stand: "))\n'
            '        except ValueError:\n            number = int(input("A number, please: "))\n'
            '        choice = {1: "h", 2: "s"}.get(number)\n',
        ),
        "game.stray_answers",
        "After the answer 'x' twice in a row, your game crashed",
    ),
    "an ace shows the card under it": (
        (SHOW, SHOW + '    if dealer.cards[0].rank == "Ace":\n        dealer.cardList()\n'),
        "game.hidden_card",
        "It differs between the hands Ace, 9 and Ace, 8",
    ),
    "the card that busts is not shown": (
        (
            *(HIT, "            player.add(pack.draw())\n"),
            *(ASK, "        player.showHand()\n" + ASK),
        ),
        "game.moves",
        "sees neither that card nor the total",
    ),
    "the answer about going on is not stored": (
        ('again = input("Play again? (y/n) ").lower()', 'again = ""; input("Play again? (y/n) ")'),
        "game.replay",
        "no answer lets the player choose",
    ),
    "the words beside the numbers crash the game": (
        (ASK, '        choice = {1: "h", 2: "s"}.get(int(input("1 (hit) or 2 (stay)? ")))\n'),
        "game.stray_answers",
        "crashed with ValueError",
    ),
    "a hit shows one card and gives another": (
        (HIT, '            print("You draw", pack.draw().cardInfo())\n' + HIT),
        "game.moves",
        "A hit takes two cards",
    ),
    "a low hand may not stand": (
        ('if choice == "h":', 'if choice == "h" or player.tally() < 12:'),
        "game.moves",
        "After a stand",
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
    "a card that busts is counted, and put in no hand": (
        HIT,
        "            new, trial = pack.draw(), hand()\n"
        "            trial.cards = [*player.cards, card(new.suit, new.rank)]\n"
        "            if trial.tally() > 21:\n                trial.showHand()\n"
        "                player.tally = trial.tally\n                return\n"
        "            player.add(new)\n            player.showHand()\n",
    ),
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
    "the entries of the menu change places": (
        ASK,
        '        keys = random.sample("hs", 2)\n'
        '        names = [{"h": "Hit", "s": "Stand"}[key] for key in keys]\n'
        '        choice = dict(zip("ab", keys)).get(input(f"a) {names[0]}  b) {names[1]}: "))\n',
    ),
    "giving up is always offered in plain words": offering("Fold? (y/n) ", "y", "True", card=False),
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
