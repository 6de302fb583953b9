"""Blackjack as a tiny shell: one prompt, and commands that depend on the table."""

import itertools
import random

RANKS = "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split()
SUITS = "Spades Hearts Clubs Diamonds".split()


class Card:
    """A playing card."""

    def __init__(self, suit, rank):
        """Keep the suit and the rank."""
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        """Describe the card."""
        return f"{self.rank} of {self.suit}"


class Deck:
    """Fifty-two cards."""

    def __init__(self):
        """Make one card for every suit and rank."""
        self.cards = [Card(*pair) for pair in itertools.product(SUITS, RANKS)]

    def shuffle(self):
        """Shuffle in place."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove and return the last card."""
        return self.cards.pop()


class Hand:
    """Somebody's cards."""

    def __init__(self, owner="Player"):
        """Begin empty."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Accept a card."""
        self.cards.append(card)

    def showFirst(self):
        """Print the up card."""
        print(f"{self.owner}: {self.cards[0].cardInfo()} / [hidden]")

    def cardList(self):
        """Print all the cards."""
        print(*(each.cardInfo() for each in self.cards), sep=" / ")

    def showHand(self):
        """Print the owner, the cards and the value."""
        print(f"{self.owner}: ", end="")
        self.cardList()
        print(f"  value {self.tally()}")

    def tally(self):
        """Return the best value of the hand."""
        pips = [min(RANKS.index(each.rank) + 1, 10) for each in self.cards]
        return sum(pips) + 10 if 1 in pips and sum(pips) <= 11 else sum(pips)


class Shell:
    """Reads commands and applies them to the table."""

    def __init__(self):
        """Start with an empty table."""
        self.record = {"wins": 0, "losses": 0, "draws": 0}
        self.live = False
        self.deck = self.player = self.dealer = None

    def commands(self):
        """Return the commands that make sense right now."""
        if self.live:
            return {"hit": self.hit, "stand": self.stand, "score": self.score}
        return {"deal": self.deal, "score": self.score}

    def deal(self):
        """Begin a round."""
        self.deck = Deck()
        self.deck.shuffle()
        self.player, self.dealer = Hand(), Hand("Dealer")
        for seat in (self.player, self.dealer) * 2:
            seat.add(self.deck.draw())
        self.live = True
        self.dealer.showFirst()
        self.player.showHand()
        if 21 in (self.player.tally(), self.dealer.tally()):
            self.settle()

    def hit(self):
        """Give the player a card."""
        self.player.add(self.deck.draw())
        self.player.showHand()
        if self.player.tally() >= 21:
            self.settle()

    def stand(self):
        """Play out the dealer's hand."""
        while self.dealer.tally() < 17:
            self.dealer.add(self.deck.draw())
        self.settle()

    def settle(self):
        """Finish the round and record it."""
        self.dealer.showHand()
        mine, theirs = self.player.tally(), self.dealer.tally()
        if mine > 21 or mine < theirs <= 21:
            column, message = "losses", "Dealer wins."
        elif mine == theirs:
            column, message = "draws", "Push."
        else:
            column, message = "wins", "You win."
        print(message)
        self.record[column] += 1
        self.live = False
        self.score()

    def score(self):
        """Print the record."""
        print("  ".join(f"{name}={count}" for name, count in self.record.items()))

    def run(self):
        """Read and run commands until quit."""
        while True:
            available = self.commands()
            word = input(f"[{', '.join(available)}, quit] > ").strip().lower()
            if word == "quit":
                return
            if word in available:
                available[word]()
            else:
                print(f"{word!r}: command not found")


if __name__ == "__main__":
    Shell().run()
