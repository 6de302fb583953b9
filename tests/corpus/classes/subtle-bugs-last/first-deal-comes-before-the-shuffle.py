"""A console game of twenty-one."""
import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
ACE = 1
RANKS = range(1, 14)


class card:
    def __init__(self, suit, rank):
        # remember the suit and the rank
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # return the name of this card
        names = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
        return f"{names.get(self.rank, self.rank)} of {self.suit}"

    def value(self):
        # return the points for this card
        return 11 if self.rank == ACE else min(self.rank, 10)


class deck:
    def __init__(self):
        # build the cards
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        # mix up the cards
        random.shuffle(self.cards)

    def draw(self):
        # hand out one card
        return self.cards.pop(0)


class hand:
    def __init__(self, owner="Player"):
        # start with nothing
        self.owner = owner
        self.cards = []

    def add(self, card):
        # take a card
        self.cards = self.cards + [card]

    def showFirst(self):
        # print the face-up card
        print(self.owner + ":", self.cards[0].cardInfo())

    def cardList(self):
        # print the cards held
        print(", ".join(c.cardInfo() for c in self.cards))

    def showHand(self):
        # print owner, cards and value
        print(self.owner + ":")
        self.cardList()
        print("->", self.tally())

    def tally(self):
        # work out what the hand is worth
        low = sum(1 if c.rank == ACE else c.value() for c in self.cards)
        if low <= 11 and any(c.rank == ACE for c in self.cards):
            return low + 10
        return low


def dealCards(myDeck):
    # give out the starting cards
    dealer = hand("Dealer")
    me = hand("Player")
    me.add(myDeck.draw())
    me.add(myDeck.draw())
    dealer.add(myDeck.draw())
    dealer.add(myDeck.draw())
    return me, dealer


def hitOrStand():
    # ask whether to take a card
    choice = input("h = hit, s = stand >> ").lower()
    while choice != "h" and choice != "s":
        print("??")
        choice = input("h = hit, s = stand >> ").lower()
    return choice == "h"


def natural(held):
    # tell whether this is a blackjack
    return len(held.cards) == 2 and held.tally() == 21


def whoWon(me, dealer):
    # find out who won
    mine, theirs = me.tally(), dealer.tally()
    if mine > 21:
        print(":( bust, you lose")
        return "loss"
    if natural(me) and not natural(dealer):
        print(":D blackjack, you win")
        return "win"
    if theirs > 21:
        print(":) dealer bust, you win")
        return "win"
    if mine > theirs:
        print(":) you win")
        return "win"
    if mine < theirs:
        print(":( you lose")
        return "loss"
    print(":/ draw")
    return "draw"


def keepGoing():
    # ask about another round
    while True:
        choice = input("p = play on, q = quit >> ").strip().lower()
        if choice == "p":
            return True
        if choice == "q":
            return False
        print("??")


def main():
    # keep playing until the player stops
    score = {"win": 0, "loss": 0, "draw": 0}
    myDeck = deck()
    while True:
        print("~ ~ ~")
        me, dealer = dealCards(myDeck)
        me.showHand()
        print()
        dealer.showFirst()
        playing = me.tally() < 21
        while playing:
            if hitOrStand():
                me.add(myDeck.draw())
                me.showHand()
                playing = me.tally() < 21
            else:
                playing = False
        if me.tally() <= 21 and not natural(me):
            while dealer.tally() < 17:
                print("(dealer takes a card)")
                dealer.add(myDeck.draw())
        dealer.showHand()
        result = whoWon(me, dealer)
        score[result] += 1
        wins, losses, draws = score["win"], score["loss"], score["draw"]
        print(f"[wins {wins}] [losses {losses}] [draws {draws}]")
        if not keepGoing():
            return
        # gather the cards and mix them for the next round
        myDeck = deck()
        myDeck.shuffle()


if __name__ == "__main__":
    main()
