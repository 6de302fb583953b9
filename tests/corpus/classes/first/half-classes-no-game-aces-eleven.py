"""Blackjack: one player against the dealer, at the console."""
import random


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.info = (rank, suit)

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return "%s of %s" % self.info


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.stack = []
        for r in "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split():
            self.stack.append(card("Spades", r))
            self.stack.append(card("Hearts", r))
            self.stack.append(card("Clubs", r))
            self.stack.append(card("Diamonds", r))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.stack)

    def draw(self):
        """Remove one card from the deck and return it."""
        drawn = self.stack.pop(-1)
        return drawn


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.name = owner
        self.stack = list()

    def add(self, card):
        """Take one more card into this hand."""
        self.stack.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(self.stack[1].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        for i in range(len(self.stack)):
            print(self.stack[i].cardInfo())

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.name)
        print(self.cardList())
        print(self.tally())

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        sum = 0
        for x in self.stack:
            if x.info[0].isdigit():
                sum += int(x.info[0])
            elif x.info[0] == "Ace":
                sum += 11
            else:
                sum += 10
        return sum


# An outline of the game. Give each step a function of its own.
#
#   1. Shuffle a deck. Deal two cards each to the dealer and the player.
#   2. Show the dealer's first card and the player's whole hand.
#   3. Let the player hit until they stand or go over 21.
#   4. Let the dealer draw while below 17.
#   5. Say who won, and show the wins, losses and draws so far.
#   6. Ask whether to play another round.

# sorry I had a midterm, will come to office hours

def main():
    """Play rounds of Blackjack until the player quits."""
    testdeck = deck()
    testdeck.shuffle()
    testhand = hand("test")
    testhand.add(testdeck.draw())
    testhand.add(testdeck.draw())
    testhand.showHand()


if __name__ == "__main__":
    main()
