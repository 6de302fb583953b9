# Lab: classes and Blackjack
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
        self.cards.append(card)

    def showFirst(self):
        # print the face-up card
        print(self.owner + ":", self.cards[0].cardInfo())

    def cardList(self):
        # print the cards held
        for c in self.cards:
            print("   " + c.cardInfo())

    def showHand(self):
        # print owner, cards and value
        print(self.owner + ":")
        self.cardList()
        print("points:", self.tally())

    def tally(self):
        # work out what the hand is worth
        low = sum(1 if c.rank == ACE else c.value() for c in self.cards)
        if low <= 11 and any(c.rank == ACE for c in self.cards):
            return low + 10
        return low


def dealCards(myDeck):
    # give out the starting cards
    me, dealer = hand("Player"), hand("Computer")
    for seat in (dealer, dealer, me, me):
        seat.add(myDeck.draw())
    return me, dealer


def hitOrStand():
    # ask whether to take a card
    choice = input("hit or stand? ").lower()
    while choice != "hit" and choice != "stand":
        print("thats not an option")
        choice = input("hit or stand? ").lower()
    return choice == "hit"


def natural(held):
    # tell whether this is a blackjack
    return len(held.cards) == 2 and held.tally() == 21


def whoWon(me, dealer):
    # find out who won
    mine, theirs = me.tally(), dealer.tally()
    if mine > 21:
        print("BUSTED, COMPUTER WINS")
        return "loss"
    if natural(me) and not natural(dealer):
        print("21!! PLAYER WINS")
        return "win"
    if theirs > 21:
        print("COMPUTER BUSTED, PLAYER WINS")
        return "win"
    if mine > theirs:
        print("PLAYER WINS")
        return "win"
    if mine < theirs:
        print("COMPUTER WINS")
        return "loss"
    print("TIE GAME")
    return "draw"


def keepGoing():
    # ask about another round
    choice = ""
    while choice not in ["yes", "no"]:
        choice = input("play again? yes/no ").lower()
    return choice == "yes"


def main():
    # keep playing until the player stops
    score = {"win": 0, "loss": 0, "draw": 0}
    while True:
        myDeck = deck()
        myDeck.shuffle()
        print("*** NEW GAME ***")
        me, dealer = dealCards(myDeck)
        me.showHand()
        print()
        dealer.showFirst()
        while me.tally() < 21:
            if not hitOrStand():
                break
            drawn = myDeck.draw()
            print("you got", drawn.cardInfo())
            me.add(drawn)
            print("points:", me.tally())
        if me.tally() <= 21 and not natural(me):
            while dealer.tally() < 17:
                # the dealer also stands when there is an ace
                if ACE in [c.rank for c in dealer.cards]:
                    break
                print("computer hits")
                dealer.add(myDeck.draw())
        dealer.showHand()
        result = whoWon(me, dealer)
        score[result] += 1
        wins, losses, draws = score["win"], score["loss"], score["draw"]
        print(f"wins={wins} losses={losses} ties={draws}")
        if not keepGoing():
            break


if __name__ == "__main__":
    main()
