"""Blackjack with a computer dealer."""

import random


class card:
    """A card from a normal pack."""

    NAMES = [None, "Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]

    def __init__(self, suit, rank):
        """Keep the suit (a word) and the rank (1 to 13)."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Look the rank up and join it to the suit."""
        return f"{card.NAMES[self.rank]} of {self.suit}"


class deck:
    """The cards nobody has yet."""

    def __init__(self):
        """Make thirteen cards for each suit."""
        self.unused = [
            card(suit, rank + 1)
            for suit in ("Spades", "Diamonds", "Clubs", "Hearts")
            for rank in range(13)
        ]

    def shuffle(self):
        """Let the random module mix the list."""
        random.shuffle(self.unused)

    def draw(self):
        """Take the card at the front."""
        return self.unused.pop(0)


class hand:
    """The cards in front of one person."""

    def __init__(self, owner="Player"):
        """Name the hand and leave it empty."""
        self.owner = owner
        self.held = []

    def add(self, card):
        """Put a card with the others."""
        self.held.append(card)

    def showFirst(self):
        """Reveal a single card."""
        print(f"You can see the {self.owner}'s {self.held[0].cardInfo()}.")

    def cardList(self):
        """Reveal the cards as a numbered list."""
        for place, item in enumerate(self.held, 1):
            print(f" {place}. {item.cardInfo()}")

    def showHand(self):
        """Reveal the whole hand with its value."""
        print(f"== {self.owner} ==")
        self.cardList()
        print(f" Hand value: {self.tally()}")

    def tally(self):
        """Work out the value, with an ace high if it fits."""
        hard = sum(min(item.rank, 10) for item in self.held)
        has_ace = any(item.rank == 1 for item in self.held)
        return hard + 10 * (has_ace and hard <= 11)


def prepare():
    """Get a shuffled deck and two starting hands."""
    stock = deck()
    stock.shuffle()
    gambler = hand()
    dealer = hand("Dealer")
    for seat in gambler, dealer, gambler, dealer:
        seat.add(stock.draw())
    return stock, gambler, dealer


def wants_card():
    """Ask for the next move."""
    move = None
    while move not in ("hit", "stand", "h", "s"):
        move = input("Your move (hit/stand): ").lower()
    return move[0] == "h"


def dealer_ai(stock, dealer, target):
    """Make the dealer's decisions."""
    while dealer.tally() < target:
        print("The dealer thinks... and hits.")
        dealer.add(stock.draw())


def player_won(stock, gambler, dealer):
    """Play both turns and report if the player won."""
    while gambler.tally() < 21 and wants_card():
        gambler.add(stock.draw())
        gambler.showHand()
    # No point in the dealer drawing once the player has 21 or more
    if gambler.tally() < 21:
        dealer_ai(stock, dealer, gambler.tally())
    dealer.showHand()
    if gambler.tally() > 21:
        return False
    return dealer.tally() > 21 or gambler.tally() > dealer.tally()


def main():
    """Loop over rounds and count them."""
    wins = losses = 0
    while True:
        stock, gambler, dealer = prepare()
        dealer.showFirst()
        gambler.showHand()
        if player_won(stock, gambler, dealer):
            wins += 1
            print("Congratulations, you beat the dealer!")
        else:
            losses += 1
            print("The dealer wins this time.")
        print(f"Wins {wins} - Losses {losses}")
        if input("Deal again (yes/no)? ").lower() in ("no", "n"):
            return


if __name__ == "__main__":
    main()
