# Blackjack project
# PLAN
#  card - done
#  deck - done
#  player - mostly
#  game - not started really

import random


class Card:
    def __init__(self, value, suit):
        self.value = value
        self.suit = suit

    def show(self):
        print("{} of {}".format(self.value, self.suit))


class Deck:
    def __init__(self):
        self.cards = []
        self.build()

    def build(self):
        for s in ["Spades", "Clubs", "Diamonds", "Hearts"]:
            for v in range(1, 14):
                self.cards.append(Card(v, s))

    def show(self):
        for c in self.cards:
            c.show()

    def shuffle(self):
        for i in range(len(self.cards) - 1, 0, -1):
            r = random.randint(0, i)
            self.cards[i], self.cards[r] = self.cards[r], self.cards[i]

    def drawCard(self):
        return self.cards.pop()


class Player:
    def __init__(self, name):
        self.name = name
        self.hand = []

    def draw(self, deck):
        self.hand.append(deck.drawCard())
        return self

    def showHand(self):
        for card in self.hand:
            card.show()

    def score(self):
        s = 0
        for card in self.hand:
            s += card.value
        return s


def hit():
    pass

def stand():
    pass

def winner():
    pass


deck = Deck()
deck.shuffle()
# deck.show()

p1 = Player("Player 1")
p1.draw(deck).draw(deck)
p1.showHand()
print(p1.score())
