"""Blackjack: one player against the dealer, at the console."""

import random
from time import sleep

LIMIT = 21
DEALER_STOPS = 17


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.__suit = suit
        self.__rank = rank

    def getRank(self):
        """Getter for rank."""
        return self.__rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return f"{self.__rank} of {self.__suit}"


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.__cards = []
        for suit in ("Hearts", "Clubs", "Diamonds", "Spades"):
            for rank in (*range(2, 11), "Jack", "Queen", "King", "Ace"):
                self.__cards.append(card(suit, rank))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.__cards)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.__cards.pop(0)


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.__owner = owner
        self.__cards = []

    def add(self, card):
        """Take one more card into this hand."""
        self.__cards.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(f"{self.__owner} reveals: {self.__cards[0].cardInfo()}")

    def cardList(self):
        """Print every card in this hand."""
        for position, item in enumerate(self.__cards, 1):
            print(f"  {position}. {item.cardInfo()}")

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(f"[{self.__owner}]")
        self.cardList()
        print(f"  Hand value: {self.tally()}")

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        ranks = [item.getRank() for item in self.__cards]
        value = ranks.count("Ace")
        for rank in ranks:
            if rank != "Ace":
                value += rank if type(rank) is int else 10
        if "Ace" in ranks and value + 10 <= LIMIT:
            value += 10
        return value


def runPlayer(source, player):
    """Handle the player's choices."""
    while player.tally() < LIMIT:
        move = input("Your move (Hit/Stand): ").strip().title()
        if move in ("Stand", "S"):
            return
        elif move in ("Hit", "H"):
            player.add(source.draw())
            player.showHand()
        else:
            print("That is not a valid move.")


def runDealer(source, player, dealer):
    """Handle the dealer's choices."""
    while dealer.tally() < DEALER_STOPS and dealer.tally() < player.tally():
        sleep(0.5)
        print("Dealer is drawing...")
        dealer.add(source.draw())
    dealer.showHand()


def settle(player, dealer):
    """Announce the result and return the changes to the scoreboard."""
    if dealer.tally() > LIMIT:
        print("The dealer is bust, so you win.")
        return 1, 0, 0
    if player.tally() > LIMIT:
        print("You are bust, so the dealer wins.")
        return 0, 1, 0
    if player.tally() > dealer.tally():
        print("You win on points.")
        return 1, 0, 0
    if player.tally() < dealer.tally():
        print("The dealer wins on points.")
        return 0, 1, 0
    print("The round is a push.")
    return 0, 0, 1


def printScoreboard(wins, draws, losses):
    """Display the scoreboard."""
    print("-" * 30)
    print(f"Wins: {wins} | Losses: {losses} | Draws: {draws}")
    print("-" * 30)


def main():
    """Play rounds of Blackjack until the player quits."""
    wins = losses = draws = 0
    reply = "yes"
    while reply in ("yes", "y"):
        source, player, dealer = deck(), hand(), hand("Dealer")
        source.shuffle()
        for _ in range(2):
            player.add(source.draw())
            dealer.add(source.draw())
        dealer.showFirst()
        player.showHand()
        runPlayer(source, player)
        runDealer(source, player, dealer)
        won, lost, drew = settle(player, dealer)
        wins, losses, draws = wins + won, losses + lost, draws + drew
        printScoreboard(wins, losses, draws)
        reply = input("Shall we play another round (Yes/No)? ").lower()


if __name__ == "__main__":
    main()
