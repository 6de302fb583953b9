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
        return self.rank + " of " + self.suit


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.allCards = []
        for suit in ["Spades", "Clubs", "Hearts", "Diamonds"]:
            for number in range(2, 11):
                self.allCards.append(card(suit, str(number)))
            for picture in ["Jack", "Queen", "King", "Ace"]:
                self.allCards.append(card(suit, picture))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.allCards)

    def draw(self):
        """Remove one card from the deck and return it."""
        topCard = self.allCards.pop(0)
        return topCard


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.myCards = []
        self.runningTotal = 0

    def add(self, card):
        """Take one more card into this hand."""
        self.myCards.append(card)
        if card.rank == "Ace":
            # use 11 if it fits, otherwise 1
            if self.runningTotal + 11 > 21:
                self.runningTotal += 1
            else:
                self.runningTotal += 11
        elif card.rank.isdigit():
            self.runningTotal += int(card.rank)
        else:
            self.runningTotal += 10

    def showFirst(self):
        """Print the first card, and no other."""
        print("Dealer shows one card:", self.myCards[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        for eachCard in self.myCards:
            print(eachCard.cardInfo())

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.owner, "hand:")
        self.cardList()
        print(self.owner, "tally:", self.tally())

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        return self.runningTotal


def takeTurns(theDeck, player, dealer):
    """Player goes first and then the dealer."""
    while player.tally() < 21:
        choice = input("[H]it [S]tand: ").upper()
        if choice == "H":
            player.add(theDeck.draw())
            player.showHand()
        elif choice == "S":
            break
    # dealer draws up to 17
    while dealer.tally() <= 17 and player.tally() <= 21:
        print("Dealer draws a card.")
        dealer.add(theDeck.draw())


def main():
    """Play rounds of Blackjack until the player quits."""
    wins = 0
    losses = 0
    draws = 0
    while True:
        print("dealing new cards")
        theDeck = deck()
        theDeck.shuffle()
        dealer = hand("Dealer")
        player = hand()
        dealer.add(theDeck.draw())
        dealer.add(theDeck.draw())
        player.add(theDeck.draw())
        player.add(theDeck.draw())
        dealer.showFirst()
        player.showHand()
        if player.tally() != 21:
            takeTurns(theDeck, player, dealer)
        dealer.showHand()
        if player.tally() > 21:
            print("Bust, you lose")
            losses += 1
        elif player.tally() == dealer.tally():
            print("It's a draw, you both have", player.tally())
            draws += 1
        elif dealer.tally() > 21 or dealer.tally() < player.tally():
            print("You win")
            wins += 1
        else:
            print("You lose")
            losses += 1
        print("Wins:", wins, "Losses:", losses, "Draws:", draws)
        if input("[Q]uit or [C]ontinue: ").upper() == "Q":
            break


if __name__ == "__main__":
    main()
