"""A console game of Blackjack."""

import random

SUITS = ["hearts", "clubs", "spades", "diamonds"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]
VALUES = {"2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8,
          "9": 9, "10": 10, "Jack": 10, "Queen": 10, "King": 10, "Ace": 11}


class card:
    """A single card."""

    def __init__(self, suit, rank):
        """Store the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Give the card's name as text."""
        return f"{self.rank} of {self.suit}"


class deck:
    """All 52 cards."""

    def __init__(self):
        """Build one card for each suit and rank."""
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Mix up the cards."""
        self.cards = random.sample(self.cards, len(self.cards))

    def draw(self):
        """Take a card off the deck."""
        held = self.cards[0]
        del self.cards[0]
        return held


class hand:
    """Somebody's cards."""

    def __init__(self, owner="Player"):
        """Make an empty hand for its owner."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Put a card in the hand."""
        self.cards.append(card)

    def showFirst(self):
        """Show only the first card."""
        print(self.cards[0].cardInfo())

    def cardList(self):
        """Show all of the cards."""
        for held in self.cards:
            print("  " + held.cardInfo())

    def showHand(self):
        """Show the owner, cards and total."""
        print(self.owner, "has")
        self.cardList()
        print(f"Value: {self.tally()}")

    def tally(self):
        """Add up the hand."""
        total = sum(VALUES[held.rank] for held in self.cards)
        aces = [held.rank for held in self.cards].count("Ace")
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


SHIFT_LENGTH = 30


class Casino:
    """A blackjack table with a dealer who works in shifts."""

    def __init__(self):
        """Open the table."""
        self.rounds_dealt = 0
        self.results = {"win": 0, "loss": 0, "push": 0}
        self.pack = deck()
        self.pack.shuffle()

    def get_ready(self):
        """Change the dealer or the pack when it is time."""
        if self.rounds_dealt == SHIFT_LENGTH:
            print("A new dealer takes over the table.")
            self.__init__()
        if len(self.pack.cards) < 26:
            self.pack = deck()
            self.pack.shuffle()
        self.rounds_dealt += 1

    def two_cards(self, owner):
        """Deal a starting hand."""
        dealt = hand(owner)
        dealt.add(self.pack.draw())
        dealt.add(self.pack.draw())
        return dealt

    def serve_guest(self, guest):
        """Deal to the player on request."""
        guest.showHand()
        while guest.tally() < 21:
            request = input("Would you like to [h]it or [s]tand? ").strip().lower()
            if request == "s":
                return
            if request == "h":
                guest.add(self.pack.draw())
                guest.showHand()

    def contest(self, guest, dealer):
        """Play a round and return its result."""
        self.serve_guest(guest)
        if guest.tally() > 21:
            return "loss"
        if guest.tally() == 21:
            return "push" if (len(guest.cards), dealer.tally()) == (2, 21) else "win"
        while dealer.tally() < 17:
            dealer.add(self.pack.draw())
        if dealer.tally() == guest.tally():
            return "push"
        return "loss" if guest.tally() < dealer.tally() <= 21 else "win"

    def announce(self, result):
        """Give the result and the session's score."""
        print({"win": "You win.", "loss": "The house wins.", "push": "A push."}[result])
        self.results[result] += 1
        print("Session: {win} wins; {loss} losses; {push} pushes".format(**self.results))

    def open(self):
        """Deal rounds while the player stays."""
        staying = True
        while staying:
            self.get_ready()
            guest, dealer = self.two_cards("Player"), self.two_cards("Dealer")
            print("\nThe dealer reveals:")
            dealer.showFirst()
            result = self.contest(guest, dealer)
            dealer.showHand()
            self.announce(result)
            staying = input("Remain at the table? [y/n] ").strip().lower() != "n"


if __name__ == "__main__":
    Casino().open()
