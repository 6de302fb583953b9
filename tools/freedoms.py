"""Builds a correct program from any mix of the choices that the handout leaves to students."""

import random
from string import Template
from typing import Any

CHOICES: dict[str, list[Any]] = {
    "storage": [
        {
            "suits": '["Spades", "Hearts", "Diamonds", "Clubs"]',
            "ranks": '"Two Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace".split()',
            "info": 'f"{self.r} of {self.s}"',
        },
        {"suits": '"♠♥♦♣"', "ranks": '[*"23456789", "10", *"JQKA"]', "info": "self.r + self.s"},
        {"suits": '"SHDC"', "ranks": '"23456789TJQKA"', "info": 'f"[{self.s}{self.r}]"'},
        {"suits": "range(4)", "ranks": "[*range(2, 14), 1]", "info": 'f"{self.r}/{self.s}"'},
        {
            "suits": '["spade", "heart", "diamond", "club"]',
            "ranks": "range(13)",
            "info": 'f"\\033[31m{self.s} " + "2 3 4 5 6 7 8 9 10 J Q K A".split()[self.r] + "\\033[0m"',
        },
    ],
    "take": ["", "0", "random.randrange(len(self.cards))"],
    "mix": [
        "random.shuffle(self.cards)",
        "self.cards = random.SystemRandom().sample(self.cards, len(self.cards))",
        "for i in range(len(self.cards)): j = random.randrange(len(self.cards)); "
        "self.cards[i], self.cards[j] = self.cards[j], self.cards[i]",
    ],
    "low": [0, 10],
    "fresh": [True, False],
    "order": ["DDPP", "PPDD", "PDPD", "DPDP"],
    "returns": [True, False],
    "dealer_when": ["before", "between", "between, first", "after", "after, even if bust"],
    "dealer_21": ["at once", "ties", "beats"],
    "on_21": ["win", "stand", "ask"],
    "charlie": [True, False],
    "bets": [True, False],
    "pause": [True, False],
    "name": [True, False],
    "bare": [True, False],
    "recursive": [True, False],
    "start": ["if __name__ == '__main__':\n    main()", "main()\nexit()"],
    "greeting": [
        "",
        "Welcome to Blackjack!\nOver 21, you lose. If the dealer busts, you win!\nA tie is a push.",
        "RULES\nDealer busts: you win\nYou bust: you lose\nType h to hit or s to stand",
    ],
    "move": [
        ("[H]it [S]tand: ", "h", "s"),
        ("Hit or stand? ", "hit", "stand"),
        ("Another card? (y/n) ", "y", "n"),
        ("Do you want to stay? yes/no: ", "no", "yes"),
        ("1) Stand\n2) Hit\n> ", "2", "1"),
        ("Press 1 to hit, 2 to stay: ", "1", "2"),
        ("(T)wist or (S)tick? ", "t", "s"),
        ("Your move? ", "h", "s"),
    ],
    "again": [
        ("Hit [Q]uit or [C]ontinue: ", "c", "q"),
        ("Play again? (y/n): ", "y", "n"),
        ("Quit? (y/n) ", "n", "y"),
        ("1. Play again\n2. Exit\n> ", "1", "2"),
        ("Press Enter to play again or q to quit ", "", "q"),
        ("Another round? ", "yes", "no"),
        ("Continue? [Y/N] ", "y", "n"),
    ],
    "words": [
        ("You win, {p} beats {d}", "You lose, {p} is beat by {d}", "It's a draw", "Bust! You lose"),
        ("Dealer loses.", "Dealer wins.", "Push.", "Player busts."),
        ("\033[32mYOU WIN!!!\033[0m", "THE HOUSE WINS!!!", "TIE GAME!!!", "BUSTED!!!"),
        ("Winner: Player", "Winner: Computer", "Nobody wins", "You went over 21"),
        ("You beat the dealer", "The dealer beats you", "You tied with the dealer", "You burst"),
        ("Congratulations, you won", "Sorry, you didn't win", "Stand-off", "Too many, you lost"),
        ("Player wins {p} to {d}", "Dealer wins {d} to {p}", "Draw", "Dealer wins, player busted"),
    ],
    "score": [
        "Wins: {0} Losses: {1} Draws: {2}",
        "{2} ties, {1} losses, {0} wins",
        "Player wins: {0}\nDealer wins: {1}\nPushes: {2}",
        "W/L/D {0}/{1}/{2}",
        "You have won {0}, lost {1} and drawn {2}.",
        "You {0} - {1} Dealer ({2} drawn)",
        "Record: {0}-{1}-{2}",
        "Score -> You: {0} | House: {1} | Tied: {2}",
    ],
    "score_first": [True, False],
}

PROGRAM = Template("""
import os, random, time
SUITS, RANKS = list($suits), list($ranks)
C = $choices

class card:
    def __init__(self, suit, rank): self.s, self.r = suit, rank
    def cardInfo(self): return $info

class deck:
    def __init__(self): self.cards = [card(s, r) for s in SUITS for r in RANKS]
    def shuffle(self):
        $mix
    def draw(self):
        if len(self.cards) <= C["low"]:
            self.__init__()
            self.shuffle()
            return self.draw()
        return self.cards.pop($take)

def emit(text): return text if C["returns"] else print(text)
def show(text): print(text or "")

class hand:
    def __init__(self, owner="Player"): self.owner, self.cards = owner, []
    def add(self, card): self.cards.append(card)
    def showFirst(self): return emit(self.cards[0].cardInfo())
    def cardList(self): return emit(" ".join(card.cardInfo() for card in self.cards))
    def showHand(self):
        print(self.owner + ":")
        show(self.cardList())
        print("Total", self.tally())
    def tally(self):
        places = [RANKS.index(card.r) for card in self.cards]
        total = sum(1 if place == 12 else min(place + 2, 10) for place in places)
        return total + 10 * (12 in places and total < 12)

def ask(prompt, yes, no):
    while True:
        try:
            answer = (print(prompt) or input() if C["bare"] else input(prompt)).lower()
        except:
            continue
        if answer in (yes, no):
            return answer == yes
        print("Invalid, try again.")

def natural(cards): return len(cards.cards) == 2 and cards.tally() == 21

def dealer_plays(pack, dealer, most=99):
    while dealer.tally() < 17 and most:
        most -= 1
        dealer.add(pack.draw())
        print("Dealer draws a card.")
        time.sleep(1)

def play(pack, name):
    player, dealer, when = hand(name), hand("Dealer"), C["dealer_when"]
    for side in C["order"]:
        (player if side == "P" else dealer).add(pack.draw())
    if when == "before":
        dealer_plays(pack, dealer)
    over = natural(player) or natural(dealer) and C["dealer_21"] == "at once"
    while not over and player.tally() < 21 + (C["on_21"] == "ask"):
        os.system("cls")
        show(dealer.showFirst())
        player.showHand()
        if not ask(*C["move"]):
            break
        dealer_plays(pack, dealer, when == "between, first")
        drawn = pack.draw()
        print("You draw:", drawn.cardInfo())
        player.add(drawn)
        dealer_plays(pack, dealer, when == "between")
        over = C["charlie"] and len(player.cards) == 5
    if C["pause"]:
        input("Press Enter to see the dealer's cards...")
    if player.tally() <= 21 or when == "after, even if bust":
        dealer_plays(pack, dealer)
    player.showHand()
    dealer.showHand()
    p, d = player.tally(), dealer.tally()
    if p > 21: result = 3
    elif natural(player): result = 2 * natural(dealer)
    elif C["charlie"] and len(player.cards) == 5 or p == 21 and C["on_21"] == "win" or d > 21:
        result = 0
    elif natural(dealer) and C["dealer_21"] == "beats": result = 1
    else: result = 2 if p == d else int(p < d)
    return 1 if result == 3 else result, C["words"][result].format(p=p, d=d)

def bet(credits):
    while True:
        answer = input(f"You have {credits} credits. Your bet: ")
        if answer.isdigit() and 0 < int(answer) <= credits:
            return int(answer)

def rounds(pack, name, score, credits):
    while credits:
        print(C["greeting"])
        if C["fresh"] or not pack:
            pack = deck()
            pack.shuffle()
        stake = bet(credits) if C["bets"] else 0
        result, words = play(pack, name)
        score[result] += 1
        credits += [stake, -stake, 0][result]
        print(*[words, C["score"].format(*score)][:: -1 if C["score_first"] else 1], sep="\\n")
        if not credits or not ask(*C["again"]):
            return
        if C["recursive"]:
            return rounds(pack, name, score, credits)

def main():
    rounds(None, input("What is your name? ") if C["name"] else "Player", [0, 0, 0], 100)

$start
""")


def program(seed: int) -> tuple[str, dict[str, Any]]:
    """Return the source for one mix, and the choices that it makes."""
    chance = random.Random(seed)
    chosen = {name: chance.choice(options) for name, options in CHOICES.items()}
    return PROGRAM.substitute(chosen | chosen["storage"], choices=repr(chosen)), chosen
