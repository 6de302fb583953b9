"""Blackjack: one player against the dealer, at the console.

HANDOUT.md has the rules and the milestones. Replace each `pass` with your
own code, and run `python check.py` to see how far you are.
"""
import random

class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit=suit
        self.rank=rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return str(self.rank)+" of "+self.suit


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.cards=[]
        for s in ["hearts","spades","clubs","dimonds"]:
            for r in range(2,10):
                self.cards.append(card(s,r))
            self.cards.append(card(s,"jack"))
            self.cards.append(card(s,"queen"))
            self.cards.append(card(s,"king"))
            self.cards.append(card(s,"ace"))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.cards.pop()


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner=owner
        cards=[]

    def add(self, card):
        """Take one more card into this hand."""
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


def main():
    """Play rounds of Blackjack until the player quits."""
    print("No game yet. Start with the card class: see HANDOUT.md.")

c=card("hearts",7)
print(c.cardInfo())
d=deck()
d.shuffle()
print(d.draw().cardInfo())

if __name__ == "__main__":
    main()
