# black jack. typed part of this on my phone at lunch
import random

class PlayingCard:
    def __init__(self, face, suit, worth):
        self.face = face
        self.suit = suit
        self.worth = worth
    def describe(self):
        return self.face + " of " + self.suit

class CardDeck:
    def __init__(self):
        self.pile = []
        faces = ["Ace","2","3","4","5","6","7","8","9","10","Jack","Queen","King"]
        worths = [11,2,3,4,5,6,7,8,9,10,10,10,10]
        for suit in ["hearts","spades","clubs","diamonds"]:
            for i in range(13):
                self.pile.append(PlayingCard(faces[i], suit, worths[i]))
    def mix(self):
        random.shuffle(self.pile)
    def take(self):
        return self.pile.pop()

class Seat:
    def __init__(self, who):
        self.who = who
        self.pile = []
    def give(self, c):
        self.pile.append(c)
    def total(self):
        n = 0
        for c in self.pile:
            n = n + c.worth
        return n
    def display(self):
        print(self.who)
        for c in self.pile:
            print(" ", c.describe())
        print("  thats", self.total())

won = 0
lost = 0
more = "yes"
while more == "yes":
    cards = CardDeck()
    cards.mix()
    you = Seat("You")
    dealer = Seat("Dealer")
    you.give(cards.take())
    you.give(cards.take())
    dealer.give(cards.take())
    dealer.give(cards.take())
    print("Dealer has a", dealer.pile[0].describe())
    you.display()
    while you.total() < 21:
        pick = input("hit or stay? ")
        if pick = "stay":
            break
        you.give(cards.take())
        you.display()
    while dealer.total() < 17:
        dealer.give(cards.take())
    dealer.display()
    if you.total() <= 21 and (you.total() > dealer.total() or dealer.total() > 21):
        print(“You won!”)
        won += 1
    else:
        print("You lost")
        lost += 1
    print("won", won, "lost", lost)
    more = input("more? yes or no ")
