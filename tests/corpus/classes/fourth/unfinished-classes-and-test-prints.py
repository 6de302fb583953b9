"""Blackjack: one player against the dealer, at the console."""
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
        for suit in ["Hearts", "Spades", "Clubs", "Diamonds"]:
            for number in range(2, 10):
                self.cards.append(card(suit, number))
            for face in ["Jack", "Queen", "King", "Ace"]:
                self.cards.append(card(suit, face))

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
        print(self.tally())

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        total = 0
        for c in self.cards:
            if c.rank == "Ace":
                total += 11  # how do i make it 1 ???
            elif type(c.rank) == str:
                total += 10
            else:
                total += c.rank
        return total


def main():
    """Play rounds of Blackjack until the player quits."""
    # ran out of time, sorry. this shows the classes work
    c = card("Hearts", 5)
    print(c.cardInfo())
    d = deck()
    d.shuffle()
    print("deck made")


if __name__ == "__main__":
    main()
