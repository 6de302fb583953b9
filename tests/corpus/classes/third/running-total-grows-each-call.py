"""Blackjack: one player against the dealer, at the console.

HANDOUT.md has the rules and the milestones. Replace each `pass` with your
own code, and run `python check.py` to see how far you are.
"""
from random import *


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank
        pass

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return self.rank, "of", self.suit
        pass


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.deck = []
        for suit in "Hearts", "Spades", "Diamonds", "Clubs":
            for rank in 2, 3, 4, 5, 6, 7, 8, 9, 10, "Jack", "Queen", "King", "Ace":
                self.deck.append(card(suit, rank))
        pass

    def shuffle(self):
        """Put the cards in a random order."""
        shuffle(self.deck)
        pass

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.deck.pop()
        pass


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.hand = []
        self.total = 0

    def add(self, card):
        """Take one more card into this hand."""
        self.hand.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(self.hand[1].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        for card in self.hand:
            print(card.cardInfo())

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.owner)
        self.cardList()
        print(self.tally())

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        for card in self.hand:
            if card.rank == "Ace" and self.total < 11:
                self.total += 11
            elif card.rank == "Ace":
                self.total += 1
            elif card.rank in ("Jack", "Queen", "King"):
                self.total += 10
            else:
                self.total += card.rank
        return self.total


def main():
    """Play rounds of Blackjack until the player quits."""
    wins = 0
    losses = 0
    go = "yes"
    while go != "no":
        #   1. Shuffle a deck. Deal two cards each to the dealer and the player.
        deck1 = deck()
        deck1.shuffle()
        hand1 = hand()
        hand2 = hand("Dealer")
        hand1.add(deck1.draw())
        hand1.add(deck1.draw())
        hand2.add(deck1.draw())
        hand2.add(deck1.draw())
        #   2. Show the dealer's first card and the player's whole hand.
        print("Dealer")
        hand2.showFirst()
        hand1.showHand()
        #   3. Let the player hit until they stand or go over 21.
        while input("hit or stand: ") == "hit":
            hand1.add(deck1.draw())
            hand1.showHand()
            if hand1.total > 21:
                break
        #   4. Let the dealer draw while below 17.
        while hand2.tally() < 17:
            hand2.add(deck1.draw())
        #   5. Say who won, and show the wins, losses and draws so far.
        print("dealer got", hand2.total)
        if hand1.total <= 21 and (hand1.total > hand2.total or hand2.total > 21):
            print("you won")
            wins += 1
        else:
            print("you lost")
            losses += 1
        print("wins", wins, "losses", losses)
        #   6. Ask whether to play another round.
        go = input("another round? yes or no: ")


if __name__ == "__main__":
    main()
