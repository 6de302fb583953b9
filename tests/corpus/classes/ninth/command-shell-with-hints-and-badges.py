"""Blackjack shell. Type commands like in a terminal. Has hints and badges."""

import random

FACES = {11: "J", 12: "Q", 13: "K", 1: "A"}
SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}


class card:

    def __init__(self, suit, rank):
        """Suit is a letter, rank is 1-13."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Compact form, e.g. 10♦."""
        return f"{FACES.get(self.rank, self.rank)}{SYMBOLS[self.suit]}"


class deck:
    # built once instead of every round, saves making 52 objects each time
    FULL = [card(suit, rank) for suit in SYMBOLS for rank in range(1, 14)]

    def __init__(self):
        """Start from the full set."""
        self.remaining = deck.FULL

    def shuffle(self):
        """Randomise the order."""
        random.shuffle(self.remaining)

    def draw(self):
        """Hand out a card."""
        return self.remaining.pop()


class hand:

    def __init__(self, owner="Player"):
        """Empty hand."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Insert a card, keeping the hand sorted like a real player would."""
        self.cards.append(card)
        self.cards.sort(key=lambda item: item.rank)

    def showFirst(self):
        """Only the first card."""
        print(f"{self.owner}: {self.cards[0].cardInfo()} ##")

    def cardList(self):
        """All the cards as text."""
        return " ".join(item.cardInfo() for item in self.cards)

    def showHand(self):
        """One line summary."""
        print(f"{self.owner}: {self.cardList()} ({self.tally()})")

    def tally(self):
        """Best total."""
        low = sum(min(item.rank, 10) for item in self.cards)
        soft = any(item.rank == 1 for item in self.cards) and low <= 11
        return low + 10 * soft


class Shell:

    def __init__(self):
        """Set the counters up."""
        self.won = self.lost = self.tied = 0
        self.badges = set()
        self.in_round = False

    def do_deal(self):
        """start a new round"""
        if self.in_round:
            print("finish this round first")
            return
        self.pack = deck()
        self.pack.shuffle()
        self.you, self.dealer = hand(), hand("Dealer")
        for receiver in (self.dealer, self.dealer, self.you, self.you):
            receiver.add(self.pack.draw())
        self.in_round = True
        self.dealer.showFirst()
        self.you.showHand()
        if self.you.tally() == 21:
            self.badges.add("Natural Talent")
            self.finish()

    def do_hit(self):
        """take a card"""
        if self.in_round:
            self.you.add(self.pack.draw())
            self.you.showHand()
            if self.you.tally() > 21:
                self.finish()

    def do_stand(self):
        """let the dealer play"""
        if self.in_round:
            while self.dealer.tally() < 17:
                self.dealer.add(self.pack.draw())
            self.finish()

    def do_hint(self):
        """get some advice"""
        if self.in_round:
            print("I would", "hit" if self.you.tally() < 16 else "stand")

    def do_badges(self):
        """list what you have unlocked"""
        print(", ".join(sorted(self.badges)) or "none yet")

    def finish(self):
        """Decide the round and print the score."""
        self.in_round = False
        self.dealer.showHand()
        yours, dealers = self.you.tally(), self.dealer.tally()
        if yours > 21 or yours < dealers <= 21:
            self.lost += 1
            print("you lose")
        elif yours == dealers:
            self.tied += 1
            print("push")
        else:
            self.won += 1
            print("you win")
        if self.won == 5:
            self.badges.add("High Five")
        print(f"wins={self.won} losses={self.lost} draws={self.tied}")

    def loop(self):
        """Read commands and look up the matching do_ method."""
        self.do_deal()
        while True:
            options = "hit, stand, hint" if self.in_round else "deal, badges, quit"
            word = input(f"({options}) $ ").strip().lower()
            if word == "quit":
                break
            # getattr means I never have to write a giant if/elif
            action = getattr(self, "do_" + word, None)
            if action:
                action()
            else:
                print(f"{word}: command not found")


if __name__ == "__main__":
    Shell().loop()
