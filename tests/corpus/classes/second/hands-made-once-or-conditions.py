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
        info = str(self.rank) + " of " + str(self.suit)
        return info


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.deckList = []
        for suit in ["Spades", "Hearts", "Diamonds", "Clubs"]:
            for rank in [2, 3, 4, 5, 6, 7, 8, 9, 10, "Jack", "Queen", "King", "Ace"]:
                self.deckList.append(card(suit, rank))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.deckList)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.deckList.pop(0)


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.handList = []

    def add(self, card):
        """Take one more card into this hand."""
        self.handList.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print("Dealer shows one card:", self.handList[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        for each in self.handList:
            print(each.cardInfo(), end="  ")
        print()

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.owner, "hand: ", end="")
        self.cardList()
        print(self.owner, "tally:", self.tally())

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        count = 0
        for each in self.handList:
            if type(each.rank) == int:
                count = count + each.rank
            elif each.rank == "Jack" or "Queen" or "King":
                count = count + 10
            elif count > 10:
                count = count + 1
            else:
                count = count + 11
        return count


def main():
    """Play rounds of Blackjack until the player quits."""
    wins = 0
    losses = 0
    draws = 0
    you = hand("Your")
    dealer = hand("Dealer")
    while True:
        #   1. Shuffle a deck. Deal two cards each to the dealer and the player.
        print("dealing new cards")
        gameDeck = deck()
        gameDeck.shuffle()
        dealer.add(gameDeck.draw())
        dealer.add(gameDeck.draw())
        you.add(gameDeck.draw())
        you.add(gameDeck.draw())
        #   2. Show the dealer's first card and the player's whole hand.
        dealer.showFirst()
        you.showHand()
        #   3. Let the player hit until they stand or go over 21.
        while you.tally() < 21:
            answer = input("[H]it [S]tand: ")
            if answer == "h":
                you.add(gameDeck.draw())
                you.showHand()
            else:
                break
        #   4. Let the dealer draw while below 17.
        while dealer.tally() < 17:
            print("Dealer draws a card.")
            dealer.add(gameDeck.draw())
        dealer.showHand()
        #   5. Say who won, and show the wins, losses and draws so far.
        if you.tally() > 21:
            print("You went bust, dealer wins")
            losses += 1
        elif dealer.tally() > 21 or you.tally() > dealer.tally():
            print("You win")
            wins += 1
        elif you.tally() == dealer.tally():
            print("It's a draw, you both have", you.tally())
            draws += 1
        else:
            print("Dealer wins")
            losses += 1
        print("Wins:", wins, "Losses:", losses, "Draws:", draws)
        #   6. Ask whether to play another round.
        answer = input("Hit [Q]uit or [C]ontinue: ")
        if answer == "c" or "C":
            continue
        else:
            break


if __name__ == "__main__":
    main()
