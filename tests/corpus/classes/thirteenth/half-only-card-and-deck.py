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
        info = str(self.rank) + " of " + self.suit
        return info


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        suits = ["Hearts","Diamonds","Spades","Clubs"]
        ranks = ["Ace",2,3,4,5,6,7,8,9,10,"Jack","Queen","King"]
        self.mydeck = []
        for i in suits:
            for j in ranks:
                self.mydeck.append(card(i,j))

    def shuffle(self):
        """Put the cards in a random order."""
        shuffled = self.mydeck.copy()
        random.shuffle(shuffled)
        return shuffled

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.mydeck.pop()


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner

    def add(self, card):
        """Take one more card into this hand."""
        #self.append(card) ???
        pass

    def showFirst(self):
        """Print the first card, and no other."""
        pass

    def cardList(self):
        """Print every card in this hand."""
        pass

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        pass

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        pass


# sorry I had two midterms this week, this is as far as I got


def main():
    """Play rounds of Blackjack until the player quits."""
    test = deck()
    print(len(test.mydeck))
    for c in test.shuffle()[:5]:
        print(c.cardInfo())


if __name__ == "__main__":
    main()
