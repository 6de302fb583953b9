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
        pass

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return (self.rank + " of " + self.suit)
        pass


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.cards = []
        list1 = ["Hearts","Clubs","Spades","Diamonds"]
        list2 = ["Ace","2","3","4","5","6","7","8","9","10","Jack","Queen","King"]
        for x in list1:
            for y in list2:
                self.cards.append(card(x,y))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove one card from the deck and return it."""
        #self.cards.remove(0)
        #return self.cards[0]   same card every time??
        return random.choice(self.cards)


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take one more card into this hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(self.cards[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        for x in self.cards:
            print(x.cardInfo())

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.owner)
        for x in self.cards:
            print(x.cardInfo())
        print(self.tally())

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        total = 0
        for x in self.cards:
            if x.rank == "Jack" or x.rank == "Queen" or x.rank == "King":
                total = total + 10
            elif x.rank == "Ace":
                total = total + 11   # or 1, ask in office hours
            else:
                total = total + int(x.rank)
        return total


# An outline of the game. Give each step a function of its own.
#
#   1. Shuffle a deck. Deal two cards each to the dealer and the player.
#   2. Show the dealer's first card and the player's whole hand.
#   3. Let the player hit until they stand or go over 21.
#   4. Let the dealer draw while below 17.
#   5. Say who won, and show the wins, losses and draws so far.
#   6. Ask whether to play another round.

def step3():
    #answer = input("hit or stand")
    #while answer == "hit":
    #    myhand.add(mydeck.draw())     says myhand is not defined
    pass

def main():
    """Play rounds of Blackjack until the player quits."""
    mydeck = deck()
    mydeck.shuffle()
    print("test", len(mydeck.cards))
    myhand = hand()
    dealerhand = hand("Dealer")
    myhand.add(mydeck.draw())
    myhand.add(mydeck.draw())
    dealerhand.add(mydeck.draw())
    dealerhand.add(mydeck.draw())
    print("Dealer")
    dealerhand.showFirst()
    myhand.showHand()
    step3()
    print("ran out of time sorry")


if __name__ == "__main__":
    main()
