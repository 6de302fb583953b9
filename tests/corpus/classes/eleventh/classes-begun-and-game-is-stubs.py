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
        self.cards = []
        for s in ['Club', 'Spade', 'Heart', 'Diamond']:
            for r in ['A',2,3,4,5,6,7,8,9,10,'J','Q','K']:
                c = card(s, r)
                self.cards.append(c)

    def shuffle(self):
        """Put the cards in a random order."""
        shuffled = list(self.cards)
        random.shuffle(shuffled)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.cards.pop(0)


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
        for c in self.cards:
            print(c.cardInfo())

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.owner)
        self.cardList()
        print(self.tally)

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        total = 0
        for c in self.cards:
            if c.rank in ['J','Q','K']:
                total = total + 10
            elif c.rank == 'A':
                total = total + 11   # TODO or 1, ask in office hours
            else:
                total = total + c.rank
        return total


def dealCards():
    pass

def hitOrStand():
    # stillHitting = True
    # while stillHitting:
    pass

def dealerDraws():
    pass

def whoWon():
    pass


def main():
    """Play rounds of Blackjack until the player quits."""
    gameOver = False
    print("ran out of time for the game part sorry")


if __name__ == "__main__":
    main()
