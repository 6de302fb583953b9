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
        return f"{self.rank} ({self.suit})"


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.cards = []
        for a in ["Diamonds", "Clubs", "Hearts", "Spades"]:
            for b in [2, 3, 4, 5, 6, 7, 8, 9, 10, "Jack", "Queen", "King", "Ace"]:
                self.cards.append(card(a, b))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove one card from the deck and return it."""
        # same as the rock paper scissors video
        return random.choice(self.cards)


class hand:
    """The cards that the player or the dealer holds."""
    cards = []

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner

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
        pass

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        # return sum(self.cards)   <- TypeError, need to look this up
        pass


def main():
    """Play rounds of Blackjack until the player quits."""
    print("testing, game coming soon")
    d = deck()
    d.shuffle()
    print(len(d.cards))
    h = hand()
    h.add(d.draw())
    h.cardList()


if __name__ == "__main__":
    main()
