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
        x = self.rank + " of " + self.suit
        return x


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        suits = ["Hearts","Diamonds","Spades","Clubs"]
        ranks = ["Ace","2","3","4","5","6","7","8","9","10","Jack","Queen","King"]
        self.deck = []
        for i in suits:
            for j in ranks:
                self.deck.append(card(i,j))
        #print(len(self.deck))

    def shuffle(self):
        """Put the cards in a random order."""
        #self.deck = random.shuffle(self.deck)
        random.shuffle(self.deck)

    def draw(self):
        """Remove one card from the deck and return it."""
        self.deck.pop(0)
        return self.deck[0]


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.hand = []

    def add(self, card):
        """Take one more card into this hand."""
        self.hand.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(self.hand[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        print(self.hand)  # why does it say object at

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        pass

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        total = 0
        for i in self.hand:
            if i.rank == "Jack":
                total = total + 10
            elif i.rank == "Queen":
                total = total + 10
            elif i.rank == "King":
                total = total + 10
            elif i.rank == "Ace":
                total = total + 11
                # or 1 ???
            else:
                total = total + int(i.rank)
        return total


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
    # ran out of time, I only got to milestone 3
    test = card("Hearts","7")
    print(test.cardInfo())
    test2 = hand()
    test2.add(test)
    test2.add(card("Clubs","King"))
    test2.cardList()
    print(test2.tally())


if __name__ == "__main__":
    main()
