"""Blackjack: one player against the dealer, at the console.

HANDOUT.md has the rules and the milestones. Replace each `pass` with your
own code, and run `python check.py` to see how far you are.
"""
import random

class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.Suit = suit
        self.Rank = rank
        pass

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        info = "The " + str(self.Rank) + " of " + str(self.Suit)
        return info
        pass


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.Deck = []
        list1 = ['Hearts','Spades','Clubs','Diamonds']
        list2 = [2,3,4,5,6,7,8,9,10,'Jack','Queen','King','Ace']
        for a in list1:
            for b in list2:
                self.Deck.append(card(a,b))

    def shuffle(self):
        """Put the cards in a random order."""
        mixed = self.Deck.copy()
        random.shuffle(mixed)
        return mixed

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.Deck.pop()


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.Owner = owner

    def add(self, card):
        """Take one more card into this hand."""
        # ask in office hours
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


# An outline of the game. Give each step a function of its own.
#
#   1. Shuffle a deck. Deal two cards each to the dealer and the player.
#   2. Show the dealer's first card and the player's whole hand.
#   3. Let the player hit until they stand or go over 21.
#   4. Let the dealer draw while below 17.
#   5. Say who won, and show the wins, losses and draws so far.
#   6. Ask whether to play another round.


def main():
    """Play rounds of Blackjack until the player quits."""
    test = deck()
    for thing in test.shuffle()[:5]:
        print(thing.cardInfo())


if __name__ == "__main__":
    main()
