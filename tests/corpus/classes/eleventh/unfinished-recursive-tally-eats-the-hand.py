"""Blackjack: one player against the dealer, at the console.

HANDOUT.md has the rules and the milestones. Replace each `pass` with your
own code, and run `python check.py` to see how far you are.
"""
# Got put on double shifts this week. Only made it to milestone 3, sorry.
import random


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return "{} of {}".format(self.rank, self.suit)


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.pack = []
        self.build(["Diamonds", "Clubs", "Hearts", "Spades"])

    def build(self, suits):
        if suits == []:
            return
        for rank in list(range(2, 11)) + ["Jack", "Queen", "King", "Ace"]:
            self.pack.append(card(suits[0], rank))
        self.build(suits[1:])

    def shuffle(self):
        """Put the cards in a random order."""
        mixed = list(self.pack)
        random.shuffle(mixed)
        return mixed

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.pack.pop()


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.holding = []

    def add(self, card):
        """Take one more card into this hand."""
        self.holding.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(self.holding[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        for c in self.holding:
            print(c.cardInfo())

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        pass

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        # like the factorial one: a card plus the tally of the rest
        if len(self.holding) == 0:
            return 0
        c = self.holding.pop()
        if c.rank == "Ace":
            return 11 + self.tally()    # how do I know here if it should be 1
        if type(c.rank) == str:
            return 10 + self.tally()
        return c.rank + self.tally()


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
    d = deck()
    print("testing", len(d.pack))
    h = hand()
    h.add(card("Clubs", 7))
    h.add(card("Hearts", "King"))
    h.cardList()
    print("should be 17:", h.tally())


if __name__ == "__main__":
    main()
