import random
import time


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return "[" + self.suit + " " + self.rank + "]"


class deck:
    def __init__(self):
        self.cards = []
        for suit in "♤♡♢♧":
            for rank in ["A", "J", "Q", "K"]:
                self.cards.append(card(suit, rank))
            for rank in range(2, 11):
                self.cards.append(card(suit, str(rank)))

    def shuffle(self):
        random.shuffle(self.cards)

    def draw(self):
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        print("\n   " + self.owner)
        print("   " + self.cards[0].cardInfo() + "[///]")

    def cardList(self):
        print("   " + "".join(c.cardInfo() for c in self.cards))

    def showHand(self):
        print("\n   " + self.owner)
        self.cardList()
        print("   (" + str(self.tally()) + ")")

    def tally(self):
        value = 0
        for c in self.cards:
            try:
                value += int(c.rank)
            except ValueError:
                value += 1 if c.rank == "A" else 10
        if value <= 11 and [c for c in self.cards if c.rank == "A"]:
            value += 10
        return value


score = {"W": 0, "L": 0, "D": 0}


def screen(player, dealer, reveal):
    """wipe the terminal and draw everything again, like a real app"""
    print("\033[2J\033[H", end="")
    print("\033[7m BLACKJACK          {W}W {L}L {D}D \033[0m".format(**score))
    if reveal:
        dealer.showHand()
    else:
        dealer.showFirst()
    player.showHand()
    print()


def typewriter(text):
    """spinner and then one letter at a time"""
    for frame in "|/-\\":
        print(frame, end="\b", flush=True)
        time.sleep(0.03)
    for letter in text:
        print(letter, end="", flush=True)
        time.sleep(0.01)
    print()


def play():
    """one round from deal to result"""
    cards = deck()
    cards.shuffle()
    player = hand("You")
    dealer = hand("Dealer")
    for h in [player, dealer] * 2:
        h.add(cards.draw())
    while player.tally() < 21:
        screen(player, dealer, False)
        key = input("H:hit  S:stand > ").lower()
        if key == "h":
            player.add(cards.draw())
        if key == "s":
            while dealer.tally() < 17:
                dealer.add(cards.draw())
            break
    if player.tally() > 21 or 21 >= dealer.tally() > player.tally():
        letter, who = "L", "the dealer."
    elif player.tally() == dealer.tally():
        letter, who = "D", "no one."
    else:
        letter, who = "W", "YOU!"
    # count first so the bar at the top is up to date
    score[letter] += 1
    screen(player, dealer, True)
    typewriter("And the winner is... " + who)


play()
while input("Enter:deal  Q:quit > ").lower() != "q":
    play()
