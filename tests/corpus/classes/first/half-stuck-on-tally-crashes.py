"""Blackjack: one player against the dealer, at the console.

HANDOUT.md has the rules and the milestones. Replace each `pass` with your
own code, and run `python check.py` to see how far you are.
"""
from random import *

ranklist = ['A','2','3','4','5','6','7','8','9','10','J','Q','K']
suitlist = ['Hearts','Diamonds','Spades','Clubs']

class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit=suit
        self.rank=rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return (self.rank,'of',self.suit)


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.all=[]
        for a in suitlist:
            for b in ranklist:
                self.all.append(card(a,b))
        print(len(self.all))

    def shuffle(self):
        """Put the cards in a random order."""
        shuffle(self.all)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.all[0]
        self.all.pop(0)


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner=owner
        self.hand=[]

    def add(self, card):
        """Take one more card into this hand."""
        self.hand.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(self.hand[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        print(self.hand)

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.owner)
        self.cardList()
        self.tally()

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        total=0
        for i in self.hand:
            #total=total+int(i)
            #total=total+i.cardInfo()
            total=total+i.rank
        return total


def main():
    """Play rounds of Blackjack until the player quits."""
    D=deck()
    D.shuffle()
    P=hand()
    C=hand('Dealer')
    P.add(D.draw())
    P.add(D.draw())
    C.add(D.draw())
    C.add(D.draw())
    C.showFirst()
    P.showHand()
    ans=input('hit or stand')
    if ans=='hit':
        P.add(D.draw())


if __name__ == "__main__":
    main()
