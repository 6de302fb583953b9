"""Blackjack: one player against the dealer, at the console.

HANDOUT.md has the rules and the milestones. Replace each `pass` with your
own code, and run `python check.py` to see how far you are.
"""
import random

class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return str(self.rank) + " of " + self.suit


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.d = []
        for s in ["hearts","spades","clubs","diamonds"]:
            for r in [2,3,4,5,6,7,8,9,10,"jack","queen","king","ace"]:
                self.d.append(card(s,r))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.d)

    def draw(self):
        """Remove one card from the deck and return it."""
        top = self.d[0]
        del self.d[0]
        return top


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.h = []

    def add(self, card):
        """Take one more card into this hand."""
        self.h.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(self.h[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        for c in self.h:
            print(c.cardInfo())

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        pass

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        t = 0
        for c in self.h:
            if type(c.rank) == int:
                t = t + c.rank
            elif c.rank == "ace":
                t = t + 11
            else:
                t = t + 10
        return t


#   4. Let the dealer draw while below 17.
#   5. Say who won, and show the wins, losses and draws so far.
#   6. Ask whether to play another round.

def dealersGo(d, dealer):
    pass


def main():
    """Play rounds of Blackjack until the player quits."""
    d = deck()
    d.shuffle()
    me = hand()
    dealer = hand("Dealer")
    for i in range(2):
        dealer.add(d.draw())
        me.add(d.draw())
    #print(len(d.d))
    print("the dealer has")
    dealer.showFirst()
    print("you have")
    me.cardList()
    print("total", me.tally())
    while input("hit or stand ") == "hit":
        me.add(d.draw())
        print("you have")
        me.cardList()
        print("total", me.tally())
        if me.tally() > 21:
            print("bust, you lose")
            break
    dealersGo(d, dealer)


if __name__ == "__main__":
    main()
