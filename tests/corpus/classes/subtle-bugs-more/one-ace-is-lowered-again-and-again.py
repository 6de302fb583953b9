import random

SUITS = ["♠", "♥", "♦", "♣"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8",
         "9", "10", "J", "Q", "K"]


class card:
    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Give back the name of the card."""
        return self.rank + self.suit

    def points(self):
        """What the card is worth, with an ace as 11."""
        if self.rank == RANKS[0]:
            return 11
        if self.rank in RANKS[10:]:
            return 10
        return int(self.rank)


class deck:
    def __init__(self):
        """Build the whole pack."""
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Mix the pack."""
        random.shuffle(self.cards)

    def draw(self):
        """Take a card out of the pack."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Start with nothing."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Put a card in the hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print the face-up card."""
        print("Dealer shows:", self.cards[0].cardInfo())

    def cardList(self):
        """Print the cards, one on each line."""
        for held in self.cards:
            print("   " + held.cardInfo())

    def showHand(self):
        """Print the owner, the cards and the total."""
        print(self.owner + ":")
        self.cardList()
        print("Value =", self.tally())

    def tally(self):
        """Add the cards up."""
        total = 0
        aces = 0
        for held in self.cards:
            total += held.points()
            if held.rank == RANKS[0]:
                aces += 1
        while total > 21 and aces > 0:
            total -= 10
        return total


record = [0, 0, 0]
WIN, LOSS, TIE = 0, 1, 2


def finish(outcome, banker):
    # show the dealer, say who won, count it
    banker.showHand()
    print(["Nice, you won this one!", "Too bad, you lost.", "A tie this time."][outcome])
    record[outcome] += 1


def wantsCard():
    # True for a hit, False for a stand
    while True:
        typed = input("[H]it [S]tand: ").strip().lower()
        if typed in ("h", "s"):
            return typed == "h"
        print("That is not an option.")


def oneRound():
    # leaves as soon as the result is known
    stock = deck()
    stock.shuffle()
    banker = hand("Dealer's hand")
    punter = hand("Your hand")
    for i in range(2):
        banker.add(stock.draw())
        punter.add(stock.draw())
    banker.showFirst()
    punter.showHand()
    if punter.tally() == 21 and banker.tally() == 21:
        return finish(TIE, banker)
    if banker.tally() == 21:
        return finish(LOSS, banker)
    while punter.tally() < 21 and wantsCard():
        punter.add(stock.draw())
        punter.showHand()
    if punter.tally() > 21:
        return finish(LOSS, banker)
    if punter.tally() == 21:
        return finish(WIN, banker)
    while banker.tally() < 17:
        banker.add(stock.draw())
    if banker.tally() > 21 or punter.tally() > banker.tally():
        return finish(WIN, banker)
    if punter.tally() == banker.tally():
        return finish(TIE, banker)
    return finish(LOSS, banker)


def main():
    # anything but the quit key goes on
    while True:
        oneRound()
        print("Wins: %d, Losses: %d, Draws: %d" % tuple(record))
        if input("Hit [Q]uit or [C]ontinue: ").strip().lower() == "q":
            return


main()
