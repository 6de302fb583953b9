"""Blackjack application with a main menu, a rules page and a history page."""

from collections import deque
from itertools import product
import random

RULES = """
Get nearer to 21 than the dealer without going over.
Pictures count ten. Aces count one or eleven.
The dealer has to draw below 17 and stop from 17 on.
"""

MENU = """
======= MAIN MENU =======
 [P] Play a round
 [R] Read the rules
 [L] List earlier rounds
 [X] Exit
========================="""


class card:
    """A card whose rank is a number from 2 to 14."""

    PICTURES = {11: "Jack", 12: "Queen", 13: "King", 14: "Ace"}

    def __init__(self, suit, rank):
        """Set the two fields."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the rank with the suit in brackets."""
        return f"{self.PICTURES.get(self.rank, self.rank)} ({self.suit})"


class deck:
    """A queue of cards."""

    def __init__(self):
        """Queue up the 52 cards."""
        pairs = product(("clubs", "spades", "hearts", "diamonds"), range(2, 15))
        self.queue = deque(card(*pair) for pair in pairs)

    def shuffle(self):
        """Shuffle, then cut like a real dealer."""
        random.shuffle(self.queue)
        self.queue.rotate(random.randint(10, 40))

    def draw(self):
        """Remove the card at the front."""
        return self.queue.popleft()


class hand:
    """A hand that updates its total as cards arrive."""

    def __init__(self, owner="Player"):
        """Reset cards and counters."""
        self.owner = owner
        self.cards = []
        self.points = 0
        self.high_aces = 0

    def add(self, card):
        """Store the card and update the running total."""
        self.cards.append(card)
        if card.rank == 14:
            self.points += 11
            self.high_aces += 1
        else:
            self.points += min(card.rank, 10)
        while self.points > 21 and self.high_aces:
            self.points -= 10
            self.high_aces -= 1

    def showFirst(self):
        """Return the text of the first card."""
        return self.cards[0].cardInfo()

    def cardList(self):
        """Return the text of all cards."""
        return ", ".join(item.cardInfo() for item in self.cards)

    def showHand(self):
        """Print one row: owner, cards, total."""
        print(f"{self.owner:<7}| {self.cardList()} | {self.tally()} points")

    def tally(self):
        """Return the running total."""
        return self.points


class Round:
    """One deal, from first card to verdict."""

    def __init__(self):
        """Shuffle and deal."""
        self.pack = deck()
        self.pack.shuffle()
        self.player = hand()
        self.dealer = hand("Dealer")
        for _ in range(2):
            self.player.add(self.pack.draw())
            self.dealer.add(self.pack.draw())

    def run(self):
        """Play the round through and return the verdict."""
        self.player.showHand()
        print(f"Dealer | {self.dealer.showFirst()}, one face down")
        # a blackjack on either side skips both turns
        if 21 not in (self.player.tally(), self.dealer.tally()):
            self.player_phase()
            self.dealer_phase()
        self.dealer.showHand()
        return self.verdict()

    def player_phase(self):
        """Take commands until the player is done."""
        while self.player.tally() < 21:
            command = input("[T] Take a card   [K] Keep this hand : ").strip().upper()
            if command == "T":
                self.player.add(self.pack.draw())
                self.player.showHand()
            elif command == "K":
                break
            else:
                print("Unknown command.")

    def dealer_phase(self):
        """Draw for the dealer, unless the round is already decided."""
        while self.player.tally() < 21 and self.dealer.tally() < 17:
            self.dealer.add(self.pack.draw())

    def verdict(self):
        """Return Victory, Defeat or Tie."""
        if self.player.tally() > 21:
            return "Defeat"
        if self.dealer.tally() > 21 or self.player.tally() > self.dealer.tally():
            return "Victory"
        return "Tie" if self.player.tally() == self.dealer.tally() else "Defeat"


class App:
    """The menu and everything remembered between rounds."""

    def __init__(self):
        """Start without history."""
        self.history = []

    def play(self):
        """Menu item P: play and record one round."""
        self.history.append(Round().run())
        print(f"\n*** {self.history[-1]}! ***")
        for label, key in (("Victories", "Victory"), ("Defeats", "Defeat"), ("Ties", "Tie")):
            print(f"{label:.<14}{self.history.count(key)}")

    def list_rounds(self):
        """Menu item L: print the history."""
        print(" > ".join(self.history) or "Nothing played yet.")

    def loop(self):
        """Show the menu until Exit is chosen."""
        actions = {"P": self.play, "L": self.list_rounds, "R": lambda: print(RULES)}
        while True:
            print(MENU)
            choice = input("Your choice: ").strip().upper()
            if choice == "X":
                return
            actions.get(choice, lambda: print("That is not on the menu."))()


if __name__ == "__main__":
    App().loop()
