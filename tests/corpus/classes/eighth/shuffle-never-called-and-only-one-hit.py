"""Blackjack: one player against the dealer, at the console.

HANDOUT.md has the rules and the milestones. Replace each `pass` with your
own code, and run `python check.py` to see how far you are.
"""
import random
import math


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.Suit = suit
        self.Rank = rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        Faces = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
        if self.Rank in Faces:
            return Faces[self.Rank] + " of " + self.Suit
        else:
            return str(self.Rank) + " of " + self.Suit


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.Cards = []
        for Suit in ["Clubs", "Hearts", "Spades", "Diamonds"]:
            for Rank in range(1, 14):
                self.Cards.append(card(Suit, Rank))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.Cards)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.Cards.pop(0)


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.Owner = owner
        self.Cards = []

    def add(self, card):
        """Take one more card into this hand."""
        self.Cards.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(self.Cards[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        for Card in self.Cards:
            print(Card.cardInfo())

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.Owner)
        print(self.cardList())
        print(self.tally())

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        Total = 0
        for Card in self.Cards:
            if Card.Rank >= 10:
                Total += 10
            elif Card.Rank == 1 and Total + 11 <= 21:
                Total += 11
            else:
                Total += Card.Rank
        return Total


def main():
    """Play rounds of Blackjack until the player quits."""
    Wins = 0
    Losses = 0
    Draws = 0
    Deck = deck()
    for Round in range(100):
        #   1. Shuffle a deck. Deal two cards each to the dealer and the player.
        if len(Deck.Cards) < 15:
            Deck = deck()
        Deck.shuffle
        Dealer = hand("Dealer")
        Player = hand("Player")
        Dealer.add(Deck.draw())
        Dealer.add(Deck.draw())
        Player.add(Deck.draw())
        Player.add(Deck.draw())
        #   2. Show the dealer's first card and the player's whole hand.
        print("Dealer")
        Dealer.showFirst()
        Player.showHand()
        #   3. Let the player hit until they stand or go over 21.
        Move = input("Hit or Stand (H/S)")
        if Move == "H":
            Player.add(Deck.draw())
            Player.showHand()
        #   4. Let the dealer draw while below 17.
        while Dealer.tally() < 17:
            Dealer.add(Deck.draw())
        Dealer.showHand()
        #   5. Say who won, and show the wins, losses and draws so far.
        if Player.tally() > 21:
            print("Loss")
            Losses += 1
        elif Player.tally() == Dealer.tally():
            print("Draw")
            Draws += 1
        elif Dealer.tally() > 21 or Player.tally() > Dealer.tally():
            print("Win")
            Wins += 1
        else:
            print("Loss")
            Losses += 1
        print("Wins/Losses/Draws:", Wins, "/", Losses, "/", Draws)
        #   6. Ask whether to play another round.
        if input("Another round (Y/N)") == "N":
            break


if __name__ == "__main__":
    main()
