import random

class Card:
    def __init__(self, value, suit):
        self.value = value
        self.suit = suit

    def __repr__(self):
        v = self.value
        if v == 11:
            v = "Jack"
        if v == 12:
            v = "Queen"
        if v == 13:
            v = "King"
        if v == 14:
            v = "Ace"
        return f"{v} of {self.suit}"

class Deck:
    def __init__(self):
        self.cards = []
        self.build()

    def build(self):
        for s in ["Spades", "Clubs", "Diamonds", "Hearts"]:
            for v in range(2, 15):
                self.cards.append(Card(v, s))

    def show(self):
        for c in self.cards:
            print(c)

    def shuffle(self):
        random.shuffle(self.cards)

    def drawCard(self):
        return self.cards.pop()

class Player:
    def __init__(self, name):
        self.name = name
        self.hand = []

    def take(self, deck):
        self.hand.append(deck.drawCard())
        return self

    def showHand(self):
        print(self.name, self.hand)

    def score(self):
        s = 0
        for c in self.hand:
            s += c.value
        return s

# GAME GOES HERE
# deal
# hit/stand loop
# dealer

mydeck = Deck()
#mydeck.show()
mydeck.shuffle()
print(len(mydeck.cards))
tester = Player("test")
tester.take(mydeck).take(mydeck)
tester.showHand()
print(tester.score())
print(len(mydeck.cards))
