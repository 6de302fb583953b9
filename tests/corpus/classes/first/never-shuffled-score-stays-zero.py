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
        info = self.rank + " of " + self.suit
        return info


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.cards = []
        for suit in ["Spades♠", "Clubs♣", "Hearts♥", "Diamonds♦"]:
            for rank in ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Put the cards in a random order."""
        shuffled = self.cards.copy()
        random.shuffle(shuffled)
        return shuffled

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.cards.pop(0)


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.cards = []
        self.owner = owner

    def add(self, card):
        """Take one more card into this hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print("Dealer shows one card: " + self.cards[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        line = ""
        for item in self.cards:
            line += item.cardInfo() + " "
        print(line)

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.owner + " hand: ", end="")
        self.cardList()
        print(self.owner + " tally:", self.tally())

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        amount = 0
        for item in self.cards:
            if item.rank in ["Jack", "Queen", "King"]:
                amount += 10
            elif item.rank == "Ace":
                amount += 11
            else:
                amount += int(item.rank)
        for item in self.cards:
            if item.rank == "Ace" and amount >= 21:
                amount -= 10
        return amount


def stepOne(cards, dealer, player):
    """Shuffle a deck. Deal two cards each to the dealer and the player."""
    print("dealing new cards")
    cards.shuffle()
    for who in (dealer, dealer, player, player):
        who.add(cards.draw())


def stepTwo(dealer, player):
    """Show the dealer's first card and the player's whole hand."""
    dealer.showFirst()
    player.showHand()


def stepThree(cards, dealer, player):
    """Let the player hit until they stand or go over 21."""
    while player.tally() <= 21 and input("[H]it [S]tand: ").lower() != "s":
        new = cards.draw()
        print("You Draw:", new.cardInfo())
        player.add(new)
        stepTwo(dealer, player)


def stepFour(cards, dealer):
    """Let the dealer draw while below 17."""
    while dealer.tally() < 17:
        print("Dealer draws a card.")
        dealer.add(cards.draw())


def stepFive(dealer, player, wins, losses, draws):
    """Say who won."""
    if player.tally() > 21:
        print("You bust, you lose")
        losses += 1
    elif player.tally() == dealer.tally():
        print("It's a draw, you both have", player.tally())
        draws += 1
    elif dealer.tally() > 21 or dealer.tally() < player.tally():
        print("You win with", player.tally())
        wins += 1
    else:
        print("Dealer wins with", dealer.tally())
        losses += 1
    player.showHand()
    dealer.showHand()


def main():
    """Play rounds of Blackjack until the player quits."""
    wins = 0
    losses = 0
    draws = 0
    answer = "c"
    while answer != "q":
        cards, dealer, player = deck(), hand("Dealer"), hand("Your")
        stepOne(cards, dealer, player)
        stepTwo(dealer, player)
        stepThree(cards, dealer, player)
        stepFour(cards, dealer)
        stepFive(dealer, player, wins, losses, draws)
        print("Wins:", wins, "Losses:", losses, "Draws:", draws)
        answer = input("Hit [Q]uit or [C]ontinue: ").lower()


if __name__ == "__main__":
    main()
