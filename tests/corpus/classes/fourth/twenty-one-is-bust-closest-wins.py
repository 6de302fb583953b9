# Blackjack!!!
import random

SUITS = ["Hearts", "Spades", "Diamonds", "Clubs"]
RANKS = ["Ace", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen", "King"]
LIMIT = 21

class card:
    def __init__(self, suit, rank):
        # give the card its suit and rank
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # give back the full name
        return self.rank + " of " + self.suit

class deck:
    cards = []

    def __init__(self):
        # put every card in
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        # mix them
        random.shuffle(self.cards)

    def draw(self):
        # take one out
        return self.cards.pop()

class hand:
    def __init__(self, owner="Player"):
        # nothing in it yet
        self.owner = owner
        self.cards = []

    def add(self, card):
        # put one in
        self.cards.append(card)

    def showFirst(self):
        # only show one
        print(self.owner + " has the " + self.cards[0].cardInfo() + " showing")

    def cardList(self):
        # show them all
        for thing in self.cards:
            print(" ~ " + thing.cardInfo())

    def showHand(self):
        # show them all with name and points
        print(self.owner + " has:")
        self.cardList()
        print("Points: " + str(self.tally()))

    def tally(self):
        # the place in the list tells you the points
        points = 0
        gotAce = False
        for thing in self.cards:
            place = RANKS.index(thing.rank) + 1
            points += min(place, 10)
            if place == 1:
                gotAce = True
        if gotAce and points + 10 <= LIMIT:
            points += 10
        return points

def compare(player, dealer):
    # whoever is closest to 21 wins
    playerGap = abs(LIMIT - player.tally())
    dealerGap = abs(LIMIT - dealer.tally())
    if playerGap < dealerGap:
        return "win"
    elif playerGap > dealerGap:
        return "lose"
    return "tie"

def oneRound(name):
    # does a whole round
    myDeck = deck()
    myDeck.shuffle()
    player = hand(name)
    dealer = hand("Dealer")
    for count in range(2):
        player.add(myDeck.draw())
        dealer.add(myDeck.draw())
    dealer.showFirst()
    player.showHand()
    while input("Would you like another card, " + name + "? (yes/no) ").lower() == "yes":
        player.add(myDeck.draw())
        player.showHand()
        if player.tally() >= LIMIT:
            print("Oh no, you went bust!")
            return "lose"
    while dealer.tally() < 17 and player.tally() != LIMIT:
        dealer.add(myDeck.draw())
    dealer.showHand()
    return compare(player, dealer)

name = input("Hi! What is your name? ")
scores = {"win": 0, "lose": 0, "tie": 0}
more = "yes"
while more == "yes":
    result = oneRound(name)
    print("You " + result + "!")
    scores[result] += 1
    print("So far you have", scores["win"], "wins,", scores["lose"], "losses and", scores["tie"], "ties")
    more = input("Do you want to play some more? (yes/no) ").lower()
print("Bye " + name)
